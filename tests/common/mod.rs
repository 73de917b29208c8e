//! Runs the real binary, and checks on every run what holds for all of them.

pub mod dealer;
pub mod pdf;
pub mod player;
#[cfg(unix)]
pub mod screen;
mod seeded;

use std::collections::BTreeSet;
use std::io::Write;
use std::process::{Command, Stdio};

pub use seeded::seeded;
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
    let fits = |text: &str| display_width(text) <= 80 || !suggestions(text).is_empty();
    assert!(page.lines().all(fits), "{line}:\n{page}");
    page
}

pub fn json(line: &str) -> Value {
    serde_json::from_str(&output(&format!("{line} --format json"))).unwrap()
}

/// On one line, with single spaces.
pub fn flowed(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Checks for each phrase, however the text is wrapped.
#[track_caller]
pub fn says(text: &str, phrases: &[&str]) {
    let flowed = flowed(text);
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

/// Whether `now` has all that `then` had. Objects may gain keys, and a key may be a path, such as
/// `solutions/7`.
pub fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(_)) => then
            .iter()
            .all(|(key, then)| now.pointer(&format!("/{key}")).is_some_and(|now| keeps(then, now))),
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        // A chance is a sum, whose last digits depend on the order of adding.
        (Value::Number(_), Value::Number(_)) if then.is_f64() => {
            then.as_f64().zip(now.as_f64()).is_some_and(|(then, now)| (then - now).abs() < 1e-12)
        }
        _ => then == now,
    }
}

/// One key of each pass of a plan in JSON.
pub fn of_passes<T: serde::de::DeserializeOwned>(plan: &Value, key: &str) -> Vec<T> {
    plan["passes"].as_array().unwrap().iter().map(|pass| read(&pass[key])).collect()
}

pub fn passes(plan: &Value) -> Vec<dealer::Pass> {
    of_passes(plan, "piles").into_iter().zip(of_passes(plan, "place")).collect()
}

/// Performs a plan in JSON for every starting card: the pile named last, the card's turn in that
/// pile, and where it ends.
pub fn dealt(plan: &Value) -> BTreeSet<(usize, usize, usize)> {
    let (cards, face_up, passes) = (read(&plan["cards"]), plan["deal"] == "face-up", passes(plan));
    let gather =
        if plan["stack"] == "face-up" { dealer::pass_stacked_face_up } else { dealer::pass };
    let perform = |card| {
        let (mut packet, mut found) = (Vec::from_iter(1..=cards), (0, 0));
        for &pass in &passes {
            found = dealer::find(&dealer::deal(&packet, pass.0), &card);
            packet = gather(&packet, &card, face_up, pass).0;
        }
        (found.0, found.1, packet.iter().position(|&other| other == card).unwrap() + 1)
    };
    (1..=cards).map(perform).collect()
}

pub fn dealt_ends(plan: &Value) -> Vec<usize> {
    Vec::from_iter(BTreeSet::from_iter(dealt(plan).into_iter().map(|(_, _, end)| end)))
}

pub fn endings(plan: &Value) -> Vec<(usize, usize)> {
    let endings = plan["endings"].as_array().unwrap().iter();
    endings.map(|ending| (read(&ending["last_pile"]), read(&ending["position"]))).collect()
}

/// Checks `endings` and `nth_dealt` against the dealer.
pub fn check_ending(plan: &Value) {
    let dealt = dealt(plan);
    let seen: Vec<_> = dealt.iter().map(|&(pile, _, end)| (pile, end)).collect();
    let is_settled = seen.windows(2).all(|two| two[0].0 != two[1].0);
    let has_choice = is_settled && seen.iter().any(|&(_, end)| end != seen[0].1);
    assert_eq!(endings(plan), if has_choice { seen } else { vec![] }, "{plan}");
    let turns = BTreeSet::from_iter(dealt.iter().map(|&(_, turn, _)| turn));
    assert_eq!(
        read::<Option<usize>>(&plan["nth_dealt"]),
        turns.first().copied().filter(|_| turns.len() == 1)
    );
}

/// The commands on the `try:` and `or:` lines, from `trick` on.
pub fn suggestions(text: &str) -> Vec<&str> {
    text.lines()
        .filter_map(|line| {
            line.trim_start().strip_prefix("try: ").or(line.trim_start().strip_prefix("or: "))
        })
        .collect()
}

/// cmd has no single quotes, and Windows PowerShell drops double quotes inside an argument.
pub fn suits_every_shell(command: &str) -> bool {
    let mut unquoted = command.split('"').step_by(2);
    !command.contains(['$', '`', '%', '\\'])
        && !unquoted.any(|text| text.contains(['\'', ';', '(', '^', '&', '<', '#', '@']))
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

/// Runs `script` in a shell that has the binary on its path.
#[cfg(unix)]
pub fn run_script(script: &str, folder: &std::path::Path) -> Run {
    let ours = std::path::Path::new(TRICK).parent().unwrap().display();
    let path = format!("{ours}:{}", std::env::var("PATH").unwrap());
    finish(Command::new("sh").args(["-c", script]).env("PATH", path).current_dir(folder), b"")
}

/// Kilobytes of address space, and seconds of processor time.
#[cfg(unix)]
pub const CAPS: &str = "ulimit -v 1000000 2>/dev/null; ulimit -t 60";

/// The binary, started by a shell that first runs `limits`.
#[cfg(unix)]
pub fn under(limits: &str) -> Command {
    let mut shell = Command::new("sh");
    shell
        .args(["-c", &format!("{limits}; exec \"$0\" \"$@\""), TRICK])
        .env("RAYON_NUM_THREADS", "2");
    shell
}
