//! The examples in the README and in docs/ are run as they are written.

use crate::common::*;

#[test]
fn console_examples_print_what_they_show() {
    trycmd::TestCases::new()
        .register_bin("trick", std::path::Path::new(TRICK))
        .env("LC_ALL", "C.UTF-8")
        .case("README.md")
        .case("docs/*.md");
}

#[test]
fn the_readmes_first_command_runs_the_trick() {
    let line = include_str!("../README.md")
        .lines()
        .find_map(|line| line.strip_prefix("cargo run -q --release -- "));
    says(&page(line.unwrap()), &["Their card will be 20th"]);
}

#[cfg(unix)]
#[test]
fn the_script_makes_a_folder_of_cribs() {
    let script = include_str!("../docs/scripting.md")
        .split("```sh\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = format!(
        "{}:{}",
        std::path::Path::new(TRICK).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut shell = std::process::Command::new("sh");
    assert_eq!(
        finish(shell.args(["-c", script]).env("PATH", path).current_dir(&folder), b"").code,
        0
    );
    let crib = |name: &str| std::fs::read(folder.path().join("cribs").join(name)).unwrap();
    for cards in [27, 32, 52] {
        assert!(crib(&format!("{cards}.pdf")).starts_with(b"%PDF"));
        assert_eq!(
            crib(&format!("{cards}.csv")),
            output(&format!("sheet gergonne --cards {cards} --piles 6 --format csv")).as_bytes()
        );
    }
}
