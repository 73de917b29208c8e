//! A player of routines who knows no formula, merges no cases, and moves every card. It was written
//! from the manual and shares nothing with the engine. It reads only the manual's plain spelling,
//! and takes it that a routine is well formed.
//!
//! `Routine::play` plays one case. `cases.rs` makes the choices for it: every way, at random, or as
//! a counterexample says. `solve.rs` tries every filling of the gaps.
//!
//! A `filling` is a solution as the JSON gives it: its `asked`, `gaps` and `stack` are each followed
//! if they are there. A report will do for one, and then the gaps are those of its first solution
//! for what is heard. So will null.

mod amounts;
mod cards;
mod cases;
mod claims;
mod faces;
mod letters;
mod marks;
mod moves;
mod pack;
mod piles;
mod read;
mod run;
mod solve;
mod sums;
mod trail;

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

pub use cases::{chance, positions};
use marks::{Aspects, Mark};
pub use read::Routine;
pub use trail::{Choice, Moment};

/// Why a case did not get to the end.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    Fails,
    /// The whole routine is at fault.
    Refused(&'static str),
    /// They said something other than the filling's `asked`.
    Unheard,
    /// The filling has run out, at a gap with these options.
    Gap(Vec<Value>),
}

#[derive(Default)]
pub struct Case {
    pub stop: Option<Stop>,
    /// The last line that was played.
    pub line: usize,
    /// The probability of its choices and its cards.
    pub weight: f64,
    /// Where their cards end in the packet.
    pub positions: Vec<usize>,
    /// Each card that was shown, by its start, with what it was called.
    pub shown: Vec<(usize, String)>,
    pub asked: Map<String, Value>,
    pub reached_claim: bool,
    /// The cards as they end.
    pub table: Table,
    pub trail: Vec<Moment>,
    /// What was read of the cards that are left to chance.
    read: Aspects,
}

impl Case {
    pub fn works(&self) -> bool {
        self.stop.is_none()
    }

    pub fn is_refused(&self) -> bool {
        matches!(self.stop, Some(Stop::Refused(_)))
    }

    pub fn read_chance(&self) -> bool {
        self.read != 0
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Chooser {
    Spectator,
    /// The next card of a riffle or shuffle, by where it was.
    Mix,
    /// How many cards they cut off for a `riffle`.
    Cut,
    /// What the card that started at this index turns out to be.
    Deck(usize),
}

/// Is told who chooses, the line, and the options with their weights. Answers with an index.
type Choose<'a> = &'a mut dyn FnMut(Chooser, usize, &[(Value, usize)]) -> usize;
type Step<T = ()> = Result<T, Stop>;
type Words<'a> = &'a [&'a str];

#[derive(Clone, Copy, PartialEq)]
pub struct Card {
    pub start: usize,
    pub face_up: bool,
}

/// Every pile is listed from the top.
#[derive(Clone, Default, PartialEq)]
pub struct Table {
    pub piles: BTreeMap<String, Vec<Card>>,
    pub theirs: Vec<usize>,
    pub named: BTreeMap<String, usize>,
}

struct Player<'a> {
    routine: &'a Routine<'a>,
    filling: &'a Value,
    choose: Choose<'a>,
    case: Case,
    table: Table,
    /// The pile that the statement is about.
    hand: String,
    /// A number or a word.
    names: BTreeMap<&'a str, Value>,
    /// Those that stand for a face, a suit or a colour.
    face_names: BTreeSet<&'a str>,
    /// Each free choice so far, after its line.
    choices: Vec<(usize, Value)>,
    gaps_met: usize,
    /// By each card's start.
    marks: Vec<Option<Mark>>,
    drawn: BTreeMap<usize, cards::Real>,
    /// Real cards that are alike in these aspects are drawn as one option.
    told_apart: Aspects,
}

fn need(condition: bool) -> Step {
    condition.then_some(()).ok_or(Stop::Fails)
}
