//! A pair trick as it was asked for, made valid or told what would be.

use super::{Group, Layout, MAX_ROWS, NoSuchGrid, Size};
use crate::core::bounds::{Quantity, Room, TooBig};
use crate::core::cards::MAX_HELD;
use crate::core::deck::Listed;
use crate::core::fault::Fault;
use crate::core::position::Row;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub rows: Option<u64>,
    pub cards: Option<u64>,
}

/// The rows or the cards asked for are not those of the layout.
#[derive(Debug)]
pub enum Disagreement {
    Rows(u64, Box<Layout>),
    Cards(u64, Box<Layout>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct NotAGroup {
    pub group_size: usize,
    pub named: Vec<Row>,
}

impl Request {
    pub fn size(self) -> Result<Size, Fault<NoSuchGrid>> {
        match self.rows {
            Some(rows) => Ok(Size(Quantity::Rows.within(rows, 2..=MAX_ROWS)? as usize)),
            None => Size::from_cards(self.cards.unwrap_or(20)).map_err(Fault::Own),
        }
    }

    pub fn agreed(self, layout: Layout) -> Result<Layout, Disagreement> {
        match (self.rows, self.cards) {
            (Some(rows), _) if rows != layout.rows as u64 => {
                Err(Disagreement::Rows(rows, layout.into()))
            }
            (_, Some(cards)) if cards != layout.cards() => {
                Err(Disagreement::Cards(cards, layout.into()))
            }
            _ => Ok(layout),
        }
    }
}

impl Layout {
    pub fn group_in(&self, numbers: &[u64]) -> Result<&Group, Fault<NotAGroup>> {
        let rows = numbers.iter().map(|&number| (number, self.rows as u64));
        let named: Vec<_> =
            Listed::RowsNamed.indexes(rows)?.into_iter().map(Row::from_index).collect();
        self.named(&named).ok_or(Fault::Own(NotAGroup { group_size: self.group_size(), named }))
    }

    /// A screen has to hold its cards, and a sheet a line for each group.
    pub fn fits(&self, room: Room) -> Result<(), TooBig<Size>> {
        let size = match room {
            Room::Pdf | Room::Sheet => self.groups.len() as u64,
            _ => self.cards(),
        };
        let held = (2..).map(Size).take_while(|size| size.cards() <= MAX_HELD);
        room.holds(size, || held.last().unwrap_or(Size(2)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_grid_that_can_be_held_is_offered() {
        let smaller =
            |rows, room| Layout::staircase(Size(rows)).fits(room).err().map(|fault| fault.nearest);
        assert_eq!([smaller(9, Room::Show), smaller(10, Room::Show)], [None, Some(Size(9))]);
        assert_eq!([smaller(44, Room::Pdf), smaller(45, Room::Pdf)], [None, Some(Size(9))]);
    }

    #[test]
    fn sizes_must_agree_and_rows_must_hold_a_pair() {
        let layout = |rows, cards| Request { rows, cards }.agreed(Layout::bachet(Size(2)));
        assert!(matches!(layout(Some(3), Some(6)), Err(Disagreement::Rows(3, _))));
        assert!(matches!(layout(Some(2), Some(12)), Err(Disagreement::Cards(12, _))));
        assert_eq!(layout(Some(2), Some(6)).unwrap().group_in(&[2, 1]).unwrap().number, 2);
        assert!(matches!(Layout::bachet(Size(4)).group_in(&[2, 3, 4]), Err(Fault::Own(_))));
    }
}
