//! What may follow `expect`, `if` and `repeat until`.

use std::cmp::Ordering;

use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::ParseErrorKind;
use crate::core::routine::syntax::{Amount, Claim, Freedom, Grouping, Side, Term, Test, Value};

/// Each sign with the comparison that it is, or that it denies.
const SIGNS: [(&str, Ordering, bool); 6] = [
    ("=", Ordering::Equal, false),
    ("<", Ordering::Less, false),
    (">", Ordering::Greater, false),
    ("≠", Ordering::Equal, true),
    ("≥", Ordering::Less, true),
    ("≤", Ordering::Greater, true),
];

impl Parser<'_> {
    pub fn claim(&mut self) -> Parsed<Claim> {
        let is_negated = self.keyword(&["not"]).is_some();
        let (test, is_denied) = match self
            .keyword(&["reversed", "together", "same", "matching", "groups"])
        {
            Some("reversed") => (Test::Reversed, false),
            Some("together") => (Test::Together, false),
            Some("same") => {
                self.operands.push(Amount::implied(self.cards_at_start()));
                (self.cursor.expect(&["order"]).map(|_| Test::SameOrder)?, false)
            }
            Some(first) => {
                let grouping = match first {
                    "matching" => self.cursor.expect(&["groups"]).map(|_| Grouping::Matching)?,
                    _ => Grouping::Different,
                };
                self.cursor.expect(&["of"])?;
                let size = self.amount()?;
                self.operands.push(size);
                (Test::Groups(grouping), false)
            }
            None if self.is_about_cards() => self.about_cards()?,
            None => self.about_amounts()?,
        };
        Ok(Claim { test, is_negated: is_negated != is_denied })
    }

    /// The first word from here on that relates two things.
    pub fn relation(&self) -> Option<String> {
        let words = self.cursor.rest().skip(1).filter(|word| self.scope.find(word).is_none());
        let is_relation = |word: &String| {
            ["is", "matches", "next"].contains(&&**word) || SIGNS.iter().any(|it| it.0 == word)
        };
        words.map(str::to_ascii_lowercase).find(is_relation)
    }

    fn is_about_cards(&mut self) -> bool {
        self.fillers(&["the"]);
        let is_amount = self.is_at_measure() && self.scope.find(self.cursor.peek()).is_none();
        !is_amount && self.relation().is_some_and(|word| word.starts_with(char::is_alphabetic))
    }

    /// With whether the test is denied.
    fn about_cards(&mut self) -> Parsed<(Test, bool)> {
        let (start, card, is) = (self.cursor, self.card()?, self.cursor.takes("is"));
        let is_denied = is && self.keyword(&["not"]).is_some();
        // "if n is 3" is more likely about the number than about the card at that number.
        let is_amount = matches!(self.scope.find(start.peek()), Some(Meaning::Amount(_)));
        let number = self.number_at(self.cursor).filter(|(number, after)| {
            !after.is_at_word() && !self.routine.vocabulary.is_mark(Value::Number(*number))
                || after.is_at(&["then", "or"])
        });
        if is_amount && start.ahead().is_at(&["is"]) && number.is_some() {
            return Err(start.ahead().blame_next(ParseErrorKind::DoubtfulIs));
        }
        let test = match is && !(self.cursor.is_at(&["next"]) && self.cursor.ahead().is_at(&["to"]))
        {
            true => Test::Is(card, self.kind()?),
            false if self.cursor.expect(&["is", "matches", "next"])? == "matches" => {
                Test::Matches(card, self.card()?)
            }
            false => self
                .cursor
                .expect(&["to"])
                .and_then(|_| self.card())
                .map(|other| Test::NextTo(card, other))?,
        };
        Ok((test, is_denied))
    }

    fn about_amounts(&mut self) -> Parsed<(Test, bool)> {
        let start = self.cursor.start();
        self.any_of()?;
        let sign = match self.cursor.take(&["=", "<", ">", "≠", "≥", "≤", "!", "is"]) {
            Some("<") if self.cursor.takes("=") => "≤",
            Some(">") if self.cursor.takes("=") => "≥",
            Some("!") => self.cursor.expect(&["="]).map(|_| "≠")?,
            Some("is") if self.keyword(&["not"]).is_some() => "≠",
            Some("is" | "=") => self.cursor.take(&["="]).unwrap_or("="),
            Some(sign) => sign,
            None if self.cursor.is_at(&["face"]) => return self.faces(start),
            None => return self.place(start),
        };
        let &(_, ordering, is_denied) = SIGNS.iter().find(|it| it.0 == sign).unwrap_or(&SIGNS[0]);
        self.any_of()?;
        // As an amount, top is 1. That is meant only beside a position or a size.
        let [left, right] = [1, 2].map(|index| &self.operands[index]);
        let is_end = |side: &Amount| {
            let word = self.cursor.text(side.written.clone());
            word.eq_ignore_ascii_case("top") || word.eq_ignore_ascii_case("bottom")
        };
        let is_place =
            |side: &Amount| side.terms().any(|it| matches!(it, Term::Position(_) | Term::Size(_)));
        match [(left, right), (right, left)].iter().find(|it| is_end(it.0) && !is_place(it.1)) {
            Some((end, _)) => {
                Err(self.cursor.blame(end.written.clone(), ParseErrorKind::DoubtfulEnd))
            }
            None => Ok((Test::Compare(ordering), is_denied)),
        }
    }

    /// The rest of a claim about where their card is, whose amount has been taken from `start` on.
    fn place(&mut self, start: usize) -> Parsed<(Test, bool)> {
        let (side, hand) = (self.position(start)?, &self.operands[0]);
        match hand.freedom == Freedom::Choice && hand.written.start > start {
            true => Err(self.cursor.blame(hand.written.clone(), ParseErrorKind::DoubtfulOr)),
            false => Ok((Test::At(side), false)),
        }
    }

    /// The rest of `N face up`, whose amount has been taken from `start` on.
    fn faces(&mut self, start: usize) -> Parsed<(Test, bool)> {
        let cards = &self.operands[1];
        let written = self.cursor.text(cards.written.clone()).to_ascii_lowercase();
        let is_first = ["top", "1st", "first"].contains(&&*written);
        if self.says_which(start, cards).is_some()
            || is_first && self.scope.find(&written).is_none()
        {
            return Err(self.cursor.blame_since(start, ParseErrorKind::DoubtfulFace));
        }
        self.cursor.takes("face");
        self.cursor.expect(&["up"]).map(|_| (Test::FaceUp, false))
    }

    /// An amount that nobody picks.
    fn any_of(&mut self) -> Parsed<()> {
        let amount = self.amount()?;
        let freedom =
            if amount.freedom == Freedom::Choice { Freedom::AnyOf } else { amount.freedom };
        self.operands.push(Amount { freedom, ..amount });
        Ok(())
    }

    /// The rest of a position, whose amount has been taken from `start` on.
    pub fn position(&mut self, start: usize) -> Parsed<Side> {
        let written = &self.operands[1].written;
        if self.cursor.text(written.end..self.cursor.at).trim().eq_ignore_ascii_case("cards") {
            return Err(self.cursor.blame_since(start, ParseErrorKind::DoubtfulPosition));
        }
        let side = self.side();
        self.of_pile().map(|()| side)
    }
}
