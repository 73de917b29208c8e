//! A set-up as it was asked for, made valid or told what would be.

use num_integer::Integer;

use super::array::{Array, ArrayError, Powers};
use super::rule::Rule;
use super::{Aim, Method, Schedule, Setup};
use crate::core::bounds::Quantity;
use crate::core::cards::MAX_HELD;
use crate::core::deck::{Deck, ListError, ListErrorKind, Listed};
use crate::core::ending::MAX_PILES;
use crate::core::error::RequestError::{self, Own};
use crate::core::pass::{Dealing, Handling, MAX_CARDS, Pass};
use crate::core::plan::MAX_PASSES;
use crate::core::position::PlaceName;

#[derive(Clone, Debug)]
pub struct Request {
    pub cards: Option<u64>,
    pub piles: Vec<u64>,
    /// The base and the two exponents of the paper's array.
    pub powers: [Option<u64>; 3],
    pub handling: Handling,
    pub passes: Option<u64>,
    pub aim: Aim,
    pub by_rule: bool,
    pub done: Vec<PlaceName>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum SetupError {
    NoSuchArray {
        error: ArrayError,
        given: Powers,
        nearest: Powers,
    },
    DeckGivenTwice,
    /// With what the numbers given would make as plain counts, and as powers.
    PowersIncomplete(Deck, Powers),
    TooManyCounts {
        given: usize,
        nearest: Vec<u64>,
    },
    PassesDisagree {
        passes: usize,
        given: Vec<Dealing>,
    },
    TooManyEndings {
        piles: u64,
    },
    /// More passes are done than the set-up has. `longer` has them all.
    DoneTooMany {
        done: usize,
        passes: usize,
        longer: Vec<Dealing>,
    },
    UnevenForRule {
        uneven: Dealing,
        nearest: Vec<u64>,
    },
    TooFewForRule {
        passes: usize,
        longer: Vec<Dealing>,
    },
}

impl Request {
    pub fn setup(&self) -> Result<Setup, RequestError<SetupError>> {
        let passes =
            self.passes.map(|passes| Quantity::Passes.within(passes, 1..=MAX_PASSES as u64));
        let passes = passes.transpose()?.map(|passes| passes as usize);
        let array = self.array()?;
        let dealings = array.map_or_else(|| self.dealings(), |array| Ok(vec![array.dealing]))?;
        let last = dealings[dealings.len() - 1];
        let schedule = match (dealings.len(), passes) {
            (1, None) => Schedule::Fewest(last),
            (1, Some(passes)) => Schedule::Exactly(vec![last; passes]),
            (counts, Some(passes)) if passes != counts => {
                return Err(Own(SetupError::PassesDisagree { passes, given: dealings }));
            }
            _ => Schedule::Exactly(dealings),
        };
        if self.aim == Aim::OrNext && last.piles() > MAX_PILES {
            return Err(Own(SetupError::TooManyEndings { piles: last.piles() }));
        }
        let done = self.done.len();
        if let Some(passes) =
            schedule.passes().filter(|&passes| passes < done && done <= MAX_PASSES)
        {
            return Err(Own(SetupError::DoneTooMany {
                done,
                passes,
                longer: schedule.for_passes(done),
            }));
        }
        let done = schedule.gathered_as(Listed::Done, &self.done)?;
        let powers = array.map(|array| array.powers);
        let setup = Setup { done, powers, ..Setup::new(schedule, self.aim) };
        match array {
            _ if self.by_rule => setup.ruled().ok_or_else(|| Own(no_rule(&setup))),
            // The paper's columns are for a fresh start.
            Some(array) if setup.done.is_empty() => {
                Ok(Setup { method: Method::Array(array), ..setup })
            }
            _ => Ok(setup),
        }
    }

    fn dealings(&self) -> Result<Vec<Dealing>, RequestError<SetupError>> {
        if self.piles.len() > MAX_PASSES {
            let given = self.piles.len();
            let nearest = self.piles[..MAX_PASSES].to_vec();
            return Err(Own(SetupError::TooManyCounts { given, nearest }));
        }
        let piles = if self.piles.is_empty() {
            vec![self.handling.usual_piles()]
        } else {
            self.piles.clone()
        };
        Ok(Deck { cards: self.cards.unwrap_or(27), piles }.dealings(self.handling)?)
    }

    fn array(&self) -> Result<Option<Array>, RequestError<SetupError>> {
        match self.powers {
            [None, None, None] => Ok(None),
            _ if self.cards.is_some() || !self.piles.is_empty() => {
                Err(Own(SetupError::DeckGivenTwice))
            }
            [Some(base), Some(rows), Some(cols)] => {
                let given = Powers { base, rows, cols };
                Array::new(given, self.handling).map(Some).map_err(|error| {
                    Own(SetupError::NoSuchArray { error, given, nearest: given.within(MAX_HELD) })
                })
            }
            [base, rows, cols] => {
                let piles = cols.or(base).unwrap_or(3).max(2);
                let counts = Deck {
                    cards: piles.saturating_mul(rows.unwrap_or(9).max(2)).min(MAX_HELD),
                    piles: vec![piles],
                };
                let powers = Powers {
                    base: base.unwrap_or(3),
                    rows: rows.unwrap_or(2),
                    cols: cols.unwrap_or(1),
                };
                Err(Own(SetupError::PowersIncomplete(counts, powers.within(MAX_HELD))))
            }
        }
    }
}

impl Schedule {
    /// The passes that a list of places stands for.
    pub fn gathered_as(&self, list: Listed, names: &[PlaceName]) -> Result<Vec<Pass>, ListError> {
        if names.len() > MAX_PASSES {
            return Err(list.error(ListErrorKind::TooLong { given: names.len() }));
        }
        list.passes(self.dealings(), names)
    }
}

fn no_rule(setup: &Setup) -> SetupError {
    let schedule = &setup.schedule;
    let cards = setup.dealing().cards();
    let dealings = schedule.dealings();
    let Some(&uneven) = dealings.iter().find(|dealing| !dealing.is_even()) else {
        let mut longer = dealings.to_vec();
        while Rule::new(&Schedule::Exactly(longer.clone()), setup.aim).is_none() {
            longer = schedule.for_passes(longer.len() + 1);
        }
        return SetupError::TooFewForRule { passes: dealings.len(), longer };
    };
    let round = dealings.iter().try_fold(1, |round: u64, next| {
        (round / round.gcd(&next.piles())).checked_mul(next.piles())
    });
    let mut nearest: Vec<_> = round
        .into_iter()
        .flat_map(|round| {
            [cards / round, cards / round + 1].map(|rounds| rounds.saturating_mul(round))
        })
        .collect();
    nearest.retain(|even| (1..=MAX_CARDS).contains(even) && *even <= MAX_HELD.max(2 * cards));
    // Of two as near, the smaller: cards are easier to remove than to find.
    nearest.sort_by_key(|even| even.abs_diff(cards));
    SetupError::UnevenForRule { uneven, nearest }
}
