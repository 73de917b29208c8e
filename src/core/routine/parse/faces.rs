//! Faces, suits and colours.
//!
//! ```text
//! face       = ("face" | "suit" | "colour") "of" card | name
//! comparison = face ("=" | "!=" | "is" | "is not") (face | word | "?")
//! ```

use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::syntax::{Aspect, Claim, FaceTerm, Freedom, Kind, Test};

const ASPECTS: [&str; 4] = ["face", "suit", "colour", "color"];

impl Parser<'_> {
    pub fn is_at_face(&self) -> bool {
        let cursor = self.after_article();
        self.is_keyword(cursor, &ASPECTS) && cursor.ahead().is_at(&["of"])
            || matches!(self.scope.find(cursor.peek()), Some(Meaning::Face(..)))
    }

    /// The cursor must be at one.
    pub fn face(&mut self) -> Parsed<(FaceTerm, Aspect)> {
        self.cursor = self.after_article();
        if let Some(Meaning::Face(name, aspect)) = self.scope.find(self.cursor.peek()) {
            self.cursor = self.cursor.ahead();
            return Ok((FaceTerm::Named(name), aspect));
        }
        let aspect = match self.cursor.expect(&ASPECTS)? {
            "face" => Aspect::Face,
            "suit" => Aspect::Suit,
            _ => Aspect::Colour,
        };
        self.cursor.expect(&["of"])?;
        Ok((FaceTerm::Of(aspect, self.card()?), aspect))
    }

    pub fn face_comparison(&mut self) -> Parsed<Claim> {
        let (left, aspect) = self.face()?;
        let is_negated = match self.cursor.take(&["=", "is", "≠", "!"]) {
            Some("is") => self.keyword(&["not"]).is_some(),
            Some("=") => {
                self.cursor.takes("=");
                false
            }
            Some("!") => self.cursor.expect(&["="]).map(|_| true)?,
            Some(_) => true,
            None => return Err(self.cursor.expected(Expected::OneOf(vec!["=", "!="]))),
        };
        let start = self.cursor.start();
        if matches!(left, FaceTerm::Of(Aspect::Face, _)) && self.cursor.takes("?") {
            let test = Test::Named(self.operand(Freedom::Gap, vec![left], start));
            return Ok(Claim { test, is_negated });
        }
        // A card's face says whether it is red, but its colour does not say whether it is a heart.
        let right = if self.is_at_face() {
            Some(self.face()?).filter(|(_, other)| *other == aspect).map(|(right, _)| right)
        } else if let Kind::Word(word) = self.kind()? {
            let is_told = |&cards: &_| aspect == Aspect::Face || Aspect::of(cards) >= Some(aspect);
            self.routine.vocabulary.meaning(word).filter(is_told).map(FaceTerm::Written)
        } else {
            None
        };
        let right =
            right.ok_or_else(|| self.cursor.blame_since(start, ParseErrorKind::OtherAspect))?;
        Ok(Claim { test: Test::SameFace(left, right), is_negated })
    }
}
