//! Card faces, and cards as they lie on the table.

use anstyle::AnsiColor;

use super::page::{self, ACCENT, Page, padded, styled};
use super::phrase::joined;
use crate::core::cards::{Card, Piles, Suit};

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

    pub fn run(self, cards: &[Card], marked: &[Card]) -> String {
        joined(cards.iter().map(|&card| self.cell(card, marked).trim().to_owned()), " ")
    }

    /// Piles as columns, or one to a line when they would not fit a small screen that way.
    pub fn piles(self, page: &mut Page, piles: &Piles, marked: &[Card]) {
        const TALLEST: usize = 13;
        let named = piles.named.index() as usize;
        let depth = piles.piles[0].len();
        if depth > TALLEST || piles.piles.len() > (page::width() - 1) / CELL {
            for (index, pile) in piles.piles.iter().enumerate() {
                let pointer = if index == named { styled(ACCENT, '>') } else { " ".to_owned() };
                page.item(&format!("{pointer} pile {:<3}", index + 1), self.run(pile, marked));
            }
            return;
        }
        let mut line = |cell: &dyn Fn(usize) -> String| {
            page.line(format!(
                " {}",
                joined((0..piles.piles.len()).map(|pile| padded(&cell(pile), CELL)), "")
            ));
        };
        line(&|pile| format!("{:>4}", format!("#{}", pile + 1)));
        for row in 0..depth {
            line(&|pile| {
                piles.piles[pile].get(row).map(|&card| self.cell(card, marked)).unwrap_or_default()
            });
        }
        line(&|pile| if pile == named { styled(ACCENT, " ^^^") } else { String::new() });
    }

    pub fn grid(self, page: &mut Page, grid: &[Vec<Card>], marked: &[Card]) {
        let row = |row: &Vec<Card>| row.iter().map(|&card| self.cell(card, marked)).collect();
        super::pairs::grid(page, &grid.iter().map(row).collect::<Vec<_>>(), 3);
    }
}
