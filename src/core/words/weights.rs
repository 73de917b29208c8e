//! A weight for each letter, higher for those that words cannot do without.
//!
//! A set has each of its letters twice, so it weighs at most twice the heaviest letters: there are
//! only so many vowels to go round. Any weights give a true bound; good ones give a tight one.

use super::alphabet::Shapes;

pub type LetterWeight = u32;

const ROUNDS: usize = 30;
/// A letter that every word needs would otherwise grow heavier without end.
const LEAST_CHANCE: f64 = 1e-4;
const SCALE: f64 = 100.0;

/// Iterative scaling. Imagine drawing a set's words at random, each with the product of its
/// letters' chances. A letter that would come up more than twice has its chance cut, until none
/// does. The weights are the chances' logarithms, so the likeliest words are the lightest.
pub fn tuned(shapes: &Shapes) -> Vec<LetterWeight> {
    let mut chances = vec![1.0; shapes.letters];
    for _ in 0..ROUNDS {
        let mut draws = 0.0;
        let mut uses = vec![0.0; shapes.letters];
        for shape in shapes.iter() {
            let letters = || shape.iter().map(|&letter| usize::from(letter));
            let chance: f64 = letters().map(|letter| chances[letter]).product();
            draws += chance;
            letters().for_each(|letter| uses[letter] += chance);
        }
        let allowed = 2.0 * draws / shapes.rows as f64;
        for (chance, used) in chances.iter_mut().zip(uses).filter(|&(_, used)| used > 0.0) {
            *chance = (*chance * (allowed / used).sqrt()).clamp(LEAST_CHANCE, 1.0);
        }
    }
    chances.into_iter().map(|chance| (-SCALE * chance.ln()) as LetterWeight).collect()
}
