//! A pair trick as it was asked for, made valid or told what would be.

use super::mnemonic::{self, WordsError};
use super::{Group, Layout, MAX_ROWS, NoSuchGrid, Size};
use crate::core::bounds::{OutOfBounds, Quantity, Room, Smaller, TooBig};
use crate::core::deck::{ListError, Listed};
use crate::core::position::Row;
use crate::core::random::Seed;

#[derive(Clone, Debug)]
pub enum Source {
    Usual,
    Words(String),
    Staircase,
    Bachet,
    Scrambled(Seed),
}

#[derive(Clone, Debug)]
pub struct Request {
    pub rows: Option<u64>,
    pub cards: Option<u64>,
    pub source: Source,
}

#[derive(Debug)]
pub enum PairsError {
    Bounds(OutOfBounds),
    Grid(NoSuchGrid),
    Words(WordsError),
    List(ListError),
    /// The rows or the cards asked for are not those of the layout.
    RowsDisagree(u64, Box<Layout>),
    CardsDisagree(u64, Box<Layout>),
    NotAGroup {
        group_size: usize,
        named: Vec<Row>,
        nearest: Vec<Row>,
    },
}

impl Request {
    pub fn layout(&self) -> Result<Layout, PairsError> {
        let layout = match &self.source {
            Source::Usual => mnemonic::usual_layout(self.size()?),
            Source::Words(text) => mnemonic::layout_for(text).map_err(PairsError::Words)?,
            Source::Staircase => Layout::staircase(self.size()?),
            Source::Bachet => Layout::bachet(self.size()?),
            Source::Scrambled(seed) => Layout::scrambled(self.size()?, *seed),
        };
        match (self.rows, self.cards) {
            (Some(rows), _) if rows != layout.rows as u64 => {
                Err(PairsError::RowsDisagree(rows, layout.into()))
            }
            (_, Some(cards)) if cards != layout.cards() => {
                Err(PairsError::CardsDisagree(cards, layout.into()))
            }
            _ => Ok(layout),
        }
    }

    fn size(&self) -> Result<Size, PairsError> {
        match self.rows {
            Some(rows) => Ok(Size(
                Quantity::Rows.within(rows, 2..=MAX_ROWS).map_err(PairsError::Bounds)? as usize,
            )),
            None => Size::from_cards(self.cards.unwrap_or(20)).map_err(PairsError::Grid),
        }
    }
}

impl Layout {
    pub fn group_in(&self, numbers: &[u64]) -> Result<&Group, PairsError> {
        let rows = numbers.iter().map(|&number| (number, self.rows as u64));
        let indexes = Listed::RowsNamed.indexes(rows).map_err(PairsError::List)?;
        let named: Vec<_> = indexes.into_iter().map(Row::from_index).collect();
        self.named(&named).ok_or_else(|| {
            let in_common = |rows: &Vec<Row>| rows.iter().filter(|row| named.contains(row)).count();
            let nearest =
                self.groups.iter().rev().map(Group::rows).max_by_key(in_common).unwrap_or_default();
            PairsError::NotAGroup { group_size: self.group_size(), named, nearest }
        })
    }

    /// A screen has to hold its cards, and a sheet a line for each group.
    pub fn fits(&self, room: Room) -> Result<(), TooBig> {
        let (size, cards_to_one) = match room {
            Room::Pdf | Room::Sheet => (self.groups.len() as u64, 2),
            _ => (self.cards(), 1),
        };
        room.holds(size, |limit| {
            Smaller::Grid(Size(
                (2..)
                    .take_while(|&rows| Size(rows).cards() <= limit * cards_to_one)
                    .last()
                    .unwrap_or(2),
            ))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_grid_that_fits_is_offered() {
        let smaller =
            |rows, room| Layout::staircase(Size(rows)).fits(room).err().map(|fault| fault.nearest);
        assert_eq!(
            [smaller(9, Room::Show), smaller(10, Room::Show)],
            [None, Some(Smaller::Grid(Size(9)))]
        );
        assert_eq!(
            [smaller(44, Room::Pdf), smaller(45, Room::Pdf)],
            [None, Some(Smaller::Grid(Size(44)))]
        );
    }

    #[test]
    fn sizes_must_agree_and_rows_must_hold_a_pair() {
        let layout = |rows, cards| {
            Request { rows, cards, source: Source::Words("AAB BCC".to_owned()) }.layout()
        };
        assert!(matches!(layout(Some(3), Some(6)), Err(PairsError::RowsDisagree(3, _))));
        assert!(matches!(layout(Some(2), Some(12)), Err(PairsError::CardsDisagree(12, _))));
        assert_eq!(layout(Some(2), Some(6)).unwrap().group_in(&[2, 1]).unwrap().number, 2);
        let Err(PairsError::NotAGroup { nearest, .. }) =
            Layout::bachet(Size(4)).group_in(&[2, 3, 4])
        else {
            panic!()
        };
        assert_eq!(nearest, [1, 2].map(Row::from_index));
    }
}
