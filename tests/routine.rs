//! `trick routine` and `trick sheet routine`: known tricks, the pages, and the other engine.

use std::process::Stdio;

use serde_json::{Value, json};

use crate::common::*;

const FRENCH: &str =
    r#"cards 9; look at 3; deal 2..6 and drop; deal "de" and drop; deal 5..7 and drop; expect 5"#;

/// Unlike other commands, these may print a report and then fail.
pub fn reporting(command: &mut std::process::Command, input: &[u8]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("input"), input).unwrap();
    let input = Stdio::from(std::fs::File::open(folder.path().join("input")).unwrap());
    let output = command.stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    let code = output.status.code().unwrap_or(-1);
    assert!(code == 0 || (1..=2).contains(&code) && err.starts_with("error: "), "{code}: {err}");
    let is_control = |c: char| c.is_control() && !"\n\t".contains(c) || c == '\u{202e}';
    assert!(!err.contains(is_control), "{err:?}");
    assert!(out.starts_with('{') || !out.contains(is_control), "{out:?}");
    Run { code, out, err }
}

pub fn told(moves: &str, flags: &str) -> Run {
    reporting(&mut command(&format!("routine {flags} --moves"), &[moves]), b"")
}

pub fn report(moves: &str, flags: &str) -> Value {
    let run = told(moves, &format!("--format json {flags}"));
    let report: Value = serde_json::from_str(&run.out).expect(&run.err);
    assert_eq!(report["holds"] == true, run.code == 0, "{moves}");
    report
}

/// The report, less the words that it is told in.
pub fn verdict(mut report: Value) -> Value {
    for key in ["title", "effect", "steps"] {
        report.as_object_mut().unwrap().remove(key);
    }
    report
}

/// What is above the carets of a refusal.
pub fn marked(refusal: &str) -> String {
    let [.., text, carets] = refusal.lines().collect::<Vec<_>>()[..] else { panic!("{refusal}") };
    text.chars().zip(carets.chars()).filter(|&(_, mark)| mark == '^').map(|(c, _)| c).collect()
}

#[track_caller]
pub fn is_refused(moves: &str, word: &str, reason: &str) {
    let run = told(moves, "");
    assert_eq!((run.code, &*run.out), (2, ""), "{moves}");
    says(&run.err, &[reason]);
    assert_eq!(marked(&run.err), word, "{}", run.err);
}

pub fn sheet(moves: &str, format: &str) -> Run {
    reporting(&mut command(&format!("sheet routine --format {format} --moves"), &[moves]), b"")
}

fn gaps(moves: &str, flags: &str) -> Value {
    let report = report(moves, flags);
    report["solutions"].as_array().unwrap().iter().map(|found| found["gaps"].clone()).collect()
}

#[test]
fn known_tricks_have_their_counts() {
    let nine = r#"cards 9; look at 3; deal 3..9 and drop; deal "of" and drop; deal 5..9 and drop"#;
    let twenty_one = "deal 3 piles face up and gather theirs at 2; end; expect 11";
    for (moves, cases, failing) in [
        (&*format!("{nine}; expect 5"), "35", "0"),
        (FRENCH, "15", "3"),
        ("cards 13; look at bottom; repeat 3; deal 7..13 and drop; end; expect 1", "343", "280"),
        (&format!("cards 21; look at any; repeat 2; {twenty_one}"), "21", "12"),
        (
            "cards 10; repeat 3; cut any; turn over 2; end; repeat 5; cut 1; turn over 1; cut 1; \
             end; expect 5 face up",
            "1000",
            "0",
        ),
        ("cards 52; look at 9; let n = 10..19; deal n and replace; expect n - 8", "10", "0"),
        ("cards 52; look at bottom; shuffle 20; expect bottom", "2432902008176640000", "0"),
        ("cards 52; look at top; deal 26 and riffle; expect 26..52", "495918532948104", "0"),
        ("cards 9; look at 2; look at 3 from bottom; cut 1; expect 1; expect 6", "1", "0"),
        ("cards 8..10; look at 1; cut 1; expect 1 from bottom", "3", "0"),
        ("cards 9; deal 8..11 and drop; cut any", "20", "2"),
        ("cards 4; pattern red black; show black", "1", "1"),
        // A cut parts a key card from theirs only if it falls between them.
        ("cards 52; look at 1; look at 2; cut any; expect together", "52", "1"),
        ("cards 10; pattern 1..5; cut any; faro out; expect matching groups of 2", "10", "0"),
    ] {
        let report = report(moves, "");
        assert_eq!([&report["cases"], &report["failing"]], [cases, failing], "{moves}");
    }
    let huge = report("cards 52; look at any; repeat 20; cut any; deal any and drop; end", "");
    assert_eq!(huge["cases"], num_bigint::BigUint::from(52u8).pow(41).to_string());
}

