//! The last three words of a set, where nearly all of the search's time goes.
//!
//! By now few words are alive, so each is two masks of letters and the loops have no branch to
//! mispredict. Each of the three brings two fresh letters, and they form a triangle: pq, pt, qt.

/// Alphabets with more letters than a mask has bits are left to the general search.
pub const MOST_LETTERS: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
pub struct Masks {
    /// The word's two single letters that no chosen word has.
    pub fresh: u64,
    /// Its other letters, which neither of the other two words may hold.
    pub own: u64,
    pub weight: u32,
}

/// Every set has exactly one word from `firsts`, and two from `others`.
pub fn count(firsts: &[Masks], others: &[Masks]) -> u128 {
    let [mut with_p, mut with_q] = [(); 2].map(|()| vec![Masks::default(); others.len()]);
    let mut sets = 0;
    for first in firsts {
        let q = first.fresh & (first.fresh - 1);
        let p = first.fresh ^ q;
        let letters = first.fresh | first.own;
        let (mut ps, mut qs) = (0, 0);
        for other in others {
            let shared = other.fresh & letters;
            let clear = other.own & letters == 0;
            (with_p[ps], with_q[qs]) = (*other, *other);
            ps += usize::from(clear & (shared == p));
            qs += usize::from(clear & (shared == q));
        }
        let mut pairs = 0;
        for second in &with_p[..ps] {
            let closes = |third: &Masks| {
                (second.fresh ^ third.fresh == first.fresh) & (second.own & third.own == 0)
            };
            let thirds: u32 =
                with_q[..qs].iter().map(|third| u32::from(closes(third)) * third.weight).sum();
            pairs += u64::from(second.weight) * u64::from(thirds);
        }
        sets += u128::from(first.weight) * u128::from(pairs);
    }
    sets
}
