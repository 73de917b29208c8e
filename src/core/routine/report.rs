//! All that is said of a routine, worked out once, for every format to show.

use std::collections::BTreeSet;
use std::ops::Add;

use num_bigint::BigUint;

use super::Routine;
use super::advice::{Offered, Safe, safe_values};
use super::analyse::Lack;
use super::error::{RunError, RunErrorKind};
use super::filled::filled;
use super::formulas::{Formulas, formulas};
use super::limits::Budget;
use super::parse::Numbering;
use super::play::{Performance, Played, Script, at_random, play, sample};
use super::prove::{Prover, Reach, every_way};
use super::solve::{Solutions, solve};
use super::step::{Choice, Choices, MixTiming, Rules, StartingOrder};
use super::syntax::{Action, Block, Move, PileId, Tags};
use crate::core::position::Position;
use crate::core::random::{Random, Seed};

pub struct Report {
    pub routine: Routine,
    pub finding: Finding,
    /// One case that fails. With gaps, one that does so before any of them.
    pub failure: Option<Played>,
}

pub enum Finding {
    Proof(Proof),
    Gaps {
        solutions: Solutions,
        /// The most that were looked for, for each thing heard.
        limit: usize,
        /// The first solution as a routine of its own, with its text. A crib has none.
        finished: Option<(String, Box<Routine>)>,
        /// Of that routine.
        silent: Option<Silent>,
    },
}

pub struct Proof {
    pub basis: Basis,
    /// That a play works.
    pub chance: f64,
    /// That it fails, which may be too small to take from 1.
    pub risk: f64,
    pub can_work: bool,
    pub has_drawn: bool,
    /// Whether it has a claim that no case reaches.
    pub dodges_claims: bool,
    pub silent: Option<Silent>,
    /// Where their card can lie in the packet, in the cases that get to the end.
    pub positions: Vec<Position>,
    /// Whether it can end elsewhere.
    pub can_lose_it: bool,
    pub safe: Vec<Safe>,
    pub order: StartingOrder,
    wraps: Option<BTreeSet<usize>>,
}

/// The cases that get to the end and reach no claim, where there are others that do reach one.
#[derive(Clone)]
pub struct Silent {
    pub chance: f64,
    /// How many do reach one, and how many there are in all, if cases are counted.
    pub claiming: Option<(BigUint, BigUint)>,
}

/// What a verdict rests on.
pub enum Basis {
    Cases {
        all: BigUint,
        failing: BigUint,
    },
    /// Every choice, and every order of the deck.
    Decks,
    /// So many random plays, since a proof was stopped by this.
    Plays(u64, RunError),
}

impl Basis {
    pub fn stopped_by(&self) -> Option<RunError> {
        if let Self::Plays(_, error) = self { Some(*error) } else { None }
    }
}

/// How hard formulas are looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For a sheet, where nobody has asked for them.
    Slight,
    Full,
}

/// A routine that gets no verdict.
pub struct Unjudged {
    pub routine: Routine,
    pub error: RunError,
}

impl Report {
    /// With gaps, it looks for `limit` solutions: by default 10, or one for each thing heard.
    pub fn new(
        mut routine: Routine,
        limit: Option<usize>,
        budget: &Budget,
    ) -> Result<Self, Box<Unjudged>> {
        match if routine.has_gaps() {
            fill(&routine, limit, budget)
        } else {
            judge(&routine, budget)
        } {
            Ok((finding, script)) => {
                let failure =
                    script.map(|script| Performance::new(&routine, script, Seed(1)).finish());
                routine.wraps = match &finding {
                    Finding::Proof(proof) => proof.wraps.clone(),
                    Finding::Gaps { solutions, .. } => Some(solutions.wraps.clone()),
                };
                Ok(Self { routine, finding, failure })
            }
            Err(error) => Err(Box::new(Unjudged { routine, error })),
        }
    }

    /// Whether no case fails, or the gaps can be filled whatever is heard. `None` if not settled.
    pub fn holds(&self) -> Option<bool> {
        match &self.finding {
            _ if self.failure.is_some() => Some(false),
            Finding::Proof(Proof { basis: Basis::Plays(..), .. }) => None,
            Finding::Proof(proof) => Some(!proof.dodges_claims),
            // One solution settles a search, but a crib needs all its rows.
            Finding::Gaps { solutions, .. } => Some(
                solutions.unsolved.is_empty()
                    && (solutions.error.is_none() || self.routine.asks().is_empty()),
            ),
        }
    }

