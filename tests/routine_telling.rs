//! How a routine is told: its title, who acts, its numbering, and `--show`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::common::*;
use crate::routine::{report, sheet, told};

#[test]
fn a_title_is_in_any_script() {
    for title in ["Ann’s trick", "Фокус", "手品", "Τέχνασμα", "קסם", "Tour d'été"]
    {
        for moves in [format!("# {title}.\ncards 4"), format!("title \"{title}\"; cards 4")] {
            assert!(report(&moves, "")["title"].as_str().unwrap().starts_with(title));
            says(&told(&moves, "").out, &[title]);
            says(&sheet(&moves, "text").out, &[title]);
        }
    }
    let bare = report("cards 4", "");
    assert_eq!([bare.get("title"), bare.get("effect")], [Some(&json!(null)); 2]);
}

#[test]
fn a_page_has_its_parts_in_order() {
    let moves = "title \"TITLE\"\neffect \"EFFECT\"\n# REASON\ncards 4\nstack MARK\n\
        say \"PATTER\"\ncut 1 # NOTE\nexpect bottom is MARK";
    for page in [told(moves, "").out, sheet(moves, "markdown").out] {
        let parts = ["TITLE", "EFFECT", "You need", "MARK", "PATTER", "NOTE", "REASON"];
        let places = parts.map(|part| page.find(part).unwrap_or_else(|| panic!("{part}: {page}")));
        assert!(places.is_sorted(), "{page}");
    }
}

fn steps(moves: &str) -> Vec<Value> {
    read(&report(moves, "")["steps"])
}

#[test]
fn a_step_that_needs_their_secret_is_theirs() {
    for (moves, line, actor) in [
        ("cards 52; let n = any; look at n; cut n - 1; expect 1", 4, "they"),
        ("cards 52; ask n = any; look at n; cut n - 1; expect 1", 4, "you"),
        ("cards 9; let n = 1..3; let m = n + 1; deal m onto a", 4, "they"),
        ("cards 9; let n = 1..3; cut 2", 3, "you"),
        ("cards 9; cut any", 2, "they"),
        ("cards 9; look at 3", 2, "they"),
        ("cards 9; note 3 as key", 2, "you"),
        ("cards 52; look at 1; cut value of theirs", 3, "they"),
    ] {
        let step = steps(moves).into_iter().find(|step| step["line"] == line).unwrap();
        assert_eq!(step["actor"], actor, "{moves}");
    }
}

#[test]
fn steps_are_in_a_magicians_words() {
    let text =
        |moves| steps(moves).iter().map(|step| step["text"].as_str().unwrap()).collect::<String>();
    says(&text("cards 52; cut 26"), &["complete the cut"]);
    says(&text("cards 9; cut \"ace\""), &["spell"]);
    let named = text("cards 9; let k = 2..3; cut k - 1; for name in ace two; cut name; end");
    let words = BTreeSet::from_iter(named.split(|c: char| !c.is_alphabetic()));
    assert!(!words.contains("K") && !words.contains("NAME"), "{named}");
    // Figures count as themselves, so the step must not be the one for words.
    let cut = |words| {
        let steps = steps(&format!("cards 4; for w in {words}; cut w; show w; end"));
        steps.into_iter().find(|step| step["line"] == 3).unwrap()["text"].to_string()
    };
    assert!(cut("ace 2 3 4").contains("number") && !cut("ace two three").contains("number"));
    assert!(steps("cards 9; repeat 30; cut 1; milk; end").len() <= 4);
}

#[test]
fn the_steps_and_the_verdict_have_one_numbering() {
    let moves =
        "title \"T\"\n\ncards 9\nsay \"Look.\"\nlook at 3\n\n# A note\ncut 1 or 2\nexpect 1";
    let number = |line| {
        let step = steps(moves).into_iter().find(|step| step["line"] == line).unwrap();
        step["number"].as_str().unwrap().to_owned()
    };
    let page = told(moves, "--explain").out;
    says(&page, &[&format!("step {}: they choose 1", number(5)), &format!("step {}:", number(6))]);
    assert!(!page.to_lowercase().contains("line "), "{page}");
}

type Piles = BTreeMap<String, Vec<String>>;

/// The top `cards` of one pile go onto another, in this order.
fn shift(piles: &mut Piles, cards: usize, from: &str, onto: &str) {
    let block = Vec::from_iter(piles.get_mut(from).unwrap().drain(..cards));
    piles.entry(onto.to_owned()).or_default().splice(..0, block);
}

#[test]
fn what_is_played_is_what_a_list_of_cards_does() {
    let moves = "cards 12; stack AS KH; cut any; deal 5 onto a b; cut 3 onto c; in a: turn over 2; \
        put b under a; riffle c into packet; discard 1";
    let mut decks = BTreeSet::new();
    for seed in 1..=8 {
        let shown = report(moves, &format!("--show --seed {seed}"));
        assert_eq!(shown, report(moves, &format!("--show --seed {seed}")));
        let (deck, played): (Vec<String>, Vec<Value>) =
            (read(&shown["deck"]), read(&shown["played"]));
        assert_eq!(
            (&deck[..2], BTreeSet::from_iter(&deck).len()),
            (&["AS", "KH"].map(String::from)[..], 12)
        );
        assert_eq!(
            Vec::from_iter(played.iter().map(|it| &it["line"])),
            [3, 4, 5, 6, 7, 8, 9].map(Value::from).each_ref()
        );
        let mut piles = Piles::from([("packet".to_owned(), deck.clone())]);
        for (line, after) in (3..).zip(&played) {
            let mut seen: Piles = read(&after["piles"]);
            match line {
                3 => {
                    let cut = deck.iter().position(|card| *card == seen["packet"][0]).unwrap();
                    piles.get_mut("packet").unwrap().rotate_left(cut);
                }
                4 => (0..5).for_each(|card| shift(&mut piles, 1, "packet", ["a", "b"][card % 2])),
                5 => shift(&mut piles, 3, "packet", "c"),
                6 => {
                    piles.get_mut("a").unwrap().swap(0, 1);
                    assert_eq!(read::<Vec<String>>(&after["face_up"]), piles["a"][..2]);
                }
                7 => {
                    shift(&mut piles, 3, "a", "b");
                    shift(&mut piles, 5, "b", "a");
                }
                8 => {
                    let halves =
                        seen["packet"].iter().cloned().partition(|it| piles["c"].contains(it));
                    assert_eq!(halves, (piles.remove("c").unwrap(), piles["packet"].clone()));
                    piles.insert("packet".to_owned(), seen["packet"].clone());
                }
                _ => _ = piles.get_mut("packet").unwrap().remove(0),
            }
            [&mut seen, &mut piles].into_iter().for_each(|it| it.retain(|_, it| !it.is_empty()));
            assert_eq!(seen, piles, "line {line}");
        }
        let last = &piles["packet"].join(" ");
        says(&told(moves, &format!("--show --ascii --seed {seed}")).out.replace('#', ""), &[last]);
        decks.insert(deck);
    }
    assert_eq!(decks.len(), 8);
}

#[test]
fn a_table_is_needed_just_where_cards_are_laid_down() {
    for (moves, is_needed) in [("deal 3 and drop", true), ("cut 3 onto a", true), ("cut 3", false)]
    {
        let page = told(&format!("cards 9; {moves}"), "").out;
        assert_eq!(
            Vec::from_iter(page.split_whitespace()).contains(&"table."),
            is_needed,
            "{page}"
        );
    }
}
