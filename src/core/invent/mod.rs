//! Tricks that spell a given phrase.
//!
//! Nothing here knows a trick. Each of the `kinds` is a routine with gaps: the phrase is written
//! into it, and the routine engine fills the gaps, for one packet after another. The fillings are
//! taken in order of `cost`, and the first to pass the `checks` stands for its kind.

mod checks;
mod cost;
pub mod kinds;
pub mod phrase;

use num_bigint::BigUint;

use super::routine::Routine;
use super::routine::filled::filled;
use super::routine::limits::Budget;
use super::routine::parse::Numbering;
use super::routine::report::Report;
use super::routine::solve::solve;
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
        let mut tricks = Vec::from_iter(self.kinds.iter().filter_map(|&kind| self.best(kind)));
        tricks.sort_by_key(|trick| trick.cost + cost::kinds_of_move(&trick.report.routine));
        if tricks.is_empty() { Err(FitError { nearest: self.nearest() }) } else { Ok(tricks) }
    }

    fn best(&self, kind: Kind) -> Option<Trick> {
        let (mut best, least) = (None::<Trick>, cost::unmarked(kind.cards_line()).1);
        for cards in kind.sizes().filter(|&size| self.cards.is_none_or(|cards| cards == size)) {
            let to_beat = best.as_ref().map_or(usize::MAX, |best| best.cost);
            if cards + least >= to_beat {
                break;
            }
            best = self.cheapest(kind, cards, to_beat).or(best);
        }
        best
    }

    fn nearest(&self) -> Option<usize> {
        let wanted = self.cards?;
        let sizes = |&kind: &Kind| kind.sizes().map(move |cards| (kind, cards));
        let mut others = Vec::from_iter(self.kinds.iter().flat_map(sizes));
        others.sort_by_key(|&(_, cards)| (cards.abs_diff(wanted), cards));
        let fits = |(kind, cards)| self.cheapest(kind, cards, usize::MAX);
        others.into_iter().find_map(fits).map(|trick| trick.cards)
    }

    fn cheapest(&self, kind: Kind, cards: usize, to_beat: usize) -> Option<Trick> {
        let read = |text: &str| Routine::read(text, Numbering::ByLine).expect("a kind can be read");
        let gapped = read(&kind.with(&self.phrase, cards));
        let found = solve(&gapped, gapped.modes().0, usize::MAX, &mut Budget::default()).found;
        let texts = found.iter().filter_map(|solution| filled(&gapped, solution));
        let mut fillings = Vec::from_iter(texts.map(|text| cost::without_marks(&text)));
        fillings.retain(|(_, marks)| cards + marks < to_beat);
        fillings.sort_by_key(|&(_, marks)| marks);
        fillings.into_iter().find_map(|(source, marks)| {
            let routine = Some(read(&source)).filter(checks::needs_its_words);
            let (report, cases) = checks::proved(routine.filter(checks::gives_freedom)?)?;
            Some(Trick { kind, cards, cases, source, report, cost: cards + marks })
        })
    }
}
