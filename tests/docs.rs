//! The examples in the README and in docs/ are run as they are written.
//!
//! A `console` block has `$ trick …`, then `? 2` if that is the exit code, then the output, where a
//! line of `...` stands for any lines. A failure prints what the block should show.

use std::fs;
use std::path::PathBuf;

use crate::common::*;

/// Whether `printed` is what is `shown`, where a line of `...` stands for any lines, or none.
fn fits(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| fits(rest, &printed[skipped..])),
        [line, rest @ ..] => printed.first() == Some(line) && fits(rest, &printed[1..]),
    }
}

/// Runs each `$ trick` in the `console` blocks of a page, in one empty folder, and reports those
/// that went otherwise.
fn wrong_examples(page: &str) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let blocks = page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
    let examples = blocks.flat_map(|block| {
        let examples = block.strip_prefix("\n$ ").expect("a console block starts with a command");
        examples.split("\n$ ")
    });
    let report = |example: &str| {
        let lines: Vec<_> = example.trim_end().lines().collect();
        let args = lines[0].strip_prefix("trick").and_then(shlex::split).expect(lines[0]);
        // One file for both streams keeps them in the order that a terminal shows.
        let screen = tempfile::NamedTempFile::new().unwrap();
        let stream = || screen.as_file().try_clone().unwrap();
        let mut trick = command("", &[]);
        trick.args(args).current_dir(&folder).stdout(stream()).stderr(stream());
        let mut printed = match trick.output().unwrap().status.code().unwrap() {
            0 => String::new(),
            code => format!("? {code}\n"),
        };
        printed += &fs::read_to_string(&screen).unwrap();
        let same_end =
            printed.starts_with("? ") == lines.get(1).is_some_and(|line| line.starts_with("? "));
        let right = same_end && fits(&lines[1..], &Vec::from_iter(printed.trim_end().lines()));
        (!right).then(|| format!("$ {}\n{printed}", lines[0]))
    };
    examples.filter_map(report).collect()
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.chain(["README.md".into()])
}

#[test]
fn console_examples_are_quoted_for_every_shell() {
    for path in pages() {
        let page = fs::read_to_string(&path).unwrap();
        for line in page.lines().filter_map(|line| line.strip_prefix("$ ")) {
            assert!(suits_every_shell(line), "{}: {line}", path.display());
        }
    }
}

#[test]
fn console_examples_print_what_they_show() {
    let mut wrong = String::new();
    for path in pages() {
        for example in wrong_examples(&fs::read_to_string(&path).unwrap().replace("\r\n", "\n")) {
            wrong += &format!("{} should show:\n{example}\n", path.display());
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_wrong_example_is_found() {
    let wrong =
        |example: &str| wrong_examples(&format!("```console\n$ trick {example}\n```\n")).len();
    let sheet = "sheet gergonne --cards 4 --piles 2 --format csv";
    let last = "4,2,face-up,4,2,2 2";
    assert_eq!(wrong(&format!("{sheet}\n...\n{last}\n\n$ trick pairs --rows 1\n? 2\n...")), 0);
    for shown in ["", last, &format!("...\n{last}2"), &format!("...\n{last}\nmore"), "? 1\n..."] {
        assert_eq!(wrong(&format!("{sheet}\n{shown}")), 1, "{shown}");
    }
    assert_eq!(wrong("pairs --rows 1\n...\n$ trick pairs --rows 1\n? 1\n..."), 2);
}

#[test]
fn the_readmes_first_command_runs_the_trick() {
    let mut lines = include_str!("../README.md").lines();
    let line = lines.find_map(|line| line.strip_prefix("cargo run")?.split_once(" -- "));
    says(&page(line.unwrap().1), &["Their card will be 20th"]);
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
    assert_eq!(run_script(script, folder.path()).code, 0);
    let crib = |name: &str| fs::read(folder.path().join("cribs").join(name)).unwrap();
    for cards in [27, 32, 52] {
        assert!(crib(&format!("{cards}.pdf")).starts_with(b"%PDF"));
        assert_eq!(
            crib(&format!("{cards}.csv")),
            output(&format!("sheet gergonne --cards {cards} --piles 6 --format csv")).as_bytes()
        );
    }
}
