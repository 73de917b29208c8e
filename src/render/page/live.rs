//! The parts of a page that answer a tap. All that they can come to is worked out beforehand, as
//! frames and as maps of positions, so that whatever shows them need know nothing of cards.

use super::Page;
use super::picture::Shown;
use crate::core::cards::Card;

pub enum Live {
    Act(Act),
    /// The first screen is the start.
    Walk(Vec<Screen>),
    /// Some cases, each frame by frame.
    Film(Vec<Vec<Frame>>),
    Drill(Vec<Exercise>),
}

/// A trick that the page does to its reader. A position is an index into a packet that is drawn
/// from `deck` afresh for each go.
pub struct Act {
    pub deck: Vec<Card>,
    pub cards: usize,
    /// The request for a number, which picks the course. With none, there is one course.
    pub ask: Option<String>,
    /// For each number from 1, if it can be done.
    pub courses: Vec<Option<Course>>,
}

pub struct Course {
    pub turns: Vec<Turn>,
    /// Answers that lead to none of them fit no card.
    pub finales: Vec<Finale>,
}

pub struct Turn {
    pub heading: String,
    /// One for each spectator, who answers with a group of the layout.
    pub prompts: Vec<String>,
    pub layout: Layout,
    /// For each answer, where each card of the next packet comes from. Empty if no card moves.
    pub gathers: Vec<Vec<usize>>,
}

#[derive(Clone)]
pub struct Layout {
    pub shape: Shape,
    /// Each with its name, and the positions of its cards.
    pub groups: Vec<(String, Vec<usize>)>,
}

#[derive(Clone, Copy)]
pub enum Shape {
    Columns,
    Rows,
    /// Only to be looked at: the turn has no answer.
    Clusters,
}

#[derive(Default)]
pub struct Finale {
    /// Each list of answers that leads here.
    pub answers: Vec<Vec<usize>>,
    pub patter: String,
    /// What is done, with the positions of the cards that are then in the hands.
    pub moves: Vec<(String, Vec<usize>)>,
    /// What is said for each card that is dealt from the top.
    pub counted: Vec<String>,
    pub found: Vec<usize>,
}

pub struct Screen {
    pub page: Page,
    pub onward: Onward,
}

/// Screens go by their indexes.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Onward {
    To(usize),
    /// Each answer, with its screen.
    Asking(Vec<(String, usize)>),
    End,
}

pub struct Frame {
    pub heading: String,
    pub text: String,
    /// What the text comes to in this case.
    pub caption: String,
    pub piles: Vec<FramePile>,
}

#[derive(Clone)]
pub struct FramePile {
    pub name: String,
    /// From the top.
    pub cards: Vec<FrameCard>,
}

#[derive(Clone)]
pub struct FrameCard {
    /// Its place at the start, by which it is followed from frame to frame.
    pub start: usize,
    pub shown: Shown,
}

pub struct Exercise {
    pub question: String,
    pub parts: Vec<Part>,
    pub solution: String,
}

/// One tap of an exercise.
pub struct Part {
    pub prompt: String,
    pub options: Vec<String>,
    pub right: usize,
}
