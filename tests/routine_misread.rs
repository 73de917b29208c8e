//! Words that a person would mean another way are refused, and those that look like them are read.

use crate::common::*;
use crate::routine::{marked, report, told, verdict};

fn within(moves: &str) -> String {
    format!("cards 13; {moves}")
}

/// With a pile `a` and a number `n`, so that every way out can be run.
fn after_a_deal(moves: &str) -> String {
    format!("cards 9; look at 4; let n = 2..3; deal 2 onto a; {moves}")
}

/// Each of `typed` has the word to blame in braces. Each of `ways` is advice in the message, in
/// braces within moves that must then be read.
#[track_caller]
fn are_refused(routine: fn(&str) -> String, typed: &[&str], ways: &[&str]) {
    let braced = |text: &str| text.split(['{', '}']).nth(1).unwrap().to_owned();
    let plain = |text: &str| routine(&text.replace(['{', '}'], ""));
    for typed in typed {
        let run = told(&plain(typed), "");
        assert_eq!((run.code, &*run.out), (2, ""), "{typed}");
        assert_eq!(marked(&run.err), braced(typed), "{}", run.err);
        ways.iter().for_each(|way| says(&run.err, &[&braced(way)]));
    }
    for way in ways {
        let run = told(&plain(way), "");
        assert!(run.code < 2, "{way}: {}", run.err);
    }
}

#[test]
fn a_position_is_not_taken_for_a_count() {
    #[rustfmt::skip]
    let typed = [
        "discard {3rd card}", "discard {the third card}", "discard {card 3}", "discard {card n}",
        "discard {position 3}", "discard {any card}", "discard {3rd} from bottom", "cut {the 3rd}",
        "turn over {the 1st or 2nd card}", "turn over {2nd to 4th}", "bury {3rd} under 2",
        "deal {3rd card} and drop", "deal {twenty-first} onto a", "shuffle {3RD}",
    ];
    let way = "{cut 2 onto table}; discard 1; put table on packet";
    are_refused(after_a_deal, &typed, &[way]);
    let third = "cards 9; look at 3; cut 2 onto table; discard 1; put table on packet";
    assert_eq!(report(third, "")["positions"], serde_json::json!([]));
    #[rustfmt::skip]
    let typed = [
        "discard {bottom}", "discard {top or bottom}", "turn over {the bottom card}",
        "deal {bottom} onto a", "bury {bottom} under 2",
    ];
    are_refused(after_a_deal, &typed, &["{discard 1 from bottom}", "{cut 1 from bottom}"]);
    let typed = ["expect {3rd} face up", "expect {top card} face up", "expect {card 3} face up"];
    are_refused(after_a_deal, &typed, &["{expect 3 is face up}", "{expect 3 face up}"]);
    let typed = ["if {top} > 10; milk; end", "expect {top} = bottom", "expect n = {bottom}"];
    are_refused(
        after_a_deal,
        &typed,
        &["expect {value of top > 10}", "expect {top matches bottom}"],
    );
    let typed = ["show {top}", "show {3rd}", "show {theirs}"];
    are_refused(after_a_deal, &typed, &["{show ace}", "{expect top}"]);
}

#[test]
fn a_count_is_not_taken_for_a_position() {
    let typed = ["look at {3 cards}", "expect {2 cards}", "note {all cards} as key"];
    are_refused(after_a_deal, &typed, &["look at {3}"]);
    let typed = ["if n {is} 3; cut 1; end", "expect n {is} not two"];
    are_refused(after_a_deal, &typed, &["expect {n = 3}", "expect {card n is 3}"]);
    are_refused(after_a_deal, &["repeat until 1 card{}; discard 1; end"], &[]);
}

#[test]
fn how_many_is_never_read_as_which() {
    #[rustfmt::skip]
    let typed = [
        "look at {a card}", "look at {one card}", "look at {one}", "look at {all}", "expect {all}",
        "note {1 card} as key", "look at {any cards}", "expect {all} is black", "look at {2 or all}",
        "expect {all} of a is red", "expect {1 card} is face up", "expect {a card} is red",
        "expect {one} of a is red", "cut value of {a card}", "expect top matches {one}",
        "if {all} is face up; milk; end", "look at {3 or 4 card}", "expect {all cards} is red",
    ];
    let ways = ["{look at any}", "{expect 1 face up}", "{expect count of black in packet = all}"];
    are_refused(after_a_deal, &typed, &ways);
}

