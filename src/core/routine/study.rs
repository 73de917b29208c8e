//! All that is said of a routine, worked out once, for every format to show.

use num_bigint::BigUint;

use super::Routine;
use super::amount::Value;
use super::budget::{Budget, Overrun, Spent};
use super::claims::StartingOrder;
use super::filled::filled;
use super::options::Options;
use super::outline::{Detail, Outline};
use super::prover::{Failure, Prover, Spectator, every_way, first_way};
use super::read::{Numbering, read};
use super::safe::{Offered, Safe, safe_values};
use super::search::{Solutions, search};
use super::statement::Action;
use super::trail::Spot;
use crate::core::position::Position;

/// The most lines that an explanation follows.
const MOST_MOMENTS: usize = 120;

pub struct Study {
    pub routine: Routine,
    pub finding: Finding,
}

pub enum Finding {
    Proof(Proof),
    Gaps {
        solutions: Solutions,
        /// The most that were looked for, for each thing heard.
        limit: usize,
        /// The first solution as a routine of its own, with its text. A crib has none.
        finished: Option<(String, Routine)>,
    },
}

pub struct Proof {
    pub cases: BigUint,
    pub failing: BigUint,
    /// Where their card can lie in the cases that get to the end.
    pub positions: Vec<Position>,
    /// Whether one of those cases ends without their card.
    pub can_lose_it: bool,
    pub failure: Option<Failure>,
    pub safe: Vec<Safe>,
    pub order: StartingOrder,
}

/// A routine that is past a limit.
pub struct TooMuch {
    pub routine: Routine,
    pub overrun: Overrun,
}

/// The cases just after a statement.
pub struct Moment {
    pub at: usize,
    pub positions: Vec<Position>,
    /// The largest of their packets.
    pub packet: Outline,
}

/// The first moments, and how many more there are.
#[derive(Default)]
pub struct Story {
    pub moments: Vec<Moment>,
    pub untold: usize,
}

impl Study {
    /// With gaps, it looks for `limit` solutions: by default 10, or one for each thing heard.
    pub fn new(routine: Routine, limit: Option<usize>, spent: Spent) -> Result<Self, Box<TooMuch>> {
        let mut budget = Budget::new(spent);
        let finding = match routine.has_gaps() {
            true => fill(&routine, limit, &mut budget),
            false => prove(&routine, &mut budget).map(Finding::Proof),
        };
        match finding {
            Ok(finding) => Ok(Self { routine, finding }),
            Err(overrun) => Err(Box::new(TooMuch { routine, overrun })),
        }
    }

    /// No case fails, or the gaps can be filled whatever is heard.
    pub fn holds(&self) -> bool {
        match &self.finding {
            Finding::Proof(proof) => proof.failure.is_none(),
            Finding::Gaps { solutions, finished, .. } => {
                let is_settled = solutions.overrun.is_none() || finished.is_some();
                is_settled && solutions.unsolved.is_empty()
            }
        }
    }

    pub fn failure(&self) -> Option<&Failure> {
        match &self.finding {
            Finding::Proof(proof) => proof.failure.as_ref(),
            Finding::Gaps { solutions, .. } => solutions.failure.as_ref(),
        }
    }

    /// The starting order, if the routine shows cards; with gaps, that of the first solution.
    pub fn order(&self) -> Option<&StartingOrder> {
        let order = match &self.finding {
            Finding::Proof(proof) => Some(&proof.order),
            Finding::Gaps { solutions, .. } => solutions.found.first().map(|first| &first.order),
        };
        order.filter(|_| self.routine.shows())
    }

    /// The routine to perform: as it was given, or with its gaps filled.
    pub fn performed(&self) -> &Routine {
        match &self.finding {
            Finding::Gaps { finished: Some((_, finished)), .. } => finished,
            _ => &self.routine,
        }
    }

