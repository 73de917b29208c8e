//! Finding a pair from its rows, and laying the cards down.

use std::ops::Range;

use super::dialogue::{Answer, Lesson, Question, Reply, Topic, Unusable};
use super::{Mode, Round};
use crate::core::cards::{Card, Spread};
use crate::core::pairs::{Cell, Group, Layout};
use crate::core::random::Random;

/// At the table, finding and laying take turns.
pub fn topic(layout: &Layout, mode: Mode, played: usize, random: &mut Random) -> Topic {
    let group = random.below(layout.groups.len() as u64) as usize;
    match mode {
        Mode::Lay => Topic::Routine,
        Mode::Table if played % 2 == 1 => Topic::Laying(group),
        _ => Topic::Finding(group),
    }
}

pub(super) fn round(
    layout: &Layout,
    topic: Topic,
    mode: Mode,
    random: &mut Random,
) -> Box<dyn Round> {
    let size = layout.group_size();
    let turns = match topic {
        Topic::Finding(group) => {
            let spread = (mode != Mode::Quick).then(|| Spread::new(layout, random));
            let corner = last_cell(layout);
            return Box::new(Finding { group: layout.groups[group].clone(), corner, spread });
        }
        Topic::Laying(group) => group * size..(group + 1) * size,
        _ => 0..layout.cards() as usize,
    };
    let cards = Spread::new(layout, random).groups.concat();
    let mut laying = Laying {
        layout: layout.clone(),
        grid: vec![vec![None; layout.columns]; layout.rows],
        cards,
        turns: 0..turns.end,
        mislaid: 0,
    };
    (0..turns.start).for_each(|_| laying.lay(laying.free_cells()[0]));
    Box::new(laying)
}

fn last_cell(layout: &Layout) -> Cell {
    Cell::at(layout.rows - 1, layout.columns - 1)
}

fn within(cell: Cell, corner: Cell) -> bool {
    cell.row <= corner.row && cell.column <= corner.column
}

/// `items` in order, if they are `count` different ones that all exist.
fn checked<T: Ord>(
    mut items: Vec<T>,
    count: usize,
    exists: impl Fn(&T) -> bool,
) -> Result<Vec<T>, Unusable> {
    items.sort();
    items.dedup();
    if items.len() != count {
        return Err(Unusable::Count(count));
    }
    if items.iter().all(exists) { Ok(items) } else { Err(Unusable::NotOnTable) }
}

struct Finding {
    group: Group,
    corner: Cell,
    /// `None` in a quick round.
    spread: Option<Spread>,
}

impl Round for Finding {
    fn question(&self) -> Question {
        match &self.spread {
            Some(spread) => {
                Question::CardsIn { grid: spread.grid.clone(), rows: self.group.rows() }
            }
            None => Question::CellsIn(self.group.rows()),
        }
    }

    fn solution(&self) -> Answer {
        let Some(spread) = &self.spread else { return Answer::Cells(self.group.cells.clone()) };
        let mut cards = spread.cards_of(&self.group);
        cards.sort();
        Answer::Cards(cards)
    }

    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable> {
        let count = self.group.cells.len();
        let answer = match (answer, &self.spread) {
            (Answer::Cards(cards), Some(spread)) => {
                Answer::Cards(checked(cards, count, |card| spread.grid.concat().contains(card))?)
            }
            (Answer::Cells(cells), None) => {
                Answer::Cells(checked(cells, count, |&cell| within(cell, self.corner))?)
            }
            _ => return Err(Unusable::WrongKind),
        };
        Ok(Reply::marked(&answer, self.solution()))
    }
}

struct Laying {
    layout: Layout,
    grid: Vec<Vec<Option<Card>>>,
    cards: Vec<Card>,
    /// The cards of the packet that are still to be laid in this round.
    turns: Range<usize>,
    mislaid: usize,
}

impl Laying {
    /// Where the next card may go: the cards of a pair can be laid in either order.
    fn free_cells(&self) -> Vec<Cell> {
        let group = &self.layout.groups[self.turns.start / self.layout.group_size()];
        let is_free = |cell: &Cell| {
            self.grid[cell.row.index() as usize][cell.column.index() as usize].is_none()
        };
        group.cells.iter().copied().filter(is_free).collect()
    }

    fn lay(&mut self, cell: Cell) {
        self.grid[cell.row.index() as usize][cell.column.index() as usize] =
            self.turns.next().map(|turn| self.cards[turn]);
    }
}

impl Round for Laying {
    fn question(&self) -> Question {
        Question::Lay {
            grid: self.grid.clone(),
            card: self.cards[self.turns.start],
            laid: self.turns.start,
        }
    }

    fn solution(&self) -> Answer {
        Answer::Cells(vec![self.free_cells()[0]])
    }

    fn answer(&mut self, answer: Answer) -> Result<Reply, Unusable> {
        let Answer::Cells(cells) = answer else { return Err(Unusable::WrongKind) };
        let corner = last_cell(&self.layout);
        let cell = checked(cells, 1, |&cell| within(cell, corner))?[0];
        let free = self.free_cells();
        let correction = (!free.contains(&cell)).then_some(free[0]);
        self.mislaid += usize::from(correction.is_some());
        self.lay(correction.unwrap_or(cell));
        let lesson = (self.mislaid > 0).then_some(Lesson::Mislaid { cards: self.mislaid });
        let outcome = Reply::done(None, lesson).outcome.filter(|_| self.turns.is_empty());
        Ok(Reply { correction, outcome })
    }
}
