//! Steps in the author's words, and who knows what.

use serde_json::{Value, json};

use crate::common::*;
use crate::routine::{report, sheet, told};
use crate::routine_dialogue::dialogue;

const KEY: &str = "cards 52
secretly \"GLIMPSE\"
  note bottom as key
they \"CHOOSE\"
  cut 1..50 onto hoard
  look at top
they \"LOSE\"
  deal 1 onto hoard; put hoard under packet; cut any
say \"PATTER\"
secretly \"SEARCH\"
  repeat until bottom is key; cut 1; end
you \"REVEAL\"
  expect top";

/// Those after the taking of the cards.
fn steps(moves: &str) -> Vec<Value> {
    read::<Vec<Value>>(&report(moves, "")["steps"]).split_off(1)
}

#[test]
fn a_sentence_is_one_step_whatever_it_holds() {
    let step = |step: &Value| json!([step["number"], step["text"], step["actor"], step["secret"]]);
    let wanted = json!([
        ["2", "GLIMPSE", "you", true],
        ["3", "CHOOSE", "they", false],
        ["4", "LOSE", "they", false],
        ["5", "SEARCH", "you", true],
        ["6", "REVEAL", "you", false],
    ]);
    assert_eq!(Value::from_iter(steps(KEY).iter().map(step)), wanted);
    assert_eq!(steps(KEY)[3]["say"], json!(["PATTER"]));
    assert_eq!(report(KEY, "")["cases"], (50 * 52).to_string());
}

#[test]
fn a_last_line_ends_with_one_stop() {
    for (line, text) in
        [("Yes?", "Say \"Yes?\""), ("Yes!", "Say \"Yes!\""), ("Yes", "Say \"Yes\".")]
    {
        assert_eq!(steps(&format!("cards 3; cut 1; say \"{line}\""))[1]["text"], text);
    }
}

#[test]
fn a_sentence_in_a_block_is_a_sub_step_and_may_hold_nothing() {
    let moves = "cards 9\nyou \"SEAL\"\nthey \"MIX\"\nrepeat 2\ncut any\nthey \"TURN\"\n\
        turn over 2\nend\nyou \"END\"";
    let step = |step: &Value| json!([step["number"], step["text"], step["line"]]);
    let wanted = json!([["2", "SEAL", 2], ["3", "MIX", 3], ["3a", "TURN", 6], ["4", "END", 9]]);
    assert_eq!(Value::from_iter(steps(moves).iter().map(step)), wanted);
}

#[test]
fn a_sentence_cannot_hide_what_the_proof_needs() {
    let crib = "cards 8; they \"A\"; ask n = 2..5; look at top; you \"B\"; cut ?; expect n";
    for (moves, needs) in [
        (KEY, &["1 to 50 cards", "Note the bottom card"][..]),
        ("cards 9; secretly \"A\"; note 1 as k; cut 2", &["Before any card moves, note the top"]),
        (crib, &["2 to 5", "You learn", "Use the crib"]),
        ("cards 9; they \"A\"; repeat 1..3; bury 2 under 4..6; end", &["1 to 3 rounds", "4 to 6"]),
    ] {
        says(&told(moves, "").out, needs);
        says(&sheet(moves, "markdown").out, needs);
    }
    assert!(!told(KEY, "").out.contains("hoard"));
    says(&told(KEY, "--explain").out, &["The moves of each step", "hoard pile"]);
}

#[test]
fn a_spectator_gets_only_what_is_said_and_seen() {
    let transcript = dialogue("perform routine", KEY, "20\n7\n");
    says(&transcript, &["CHOOSE", "LOSE", "PATTER", "You see"]);
    for secret in ["GLIMPSE", "SEARCH", "REVEAL", "hoard", "key", "bottom", "(32)", "(20)"] {
        assert!(!transcript.contains(secret), "{secret} is in {transcript}");
    }
    let (_, rest) = transcript.split_once("You see ").unwrap();
    let (card, rest) = rest.split_once('.').unwrap();
    says(rest.split_once("PATTER").unwrap().1, &[card, "+-----+"]);
}

#[test]
fn a_free_cut_does_not_tell_how_many_cards_there_are() {
    let moves = "cards 3; stack AS 2S 3S; they \"CUT\"; cut any; look at top";
    for (typed, card) in [("1\n", "2S"), ("0\n3\n", "AS"), ("8\n", "3S")] {
        says(&dialogue("perform routine", moves, typed), &["(1 or more)", &format!("see {card}")]);
    }
}