    /// Follows the routine to perform, line by line: in the failing case if there is one, else in
    /// every case. With no card of theirs to follow, it follows every card in the first case.
    pub fn story(&self) -> Option<Story> {
        let routine = self.performed();
        let (asked, gaps) = match (&self.finding, self.failure()) {
            (Finding::Gaps { solutions, finished: None, .. }, None) => {
                solutions.found.first().map(|first| (&first.asked[..], &first.gaps[..]))?
            }
            _ => (&[][..], &[][..]),
        };
        let is_ask = |at: &usize| matches!(routine.statements[*at].action, Action::Ask(_));
        let heard: Vec<_> = (0..routine.statements.len()).filter(is_ask).zip(asked).collect();
        let mut choices = self.failure().map(|failure| failure.choices.iter());
        let mut spectator = |spot: Spot, options: Options| match (
            &mut choices,
            heard.iter().find(|(at, _)| *at == spot.at),
        ) {
            (Some(choices), _) => choices.next().map_or(Options::NONE, |it| it.value.into()),
            (None, Some((_, value))) => options.only(**value),
            (None, None) if routine.looks() => every_way(spot, options),
            (None, None) => first_way(spot, options),
        };
        let order = self.failure().and(self.order()).cloned().unwrap_or_default();
        tell(routine, order, gaps, &mut spectator).ok()
    }
}

fn prove(routine: &Routine, budget: &mut Budget) -> Result<Proof, Overrun> {
    let detail = Detail::needed_by(routine);
    // A routine with too many moves is likeliest to show it in this one case, which takes no time.
    let mut last_way = |_, options: Options| options.nth(options.count() - 1);
    Prover::new(routine, detail, budget).run(&[], &mut last_way, &mut |_, _| ())?;

    let (mut prover, mut offered) = (Prover::new(routine, detail, budget), Offered::default());
    prover.run(&[], &mut |spot, options| offered.note(spot, options), &mut |_, _| ())?;
    let mut proof = Proof {
        cases: prover.cases(),
        positions: prover.positions().into_iter().collect(),
        can_lose_it: prover.packets().any(|packet| packet.theirs().next().is_none()),
        failing: prover.failing.clone(),
        failure: prover.failure.clone(),
        safe: Vec::new(),
        order: prover.setting.order.clone(),
    };
    drop(prover);
    // With `show`, other choices would have led to another starting order.
    if proof.failure.is_some() && (proof.failing < proof.cases || detail.starts) {
        proof.safe = safe_values(routine, offered);
    }
    Ok(proof)
}

fn fill(routine: &Routine, limit: Option<usize>, budget: &mut Budget) -> Result<Finding, Overrun> {
    let is_crib = !routine.asks().is_empty();
    let limit = limit.unwrap_or(if is_crib { 1 } else { 10 });
    let solutions = search(routine, limit, budget);
    let finished = match (solutions.found.first(), solutions.overrun) {
        (None, Some(overrun)) => return Err(overrun),
        (Some(first), _) if !is_crib => {
            let text = filled(routine, &first.gaps)?;
            let finished = read(&text, Numbering::ByLine).ok();
            finished.map(|finished| (text, finished))
        }
        _ => None,
    };
    Ok(Finding::Gaps { solutions, limit, finished })
}

fn tell(
    routine: &Routine,
    order: StartingOrder,
    gaps: &[Value],
    spectator: Spectator,
) -> Result<Story, Overrun> {
    let detail = if routine.looks() { Detail::needed_by(routine) } else { Detail::FULL };
    let (mut budget, mut story) = (Budget::new(Spent::default()), Story::default());
    let mut prover = Prover::new(routine, detail, &mut budget);
    prover.setting.order = order;
    prover.run(gaps, spectator, &mut |at, prover| {
        let is_mixing = |at: usize| matches!(routine.statements[at].action, Action::Mix);
        let changes_nothing = matches!(
            routine.statements[at].action,
            Action::Let(_) | Action::Ask(_) | Action::Loop { .. } | Action::End { .. }
        );
        if changes_nothing || prover.next().is_some_and(is_mixing) {
            return;
        }
        if story.moments.len() == MOST_MOMENTS {
            story.untold += 1;
        } else if let Some(packet) = prover.packets().max_by_key(|packet| packet.cards()) {
            let positions = prover.positions().into_iter().collect();
            story.moments.push(Moment { at, positions, packet: packet.clone() });
        }
    })?;
    Ok(story)
}
