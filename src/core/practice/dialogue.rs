//! What passes between the exercise and the learner, as data.

use crate::core::cards::{Card, Packet, Piles};
use crate::core::pairs::Cell;
use crate::core::pass::Pass;
use crate::core::plan::Plan;
use crate::core::position::{Pile, PlaceName, Position, Row, Span};

/// What a round is about, so that it can be asked again and reported on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Target(Position),
    /// The whole of a same-place trick, or of a laying down.
    Routine,
    Place,
    Passes,
    /// The end position, after this last pile if that matters.
    Ending(Option<Pile>),
    /// Finding, or laying down from, the pair with this index in the laying order.
    Finding(usize),
    Laying(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// Where does the named pile go in this pass, from 1? With a target come its passes in all.
    Gather {
        piles: Piles,
        pass: usize,
        goal: Option<(Position, usize)>,
    },
    PlacesFor(Position),
    AgainOrStop,
    Position(Option<Pile>),
    Place,
    Passes,
    /// Where does `card` go, with `laid` cards of the packet already down?
    Lay {
        grid: Vec<Vec<Option<Card>>>,
        card: Card,
        laid: usize,
    },
    CardsIn {
        grid: Vec<Vec<Card>>,
        rows: Vec<Row>,
    },
    CellsIn(Vec<Row>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Places(Vec<PlaceName>),
    Again,
    Stop,
    Number(u64),
    Cards(Vec<Card>),
    Cells(Vec<Cell>),
}

/// An answer that could be neither right nor wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    WrongKind,
    NoSuchPlace {
        piles: u64,
    },
    NoSuchPosition {
        cards: u64,
    },
    /// There must be this many different things in the answer.
    Count(usize),
    NotOnTable,
}

#[derive(Debug, Default)]
pub struct Reply {
    /// Where a card that was laid wrongly belongs. It has been put there.
    pub correction: Option<Cell>,
    /// Set when the round is over.
    pub outcome: Option<Outcome>,
}

#[derive(Debug)]
pub struct Outcome {
    /// The packet, and the position that was turned up.
    pub reveal: Option<(Packet, Position)>,
    /// What went wrong, if anything did.
    pub lesson: Option<Lesson>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Lesson {
    /// In this pass, from 1, `given` left the card in `span`, from where the target is no longer
    /// sure. `better` is the plan that starts like the learner's and works.
    Lost {
        pass: usize,
        given: Pass,
        span: Span,
        better: Plan,
    },
    TooFewPasses(Plan),
    WrongPlace {
        pass: usize,
        given: Pass,
    },
    /// The learner stopped while the card could still be anywhere in this span.
    StoppedEarly(Span),
    Expected(Answer),
    Mislaid {
        cards: usize,
    },
}

impl Reply {
    pub fn done(reveal: Option<(Packet, Position)>, lesson: Option<Lesson>) -> Self {
        Self { correction: None, outcome: Some(Outcome { reveal, lesson }) }
    }

    /// For a question with just one right answer.
    pub fn marked(given: &Answer, solution: Answer) -> Self {
        Self::done(None, (*given != solution).then_some(Lesson::Expected(solution)))
    }
}
