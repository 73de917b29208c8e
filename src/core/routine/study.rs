//! All that is said of a routine, worked out once, for every format to show.

use num_bigint::BigUint;

use super::Routine;
use super::budget::{Budget, Overrun, Spent};
use super::claims::StartingOrder;
use super::filled::filled;
use super::options::Options;
use super::outline::Detail;
use super::prover::{Failure, Prover};
use super::read::{Numbering, read};
use super::safe::{Offered, Safe, safe_values};
use super::search::{Solutions, search};
use crate::core::position::Position;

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
        finished: Option<(String, Box<Routine>)>,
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
            Finding::Gaps { solutions, .. } => {
                // One solution settles a search, but a crib needs all its rows.
                let is_settled = solutions.overrun.is_none() || self.routine.asks().is_empty();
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
}

fn prove(routine: &Routine, budget: &mut Budget) -> Result<Proof, Overrun> {
    let detail = Detail::needed_by(routine);
    // A routine with too many moves is likeliest to show it in this one case, which takes no time.
    let mut last_way = |_, options: Options| options.nth(options.count() - 1);
    Prover::new(routine, detail, budget).run(&mut last_way)?;

    let (mut prover, mut offered) = (Prover::new(routine, detail, budget), Offered::default());
    prover.run(&mut |spot, options| offered.note(spot, options))?;
    let mut proof = Proof {
        cases: prover.waiting.cases() + &prover.failing,
        positions: prover.waiting.positions().into_iter().collect(),
        can_lose_it: prover.waiting.packets().any(|packet| packet.theirs().next().is_none()),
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
        (Some(first), _) if !is_crib => filled(routine, &first.gaps).and_then(|text| {
            read(&text, Numbering::ByLine).ok().map(|finished| (text, Box::new(finished)))
        }),
        _ => None,
    };
    Ok(Finding::Gaps { solutions, limit, finished })
}
