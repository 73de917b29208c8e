//! What may follow `expect`, `if` and `repeat until`.
//!
//! The word that relates two things is looked for first, since it says by which rule to read them.

use std::cmp::Ordering;

use super::cursor::{Cursor, DASHES};
use super::numbers::in_digits;
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Ambiguity, ParseErrorKind, Sense};
use crate::core::routine::syntax::{
    Action, Amount, Aspect, CardRef, Claim, Count, FaceTerm, Freedom, Given, Grouping, PositionRef,
    Term, Test, Value,
};

/// Each sign with the comparison that it is, or that it denies.
const SIGNS: [(&str, Ordering, bool); 6] = [
    ("=", Ordering::Equal, false),
    ("<", Ordering::Less, false),
    (">", Ordering::Greater, false),
    ("≠", Ordering::Equal, true),
    ("≥", Ordering::Less, true),
    ("≤", Ordering::Greater, true),
];

fn affirmed(test: Test) -> Claim {
    Claim { test, is_negated: false }
}

/// In a claim nobody picks among several.
fn any_of(amount: Amount) -> Amount {
    let freedom = if amount.freedom == Freedom::Choice { Freedom::AnyOf } else { amount.freedom };
    Amount { freedom, ..amount }
}

impl Parser<'_> {
    pub fn claim(&mut self) -> Parsed<Claim> {
        let is_negated = self.keyword(&["not"]).is_some();
        let claim = match self.keyword(&["reversed", "together", "same", "matching", "groups"]) {
            Some("reversed") => affirmed(Test::Reversed),
            Some("together") => affirmed(Test::Together),
            Some("same") => {
                self.cursor.expect(&["order"])?;
                affirmed(Test::SameOrder(self.cards_at_start()))
            }
            Some("matching") => {
                self.cursor.expect(&["groups"])?;
                self.groups(Grouping::Matching)?
            }
            Some(_) => self.groups(Grouping::Different)?,
            None if self.is_at_face() => self.face_comparison()?,
            None => match self.relation() {
                Some(word) if word.starts_with(char::is_alphabetic) && !self.is_about_measure() => {
                    self.about_cards()?
                }
                Some(_) => self.comparison()?,
                None if self.ends_in_face() => self.faces_up()?,
                None => self.where_theirs_is()?,
            },
        };
        match &claim.test {
            Test::Named(face) if is_negated || claim.is_negated => {
                Err(self.cursor.blame(face.written.clone(), ParseErrorKind::NamingDenied))
            }
            _ => Ok(Claim { is_negated: is_negated != claim.is_negated, ..claim }),
        }
    }

    /// The first word from here on that relates two things.
    pub fn relation(&self) -> Option<String> {
        let words = self.cursor.rest().skip(1).filter(|word| self.scope.find(word).is_none());
        let is_relation = |word: &String| {
            ["is", "matches", "next"].contains(&&**word) || SIGNS.iter().any(|it| it.0 == word)
        };
        words.map(str::to_ascii_lowercase).find(is_relation)
    }

    fn is_about_measure(&mut self) -> bool {
        let start = self.cursor;
        self.fillers(&["the"]);
        let is_measure = self.is_at_measure() && self.scope.find(self.cursor.peek()).is_none();
        self.cursor = start;
        is_measure
    }

    /// Whether it ends in "face up" or the like, which is not that of a `count of`.
    fn ends_in_face(&self) -> bool {
        let is_told = |word: &&str| !DASHES.contains(word) && ![".", ":"].contains(word);
        let mut words =
            Vec::from_iter(self.cursor.rest().filter(is_told).map(str::to_ascii_lowercase));
        words.pop_if(|last| last == "then");
        matches!(&words[..], [.., before, face, _] if face == "face" && before != "of")
    }

    fn groups(&mut self, grouping: Grouping) -> Parsed<Claim> {
        self.cursor.expect(&["of"])?;
        Ok(affirmed(Test::Groups { grouping, size: self.count()? }))
    }

    fn faces_up(&mut self) -> Parsed<Claim> {
        let Count(cards) = self.count()?;
        self.fillers(&["are"]);
        self.cursor.expect(&["face"])?;
        self.cursor.expect(&["up"])?;
        Ok(affirmed(Test::FaceUp(Count(any_of(cards)))))
    }

    fn where_theirs_is(&mut self) -> Parsed<Claim> {
        let start = self.cursor.start();
        let PositionRef { number, side } = self.position()?;
        match self
            .hand
            .as_ref()
            .filter(|it| it.freedom == Freedom::Choice && it.written.start > start)
        {
            Some(hand) => {
                Err(self.cursor.blame(hand.written.clone(), Ambiguity::ChosenPileOrEither))
            }
            None => Ok(affirmed(Test::At(PositionRef { number: any_of(number), side }))),
        }
    }

    /// Only beside `position of` may a side say which card, as `top` and `3rd` do.
    fn comparison(&mut self) -> Parsed<Claim> {
        let words = Vec::from_iter(self.cursor.rest().map(str::to_ascii_lowercase));
        let is_of_positions = words.windows(2).any(|two| two == ["position", "of"]);
        let side = |parser: &mut Self| match is_of_positions && !parser.is_at_label() {
            true => parser.amount(Sense::Named).map(any_of),
            false => parser.how_many(Sense::Compared).map(any_of),
        };
        let left = side(self)?;
        let sign = match self.cursor.expect(&["=", "<", ">", "≠", "≥", "≤", "!", "is"]) {
            Ok("<") if self.cursor.takes("=") => "≤",
            Ok(">") if self.cursor.takes("=") => "≥",
            Ok("!") => self.cursor.expect(&["="]).map(|_| "≠")?,
            Ok("is") if self.keyword(&["not"]).is_some() => "≠",
            Ok("is" | "=") => self.cursor.take(&["="]).unwrap_or("="),
            Ok(sign) => sign,
            Err(_) => self.cursor.expect(&["=", "<", ">"])?,
        };
        let &(_, ordering, is_negated) = SIGNS.iter().find(|it| it.0 == sign).unwrap_or(&SIGNS[0]);
        Ok(Claim { test: Test::Compare { left, ordering, right: side(self)? }, is_negated })
    }

    fn about_cards(&mut self) -> Parsed<Claim> {
        let start = self.cursor;
        let card = self.card()?;
        let is = self.cursor.takes("is");
        let is_negated = is && self.keyword(&["not"]).is_some();
        let is_next = self.cursor.is_at(&["next"]) && self.cursor.ahead().is_at(&["to"]);
        let gap = self.cursor.start();
        let test = if is && self.cursor.takes("?") {
            Test::Named(self.operand(Freedom::Gap, vec![FaceTerm::Of(Aspect::Face, card)], gap))
        } else if is && !is_next {
            self.check_bare_number(start, &card)?;
            Test::Is(card, self.kind()?)
        } else if self.cursor.expect(&["is", "matches", "next"])? == "matches" {
            Test::Matches(card, self.card()?)
        } else {
            self.cursor.expect(&["to"])?;
            Test::NextTo(card, self.card()?)
        };
        Ok(Claim { test, is_negated })
    }

    /// A bare number after `is` is a value only if `card`, written from `start` on, is plainly a
    /// position. In "n is 3" it may be the number, and in "their card is 5" where that lies.
    fn check_bare_number(&mut self, start: Cursor, card: &CardRef) -> Parsed<()> {
        let is_name = matches!(self.scope.find(start.peek()), Some(Meaning::Amount(_)));
        let is_number = self.is_at_bare_number();
        match card {
            CardRef::Tagged(_) if is_number || self.is_at_position() && !self.is_at_mark() => {
                Err(self.cursor.blame_next(Ambiguity::PositionOrValue))
            }
            CardRef::At { .. } if is_number && is_name && start.ahead().is_at(&["is"]) => {
                Err(start.ahead().blame_next(Ambiguity::NumberOrCard))
            }
            _ => Ok(()),
        }
    }

    fn is_at_mark(&mut self) -> bool {
        let start = self.cursor;
        let word = self.word();
        self.cursor = start;
        word.is_ok_and(|word| self.routine.vocabulary.is_mark(word))
    }

    /// In digits, in words or by a name; and neither a mark nor the start of a card, as in `7H`.
    fn is_at_bare_number(&mut self) -> bool {
        if let Some(after) = self.cardinal_at(self.cursor) {
            let is_whole = !after.blanks().is_empty() || after.is_finished();
            // Among stacked cards, "seven" is the name of a value as "ace" is.
            let is_value = in_digits(self.cursor.peek()).is_none()
                && !self.routine.vocabulary.marks.is_empty();
            return is_whole && !is_value && !after.is_at(&["of"]) && !self.is_at_mark();
        }
        let Some(Meaning::Amount(name)) = self.as_amount(self.cursor.peek()) else { return false };
        let is_number = |word: &Value| matches!(word, Value::Number(_));
        let is_numeric = match self.giver(name) {
            Action::Let(_, Given::Amount(amount)) | Action::Ask(_, Given::Amount(amount)) => {
                !amount.terms().any(|term| matches!(term, Term::Word { .. } | Term::ValueOf(_)))
            }
            _ => self.routine.list_of(name).iter().all(is_number),
        };
        is_numeric && !self.routine.vocabulary.marks.iter().any(|(mark, _)| is_number(mark))
    }
}
