//! Sentences change no proof, wherever they stand.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::Value;

use super::grammar::written;
use crate::common::*;
use crate::routine::reporting;

/// Each goes on the line of the statement that it comes before, so that no line changes its number.
static OPENINGS: [&str; 8] = [
    "",
    "",
    "",
    r#"they "Cut 2; expect 1 # or not"; "#,
    r#"you "Deal them, and end."; "#,
    r#"secretly "See the bottom card."; "#,
    r#"you "Pause."; they "Go on."; "#,
    r#"secretly "Wait."; say "Now watch."; "#,
];

/// The exit code, and all of the report that is not wording.
fn proof(file: &str) -> (i32, Value) {
    let run = reporting(&mut command("routine - --format json", &[]), file.as_bytes());
    let mut report: Value = serde_json::from_str(&run.out).unwrap_or_default();
    if let Some(report) = report.as_object_mut() {
        report.retain(|key, _| !["steps", "performable", "finished"].contains(&key.as_str()));
    }
    (run.code, report)
}

fn any_routine() -> impl Strategy<Value = String> {
    prop_oneof![
        written("{packet}", "{step}", "{ending}"),
        written("{table}", "{table step}", "{table ending}"),
        written("{medley}", "{medley step}", "{medley ending}"),
        written("{unstacked}", "{show step}", "{show}"),
        written("{table heard}", "{table gap step}", "{table gap ending}"),
        written("{glimpsed}", "{glimpse}", "{naming}"),
        written("{alike}", "{alike step}", "expect {alike claim}"),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn sentences_change_no_proof(routine in any_routine(), openings in vec(select(&OPENINGS[..]), 24)) {
        // One rule has a `say` with a semicolon in it.
        let plain = routine.replace("; #", ", #").replace("; ", "\n");
        let lines = plain.lines().zip(openings.into_iter().cycle());
        let worded = String::from_iter(lines.map(|(line, opening)| format!("{opening}{line}\n")));
        prop_assert_eq!(proof(&plain), proof(&worded), "{}", worded);
    }
}
