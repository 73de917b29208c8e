//! Cards as they lie, as data. A terminal draws them in characters, and `write/drawing/` in shapes.

use crate::core::cards::Card;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// Each pile spread in a row, from its top card.
    Spread { caption: String, piles: Vec<Pile> },
    /// Piles side by side, each from the first card dealt to it.
    Dealt(Vec<Pile>),
    /// One card's way through some passes.
    Passes(Vec<Pass>),
    /// Cards that lie together in small groups.
    Groups(Vec<Vec<Shown>>),
    /// A few cards that end a trick, drawn large.
    Revealed(Vec<Shown>),
    /// Cards dealt one by one, each with what is said for it.
    Counted(Vec<(String, Shown)>),
    /// Row by row. `turns` gives each cell's turn in the laying order, from 1, or is empty.
    Grid { cells: Vec<Vec<Shown>>, turns: Vec<Vec<usize>> },
    /// Rows of figures that keep their columns, each with a label.
    Figures(Vec<(&'static str, String)>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pile {
    pub name: String,
    pub cards: Vec<Shown>,
    /// Whether the spectator has pointed to it.
    pub is_named: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pass {
    pub caption: String,
    pub dealt: Vec<Pile>,
    /// The piles as they are stacked, from the top, by their indexes. Empty if they are not.
    pub stacked: Vec<usize>,
}

/// A card in a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    /// What the reader is told of it, whichever way it lies.
    pub face: Face,
    pub side: Side,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Face {
    Unknown,
    Card(Card),
    /// A letter, a word or a number that stands for it.
    Label(String),
    /// The same for a card that is red.
    RedLabel(String),
    /// This many cards, drawn short.
    Several(usize),
    /// Numbered cards from the one to the other, drawn short.
    Sequence(u64, u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    FaceUp,
    FaceDown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    Theirs,
    /// By the name that the steps give it.
    Noted(String),
}

impl Shown {
    pub fn face_up(face: Face) -> Self {
        Self { face, side: Side::FaceUp, mark: None }
    }

    pub fn marked_if(self, is_theirs: bool) -> Self {
        Self { mark: is_theirs.then_some(Mark::Theirs), ..self }
    }
}

impl Pile {
    pub fn size(&self) -> usize {
        let count = |card: &Shown| match card.face {
            Face::Several(cards) => cards,
            Face::Sequence(first, last) => first.abs_diff(last) as usize + 1,
            _ => 1,
        };
        self.cards.iter().map(count).sum()
    }

    /// With each long run of cards that are alike, or numbered in order, as one. A pile that
    /// fits one row is clearer whole.
    pub fn shortened(name: String, cards: &[Shown]) -> Self {
        const LONG: usize = 5;
        const ONE_ROW: usize = 13;
        let goes_on = |one: &Shown, next: &Shown| {
            let follows = match (&one.face, &next.face) {
                (Face::Card(Card::Numbered(one)), Face::Card(Card::Numbered(next))) => {
                    one.abs_diff(*next) == 1
                }
                faces => faces == (&Face::Unknown, &Face::Unknown),
            };
            follows && one.side == next.side && one.mark.is_none() && next.mark.is_none()
        };
        let short = |run: &[Shown]| {
            let face = match (&run[0].face, &run[run.len() - 1].face) {
                _ if run.len() < LONG || cards.len() <= ONE_ROW => return run.to_vec(),
                (Face::Card(Card::Numbered(first)), Face::Card(Card::Numbered(last))) => {
                    Face::Sequence(*first, *last)
                }
                _ => Face::Several(run.len()),
            };
            vec![Shown { face, side: run[0].side, mark: None }]
        };
        Self { name, cards: cards.chunk_by(goes_on).flat_map(short).collect(), is_named: false }
    }
}

/// Face up, with those of `theirs` marked.
pub fn shown(cards: &[Card], theirs: &[Card]) -> Vec<Shown> {
    let shown = |card: &Card| Shown::face_up(Face::Card(*card)).marked_if(theirs.contains(card));
    cards.iter().map(shown).collect()
}

impl Picture {
    /// `named` is a pile's index.
    pub fn dealt(piles: &[Vec<Card>], named: Option<u64>, theirs: &[Card]) -> Self {
        let pile = |(index, cards): (u64, &Vec<Card>)| Pile {
            name: (index + 1).to_string(),
            cards: shown(cards, theirs),
            is_named: named == Some(index),
        };
        Self::Dealt((0..).zip(piles).map(pile).collect())
    }

    pub fn groups(groups: &[Vec<Card>], theirs: &[Card]) -> Self {
        Self::Groups(groups.iter().map(|group| shown(group, theirs)).collect())
    }

    pub fn grid(rows: &[Vec<Card>], theirs: &[Card]) -> Self {
        Self::Grid { cells: rows.iter().map(|row| shown(row, theirs)).collect(), turns: Vec::new() }
    }
}
