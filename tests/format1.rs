//! Routines that version 0.3.0 read, with its answers. A stored routine keeps its meaning.
//!
//! In format1/, each routine is followed by a line of `=>`, the exit code and the JSON, and then a
//! blank line.

use serde_json::Value;

use crate::common::*;
use crate::routine::reporting;

#[test]
fn a_routine_of_format_1_keeps_its_answer() {
    let mut changed = String::new();
    for (file, routines) in [
        (include_str!("format1/examples.txt"), 15),
        (include_str!("format1/statements.txt"), 34),
        (include_str!("format1/moves.txt"), 45),
        (include_str!("format1/claims.txt"), 19),
        (include_str!("format1/names.txt"), 55),
        (include_str!("format1/typing.txt"), 9),
    ] {
        let lines: Vec<_> = file.lines().collect();
        let records: Vec<_> = lines.split_inclusive(|line| line.starts_with("=> ")).collect();
        assert_eq!(records.len(), routines);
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
    }
    assert!(changed.is_empty(), "{changed}");
}
