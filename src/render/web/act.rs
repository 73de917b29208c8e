//! A pile trick as the page performs it. Each map of positions is read off real cards that are
//! numbered by where they lie.

use std::collections::BTreeMap;

use crate::core::cards::{Card, Packet, Piles, deck};
use crate::core::pass::{Dealing, Pass};
use crate::core::plan::Plan;
use crate::core::position::{Pile, Position};
use crate::core::random::Seed;
use crate::core::reveal::Reveal;
use crate::render::page::live::{Act, Course, Finale, Layout, Shape, Turn};
use crate::render::phrase::{capitalised, when};
use crate::render::reveal;

/// A deeper pile would run off the foot of a phone.
const DEEPEST_COLUMN: u64 = 14;

impl Act {
    /// One that asks for no number.
    pub fn of(cards: u64, course: Course) -> Self {
        Self { deck: deck(cards), cards: cards as usize, ask: None, courses: vec![Some(course)] }
    }
}

/// A plan for one spectator, and its reveal.
pub fn course(plan: &Plan, reveal: &Reveal) -> Course {
    let passes = plan.passes();
    let turn = |(number, &pass): (usize, &Pass)| Turn {
        gathers: gathers(pass.dealing, |_| pass),
        ..deal(pass.dealing, (number, passes.len()), 1)
    };
    let ending = plan.ending();
    let mut endings: BTreeMap<Position, Vec<Vec<usize>>> = BTreeMap::new();
    for start in plan.dealing().whole().positions() {
        let named = plan.piles_named(start);
        if let Some(position) = ending.position_after(named[named.len() - 1]) {
            endings.entry(position).or_default().push(answers(&named));
        }
    }
    let cards = plan.dealing().cards();
    let finale = |(position, answers)| Finale { answers, ..finale(reveal, cards, position) };
    Course {
        turns: (1..).zip(passes).map(turn).collect(),
        finales: endings.into_iter().map(finale).collect(),
    }
}

/// Deal `number`, from 1, of `all`, with its piles left on the table.
pub fn deal(dealing: Dealing, (number, all): (usize, usize), spectators: usize) -> Turn {
    let prompt = |spectator| {
        let whom = when(spectators > 1, &format!("Spectator {spectator}, "));
        let request = match number {
            1 => "think of any one card, and tap the pile that it is in.",
            _ if number == all => "one last time: which pile is it in?",
            _ => "find your card again, and tap its pile.",
        };
        capitalised(&(whom + request))
    };
    let pile = |(number, cards): (usize, &Vec<Card>)| (format!("Pile {number}"), positions(cards));
    let shape = if dealing.depth() > DEEPEST_COLUMN { Shape::Rows } else { Shape::Columns };
    Turn {
        heading: format!("Deal {number} of {all}"),
        prompts: (1..=spectators).map(prompt).collect(),
        layout: Layout { shape, groups: (1..).zip(&dealt(dealing).piles).map(pile).collect() },
        gathers: Vec::new(),
    }
}

/// The map for each pile that can be named.
pub fn gathers(dealing: Dealing, pass: impl Fn(Pile) -> Pass) -> Vec<Vec<usize>> {
    let mut piles = dealt(dealing);
    let gather = |named| {
        piles.named = named;
        positions(&piles.gather(pass(named).place).cards)
    };
    (0..dealing.piles()).map(Pile::from_index).map(gather).collect()
}

pub fn answers(named: &[Pile]) -> Vec<usize> {
    named.iter().map(|pile| pile.index() as usize).collect()
}

fn finale(reveal: &Reveal, cards: u64, position: Position) -> Finale {
    let packet = numbered(cards);
    let moves = reveal::moves_made(reveal, &packet, position, Seed(1)).into_iter();
    Finale {
        answers: Vec::new(),
        patter: reveal::patter(reveal, position),
        moves: moves.map(|(text, cards)| (text, positions(&cards))).collect(),
        counted: reveal::counted(reveal, position),
        found: vec![position.index() as usize],
    }
}

fn dealt(dealing: Dealing) -> Piles {
    numbered(dealing.cards()).deal(dealing)
}

fn numbered(cards: u64) -> Packet {
    Packet { cards: (0..cards).map(Card::Numbered).collect(), chosen: Card::Numbered(0) }
}

fn positions(cards: &[Card]) -> Vec<usize> {
    let position = |card: &Card| match card {
        Card::Numbered(position) => *position as usize,
        Card::Playing(..) => unreachable!("the packet is numbered"),
    };
    cards.iter().map(position).collect()
}