    /// Why nobody could perform it, and at which statement of the routine that is performed.
    pub fn lack(&self) -> Option<(usize, Lack)> {
        self.performed().analysis.lack()
    }

    /// Those of the routine that is performed.
    pub fn formulas(&self, effort: Effort) -> Formulas {
        formulas(
            self.performed(),
            &Budget::default().share(if effort == Effort::Full { 10 } else { 1 }),
        )
    }

    pub fn silent(&self) -> Option<&Silent> {
        match &self.finding {
            Finding::Proof(Proof { silent, .. }) | Finding::Gaps { silent, .. } => silent.as_ref(),
        }
    }

    pub fn can_work(&self) -> bool {
        match &self.finding {
            Finding::Proof(proof) => proof.can_work && !proof.dodges_claims,
            Finding::Gaps { solutions, .. } => !solutions.found.is_empty(),
        }
    }

    /// The starting order, if the routine shows cards; with gaps, that of the first solution.
    pub fn order(&self) -> Option<&StartingOrder> {
        let order = match &self.finding {
            Finding::Proof(proof) => Some(&proof.order),
            Finding::Gaps { solutions, .. } => solutions.found.first().map(|first| &first.order),
        };
        order.filter(|_| self.routine.analysis.shows)
    }

    /// The routine to perform: as it was given, or with its gaps filled.
    pub fn performed(&self) -> &Routine {
        match &self.finding {
            Finding::Gaps { finished: Some((_, finished)), .. } => finished,
            _ => &self.routine,
        }
    }

    /// The rows to perform it by, if it still has gaps.
    pub fn crib(&self) -> Option<&Solutions> {
        match &self.finding {
            Finding::Gaps { solutions, finished: None, .. } => Some(solutions),
            _ => None,
        }
    }

    /// A performance that is still to begin. `None` if its gaps cannot be filled.
    pub fn performance(&self, seed: Seed) -> Option<Performance<'_>> {
        let mut script = Script::default();
        match self.crib() {
            Some(crib) if crib.found.is_empty() => return None,
            Some(crib) => script.crib = crib.found.clone(),
            None => {}
        }
        script.order = self.order().cloned().unwrap_or_default();
        Some(Performance::new(self.performed(), script, seed))
    }
}

type Found = Result<(Finding, Option<Script>), RunError>;

fn is_past_budget(error: &RunError) -> bool {
    error.kind == RunErrorKind::Work
}

/// A proof in either mode, or else random plays.
fn judge(routine: &Routine, budget: &Budget) -> Found {
    // Too many moves are likeliest to show in this one case, which takes no time. So does chance.
    let mut random = Random::new(Seed(1));
    let mut draws = 0;
    let last_way = play(
        &mut Rules::new(routine, MixTiming::Late),
        &mut budget.share(100),
        |rules, case, choices| match choices {
            Choices::Free(_, options) => Some(Choice::Value(options.nth(options.count() - 1))),
            _ => {
                draws += usize::from(
                    matches!(choices, Choices::Card(location) if !case.table.card(location).is_slot()),
                );
                at_random(rules, case, choices, &mut random)
            }
        },
    );
    // Only a proof can tell a loop that never ends from one that is long.
    let may_be_endless = routine.any(|action| matches!(action, Action::Block(Block::Until(_), _)));
    last_way
        .err()
        .filter(|error| error.kind != RunErrorKind::Moves || !may_be_endless)
        .map_or(Ok(()), Err)?;

    // A proof that reads many cards is soon done or hopeless, and the time is better spent on plays.
    let (first, second) = routine.timings();
    let share = if draws > 0 { 30 } else { 100 };
    let error = match prove(routine, first, budget.share(share)) {
        Err(error) if is_past_budget(&error) => error,
        outcome => return outcome,
    };
    if let Some(outcome) = second.map(|timing| prove(routine, timing, budget.share(share / 4)))
        && !outcome.as_ref().is_err_and(is_past_budget)
    {
        return outcome;
    }
    let sample = sample(routine, budget)?.ok_or(error)?;
    let script = sample
        .failure
        .map(|picks| Script::following(routine, MixTiming::Late, &picks, &sample.order));
    let proof = Proof {
        basis: Basis::Plays(sample.plays, error),
        chance: sample.working as f64 / sample.plays as f64,
        risk: (sample.plays - sample.working) as f64 / sample.plays as f64,
        can_work: sample.working > 0,
        has_drawn: draws > 0,
        wraps: None,
        dodges_claims: false,
        silent: (routine.claims() && sample.silent > 0)
            .then(|| Silent { chance: sample.silent as f64 / sample.plays as f64, claiming: None }),
        positions: sample.positions.into_iter().collect(),
        can_lose_it: false,
        safe: Vec::new(),
        order: sample.order,
    };
    Ok((Finding::Proof(proof), script))
}

