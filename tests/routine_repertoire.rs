//! The routines that are built in: each is whole, and is proved or held to its odds.

use std::fs;

use crate::common::*;
use crate::routine::reporting;

pub fn names() -> Vec<String> {
    read(&json("routine")["examples"])
}

#[test]
fn each_is_listed_and_its_source_is_its_file() {
    let (names, list) = (names(), page("routine"));
    assert!(names.len() >= 50);
    assert_eq!(names.len(), fs::read_dir("src/data/routines").unwrap().count());
    for name in names {
        says(&list, &[&name]);
        let file = fs::read_to_string(format!("src/data/routines/{name}.txt")).unwrap();
        assert_eq!(output(&format!("routine --example {name} --source")), file);
        let has = |start: &str| file.lines().any(|line| line.trim_start().starts_with(start));
        for start in ["title ", "effect ", "# "] {
            assert!(has(start), "{name} has no {start}");
        }
        assert!(has("they ") || has("you "), "{name} has no step in its own words");
    }
}

/// These take longer than all the others together.
const LONG_PROOFS: [&str; 6] = [
    "any-number",
    "gemini-twins",
    "gilbreath-suits",
    "gilbreath-values",
    "royal-hummer",
    "will-the-cards-match",
];

fn is_proved(name: &str) {
    let report = json(&format!("routine --example {name}"));
    assert_eq!((report["holds"].as_bool(), report.get("plays")), (Some(true), None), "{name}");
    assert_eq!(report["performable"], true, "{name}");
    let file = fs::read_to_string(format!("src/data/routines/{name}.txt")).unwrap();
    assert!(file.contains("expect ") || file.contains("show "), "{name} claims nothing");
}

#[test]
#[ignore = "is slow in a debug build"]
fn the_long_proofs_hold() {
    LONG_PROOFS.into_iter().for_each(is_proved);
}

#[test]
fn each_other_but_kruskals_count_is_proved() {
    for name in names().iter().filter(|name| *name != "kruskal") {
        if !LONG_PROOFS.contains(&name.as_str()) {
            is_proved(name);
        }
    }
    let cases = |name| json(&format!("routine --example {name}"))["cases"].clone();
    let names = ["triple-deal", "eight-faros", "hummer", "gilbreath", "torn-cards", "twenty-one"];
    assert_eq!(names.map(cases), ["7", "52", "341", "4095", "18", "21"]);
}

#[test]
#[ignore = "makes 200,000 plays, which is slow in a debug build"]
fn kruskals_count_works_about_85_times_in_100() {
    let run = reporting(&mut command("routine --example kruskal --format json", &[]), b"");
    let report: serde_json::Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, report["plays"].as_u64()), (1, Some(200_000)));
    assert!((0.845..0.86).contains(&report["chance"].as_f64().unwrap()), "{report}");
}
