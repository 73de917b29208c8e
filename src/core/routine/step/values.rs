//! Values that are interchangeable.
//!
//! If a routine only asks whether values are equal, a case with two sevens gone has the same future
//! as one with two nines gone. So the values are renamed into a fixed order, and the two become equal.

use super::{Case, MixTiming, Rules};
use crate::core::routine::syntax::{Term, Test};
use crate::core::routine::table::{Face, TableCard};

impl Rules<'_> {
    /// Every move comes here, and few routines need more than the first test.
    #[inline]
    pub(super) fn rename_values(&mut self, case: &mut Case) {
        let analysis = &self.routine.analysis;
        if analysis.deck.has_interchangeable_values()
            && self.timing != MixTiming::Real
            && analysis.live[case.at].reads_marks
        {
            self.put_values_in_order(case);
        }
    }

    fn put_values_in_order(&mut self, case: &mut Case) {
        let live = self.routine.analysis.live[case.at];
        let deck = &self.routine.analysis.deck;
        // A pile that is only counted is sorted in a proof but not in its replay, so it has no say.
        let ordered = case.table.ids().filter(|&pile| live.ordered.has(pile));
        let seen = ordered.flat_map(|pile| case.table[pile].firsts()).filter_map(|(_, card)| {
            match card.face {
                Face::Drawn(class) => Some(class),
                _ => None,
            }
        });
        let Some(renaming) = deck.renaming(case.stock, seen) else { return };
        self.unread_value(case);
        case.stock = case.stock.renamed(&renaming);
        for drawn in self.trace.iter_mut().flat_map(|trace| &mut trace.drawn) {
            drawn.1 = renaming.of(drawn.1);
        }
        let rename = |_, card: &mut TableCard| {
            if let Face::Drawn(class) = &mut card.face {
                *class = deck.renamed_class(*class, &renaming);
            }
        };
        case.table.erase(rename, &mut self.trace);
    }

    /// Halfway through a comparison, the first value has been read under its old name.
    fn unread_value(&self, case: &mut Case) {
        let claim = self.routine.statements.get(case.at).and_then(|it| it.action.claim());
        if let Some(Test::Compare { left, .. }) = claim.map(|claim| &claim.test)
            && matches!(left.term(), Some(Term::ValueOf(_)))
        {
            case.settled = case.settled.before(left.id);
        }
    }
}
