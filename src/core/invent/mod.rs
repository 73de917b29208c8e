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
        tricks.sort_by_key(|trick| trick.cost);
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

/// The cheapest filling that passes the checks. A packet is tried only while it could still beat
/// those that wait, so `sizes` must ascend.
fn best(kind: Kind, phrase: &Phrase, sizes: impl IntoIterator<Item = usize>) -> Option<Trick> {
    let mut sizes = sizes.into_iter().peekable();
    let least = kind.mark();
    let mut waiting = VecDeque::<Filling>::new();
    loop {
        let to_beat = waiting.front().map_or(usize::MAX, |first| first.cost);
        if let Some(cards) = sizes.next_if(|cards| cards + least < to_beat) {
            waiting.extend(fillings(kind, phrase, cards));
            waiting.make_contiguous().sort_by_key(|filling| filling.cost);
            continue;
        }
        let Filling { cards, source, cost } = waiting.pop_front()?;
        if let Some((report, cases)) = checks::passed(read(&source)) {
            let cost = cost + cost::kinds_of_move(&report.routine);
            return Some(Trick { kind, cards, cases, source, report, cost });
        }
    }
}
