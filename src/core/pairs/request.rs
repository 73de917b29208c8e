//! A pair trick as it was asked for, made valid or told what would be.

use super::{GridError, Group, Layout, MAX_ROWS, Size};
use crate::core::bounds::{Medium, Quantity, SizeError};
use crate::core::cards::MAX_HELD;
use crate::core::deck::Listed;
use crate::core::error::RequestError;
use crate::core::position::Row;

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub rows: Option<u64>,
    pub cards: Option<u64>,
}

/// The rows or the cards asked for are not those of the layout.
#[derive(Debug)]
pub enum LayoutError {
    Rows(u64, Box<Layout>),
    Cards(u64, Box<Layout>),
}

#[derive(Debug, PartialEq, Eq)]
pub struct GroupError {
    pub group_size: usize,
    pub named: Vec<Row>,
}

impl Request {
    pub fn size(self) -> Result<Size, RequestError<GridError>> {
        match self.rows {
            Some(rows) => Ok(Size(Quantity::Rows.within(rows, 2..=MAX_ROWS)? as usize)),
            None => Size::from_cards(self.cards.unwrap_or(20)).map_err(RequestError::Own),
        }
    }

    pub fn agreed(self, layout: Layout) -> Result<Layout, LayoutError> {
        match (self.rows, self.cards) {
            (Some(rows), _) if rows != layout.rows as u64 => {
                Err(LayoutError::Rows(rows, layout.into()))
            }
            (_, Some(cards)) if cards != layout.cards() => {
                Err(LayoutError::Cards(cards, layout.into()))
            }
            _ => Ok(layout),
        }
    }
}

impl Layout {
    pub fn group_in(&self, numbers: &[u64]) -> Result<&Group, RequestError<GroupError>> {
        let rows = numbers.iter().map(|&number| (number, self.rows as u64));
        let named: Vec<_> =
            Listed::RowsNamed.indexes(rows)?.into_iter().map(Row::from_index).collect();
        self.named(&named)
            .ok_or(RequestError::Own(GroupError { group_size: self.group_size(), named }))
    }

    /// A screen has to hold its cards, and a sheet a line for each group.
    pub fn fits(&self, medium: Medium) -> Result<(), SizeError<Size>> {
        let size = match medium {
            Medium::Pdf | Medium::Sheet => self.groups.len() as u64,
            _ => self.cards(),
        };
        let held = (2..).map(Size).take_while(|size| size.cards() <= MAX_HELD);
        medium.holds(size, || held.last().unwrap_or(Size(2)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_grid_that_can_be_held_is_offered() {
        let smaller = |rows, medium| {
            Layout::staircase(Size(rows)).fits(medium).err().map(|error| error.nearest)
        };
        assert_eq!([smaller(9, Medium::Show), smaller(10, Medium::Show)], [None, Some(Size(9))]);
        assert_eq!([smaller(44, Medium::Pdf), smaller(45, Medium::Pdf)], [None, Some(Size(9))]);
    }

    #[test]
    fn sizes_must_agree_and_rows_must_hold_a_pair() {
        let layout = |rows, cards| Request { rows, cards }.agreed(Layout::bachet(Size(2)));
        assert!(matches!(layout(Some(3), Some(6)), Err(LayoutError::Rows(3, _))));
        assert!(matches!(layout(Some(2), Some(12)), Err(LayoutError::Cards(12, _))));
        assert_eq!(layout(Some(2), Some(6)).unwrap().group_in(&[2, 1]).unwrap().number, 2);
        assert!(matches!(Layout::bachet(Size(4)).group_in(&[2, 3, 4]), Err(RequestError::Own(_))));
    }
}
