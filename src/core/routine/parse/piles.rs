//! Piles. Naming one is enough to make it.
//!
//! ```text
//! pile   = ["the"] ["pile"] (word | number) ["pile"]
//! choice = ["?"] (pile {"or" pile} | number ".." number)
//! list   = choice {["and"] choice}, where a range is all of those piles
//! ```

use std::ops::Range;

use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::limits::MOST_PILES;
use crate::core::routine::syntax::{
    Action, Amount, Block, Freedom, Name, Naming, PileId, Piles, Term, Value, folded,
};

const NO_PILE: [&str; 8] = ["the", "and", "top", "bottom", "face", "piles", "or", "any"];
/// After a pile, these are read as English and not as one more name.
#[rustfmt::skip]
const LINKS: [&str; 15] = [
    "on", "onto", "under", "into", "is", "matches", "next", "as", "from", "then", "each", "in",
    "of", "to", "at",
];

impl Parser<'_> {
    pub fn pile(&mut self) -> Parsed<Term> {
        self.cursor.takes("the");
        if self.cursor.is_at(&["pile"]) && self.scope.find("pile").is_none() && self.is_at_name(1) {
            self.cursor = self.cursor.ahead();
        }
        let (start, word) = (self.cursor.start(), self.cursor.peek());
        if !self.cursor.is_at_word() || self.cursor.is_at(&NO_PILE) {
            return Err(self.cursor.expected(Expected::Pile));
        }
        let number = self.take_number().map(|number| number.to_string());
        if number.is_none() {
            self.cursor.skip(word);
        }
        let pile = match self.scope.find(word) {
            Some(Meaning::SomePile(name)) => Term::Name(name),
            Some(Meaning::Listed(name)) => {
                self.scope.set(word, Meaning::SomePile(name));
                self.list_piles(name, start..self.cursor.at).map(|()| Term::Name(name))?
            }
            _ => Term::Value(
                self.pile_called(number.as_deref().unwrap_or(word), start..self.cursor.at)?,
            ),
        };
        if !self.is_at_name(1) {
            self.keyword(&["pile"]);
        }
        Ok(pile)
    }

    /// Whether the word that is so far `ahead` could be the name of a pile.
    fn is_at_name(&self, ahead: usize) -> bool {
        let cursor = (0..ahead).fold(self.cursor, |cursor, _| cursor.ahead());
        cursor.is_at_word() && !cursor.is_at(&NO_PILE) && !cursor.is_at(&LINKS)
    }

    fn pile_called(&mut self, text: &str, written: Range<usize>) -> Parsed<Value> {
        let (naming, piles) = (self.naming(written.clone()), &mut self.routine.vocabulary.piles);
        let new = PileId(piles.len() as u8);
        let pile = match self.scope.find(text) {
            Some(Meaning::Pile(pile)) => pile,
            Some(_) => return Err(self.cursor.blame(written, ParseErrorKind::NameOfAnotherSort)),
            None if ["packet", "deck"].contains(&folded(text).as_str()) => PileId::PACKET,
            None if piles.len() == MOST_PILES => {
                return Err(self.cursor.blame(written, ParseErrorKind::TooManyPiles));
            }
            None => {
                self.scope.set(text, Meaning::Pile(new));
                piles.push(Naming { text: text.to_owned(), ..naming });
                new
            }
        };
        self.read = self.read | Piles::of(pile);
        Ok(Value::Pile(pile))
    }

    /// Makes piles of the words of a `for`, whose name is `written` where a pile stands.
    fn list_piles(&mut self, name: Name, written: Range<usize>) -> Parsed<()> {
        let mut piles = Vec::new();
        for word in self.routine.list_of(name).to_vec() {
            let text = self.routine.vocabulary.text(word);
            let number =
                super::numbers::in_words(&text).filter(|_| self.scope.find(&text).is_none());
            match folded(&text).as_str() {
                "the" | "and" | "pile" | "piles" => {}
                word if NO_PILE.contains(&word) || !word.starts_with(char::is_alphanumeric) => {
                    return Err(self
                        .cursor
                        .blame(written, ParseErrorKind::Expected(Expected::Pile)));
                }
                _ => piles.push(
                    self.pile_called(&number.map_or(text, |it| it.to_string()), written.clone())?,
                ),
            }
        }
        let at = self.routine.vocabulary.name(name).at;
        match &mut self.routine.statements[at].action {
            Action::Block(Block::For { words, .. }, _) if !piles.is_empty() => *words = piles,
            _ => return Err(self.cursor.blame(written, ParseErrorKind::Expected(Expected::Pile))),
        }
        Ok(())
    }

    /// The piles of a range, or else one pile.
    fn piles(&mut self) -> Parsed<Vec<Term>> {
        if self.is_at_name(1) {
            self.cursor.takes("piles");
        }
        let start = self.cursor.start();
        let Some(numbers) = self.listed_range()? else { return Ok(vec![self.pile()?]) };
        let called = |number: i64| {
            self.pile_called(&number.to_string(), start..self.cursor.at).map(Term::Value)
        };
        numbers.map(called).collect()
    }

    /// One pile, their choice of several, or a gap.
    pub fn pile_choice(&mut self) -> Parsed<Amount> {
        let (start, is_gap, mut piles) = (self.cursor.start(), self.cursor.takes("?"), Vec::new());
        while piles.is_empty() || self.cursor.takes("or") {
            piles.extend(self.piles()?);
            // "a, b or c"
            while self.cursor.blanks().contains(',')
                && self.is_at_name(0)
                && self.is_listing_to_or()
            {
                piles.extend(self.piles()?);
            }
        }
        let piles = piles.into_iter().map(Into::into).collect();
        Ok(Amount::among(piles, start..self.cursor.at).gap_if(is_gap))
    }

    fn is_listing_to_or(&self) -> bool {
        let after = std::iter::successors(Some(self.cursor.ahead()), |it| Some(it.ahead()));
        let last =
            after.take(MOST_PILES).find(|it| !it.blanks().contains(',') || it.is_at(&["or"]));
        last.is_some_and(|last| last.is_at(&["or"]))
    }

    /// The piles that a deal goes round.
    pub fn pile_list(&mut self) -> Parsed<()> {
        let mut is_parted = true;
        loop {
            let (start, choice) = (self.cursor.start(), self.pile_choice()?);
            let written = self.cursor.text(start..self.cursor.at).to_ascii_lowercase();
            // "a new pile" is not two piles.
            if !is_parted && written.ends_with(" pile") {
                return Err(self.cursor.blame_since(start, ParseErrorKind::DoubtfulSeveral));
            } else if choice.freedom == Freedom::Choice
                && !written.split(' ').any(|word| word == "or")
            {
                let each = |pile| Amount::among(vec![pile], choice.written.clone());
                self.operands.extend(choice.alternatives.iter().cloned().map(each));
            } else {
                self.operands.push(choice);
            }
            let is_listed = self.cursor.blanks().contains(',');
            let has_and = self.cursor.takes("and");
            if self.operands.len() > 2 + MOST_PILES {
                return Err(self.cursor.blame_since(start, ParseErrorKind::TooManyPiles));
            } else if !has_and && !self.is_at_name(0) && !self.cursor.is_at(&["the"]) {
                return Ok(());
            } else if self.cursor.is_at(&LINKS)
                || has_and && self.cursor.is_at(&["drop", "replace", "riffle"])
            {
                return Err(self.cursor.expected(Expected::Pile));
            }
            is_parted = is_listed || has_and;
        }
    }

    /// Puts the pile that is named next in the hands.
    pub fn hand(&mut self) -> Parsed<()> {
        let hand = self.pile_choice()?;
        match self.operands[0].freedom {
            Freedom::Fixed => self.operands[0] = hand,
            _ => return Err(self.cursor.blame(hand.written, ParseErrorKind::GivenTwice)),
        }
        Ok(())
    }

    /// Whether a name is being given to a pile, as in `let p = left or right`.
    pub fn is_at_pile(&self) -> bool {
        let cursor = if self.cursor.is_at(&["?"]) { self.cursor.ahead() } else { self.cursor };
        match self.scope.find(cursor.peek()) {
            Some(Meaning::Pile(_) | Meaning::SomePile(_)) => self.number_at(cursor).is_none(),
            Some(_) => false,
            None => cursor.is_at(&["pile", "packet", "deck"]),
        }
    }
}
