//! A look at a partial set before it is taken further.

use super::letter_set::LetterSet;
use super::partial::Partial;
use super::weights::LetterWeight;

pub struct Lookahead<'a, L> {
    pub partial: Partial<'a, L>,
    pub budget: LetterWeight,
    /// The open letter that the fewest candidates hold, once a word has been chosen.
    pub scarcest: Option<usize>,
}

/// `None` when the set is seen to have no way on. At least one word must be missing.
pub fn lookahead<L: LetterSet>(partial: Partial<L>) -> Option<Lookahead<L>> {
    let open = partial.all_open();
    let budget = partial.budget()?;
    let mut holders = vec![0u32; partial.weights.len()];
    for word in &partial.words {
        (word.letters & open).letters().for_each(|letter| holders[letter] += 1);
    }
    let scarcest = open.letters().min_by_key(|&letter| holders[letter]);
    let can_go_on = scarcest.is_none_or(|letter| holders[letter] > 0);
    can_go_on.then_some(Lookahead { partial, budget, scarcest })
}
