//! What the program says as magician. Until the card is found, none of it tells how.

use super::cards::Faces;
use super::dialogue::{Objection, Question};
use super::page::{self, GOOD, Page, padded, styled};
use super::phrase::{self, count, joined, nth, when};
use super::{crowd, pairs};
use crate::core::cards::{Card, Packet, Spread};
use crate::core::crowd::Answer;
use crate::core::gergonne::routine::{Goal, GoalError};
use crate::core::pairs::Layout;
use crate::core::plan::Plan;
use crate::core::position::{Pile, Position};
use crate::core::random::Seed;

pub fn ask_for_goal(cards: u64) -> (Page, Question) {
    let prompt = format!("Give me a number from 1 to {cards}, or your name:");
    let form = format!("a number from 1 to {cards}, or a name of up to {cards} letters");
    let page = Page::titled("You will think of a card, and I will make it turn up where you say.");
    (page, Question::new(prompt, form))
}

impl From<GoalError> for Objection {
    fn from(error: GoalError) -> Self {
        Self(match error {
            GoalError::Bounds(fault) => format!("I have {}.", count(*fault.allowed.end(), "card")),
            GoalError::OutOfReach(_) => "This set-up cannot reach that one.".to_owned(),
            GoalError::Missing(_) | GoalError::List(_) => "That is no number or name.".to_owned(),
        })
    }
}

/// Deal `number`, from 1, of `all`.
pub fn deal(
    faces: Faces,
    piles: &[Vec<Card>],
    (number, all): (usize, usize),
    spectators: usize,
) -> Page {
    let invitation = match (number, spectators) {
        (1, 1) => "Think of any one of these cards, and do not tell me which.",
        (1, _) => "Each of you, think of one of these cards. Do not tell me which.",
        _ if number == all => "One last time. Find your card again.",
        _ => "I gather the cards and deal again. Find your card.",
    };
    let mut page = Page::titled(format!("Deal {number} of {all}. {invitation}"));
    page.gap();
    faces.piles(&mut page, piles, None, &[]);
    page.gap();
    page
}

/// `spectator` counts from 1, and is `None` when there is only one.
pub fn which_pile(piles: u64, spectator: Option<usize>) -> Question {
    let choices =
        if piles == 3 { "left, middle, right".to_owned() } else { format!("1 to {piles}") };
    let opening =
        spectator.map_or("Which".to_owned(), |number| format!("Spectator {number}, which"));
    Question::new(
        format!("{opening} pile is it in ({choices})?"),
        format!("the number of a pile, from 1 to {piles}, or left or right"),
    )
}

pub fn pairs_and_grid(faces: Faces, layout: &Layout, spread: &Spread) -> (Page, Question) {
    let (mut page, noun) = (Page::default(), pairs::noun(layout));
    page.title(format!("Pick one of these {noun}s and remember its cards. Do not tell me which."));
    faces.groups(&mut page, &spread.groups, &[]);
    page.heading("Now I gather them up, and lay them out all mixed.");
    faces.grid(&mut page, &spread.grid, &[]);
    page.gap();
    let form = format!(
        "the rows, from 1 to {}, like 1 and 2; just one if your cards share a row",
        layout.rows
    );
    (page, Question::new("Which row or rows hold your cards?", form))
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

fn opening(title: &str, seed: Seed) -> Page {
    let mut page = Page::titled(title);
    page.text(format!("(--seed {} gives this shuffle again.)", seed.0));
    page.gap();
    page
}

/// The cards off the top of the packet, each with its number or letter, down to theirs.
pub fn count_down(
    faces: Faces,
    seed: Seed,
    packet: &Packet,
    goal: Option<&Goal>,
    position: Position,
) -> Page {
    let numbers = |last: u64| (1..=last).map(|number| number.to_string()).collect();
    let (title, mut labels): (_, Vec<_>) = match goal {
        Some(Goal::Name(name)) => (
            format!("I spell {}, a card to each letter", name.letters),
            name.letters.letters().map(|letter| letter.to_string()).collect(),
        ),
        Some(&Goal::Number(number)) if number < position.number() => {
            (format!("You said {number}, so I deal {}", count(number, "card")), numbers(number))
        }
        Some(Goal::Number(number)) => (
            format!("You said {number}, so I count to the {} card", nth(position)),
            numbers(*number),
        ),
        Some(Goal::Places(_)) | None => (
            "I deal the cards off the top, until one feels right".to_owned(),
            numbers(position.number()),
        ),
    };
    let next = when((labels.len() as u64) < position.number(), ", and turn over the next");
    labels.resize(position.number() as usize, "next".to_owned());
    let mut page = opening(&format!("{title}{next}."), seed);
    let cell = |(label, &card): (&String, &Card)| {
        padded(&format!("{label:>4}{}", faces.cell(card, &[packet.at(position)])), 9)
    };
    let cells: Vec<_> = labels.iter().zip(&packet.cards).map(cell).collect();
    cells.chunks((page::width() / 9).max(1)).for_each(|line| page.line(line.concat()));
    page
}

pub fn picked_from_piles(faces: Faces, seed: Seed, piles: &[Vec<Card>], cards: &[Card]) -> Page {
    let mut page = opening("I pass my hand over the table, and stop here.", seed);
    faces.piles(&mut page, piles, None, cards);
    page
}

pub fn picked_from_grid(faces: Faces, seed: Seed, spread: &Spread, cards: &[Card]) -> Page {
    let mut page = opening("I pass my hand over the table, and pick these up.", seed);
    faces.grid(&mut page, &spread.grid, cards);
    page
}

pub fn what_i_did(page: &mut Page, plan: &Plan, named: &[Pile]) {
    page.heading("What I did");
    for (number, (pass, pile)) in (1..).zip(plan.passes().iter().zip(named)) {
        let place = phrase::place(*pass);
        page.indented(format!("Deal {number}: you named pile {pile}, and I stacked it {place}."));
    }
}

pub fn how_i_laid(page: &mut Page, layout: &Layout) {
    page.heading("What I did");
    page.indented(format!(
        "I laid each {} in cells with the same mark ({}). No two marks lie in the same rows.",
        pairs::noun(layout),
        pairs::pattern(layout)
    ));
    pairs::grid(page, &pairs::cell_marks(layout), 0);
}

/// The last line. It is never wrapped, so that it names every card.
pub fn your_cards(page: &mut Page, faces: Faces, cards: &[Card]) {
    let said = if cards.len() == 1 { "Your card is" } else { "Your cards are" };
    page.gap();
    page.line(format!("{} {}.", styled(GOOD, said), faces.list(cards)));
}

pub fn what_i_heard(page: &mut Page, answers: &[Answer]) {
    page.heading("What I did");
    let each = answers.iter().map(|answer| crowd::meaning(answer) + ".");
    page.indented(format!("I always stacked the piles in order. {}", joined(each, " ")));
}
