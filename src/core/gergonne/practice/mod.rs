//! What is drilled in Gergonne's trick: from a number to places, or from places to a position.

pub mod targeting;

use std::ops::RangeInclusive;

use super::Setup;
use super::goal::{Goal, Recipe};
use super::reach::GoalError;
use crate::core::cards::{MAX_HELD, Piles};
use crate::core::error::RequestError;
use crate::core::pass::{Dealing, Pass};
use crate::core::passes_made::PassesMade;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Pile, Place, Position, Span};
use crate::core::practice::{Mode, Topics};
use crate::core::random::Random;
use crate::core::reveal::Reveal;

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
    /// An empty list of places leaves them to chance, and a plain count leaves the targets.
    Goal(Goal),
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
    pub reveal: Reveal,
    source: Source,
    fallback: Topic,
}

impl Drill {
    pub fn new(
        setup: Setup,
        mode: Mode,
        focus: Focus,
        random: &mut Random,
    ) -> Result<Self, RequestError<GoalError>> {
        let on_top = stacked(&setup, |_| 0);
        let mut reveal = Reveal::Count;
        let (source, fallback) = match focus {
            Focus::Goal(Goal::Reveal(Reveal::Count)) => {
                let fallback =
                    target(&setup, on_top.end().first).or_else(|_| topic(setup.example()?));
                (Source::Targets(vec![setup.dealing().whole()]), fallback?)
            }
            Focus::Targets(ranges) => {
                let spans = spans(&ranges, setup.dealing().cards())?;
                let few =
                    spans.iter().flat_map(|span| span.positions()).take(MAX_HELD as usize + 1);
                let mut topics =
                    few.map(|position| target(&setup, position)).collect::<Result<Vec<_>, _>>()?;
                random.shuffle(&mut topics);
                let fallback = topics[0].clone();
                let are_many = topics.len() as u64 > MAX_HELD;
                (if are_many { Source::Targets(spans) } else { Source::Listed(topics) }, fallback)
            }
            Focus::Goal(Goal::Places(names)) if names.is_empty() => {
                (Source::Places, places(on_top)?)
            }
            Focus::Goal(goal) => {
                let recipe = setup.recipe(goal)?;
                reveal = recipe.reveal.clone();
                let topic = topic(recipe)?;
                (Source::Listed(vec![topic.clone()]), topic)
            }
        };
        Ok(Self { setup, mode, reveal, source, fallback })
    }
}

impl Topics for Drill {
    type Topic = Topic;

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
                let span = random.pick(spans);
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
    let mut passes = setup.done.clone();
    let most = setup.schedule.passes().unwrap_or(MAX_PASSES);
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

fn target(setup: &Setup, target: Position) -> Result<Topic, RequestError<GoalError>> {
    topic(setup.recipe(Goal::number(target.number()))?)
}

fn topic(Recipe { plan, target, .. }: Recipe) -> Result<Topic, RequestError<GoalError>> {
    match target {
        Some(target) => Ok(Topic::Target(target, plan)),
        None => places(plan),
    }
}

fn places(plan: Plan) -> Result<Topic, RequestError<GoalError>> {
    match plan.ending().is_nameable() {
        true => Ok(Topic::Places(plan)),
        false => {
            Err(RequestError::Own(GoalError::Open { end: plan.end(), longer: plan.lengthened() }))
        }
    }
}

fn spans(ranges: &[RangeInclusive<u64>], cards: u64) -> Result<Vec<Span>, RequestError<GoalError>> {
    let within = |number: &u64| *number.clamp(&1, &cards);
    let nearest: Vec<_> =
        ranges.iter().map(|range| within(range.start())..=within(range.end())).collect();
    let mut ends = ranges.iter().flat_map(|range| [range.start(), range.end()]);
    if let Some(&outside) = ends.find(|&end| within(end) != *end) {
        return Err(RequestError::Own(GoalError::Targets { outside, cards, nearest }));
    }
    let span = |range: &RangeInclusive<u64>| {
        let [first, last] = [range.start(), range.end()].map(|end| Position::from_index(end - 1));
        Span::between(first, last)
    };
    Ok(ranges.iter().map(span).collect())
}

/// Where their card begins, in the packet if there is one.
fn start(shuffled: Option<&PassesMade>, cards: u64, random: &mut Random) -> Position {
    let chosen = shuffled.map(|shuffled| shuffled.start.chosen_position());
    chosen.unwrap_or_else(|| Position::from_index(random.below(cards)))
}

/// A round in which the program stacks, and the learner names the position.
pub struct PlacesRound {
    /// The last deal, at the table.
    pub piles: Option<Piles>,
    pub last_pile: Pile,
    pub position: Position,
}

impl PlacesRound {
    pub fn new(plan: &Plan, mode: Mode, random: &mut Random) -> Self {
        let cards = plan.dealing().cards();
        let packet = mode.shuffle(cards, random);
        let (earlier, last) = plan.split();
        let (last_pile, position) = plan.outcome_for(start(packet.as_ref(), cards, random));
        let piles = packet.map(|packet| packet.after(earlier).packet().deal(last.dealing));
        Self { piles, last_pile, position }
    }
}

#[cfg(test)]
mod tests;
