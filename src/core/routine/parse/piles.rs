//! Piles. Declaration one is enough to make it.
//!
//! ```text
//! pile   = ["the"] ["pile"] (word | number) ["pile"]
//! choice = ["?"] (pile {"or" pile} | number ".." number)
//! list   = choice {["and"] choice}, where a range is all of those piles
//! ```

use std::ops::Range;

use super::scope::Meaning;
use super::{Parsed, Parser, freedom};
use crate::core::routine::error::{Ambiguity, Expected, ParseErrorKind};
use crate::core::routine::limits::MOST_PILES;
use crate::core::routine::syntax::{
    Action, Block, Declaration, Freedom, Name, OperandId, PileId, PileName, PileRef, PileSet,
    Value, folded,
};

const NO_PILE: [&str; 8] = ["the", "and", "top", "bottom", "face", "piles", "or", "any"];
/// After a pile, these are read as English and not as one more name.
#[rustfmt::skip]
const LINKS: [&str; 15] = [
    "on", "onto", "under", "into", "is", "matches", "next", "as", "from", "then", "each", "in",
    "of", "to", "at",
];

impl Parser<'_> {
    pub fn pile(&mut self) -> Parsed<PileName> {
        self.cursor.takes("the");
        if self.cursor.is_at(&["pile"]) && self.scope.find("pile").is_none() && self.is_at_name(1) {
            self.cursor = self.cursor.ahead();
        }
        let start = self.cursor.start();
        let word = self.cursor.peek();
        if !self.cursor.is_at_word() || self.cursor.is_at(&NO_PILE) {
            return Err(self.cursor.expected(Expected::Pile));
        }
        let number = self.take_number().map(|number| number.to_string());
        if number.is_none() {
            self.cursor.skip(word);
        }
        let pile = match self.scope.find(word) {
            Some(Meaning::SomePile(name)) => PileName::Named(name),
            Some(Meaning::Listed(name)) => {
                self.scope.set(word, Meaning::SomePile(name));
                self.list_piles(name, start..self.cursor.at).map(|()| PileName::Named(name))?
            }
            _ => PileName::Pile(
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

    fn pile_called(&mut self, text: &str, written: Range<usize>) -> Parsed<PileId> {
        let declaration = self.declaration(written.clone());
        let piles = &mut self.routine.vocabulary.piles;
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
                piles.push(Declaration { text: text.to_owned(), ..declaration });
                new
            }
        };
        self.read = self.read | PileSet::of(pile);
        Ok(pile)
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
            Action::Block(Block::For { words, .. }, _) if !piles.is_empty() => {
                *words = piles.into_iter().map(Value::Pile).collect()
            }
            _ => return Err(self.cursor.blame(written, ParseErrorKind::Expected(Expected::Pile))),
        }
        Ok(())
    }

    /// The piles of a range, or else one pile.
    fn piles(&mut self) -> Parsed<Vec<PileName>> {
        if self.is_at_name(1) {
            self.cursor.takes("piles");
        }
        let start = self.cursor.start();
        let Some(numbers) = self.listed_range()? else { return Ok(vec![self.pile()?]) };
        let called = |number: i64| {
            self.pile_called(&number.to_string(), start..self.cursor.at).map(PileName::Pile)
        };
        numbers.map(called).collect()
    }

    /// One pile, their choice of several, or a gap.
    pub fn pile_ref(&mut self) -> Parsed<PileRef> {
        let start = self.cursor.start();
        let is_gap = self.cursor.takes("?");
        let mut piles = Vec::new();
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
        let freedom = freedom(is_gap, piles.len() > 1);
        Ok(self.operand(freedom, piles, start))
    }

    fn is_listing_to_or(&self) -> bool {
        let after = std::iter::successors(Some(self.cursor.ahead()), |it| Some(it.ahead()));
        let last =
            after.take(MOST_PILES).find(|it| !it.blanks().contains(',') || it.is_at(&["or"]));
        last.is_some_and(|last| last.is_at(&["or"]))
    }

    /// The pile that cards go to. That alone does not make it one that is used.
    pub fn target(&mut self) -> Parsed<PileRef> {
        let read = self.read;
        let pile = self.pile_ref()?;
        self.read = read;
        Ok(pile)
    }

    /// The piles that a deal goes round.
    pub fn targets(&mut self) -> Parsed<Vec<PileRef>> {
        let mut targets = Vec::new();
        let mut is_parted = true;
        loop {
            let start = self.cursor.start();
            let target = self.target()?;
            let written = self.cursor.text(start..self.cursor.at).to_ascii_lowercase();
            // "a new pile" is not two piles.
            if !is_parted && written.ends_with(" pile") {
                return Err(self.cursor.blame_since(start, Ambiguity::OneOrSeveral));
            } else if target.freedom == Freedom::Choice && !written.split(' ').any(|it| it == "or")
            {
                // Here a range is each of its piles in turn.
                self.operands -= 1;
                for pile in target.among {
                    targets.push(self.operand(Freedom::Fixed, vec![pile], start));
                }
            } else {
                targets.push(target);
            }
            let is_listed = self.cursor.blanks().contains(',');
            let has_and = self.cursor.takes("and");
            if targets.len() > MOST_PILES {
                return Err(self.cursor.blame_since(start, ParseErrorKind::TooManyPiles));
            } else if !has_and && !self.is_at_name(0) && !self.cursor.is_at(&["the"]) {
                return Ok(targets);
            } else if self.cursor.is_at(&LINKS)
                || has_and && self.cursor.is_at(&["drop", "replace", "riffle"])
            {
                return Err(self.cursor.expected(Expected::Pile));
            }
            is_parted = is_listed || has_and;
        }
    }

    /// Puts the pile that is named next in the hands. Wherever it is written, it is settled first.
    pub fn take_in_hand(&mut self) -> Parsed<()> {
        let hand = self.pile_ref()?;
        self.operands -= 1;
        if self.hand.as_ref().is_some_and(|earlier| earlier.fixed().is_none()) {
            return Err(self.cursor.blame(hand.written, ParseErrorKind::GivenTwice));
        }
        self.hand = Some(PileRef { id: OperandId { index: 0, ..hand.id }, ..hand });
        Ok(())
    }

    /// Takes any "of P".
    pub fn of_pile(&mut self) -> Parsed<()> {
        if self.cursor.takes("of") { self.take_in_hand() } else { Ok(()) }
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