#[test]
fn the_moves_do_what_the_manual_shows() {
    let manual = include_str!("../docs/routines.md");
    for (moves, order) in [
        ("cut 2", "3 4 5 6 1 2"),
        ("cut 2 from bottom", "5 6 1 2 3 4"),
        ("deal 2 and drop", "3 4 5 6 2 1"),
        ("deal 2 and replace", "2 1 3 4 5 6"),
        ("bury 2 under 3", "3 4 5 1 2 6"),
        ("discard 2 from bottom", "1 2 3 4"),
        ("faro out", "1 4 2 5 3 6"),
        ("faro in", "4 1 5 2 6 3"),
        ("milk", "3 4 2 5 1 6"),
        ("monge", "6 4 2 1 3 5"),
        ("monge under", "5 3 1 2 4 6"),
        ("down under", "4"),
        ("under down", "5"),
        ("tantalizer", "4"),
        ("deal 2 piles face down and gather from left", "5 3 1 6 4 2"),
        ("deal 2 piles face down and keep pile 2", "6 4 2"),
    ] {
        assert!(manual.contains(order));
        let shown = format!("cards 6; pattern 1..6; {moves}; for w in {order}; show w; end");
        assert_eq!(report(&shown, "")["holds"], true, "{moves}");
        assert_eq!(report(&format!("{shown}; cut 0"), "")["holds"], false, "{moves}");
    }
}

