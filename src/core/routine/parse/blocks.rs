//! What opens a block, and what closes it.

use super::scope::Meaning;
use super::{Parsed, Parser, freedom};
use crate::core::routine::error::ParseErrorKind;
use crate::core::routine::limits::DEEPEST_BLOCK;
use crate::core::routine::syntax::{Action, Alternative, Block, Count, Freedom, Term};

impl Parser<'_> {
    /// `rule` reads the rest of its first line.
    pub fn block(&mut self, rule: fn(&mut Self) -> Parsed<Block>) -> Parsed<Action> {
        if self.scope.open(self.at()) > DEEPEST_BLOCK {
            return Err(self.cursor.blame_since(0, ParseErrorKind::TooDeep));
        }
        Ok(Action::Block(rule(self)?, Vec::new()))
    }

    pub fn if_block(&mut self) -> Parsed<Block> {
        let claim = self.claim()?;
        self.cursor.takes("then");
        Ok(Block::If(claim))
    }

    /// Each `or` adds a way.
    pub fn either_block(&mut self) -> Parsed<Block> {
        let start = self.cursor.start();
        let freedom = freedom(self.cursor.takes("?"), true);
        let ways = vec![Alternative::one_to(Term::Number(1))];
        Ok(Block::Either { way: self.operand(freedom, ways, start) })
    }

    pub fn for_block(&mut self) -> Parsed<Block> {
        if self.cursor.is_at(&["each"]) && !self.cursor.ahead().is_at(&["in"]) {
            self.cursor = self.cursor.ahead();
        }
        let written = self.new_name()?;
        self.cursor.expect(&["in"])?;
        let words = self.words(|_| false)?;
        self.check_for(self.cursor.text(written.clone()), &words)?;
        Ok(Block::For {
            name: self.define(written, Meaning::Listed)?,
            round: self.counter(0..0),
            words: words.into_iter().map(|(word, _)| word).collect(),
        })
    }

    pub fn repeat_block(&mut self) -> Parsed<Block> {
        if self.cursor.takes("until") {
            return self.until();
        }
        let start = self.cursor.start();
        let rounds = match self.keyword(&["once", "twice"]) {
            Some(word) => {
                let rounds = Term::Number(if word == "once" { 1 } else { 2 });
                Count(self.operand(Freedom::Fixed, vec![rounds.into()], start))
            }
            None => self.count()?,
        };
        self.cursor.take(&["times", "time"]);
        Ok(Block::Repeat { rounds, left: self.counter(0..0) })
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
        let cards = self.count()?;
        self.cursor.take(&["is", "are"]);
        self.cursor.expect(&["left"])?;
        Ok(Block::UntilLeft { cards, floor: self.counter(0..0), before: self.counter(0..0) })
    }

    /// Ends a block, or one part of it, by the `word` that has been taken.
    pub fn close(&mut self, word: &str) -> Parsed<Action> {
        let blame = |kind| self.cursor.blame_since(0, kind);
        let stray = match word {
            "end" => blame(ParseErrorKind::StrayEnd),
            _ => blame(ParseErrorKind::StrayElse),
        };
        let at = self.at();
        let Some(start) = self.scope.close() else { return Err(stray) };
        let Action::Block(block, parts) = &mut self.routine.statements[start].action else {
            return Err(stray);
        };
        parts.push(at);
        match (word, block) {
            ("else", Block::If(_)) if parts.len() == 1 => {}
            ("or", Block::Either { way }) => {
                way.among = vec![Alternative::one_to(Term::Number(parts.len() as i64 + 1))];
            }
            ("end", Block::Either { .. }) if parts.len() == 1 => {
                return Err(self.cursor.blame_since(0, ParseErrorKind::MissingOr));
            }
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
