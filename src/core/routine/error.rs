//! The three ways to go wrong: a text is no routine, a case fails, or a routine cannot be judged.

use std::ops::Range;

use super::syntax::{CardSet, Mark, PileId, Statement, Tags, Value};
use super::table::Location;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseError {
    pub line: usize,
    /// The statement.
    pub text: String,
    /// The word to blame. It is empty, at the end, when one is missing.
    pub marked: Range<usize>,
    pub kind: ParseErrorKind,
}

impl ParseError {
    /// With the statement's first word marked.
    pub fn of(statement: &Statement, kind: ParseErrorKind) -> Self {
        let end = statement.text.find(char::is_whitespace).unwrap_or(statement.text.len());
        Self::within(statement, 0..end, kind)
    }

    pub fn within(statement: &Statement, marked: Range<usize>, kind: ParseErrorKind) -> Self {
        Self { line: statement.line, text: statement.text.clone(), marked, kind }
    }
}

/// What should have come next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Statement,
    OneOf(Vec<&'static str>),
    Amount,
    Name,
    Word,
    Pile,
    Card,
    Kind,
    Quotation,
    Nothing,
}

/// What a number is for, which settles the words that it may be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    /// How many piles, rounds or cards.
    Count,
    /// How many cards a move takes. "The top card" is one.
    Moved,
    /// Which card or pile.
    Position,
    /// One side of a comparison.
    Compared,
    /// What a name is given, for use in any sense.
    Named,
}

/// Words that a person could mean in two ways.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ambiguity {
    RangeOrSubtraction,
    ListOrThousands,
    NumberOrCard,
    PositionOrValue,
    /// What "from bottom" belongs to.
    FromBottom,
    /// What `mod` takes the remainder of.
    Mod,
    OnTopOrInside,
    ChosenPileOrEither,
    NoteOrStatement,
    OneOrSeveral,
    CardOrMark,
    /// English, where any word could be one of a list, or a pile.
    JoinInList,
    RunInList,
    WordsOfFor,
    WordOfShow,
    WordOrPile,
    /// With the pile that may have been meant.
    NewPileOr(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParseErrorKind {
    Empty,
    Expected(Expected),
    /// A number in this sense was wanted, and one in another was written.
    Wanted(Sense),
    Ambiguous(Ambiguity),
    CardByFace,
    /// A suit is compared with a colour, or the like.
    OtherAspect,
    NamingDenied,
    OpenQuote,
    NoLetters,
    TooLarge,
    EmptyRange,

    /// With the names that there are.
    UnknownName(Vec<String>),
    UnknownKind,
    NameOutsideBlock,
    NameTaken,
    NameReserved,
    NameOfAnotherSort,

    CardsNotFirst,
    CardsNeedNumbers,
    CardsOutOfRange,
    GivenTwice,
    StackTooLate,
    StackTooLong,
    StackPastDeck,
    UnknownPack,
    CardsPastPack,
    NotInPack,

    MissingEnd,
    StrayEnd,
    StrayElse,
    MissingOr,
    NotOneLine,
    ShrinksNothing,

    TooDeep,
    TooManyWords,
    TooManyPiles,
    TooManyNames,

    NoLook,
    NoSecondLook,
    SeveralLooks,
    NoMarks,
    PileNeverFilled,
    SamePile,
    PositionOutsideClaim,

    GapInSecretBlock,
    AskAfterGap,
    AskInBlock,
    AskOfGap,
    ShowInCrib,
    NotInReveal,
}

impl From<Ambiguity> for ParseErrorKind {
    fn from(ambiguity: Ambiguity) -> Self {
        Self::Ambiguous(ambiguity)
    }
}

/// Why a case fails: a move that cannot be made, or a claim that is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaseError {
    NoCards(PileId),
    BelowZero(i64),
    /// With the number that the move needs.
    TooFewCards(PileId, u64),
    NoSuchPosition(PileId, i64),
    CannotDeal {
        piles: i64,
    },
    NoSuchPile {
        pile: i64,
        piles: u64,
    },
    SamePile,
    /// A range with nothing in it, a gap filled from outside its range, or a sum that overflows.
    NoValue,
    Gone(Tags),
    TooFewToTell,
    False(Evidence),
    /// The card that is shown was set up as another.
    MarkedOtherwise {
        found: Value,
        wanted: Value,
    },
    /// Another case needs the card that started at this position to be another.
    ShownOtherwise {
        start: u16,
        other: Value,
        wanted: Value,
    },
    /// The starting order already has all of these that there are.
    NoneLeft(CardSet),
}

/// What a claim was decided by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Evidence {
    /// The pile in the hands.
    Hand,
    /// The index at which a group starts, and its size.
    Group(usize, usize),
    Card(Location),
    Cards(Location, Location),
    Numbers(i64, i64),
    Faces(CardSet, CardSet),
}

/// Why a routine gets no verdict, and the statement that is to blame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunError {
    pub at: usize,
    pub kind: RunErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunErrorKind {
    Work,
    Moves,
    Endless,
    /// A gap was met in a loop that other cases have left.
    GapOutOfStep,
    /// It asks what a mark does not say, such as the value of a red card.
    LeftOpen(Mark),
    /// `groups` met a card with no mark, or a whole card.
    Ungrouped,
    ChancePastDeck,
    ChanceWithShow,
}

impl RunErrorKind {
    /// Whether the routine makes sense, and there is only too much of it.
    pub fn is_limit(self) -> bool {
        matches!(self, Self::Work | Self::Moves | Self::GapOutOfStep)
    }
}
