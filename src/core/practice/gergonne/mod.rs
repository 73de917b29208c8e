//! What is drilled in Gergonne's trick: from a number to places, or from places to a position.

pub mod targeting;

use std::ops::RangeInclusive;

use super::{Mode, Topics};
use crate::core::bounds::{Room, TooBig};
use crate::core::cards::{MAX_SHOWN, Packet, Piles};
use crate::core::gergonne::Setup;
use crate::core::gergonne::routine::{Goal, GoalError};
use crate::core::pass::{Dealing, Pass};
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Pile, Place, PlaceName, Position, Span};
use crate::core::random::Random;

/// How often we draw before we settle for something known to work.
const DRAWS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// The target, and the program's own plan for it.
    Target(Position, Plan),
    /// The program stacks like this.
    Places(Plan),
}

/// What the learner asked to work on.
pub enum Focus {
    Targets(Vec<RangeInclusive<u64>>),
    /// An empty list leaves the places to chance.
    Places(Vec<PlaceName>),
}

#[derive(Debug)]
pub enum FocusError {
    Goal(GoalError),
    Targets {
        outside: u64,
        cards: u64,
        nearest: Vec<RangeInclusive<u64>>,
    },
    /// The places leave the position open. `longer` does not.
    Open {
        end: Span,
        longer: Plan,
    },
}

enum Source {
    /// Each in turn.
    Listed(Vec<Topic>),
    Targets(Vec<Span>),
    Places,
}

pub struct Drill {
    pub setup: Setup,
    pub mode: Mode,
    source: Source,
    fallback: Topic,
}

impl Drill {
    pub fn new(
        setup: Setup,
        mode: Mode,
        focus: Option<Focus>,
        random: &mut Random,
    ) -> Result<Self, FocusError> {
        let on_top = stacked(&setup, |_| 0);
        let (source, fallback) = match focus {
            None => {
                let fallback = target(&setup, on_top.end().first)
                    .or_else(|_| target(&setup, setup.any_target()));
                (Source::Targets(vec![setup.dealing().whole()]), fallback?)
            }
            Some(Focus::Targets(ranges)) => {
                let spans = spans(&ranges, setup.dealing().cards())?;
                let few =
                    spans.iter().flat_map(|span| span.positions()).take(MAX_SHOWN as usize + 1);
                let mut topics =
                    few.map(|position| target(&setup, position)).collect::<Result<Vec<_>, _>>()?;
                random.shuffle(&mut topics);
                let fallback = topics[0].clone();
                let are_many = topics.len() as u64 > MAX_SHOWN;
                (if are_many { Source::Targets(spans) } else { Source::Listed(topics) }, fallback)
            }
            Some(Focus::Places(names)) if names.is_empty() => (Source::Places, places(on_top)?),
            Some(Focus::Places(names)) => {
                let routine = setup.routine(Some(Goal::Places(names))).map_err(FocusError::Goal)?;
                let topic = places(routine.plan)?;
                (Source::Listed(vec![topic.clone()]), topic)
            }
        };
        Ok(Self { setup, mode, source, fallback })
    }
}

impl Topics for Drill {
    type Topic = Topic;

    fn fits(&self, room: Room) -> Result<(), TooBig> {
        self.setup.fits(room)
    }

    /// Enough to ask each listed target.
    fn usual_rounds(&self, mode: Mode) -> u64 {
        let listed = if let Source::Listed(topics) = &self.source { topics.len() } else { 0 };
        mode.usual_rounds().max(listed as u64)
    }

    fn draw(&self, earlier: u64, random: &mut Random) -> Topic {
        let setup = &self.setup;
        let draw = |_| match &self.source {
            Source::Listed(topics) => Some(topics[earlier as usize % topics.len()].clone()),
            Source::Targets(spans) => {
                let span = if let [only] = &spans[..] { only } else { random.pick(spans) };
                let target = Position::from_index(span.first.index() + random.below(span.width()));
                Some(Topic::Target(target, setup.plan(target)?))
            }
            Source::Places => places(stacked(setup, |dealing| random.below(dealing.piles()))).ok(),
        };
        (0..DRAWS).find_map(draw).unwrap_or_else(|| self.fallback.clone())
    }
}

/// After the passes that are done, goes on with `column` until the position can be named, or for
/// all the passes if their number is fixed.
fn stacked(setup: &Setup, mut column: impl FnMut(Dealing) -> u64) -> Plan {
    let (mut passes, most) = (setup.done.clone(), setup.schedule.passes().unwrap_or(MAX_PASSES));
    let is_over = |passes: &[Pass]| {
        setup.schedule.passes().is_none()
            && !passes.is_empty()
            && Plan::new(passes.to_vec()).ending().is_nameable()
    };
    for dealing in setup.schedule.for_passes(most).into_iter().skip(passes.len()) {
        if is_over(&passes) {
            break;
        }
        passes.push(dealing.gathered_at(Place::from_index(column(dealing))));
    }
    Plan::new(passes)
}

fn target(setup: &Setup, target: Position) -> Result<Topic, FocusError> {
    let routine = setup.routine(Some(Goal::Number(target.number()))).map_err(FocusError::Goal)?;
    Ok(Topic::Target(target, routine.plan))
}

fn places(plan: Plan) -> Result<Topic, FocusError> {
    match plan.ending().is_nameable() {
        true => Ok(Topic::Places(plan)),
        false => Err(FocusError::Open { end: plan.end(), longer: plan.lengthened() }),
    }
}

fn spans(ranges: &[RangeInclusive<u64>], cards: u64) -> Result<Vec<Span>, FocusError> {
    let within = |number: &u64| *number.clamp(&1, &cards);
    let nearest: Vec<_> =
        ranges.iter().map(|range| within(range.start())..=within(range.end())).collect();
    let mut ends = ranges.iter().flat_map(|range| [range.start(), range.end()]);
    if let Some(&outside) = ends.find(|&end| within(end) != *end) {
        return Err(FocusError::Targets { outside, cards, nearest });
    }
    let span = |range: &RangeInclusive<u64>| {
        let [first, last] = [range.start(), range.end()].map(|end| Position::from_index(end - 1));
        Span::between(first, last)
    };
    Ok(ranges.iter().map(span).collect())
}

/// Where their card begins, in the packet if there is one.
fn start(packet: Option<&Packet>, cards: u64, random: &mut Random) -> Position {
    packet.map_or_else(|| Position::from_index(random.below(cards)), Packet::chosen_position)
}

/// A round in which the program stacks, and the learner names the position.
pub struct Watching {
    /// The last deal, at the table.
    pub piles: Option<Piles>,
    pub last_pile: Pile,
    pub position: Position,
}

impl Watching {
    pub fn new(plan: &Plan, mode: Mode, random: &mut Random) -> Self {
        let cards = plan.dealing().cards();
        let (packet, (earlier, last)) = (mode.shuffle(cards, random), plan.split());
        let (last_pile, position) = plan.outcome_for(start(packet.as_ref(), cards, random));
        let piles = packet.map(|packet| packet.after(earlier).deal(last.dealing));
        Self { piles, last_pile, position }
    }
}

#[cfg(test)]
mod tests;
