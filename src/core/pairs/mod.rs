//! The pair trick. r rows of r + 1 cards hold one pair for each row and one for each two rows, so
//! the rows that a spectator names identify the pair.

pub mod mnemonic;
pub mod practice;
pub mod request;
pub mod spread;

use super::position::{Column, Row};
use super::random::{Random, Seed};
use mnemonic::Mnemonic;

pub const MAX_ROWS: u64 = 100;

/// A number of rows that the trick can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size(usize);

#[derive(Debug, PartialEq, Eq)]
pub struct GridError {
    pub cards: u64,
    /// The sizes on either side.
    pub nearest: Vec<Size>,
}

impl Size {
    pub fn from_rows(rows: u64) -> Option<Self> {
        (2..=MAX_ROWS).contains(&rows).then_some(Self(rows as usize))
    }

    pub fn from_cards(cards: u64) -> Result<Self, GridError> {
        let sizes: Vec<_> = (2..=MAX_ROWS as usize).map(Self).collect();
        let found = sizes.binary_search_by_key(&cards, |size| size.cards());
        let neighbours =
            |larger: usize| sizes[larger.saturating_sub(1)..sizes.len().min(larger + 1)].to_vec();
        found
            .map(|index| sizes[index])
            .map_err(|larger| GridError { cards, nearest: neighbours(larger) })
    }

    pub fn rows(self) -> usize {
        self.0
    }

    pub fn columns(self) -> usize {
        self.0 + 1
    }

    pub fn cards(self) -> u64 {
        (self.rows() * self.columns()) as u64
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: Row,
    pub column: Column,
}

impl Cell {
    pub fn at(row: usize, column: usize) -> Self {
        Self { row: Row::from_index(row as u64), column: Column::from_index(column as u64) }
    }

    /// What lies in this cell of `grid`.
    pub fn of<T: Copy>(self, grid: &[Vec<T>]) -> T {
        grid[self.row.index() as usize][self.column.index() as usize]
    }

    pub fn put<T>(self, grid: &mut [Vec<T>], item: T) {
        grid[self.row.index() as usize][self.column.index() as usize] = item;
    }
}

/// A pair, or a triple: the cells of cards that are chosen together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Group {
    /// Its turn in the laying order, from 1.
    pub number: usize,
    /// In reading order.
    pub cells: Vec<Cell>,
}

impl Group {
    /// The rows that a spectator would name.
    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<_> = self.cells.iter().map(|cell| cell.row).collect();
        rows.dedup();
        rows
    }
}

#[derive(Clone, Debug)]
pub enum Pattern {
    Staircase,
    Bachet,
    Scrambled(Seed),
    Words(Mnemonic),
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub rows: usize,
    pub columns: usize,
    /// In laying order.
    pub groups: Vec<Group>,
    pub pattern: Pattern,
}

impl Layout {
    /// Each row's own pair, then the pairs one row apart, two apart, and so on, filled from the
    /// left.
    pub fn staircase(size: Size) -> Self {
        let mut filled = vec![0; size.rows()];
        let mut next_cell = |row: usize| {
            filled[row] += 1;
            Cell::at(row, filled[row] - 1)
        };
        let rows = (0..size.rows())
            .flat_map(|apart| (apart..size.rows()).map(move |row| [row - apart, row]));
        Self::new(rows.map(|rows| rows.map(&mut next_cell).to_vec()), Pattern::Staircase)
    }

    /// One card goes along a row while its partner goes down a column.
    pub fn bachet(size: Size) -> Self {
        let pair = |upper, lower| vec![Cell::at(upper, lower + 1), Cell::at(lower, upper)];
        let from = |upper| (upper..size.rows()).map(move |lower| pair(upper, lower));
        Self::new((0..size.rows()).flat_map(from), Pattern::Bachet)
    }

    /// The staircase with each row, and then the laying order, shuffled.
    pub fn scrambled(size: Size, seed: Seed) -> Self {
        let mut random = Random::new(seed);
        let mut columns = vec![(0..size.columns() as u64).collect::<Vec<_>>(); size.rows()];
        columns.iter_mut().for_each(|row| random.shuffle(row));
        let mut pairs: Vec<_> =
            Self::staircase(size).groups.into_iter().map(|pair| pair.cells).collect();
        for cell in pairs.iter_mut().flatten() {
            cell.column = Column::from_index(cell.of(&columns));
        }
        random.shuffle(&mut pairs);
        Self::new(pairs, Pattern::Scrambled(seed))
    }

