//! The pair trick with real cards.

use super::{Group, Layout};
use crate::core::cards::{Card, shuffled};
use crate::core::position::Row;
use crate::core::random::Random;

/// The pair trick up to the moment when the rows are named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The pairs as they were gathered, top first.
    pub groups: Vec<Vec<Card>>,
    pub chosen: Vec<Card>,
    pub grid: Vec<Vec<Card>>,
}

impl Spread {
    pub fn new(layout: &Layout, random: &mut Random) -> Self {
        let cards = shuffled(layout.cards(), random);
        let groups: Vec<_> = cards.chunks(layout.group_size()).map(<[Card]>::to_vec).collect();
        Self { chosen: random.pick(&groups).clone(), groups, grid: layout.laid(&cards) }
    }

    /// The cards that lie in the cells of `group`.
    pub fn cards_of(&self, group: &Group) -> Vec<Card> {
        group.cells.iter().map(|cell| cell.of(&self.grid)).collect()
    }

    /// The rows where the spectator sees their cards.
    pub fn rows_named(&self) -> Vec<Row> {
        let rows = (0..).map(Row::from_index).zip(&self.grid);
        rows.filter(|(_, cards)| cards.iter().any(|card| self.chosen.contains(card)))
            .map(|(row, _)| row)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pairs::Size;
    use crate::core::random::Seed;

    #[test]
    fn the_rows_named_lead_to_the_chosen_cards() {
        let layout = Layout::bachet(Size::from_rows(4).unwrap());
        for seed in 0..20 {
            let spread = Spread::new(&layout, &mut Random::new(Seed(seed)));
            let group = layout.named(&spread.rows_named()).unwrap();
            assert_eq!(spread.cards_of(group), spread.chosen);
        }
    }
}
