//! Routines as people type and save them, what is refused, and both sides of every limit.

use serde_json::Value;

use crate::common::*;
use crate::routine::{marked, report, reporting, told, verdict};

fn from_file(bytes: &[u8]) -> Run {
    reporting(&mut command("routine - --format json", &[]), bytes)
}

#[test]
fn untidy_statements_mean_what_tidy_ones_do() {
    for (tidy, typed) in [
        (
            "cut 3",
            "CUT 3 Cards.|cut three|cut the top 3 cards|  cut\t3 ,|cut\u{a0}3|cut 5 - 2|cut 1+2|\
             cut “ace”|cut 'ace'|cut „ace“|cut « Éva »|cut ‘l’as’|cut \"a;#ce\"|cut \"2\"|\
             cut all-6|cut cards - 6|cut 6 from the bottom|cut 1,002 # x",
        ),
        (
            "cut 3..5",
            "cut 3 to 5|cut 3-5|cut 3–5|cut 3 - 5|cut 3...5|cut 3…5|cut 3 .. 5 cards|\
             cut 3, 4 or 5|cut 3,4, or 5|cut 3 or 4..5",
        ),
        ("deal 4 and drop", "Deal 4, and drop|deal 4 cards, drop"),
        (
            "deal 3 piles face up and gather from left",
            "deal into 3 piles, face-up, gather from the left",
        ),
        ("down under", "Down-Under|down under deal"),
        (
            "repeat 2; milk; end",
            "repeat 2 times:; milk; end repeat|for card in 1..2; milk; end|\
             for x in a, b:; milk; end",
        ),
        (
            "cut 4",
            "let card = 4; cut card|let N = 3; let n = n + 1; cut n|\
             for w in \"10 ♥\"; end; for w in fünf; cut w; end",
        ),
        ("discard 7", "repeat until 2 cards are left; discard the top card; end"),
    ] {
        let with = |moves| verdict(report(&format!("cards 9; look at the 8th card; {moves}"), ""));
        typed.split('|').for_each(|typed| assert_eq!(with(typed), with(tidy), "{typed}"));
    }
}

