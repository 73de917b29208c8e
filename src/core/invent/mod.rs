//! Tricks that spell a given phrase.
//!
//! Nothing here knows a trick. Each of the `kinds` is a routine with gaps: the phrase is written
//! into it, and the routine engine fills the gaps, for one packet after another. The `fillings` are
//! taken in order of `cost`, and the first to pass the `checks` stands for its kind.

mod checks;
mod cost;
mod fillings;
pub mod kinds;
pub mod phrase;

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::routine::report::Report;
use fillings::{Filling, fillings, read};
use kinds::Kind;
use phrase::Phrase;

pub struct Request {
    pub phrase: Phrase,
    pub kinds: Vec<Kind>,
    pub cards: Option<usize>,
}

pub struct Trick {
    pub kind: Kind,
    pub cards: usize,
    pub cases: BigUint,
    /// A whole routine, with no gaps.
    pub source: String,
    pub report: Report,
    cost: usize,
}

/// No filling of any kind that was asked for makes a trick.
pub struct FitError {
    /// The packet nearest to the one asked for, the smaller of two, with which one does.
    pub nearest: Option<usize>,
}

impl Request {
    /// The best trick of each kind that has one, best first.
    pub fn tricks(&self) -> Result<Vec<Trick>, FitError> {
        let is_wanted = |size: &usize| self.cards.is_none_or(|cards| cards == *size);
        let best =
            |&kind: &Kind| best(kind, &self.phrase, kind.sizes(&self.phrase).filter(is_wanted));
        let mut tricks = Vec::from_iter(self.kinds.iter().filter_map(best));
        tricks.sort_by_key(|trick| (trick.cost, cost::turn(trick.kind, &self.phrase)));
        if tricks.is_empty() { Err(FitError { nearest: self.nearest() }) } else { Ok(tricks) }
    }

    fn nearest(&self) -> Option<usize> {
        let wanted = self.cards?;
        let sizes = |&kind: &Kind| kind.sizes(&self.phrase).map(move |cards| (kind, cards));
        let mut others = Vec::from_iter(self.kinds.iter().flat_map(sizes));
        others.sort_by_key(|&(_, cards)| (cards.abs_diff(wanted), cards));
        let fits = |(kind, cards)| best(kind, &self.phrase, [cards]);
        others.into_iter().find_map(fits).map(|trick| trick.cards)
    }
}

/// The cheapest filling that passes the checks. No more packets are tried once one has no marks.
fn best(kind: Kind, phrase: &Phrase, sizes: impl IntoIterator<Item = usize>) -> Option<Trick> {
    let mut sizes = sizes.into_iter().peekable();
    let mut waiting = VecDeque::<Filling>::new();
    loop {
        if let Some(cards) = sizes.next_if(|_| waiting.front().is_none_or(|first| first.cost > 0)) {
            waiting.extend(fillings(kind, phrase, cards));
            waiting.make_contiguous().sort_by_key(|filling| filling.cost);
            continue;
        }
        let filling = waiting.pop_front()?;
        let source = filling.finished();
        if let Some((report, cases)) = checks::passed(read(&source)) {
            return Some(Trick {
                kind,
                cards: filling.cards,
                cases,
                source,
                report,
                cost: filling.cost,
            });
        }
    }
}
