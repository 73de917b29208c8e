//! Finding a pair from its rows, and laying the cards down.

use std::ops::Range;

use super::Mode;
use crate::core::cards::{Card, Spread};
use crate::core::pairs::{Cell, Group, Layout};
use crate::core::random::Random;

/// Pairs are given by their index in the laying order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// One for each spectator.
    Finding(Vec<usize>),
    Laying(usize),
    LayingAll,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Find { spectators: usize },
    LayAll,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unusable {
    /// There must be this many different ones.
    Cards(usize),
    Cells(usize),
    NotOnTable,
}

pub struct Drill {
    pub layout: Layout,
    pub mode: Mode,
    task: Task,
}

#[derive(Debug, PartialEq, Eq)]
pub struct LayingNeedsTable;

impl Drill {
    pub fn new(layout: Layout, mode: Mode, task: Task) -> Result<Self, LayingNeedsTable> {
        if (mode, task) == (Mode::Quick, Task::LayAll) {
            Err(LayingNeedsTable)
        } else {
            Ok(Self { layout, mode, task })
        }
    }

    pub fn usual_rounds(&self) -> u64 {
        if self.task == Task::LayAll { 1 } else { self.mode.usual_rounds() }
    }

    /// At the table with one spectator, finding and laying take turns.
    pub fn draw(&self, earlier: u64, random: &mut Random) -> Topic {
        let groups = self.layout.groups.len();
        let spectators = if let Task::Find { spectators } = self.task { spectators } else { 1 };
        let drawn = random.different(spectators, groups);
        match (self.task, self.mode, &drawn[..]) {
            (Task::LayAll, ..) => Topic::LayingAll,
            (Task::Find { .. }, Mode::Table, &[group]) if earlier % 2 == 1 => Topic::Laying(group),
            (Task::Find { .. }, ..) => Topic::Finding(drawn),
        }
    }

    /// In reading order.
    pub fn cells_named(&self, cells: Vec<Cell>, count: usize) -> Result<Vec<Cell>, Unusable> {
        let corner = Cell::at(self.layout.rows - 1, self.layout.columns - 1);
        checked(cells, count, Unusable::Cells(count), |cell| {
            cell.row <= corner.row && cell.column <= corner.column
        })
    }
}

impl Spread {
    /// Whether `cards` are those of `group`.
    pub fn are_cards_of(&self, group: &Group, cards: Vec<Card>) -> Result<bool, Unusable> {
        let (own, on_table) = (self.cards_of(group), self.grid.concat());
        let cards =
            checked(cards, own.len(), Unusable::Cards(own.len()), |card| on_table.contains(card))?;
        Ok(cards.iter().all(|card| own.contains(card)))
    }
}

/// `items` in order, if they are `count` different ones that all exist.
fn checked<T: Ord>(
    mut items: Vec<T>,
    count: usize,
    miscounted: Unusable,
    exists: impl Fn(&T) -> bool,
) -> Result<Vec<T>, Unusable> {
    items.sort();
    items.dedup();
    if items.len() != count {
        return Err(miscounted);
    }
    if items.iter().all(exists) { Ok(items) } else { Err(Unusable::NotOnTable) }
}

pub struct Laying<'a> {
    layout: &'a Layout,
    pub grid: Vec<Vec<Option<Card>>>,
    cards: Vec<Card>,
    /// The cards of the packet that are still to be laid in this round.
    turns: Range<usize>,
    pub mislaid: usize,
}

/// The card to lay next.
pub struct Turn<'a> {
    pub card: Card,
    pub group: &'a Group,
    /// How many of its group are down.
    pub laid: usize,
}

impl<'a> Laying<'a> {
    /// With the cards of the earlier groups already down.
    pub fn new(layout: &'a Layout, groups: Range<usize>, random: &mut Random) -> Self {
        let (cards, size) = (Spread::new(layout, random).groups.concat(), layout.group_size());
        let grid = vec![vec![None; layout.columns]; layout.rows];
        let mut laying = Self { layout, grid, cards, turns: 0..groups.end * size, mislaid: 0 };
        for &cell in layout.groups[..groups.start].iter().flat_map(|group| &group.cells) {
            laying.lay(cell);
        }
        laying
    }

    pub fn turn(&self) -> Option<Turn<'a>> {
        let (turn, size) = (self.turns.clone().next()?, self.layout.group_size());
        Some(Turn {
            card: self.cards[turn],
            group: &self.layout.groups[turn / size],
            laid: turn % size,
        })
    }

    /// The cards of a pair may be laid in either order. A card laid wrongly is put where it
    /// belongs, and that cell is returned.
    pub fn lay(&mut self, cell: Cell) -> Option<Cell> {
        let at = |cell: Cell| (cell.row.index() as usize, cell.column.index() as usize);
        let turn = self.turn()?;
        let mut free = turn
            .group
            .cells
            .iter()
            .copied()
            .filter(|&cell| self.grid[at(cell).0][at(cell).1].is_none());
        let correction = free.clone().next().filter(|_| free.all(|free| free != cell));
        let (row, column) = at(correction.unwrap_or(cell));
        self.grid[row][column] = Some(turn.card);
        self.turns.start += 1;
        self.mislaid += usize::from(correction.is_some());
        correction
    }
}
