//! Help, manual pages and notices.

use std::fs;

use crate::common::*;

/// `name` and every command below it, as the help lists them.
fn commands(name: &str) -> Vec<String> {
    let help = output(&format!("{name} --help"));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let below = listed
        .take_while(|line| !line.is_empty())
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next())
        .filter(|word| !["", "help"].contains(word))
        .flat_map(|word| commands(format!("{name} {word}").trim()));
    below.chain([name.to_owned()]).collect()
}

fn manual() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(finish(command("man --output new/man1", &[]).current_dir(&folder), b"").code, 0);
    folder
}

#[test]
#[ignore = "slow"]
fn every_help_has_examples_and_they_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("german.txt"), "Hallo\n").unwrap();
    fs::write(folder.path().join("novel.txt"), "Maria meets the troop; they spill.").unwrap();
    fs::write(folder.path().join("mine.txt"), output("routine --example nine-card --source"))
        .unwrap();
    assert_eq!(page(""), page("--help"));
    ["sheet", "practice"]
        .iter()
        .for_each(|name| refused(name, 2, &["requires a subcommand", "gergonne, piles, pairs"]));
    for name in &commands("") {
        let help = page(&format!("{name} --help"));
        let examples = help
            .split_once("Examples:")
            .expect(name)
            .1
            .lines()
            .filter_map(|line| line.strip_prefix("  trick "));
        for example in examples.filter(|example| !example.contains(['|', '>', '~'])) {
            let line = example.split("  ").next().unwrap().replace('"', "");
            assert!(suits_every_shell(example.split("  ").next().unwrap()), "{example}");
            let run = finish(command(&line, &[]).current_dir(&folder), b"");
            assert_eq!(run.code, 0, "{example}: {}", run.err);
        }
    }
}

#[test]
fn there_is_a_manual_page_for_each_command() {
    let (folder, commands) = (manual(), commands(""));
    let pages = folder.path().join("new/man1");
    assert_eq!(fs::read_to_string(pages.join("trick.1")).unwrap(), output("man"));
    assert!(commands.contains(&"sheet pairs".to_owned()));
    assert_eq!(fs::read_dir(&pages).unwrap().count(), commands.len());
    for name in commands {
        let name = format!("trick {name}").trim().replace(' ', "-");
        let page = fs::read_to_string(pages.join(format!("{name}.1"))).unwrap();
        let title = format!(".TH {} 1 20", name.to_uppercase());
        says(&page, &[&title, ".SH SYNOPSIS", ".SH EXAMPLES"]);
    }
}

#[test]
#[ignore = "needs mandoc"]
fn mandoc_finds_no_error() {
    let folder = manual();
    let pages = fs::read_dir(folder.path().join("new/man1")).unwrap();
    let mut mandoc = std::process::Command::new("mandoc");
    let lint =
        mandoc.args(["-T", "lint", "-W", "error"]).args(pages.map(|page| page.unwrap().path()));
    let lint = lint.output().unwrap();
    assert!(lint.status.success(), "{}", String::from_utf8_lossy(&lint.stdout));
}

#[test]
fn the_notices_travel_with_the_binary() {
    let notices = output("notices");
    says(&notices, &["MIT License", "Bitstream", "Arev", "Kevin Atkinson"]);
    says(&notices, &["-- clap v4", "-- encoding_rs v", "WHATWG", "-- unicode-normalization v"]);
}
