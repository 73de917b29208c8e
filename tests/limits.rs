//! Both sides of every limit, under caps that turn a hang into a failure.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use crate::common::*;

/// Runs until it has printed something, and then closes the pipe.
fn starts(line: &str) -> bool {
    let mut child = under(CAPS)
        .args(line.split(' '))
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let printed = child.stdout.take().unwrap().read_exact(&mut [0]).is_ok();
    child.wait().unwrap().success() && printed
}

#[test]
fn each_limit_holds_on_both_sides() {
    const MOST_CARDS: u64 = 10u64.pow(15);
    for (line, allowed, refused, limit) in [
        ("gergonne --target 9 --explain --landed 1 --cards", MOST_CARDS, MOST_CARDS + 1, "10^15"),
        ("piles --explain --cards", MOST_CARDS, MOST_CARDS + 1, "10^15"),
        ("gergonne --target 9 --base 10 --cols 1 --rows", 14, 15, "10^15"),
        ("gergonne --target 1 --piles 2 --cards", 4, 3, "at least 2 cards"),
        (
            "gergonne --target 7 --landed 3 --cards 1e15 --piles",
            MOST_CARDS / 2,
            MOST_CARDS / 2 + 1,
            "at least 2 cards",
        ),
        ("piles --piles", 2, 1, "at least 2 piles"),
        ("gergonne --target 1 --explain --show --passes", 200, 201, "200"),
        ("piles --cards 1e15 --piles", 10_000, 10_001, "10,000"),
        ("sheet piles --cards 1e15 --piles", 10_000, 10_001, "10,000"),
        ("gergonne --or-next --target 9 --cards 99999999 --piles", 10_000, 10_001, "10,000"),
        ("crowd --cards", 10_000, 10_001, "10,000"),
        ("perform gergonne --cards", 104, 105, "104"),
        ("perform crowd --spectators", 20, 21, "1 to 20"),
        ("suggest --cards", 10_000, 10_001, "10,000"),
        ("pairs --rows", 2, 1, "2 to 100"),
        ("pairs --rows", 100, 101, "2 to 100"),
        ("sheet gergonne --cards", 1_000_000, 1_000_001, "1,000,000"),
        ("sheet piles --piles 2 --max-cards", 1_000_002, 1_000_004, "1,000,000"),
        ("sheet gergonne --format pdf --cards", 1000, 1001, "1000"),
        ("sheet piles --format pdf --piles 2 --max-cards", 1002, 1004, "1000"),
        ("sheet pairs --format pdf --rows", 44, 45, "1000"),
        ("gergonne --target 1 --show --cards", 104, 105, "104"),
        ("pairs --show --rows", 9, 10, "104"),
        ("practice piles --cards", 104, 105, "104"),
        ("practice gergonne --quick --cards", MOST_CARDS, MOST_CARDS + 1, "10^15"),
    ] {
        assert!(starts(&format!("{line} {allowed}")), "{line} {allowed}");
        let run = finish(under(CAPS).args(line.split(' ')).arg(refused.to_string()), b"");
        assert_eq!(run.code, 2, "{line} {refused}");
        says(&run.err, &[limit]);
    }
}

#[test]
#[ignore = "slow"]
fn a_dictionary_is_read_up_to_256_mib() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("zeros");
    // A file of zeros that is within the limit gets as far as being called binary.
    for (size, reason) in [(256 << 20, "binary"), ((256 << 20) + 1, "256 MiB")] {
        File::create(&path).unwrap().set_len(size).unwrap();
        says(&finish(under(CAPS).args(["words", "--dictionary"]).arg(&path), b"").err, &[reason]);
    }
    says(&finish(under(CAPS).args(["words", "--dictionary", "/dev/zero"]), b"").err, &["256 MiB"]);
}
