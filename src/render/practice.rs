//! The spectator's side of an exercise. Each trick words its own rounds; here is what they share.

use super::change::Change;
use super::dialogue::Question;
use super::page::Page;
use super::page::picture::Picture;
use super::page::text::{Tone, face, toned};
use super::phrase::{count, joined, nth};
use super::reveal;
use crate::core::cards::{Packet, Piles};
use crate::core::pass::Dealing;
use crate::core::position::{Pile, Position};
use crate::core::practice::score::{Record, Score, Tally};
use crate::core::random::Seed;
use crate::core::reveal::Reveal;

pub fn welcome(set_up: &str, seed: Seed) -> Page {
    let mut page = Page::titled(set_up);
    page.text(format!("I am the spectator. Type ? for a hint, q to quit. (--seed {})", seed.0));
    page
}

/// The line that opens a round.
pub fn announce<Topic>(record: &Record<Topic>, number: u64, rounds: u64) -> Page {
    Page::headed(if record.retries > 0 {
        "One that you missed".to_owned()
    } else {
        format!("Round {number} of {rounds}")
    })
}

/// A deal with the named pile pointed out, and a line under it.
pub fn table(piles: &Piles, caption: String) -> Page {
    let mut page = Page::default();
    page.gap();
    page.picture(Picture::dealt(&piles.piles, Some(piles.named.index()), &[]));
    page.text(caption);
    page
}

pub const A_PLACE: &str = "top, middle, bottom (or t, m, b), or a number from the top";

pub fn where_to(dealing: Dealing) -> Question {
    let places = if dealing.piles() == 3 {
        "top, middle, bottom".to_owned()
    } else {
        format!("1 = top, {} = bottom", dealing.piles())
    };
    Question::new(format!("Where does it go ({places})?"), A_PLACE)
}

/// Asks for the position, after the pile named last if that may matter.
pub fn how_far(last_pile: Option<Pile>) -> Question {
    let named = last_pile.map_or(String::new(), |pile| format!("I named pile {pile} last. "));
    Question::new(named + "How far from the top is my card?", "a number")
}

/// `lesson` is what went wrong, if anything did, and `turned` the card that was turned up.
pub fn verdict(turned: Option<(&Packet, Position)>, lesson: Option<String>) -> Page {
    let turned = turned.map_or(String::new(), |(packet, position)| {
        let card = format!(" The {} card is {}", nth(position), face(packet.at(position)));
        match (packet.at(position) == packet.chosen, &lesson) {
            (true, None) => format!("{card}: mine!"),
            (true, Some(_)) => format!("{card}, which is mine, but only by luck."),
            (false, _) => format!(
                "{card}. Mine was {}, {}.",
                face(packet.chosen),
                nth(packet.chosen_position())
            ),
        }
    });
    Page::saying(match lesson {
        None => format!("{}{turned}", toned(Tone::Good, "Right.")),
        Some(lesson) => format!("{}{turned} {lesson}", toned(Tone::Bad, "Missed.")),
    })
}

/// The reveal that the learner has asked to end with, made with the round's cards.
pub fn finale(reveal: &Reveal, packet: &Packet, seed: Seed) -> Page {
    let mut page = Page::default();
    if *reveal != Reveal::Count {
        reveal::shown(&mut page, reveal, packet, packet.chosen_position(), seed);
    }
    page
}

/// `name` words a topic, and `focus` gives the flags that drill some topics, if there are any.
pub fn summary<Topic: Clone + PartialEq>(
    score: &Score<Topic>,
    name: impl Fn(&Topic) -> String,
    focus: impl Fn(&[Topic]) -> Option<Change>,
) -> Page {
    let mut page = Page::default();
    let Tally { right, played } = score.first_tries();
    page.heading(format!("Score: {right} of {played}."));
    if let Tally { right, played: played @ 1.. } = score.retries() {
        page.text(format!("Missed ones asked again: {right} of {played} right."));
    }
    if let hinted @ 1.. = score.rounds.iter().filter(|round| round.hinted).count() {
        page.text(format!("You took a hint in {}.", count(hinted, "round")));
    }
    if let Some(time) = score.typical_time() {
        page.text(format!("Typical time for an answer: {:.1} seconds.", time.as_secs_f64()));
    }
    let weak = score.weak_topics();
    if !weak.is_empty() {
        page.item(0, "Work on:", joined(weak.iter().map(name), "; ") + ".");
        page.offer(focus(&weak));
    } else if let Some(slowest) = score.slowest_topic() {
        page.item(0, "Work on:", format!("speed. Your slowest was {}.", name(&slowest)));
        page.offer(focus(&[slowest]));
    }
    page
}
