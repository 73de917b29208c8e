//! How many.
//!
//! ```text
//! count = amount ["card" | "cards"]
//! moved = ["top" | "first"] count | a position that is the top card
//! depth = count | a position
//! ```

use super::{Parsed, Parser};
use crate::core::routine::error::{ParseErrorKind, Sense};
use crate::core::routine::syntax::{Amount, Count, Term};

impl Parser<'_> {
    /// Of piles, rounds or cards.
    pub fn count(&mut self) -> Parsed<Count> {
        self.how_many(Sense::Count).map(Count)
    }

    /// The cards that a move takes.
    pub fn moved(&mut self) -> Parsed<Count> {
        let start = self.cursor.start();
        let mut top = self.cursor;
        top.takes("the");
        let is_top = self.is_keyword(top, &["top", "first"]);
        top = top.ahead();
        if is_top && self.number_at(top).is_some() && !top.blanks().contains(',') {
            self.cursor = top;
        } else if self.is_at_position() {
            let position = self.position_number()?;
            return match position.term() == Some(&Term::Number(1)) {
                true => Ok(Count(position)),
                false => Err(self.cursor.blame_since(start, ParseErrorKind::Wanted(Sense::Moved))),
            };
        }
        self.how_many(Sense::Moved).map(Count)
    }

    /// Under the third card and under three cards are one place. Under the bottom card is not
    /// under all of them, since some have been taken.
    pub fn depth(&mut self) -> Parsed<Count> {
        let start = self.cursor.start();
        if !self.is_at_position() {
            return self.count();
        }
        let position = self.position_number()?;
        let has_bottom = position.terms().any(|term| *term == Term::All);
        match has_bottom {
            true => Err(self.cursor.blame_since(start, ParseErrorKind::Wanted(Sense::Count))),
            false => Ok(Count(position)),
        }
    }

    /// An amount in any `sense` but that of a position, with its noun.
    pub fn how_many(&mut self, sense: Sense) -> Parsed<Amount> {
        let start = self.cursor.start();
        let wanted =
            |parser: &Self| parser.cursor.blame_since(start, ParseErrorKind::Wanted(sense));
        if self.is_at_position() && (sense != Sense::Named || self.is_at_label()) {
            self.position_number()?;
            return Err(wanted(self));
        }
        self.article()?;
        let mut amount = self.amount(sense)?;
        if amount.is_gap() {
            amount.written.start = start;
        }
        let is_numbered = self.ends_in_cardinal(start);
        let is_one_card = self.cursor.take(&["card", "cards"]) == Some("card");
        // "Any card" says which. So does "the top card", or "top" alone, if a name is given to it.
        let says_which = match sense {
            Sense::Named => is_one_card && !is_numbered || self.has_end && amount.term().is_some(),
            _ => is_one_card && amount.is_any(),
        };
        if says_which { Err(wanted(self)) } else { Ok(amount) }
    }
}
