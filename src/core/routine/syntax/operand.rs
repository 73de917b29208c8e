//! The parts of a statement that can differ from case to case: amounts, piles, ways and faces.
//!
//! Each is a list of things that it may be. They differ in what is listed, and in who picks.

use std::ops::Range;

use super::{Amount, Count, FaceRef, Name, PileId, PositionRef, Value, Way};

/// Its statement, and its turn to be settled there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct OperandId {
    pub at: usize,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// There is one value.
    Fixed,
    /// Someone picks, so every value must work.
    Choice,
    /// Nobody picks. In a claim such as `expect 12 or 13`, any value will do.
    AnyOf,
    /// Chance picks, as it does the cut of a riffle. Every value must work.
    Chance,
    /// We pick, so one value must work.
    Gap,
}

#[derive(Clone, Debug)]
pub struct Operand<T> {
    pub id: OperandId,
    pub freedom: Freedom,
    /// Never empty.
    pub among: Vec<T>,
    /// Where it is in the statement's text. It is empty if it is only understood.
    pub written: Range<usize>,
}

impl<T> Operand<T> {
    /// What it is, if nobody picks.
    pub fn fixed(&self) -> Option<&T> {
        (self.freedom == Freedom::Fixed).then(|| &self.among[0])
    }

    pub fn is_gap(&self) -> bool {
        self.freedom == Freedom::Gap
    }
}

pub type WayRef = Operand<Way>;
pub type PileRef = Operand<PileName>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileName {
    Pile(PileId),
    /// By `let`, `ask` or `for`.
    Named(Name),
    /// The pile in the hands.
    Hand,
}

impl PileRef {
    /// The pile, if it is written by its own name.
    pub fn constant(&self) -> Option<PileId> {
        if let Some(&PileName::Pile(pile)) = self.fixed() { Some(pile) } else { None }
    }
}

/// For what treats all the operands of a statement alike.
#[derive(Clone, Copy)]
pub enum AnyOperand<'a> {
    Amount(&'a Amount),
    Pile(&'a PileRef),
    Way(&'a WayRef),
    Face(&'a FaceRef),
}

impl<'a> AnyOperand<'a> {
    fn head(self) -> (OperandId, Freedom, &'a Range<usize>) {
        match self {
            Self::Amount(it) => (it.id, it.freedom, &it.written),
            Self::Pile(it) => (it.id, it.freedom, &it.written),
            Self::Way(it) => (it.id, it.freedom, &it.written),
            Self::Face(it) => (it.id, it.freedom, &it.written),
        }
    }

    pub fn id(self) -> OperandId {
        self.head().0
    }

    pub fn freedom(self) -> Freedom {
        self.head().1
    }

    pub fn written(self) -> Range<usize> {
        self.head().2.clone()
    }

    pub fn amount(self) -> Option<&'a Amount> {
        if let Self::Amount(amount) = self { Some(amount) } else { None }
    }

    /// Its value, if that is plain from how it is written.
    pub fn constant(self) -> Option<Value> {
        match self {
            Self::Amount(amount) => amount.constant(),
            Self::Pile(pile) => pile.constant().map(Value::Pile),
            Self::Way(way) => way.fixed().copied().map(Value::Way),
            Self::Face(_) => None,
        }
    }
}

impl<'a> From<&'a Amount> for AnyOperand<'a> {
    fn from(amount: &'a Amount) -> Self {
        Self::Amount(amount)
    }
}

impl<'a> From<&'a Count> for AnyOperand<'a> {
    fn from(count: &'a Count) -> Self {
        Self::Amount(count)
    }
}

impl<'a> From<&'a PositionRef> for AnyOperand<'a> {
    fn from(position: &'a PositionRef) -> Self {
        Self::Amount(&position.number)
    }
}

impl<'a> From<&'a PileRef> for AnyOperand<'a> {
    fn from(pile: &'a PileRef) -> Self {
        Self::Pile(pile)
    }
}

impl<'a> From<&'a WayRef> for AnyOperand<'a> {
    fn from(way: &'a WayRef) -> Self {
        Self::Way(way)
    }
}

/// What the operands of one statement have come to in one case, as far as they are settled.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub struct Settled(Vec<Value>);

impl Clone for Settled {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }
}

impl Settled {
    pub const NONE: &Self = &Self(Vec::new());

    /// The index of the operand that is next.
    pub fn next(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, value: Value) {
        self.0.push(value);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// As it was before this one was settled.
    pub fn before(&self, id: OperandId) -> Self {
        Self(self.0.iter().take(id.index).copied().collect())
    }

    pub fn get(&self, id: OperandId) -> Option<Value> {
        self.0.get(id.index).copied()
    }

    pub fn hand(&self) -> PileId {
        self.0.first().and_then(|hand| hand.pile()).unwrap_or(PileId::PACKET)
    }

    // These three are for a statement that is ready, and so has settled them all.

    pub fn number(&self, amount: &Amount) -> i64 {
        self.get(amount.id).and_then(Value::number).expect("an amount comes to a number")
    }

    pub fn pile(&self, pile: &PileRef) -> PileId {
        self.get(pile.id).and_then(Value::pile).expect("a pile's name comes to a pile")
    }

    pub fn way(&self, way: &WayRef) -> Way {
        let Some(Value::Way(way)) = self.get(way.id) else { unreachable!("a way comes to a way") };
        way
    }
}