#[test]
fn which_is_never_read_as_how_many() {
    #[rustfmt::skip]
    let typed = [
        "expect {first card} < second card", "expect {1st} = 2nd", "expect {card 1} < card 2",
        "expect {top + bottom} = 14", "deal {13 - top} onto a", "expect size of a = {bottom}",
        "cut digits of {top}",
    ];
    are_refused(after_a_deal, &typed, &["expect {top matches bottom}"]);
    let typed = ["repeat {top}; milk; end", "expect groups of {3rd}", "bury 1 under {bottom}"];
    are_refused(after_a_deal, &typed, &["{repeat value of top}; milk; end"]);
    let typed =
        ["let c = {top}", "let c = {any card}", "ask c = {the third card}", "let c = {card 3}"];
    are_refused(
        after_a_deal,
        &typed,
        &["{note top as key}", "{let n = value of top}", "{let n = all}"],
    );
    are_refused(after_a_deal, &["cut {bottom - 1}", "discard {2 or 3rd}"], &[]);
    let typed = ["look at {the 7}", "discard {the two}", "expect {the 3} is red"];
    are_refused(after_a_deal, &typed, &["{look at 7}", "{note 1 as king}"]);
}

#[test]
fn what_could_belong_to_two_things_is_refused() {
    #[rustfmt::skip]
    let typed = [
        "expect top or 2 {from bottom}", "look at 2 or bottom {from the bottom}",
        "cut value of 2 {from bottom}", "look at value of n {from bottom of a}",
        "discard top {from bottom}",
    ];
    are_refused(
        after_a_deal,
        &typed,
        &["{let n = value of 2 from bottom}", "expect {top or all - 1}"],
    );
    #[rustfmt::skip]
    let typed = [
        "expect their card is {5}", "expect theirs is not {five}", "expect theirs is {n}",
        "note 1 as key; if key is {3}; milk; end", "expect theirs is {5th}", "expect theirs is {top}",
    ];
    let ways = [
        "expect {position of theirs = 5}",
        "expect {value of theirs = 5}",
        "expect {theirs is a 5}",
    ];
    are_refused(after_a_deal, &typed, &ways);
    are_refused(after_a_deal, &["let m = 2; expect n {is} m"], &[]);
    let typed = ["swap {2 and 3 from bottom}", "swap {the second and the third from the bottom}"];
    are_refused(after_a_deal, &typed, &["{swap 2 from top and 3 from bottom}"]);
    let typed = ["let m = {2 - 5}", "expect n = {2 - 5}"];
    are_refused(after_a_deal, &typed, &["let m = {2..5}", "let m = {(2 - 5)}"]);
    let typed = ["expect 2 # ok{; cut 1}; expect 3", "milk # one; two{; Then cut n}"];
    are_refused(after_a_deal, &typed, &[]);
    are_refused(within, &["stack {SA} HK", "stack AS {H10}", "pattern {♠♥}"], &["stack {10H}"]);
    are_refused(within, &["deal 4 onto {a} table"], &[]);
}

#[test]
fn english_is_not_taken_for_a_mark() {
    #[rustfmt::skip]
    let runs = [
        "pattern {red-black}", "pattern {red/black}", "pattern {red_black}", "pattern {RBRB}",
        "pattern {(red} black)", "pattern {red*3} black*3", "pattern red black {etc}",
        "pattern red black {...}", "pattern {A-K}", "stack ace {to} king", "stack {AS+KH}",
    ];
    are_refused(within, &runs, &["pattern {red black}", "pattern {1..13}"]);
    #[rustfmt::skip]
    let joins = [
        "pattern red {and} black", "pattern red {/} black", "pattern red {->} black",
        "pattern {alternating} red black", "pattern red black {x} 3", "pattern red {x3} black x3",
        "pattern red black {twice}", "stack ace {of} spades", "stack AS {at} bottom",
        "stack AS {3rd}", "stack KH {face} up", "stack AS {on} bottom KH on top",
    ];
    are_refused(within, &joins, &["{stack any any AS}", "{stack AS on bottom}"]);
    let several = ["stack {four} aces", "stack {aces}", "stack {10} H", "pattern {3} red 3 black"];
    are_refused(within, &several, &["stack {ace ace}", "stack {7H}"]);
}