fn prove(routine: &Routine, timing: MixTiming, mut budget: Budget) -> Found {
    let slight = budget.share(25);
    let mut offered = Offered::default();
    let mut prover = Prover::new(routine, timing, &mut budget);
    prover.rules.tracks_claims = routine.may_dodge_claims();
    prover.run(&mut |operand, options| offered.note(operand, options))?;
    let failing = &prover.failing;
    let working = prover.cases().map(|(_, reach)| reach.chance).fold(0.0, f64::add);
    let all = prover.cases().map(|(_, reach)| &reach.cases).sum::<BigUint>() + &failing.cases;
    let script = prover
        .failure
        .as_ref()
        .map(|picks| Script::following(routine, timing, picks, &prover.rules.order));
    let silent = prover.cases().filter(|(case, _)| !case.has_claimed).map(|(_, reach)| reach);
    let silent: Vec<&Reach> = silent.filter(|_| prover.rules.tracks_claims).collect();
    let claiming = &all - silent.iter().map(|reach| &reach.cases).sum::<BigUint>();
    let silent = (!silent.is_empty() && prover.is_claimed).then(|| Silent {
        chance: silent.iter().map(|reach| reach.chance).sum::<f64>() / (working + failing.chance),
        claiming: (!prover.has_drawn && script.is_none()).then(|| (claiming, all.clone())),
    });
    let mut proof = Proof {
        silent,
        basis: if prover.has_drawn {
            Basis::Decks
        } else {
            Basis::Cases { all, failing: failing.cases.clone() }
        },
        chance: if script.is_some() { working / (working + failing.chance) } else { 1.0 },
        risk: failing.chance / (working + failing.chance),
        can_work: prover.cases().next().is_some(),
        has_drawn: prover.has_drawn,
        wraps: Some(prover.rules.wraps.clone()),
        dodges_claims: script.is_none() && routine.claims() && !prover.is_claimed,
        positions: prover.positions().into_iter().collect(),
        can_lose_it: prover
            .cases()
            .any(|(case, _)| case.table[PileId::PACKET].tagged(Tags::THEIRS).next().is_none()),
        safe: Vec::new(),
        order: prover.rules.order.clone(),
    };
    // With `show`, other choices would have led to another starting order.
    drop(prover);
    if script.is_some() && (proof.can_work || routine.analysis.shows) {
        proof.safe = safe_values(routine, timing, offered, slight);
    }
    Ok((Finding::Proof(proof), script))
}

fn fill(routine: &Routine, limit: Option<usize>, budget: &Budget) -> Found {
    let is_crib = !routine.asks().is_empty();
    let (mut timing, second) = routine.timings();
    let limit = limit.unwrap_or(if is_crib { 1 } else { 10 });
    let mut solutions = solve(routine, timing, limit, &mut every_way, &mut budget.share(100));
    if let Some(other) = second.filter(|_| {
        solutions.found.is_empty() && solutions.error.is_some_and(|it| is_past_budget(&it))
    }) {
        solutions = solve(routine, other, limit, &mut every_way, &mut budget.share(25));
        timing = other;
    }
    let mut silent = None;
    let finished = match (solutions.found.first(), solutions.error) {
        (first, Some(error)) if first.is_none() || !error.kind.is_limit() => return Err(error),
        (Some(first), _) if !is_crib => filled(routine, first).and_then(|text| {
            let mut finished = Box::new(Routine::read(&text, Numbering::ByLine).ok()?);
            let cuts = finished.any(|action| matches!(action, Action::Move(Move::Cut { .. })));
            if (cuts || finished.may_dodge_claims())
                && let Ok((Finding::Proof(proof), _)) = prove(&finished, timing, budget.share(25))
            {
                finished.wraps = proof.wraps;
                silent = proof.silent;
            }
            Some((text, finished))
        }),
        _ => None,
    };
    let script = solutions
        .failure
        .as_ref()
        .map(|picks| Script::following(routine, timing, picks, &solutions.order));
    Ok((Finding::Gaps { solutions, limit, finished, silent }, script))
}
