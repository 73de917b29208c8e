//! The pictures of a handout, held to the naive player and dealer. Markdown has them in characters.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::common::pdf::{Sheet, pdf};
use crate::common::player::{Routine, Table};
use crate::common::*;

/// Each pile's cards, with every run written out.
pub type Piles = BTreeMap<String, Vec<String>>;

fn sheet(moves: &[String], format: &str) -> Vec<u8> {
    let line = format!("sheet routine --format {format} --moves");
    command(&line, &[&moves.join("\n")]).output().unwrap().stdout
}

/// Each with its caption.
fn pictures(moves: &[String]) -> Vec<(String, Piles)> {
    let markdown = String::from_utf8(sheet(moves, "markdown")).unwrap();
    let mut pictures: Vec<(String, Piles)> = Vec::new();
    for fenced in markdown.split("```").skip(1).step_by(2) {
        pictures.push(Default::default());
        for line in fenced.lines().skip(1).map(str::trim).filter(|line| !line.is_empty()) {
            if line.starts_with("When all") {
                pictures.push(Default::default());
            }
            let (caption, piles) = pictures.last_mut().unwrap();
            match line.split_once(": ").filter(|(name, _)| !name.contains("Here")) {
                Some((name, cards)) => {
                    let name = name.to_lowercase().replace("pile", "").replace("deck", "packet");
                    piles.insert(name.trim().to_owned(), cards.split(' ').flat_map(run).collect());
                }
                None => *caption += line,
            }
        }
    }
    pictures
}

fn run(drawn: &str) -> Vec<String> {
    let Some((back, run)) = drawn.split_once('(') else { return vec![drawn.to_owned()] };
    let card = |number| format!("{back}{number}");
    match numbers(run)[..] {
        [cards] if run.contains("cards") => vec![back.to_owned(); cards],
        [first, last] if first < last => (first..=last).map(card).collect(),
        [first, last] => (last..=first).rev().map(card).collect(),
        _ => Vec::new(),
    }
}

/// `face` names the card that started at an index.
pub fn played(moves: &[String], face: impl Fn(usize) -> String) -> Piles {
    let text = moves.join("\n");
    let cases = Routine::file(&text).every_case(&Value::Null);
    let [case] = &cases[..] else { panic!("not one case: {text}") };
    let Table { piles, theirs, named } = &case.table;
    let card = |card: &player::Card| {
        let drawn = format!("{}{}", if card.face_up { "" } else { "▒" }, face(card.start));
        match named.iter().find(|(_, start)| **start == card.start) {
            _ if theirs.contains(&card.start) => format!("[{drawn}]"),
            Some((name, _)) => format!("{drawn}={name}"),
            None => drawn,
        }
    };
    let piles = piles.iter().filter(|(_, cards)| !cards.is_empty());
    piles.map(|(name, cards)| (name.clone(), cards.iter().map(card).collect())).collect()
}

pub fn position(start: usize) -> String {
    (start + 1).to_string()
}

pub fn lines(moves: &str) -> Vec<String> {
    moves.split("; ").map(str::to_owned).collect()
}

/// With something said before each move, so that each is a step.
pub fn stepwise(moves: &[String]) -> Vec<String> {
    let said = moves[1..].iter().flat_map(|line| ["say \"Now\"".to_owned(), line.clone()]);
    moves[..1].iter().cloned().chain(said).collect()
}

pub const MOVES: &str = "cards 14; look at 3; note 9 as key; cut 2..9; deal 3..6 and drop; \
    turn over 4; cut 5 onto left_hand; deal 2..4 onto table; put left_hand under table; milk; \
    put table on packet; faro out; bury 2 under 5; monge; discard 1; \
    deal 3 piles face down and gather from left; turn over 13";

#[test]
fn each_step_shows_the_players_table_for_the_choices_that_it_names() {
    let mut moves = lines(MOVES);
    let pictures = pictures(&stepwise(&moves));
    assert_eq!(pictures.len(), moves.len());
    for (step, (caption, piles)) in pictures.iter().enumerate() {
        if let Some(choice) = moves[step].split(' ').find(|word| word.contains("..")) {
            moves[step] = moves[step].replace(choice, &numbers(caption)[0].to_string());
        }
        assert_eq!(*piles, played(&moves[..=step], position), "{}", moves[step]);
    }
}

#[test]
fn a_block_shows_the_round_in_which_each_step_is_first_done_and_then_its_end() {
    let round = "cut 3; if top is theirs; turn over 2; end";
    let pictures = pictures(&lines(&format!("cards 10; look at 7; repeat 5; {round}; end")));
    let after = |moves: &str| played(&lines(&format!("cards 10; look at 7; {moves}")), position);
    let wanted = [
        ("In round 1.", after("cut 3")),
        ("In round 2.", after(&format!("repeat 2; {round}; end"))),
        ("When all of step 3 is done.", after(&format!("repeat 5; {round}; end"))),
    ];
    assert_eq!(pictures[2..], wanted.map(|(caption, piles)| (caption.to_owned(), piles)));
}

