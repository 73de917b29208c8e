//! Which card, or which of the piles that have been dealt.
//!
//! ```text
//! position = ["the"] ["card" | "position"] amount ["card"] ["from" ("top" | "bottom")]
//! ```
//!
//! "A card", "one", "1 card", "3 cards" and "all" say how many, and so are no positions.

use super::cursor::Cursor;
use super::numbers::{in_digits, in_words, is_ordinal};
use super::{Parsed, Parser};
use crate::core::routine::error::{Ambiguity, ParseErrorKind, Sense};
use crate::core::routine::syntax::{Amount, PositionRef, Side};

impl<'a> Parser<'a> {
    /// With any "of P", which takes that pile in hand.
    pub fn position(&mut self) -> Parsed<PositionRef> {
        let number = self.position_number()?;
        let side = self.counted_from()?;
        self.of_pile()?;
        Ok(PositionRef { number, side })
    }

    pub fn position_number(&mut self) -> Parsed<Amount> {
        let start = self.cursor.start();
        let mut number = self.which(|parser| parser.amount(Sense::Position))?;
        if self.cursor.takes("cards") {
            return Err(self.cursor.blame_since(start, ParseErrorKind::Wanted(Sense::Position)));
        }
        // Filled in, "the ? card" must not become "the 3 card".
        if number.is_gap() {
            number.written = start..self.cursor.at;
        }
        Ok(number)
    }

    /// The words round the `number` of a position.
    pub fn which<T>(&mut self, number: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let start = self.cursor.start();
        self.article()?;
        let is_labelled = self.is_at_label();
        if is_labelled {
            self.fillers(&["card", "position"]);
        }
        let first = self.cursor;
        let number = number(self)?;
        let is_pronoun = !is_labelled
            && !self.is_among_piles()
            && self.is_keyword(first, &["one"])
            && self.cursor.at == first.ahead().at;
        let is_numbered = self.ends_in_cardinal(start);
        match self.keyword(&["card"]).is_some() && is_numbered || is_pronoun {
            true => Err(self.cursor.blame_since(start, ParseErrorKind::Wanted(Sense::Position))),
            false => Ok(number),
        }
    }

    /// Whether the next words can only say which: "the 3rd", "card n", "top".
    pub fn is_at_position(&self) -> bool {
        let cursor = self.after_article();
        self.is_at_label() || cursor.is_at(&["top", "bottom"]) || self.ordinal_at(cursor).is_some()
    }

    /// Whether they are such as "card 3".
    pub fn is_at_label(&self) -> bool {
        let cursor = self.after_article();
        self.is_keyword(cursor, &["card", "position"]) && !cursor.ahead().is_at(&["of"])
    }

    pub fn after_article(&self) -> Cursor<'a> {
        if self.is_keyword(self.cursor, &["the"]) { self.cursor.ahead() } else { self.cursor }
    }

    /// Whether what has been taken from `start` on ends in such as `3` or `three`.
    pub fn ends_in_cardinal(&self, start: usize) -> bool {
        let last = Cursor::new(0, self.cursor.text(start..self.cursor.at)).rest().last();
        last.is_some_and(|word| {
            in_digits(word).or(in_words(word)).is_some()
                && !is_ordinal(word)
                && self.scope.find(word).is_none()
        })
    }

    /// The side that the amount just taken is counted from.
    pub fn counted_from(&mut self) -> Parsed<Side> {
        let start = self.cursor;
        let inner = self.card_from_bottom.clone().filter(|inner| inner.end == start.at);
        match (self.side(), inner) {
            // In "top or 2 from bottom" it is of the 2 alone.
            (Side::Bottom, _) if self.has_end => {
                Err(self.cursor.blame_since(start.start(), Ambiguity::FromBottom))
            }
            // In "cut value of 2 from bottom" it may be of the card, or of the cut.
            (_, Some(inner)) if !start.is_at(&["from"]) => {
                Err(self.cursor.blame(inner, Ambiguity::FromBottom))
            }
            (side, _) => Ok(side),
        }
    }

    /// Takes any "from top" or "from bottom".
    pub fn side(&mut self) -> Side {
        let mut ahead = self.cursor;
        let is_from = ahead.takes("from");
        ahead.takes("the");
        let side =
            ahead.take(&["top", "bottom"]).filter(|_| is_from).inspect(|_| self.cursor = ahead);
        if side == Some("bottom") { Side::Bottom } else { Side::Top }
    }
}
