//! Routines that a release read, with its answers. A stored routine keeps its meaning.
//!
//! format1/ is of version 0.3.0, and format2/ of 0.4.0. Each routine is followed by a line of `=>`,
//! the exit code and the JSON, and then a blank line.

use serde_json::Value;

use crate::common::*;
use crate::routine::reporting;

#[track_caller]
fn keep_their_answers(file: &str, routines: usize) {
    let lines: Vec<_> = file.lines().collect();
    let records: Vec<_> = lines.split_inclusive(|line| line.starts_with("=> ")).collect();
    assert_eq!(records.len(), routines);
    let mut changed = String::new();
    for record in records {
        let (answer, routine) = record.split_last().unwrap();
        let (code, then) = answer["=> ".len()..].split_once(' ').unwrap();
        let routine = routine.join("\n");
        let routine = routine.trim_start();
        let run = reporting(&mut command("routine - --format json", &[]), routine.as_bytes());
        let now = serde_json::from_str(&run.out).unwrap_or(Value::Null);
        if run.code.to_string() != code || !keeps(&serde_json::from_str(then).unwrap(), &now) {
            let Run { code, out, err } = run;
            changed += &format!("{routine}\n{answer}\nis now {code} {out:.2000}{err}\n");
        }
    }
    assert!(changed.is_empty(), "{changed}");
}

#[test]
fn a_routine_of_format_1_keeps_its_answer() {
    keep_their_answers(include_str!("format1/examples.txt"), 15);
    keep_their_answers(include_str!("format1/statements.txt"), 34);
    keep_their_answers(include_str!("format1/moves.txt"), 45);
    keep_their_answers(include_str!("format1/claims.txt"), 19);
    keep_their_answers(include_str!("format1/names.txt"), 55);
    keep_their_answers(include_str!("format1/typing.txt"), 9);
}

#[test]
fn a_routine_of_format_2_keeps_its_answer() {
    keep_their_answers(include_str!("format2/examples.txt"), 44);
    keep_their_answers(include_str!("format2/manual.txt"), 168);
}

#[test]
#[ignore = "makes 200,000 plays, which is slow in a debug build"]
fn a_routine_of_format_2_that_is_past_the_budget_keeps_its_answer() {
    keep_their_answers(include_str!("format2/kruskal.txt"), 1);
}
