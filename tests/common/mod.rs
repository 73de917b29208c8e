//! Runs the real binary, and checks on every run what holds for all of them.

pub mod dealer;
pub mod pdf;
mod pdf_syntax;

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use textwrap::core::display_width;

pub const TRICK: &str = env!("CARGO_BIN_EXE_trick");
pub const DEALS: [&str; 2] = ["face-up", "face-down"];

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// `line` is split at spaces; `rest` is passed as it is.
pub fn command(line: &str, rest: &[&str]) -> Command {
    let mut command = Command::new(TRICK);
    command.args(line.split_whitespace()).args(rest);
    command.env("RUST_BACKTRACE", "1").env("LC_ALL", "C.UTF-8").env_remove("COLUMNS");
    command.env_remove("CLICOLOR_FORCE").env_remove("CLICOLOR");
    command
}

pub fn finish(command: &mut Command, input: &[u8]) -> Run {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A command that does not read its input may close it first.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let code = output.status.code().unwrap_or(-1);
    assert!((0..=2).contains(&code) && !err.contains("panicked"), "{command:?}: {code} {err}");
    assert!(code == 0 || out.is_empty() && err.contains("error: "), "{command:?}: {out} {err}");
    let control = |c: char| c.is_control() && c != '\n' && c != '\t';
    assert!(!out.contains(control) && !err.contains(control), "{command:?}: {out:?} {err:?}");
    Run { code, out, err }
}

pub fn run(line: &str) -> Run {
    finish(&mut command(line, &[]), b"")
}

pub fn output(line: &str) -> String {
    let run = run(line);
    assert_eq!(run.code, 0, "{line}: {}", run.err);
    run.out
}

/// Output for a person, which must fit the terminal.
pub fn page(line: &str) -> String {
    let page = output(line);
    assert!(page.lines().all(|text| display_width(text) <= 80), "{line}:\n{page}");
    page
}

pub fn json(line: &str) -> Value {
    serde_json::from_str(&output(&format!("{line} --format json"))).unwrap()
}

/// Checks for each phrase, however the text is wrapped.
#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    let flowed = text.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(flowed.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

#[track_caller]
pub fn refused(line: &str, code: i32, phrases: &[&str]) {
    let run = run(line);
    assert_eq!(run.code, code, "{line}: {}", run.err);
    says(&run.err, phrases);
}

pub fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
    serde_json::from_value(value.clone()).unwrap()
}

/// One key of each pass of a plan in JSON.
pub fn of_passes<T: serde::de::DeserializeOwned>(plan: &Value, key: &str) -> Vec<T> {
    plan["passes"].as_array().unwrap().iter().map(|pass| read(&pass[key])).collect()
}

pub fn passes(plan: &Value) -> Vec<dealer::Pass> {
    of_passes(plan, "piles").into_iter().zip(of_passes(plan, "place")).collect()
}

/// Performs a plan in JSON for every starting card, and returns where they end.
pub fn dealt_ends(plan: &Value) -> Vec<usize> {
    dealer::ends(read(&plan["cards"]), plan["deal"] == "face-up", &passes(plan))
}

/// Every run of digits in `text`.
pub fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

/// Performs the rows of a Gergonne crib, each a target and then its places, for every card.
pub fn perform_crib(rows: &[String], cards: usize, piles: usize, deal: &str) {
    assert_eq!(rows.len(), cards, "{rows:?}");
    for (target, row) in (1..).zip(rows) {
        let row = numbers(&row.replace('T', "1").replace('M', "2").replace('B', "3"));
        let passes: Vec<_> = row[1..].iter().map(|&place| (piles, place)).collect();
        assert_eq!(
            (row[0], dealer::ends(cards, deal == "face-up", &passes)),
            (target, vec![target])
        );
    }
}

/// The binary, started by a shell that first runs `limits`.
pub fn under(limits: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), TRICK])
        .env("RAYON_NUM_THREADS", "2");
    shell
}
