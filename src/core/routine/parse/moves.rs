//! What may follow the first word of each move.

use super::cursor::Cursor;
use super::numbers::is_ordinal;
use super::{Parsed, Parser};
use crate::core::pass::Deal;
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::syntax::{Amount, Pickup, Side, Term, Verb, Way};

impl Parser<'_> {
    /// `first` is the word that has been taken.
    pub fn moving(&mut self, first: &str) -> Parsed<Verb> {
        Ok(match first {
            "cut" => {
                self.count()?;
                let written = self.operands[1].written.clone();
                let text =
                    self.cursor.text(written.clone()).to_ascii_lowercase().replace(" the ", " ");
                if text.ends_with("to bottom") || text.ends_with("to top") {
                    return Err(self.cursor.blame(written, ParseErrorKind::DoubtfulTo));
                }
                let side = self.source()?;
                if self.onto()? {
                    self.target().map(|()| Verb::CutOnto(side))?
                } else {
                    Verb::Cut(side)
                }
            }
            "discard" => self.count().and_then(|()| self.source()).map(Verb::Discard)?,
            "deal" => self.deal()?,
            "put" => {
                self.hand()?;
                let side = if self.onto()? {
                    Side::Top
                } else {
                    self.cursor.expect(&["on", "under"]).map(|_| Side::Bottom)?
                };
                self.target().map(|()| Verb::Put(side))?
            }
            "riffle" => {
                self.hand()?;
                self.cursor.expect(&["into"])?;
                self.target().map(|()| Verb::Riffle)?
            }
            "turn" => {
                self.cursor.expect(&["over"])?;
                self.count().and_then(|()| self.of_pile()).map(|()| Verb::TurnOver)?
            }
            "bury" => {
                self.count()?;
                self.cursor.expect(&["under"])?;
                // Under the third card and under three cards are one place.
                let depth = self.amount()?;
                self.operands.push(depth);
                Verb::Bury
            }
            "shuffle" => self.count().and_then(|()| self.of_pile()).map(|()| Verb::Shuffle)?,
            "faro" => self
                .way([Way::Out, Way::In])
                .map(|way| self.operands.push(way))
                .map(|()| Verb::Faro)?,
            "milk" => Verb::Milk,
            "monge" if self.cursor.take(&["over", "under"]) == Some("under") => {
                Verb::Monge(Side::Bottom)
            }
            "monge" => Verb::Monge(Side::Top),
            "down" | "under" => {
                self.cursor.expect(if first == "down" { &["under"] } else { &["down"] })?;
                self.cursor.takes("deal");
                if first == "down" { Verb::DownUnder } else { Verb::UnderDown }
            }
            _ => Verb::Tantalizer,
        })
    }

    fn deal(&mut self) -> Parsed<Verb> {
        self.fillers(&["into"]);
        self.count()?;
        if self.cursor.take(&["piles", "pile"]).is_some() {
            return self.deal_piles();
        }
        let from = self.cursor;
        if self.source()? == Side::Bottom {
            return Err(self
                .cursor
                .blame_since(from.start(), ParseErrorKind::Expected(Expected::Pile)));
        } else if self.onto()? {
            let read = self.read;
            self.pile_list()?;
            self.read = read;
            return Ok(Verb::DealOnto);
        }
        // "deal 3, drop" is plain enough.
        if !self.cursor.blanks().contains(',') || self.cursor.is_at(&["and"]) {
            self.cursor.expect(&["and", "onto", "piles"])?;
        }
        Ok(match self.cursor.expect(&["drop", "replace", "riffle"])? {
            "drop" => Verb::DealAndDrop,
            "replace" => Verb::DealAndReplace,
            _ => Verb::DealAndRiffle,
        })
    }

    fn deal_piles(&mut self) -> Parsed<Verb> {
        let cursor = &mut self.cursor;
        cursor
            .take(&["face"])
            .ok_or_else(|| cursor.expected(Expected::OneOf(vec!["face up", "face down"])))?;
        let deal =
            if cursor.expect(&["up", "down"])? == "up" { Deal::FaceUp } else { Deal::FaceDown };
        cursor.takes("and");
        let pickup = match cursor.expect(&["gather", "keep"])? {
            "gather" if cursor.expect(&["theirs", "from"])? == "from" => Pickup::InOrder,
            "gather" => cursor.expect(&["at"]).map(|_| Pickup::TheirsAt)?,
            _ if cursor.expect(&["pile", "theirs"])? == "pile" => Pickup::KeepPile,
            _ => return Ok(Verb::Piles(deal, Pickup::KeepTheirs)),
        };
        let which = match pickup {
            Pickup::InOrder => self.way([Way::Left, Way::Right])?,
            _ => self.amount_up_to(Term::All)?,
        };
        self.operands.push(which);
        Ok(Verb::Piles(deal, pickup))
    }

    /// An amount that says how many cards, and not which.
    fn count(&mut self) -> Parsed<()> {
        let (start, mut top) = (self.cursor.start(), self.cursor);
        top.takes("the");
        if top.takes("top") && self.number_at(top).is_some() && !top.blanks().contains(',') {
            self.cursor = top;
        }
        let cards = self.amount()?;
        let doubt = self.says_which(start, &cards);
        self.operands.push(cards);
        doubt.map_or(Ok(()), |doubt| Err(self.cursor.blame_since(start, doubt)))
    }

    /// Why an amount, which has been taken from `start` on, reads as a position.
    pub fn says_which(&self, start: usize, cards: &Amount) -> Option<ParseErrorKind> {
        let [before, amount, after] =
            [start..cards.written.start, cards.written.clone(), cards.written.end..self.cursor.at]
                .map(|part| self.cursor.text(part).trim().to_ascii_lowercase());
        let words = Vec::from_iter(Cursor::new(0, &amount).rest().filter(|&word| word != "the"));
        // The first card is one card, but the twenty-first is not.
        let is_which = |(index, word): (usize, &&str)| {
            (is_ordinal(word) || index > 0 && *word == "first") && self.scope.find(word).is_none()
        };
        let has_ordinal = words.iter().enumerate().any(is_which);
        let is_labelled = before.ends_with("card") || before.ends_with("position");
        if words.split(|&word| word == "or").any(|alternative| alternative == ["bottom"]) {
            return Some(ParseErrorKind::DoubtfulBottom);
        }
        let says_which = amount == "any" && after == "card"
            || has_ordinal && !words.contains(&"of")
            || is_labelled && amount != "1";
        says_which.then_some(ParseErrorKind::DoubtfulCount)
    }

    /// Takes any "from P", "from bottom" or "from bottom of P".
    fn source(&mut self) -> Parsed<Side> {
        let (before, side) = (self.cursor.at, self.side());
        match self.cursor.at == before && self.cursor.takes("from") {
            true => self.hand().map(|()| side),
            false => self.of_pile().map(|()| side),
        }
    }

    pub fn of_pile(&mut self) -> Parsed<()> {
        if self.cursor.takes("of") { self.hand() } else { Ok(()) }
    }

    /// Takes "onto", or "on top of".
    fn onto(&mut self) -> Parsed<bool> {
        let mut pile = self.cursor.ahead();
        pile.takes("the");
        if self.cursor.is_at(&["into"]) && pile.is_at(&["packet", "deck"]) {
            return Err(self.cursor.blame_next(ParseErrorKind::DoubtfulInto));
        }
        let is_onto = self.cursor.take(&["onto", "on", "into"]).is_some();
        if is_onto
            && !self.cursor.takes("to")
            && self.cursor.is_at(&["top"])
            && self.cursor.ahead().is_at(&["of"])
        {
            self.cursor = self.cursor.ahead().ahead();
        }
        Ok(is_onto)
    }

    fn target(&mut self) -> Parsed<()> {
        let (read, pile) = (self.read, self.pile_choice()?);
        self.read = read;
        self.operands.push(pile);
        Ok(())
    }
}
