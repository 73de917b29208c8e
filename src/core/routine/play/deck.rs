//! Real cards for one case, which agree with all that is known of them.

use crate::core::cards::Card;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{CardSet, Value};
use crate::core::routine::table::deck::allotted;

/// What a card must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Among(CardSet),
    /// A word that is only itself. The cards that have it get one value, if there are enough.
    Word(Value),
}

/// A card of `shuffled` for each that is `wanted`. One that no deck could supply gets its number.
pub fn real_cards(routine: &Routine, wanted: &[Option<Wanted>], shuffled: &[Card]) -> Vec<Card> {
    let deck = Vec::from_iter(shuffled.iter().map(|&card| CardSet::of(card)));
    let mut order = Vec::from_iter(0..wanted.len());
    // The earlier are served first.
    order.sort_by_key(|&at| match wanted[at] {
        Some(Wanted::Among(_)) => 0,
        None => 1,
        Some(Wanted::Word(_)) => 2,
    });
    let mut words = Vec::new();
    let mut set = |at: usize, is_particular| match wanted[at] {
        Some(Wanted::Among(cards)) => cards,
        Some(Wanted::Word(word)) if is_particular => {
            let known = words.iter().position(|&other| routine.vocabulary.same(word, other));
            words.extend(known.is_none().then_some(word));
            CardSet::rank(known.map_or(words.len(), |index| index + 1) as i64)
                .unwrap_or(CardSet::NONE)
        }
        _ => CardSet::DECK,
    };
    let is_too_many = wanted.len() > 52 && routine.analysis.no_chance.is_some();
    let mut given = vec![None; wanted.len()];
    for is_particular in [true, false] {
        if given.contains(&None) && !is_too_many {
            given =
                allotted(&Vec::from_iter(order.iter().map(|&at| set(at, is_particular))), &deck);
        }
    }
    let mut cards = Vec::from_iter((1..=wanted.len() as u64).map(Card::Numbered));
    for (&at, card) in order.iter().zip(given) {
        // A card that is wanted twice is from another deck, or is the other half of a torn one.
        let twin = match wanted[at] {
            Some(Wanted::Among(cards)) if cards.count() == 1 => Some(cards),
            _ => None,
        };
        cards[at] = card.or(twin).map_or(cards[at], CardSet::card);
    }
    cards
}
