//! Both sides of every limit, and arbitrary input, under caps that turn a hang into a failure.
#![cfg(unix)]

use std::fs::File;
use std::io::Read;
use std::process::Stdio;

use crate::common::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Kilobytes of address space, and seconds of processor time.
const CAPS: &str = "ulimit -v 1000000 2>/dev/null; ulimit -t 60";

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

/// Each command with its own flags, so that most lists get past the parser.
const COMMANDS: [(&str, &str); 12] = [
    ("gergonne --explain --target 2", "cards piles passes deal landed show format seed"),
    ("gergonne --explain", "cards piles target spell places passes landed"),
    ("gergonne --explain --base 2 --target 3", "rows cols"),
    ("piles --explain", "cards piles place deal show format"),
    ("pairs", "rows cards words layout named seed show format"),
    ("sheet gergonne", "cards piles passes deal format"),
    ("sheet piles", "cards piles place position spell max-passes uneven format"),
    ("words --cards 12", "include exclude limit dictionary fold-accents count format"),
    ("practice gergonne", "cards piles passes quick rounds deal"),
    ("practice piles", "cards piles place quick"),
    ("practice pairs", "rows words layout quick lay"),
    ("", "help version cards"),
];

fn value() -> impl Strategy<Value = String> {
    let known = "face-down json csv top middle tmb scrambled bachet - 2,4 5-9 1e15 999999999999999 18446744073709551615 -1";
    prop_oneof![
        5 => (0..14u32).prop_map(|number| number.to_string()),
        2 => (14..110u32).prop_map(|number| number.to_string()),
        3 => select(known.split(' ').map(str::to_owned).collect::<Vec<_>>()),
        1 => "[abcßé\u{301} ,]{0,14}",
        1 => "[^\0/]{0,8}",
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, rng_seed: RngSeed::Fixed(21), failure_persistence: None, ..Default::default() })]

    /// `finish` asserts the exit code, and that nothing panics or reaches the terminal raw.
    #[test]
    fn any_arguments_and_input_end_in_an_answer_or_a_refusal(
        (command, flags) in select(&COMMANDS[..]),
        picks in prop::collection::btree_map(0..8usize, value(), 0..4),
        typed in prop::collection::vec(prop_oneof![value(), "[tmbas?1-4]{1,4}"], 0..30),
    ) {
        let folder = tempfile::tempdir().unwrap();
        let flags: Vec<_> = flags.split(' ').collect();
        let mut shell = under(CAPS);
        shell.current_dir(&folder).args(command.split_whitespace());
        for (index, value) in picks {
            let flag = flags[index % flags.len()];
            let is_switch = ["show", "uneven", "fold-accents", "count", "quick", "lay"].contains(&flag);
            shell.arg(format!("--{flag}")).args((!is_switch).then_some(value));
        }
        let run = finish(&mut shell, typed.join("\n").as_bytes());
        prop_assert_eq!(run.code == 0, !run.out.is_empty());
    }
}
