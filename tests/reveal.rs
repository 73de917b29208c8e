//! `--spell`, `--reveal` and `--in-hands`, each followed with real cards.

use std::collections::VecDeque;

use serde_json::Value;

use crate::common::*;

/// Where the card starts that is left last, when every other card goes to the table.
fn survivor(cards: usize, first_goes_under: bool) -> usize {
    let mut packet = VecDeque::from_iter(1..=cards);
    packet.rotate_left(usize::from(first_goes_under));
    while packet.len() > 1 {
        packet.pop_front();
        packet.rotate_left(1);
    }
    packet[0]
}

#[test]
fn the_card_is_brought_to_where_the_moves_need_it() {
    for (cards, moves, needed) in [
        (27, "down under", survivor(27, false)),
        (52, "down under", survivor(52, false)),
        (41, "under down", survivor(41, true)),
        (27, "tantalizer", 16),
        (27, "discard 3", 4),
        (27, "deal 5 piles face down and keep pile 3", 23),
        (27, "let n = 1..5; cut n; cut n from bottom; discard 6", 7),
    ] {
        let line = format!("gergonne --cards {cards} --or-next --reveal {moves}");
        let plan = json(&line);
        assert_eq!((dealt_ends(&plan), read(&plan["target"])), (vec![needed], needed));
        assert_eq!(
            (&plan["reveal"], json(&format!("sheet {line}"))),
            (&moves.into(), [plan.clone()].into())
        );
        says(&page(&format!("{line} --show")), &[", their card."]);
    }
    assert!(
        flowed(&page("gergonne --reveal down under"))
            .ends_with("last card left is theirs: show it.")
    );
    refused("gergonne --reveal cut 1..3", 1, &["no position always", "they choose"]);
    refused("gergonne --reveal dwon under", 2, &["dwon", "down"]);
    refused("gergonne --cards 1001 --reveal milk", 2, &["1000 cards"]);
    refused("gergonne --target 3 --reveal milk", 2, &["cannot be used with"]);
}

#[test]
fn the_catalogue_lists_just_the_tricks_that_end_where_the_moves_need() {
    let brief = |trick: &Value| (trick["cards"].clone(), passes(trick));
    let all: Vec<Value> = read(&json("sheet piles"));
    let suited =
        all.iter().filter(|trick| dealt_ends(trick) == [survivor(read(&trick["cards"]), true)]);
    let listed: Vec<Value> = read(&json("sheet piles --reveal under down"));
    assert_eq!(Vec::from_iter(listed.iter().map(brief)), Vec::from_iter(suited.map(brief)));
    assert!(listed.contains(&json("piles --reveal under down")));
    refused("sheet piles --max-cards 2000 --reveal milk", 2, &["1000 cards"]);
}

#[test]
fn a_pile_trick_that_ends_elsewhere_offers_decks_that_suit() {
    let refusal = run("piles --reveal down under");
    says(&refusal.err, &["need their card 10th", "ends 11th"]);
    assert_eq!((refusal.code, suggestions(&refusal.err).len()), (1, 2));
    for offered in suggestions(&refusal.err) {
        let trick = json(offered.strip_prefix("trick ").unwrap());
        assert_eq!(dealt_ends(&trick), [survivor(read(&trick["cards"]), false)]);
    }
}

#[test]
fn a_name_may_end_on_the_card_or_just_before_it() {
    says(
        &page("piles --cards 24 --spell abracadabraa"),
        &["pile 3: Spell", "on the last letter. pile 1: Spell", "turn over the next card."],
    );
    assert_eq!(json("sheet gergonne --spell Anna"), Value::from([json("gergonne --spell Anna")]));
}

#[test]
fn the_hands_alone_make_the_plan_of_two_piles() {
    let mut plan = json("gergonne --in-hands --cards 15 --target 5");
    for chosen in 1..=15 {
        let mut packet = Vec::from_iter(1..=15);
        for place in of_passes::<usize>(&plan, "place") {
            let [up, down] =
                [0, 1].map(|first| Vec::from_iter(packet[first..].iter().step_by(2).copied()));
            packet =
                if up.contains(&chosen) == (place == 1) { [up, down] } else { [down, up] }.concat();
        }
        assert_eq!(packet[4], chosen);
    }
    assert_eq!(plan.as_object_mut().unwrap().remove("in_hands"), Some(true.into()));
    assert_eq!(plan, json("gergonne --piles 2 --cards 15 --target 5"));
    for line in ["gergonne --target 5", "piles", "sheet gergonne", "sheet piles"] {
        let page = flowed(&page(&format!("{line} --in-hands")));
        assert!(page.contains("up or down") && !page.contains("your left"), "{page}");
    }
    for flags in ["--piles 3", "--deal face-down", "--stack face-up"] {
        refused(&format!("piles --in-hands {flags}"), 2, &["try: trick piles --in-hands"]);
    }
}
