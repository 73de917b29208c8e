//! Cards, and kinds of card.
//!
//! ```text
//! card = name | "theirs" | simple ["from" ("top" | "bottom")] ["of" pile]
//! kind = name | "theirs" | "face up" | "face down" | word
//! ```

use super::cursor::DASHES;
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::syntax::{CardRef, CardSet, Kind, Side, Tags, Term};

impl Parser<'_> {
    pub fn card(&mut self) -> Parsed<CardRef> {
        self.fillers(&["the"]);
        if let Some(tags) = self.tags() {
            return Ok(CardRef::Tagged(tags));
        }
        self.fillers(&["card"]);
        if self.cursor.is_at(&["any", "?", ""]) {
            return Err(self.cursor.expected(Expected::Card));
        }
        let (is_end, position) = (self.cursor.is_at(&["top", "bottom"]), self.simple()?);
        self.fillers(&["card"]);
        let side = if is_end { Side::Top } else { self.side() };
        let pile = if self.cursor.takes("of") { self.pile()? } else { Term::Hand };
        Ok(CardRef::At { position, side, pile })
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

    /// Takes a card's name, or "theirs".
    fn tags(&mut self) -> Option<Tags> {
        let tags = match self.scope.find(self.cursor.peek()) {
            Some(Meaning::Card(tags)) => tags,
            None if self.cursor.is_at(&["theirs"]) => Tags::THEIRS,
            None if self.cursor.is_at(&["their"]) && self.cursor.ahead().is_at(&["card"]) => {
                Tags::THEIRS
            }
            _ => return None,
        };
        self.cursor = self.cursor.ahead();
        self.fillers(&["card"]);
        Some(tags)
    }

    /// Takes the name after `as`.
    pub fn card_name(&mut self) -> Parsed<Tags> {
        if self.cursor.is_at(&["theirs"]) {
            return Err(self.cursor.blame_next(ParseErrorKind::NameReserved));
        } else if self.cursor.ahead().is_at_word() {
            self.fillers(&["the"]);
        }
        let written = self.new_name()?;
        let (naming, cards) = (self.naming(written.clone()), &mut self.routine.vocabulary.cards);
        match self.scope.find(&naming.text) {
            Some(Meaning::Card(tags)) => Ok(tags),
            Some(_) => Err(self.cursor.blame(written, ParseErrorKind::NameOfAnotherSort)),
            None if cards.len() == Tags::MOST_NAMES => {
                Err(self.cursor.blame(written, ParseErrorKind::TooManyNames))
            }
            None => {
                self.scope.set(&naming.text, Meaning::Card(Tags::of_name(cards.len())));
                cards.push(naming);
                Ok(Tags::of_name(cards.len() - 1))
            }
        }
    }

    /// With a pile `a`, `count of a` is not about aces. A pile `red` may still get the red cards.
    fn is_at_pile_for_kind(&self) -> bool {
        let (word, after) = (self.cursor.peek(), self.cursor.ahead());
        let is_counted = self.depth > 0;
        matches!(self.scope.find(word), Some(Meaning::Pile(_)))
            && !after.is_at(&["in", "of", "card", "cards"])
            && (is_counted || word == "a" && self.routine.vocabulary.marks.is_empty())
    }

    pub fn kind(&mut self) -> Parsed<Kind> {
        let after = self.cursor.ahead();
        if self.cursor.is_at(&["a", "an", "the"])
            && after.is_at_word()
            && !after.is_at(&["in", "or", "then"])
        {
            self.cursor = after;
        }
        let (start, mut facing) = (self.cursor, self.cursor.ahead());
        facing.take(&DASHES);
        let kind = if let Some(way) =
            facing.take(&["up", "down"]).filter(|_| start.is_at(&["face"]))
        {
            self.cursor = facing;
            if way == "up" { Kind::FaceUp } else { Kind::FaceDown }
        } else if let Some(tags) = self.tags() {
            Kind::Tagged(tags)
        } else if let Some(Meaning::Amount(name) | Meaning::Shown(name)) =
            self.as_amount(start.peek())
        {
            self.cursor = start.ahead();
            Kind::Named(name)
        } else if start.peek_listed().is_empty() {
            return Err(start.expected(Expected::Kind));
        } else if self.is_at_pile_for_kind() {
            return Err(start.blame_next(ParseErrorKind::NameOfAnotherSort));
        } else {
            // "ace of spades" needs no quotes here.
            let whole = start.ahead().ahead().ahead();
            let text = whole.text(start.start()..whole.at);
            let word = match start.ahead().is_at(&["of"]) && CardSet::named(text).is_some() {
                true => {
                    self.cursor = whole;
                    self.worded(text, text)
                }
                false => self.word()?,
            };
            let vocabulary = &self.routine.vocabulary;
            if !vocabulary.is_mark(word) && vocabulary.meaning(word).is_none() {
                return Err(self.cursor.blame_since(start.start(), ParseErrorKind::UnknownKind));
            }
            Kind::Word(word)
        };
        self.keyword(&["card", "cards"]);
        Ok(kind)
    }
}
