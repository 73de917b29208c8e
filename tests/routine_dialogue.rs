//! `perform routine` keeps the secret, and `practice routine` asks for it.

use crate::common::*;

pub fn dialogue(line: &str, moves: &str, typed: &str) -> String {
    let line = format!("{line} --seed 3 --ascii --moves");
    let run = finish(&mut command(&line, &[moves]), typed.as_bytes());
    assert_eq!(run.code, 0, "{}", run.err);
    run.out
}

const FORCE: &str = "# OPENING\n# REASON\ncards 20\nstack any any any any any any any any any QH\n\
    note 10 as FORCED # GLIMPSE\nsay \"PATTER\"\nlet n = 10..19\ndeal n onto table # ASIDE\n\
    deal digits of n from table onto spare\nin spare: look at top\nexpect theirs is FORCED";

#[test]
fn a_performance_gives_nothing_away_until_it_is_explained() {
    let secrets = ["OPENING", "REASON", "GLIMPSE", "ASIDE", "FORCED", "secretly", "set-up"];
    for number in 10..=19 {
        let transcript = dialogue("perform routine", FORCE, &format!("{number}\n"));
        let (before, _) = transcript.split_once("look at").expect(&transcript);
        says(before, &["PATTER"]);
        says(transcript.lines().last().unwrap(), &["QH"]);
        assert!(!before.contains("QH"), "{transcript}");
        assert!(!secrets.iter().any(|secret| transcript.contains(secret)), "{transcript}");
    }
    says(&dialogue("perform routine --explain", FORCE, "12\n"), &secrets);
    let left = dialogue("perform routine --explain", FORCE, "q\n");
    assert!(!secrets.iter().any(|secret| left.contains(secret)), "{left}");
}

#[test]
#[ignore = "slow"]
fn no_built_in_routine_shows_its_notes() {
    let answers = "1\n2\n3\n5\n7\n10\n12\n20\nleft\nin\n".repeat(40);
    let slow = ["kruskal", "any-number", "gilbreath-values"];
    for name in crate::routine_repertoire::names().iter().filter(|it| !slow.contains(&it.as_str()))
    {
        let line = format!("perform routine --example {name} --seed 1");
        let run = finish(&mut command(&line, &[]), answers.as_bytes());
        assert_eq!(run.code, 0, "{name}: {}", run.err);
        let (source, shown) =
            (output(&format!("routine --example {name} --source")), flowed(&run.out));
        for (_, note) in source.lines().filter_map(|line| line.split_once("# ")) {
            assert!(!shown.contains(&flowed(note)), "{name} shows {note}");
        }
    }
}

#[test]
fn a_choice_that_is_not_offered_is_asked_again() {
    let moves = "cards 9; stack AS 2S 3S 4S 5S 6S; cut 2..4; look at top; expect top";
    let transcript = dialogue("perform routine", moves, "9\nwhat\n\n3\n");
    says(transcript.lines().last().unwrap(), &["4S"]);
}

#[test]
fn a_crib_is_performed_from_what_is_heard() {
    let crib = "cards 6; ask n = 2..4; look at top; cut ?; expect n";
    for (heard, cut) in [("2", "5 cards"), ("3", "4 cards"), ("4", "3 cards")] {
        for line in ["perform routine", "perform routine --own-cards"] {
            says(&dialogue(line, crib, &format!("{heard}\n")), &[cut]);
        }
    }
}

#[test]
fn what_cannot_be_performed_is_refused() {
    for verb in ["perform", "practice"] {
        refused(&format!("{verb} routine"), 2, &["no routine"]);
        refused(&format!("{verb} routine -"), 2, &["standard input"]);
        let never = ["cards 9; look at 1; expect 2"];
        let run = finish(&mut command(&format!("{verb} routine --moves"), &never), b"");
        assert_eq!(run.code, 1, "{}", run.err);
    }
    for line in
        ["perform routine", "practice routine", "perform routine --example clock --own-cards"]
    {
        let refusal = run(line).err;
        let [offered] = suggestions(&refusal)[..] else { panic!("{refusal}") };
        assert_eq!(run(&offered["trick".len()..]).code, 0, "{offered}");
    }
}

#[test]
fn practice_asks_for_the_set_up_and_your_own_numbers() {
    let moves = "cards 52; stack ace king; note 13 as key; cut 7; cut any";
    let play = |typed| dialogue("practice routine", moves, typed);
    says(&play("ace\nking\n13\n7\n"), &["Score: 1 of 1"]);
    says(&play("\nA\nK\nthirteen\n7\n"), &["Score: 1 of 1"]);
    for typed in ["ace\nqueen\n13\n7\n", "ace\nking\n12\n7\n", "ace\nking\n13\n8\n"] {
        let transcript = play(typed);
        says(&transcript, &["Score: 0 of 1"]);
        assert_eq!(transcript.matches("Missed").count(), 1, "{transcript}");
    }
    // The question does not hold its answer.
    assert!(!play("").contains("king") && !play("ace\nking\n").contains("13"));
}

#[test]
fn practice_asks_for_the_row_of_a_crib() {
    let crib = "cards 52; ask n = 20..29; look at top; cut ?; expect n";
    let play = |typed: &str| dialogue("practice routine --rounds 1", crib, typed);
    let heard = numbers(&play("")).into_iter().find(|it| (20..30).contains(it)).unwrap();
    says(&play(&format!("{}\n{heard}\n", 53 - heard)), &["Score: 1 of 1"]);
    says(&play(&format!("{}\n{heard}\n", 52 - heard)), &["Missed", "Score: 0 of 1"]);
}
