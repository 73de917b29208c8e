//! The shuffled deck that the cards with no mark come from.
//!
//! Such a card is drawn only when something reads it, and only as finely as the routine can tell:
//! as one of two colours, if that is all it asks about. Within a class it cannot matter which card
//! is taken, so the first is, and decks with as many left of each class are equal.

use super::Weight;
use crate::core::routine::syntax::CardSet;

#[derive(Clone, Debug, Default)]
pub struct Deck {
    /// Cards that nothing in the routine tells apart.
    pub classes: Vec<CardSet>,
    /// The stacked cards, each as what it may be, the narrowest first.
    pub stacked: Vec<CardSet>,
    /// The classes, parted further by those.
    finer: Vec<CardSet>,
    /// The cards that the stack may have left.
    pub unstacked: CardSet,
    pack: CardSet,
    /// The ranks, from 0, that nothing tells apart but by their being different.
    interchangeable: Vec<u8>,
    /// For each card, its class.
    class_of: Vec<u8>,
}

/// For each rank, its new one.
pub struct Renaming([u8; 13]);

impl Renaming {
    pub fn of(&self, cards: CardSet) -> CardSet {
        (0..).zip(self.0).map(|(rank, new)| CardSet(suits_of(cards, rank) << new)).collect()
    }
}

/// The cards of one rank, as if they were aces.
fn suits_of(cards: CardSet, rank: u8) -> u64 {
    cards.0 >> rank & CardSet::ACES.0
}

/// What is left of the deck in one case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stock {
    gone: CardSet,
    /// How many of the stacked cards have been taken out. They all are before any other is drawn.
    stacked: u8,
}

impl Stock {
    pub fn renamed(self, renaming: &Renaming) -> Self {
        Self { gone: renaming.of(self.gone), ..self }
    }
}

impl Deck {
    /// For a routine that asks whether cards are in these sets.
    pub fn new(
        pack: CardSet,
        asked: impl IntoIterator<Item = CardSet>,
        mut stacked: Vec<CardSet>,
    ) -> Self {
        let classes = asked.into_iter().fold(vec![pack], parted);
        stacked.iter_mut().for_each(|cards| *cards = *cards & pack);
        let class =
            |card: CardSet| classes.iter().position(|class| class.meets(card)).unwrap_or(0) as u8;
        stacked.sort_by_key(|cards| cards.count());
        let is_used_up = |&cards: &CardSet| {
            stacked.iter().filter(|it| !it.meets(!cards)).count() as u64 == cards.count()
        };
        let unstacked = pack & !stacked.iter().copied().filter(is_used_up).collect::<CardSet>();
        Self {
            finer: stacked.iter().copied().fold(classes.clone(), parted),
            class_of: CardSet::DECK.each().map(class).collect(),
            interchangeable: Vec::new(),
            pack,
            classes,
            stacked,
            unstacked,
        }
    }

    /// Lets the values change names, but for those of the `particular` cards.
    pub fn interchange_all_but(&mut self, particular: CardSet) {
        let is_told_apart = |rank: u8| {
            let others = !CardSet(CardSet::ACES.0 << rank);
            self.classes.iter().all(|class| suits_of(*class, rank) == 0 || !class.meets(others))
        };
        let is_free = |&rank: &u8| {
            suits_of(self.pack, rank) != 0 && suits_of(particular, rank) == 0 && is_told_apart(rank)
        };
        self.interchangeable = (0..13).filter(is_free).collect();
    }

    pub fn has_interchangeable_values(&self) -> bool {
        self.interchangeable.len() > 1
    }

    /// Puts the interchangeable values in the order that they are `seen` on the table, and the others
    /// by the cards that are gone. `None` if they are so already.
    pub fn renaming(&self, stock: Stock, seen: impl Iterator<Item = u8>) -> Option<Renaming> {
        let mut turns = [u16::MAX; 13];
        for (turn, class) in (0..).zip(seen) {
            let rank = self.classes[usize::from(class)].0.trailing_zeros() as usize % 13;
            turns[rank] = turns[rank].min(turn);
        }
        let mut keys = [(0, 0, 0); 13];
        let keys = &mut keys[..self.interchangeable.len()];
        for (key, &rank) in keys.iter_mut().zip(&self.interchangeable) {
            *key = (turns[usize::from(rank)], suits_of(stock.gone, rank), rank);
        }
        if keys.is_sorted() {
            return None;
        }
        keys.sort_unstable();
        let mut new = std::array::from_fn(|rank| rank as u8);
        keys.iter()
            .zip(&self.interchangeable)
            .for_each(|(old, &rank)| new[usize::from(old.2)] = rank);
        Some(Renaming(new))
    }

