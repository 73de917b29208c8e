//! What may follow the first word of each statement. Moves, claims and blocks have their own files.

use super::lines::is_quote;
use super::lists::unquoted;
use super::moves::MOVES;
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind, Sense};
use crate::core::routine::limits::MOST_CARDS;
use crate::core::routine::syntax::{
    Action, Alternative, Doer, Freedom, Given, Name, Pack, Shown, Side, Tags, Value, Words,
};

type Rule = fn(&mut Parser) -> Parsed<Action>;

/// Each first word, with the rule for the rest. Like a move, these may follow `in P:`.
const WITH_A_PILE: [(&str, Rule); 8] = [
    ("look", |parser| parser.look_at()),
    ("note", |parser| parser.remember(Tags::NONE)),
    ("let", |parser| parser.named(Action::Let)),
    ("ask", |parser| parser.named(Action::Ask)),
    ("expect", |parser| parser.claim().map(Action::Expect)),
    ("show", |parser| parser.shown().map(Action::Show)),
    ("pattern", |parser| parser.pattern()),
    ("say", |parser| parser.spoken(Words::Say)),
];

/// These open or close a block or a step, or set the routine up.
const WITH_NO_PILE: [(&str, Rule); 16] = [
    ("repeat", |parser| parser.block(Parser::repeat_block)),
    ("for", |parser| parser.block(Parser::for_block)),
    ("if", |parser| parser.block(Parser::if_block)),
    ("else", |parser| parser.close("else")),
    ("either", |parser| parser.block(Parser::either_block)),
    ("or", |parser| parser.close("or")),
    ("end", |parser| parser.close("end")),
    ("cards", |parser| parser.cards()),
    ("stack", |parser| parser.stack()),
    ("pack", |parser| parser.pack()),
    ("they", |parser| parser.step(Doer::They)),
    ("you", |parser| parser.step(Doer::You)),
    ("secretly", |parser| parser.step(Doer::Secretly)),
    ("courts", |parser| parser.courts()),
    ("title", |parser| parser.spoken(Words::Title)),
    ("effect", |parser| parser.spoken(Words::Effect)),
];

pub fn first_words() -> Vec<&'static str> {
    let others = WITH_A_PILE.iter().chain(&WITH_NO_PILE).map(|rule| rule.0);
    MOVES.iter().map(|rule| rule.0).chain(others).chain(["in"]).collect()
}

