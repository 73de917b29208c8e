//! Help, completions, manual pages and notices.

use std::fs;

use crate::common::*;

const COMMANDS: [&str; 15] = [
    "gergonne",
    "piles",
    "pairs",
    "sheet",
    "sheet gergonne",
    "sheet piles",
    "sheet pairs",
    "words",
    "practice",
    "practice gergonne",
    "practice piles",
    "practice pairs",
    "completions",
    "man",
    "notices",
];

#[test]
fn every_help_has_examples_and_they_run() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("german.txt"), "Hallo\n").unwrap();
    assert_eq!(page(""), page("--help"));
    ["sheet", "practice"]
        .iter()
        .for_each(|name| refused(name, 2, &["requires a subcommand", "gergonne, piles, pairs"]));
    for name in COMMANDS.iter().chain(&[""]) {
        let help = page(&format!("{name} --help"));
        let examples = help
            .split_once("Examples:")
            .expect(name)
            .1
            .lines()
            .filter_map(|line| line.strip_prefix("  trick "));
        for example in examples.filter(|example| !example.contains(['|', '>', '$', '~'])) {
            let line = example.split("  ").next().unwrap().replace('"', "");
            let run = finish(command(&line, &[]).current_dir(&folder), b"");
            assert_eq!(run.code, 0, "{example}: {}", run.err);
        }
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        says(&output(&format!("completions {shell}")), &["gergonne", "landed", "one-position"]);
    }
}

#[test]
fn there_is_a_manual_page_for_each_command() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(finish(command("man --output new/man1", &[]).current_dir(&folder), b"").code, 0);
    let manual =
        |name: &str| fs::read_to_string(folder.path().join(format!("new/man1/{name}.1"))).unwrap();
    assert_eq!(manual("trick"), output("man"));
    for name in COMMANDS {
        says(
            &manual(&format!("trick-{}", name.replace(' ', "-"))),
            &[".SH SYNOPSIS", ".SH EXAMPLES"],
        );
    }
}

#[test]
fn the_notices_travel_with_the_binary() {
    says(&output("notices"), &["MIT License", "Bitstream", "Arev", "Kevin Atkinson"]);
}
