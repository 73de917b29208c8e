//! What each release answered, which every later one must still answer.
//!
//! A record is made once, from the binary of the commit that names it, and is never made again:
//! nothing here can refresh it, its checksum is pinned, and CI fails if git ever saw it change.

use serde::Deserialize;
use serde_json::Value;

use crate::common::*;

const RECORDS: [(&str, u64); 1] = [(include_str!("released/4286152.jsonl"), 0xa3c67fc996f717ff)];

/// A release may learn of more slips. These are the ones that the records know.
const SLIPS: &str = "other-deal others-out-of-order places-reversed top-and-bottom-swapped \
    one-not-subtracted counted-from-bottom pass-misplaced pass-left-out";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    #[serde(default)]
    input: String,
    code: i32,
    json: Option<Value>,
    csv: Option<String>,
    /// What a seed drew in practice: the cards shown, and the targets or rows asked.
    drawn: Option<String>,
}

/// Whether `now` has all that `then` had. Objects may gain keys.
fn keeps(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| keeps(then, now)))
        }
        (Value::Array(then), Value::Array(now)) => {
            let known =
                |item: &&Value| item["slip"].as_str().is_none_or(|slip| SLIPS.contains(slip));
            let now: Vec<_> = now.iter().filter(known).collect();
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| keeps(then, now))
        }
        _ => then == now,
    }
}

fn drawn(transcript: &str) -> String {
    let words = transcript.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let is_card = |word: &str| {
        word.strip_suffix(['C', 'D', 'H', 'S'])
            .is_some_and(|rank| "A 2 3 4 5 6 7 8 9 10 J Q K".split(' ').any(|other| other == rank))
    };
    let kept = words
        .windows(2)
        .filter(|two| is_card(two[1]) || ["Target", "Row", "Rows"].contains(&two[0]));
    kept.map(|two| two[1]).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_released_answer_still_stands() {
    for line in RECORDS.iter().flat_map(|(record, _)| record.lines()) {
        let case: Case = serde_json::from_str(line).unwrap();
        let (folder, args) = (tempfile::tempdir().unwrap(), &case.args);
        let run = finish(command("", &[]).args(args).current_dir(&folder), case.input.as_bytes());
        assert_eq!(run.code, case.code, "{args:?}: {}", run.err);
        if let Some(then) = case.json {
            let now = serde_json::from_str(&run.out).unwrap();
            assert!(keeps(&then, &now), "{args:?}\nthen: {then}\nnow:  {now}");
        }
        assert!(case.csv.is_none_or(|then| then == run.out), "{args:?}: {}", run.out);
        assert!(case.drawn.is_none_or(|then| then == drawn(&run.out)), "{args:?}: {}", run.out);
    }
}

#[test]
fn the_records_are_as_they_were_made() {
    for (record, checksum) in RECORDS {
        let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        assert_eq!(record.bytes().fold(0xcbf2_9ce4_8422_2325, fnv), checksum);
    }
}

#[test]
fn a_new_key_passes_and_a_changed_or_missing_value_does_not() {
    let passes = |now: &str| {
        keeps(&serde_json::json!({"a": [{"b": null}]}), &serde_json::from_str(now).unwrap())
    };
    assert!(passes(r#"{"a": [{"b": null, "c": 1}], "d": 2}"#));
    for now in [r#"{"a": [{"b": 1}]}"#, r#"{"a": [{}]}"#, r#"{"a": [{"b": null}, 1]}"#, "{}"] {
        assert!(!passes(now), "{now}");
    }
}