impl Parser<'_> {
    pub fn statement(&mut self) -> Parsed<Action> {
        if self.cursor.takes("in") {
            self.take_in_hand()?;
            if !self.cursor.blanks().contains(',') {
                self.cursor.expect(&[":"])?;
            }
        }
        let start = self.cursor;
        if let Some(rule) = self.rule(&MOVES) {
            return rule(self).map(Action::Move);
        } else if let Some(rule) = self.rule(&WITH_A_PILE) {
            return rule(self);
        }
        match self.rule(&WITH_NO_PILE) {
            Some(rule) if self.hand.is_none() => rule(self),
            None if !start.is_at(&["in"]) => Err(start.expected(Expected::Statement)),
            _ => Err(start.blame_next(ParseErrorKind::NotOneLine)),
        }
    }

    /// Takes the next word, if it has one of these rules.
    fn rule<T: Copy>(&mut self, rules: &[(&str, T)]) -> Option<T> {
        let next = self.cursor.peek();
        let (_, rule) = rules.iter().find(|(word, _)| word.eq_ignore_ascii_case(next))?;
        self.cursor.skip(next);
        Some(*rule)
    }

    /// With no sentence, as in "they cut 3", the first word is only English.
    fn step(&mut self, doer: Doer) -> Parsed<Action> {
        let mut sentence = self.cursor;
        sentence.takes(":");
        match sentence.is_at_word() {
            true => Err(self.cursor.blame_since(0, ParseErrorKind::Expected(Expected::Statement))),
            false => self.spoken(Words::Step(doer)),
        }
    }

    /// The quotation runs to the end of the statement, so it may have others inside it.
    fn spoken(&mut self, words: Words) -> Parsed<Action> {
        self.cursor.takes(":");
        let start = self.cursor;
        if !start.peek().starts_with(is_quote) {
            return Err(start.expected(Expected::Quotation));
        }
        let first = self.quotation().map(|_| start.peek())?;
        let after = start.ahead();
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
        let cards = self.count()?;
        for end in cards.among.iter().flat_map(Alternative::sums) {
            let kind = match end.number() {
                Some(number) if (1..=MOST_CARDS as i64).contains(&number) => continue,
                Some(_) => ParseErrorKind::CardsOutOfRange,
                None => ParseErrorKind::CardsNeedNumbers,
            };
            return Err(self.cursor.blame(cards.written.clone(), kind));
        }
        self.cards = cards.constant().and_then(Value::number);
        self.routine.vocabulary.names[0].at = self.at();
        Ok(Action::Cards(cards))
    }

    fn pack(&mut self) -> Parsed<Action> {
        self.cursor.take(&[":", "=", "of"]);
        let start = self.cursor.start();
        let size = self.count()?.constant().and_then(Value::number);
        let pack = size.and_then(|size| Pack::of(size.try_into().ok()?));
        pack.map(Action::Pack)
            .ok_or_else(|| self.cursor.blame_since(start, ParseErrorKind::UnknownPack))
    }

    fn courts(&mut self) -> Parsed<Action> {
        self.cursor.expect(&["count"])?;
        self.cursor.takes("as");
        self.take_number().map(Action::Courts).ok_or_else(|| self.cursor.expected(Expected::Amount))
    }

    fn pattern(&mut self) -> Parsed<Action> {
        let words = self.words(|_| false)?;
        self.check_marks(&words)?;
        self.marks(&words).map(Action::Pattern)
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

    fn look_at(&mut self) -> Parsed<Action> {
        self.has_look = true;
        self.cursor.expect(&["at"])?;
        self.remember(Tags::THEIRS)
    }

    /// A card that is not theirs must have a name.
    fn remember(&mut self, mut tags: Tags) -> Parsed<Action> {
        let position = self.position()?;
        if tags == Tags::NONE || self.cursor.is_at(&["as"]) {
            self.cursor.expect(&["as"])?;
            tags = tags | self.card_name()?;
        }
        Ok(Action::Remember(position, tags))
    }

    fn named(&mut self, action: fn(Name, Given) -> Action) -> Parsed<Action> {
        let written = self.new_name()?;
        self.cursor.expect(&["="])?;
        let start = self.cursor.start();
        if self.is_at_face() {
            let (face, aspect) = self.face()?;
            let given = Given::Face(self.operand(Freedom::Fixed, vec![face], start));
            Ok(action(self.define(written, |name| Meaning::Face(name, aspect))?, given))
        } else if self.is_at_pile() {
            let given = Given::Pile(self.pile_ref()?);
            Ok(action(self.define(written, Meaning::SomePile)?, given))
        } else {
            let given = Given::Amount(self.how_many(Sense::Named)?);
            Ok(action(self.define(written, Meaning::Amount)?, given))
        }
    }

    fn shown(&mut self) -> Parsed<Shown> {
        match self.as_amount(self.cursor.peek_listed()) {
            Some(Meaning::Amount(name) | Meaning::Shown(name)) => {
                self.cursor = self.cursor.ahead();
                Ok(Shown::Named(name))
            }
            Some(Meaning::Card(_) | Meaning::Face(..)) => {
                Err(self.cursor.blame_next(ParseErrorKind::NameOfAnotherSort))
            }
            _ => {
                let start = self.cursor.start();
                let word = self.word()?;
                self.check_shown((word, start..self.cursor.at))?;
                Ok(Shown::Word(word))
            }
        }
    }
}