#[test]
fn a_range_is_not_taken_for_the_words_of_a_for() {
    let list = |words: &str| after_a_deal(&format!("for w in {words}; cut w; end"));
    #[rustfmt::skip]
    let runs = [
        "ace {to} king", "ace up {to} king", "ace {through} king", "one {to} three", "{ace..king}",
        "{1..n}", "1 {to} all", "ace two {...} king", "as deux {etc}", "{range(3)}", "{[1}, 2]",
    ];
    are_refused(list, &runs, &["{ace two three}", "{1..13}"]);
    are_refused(
        list,
        &["ace, two {and} three", "ace {or} king", "1..5 {step} 2", "1..3 {do}"],
        &[],
    );
    let typed = [
        "for each card in {the deck}; cut 1; end",
        "for letter in {\"magic\"}; cut 1; end",
        "for k in {n}; cut k; end",
    ];
    are_refused(
        after_a_deal,
        &typed,
        &["{repeat all}; cut 1; end", "{repeat \"magic\"}; milk; end"],
    );
}

#[test]
fn english_is_not_taken_for_a_pile() {
    #[rustfmt::skip]
    let typed = [
        "deal 4 onto {my} hand", "deal 4 onto left {hand}", "deal 4 onto b c {alternately}",
        "deal 4 onto {each pile}", "deal 4 onto table 3 {times}", "deal 4 onto table and {cut}",
        "deal 4 onto table, {discard} 1", "deal 4 onto 1 {through} 4", "cut 1 onto {it}",
        "deal 4 onto {player} 1 player 2", "deal 8 onto four {hands}", "deal 2 onto b {slowly}",
    ];
    are_refused(after_a_deal, &typed, &["{deal 4 onto left right}"]);
    let typed = ["put a on {pack}", "put a under {the rest}", "put a on {pakcet}"];
    are_refused(after_a_deal, &typed, &["put a on {packet}"]);
    let typed = ["put a {into} packet", "cut 1 from a {into} the deck"];
    let ways = ["put a {onto packet}", "{bury 1 under 3}", "{riffle a into packet}"];
    are_refused(after_a_deal, &typed, &ways);
    are_refused(after_a_deal, &["expect count of {a} = 2", "expect theirs is {a}"], &[]);
    let ways = ["{in a or b: expect top}", "{if not top of a is theirs}; expect top of b; end"];
    let two_piles = |moves: &str| after_a_deal(&format!("deal 2 onto b; {moves}"));
    are_refused(two_piles, &["expect top of {a or b}"], &ways);
    are_refused(after_a_deal, &["{a}: cut 1"], &["{in a: cut 1}"]);
}

#[test]
fn an_idea_that_routines_lack_is_called_so() {
    for (typed, way) in [
        (&["cut {half}", "deal all {/} 2 onto a"][..], "{cut 2 * n}"),
        (&["if n is {even}; milk; end"], "{if n mod 2 = 1}; milk; end"),
        (&["look at the {middle} card"], "{look at 5}"),
        (&["discard the {last} card"], "{cut 1 from bottom}"),
        (&["cut {some}", "deal {several} onto a"], "{cut 2..5}"),
        (&["shuffle the {deck}", "turn over the {packet}"], "{shuffle all}"),
        (&["deal 2 {each} onto a b"], "{deal 4 onto a b}"),
        (&["deal all into 3 {piles}"], "{deal all onto a b c}"),
        (&["expect top is a {face} card", "expect top is {court}"], "expect {value of top > 10}"),
        (&["expect {KS} next to KC", "expect top next to 7{D}"], "{note 1 as king}"),
        (&["expect size of a = 3 or size of a {=} 4"], "{if top is red}; milk; end"),
        (&["cut 1 {if} top is red"], "{if top is red}; cut 1; end"),
        (&["deal 1 onto a {face} up"], "{turn over 1}"),
        (&["expect top is red {or} ace", "cut 3 {and} milk"], "{if top is red}; milk; end"),
        (&["say \"Watch\", {then} deal \"magic\""], "{either}; milk; or; cut 1; end"),
    ] {
        are_refused(after_a_deal, typed, &[way]);
        for typed in typed {
            let refusal = told(&after_a_deal(&typed.replace(['{', '}'], "")), "").err;
            says(&refusal, &["routines "]);
            assert!(!refusal.contains("with let") && !refusal.contains("Did you"), "{refusal}");
        }
    }
    are_refused(after_a_deal, &["{They} cut 3"], &["{cut any}"]);
    are_refused(after_a_deal, &["cut 3 {/}/ secretly"], &["{cut 3 # secretly}"]);
    are_refused(
        after_a_deal,
        &["{3}x: cut 1", "{8} faro out", "cut 5; - {1}"],
        &["{repeat 3}; cut 1; end"],
    );
}

