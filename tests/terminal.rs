//! What depends on the terminal: its width, its colours and its locale.
#![cfg(unix)]

use crate::common::*;

/// What a terminal of this many columns is sent.
fn on_screen(columns: usize, line: &str) -> String {
    let mut shell = std::process::Command::new("sh");
    shell
        .args(["-c", &format!("stty cols {columns} rows 24; \"$0\" {line}"), TRICK])
        .env("NO_COLOR", "1");
    screen::Screen::running(shell).rest()
}

#[test]
fn text_wraps_to_a_narrow_terminal_and_is_unchanged_in_a_pipe() {
    for line in [
        "gergonne --cards 52 --piles 4 --or-next --rule",
        "gergonne --cards 52 --piles 4 --target 20 --explain --show --seed 1 --ascii",
        "piles --cards 24 --explain",
        "pairs --show --seed 1 --ascii",
        "sheet gergonne --or-next --cards 21",
        "gergonne --target 99 2>&1",
        "gergonne --help",
    ] {
        let screen = on_screen(40, line);
        assert!(
            screen.lines().all(|text| text.chars().count() <= 40 || !suggestions(text).is_empty()),
            "{screen}"
        );
        assert_eq!(on_screen(40, &format!("{line} | cat")), on_screen(200, line));
    }
}

#[test]
fn colour_can_be_forced_and_suits_are_letters_without_a_locale() {
    let forced =
        command("piles", &[]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap();
    assert!(forced.stdout.contains(&0x1b));
    assert!(finish(command("piles --show", &[]).env_clear(), b"").out.is_ascii());
}
