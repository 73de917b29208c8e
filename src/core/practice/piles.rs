//! The learner places the pile, says when to stop, and names the position. That is right when the
//! places and the last pile named make the position certain, not when it is a lucky guess.

use super::Mode;
use crate::core::cards::{Packet, Piles};
use crate::core::pass::Pass;
use crate::core::piles::PileTrick;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Pile, PlaceName, Position, Span};
use crate::core::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Routine,
    Place,
    Passes,
    /// The end position, after this last pile if that matters.
    Ending(Option<Pile>, Position),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    NotOnePlace,
    NoSuchPlace { piles: u64 },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Lesson {
    WrongPlace {
        pass: usize,
        given: Pass,
    },
    /// The learner stopped while the card could still be anywhere in this span.
    StoppedEarly(Span),
    WrongPosition,
}

pub struct Drill {
    pub trick: PileTrick,
    pub mode: Mode,
}

impl Drill {
    pub fn draw(&self, random: &mut Random) -> Topic {
        if self.mode == Mode::Table {
            return Topic::Routine;
        }
        let choices = self.trick.ending.choices().into_iter();
        let endings = choices.flat_map(|outcome| {
            outcome.piles().map(move |pile| Topic::Ending(Some(pile), outcome.position))
        });
        let ending = match &endings.collect::<Vec<_>>()[..] {
            [] => Topic::Ending(None, self.trick.end().first),
            endings => *random.pick(endings),
        };
        *random.pick(&[Topic::Place, Topic::Passes, ending, ending])
    }

    pub fn pass_named(&self, places: &[PlaceName]) -> Result<Pass, Unusable> {
        let (&[name], dealing) = (places, self.trick.pass.dealing) else {
            return Err(Unusable::NotOnePlace);
        };
        dealing.gathered_as(name).ok_or(Unusable::NoSuchPlace { piles: dealing.piles() })
    }
}

pub struct Routine {
    own: Pass,
    shuffled: Packet,
    pub made: Vec<Pass>,
}

impl Routine {
    pub fn new(trick: &PileTrick, random: &mut Random) -> Self {
        Self {
            own: trick.pass,
            shuffled: Packet::new(trick.pass.dealing.cards(), random),
            made: Vec::new(),
        }
    }

    pub fn packet(&self) -> Packet {
        self.shuffled.after(&self.made)
    }

    pub fn piles(&self) -> Piles {
        self.packet().deal(self.own.dealing)
    }

    pub fn may_go_on(&self) -> bool {
        self.made.len() < MAX_PASSES
    }

    /// What is wrong with naming this position, after at least one pass.
    pub fn lesson(&self, named: Position) -> Option<Lesson> {
        let plan = Plan::new(self.made.clone());
        let (ending, (last_pile, _)) =
            (plan.ending(), plan.outcome_for(self.shuffled.chosen_position()));
        let in_that_pile =
            ending.before.positions().filter(|&at| self.own.dealing.pile_of(at) == last_pile);
        let possible =
            in_that_pile.map(|at| ending.last.image(Span::at(at))).reduce(Span::joined)?;
        if possible == Span::at(named) {
            return None;
        }
        Some(match (1..).zip(&self.made).find(|(_, given)| **given != self.own) {
            Some((pass, &given)) => Lesson::WrongPlace { pass, given },
            None if possible.width() == 1 => Lesson::WrongPosition,
            None => Lesson::StoppedEarly(plan.end()),
        })
    }
}
