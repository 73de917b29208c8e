//! What the program says as magician. Until the card is found, none of it tells how.

use super::dialogue::Question;
use super::page::Page;
use super::page::picture::Picture;
use super::page::text::{Tone, toned};
use super::protocol::{self, WATCH, WHICH_PILE};
use super::{phrase, reveal};
use crate::core::cards::{Card, Packet};
use crate::core::pass::Dealing;
use crate::core::plan::Plan;
use crate::core::position::{Pile, Position};
use crate::core::random::Seed;
use crate::core::reveal::Reveal;

/// Deal `number`, from 1, of `all`.
pub fn deal(piles: &[Vec<Card>], (number, all): (usize, usize), spectators: usize) -> Page {
    let invitation = match (number, spectators) {
        (1, 1) => "Think of any one of these cards, and do not tell me which.".to_owned(),
        (1, _) => "Each of you, think of one of these cards. Do not tell me which.".to_owned(),
        _ if number == all => format!("One last time. {WATCH}"),
        _ => format!("I gather the cards and deal again. {WATCH}"),
    };
    let mut page = Page::titled(format!("Deal {number} of {all}. {invitation}"));
    page.gap();
    page.picture(Picture::dealt(piles, None, &[]));
    page.gap();
    page
}

/// `spectator` counts from 1, and is `None` when there is only one.
pub fn which_pile(dealing: Dealing, spectator: Option<usize>) -> Question {
    let piles = dealing.piles();
    let choices = match piles {
        _ if dealing.handling().is_in_hands() => "1 or up, 2 or down".to_owned(),
        3 => "left, middle, right".to_owned(),
        _ => format!("1 to {piles}"),
    };
    let whom = spectator.map_or(String::new(), |number| format!("Spectator {number}, "));
    Question::new(
        phrase::capitalised(&format!("{whom}{WHICH_PILE} ({choices})?")),
        format!("the number of a pile, from 1 to {piles}, or left or right"),
    )
}

pub fn no_card_fits(spectator: Option<usize>) -> Page {
    let whose = spectator
        .map_or("those answers".to_owned(), |number| format!("spectator {number}'s answers"));
    Page::saying(format!("\nNone of the cards fits {whose}. It is easy to lose sight of one!"))
}

pub fn another_go() -> Question {
    Question::new("Shall we start again (yes, no)?", "yes or no")
}

pub fn farewell() -> Page {
    Page::saying("Another time, then.")
}

pub fn opening(title: &str, seed: Seed) -> Page {
    let mut page = Page::titled(title);
    page.text(format!("(--seed {} gives this shuffle again.)", seed.0));
    page.gap();
    page
}

/// The reveal, and the card that it turns up.
pub fn finale(seed: Seed, packet: &Packet, reveal: &Reveal, position: Position) -> (Page, Card) {
    let mut page = opening(&reveal::patter(reveal, position), seed);
    let card = reveal::play(&mut page, reveal, packet, position, seed);
    (page, card)
}

pub fn what_i_did(page: &mut Page, plan: &Plan, named: &[Pile]) {
    page.heading("What I did");
    for (number, (pass, pile)) in (1..).zip(plan.passes().iter().zip(named)) {
        let place = phrase::place(*pass);
        page.indented(format!("Pass {number}: you named pile {pile}, and I stacked it {place}."));
    }
    protocol::section(page, plan, "at the place for that pass");
}

/// The last line. It is never wrapped, so that it names every card.
pub fn your_cards(page: &mut Page, cards: &[Card]) {
    let said = if cards.len() == 1 { "Your card is" } else { "Your cards are" };
    page.gap();
    page.line(format!("{} {}.", toned(Tone::Good, said), phrase::faces(cards)));
}