#[test]
fn a_failure_has_its_case_and_the_values_that_mend_it() {
    let choices = json!([{"line": 3, "value": 2}, {"line": 5, "value": 5}]);
    assert_eq!(report(FRENCH, "")["counterexample"], json!({"choices": choices, "line": 6}));
    let run = told(FRENCH, "--explain");
    assert_eq!(run.code, 1);
    says(&run.out, &["3 of 15", "4th, not 5th", "step 3 is 3 or more.", "5 6 7 8 9 2 1 4 [3]"]);
    let triple = told("cards 13; look at bottom; repeat 3; deal 5..13 and drop; end; expect 1", "");
    says(&triple.out, &["is 7 or more, and the same each time"]);
    let words = r#"cards 9; look at 3; deal "as" or "roi" or "dix" and drop; expect 7"#;
    says(&told(words, "").out, &[r#"step 3 is "roi" or "dix"."#]);
    assert_eq!(
        report(words, "")["counterexample"]["choices"],
        json!([{"line": 3, "value": 2, "word": "as"}])
    );
    says(&told("cards 9; look at 3; cut 1 or 2 or 4", "").out, &["ends 1st, 2nd or 8th"]);
}

#[test]
fn a_stack_is_worked_out_from_the_top_and_as_spread() {
    let stack = |name| json(&format!("routine --example {name}"))["stack"].clone();
    let bee = "three eight seven ace queen six four two jack king ten nine five";
    assert_eq!(stack("spelling-bee"), json!(Vec::from_iter(bee.split(' '))));
    says(
        &page("routine --example in-order"),
        &["top: 1, 5, 2, 7, 3, 6, 4, 8.", "view: 8, 4, 6, 3, 7, 2, 5, 1."],
    );
    assert_eq!(report("cards 3; cut 1; show Ace", "")["stack"], json!([null, "Ace", null]));
    let clash = told("cards 3; cut 1 or 2; show a; show b", "").out;
    says(&clash, &["fails in 1 of 2", "for a stack to match: 1 or 2."]);
}

#[test]
fn known_gaps_have_their_solutions() {
    let nine = |value, word, suit| {
        format!(
            "cards 9; look at ?; deal {value} and drop; deal {word} and drop; \
             deal {suit} and drop; expect ?"
        )
    };
    assert_eq!(gaps(&nine("3..5", "\"of\"", "5..8"), ""), json!([[3, 5]]));
    let french: Vec<[u8; 3]> = read(&gaps(&nine("2..6", "?", "5..7"), "--limit 99"));
    assert_eq!((french.len(), french[0], french.contains(&[2, 3, 5])), (13, [1, 4, 5], true));
    assert_eq!(read::<Vec<Value>>(&gaps(&nine("2..6", "?", "5..7"), "")).len(), 10);
    let thrice =
        "cards ? 4..52; look at bottom; repeat 3; deal 'chocolate' and drop; end; expect 1";
    let sizes: Vec<[u8; 1]> = read(&gaps(thrice, "--limit 99"));
    assert_eq!(sizes.concat(), Vec::from_iter((9..=18).chain([28])));
    let none = "cards 13; look at 1 or 2; repeat 12; deal ? and drop; end; expect 1";
    assert_eq!((gaps(none, ""), told(none, "").code), (json!([]), 1));
    for (moves, cards, position) in
        [("down under", 52, 40), ("under down", 41, 19), ("tantalizer", 27, 16)]
    {
        assert_eq!(
            gaps(&format!("cards {cards}; look at ?; {moves}; expect 1"), ""),
            json!([[position]])
        );
    }
    for heard in ["discard 3; ask n = any", "cut 0; discard 2..4; ask n = 1..2"] {
        assert_eq!(report(&format!("cards 3; {heard}; cut ?"), "")["holds"], false);
    }
    let listed = report("cards 5; for w in ace; cut ? w or \"four\"; end", "");
    assert_eq!(listed["finished"], "cards 5\nfor w in ace\n  cut 3\nend\n");
    // The loop would never end with the first value, which is so no solution.
    let ending =
        "cards 4; look at 4; let k = ? 0..1; repeat until 1 left; discard k; end; expect 1";
    assert_eq!(gaps(ending, ""), json!([[1]]));
}

#[test]
fn a_crib_has_a_row_for_all_that_is_heard() {
    let crib = json("routine --example any-number");
    let rows = crib["solutions"].as_array().unwrap();
    assert_eq!((rows.len(), rows.iter().filter(|row| row["gaps"][0] == 6).count()), (2704, 510));
    assert_eq!(rows[14], json!({"asked": {"p": 1, "n": 15}, "gaps": [4, "in", "in", "in", "out"]}));
    let short = "cards 8; ask n = 1..3; look at 1; faro ?; expect n";
    assert_eq!(report(short, "")["unsolved"], json!([{"n": 3}]));
    let run = sheet(short, "csv");
    assert_eq!((run.code, &*run.out), (1, "n,gaps,solved\n1,out,true\n2,in,true\n3,,false\n"));
    for format in ["text", "markdown", "tsv"] {
        says(&sheet(short, format).out, &["cannot be done"]);
    }
    assert_eq!(sheet(short, "json").out, told(short, "--format json").out);
}

#[test]
fn the_pile_tricks_own_plans_are_routines_that_hold() {
    for (cards, piles, deal) in [(27, 3, "up"), (52, 4, "down"), (23, 5, "up"), (22, 3, "down")] {
        let flags = format!("--cards {cards} --piles {piles} --deal face-{deal}");
        let plans: Vec<Value> = read(&json(&format!("sheet gergonne {flags}")));
        for plan in plans.iter().step_by(4).chain([&json(&format!("piles {flags}"))]) {
            let pass = |(piles, place)| {
                format!("deal {piles} piles face {deal} and gather theirs at {place}")
            };
            let moves: Vec<_> = passes(plan).into_iter().map(pass).collect();
            let report = report(&format!("cards {cards}; look at any; {}", moves.join("; ")), "");
            let ends = plan.get("positions").cloned().unwrap_or(json!([plan["target"]]));
            assert_eq!(report["positions"], ends, "{plan}");
        }
    }
    // In even piles that multiply to the cards, there is one plan for each number.
    let search = "cards 27; ask n = any; look at any; repeat 3; \
        deal 3 piles face up and gather theirs at ?; end; expect n";
    let plans: Vec<Value> = read(&json("sheet gergonne --passes 3"));
    assert_eq!(
        gaps(search, "--limit 5"),
        plans.iter().map(|plan| json!(of_passes::<u8>(plan, "place"))).collect::<Value>()
    );
}

#[test]
fn a_sheet_has_the_steps_and_the_stack_or_says_that_it_fails() {
    says(
        &page("sheet routine --example in-order"),
        &["8 cards, proved in every case", "Position Card 1 1 2 5 3 2"],
    );
    assert!(
        output("sheet routine --example in-order --format csv")
            .starts_with("position,card\n1,1\n2,5\n")
    );
    says(&sheet("# One\ncards 52", "csv").out, &["step,line,statement,instruction 1,1,cards 52,"]);
    let failing = sheet(FRENCH, "markdown");
    assert_eq!(failing.code, 1);
    says(&failing.out, &["DOES NOT ALWAYS WORK", "3 of 15"]);
    refused("sheet routine", 2, &["needs a routine"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_pdf_has_the_steps_and_the_stack_or_crib() {
    for size in ["card", "a4"] {
        for (name, phrase) in [
            ("nine-card", "drop the rest"),
            ("spelling-bee", "queen"),
            ("faro-table", "6 in in out out in in"),
        ] {
            let folder = tempfile::tempdir().unwrap();
            let script = format!(
                "trick sheet routine --example {name} --size {size} -o r.pdf && pdftotext -raw \
                 r.pdf - | tr -d '\\f'"
            );
            says(&run_script(&script, folder.path()).out, &[phrase]);
        }
    }
}

#[test]
fn a_users_words_stay_text() {
    let moves =
        "# \x1b[2J\ncards 4; show \"=1+1\"; show \"*a*|<b>\"; show \"\x1b[31mx\u{202e}\"; show @x";
    says(&sheet(moves, "csv").out, &["1,'=1+1", "4,'@x"]);
    says(&sheet(moves, "tsv").out, &["'=1+1"]);
    let markdown = sheet(moves, "markdown").out;
    assert!(markdown.split("```").step_by(2).all(|prose| !prose.contains("*a*|<b>")));
    says(&told(moves, "--explain").out, &["\\u{1b}[31mx"]);
    assert_eq!(report(moves, "")["stack"][0], "=1+1");
}
