//! What a search has met before.
//!
//! Its many sets are made of few cases. So each case gets a number, and where a value takes it is
//! worked out once. Most fillings are then tried without moving a card.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::core::routine::limits::TURN;
use crate::core::routine::prove::bytes;
use crate::core::routine::step::{Case, Choice, Choices, Rules, StartingOrder, Stop};
use crate::core::routine::syntax::{Action, Block, Statement, Value};

/// Past this much work a case is left to the prover, which keeps the limits.
const FAR: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct CaseId(u32);

/// All that the rest of a proof depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Snapshot {
    /// Ascending, so that equal sets are equal lists.
    pub cases: Vec<CaseId>,
    pub order: StartingOrder,
    pub is_claimed: bool,
}

impl Snapshot {
    pub fn bytes(&self) -> usize {
        200 + size_of_val(&self.cases[..]) + size_of_val(&self.order[..])
    }
}

/// What becomes of one case, from one gap to the next.
#[derive(Clone, Copy)]
pub enum Fate {
    Fails,
    Reaches {
        case: CaseId,
        moves: u32,
        claims: bool,
    },
    /// It splits or finishes, or what happens may depend on the other cases.
    NeedsProof,
}

#[derive(Default)]
pub struct Memory {
    cases: IndexSet<Case, FxBuildHasher>,
    fates: FxHashMap<(CaseId, Value), Fate>,
    /// The sets that led to no solution.
    pub dead_ends: FxHashSet<Snapshot>,
    pub bytes: usize,
}

impl Memory {
    pub fn id(&mut self, case: Case) -> CaseId {
        let size = bytes(&case);
        let (id, is_new) = self.cases.insert_full(case);
        self.bytes += if is_new { size } else { 0 };
        CaseId(id as u32)
    }

    pub fn case(&self, CaseId(id): CaseId) -> &Case {
        &self.cases[id as usize]
    }

    pub fn fate(&mut self, rules: &mut Rules, id: CaseId, value: Value) -> Fate {
        rules.work += 2;
        self.fates.get(&(id, value)).copied().unwrap_or_else(|| {
            let fate = match self.follow(rules, self.case(id).clone(), value) {
                Ok(fate) => fate,
                Err(Stop::Fails(_)) => Fate::Fails,
                Err(Stop::Refused(_)) => Fate::NeedsProof,
            };
            self.fates.insert((id, value), fate);
            self.bytes += 100;
            fate
        })
    }

    fn follow(&mut self, rules: &mut Rules, mut case: Case, value: Value) -> Result<Fate, Stop> {
        if !fill(rules, &mut case, value) {
            return Ok(Fate::Fails);
        }
        let statements = &rules.routine.statements;
        let mut moves = 0;
        let mut claims = false;
        loop {
            rules.work += TURN + case.weight() as u64;
            match rules.choices(&mut case)? {
                Choices::Gap(..) => {
                    return Ok(Fate::Reaches { case: self.id(case), moves, claims });
                }
                Choices::Ready(holds) if rules.work < FAR && is_solo(&statements[case.at]) => {
                    moves += u32::from(rules.counts_as_move(&case));
                    claims |= statements[case.at].action.is_claim();
                    rules.apply(&mut case, Choice::Act(holds))?;
                }
                _ => return Ok(Fate::NeedsProof),
            }
        }
    }
}

/// Gives `value` to the gap that a case waits at, and says whether it could.
pub fn fill(rules: &mut Rules, case: &mut Case, value: Value) -> bool {
    matches!(rules.choices(case), Ok(Choices::Gap(_, options)) if options.has(value))
        && rules.apply(case, Choice::Value(value)).is_ok()
}

/// Whether a case can make it without the others. They must agree on what is shown, and a loop
/// whose length may differ could leave them out of step.
fn is_solo(statement: &Statement) -> bool {
    match &statement.action {
        Action::Show(_) | Action::Block(Block::Until(_), _) => false,
        Action::Block(Block::Repeat { rounds, .. }, _) => {
            rounds.is_gap() || rounds.constant().is_some()
        }
        _ => true,
    }
}