#[test]
fn a_set_up_is_drawn_in_order_and_its_other_cards_are_drawn_short() {
    let moves =
        lines("cards 52; stack AS 7H ace red club; cut 20; turn over 1; deal 34 onto table");
    let face = |start: usize| ["A♠", "7♥", "A", "R", "♣"].get(start).unwrap_or(&"").to_string();
    let pictures = pictures(&[moves[..1].to_vec(), stepwise(&moves[1..])].concat());
    assert_eq!(pictures.len(), 4);
    for (step, (_, mut piles)) in (1..).zip(pictures) {
        piles.values_mut().flatten().for_each(|card| *card = card.replace('.', ""));
        assert_eq!(piles, played(&moves[..=step], face), "{}", moves[step]);
    }
    says(&String::from_utf8(sheet(&moves, "markdown")).unwrap(), &["▒♣ ▒(47 cards)"]);
}

#[test]
fn a_terminal_has_suit_signs_where_it_can() {
    says(&page("routine --example si-stebbins"), &["A♣, 4♥, 7♠, 10♦"]);
    says(&page("routine --example si-stebbins --ascii"), &["AC, 4H, 7S, 10D"]);
    says(&output("routine --example si-stebbins --format json"), &["AC, 4H, 7S, 10D"]);
}

#[test]
#[ignore = "needs poppler"]
fn a_handout_draws_the_same_cards_as_the_player_has() {
    let moves = lines("cards 7; look at 3; deal 4 and drop; milk; monge");
    let text = Sheet::read(&sheet(&stepwise(&moves), "pdf"), "handout").text().replace(' ', "");
    let drawn = Vec::from_iter(text.split("Packet(7)").skip(1));
    assert_eq!(drawn.len(), moves.len());
    for step in 1..moves.len() {
        let cards = played(&moves[..=step], position)["packet"].concat();
        let cards = cards.replace(['▒', '['], "").replace(']', "★");
        assert!(drawn[step].starts_with(&cards), "{cards} in {}", drawn[step]);
    }
}

#[test]
fn their_cards_way_through_the_passes_is_the_dealers() {
    let sheets = [
        ("gergonne", 27, "3,3,3"),
        ("gergonne --cards 54 --piles 3,3,6", 54, "3,3,6"),
        ("gergonne --cards 23 --piles 4 --passes 4", 23, "4,4,4,4"),
        ("piles --cards 24 --piles 4 --place 1", 24, "4,4,4"),
        ("crowd --cards 21 --piles 4", 21, "4,4,4"),
    ];
    for ((flags, cards, piles), deal) in sheets.iter().flat_map(|it| DEALS.map(|deal| (it, deal))) {
        let markdown = output(&format!("sheet {flags} --deal {deal} --format markdown"));
        let (opening, picture) = markdown.split_once("```text").unwrap();
        let start = *numbers(opening).last().unwrap();
        let mut packet = Vec::from_iter(1..=*cards);
        let passes = Vec::from_iter(picture.split("```").next().unwrap().split("Pass ").skip(1));
        assert!(passes.len() > 1, "{picture}");
        for (pass, piles) in passes.iter().zip(numbers(piles)) {
            let (caption, rows) = pass.split_once("#1").unwrap();
            let (pile, turn) = dealer::find(&dealer::deal(&packet, piles), &start);
            let row = rows.lines().nth(turn).unwrap().split_whitespace();
            assert_eq!(row.take_while(|card| !card.contains('*')).count() + 1, pile, "{pass}");
            assert_eq!(numbers(caption)[1..3], [turn, pile], "{pass}");
            let place = match flowed(caption) {
                said if said.contains("on top") => 1,
                said if said.contains("in the middle") => piles.div_ceil(2),
                said if said.contains("on the bottom") => piles,
                said if said.contains("Stacked") => numbers(caption)[3],
                _ => break,
            };
            packet = dealer::pass(&packet, &start, deal == "face-up", (piles, place)).0;
            assert_eq!(packet[numbers(caption).last().unwrap() - 1], start, "{pass}");
        }
    }
}

#[test]
#[ignore = "needs poppler"]
fn a_handout_is_squeezed_onto_one_page_and_the_card_has_the_effect_and_a_cue() {
    for flags in ["gergonne", "pairs", "crowd", "routine --example nine-card"] {
        assert_eq!(pdf(flags).pages.len(), 1, "{flags}");
    }
    let card = pdf("gergonne --size card").text();
    says(&card, &["Turn over", "A thought-of card turns up at their number."]);
    let lines = pdf("routine --example gemini-twins --size card").pages.into_iter().flatten();
    let spoken = Vec::from_iter(lines.map(|line| line.text).filter(|line| line.contains("Say \"")));
    assert!(spoken.len() > 3 && spoken.iter().all(|line| line.starts_with("Say")), "{spoken:?}");
}
