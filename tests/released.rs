//! What docs/scripting.md promises, as releases answered it: a case for each flag, JSON key, CSV
//! header and exit code, and for scrambled layouts. A change to one belongs in docs/changelog.md.

use std::collections::BTreeMap;
use std::fs;
use std::mem::discriminant;

use serde::Deserialize;
use serde_json::{Value, json};

use crate::common::*;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    args: Vec<String>,
    #[serde(default)]
    input: String,
    /// What its folder holds before the run.
    #[serde(default)]
    files: BTreeMap<String, String>,
    code: i32,
    json: Option<Value>,
    /// For advice and illustrations, which may change: a sample of its keys, and of the type of each value.
    keys: Option<Value>,
    csv: Option<String>,
}

#[test]
fn what_was_promised_still_stands() {
    for line in include_str!("released/answers.jsonl").lines() {
        let case: Case = serde_json::from_str(line).unwrap();
        let (folder, args) = (tempfile::tempdir().unwrap(), &case.args);
        for (name, text) in case.files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        let Run { code, out, err } =
            finish(command("", &[]).args(args).current_dir(&folder), case.input.as_bytes());
        assert_eq!(code, case.code, "{args:?}: {err}");
        let now = || serde_json::from_str(&out).unwrap();
        assert!(case.json.is_none_or(|then| keeps(&then, &now())), "{line}\nnow: {out}");
        assert!(case.keys.is_none_or(|then| has_keys(&then, &now())), "{line}\nnow: {out}");
        assert!(case.csv.is_none_or(|then| then == out), "{line}\nnow: {out}");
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

#[test]
fn a_new_key_passes_and_a_changed_or_missing_value_does_not() {
    let then = json!({"a": [{"b": 0}]});
    let passes = |now| [keeps(&then, &now), has_keys(&then, &now)];
    assert_eq!(passes(json!({"a": [{"b": 0, "c": 1}], "d": 2})), [true, true]);
    assert_eq!(passes(json!({"a": [{"b": 1}]})), [false, true]);
    assert_eq!(passes(json!({"a": [{"b": 0}, {"b": 0}]})), [false, true]);
    for now in [json!({"a": [{"b": "0"}]}), json!({"a": [{}]}), json!({"a": []}), json!({})] {
        assert_eq!(passes(now), [false, false]);
    }
}