    pub fn renamed_class(&self, class: u8, renaming: &Renaming) -> u8 {
        let card = self.classes[usize::from(class)].0.trailing_zeros() as usize;
        self.class_of[card - card % 13 + usize::from(renaming.0[card % 13])]
    }

    /// The cards that are still to be drawn, once those of the stack have been taken out.
    pub fn left(&self, stock: Stock) -> Option<CardSet> {
        (usize::from(stock.stacked) == self.stacked.len()).then_some(self.pack & !stock.gone)
    }

    /// The same with no card taken out, for when the real cards say what each one is.
    pub fn whole(&self) -> Stock {
        Stock { gone: CardSet::NONE, stacked: self.stacked.len() as u8 }
    }

    /// Each class that the next card can be from, with its number for `draw`.
    pub fn options(&self, stock: Stock) -> impl Iterator<Item = (usize, Weight)> {
        let (classes, from) = match self.stacked.get(usize::from(stock.stacked)) {
            Some(&cards) => (&self.finer, cards & !stock.gone),
            None => (&self.classes, self.pack & !stock.gone),
        };
        let all = from.count();
        let left = classes.iter().map(move |&class| class & from).enumerate();
        left.filter(|&(_, cards)| cards != CardSet::NONE)
            .map(move |(class, cards)| (class, Weight::Share(cards.count(), all)))
    }

    /// Whether this was the card that is being read, and not one of the stack.
    pub fn draw(&self, stock: &mut Stock, class: usize) -> bool {
        let is_stacked = usize::from(stock.stacked) < self.stacked.len();
        let classes = if is_stacked { &self.finer } else { &self.classes };
        stock.gone = stock.gone | (classes[class] & !stock.gone).first();
        stock.stacked += u8::from(is_stacked);
        if is_stacked && usize::from(stock.stacked) == self.stacked.len() {
            let taken = std::mem::take(&mut stock.gone);
            for class in 0..self.classes.len() {
                (0..(self.classes[class] & taken).count())
                    .for_each(|_| _ = self.draw(stock, class));
            }
        }
        !is_stacked
    }
}

fn parted(classes: Vec<CardSet>, by: CardSet) -> Vec<CardSet> {
    let halves = classes.into_iter().flat_map(|class| [class & by, class & !by]);
    halves.filter(|&half| half != CardSet::NONE).collect()
}

/// A different card of `deck` for each of the `wanted`, where one can be had: a bipartite matching.
pub fn allotted(wanted: &[CardSet], deck: &[CardSet]) -> Vec<Option<CardSet>> {
    type Holders = Vec<Option<usize>>;
    /// Gives it a card, from a holder who can be given another if need be.
    fn serve(who: usize, sets: [&[CardSet]; 2], holders: &mut Holders, tried: &mut [bool]) -> bool {
        let [wanted, deck] = sets;
        let mut suitable =
            Vec::from_iter((0..deck.len()).filter(|&at| deck[at].meets(wanted[who])));
        suitable.sort_by_key(|&at| holders[at].is_some());
        let found = suitable.into_iter().find(|&at| {
            let is_new = !std::mem::replace(&mut tried[at], true);
            is_new && holders[at].is_none_or(|holder| serve(holder, sets, holders, tried))
        });
        found.map(|at| holders[at] = Some(who)).is_some()
    }
    let mut holders = vec![None; deck.len()];
    for who in 0..wanted.len() {
        serve(who, [wanted, deck], &mut holders, &mut vec![false; deck.len()]);
    }
    let card = |who| holders.iter().position(|&holder| holder == Some(who)).map(|at| deck[at]);
    (0..wanted.len()).map(card).collect()
}
