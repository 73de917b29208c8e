//! Card faces, and cards as they lie on the table.

use anstyle::AnsiColor;

use super::page::{self, ACCENT, Page, STRONG, padded, styled};
use super::phrase::{joined, list};
use super::table;
use crate::core::cards::{Card, Suit};
use crate::core::position::Pile;

pub const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
pub const SUIT_LETTERS: [char; 4] = ['C', 'D', 'H', 'S'];
pub const SUIT_SYMBOLS: [char; 4] = ['♣', '♦', '♥', '♠'];

/// A face in its brackets, and a space.
const CELL: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    Symbols,
    Ascii,
}

impl Faces {
    pub fn plain(self, card: Card) -> String {
        let suits = if self == Self::Ascii { SUIT_LETTERS } else { SUIT_SYMBOLS };
        match card {
            Card::Playing(rank, suit) => {
                format!("{}{}", RANKS[usize::from(rank) - 1], suits[suit as usize])
            }
            Card::Numbered(number) => number.to_string(),
        }
    }

    /// Black suits keep the terminal's own colour, which shows on any background.
    pub fn face(self, card: Card) -> String {
        match card {
            Card::Playing(_, Suit::Diamonds | Suit::Hearts) => {
                styled(AnsiColor::Red.on_default(), self.plain(card))
            }
            _ => self.plain(card),
        }
    }

    /// The face with its suit lined up, in brackets if it is one of `marked`.
    pub fn cell(self, card: Card, marked: &[Card]) -> String {
        let indent = " ".repeat(3usize.saturating_sub(self.plain(card).chars().count()));
        if marked.contains(&card) {
            format!("{indent}{}{}{}", styled(ACCENT, '['), self.face(card), styled(ACCENT, ']'))
        } else {
            format!("{indent} {} ", self.face(card))
        }
    }

    /// "Q♥ and 10♠".
    pub fn list(self, cards: &[Card]) -> String {
        list(cards.iter().map(|&card| self.face(card)), "and")
    }

    pub fn run(self, cards: &[Card], marked: &[Card]) -> String {
        joined(cards.iter().map(|&card| self.cell(card, marked).trim().to_owned()), " ")
    }

    /// Piles as columns, or one to a line when they would not fit a small screen that way.
    pub fn piles(self, page: &mut Page, piles: &[Vec<Card>], named: Option<Pile>, marked: &[Card]) {
        const TALLEST: usize = 18;
        let named = named.map(|pile| pile.index() as usize);
        if piles[0].len() > TALLEST || piles.len() > (page::width() - 1) / CELL {
            for (index, pile) in piles.iter().enumerate() {
                let pointer =
                    if Some(index) == named { styled(ACCENT, '>') } else { " ".to_owned() };
                page.item(&format!("{pointer} pile {:<3}", index + 1), self.run(pile, marked));
            }
            return;
        }
        let mut line = |cell: &dyn Fn(usize) -> String| {
            let cells = (0..piles.len()).map(|pile| padded(&cell(pile), CELL));
            page.line(format!(" {}", joined(cells, "")));
        };
        line(&|pile| styled(STRONG, format!("{:>4}", format!("#{}", pile + 1))));
        for row in 0..piles[0].len() {
            line(&|pile| {
                piles[pile].get(row).map(|&card| self.cell(card, marked)).unwrap_or_default()
            });
        }
        if named.is_some() {
            line(&|pile| if Some(pile) == named { styled(ACCENT, " ^^^") } else { String::new() });
        }
    }

    /// Groups of cards side by side, with a bar between them.
    pub fn groups(self, page: &mut Page, groups: &[Vec<Card>], marked: &[Card]) {
        let per_line = ((page::width() - 1) / ((CELL - 1) * groups[0].len() + 2)).clamp(1, 5);
        for groups in groups.chunks(per_line) {
            let cells =
                |group: &Vec<_>| joined(group.iter().map(|&card| self.cell(card, marked)), "");
            page.line(format!("   {}", joined(groups.iter().map(cells), " |")));
        }
    }

    pub fn grid(self, page: &mut Page, grid: &[Vec<Card>], marked: &[Card]) {
        let row = |row: &Vec<Card>| row.iter().map(|&card| self.cell(card, marked)).collect();
        table::grid(page, &grid.iter().map(row).collect::<Vec<_>>(), 3);
    }
}
