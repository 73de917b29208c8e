//! What each release answered, which every later one must still answer.
//!
//! A record is made once, from the binary of the commit that names it, and is never made again:
//! nothing here can refresh it, its checksum is pinned, and CI fails if git ever saw it change.
//! Wording is no promise, so of a dialogue only the cards and the numbers are read.

use std::collections::BTreeMap;
use std::fs;
use std::mem::discriminant;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::*;

struct Record {
    cases: &'static str,
    checksum: u64,
    /// The kinds of slip that the release knew. A later one may know more.
    slips: &'static str,
}

const FIRST: Record = Record {
    cases: include_str!("released/4286152.jsonl"),
    checksum: 0xa3c67fc996f717ff,
    slips: "other-deal others-out-of-order places-reversed top-and-bottom-swapped \
        one-not-subtracted counted-from-bottom pass-misplaced pass-left-out",
};

const SECOND: Record = Record {
    cases: include_str!("released/faf60ff.jsonl"),
    checksum: 0x7a6714172e49bf13,
    slips: "other-deal others-out-of-order places-reversed top-and-bottom-swapped \
        one-not-subtracted counted-from-bottom pass-misplaced pass-left-out card-missing \
        card-extra stacked-face-up stacked-face-down",
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    #[serde(default)]
    input: String,
    /// What its folder holds before the run.
    #[serde(default)]
    files: BTreeMap<String, Content>,
    code: i32,
    json: Option<Value>,
    /// For advice, which may change: a sample of its keys, and of the type of each value.
    keys: Option<Value>,
    csv: Option<String>,
    #[serde(default)]
    wrote: BTreeMap<String, String>,
    /// What a seed drew in practice: the cards shown, or the numbers in each quick question.
    drawn: Option<String>,
    /// The cards on the last line of a performance, sorted.
    found: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Content {
    Text(String),
    Bytes(Vec<u8>),
}

impl Record {
    fn still_stands(&self) {
        for line in self.cases.lines() {
            self.check(serde_json::from_str(line).unwrap());
        }
    }

    fn check(&self, case: Case) {
        let (folder, args) = (tempfile::tempdir().unwrap(), &case.args);
        for (name, content) in case.files {
            let bytes = match content {
                Content::Text(text) => text.into_bytes(),
                Content::Bytes(bytes) => bytes,
            };
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        let Run { code, out, err } =
            finish(command("", &[]).args(args).current_dir(&folder), case.input.as_bytes());
        assert_eq!(code, case.code, "{args:?}: {err}");
        let now = || serde_json::from_str(&out).unwrap();
        if let Some(then) = case.json {
            assert!(self.keeps(&then, &now()), "{args:?}\nthen: {then}\nnow:  {out}");
        }
        assert!(case.keys.is_none_or(|then| has_keys(&then, &now())), "{args:?}: {out}");
        assert!(case.csv.is_none_or(|then| then == out), "{args:?}: {out}");
        for (name, then) in case.wrote {
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), then, "{args:?}");
        }
        if let Some(then) = case.drawn {
            let is_same = match case.input.lines().next() {
                Some(answer) if args.contains(&"--quick".into()) => asks(&then, answer, &out),
                _ => shows(&then, &out),
            };
            assert!(is_same, "{args:?}\nthen: {then}\nnow:  {out}");
        }
        if let Some(then) = case.found {
            let mut found = cards_in(out.trim_end().lines().last().unwrap());
            found.sort();
            assert_eq!(found.join(" "), then, "{args:?}: {out}");
        }
    }

    /// Whether `now` has all that `then` had. Objects may gain keys.
    fn keeps(&self, then: &Value, now: &Value) -> bool {
        match (then, now) {
            (Value::Object(then), Value::Object(now)) => {
                then.iter().all(|(key, then)| now.get(key).is_some_and(|now| self.keeps(then, now)))
            }
            (Value::Array(then), Value::Array(now)) => {
                let is_known = |slip| self.slips.split(' ').any(|known| known == slip);
                let now = now.iter().filter(|item| item["slip"].as_str().is_none_or(is_known));
                now.clone().count() == then.len()
                    && then.iter().zip(now).all(|(then, now)| self.keeps(then, now))
            }
            _ => then == now,
        }
    }
}