    fn new(groups: impl IntoIterator<Item = Vec<Cell>>, pattern: Pattern) -> Self {
        let mut groups: Vec<_> =
            (1..).zip(groups).map(|(number, cells)| Group { number, cells }).collect();
        groups.iter_mut().for_each(|group| group.cells.sort());
        let corner =
            groups.iter().flat_map(|group| &group.cells).fold(Cell::at(0, 0), |a, &b| a.max(b));
        Self {
            rows: corner.row.number() as usize,
            columns: corner.column.number() as usize,
            groups,
            pattern,
        }
    }

    pub fn cards(&self) -> u64 {
        (self.rows * self.columns) as u64
    }

    /// 2 for pairs, 3 for triples.
    pub fn group_size(&self) -> usize {
        self.groups[0].cells.len()
    }

    pub fn mnemonic(&self) -> Option<&Mnemonic> {
        match &self.pattern {
            Pattern::Words(mnemonic) => Some(mnemonic),
            _ => None,
        }
    }

    /// Row by row, the group that each cell belongs to.
    pub fn grid(&self) -> Vec<Vec<&Group>> {
        let mut grid = vec![vec![&self.groups[0]; self.columns]; self.rows];
        for group in &self.groups {
            group.cells.iter().for_each(|cell| cell.put(&mut grid, group));
        }
        grid
    }

    /// Row by row, a packet that is dealt in the laying order.
    pub fn laid<T: Copy>(&self, packet: &[T]) -> Vec<Vec<T>> {
        let mut grid = vec![vec![packet[0]; self.columns]; self.rows];
        for (cell, &card) in self.groups.iter().flat_map(|group| &group.cells).zip(packet) {
            cell.put(&mut grid, card);
        }
        grid
    }

    /// Row by row, each cell's turn in the laying order.
    pub fn turns(&self) -> Vec<Vec<usize>> {
        self.grid().iter().map(|row| row.iter().map(|group| group.number).collect()).collect()
    }

    /// The groups in the order of their rows, for looking up.
    pub fn answers(&self) -> Vec<&Group> {
        let mut answers: Vec<_> = self.groups.iter().collect();
        answers.sort_by_cached_key(|group| group.rows());
        answers
    }

    /// The group that lies in these rows and no others, however they are listed.
    pub fn named(&self, rows: &[Row]) -> Option<&Group> {
        let mut rows = rows.to_vec();
        rows.sort();
        rows.dedup();
        self.groups.iter().find(|group| group.rows() == rows)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::testing::{dealer, seeded};

    #[test]
    fn the_published_layouts() {
        let size = Size::from_rows(4).unwrap();
        let ball = [[1, 2, 3, 5, 7], [4, 9, 10, 11, 13], [6, 12, 15, 16, 17], [8, 14, 18, 19, 20]];
        assert_eq!(
            Layout::bachet(size).turns(),
            ball.map(|row| row.map(|card: usize| card.div_ceil(2)))
        );
        let staircase = [[1, 1, 5, 8, 10], [2, 2, 5, 6, 9], [3, 3, 6, 7, 8], [4, 4, 7, 9, 10]];
        assert_eq!(Layout::staircase(size).turns(), staircase);
    }

    #[test]
    fn a_wrong_number_of_cards_gets_its_neighbours() {
        assert_eq!(Size::from_cards(20), Ok(Size(4)));
        let nearest = |cards| Size::from_cards(cards).unwrap_err().nearest;
        assert_eq!(nearest(21), [Size(4), Size(5)]);
        assert_eq!([nearest(0), nearest(10_101)], [[Size(2)], [Size(100)]]);
    }

    proptest! {
        #![proptest_config(seeded(20))]

        #[test]
        fn the_rows_named_find_the_pair(rows in 2..12u64, seed: u64) {
            let size = Size::from_rows(rows).unwrap();
            for layout in [Layout::staircase(size), Layout::bachet(size), Layout::scrambled(size, Seed(seed))] {
                prop_assert_eq!((layout.cards(), layout.group_size()), (size.cards(), 2));
                let answers = layout.answers();
                let sightings = dealer::sightings(&layout.turns());
                prop_assert_eq!(answers.len(), sightings.len());
                for ((rows, cells), answer) in sightings.into_iter().zip(answers) {
                    let rows: Vec<_> = rows.iter().rev().map(|&row| Row::from_index(row as u64 - 1)).collect();
                    let cells: Vec<_> = cells.iter().map(|&[row, column]| Cell::at(row - 1, column - 1)).collect();
                    prop_assert_eq!(layout.named(&rows), Some(answer));
                    prop_assert_eq!(&answer.cells, &cells);
                }
            }
        }
    }
}
