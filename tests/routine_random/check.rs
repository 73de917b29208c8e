//! Holds the JSON of one routine to the player.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::player::{Case, Routine, Stop, chance, positions};
use crate::routine::{report, told};

/// A routine with more cases than this has only its counterexample checked.
const MOST_CASES: usize = 1500;
const LIMIT: usize = 4;

pub fn check_proof(text: &str) {
    let (routine, run) = (Routine::moves(text), told(text, "--format json"));
    let cases = routine.cases_up_to(MOST_CASES, &Value::Null);
    if let Some(cases) = &cases {
        let refusal = cases.iter().find(|case| case.is_refused()).map(|case| &case.stop);
        assert_eq!(run.code == 2, refusal.is_some(), "{refusal:?} {}{}", run.out, run.err);
    }
    if run.code == 2 {
        return;
    }
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(report["holds"], run.code == 0);
    check_counterexample(&routine, &report);
    let Some(mut cases) = cases else { return };
    assert_eq!(report["holds"], routine.all_work(&cases), "{report}");
    if let Some(stack) = report["stack"].as_array() {
        // The counts are for that order, and it names no card that is never shown.
        cases = routine.every_case(&report);
        let shown = BTreeSet::from_iter(cases.iter().flat_map(|case| &case.shown).map(|it| it.0));
        assert_eq!(stack.iter().filter(|card| !card.is_null()).count(), shown.len(), "{report}");
    }
    let failing = cases.iter().filter(|case| !case.works()).count();
    assert_eq!(report["counterexample"].is_null(), failing == 0, "{report}");
    let counts = match cases.iter().any(Case::read_chance) {
        true => json!([null, null]),
        false => json!([cases.len().to_string(), failing.to_string()]),
    };
    assert_eq!(json!([report["cases"], report["failing"]]), counts, "{report}");
    let claiming = cases.iter().filter(|case| case.reached_claim).count();
    let is_told =
        report["holds"] == true && !counts[0].is_null() && (1..cases.len()).contains(&claiming);
    assert_eq!(report["claiming"], json!(is_told.then(|| claiming.to_string())), "{report}");
    assert_eq!(report["positions"], json!(positions(&cases)), "{report}");
    let chance = chance(&cases);
    assert!(
        report["chance"].as_f64().is_some_and(|it| (it - chance).abs() < 1e-9),
        "{chance} {report}"
    );
}

pub fn check_counterexample(routine: &Routine, report: &Value) {
    if !report["counterexample"].is_null() {
        let case = routine.replay(report);
        assert_eq!(case.stop, Some(Stop::Fails), "{report}");
        assert_eq!(report["counterexample"]["line"], case.line, "{report}");
        let has_deck = report["counterexample"].get("deck").is_some();
        let needs_deck = case.read_chance() || routine.has_stack;
        assert!(has_deck == needs_deck || has_deck && routine.may_read_chance, "{report}");
    }
}

pub fn check_search(text: &str) {
    let (routine, found) = (Routine::moves(text), report(text, &format!("--limit {LIMIT}")));
    check_counterexample(&routine, &found);
    let of = |key| found[key].as_array().into_iter().flatten();
    let (mut unsolved, mut ends, mut listed) = (BTreeSet::new(), BTreeSet::new(), 0);
    for asked in routine.all_heard() {
        let solutions = routine.solutions(&asked, LIMIT);
        let row = of("solutions").filter(|it| it["asked"] == asked).map(|it| &it["gaps"]);
        let gaps = solutions.iter().map(|it| &it["gaps"]);
        assert_eq!(Vec::from_iter(row), Vec::from_iter(gaps), "{asked} {found}");
        unsolved.extend(solutions.is_empty().then(|| asked.to_string()));
        ends.extend(solutions.iter().flat_map(|it| positions(&routine.every_case(it))));
        listed += solutions.len();
    }
    assert_eq!(
        json!([found["holds"], found["positions"], of("solutions").count(), found["chance"]]),
        json!([unsolved.is_empty(), ends, listed, null]),
        "{found}"
    );
    if text.contains("ask") {
        assert_eq!(BTreeSet::from_iter(of("unsolved").map(Value::to_string)), unsolved);
    } else if let Some(first) = of("solutions").next() {
        let (finished, cases) = (found["finished"].as_str().unwrap(), routine.every_case(first));
        let played = Routine::file(finished).every_case(&Value::Null);
        assert_eq!(
            (played.len(), positions(&played)),
            (cases.len(), positions(&cases)),
            "{finished}"
        );
        assert_eq!(report(finished, "")["holds"], true, "{finished}");
    }
}
