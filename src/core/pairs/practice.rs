//! Finding a pair from its rows, and laying the cards down.

use std::ops::Range;

use super::spread::Spread;
use super::{Cell, Group, Layout};
use crate::core::cards::Card;
use crate::core::practice::{AnswerError, Mode, Topics};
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

pub struct Drill {
    pub layout: Layout,
    pub mode: Mode,
    task: Task,
}

#[derive(Debug, PartialEq, Eq)]
pub struct LayingError;

impl Topics for Drill {
    type Topic = Topic;

    fn usual_rounds(&self, mode: Mode) -> u64 {
        if self.task == Task::LayAll { 1 } else { mode.usual_rounds() }
    }

    /// At the table with one spectator, finding and laying take turns.
    fn draw(&self, earlier: u64, random: &mut Random) -> Topic {
        let groups = self.layout.groups.len();
        let spectators = if let Task::Find { spectators } = self.task { spectators } else { 1 };
        let drawn = random.different(spectators, groups);
        match (self.task, self.mode, &drawn[..]) {
            (Task::LayAll, ..) => Topic::LayingAll,
            (Task::Find { .. }, Mode::Table, &[group]) if earlier % 2 == 1 => Topic::Laying(group),
            (Task::Find { .. }, ..) => Topic::Finding(drawn),
        }
    }
}

impl Drill {
    pub fn new(layout: Layout, mode: Mode, task: Task) -> Result<Self, LayingError> {
        let needs_table = (mode, task) == (Mode::Quick, Task::LayAll);
        if needs_table { Err(LayingError) } else { Ok(Self { layout, mode, task }) }
    }

    /// In reading order.
    pub fn cells_named(&self, cells: Vec<Cell>, count: usize) -> Result<Vec<Cell>, AnswerError> {
        let corner = Cell::at(self.layout.rows - 1, self.layout.columns - 1);
        checked(cells, count, AnswerError::Cells(count), |cell| {
            cell.row <= corner.row && cell.column <= corner.column
        })
    }
}

impl Spread {
    /// Whether `cards` are those of `group`.
    pub fn are_cards_of(&self, group: &Group, cards: Vec<Card>) -> Result<bool, AnswerError> {
        let own = self.cards_of(group);
        let on_table = self.grid.concat();
        let cards = checked(cards, own.len(), AnswerError::Cards(own.len()), |card| {
            on_table.contains(card)
        })?;
        Ok(cards.iter().all(|card| own.contains(card)))
    }
}