#[test]
fn a_file_is_read_however_it_was_saved_and_keeps_its_line_numbers() {
    let text = "# fünf\n\ncards 9; look at 1 # ;\n  cut \"fünf\"..5\nexpect 6\n";
    let clean = from_file(text.as_bytes()).out;
    says(&clean, &[r#""choices":[{"line":4,"value":5}],"line":5"#]);
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        format!("\u{feff}{}", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        text.replace('ü', "u\u{308}"),
    ];
    let read = |out: &str| verdict(serde_json::from_str(out).unwrap());
    for bytes in [utf16].into_iter().chain(others.map(String::into_bytes)) {
        assert_eq!(read(&from_file(&bytes).out), read(&clean));
    }
    assert_eq!(report(text, "")["counterexample"]["line"], 4);
}

#[test]
fn an_encoding_is_named_and_never_guessed() {
    let russian = "cards 3\r\nfor w in туз два три; cut w; show w; end";
    let windows = encoding_rs::WINDOWS_1251.encode(russian).0;
    for line in ["routine", "sheet routine"] {
        let line = format!("{line} - --format json --encoding windows-1251");
        says(
            &reporting(&mut command(&line, &[]), &windows).out,
            &[r#""stack":["туз","три","два"]"#],
        );
    }
    let stray = ["cards 9 # \u{fffd}\rlook at 4; cut \"dé\"\n\nexpect 1 # caf".as_bytes(), b"\xe9"];
    let unmarked: Vec<_> = "cards 9".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, line) in [(&*windows, 2), (&stray.concat(), 4), (&unmarked, 1)] {
        let run = from_file(bytes);
        assert_eq!((run.code, &*run.out), (2, ""));
        says(&run.err, &[&format!("on line {line}."), "Save it as UTF-8", "--encoding"]);
    }
    let marked = from_file(&["\u{feff}".as_bytes(), &stray.concat()].concat());
    says(&marked.err, &["byte order mark", "line 4 "]);
    let refusal = from_file(&unmarked).err;
    let [offered] = suggestions(&refusal)[..] else { panic!("{refusal}") };
    assert_eq!(reporting(&mut command(&offered["trick".len()..], &[]), &unmarked).code, 0);
}

#[test]
fn a_mistake_has_its_line_its_word_and_a_way_out() {
    for (moves, line, word, way_out) in [
        ("dael 3 and drop", 3, "dael", "Did you mean \"deal\""),
        ("spell \"ace\"", 3, "spell", "Write cut \"word\""),
        ("deal 3 and dorp", 3, "dorp", "Did you mean \"drop\""),
        ("deal 3 piles and keep pile 1", 3, "and", "\"face up\" or \"face down\""),
        ("cut 3 4", 3, "4", "Put ; between"),
        ("cut 1.5", 3, ".", "complete before"),
        ("for w in . 3; cut ?; end", 3, ".", "a word"),
        ("for w in Mr. X; cut ?; end", 3, ".", "quotes round words"),
        ("cut -1", 3, "-", "an amount"),
        ("cut cards", 3, "cards", "an amount"),
        ("let num = 2; cut nmu", 4, "nmu", "Did you mean \"num\""),
        ("repeat 2; let n = 1; end; cut n", 6, "n", "only inside its block"),
        ("let n = 1; repeat 2; let n = n + 1; end", 5, "n", "another name"),
        ("let all = 1", 3, "all", "another name"),
        ("cut 5..3", 3, "5..3", "smaller number first"),
        ("cut 5-3", 3, "5-3", "spaces round the minus"),
        ("cut 1-all", 3, "1-all", "range or a subtraction"),
        ("cut 2, 5", 3, "2, 5", "2, 3 or 5"),
        ("cut 100,200 or 300", 3, "100,200 or 300", "no commas"),
        ("discard the bottom card", 3, "the bottom card", "from bottom"),
        ("cut 3 to bottom", 3, "3 to bottom", "cut 3..all"),
        ("cut \"ace", 3, "\"ace", "never closed"),
        ("cut \"101\"", 3, "\"101\"", "no letters"),
        ("for w in ace ♥; cut w; end", 4, "w", "no letters"),
        ("cut 99999999999999999999", 3, "99999999999999999999", "10^15"),
        ("repeat 2; cut 1", 3, "repeat", "Write end"),
        ("end", 3, "end", "Take it out"),
        ("cards 4", 3, "cards", "only once"),
        ("expect groups of 2", 3, "expect", "pattern red black"),
        ("expect matching groups of 2", 3, "expect", "pattern red black"),
        ("expect together", 3, "expect", "two cards"),
        ("look at 2; deal 2 piles face up and gather theirs at 1", 4, "deal", "just one look at"),
        ("repeat 1..2; cut ?; end", 4, "?", "let k = ?"),
        ("let k = any; repeat k + 1; faro ?; end", 5, "?", "let k = ?"),
        ("repeat until 1 left; discard ?; end", 4, "?", "let k = ?"),
        ("discard 1 or 2; repeat all; cut ?; end", 5, "?", "let k = ?"),
        ("cut ?; ask n = any", 4, "ask", "before every gap"),
        ("repeat 2; ask n = any; end", 4, "ask", "Ask before it"),
        ("ask n = any; cut ?; show ace", 5, "show", "let in place of ask"),
        ("repeat until 1 left; cut 1; end", 3, "repeat", "never end"),
        ("repeat until 1 left; discard 0 or 1; end", 3, "repeat until 1 left", "never end"),
    ] {
        let run = told(&format!("cards 9; look at 1; {moves}"), "");
        assert_eq!((run.code, &*run.out), (2, ""), "{moves}");
        says(&run.err, &[&format!("line {line}: "), way_out]);
        assert_eq!(marked(&run.err), word, "{}", run.err);
    }
    for (moves, way_out) in [
        ("# nothing", "no moves"),
        ("cut 1", "starts with its number of cards"),
        ("cards ?", "cards ? 4..52"),
        ("cards 9; expect 1", "look at 3"),
        ("cards 9; expect reversed", "look at 3"),
        ("cards 9; deal 3", "ends too soon"),
    ] {
        let run = told(moves, "");
        assert_eq!(run.code, 2, "{moves}");
        says(&run.err, &[way_out]);
    }
    says(&from_file(b"%PDF-1.7\n\0\x01\x02").err, &["not plain text"]);
    refused("routine no-such-file", 2, &["cannot read"]);
    assert_eq!(suggestions(&run("routine hummer").err), ["trick routine --example hummer"]);
    refused("routine --example nine-cards", 2, &["nine-card"]);
}

#[test]
fn a_move_on_an_empty_packet_fails_at_its_line() {
    for next in ["cut 1", "cut any", "milk", "faro in", "down under", "show ace", "look at top"] {
        let failure = &report(&format!("cards 3; discard 3; {next}"), "")["counterexample"];
        assert_eq!(failure["line"], 3, "{next}");
    }
    says(&told("cards 3; discard 3; cut 1", "").out, &["step 3: no cards are left"]);
}

#[cfg(unix)]
fn capped(text: &str) -> Run {
    let caps = "ulimit -v 500000 2>/dev/null; ulimit -t 120";
    reporting(under(caps).args(["routine", "-", "--format", "json"]), text.as_bytes())
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn each_limit_holds_on_both_sides() {
    let nested =
        |deep| format!("cards 2; {}milk; {}", "repeat 1; ".repeat(deep), "end; ".repeat(deep));
    let padded = |bytes| format!("cards 2 #{}", "x".repeat(bytes - 9));
    let rounds =
        |rounds: usize| format!("cards 2; look at 1; repeat {rounds}; milk; end; expect any");
    let cards = |cards: usize| format!("cards {cards}; look at any; faro out");
    let limits: [(&dyn Fn(usize) -> String, _, _); 4] = [
        (&nested, 8, "8 deep"),
        (&padded, 1 << 20, "1 MiB"),
        (&rounds, 100_000, "100,000"),
        (&cards, 1000, "1,000"),
    ];
    for (routine, most, limit) in limits {
        assert_eq!(capped(&routine(most)).code, 0, "{limit}");
        let run = capped(&routine(most + 1));
        assert_eq!(run.code, 2, "{limit}");
        says(&run.err, &[limit]);
    }
    assert_eq!(capped(&format!("cards 2; cut \"{}\"", "x♥".repeat(100_000))).code, 0);
    says(&capped("cards 0").err, &["from 1 to"]);
    says(
        &capped("cards 1000; look at any; repeat all; repeat any; milk; end; end").err,
        &["100,000"],
    );
    says(&capped("cards 9\ncut 1..1000000000000").err, &["line 2", "budget"]);
    says(&finish(under(CAPS).args(["routine", "/dev/zero"]), b"").err, &["1 MiB"]);
}

#[cfg(unix)]
#[test]
#[ignore = "slow"]
fn a_mebibyte_of_one_thing_is_refused_in_a_few_lines() {
    for (start, repeated) in [
        ("", "either\n"),
        ("cut ", "digits of "),
        ("", "in a: "),
        ("say \"a ", "\"b\" "),
        ("deal 1 onto ", "a "),
        ("pattern ", "1..99999 "),
        ("cut ", "1"),
        ("x", "\u{301}"),
    ] {
        let filling = repeated.repeat(((1 << 20) - 30) / repeated.len());
        let run = capped(&format!("cards 9\n{start}{filling}x"));
        assert!(run.code == 2 && run.err.len() < 2000, "{repeated}: {:.2000}", run.err);
        says(&run.err, &["error: line "]);
    }
}

#[cfg(unix)]
#[test]
#[ignore = "spends the whole budget, which is slow in a debug build"]
fn past_the_budget_the_line_is_named_and_solutions_are_kept() {
    let riffle = capped("cards 52\ncut 1 or 2\ndeal 26 and riffle\nshow ace");
    assert_eq!(riffle.code, 2);
    says(&riffle.out, &[r#""holds":null"#, r#""plays":"#]);
    says(&riffle.err, &["line 3", "budget"]);
    let search = capped("cards 1000\nask n = any\nlook at 1\ncut ? 0..n\nshuffle n\nexpect any");
    let report: Value = serde_json::from_str(&search.out).unwrap();
    assert_eq!(
        (search.code, &report["complete"], &report["holds"]),
        (2, &false.into(), &false.into())
    );
    assert_eq!(report["solutions"][0]["asked"]["n"], 1);
}