#[test]
fn a_phrase_or_a_name_that_only_looks_doubtful_is_read() {
    for (words, count) in [
        ("happy birthday to you", 4),
        ("ace of spades", 3),
        ("salt and pepper", 3),
        ("to be or not to be", 6),
        ("ace \"to\" king", 3),
        ("one two", 2),
    ] {
        let stack = &report(&format!("cards {count}; for w in {words}; show w; end"), "")["stack"];
        assert_eq!(read::<Vec<String>>(stack).join(" "), words.replace('"', ""));
    }
    for moves in [
        "pattern up down; expect groups of 2",
        "pattern on off; expect groups of 2",
        "pattern + -; expect groups of 2",
        "pattern \"red-black\" \"and\"; expect groups of 2",
        "stack 7H joker x; expect top is 7H; show 7H",
        "deal 4 onto pocket; expect size of packet = 4",
        "deal 4 onto keep discard; expect size of keep = 2",
        "deal 4 onto my hand; expect size of my = 2",
        "deal 4 onto hand1 hand2; expect size of hand1 = 2",
        "look at bottom - 1; cut all - 2; discard 0..all - 8; expect top",
        "look at 2; discard the top card; deal a card and replace; expect first",
        "look at card one; bury the first card under the 3rd card; expect the 4th card",
        "look at 3; discard the top 2 cards; expect position of theirs is 1st",
        "turn over 2; expect 2 cards are face up",
        "stack 7H; look at 1; expect theirs is seven; expect their card is a 7",
        "pattern 1..8; look at 5; expect theirs is 5",
        "stack ♠A ♥10 🃝; expect top is AS; expect 2 is 10H; expect 3 is QC",
        "look at 3; cut 3 - 5; expect 6..8",
        "look at 1; expect 1 # look away; say nothing, and cut the deck",
        "pattern 1..8; look at 8; deal value of 2 from bottom onto a; expect 1",
        "look at 8; expect position of theirs = bottom",
        "pattern red black; deal 4 onto red black; expect count of red in red = 2",
        "deal 4 onto Sally Emily; expect size of packet = 4",
        "pattern 1..8; let n = 3; expect n is 3",
        "say \"Spell \"magic\" aloud; it's #1\"",
    ] {
        assert_eq!(report(&format!("cards 8; {moves}"), "")["holds"], true, "{moves}");
    }
}

#[test]
fn numbered_lines_bullets_and_number_words_are_read() {
    let read = |text: &str| verdict(report(text, ""));
    let tidy = ["cards 21", "look at 3", "deal 3..5 and drop", "cut 12", "expect 7"];
    let expected = read(&tidy.join("\n"));
    assert_eq!([&expected["cases"], &expected["failing"]], ["3", "0"]);
    #[rustfmt::skip]
    let labels = [
        "N.", "N)", "(N)", "N:", "N", "N -", "1.N", "Na.", "Step N:", "STEP N", "Step two.", "b)",
        "iv.", "-", "*", "•", "–", ">", "- [ ]", "②", "N.\t", "Then", "N. Next,",
    ];
    for label in labels {
        let line = |(text, number): (&&str, u8)| {
            format!("{} {text}", label.replace("Next", "next").replace('N', &number.to_string()))
        };
        assert_eq!(read(&Vec::from_iter(tidy.iter().zip(1..).map(line)).join("\n")), expected);
    }
    let spelled = "Cards twenty-one\nLook at the third card\nDeal three to five, and drop\n\
        Cut twelve cards\nExpect the seventh";
    assert_eq!(read(spelled), expected);
    // A name hides a number word, and the words of a list are spelled.
    let named = "cards 9; look at 6; let three = 5; cut three; expect 1";
    let listed = "cards 9; look at 7; for w in one two; cut w; end; expect 1";
    assert_eq!([&read(named)["holds"], &read(listed)["holds"]], [true, true]);
}