/// `items` in order, if they are `count` different ones that all exist.
fn checked<T: Ord>(
    mut items: Vec<T>,
    count: usize,
    miscounted: AnswerError,
    exists: impl Fn(&T) -> bool,
) -> Result<Vec<T>, AnswerError> {
    items.sort();
    items.dedup();
    if items.len() != count {
        return Err(miscounted);
    }
    if items.iter().all(exists) { Ok(items) } else { Err(AnswerError::NotOnTable) }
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
        let cards = Spread::new(layout, random).groups.concat();
        let size = layout.group_size();
        let grid = vec![vec![None; layout.columns]; layout.rows];
        let mut laying = Self { layout, grid, cards, turns: 0..groups.end * size, mislaid: 0 };
        for &cell in layout.groups[..groups.start].iter().flat_map(|group| &group.cells) {
            laying.lay(cell);
        }
        laying
    }

    pub fn turn(&self) -> Option<Turn<'a>> {
        let turn = self.turns.clone().next()?;
        let size = self.layout.group_size();
        Some(Turn {
            card: self.cards[turn],
            group: &self.layout.groups[turn / size],
            laid: turn % size,
        })
    }

    /// The cards of a pair may be laid in either order. A card laid wrongly is put where it
    /// belongs, and that cell is returned.
    pub fn lay(&mut self, cell: Cell) -> Option<Cell> {
        let turn = self.turn()?;
        let mut free = turn.group.cells.iter().copied().filter(|at| at.of(&self.grid).is_none());
        let correction = free.clone().next().filter(|_| free.all(|free| free != cell));
        correction.unwrap_or(cell).put(&mut self.grid, Some(turn.card));
        self.turns.start += 1;
        self.mislaid += usize::from(correction.is_some());
        correction
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pairs::{Size, mnemonic};
    use crate::core::testing::{dealer, random};

    fn mutus(task: Task) -> Drill {
        Drill::new(mnemonic::usual_layout(Size::from_rows(4).unwrap()), Mode::Table, task).unwrap()
    }

    #[test]
    fn a_pair_is_marked_by_what_a_spectator_sees() {
        let drill = mutus(Task::LayAll);
        let layout = &drill.layout;
        let spread = Spread::new(&drill.layout, &mut random());
        for (cells, group) in dealer::sightings(&layout.turns()).into_values().zip(layout.answers())
        {
            let cards: Vec<_> =
                cells.iter().rev().map(|[row, column]| spread.grid[row - 1][column - 1]).collect();
            let marked = |other| spread.are_cards_of(other, cards.clone()).unwrap();
            assert!(layout.groups.iter().all(|other| marked(other) == (other == group)));
        }
        let group = &layout.groups[0];
        assert_eq!(
            spread.are_cards_of(group, vec![spread.grid[0][0], spread.grid[0][1]]),
            Ok(false)
        );
        assert_eq!(
            spread.are_cards_of(group, vec![spread.grid[0][0]; 2]),
            Err(AnswerError::Cards(2))
        );
        assert_eq!(
            spread.are_cards_of(group, vec![Card::Numbered(1), Card::Numbered(2)]),
            Err(AnswerError::NotOnTable)
        );
        let on_table = |row, column| drill.cells_named(vec![Cell::at(row, column)], 1).is_ok();
        assert_eq!([on_table(3, 4), on_table(4, 0), on_table(0, 5)], [true, false, false]);
    }

    #[test]
    fn a_mislaid_card_is_put_right_and_either_cell_of_a_pair_will_do() {
        let layout = mutus(Task::LayAll).layout;
        let mut laying = Laying::new(&layout, 0..10, &mut random());
        let corrections =
            [(2, 2), (2, 2), (0, 3)].map(|(row, column)| laying.lay(Cell::at(row, column)));
        assert_eq!((corrections, laying.mislaid), ([None, Some(Cell::at(0, 0)), None], 1));
        assert_eq!(
            (laying.grid.concat().iter().flatten().count(), laying.turn().map(|turn| turn.laid)),
            (3, Some(1))
        );

        let mut third = Laying::new(&layout, 2..3, &mut random());
        assert_eq!(third.turn().map(|turn| turn.laid), Some(0));
        assert_eq!([third.lay(Cell::at(1, 4)), third.lay(Cell::at(0, 2))], [None, None]);
        assert!(
            third.turn().is_none()
                && third.mislaid == 0
                && third.grid.concat().iter().flatten().count() == 6
        );
    }

    #[test]
    fn finding_and_laying_take_turns_unless_there_is_a_crowd() {
        let drawn = |task, earlier| mutus(task).draw(earlier, &mut random());
        let find = |spectators| Task::Find { spectators };
        assert!(matches!(
            [0, 1, 2].map(|earlier| drawn(find(1), earlier)),
            [Topic::Finding(_), Topic::Laying(_), Topic::Finding(_)]
        ));
        let Topic::Finding(mut groups) = drawn(find(11), 1) else { panic!() };
        groups[..10].sort();
        assert_eq!((groups.len(), &groups[..10]), (11, &Vec::from_iter(0..10)[..]));
        assert_eq!(
            (
                drawn(Task::LayAll, 1),
                [Task::LayAll, find(1)].map(|task| mutus(task).usual_rounds(Mode::Table))
            ),
            (Topic::LayingAll, [1, 4])
        );
    }
}
