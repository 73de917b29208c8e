//! What may follow the first word of each statement. Moves and claims have files of their own.

use super::lines::is_quote;
use super::lists::unquoted;
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::limits::{DEEPEST_BLOCK, MOST_CARDS};
use crate::core::routine::syntax::{
    Action, Alternative, Amount, Block, Name, Side, Tags, Term, Value, Words,
};

/// Those from `repeat` on open or close a block, or set the routine up, and take no pile in hand.
#[rustfmt::skip]
pub const FIRST_WORDS: [&str; 36] = [
    "look", "note", "let", "ask", "cut", "deal", "put", "riffle", "turn", "bury", "discard",
    "shuffle", "faro", "milk", "monge", "down", "under", "tantalizer", "tantaliser", "expect",
    "show", "pattern", "say", "repeat", "for", "if", "else", "either", "or", "end", "cards",
    "stack", "courts", "title", "effect", "in",
];

impl Parser<'_> {
    pub fn statement(&mut self) -> Parsed<Action> {
        let has_hand = self.cursor.takes("in");
        if has_hand {
            self.hand()?;
            if !self.cursor.blanks().contains(',') {
                self.cursor.expect(&[":"])?;
            }
        }
        let start = self.cursor;
        let first =
            self.cursor.take(&FIRST_WORDS).ok_or_else(|| start.expected(Expected::Statement))?;
        if has_hand
            && FIRST_WORDS.iter().skip_while(|&&word| word != "repeat").any(|&word| word == first)
        {
            return Err(start.blame_next(ParseErrorKind::NotOneLine));
        }
        Ok(match first {
            "title" => self.spoken(Words::Title)?,
            "effect" => self.spoken(Words::Effect)?,
            "say" => self.spoken(Words::Say)?,
            "cards" => self.cards()?,
            "courts" => {
                self.cursor.expect(&["count"])?;
                self.cursor.takes("as");
                Action::Courts(
                    self.take_number().ok_or_else(|| self.cursor.expected(Expected::Amount))?,
                )
            }
            "pattern" => {
                let words = self.words(|_| false)?;
                self.check_marks(&words)?;
                Action::Pattern(self.marks(&words)?)
            }
            "stack" => self.stack()?,
            "look" => {
                self.has_look = true;
                self.cursor.expect(&["at"]).and_then(|_| self.tag(Tags::THEIRS))?
            }
            "note" => self.tag(Tags::NONE)?,
            "let" => Action::Let(self.named()?),
            "ask" => Action::Ask(self.named()?),
            "expect" => Action::Expect(self.claim()?),
            "show" => match self.as_amount(self.cursor.peek_listed()) {
                Some(Meaning::Amount(name) | Meaning::Shown(name)) => {
                    self.cursor = self.cursor.ahead();
                    Action::Show(Term::Name(name))
                }
                Some(Meaning::Card(_)) => {
                    return Err(self.cursor.blame_next(ParseErrorKind::NameOfAnotherSort));
                }
                _ => {
                    let (start, word) = (self.cursor.start(), self.word()?);
                    self.check_shown((word, start..self.cursor.at))?;
                    Action::Show(Term::Value(word))
                }
            },
            "repeat" | "for" | "if" | "either" => Action::Block(self.block(first)?, Vec::new()),
            "else" | "or" | "end" => self.close(first).map_err(|kind| start.blame_next(kind))?,
            verb => Action::Move(self.moving(verb)?),
        })
    }

    /// The quotation runs to the end of the statement, so it may have others inside it.
    fn spoken(&mut self, words: Words) -> Parsed<Action> {
        self.cursor.takes(":");
        let start = self.cursor;
        if !start.peek().starts_with(is_quote) {
            return Err(start.expected(Expected::Quotation));
        }
        let (first, after) = (self.quotation().map(|_| start.peek())?, start.ahead());
        let mut inside = first.chars().skip(1).collect::<String>();
        inside.pop();
        // A quote that ends a word and has a blank after it opens no other.
        if inside.ends_with(|c: char| !c.is_whitespace()) && !after.blanks().is_empty() {
            after.finish()?;
        }
        while !self.cursor.is_finished() {
            if self.cursor.peek().starts_with(is_quote) {
                self.quotation()?;
            }
            self.cursor = self.cursor.ahead();
        }
        match self.cursor.text(start.start()..self.cursor.at) {
            text if !text.ends_with(is_quote) => Err(start.ahead().expected(Expected::Nothing)),
            text if unquoted(text).is_empty() => Err(start.expected(Expected::Quotation)),
            text => Ok(Action::Words(words, unquoted(text).to_owned())),
        }
    }

    fn cards(&mut self) -> Parsed<Action> {
        self.cursor.take(&[":", "="]);
        let cards = self.amount()?;
        for end in cards.alternatives.iter().flat_map(Alternative::sums) {
            let kind = match end.constant().map(Value::number) {
                Some(number) if (1..=MOST_CARDS as i64).contains(&number) => continue,
                Some(_) => ParseErrorKind::CardsOutOfRange,
                None => ParseErrorKind::CardsNeedNumbers,
            };
            return Err(self.cursor.blame(cards.written, kind));
        }
        (self.cards, self.routine.vocabulary.names[0].at) =
            (cards.constant().map(Value::number), self.at());
        self.operands.push(cards);
        Ok(Action::Cards)
    }

    fn stack(&mut self) -> Parsed<Action> {
        let words = self.words(|parser| {
            let mut rest = parser.cursor;
            let is_on = rest.takes("on");
            rest.takes("the");
            is_on && rest.take(&["top", "bottom"]).is_some() && rest.is_finished()
        })?;
        if words.len() > MOST_CARDS {
            return Err(self.cursor.blame_since(0, ParseErrorKind::StackTooLong));
        }
        let is_below =
            self.cursor.takes("on") && self.cursor.expect(&["top", "bottom"])? == "bottom";
        self.check_marks(&words).and_then(|()| self.check_stack(&words))?;
        let is_any = |written| self.cursor.text(written).eq_ignore_ascii_case("any");
        let any = Vec::from_iter(words.iter().map(|(_, written)| is_any(written.clone())));
        let marks = self
            .marks(&words)?
            .into_iter()
            .zip(any)
            .map(|(mark, is_any)| (!is_any).then_some(mark));
        Ok(Action::Stack(marks.collect(), if is_below { Side::Bottom } else { Side::Top }))
    }

    /// A card that is not theirs must have a name.
    fn tag(&mut self, theirs: Tags) -> Parsed<Action> {
        let (start, position) = (self.cursor.start(), self.amount()?);
        self.operands.push(position);
        let side = self.position(start)?;
        let is_named = theirs == Tags::NONE || self.cursor.is_at(&["as"]);
        let name = if is_named {
            self.cursor.expect(&["as"]).and_then(|_| self.card_name())?
        } else {
            Tags::NONE
        };
        Ok(Action::Tag(theirs | name, side))
    }

    fn named(&mut self) -> Parsed<Name> {
        let written = self.new_name()?;
        self.cursor.expect(&["="])?;
        let is_pile = self.is_at_pile();
        let value = if is_pile { self.pile_choice()? } else { self.amount()? };
        self.operands.push(value);
        self.define(written, if is_pile { Meaning::SomePile } else { Meaning::Amount })
    }

    fn block(&mut self, first: &str) -> Parsed<Block> {
        if self.scope.open(self.at()) > DEEPEST_BLOCK {
            return Err(self.cursor.blame_since(0, ParseErrorKind::TooDeep));
        }
        Ok(match first {
            "if" => self.claim().inspect(|_| _ = self.cursor.takes("then")).map(Block::If)?,
            "either" => {
                let (start, is_gap) = (self.cursor.start(), self.cursor.takes("?"));
                let ways = vec![Alternative::one_to(Term::number(1))];
                self.operands
                    .push(Amount::among(ways, start..self.cursor.at.max(start)).gap_if(is_gap));
                Block::Either
            }
            "for" => {
                if self.cursor.is_at(&["each"]) && !self.cursor.ahead().is_at(&["in"]) {
                    self.cursor = self.cursor.ahead();
                }
                let written = self.new_name()?;
                self.cursor.expect(&["in"])?;
                let words = self.words(|_| false)?;
                self.check_for(self.cursor.text(written.clone()), &words)?;
                let words = words.into_iter().map(|(word, _)| word).collect();
                Block::For {
                    name: self.define(written, Meaning::Listed)?,
                    round: self.counter(0..0),
                    words,
                }
            }
            _ if self.cursor.takes("until") => self.until()?,
            _ => {
                let rounds = match self.keyword(&["once", "twice"]) {
                    Some(word) => Amount::implied(Term::number(1 + i64::from(word == "twice"))),
                    None => self.amount()?,
                };
                self.operands.push(rounds);
                self.cursor.take(&["times", "time"]);
                Block::Repeat { left: self.counter(0..0) }
            }
        })
    }

    fn until(&mut self) -> Parsed<Block> {
        let words = Vec::from_iter(
            self.cursor
                .rest()
                .filter(|word| ![".", ":"].contains(word))
                .map(str::to_ascii_lowercase),
        );
        let is_left = match &words[..] {
            [.., is, left] if left == "left" => {
                is == "is" || is != "of" && self.relation().is_none()
            }
            _ => false,
        };
        // With neither, a bare amount would more likely have lost its "left" than be a position.
        let is_bare = self.number_at(self.cursor).is_some_and(|(_, mut after)| {
            after.take(&["card", "cards"]);
            after.is_finished()
        });
        let is_claim = self.relation().is_some() || !is_bare;
        if is_claim && !is_left {
            return self.claim().map(Block::Until);
        }
        let floor = self.amount()?;
        self.operands.push(floor);
        self.cursor.take(&["is", "are"]);
        self.cursor.expect(&["left"])?;
        Ok(Block::UntilLeft { floor: self.counter(0..0), before: self.counter(0..0) })
    }

    /// Ends a block, or one part of it.
    fn close(&mut self, word: &str) -> Result<Action, ParseErrorKind> {
        let stray =
            if word == "end" { ParseErrorKind::StrayEnd } else { ParseErrorKind::StrayElse };
        let (at, start) = (self.at(), self.scope.close().ok_or(stray.clone())?);
        let opening = &mut self.routine.statements[start];
        let Action::Block(block, parts) = &mut opening.action else { return Err(stray) };
        parts.push(at);
        match (word, block) {
            ("else", Block::If(_)) if parts.len() == 1 => {}
            ("or", Block::Either) => {
                opening.operands[1].alternatives =
                    vec![Alternative::one_to(Term::number(parts.len() as i64 + 1))];
            }
            ("end", Block::Either) if parts.len() == 1 => return Err(ParseErrorKind::MissingOr),
            ("end", _) => {
                self.cursor.take(&["repeat", "for", "if", "either"]);
                return Ok(Action::End(start));
            }
            _ => return Err(stray),
        }
        self.scope.open(start);
        Ok(Action::Else(start))
    }
}
