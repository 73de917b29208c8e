//! Why a text is no routine.

use std::ops::Range;

use crate::core::routine::statement::Statement;

pub type Read<T> = Result<T, Misreading>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Misreading {
    pub line: usize,
    /// The statement.
    pub text: String,
    /// The word to blame. It is empty, at the end, when one is missing.
    pub marked: Range<usize>,
    pub defect: Defect,
}

/// What should have come next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sought {
    Statement,
    OneOf(Vec<&'static str>),
    Amount,
    Name,
    Word,
    Nothing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Defect {
    Empty,
    Expected(Sought),
    OpenQuote,
    NoLetters,
    TooLarge,
    EmptyRange,
    /// `1-n`: a range, or a subtraction?
    DoubtfulDash,
    /// `2, 5` with no `or`, or `100,200 or 300`.
    DoubtfulComma,
    /// `cut 3 to bottom`: a range, or where they go?
    DoubtfulTo,
    /// `discard the bottom card`, where `bottom` would be the whole packet.
    BottomCard,
    UnknownName {
        known: Vec<String>,
    },
    NameOutsideLoop,
    NameTaken,
    NameReserved,
    CardsNotFirst,
    SecondCards,
    CardsNeedNumbers,
    CardsOutOfRange,
    MissingEnd,
    StrayEnd,
    TooDeep,
    TooManyWords,
    DiscardsNothing,
    NoLook,
    NoSecondLook,
    SeveralLooks,
    NoPattern,
    GapInSecretLoop,
    AskAfterGap,
    AskInLoop,
    AskOfGap,
    ShowInCrib,
    NotInFinish,
}

impl Misreading {
    /// With the statement's first word marked.
    pub fn of(statement: &Statement, defect: Defect) -> Self {
        let end = statement.text.find(char::is_whitespace).unwrap_or(statement.text.len());
        Self::within(statement, 0..end, defect)
    }

    pub fn within(statement: &Statement, marked: Range<usize>, defect: Defect) -> Self {
        Self { line: statement.line, text: statement.text.clone(), marked, defect }
    }
}