#[test]
fn someone_with_their_own_cards_is_told_your_moves() {
    let moves =
        "cards 9; they \"PEEK\"; look at 3; you \"FIDDLE\"; cut 2; they \"SHOW\"; expect top";
    let transcript = dialogue("perform routine --own-cards", moves, "");
    says(&transcript, &["PEEK", "2 cards", "SHOW"]);
    assert!(!transcript.contains("FIDDLE"), "{transcript}");
}

#[test]
fn each_thing_that_they_tell_you_is_heard() {
    let moves = "cards 2; stack 2H 3H; they \"TELL\"; ask a = colour of 1; ask b = colour of 2";
    let transcript = dialogue("perform routine", moves, "");
    assert_eq!(transcript.matches("You tell me: red.").count(), 2, "{transcript}");
}

#[test]
fn the_halves_of_a_torn_card_are_one_card() {
    let moves = "cards 4; pattern AS 7H; they \"FIT\"; expect face of 2 = face of 4";
    let transcript = dialogue("perform routine", moves, "");
    assert_eq!(transcript.matches("|7H").count(), 2, "{transcript}");
}

#[test]
fn what_nobody_could_do_is_true_but_gets_no_sheet() {
    for moves in [
        "cards 9; note 3 as key; look at any; if key is theirs; cut 1; end; expect any",
        "cards 20; note 1 as key; let n = 1..5; cut value of key + n; expect size of packet = 20",
        "cards 52; let n = 1..52; look at n; you \"Deal to it.\"; expect n",
        "cards 9; let n = 1..3; secretly \"Guess.\"; ask m = n; expect size of packet = 9",
        "cards 9; cut 1..3 onto a; let n = size of a + 1; you \"Cut.\"; cut n; expect not 9 face up",
    ] {
        let json = report(moves, "");
        assert_eq!([&json["holds"], &json["performable"]], [true, false], "{moves}");
        let page = told(moves, "");
        assert_eq!(page.code, 0);
        says(&page.out, &["It is true", "step"]);
        assert!(!page.out.contains("It works"), "{}", page.out);
        for verb in ["sheet", "perform", "practice"] {
            let run = finish(&mut command(&format!("{verb} routine --moves"), &[moves]), b"");
            assert_eq!((run.code, &*run.out), (1, ""), "{verb} {moves}");
        }
    }
}

#[test]
fn what_is_asked_or_seen_is_no_secret() {
    for moves in [
        "cards 52; ask n = 1..52; look at n; you \"Deal to it.\"; expect n",
        "cards 52; let n = 1..52; look at n; they \"Deal to it.\"; expect n",
        "cards 20; note 1 as key; ask n = 1..5; cut value of key + n; expect size of packet = 20",
        "cards 9; look at 3; you \"Show it.\"; cut 2; expect top is theirs",
        KEY,
    ] {
        assert_eq!(report(moves, "")["performable"], true, "{moves}");
        assert_eq!(sheet(moves, "text").code, 0, "{moves}");
    }
}

#[test]
fn practice_asks_what_comes_next_and_then_your_numbers() {
    let moves = "cards 20; you \"Cut seven cards.\"; cut 7; they \"SECOND\"; cut any";
    let play = |typed: &str| dialogue("practice routine", moves, typed);
    let question = play("");
    says(&question, &["What comes next?", "Cut ___ cards.", "SECOND"]);
    let right = if question.contains("1: Cut") { 1 } else { 2 };
    says(&play(&format!("{right}\n7\n")), &["Score: 1 of 1"]);
    says(&play(&format!("{}\n7\n", 3 - right)), &["Missed", "Score: 0 of 1"]);
    says(&play(&format!("{right}\n8\n")), &["Missed", "Score: 0 of 1"]);
}

#[test]
fn a_handout_has_the_algebra() {
    let moves = "cards 52; note 13 as p; let h = 1..12; deal h onto a; deal 12 onto b";
    says(&sheet(moves, "markdown").out, &["Why it works", "(13 - h)th in the deck"]);
    let moves = "cards 9; look at 3; deal 3..5 and drop; expect 7";
    says(&sheet(moves, "text").out, &["7th in the packet, whatever they chose", "the secret"]);
}
