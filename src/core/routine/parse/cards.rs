//! Cards, and kinds of card.
//!
//! ```text
//! card = name | "theirs" | position ["of" pile], where the position is no sum and no choice
//! kind = name | "theirs" | "face up" | "face down" | word
//! ```

use super::cursor::DASHES;
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind, Sense};
use crate::core::routine::syntax::{CardRef, CardSet, Kind, PileName, Side, Tags, Term};

impl Parser<'_> {
    pub fn card(&mut self) -> Parsed<CardRef> {
        let before = self.cursor;
        self.fillers(&["the"]);
        if let Some(tags) = self.tags() {
            return Ok(CardRef::Tagged(tags));
        }
        self.cursor = before;
        let (position, end) =
            self.which(|parser| match parser.cursor.take(&["top", "bottom"]) {
                Some("top") => Ok((Term::Number(1), Some(Side::Top))),
                Some(_) => Ok((Term::Number(1), Some(Side::Bottom))),
                None if parser.cursor.is_at(&["any", "?", ""]) => {
                    Err(parser.cursor.expected(Expected::Card))
                }
                None if parser.cursor.is_at(&["all"]) => Err(parser.wanted(Sense::Position)),
                None => Ok((parser.simple(Sense::Position)?, None)),
            })?;
        let from = self.cursor.start();
        let side = end.unwrap_or_else(|| self.side());
        let pile = if self.cursor.takes("of") { self.pile()? } else { PileName::Hand };
        if end.is_none() && side == Side::Bottom {
            self.card_from_bottom = Some(from..self.cursor.at);
        }
        Ok(CardRef::At { position, side, pile })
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
        let declaration = self.declaration(written.clone());
        let cards = &mut self.routine.vocabulary.cards;
        match self.scope.find(&declaration.text) {
            Some(Meaning::Card(tags)) => Ok(tags),
            Some(_) => Err(self.cursor.blame(written, ParseErrorKind::NameOfAnotherSort)),
            None if cards.len() == Tags::MOST_NAMES => {
                Err(self.cursor.blame(written, ParseErrorKind::TooManyNames))
            }
            None => {
                self.scope.set(&declaration.text, Meaning::Card(Tags::of_name(cards.len())));
                cards.push(declaration);
                Ok(Tags::of_name(cards.len() - 1))
            }
        }
    }

    /// With a pile `a`, `count of a` is not about aces. A pile `red` may still get the red cards.
    fn is_at_pile_for_kind(&self) -> bool {
        let word = self.cursor.peek();
        let after = self.cursor.ahead();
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
        let start = self.cursor;
        let mut facing = self.cursor.ahead();
        facing.take(&DASHES);
        let kind = if let Some(way) =
            facing.take(&["up", "down"]).filter(|_| start.is_at(&["face"]))
        {
            self.cursor = facing;
            if way == "up" { Kind::FaceUp } else { Kind::FaceDown }
        } else if let Some(tags) = self.tags() {
            Kind::Tagged(tags)
        } else if let Some(Meaning::Amount(name) | Meaning::Shown(name) | Meaning::Face(name, _)) =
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
