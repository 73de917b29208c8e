//! Holds an invented routine to what `invent` promises, with nothing but the naive player.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::player::{Case, Routine};

/// With more cases than this, it is played at random.
const EVERY_CASE: usize = 1000;
const PLAYS: usize = 100;

pub fn judge(routine: &Value, words: &[&str]) {
    let source = routine["source"].as_str().unwrap();
    let lines = Vec::from_iter(source.lines().filter(|line| !is_wording(line)).map(str::trim));
    assert!(routine["cards"].as_u64() >= Some(8), "{source}");
    assert_eq!(lines[0].split("  #").next(), Some(&*format!("cards {}", routine["cards"])));
    for start in ["title \"", "effect \"", "# ", "they \""] {
        assert!(source.lines().any(|line| line.starts_with(start)), "no {start}:\n{source}");
    }
    works(source, routine["cases"].as_str().unwrap());

    let spelled = Vec::from_iter((0..lines.len()).filter(|&at| lines[at].contains('"')));
    let quoted = spelled.iter().flat_map(|&at| lines[at].split('"').skip(1).step_by(2));
    assert_eq!(Vec::from_iter(quoted), words, "{source}");
    for silent in spelled.chunks(1).chain([&spelled[..]]) {
        assert!(fails_without(&lines, silent), "lines {silent:?} are not needed:\n{lines:#?}");
    }
    assert!((2..lines.len()).any(|end| outcomes(&lines, end) >= 20), "no freedom:\n{source}");
}

fn is_wording(line: &str) -> bool {
    let starts = ["title ", "effect ", "say ", "they ", "you ", "secretly ", "#"];
    starts.iter().any(|start| line.trim_start().starts_with(start))
}

fn works(source: &str, cases: &str) {
    let routine = Routine::file(source);
    let played = match cases.parse() {
        Ok(cases @ ..=EVERY_CASE) => {
            let every = routine.every_case(&Value::Null);
            assert!(every.len() == cases && cases >= 20, "{} cases:\n{source}", every.len());
            every
        }
        _ => routine.random_plays(PLAYS, 1, &Value::Null),
    };
    assert!(played.iter().all(|case| case.works() && case.reached_claim), "{source}");
}

/// With no card for the words on these lines.
fn fails_without(lines: &[&str], silent: &[usize]) -> bool {
    let line = |(at, line): (usize, &&str)| match Vec::from_iter(line.split('"'))[..] {
        [before, _, after] if silent.contains(&at) => format!("{before}0{after}\n"),
        _ => format!("{line}\n"),
    };
    let text = String::from_iter(lines.iter().enumerate().map(line));
    let routine = Routine::file(&text);
    (0..PLAYS as u64).any(|seed| !routine.random_plays(1, seed, &Value::Null)[0].works())
}

/// In how many ways the cards are seen to lie before line `end`: by their order, and which is theirs.
fn outcomes(lines: &[&str], end: usize) -> usize {
    let count = |start| lines[..end].iter().filter(|line| line.starts_with(start)).count();
    if count("repeat ") > count("end") {
        return 0;
    }
    let piles = lines[..end].iter().filter_map(|line| {
        let (_, pile) = line.rsplit_once(" onto ").or(line.rsplit_once("put packet on "))?;
        pile.split(' ').next().filter(|pile| pile.chars().all(char::is_alphabetic))
    });
    let gather = BTreeSet::from_iter(piles).into_iter().map(|it| format!("\nput {it} on packet"));
    // A stacked card can be shown only under its own name, and the claims need the stack.
    let is_move = |line: &&str| !line.starts_with("stack ") && !line.starts_with("expect ");
    let moves = Vec::from_iter(lines[..end].iter().copied().filter(is_move));
    let gathered = moves.join("\n") + &String::from_iter(gather);
    let shown = format!("{gathered}\nrepeat all\nshow it\nend");
    let [gathered, shown]: [Vec<Case>; 2] =
        [gathered, shown].map(|text| Routine::file(&text).random_plays(2 * PLAYS, 1, &Value::Null));
    let seen = gathered.into_iter().zip(shown).filter(|(one, other)| one.works() && other.works());
    BTreeSet::from_iter(seen.map(|(gathered, shown)| (gathered.positions, shown.shown))).len()
}