fn has_keys(sample: &Value, now: &Value) -> bool {
    match (sample, now) {
        (Value::Object(sample), Value::Object(now)) => {
            sample.iter().all(|(key, sample)| now.get(key).is_some_and(|now| has_keys(sample, now)))
        }
        (Value::Array(sample), Value::Array(now)) => {
            !now.is_empty() && now.iter().all(|now| has_keys(&sample[0], now))
        }
        _ => discriminant(sample) == discriminant(now),
    }
}

fn is_card(word: &str) -> bool {
    word.strip_suffix(['C', 'D', 'H', 'S'])
        .is_some_and(|rank| "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ').any(|other| other == rank))
}

fn cards_in(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| is_card(word)).collect()
}

fn is_subsequence<T: PartialEq>(part: impl IntoIterator<Item = T>, whole: Vec<T>) -> bool {
    let mut whole = whole.into_iter();
    part.into_iter().all(|item| whole.any(|other| other == item))
}

/// Whether the cards first appear in the order they did, and each row of them is one that was
/// dealt then. A sentence may name a card again, or cease to.
fn shows(then: &str, transcript: &str) -> bool {
    let first_appearances = |text| {
        let cards = cards_in(text);
        let firsts = cards.iter().enumerate().filter(|&(at, card)| !cards[..at].contains(card));
        firsts.map(|(_, &card)| card).collect::<Vec<_>>()
    };
    let rows = transcript.lines().filter(|line| {
        let words: Vec<_> = line.split_whitespace().collect();
        words.windows(2).any(|two| is_card(two[0]) && is_card(two[1]))
    });
    first_appearances(then) == first_appearances(transcript)
        && is_subsequence(rows.flat_map(cards_in), cards_in(then))
}

/// Whether each question has the numbers that it had. A question is the paragraph that ends with
/// the echo of `answer`, which was given to them all.
fn asks(then: &str, answer: &str, transcript: &str) -> bool {
    let echo = format!(" {answer}\n");
    let questions = transcript.split_inclusive(&echo).filter_map(|turn| turn.strip_suffix(&echo));
    let questions: Vec<_> = questions.filter_map(|turn| turn.rsplit("\n\n").next()).collect();
    let drawn: Vec<_> = then.split(' ').map(numbers).collect();
    // The first record also holds the question at which the input ended.
    [questions.len(), questions.len() + 1].contains(&drawn.len())
        && drawn.into_iter().zip(questions).all(|(then, now)| is_subsequence(then, numbers(now)))
}

#[test]
fn the_answers_of_4286152_still_stand() {
    FIRST.still_stands();
}

#[test]
fn the_answers_of_faf60ff_still_stand() {
    SECOND.still_stands();
}

#[test]
fn the_records_are_as_they_were_made() {
    for Record { cases, checksum, .. } in [FIRST, SECOND] {
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        assert_eq!(cases.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), checksum);
    }
}

#[test]
fn a_new_key_passes_and_a_changed_or_missing_value_does_not() {
    let then = json!({"a": [{"b": 0}]});
    let passes = |now| [FIRST.keeps(&then, &now), has_keys(&then, &now)];
    assert_eq!(passes(json!({"a": [{"b": 0, "c": 1}], "d": 2})), [true, true]);
    assert_eq!(passes(json!({"a": [{"b": 1}]})), [false, true]);
    assert_eq!(passes(json!({"a": [{"b": 0}, {"b": 0}]})), [false, true]);
    for now in [json!({"a": [{"b": "0"}]}), json!({"a": [{}]}), json!({"a": []}), json!({})] {
        assert_eq!(passes(now), [false, false]);
    }
}

#[test]
fn other_words_pass_and_another_draw_does_not() {
    let then = "AS 2H 3C 2H AS 3C 3C AS";
    assert!(shows(then, "AS 2H 3C\n2H AS 3C\nI had AS, and you took 3C."));
    assert!(!shows(then, "2H AS 3C\n2H AS 3C\n"));
    assert!(!shows(then, "AS 2H 3C\n3C 2H AS\n"));
    assert!(!shows(then, ""));

    let transcript = "I say 16. Well? t\nNo: 7 = 2 x 3 + 1.\n\nPiles 3 and 5? t\n";
    assert!(asks("16 3,5", "t", transcript));
    for then in ["16 7", "16 5,3", "15 3,5", "16", "16 3,5 1 2"] {
        assert!(!asks(then, "t", transcript), "{then}");
    }
}
