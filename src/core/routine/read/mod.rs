//! Text into a routine.
//!
//! `lines` cuts the text into statements, and `cursor` cuts one into words. `grammar`, `moves` and
//! `amounts` say what may follow what. This file checks what no statement can know by itself, such
//! as whether there is a card to make a claim about. Nothing is guessed: what can be read in two
//! ways is refused, with the word that is to blame.
//!
//! A word is a keyword only where one can stand, so a new keyword never spoils a stored routine
//! that has it as a name.

mod amounts;
mod cursor;
mod defect;
mod grammar;
mod lines;
mod literals;
mod moves;
mod scope;

pub use defect::{Defect, Misreading, Sought};
pub use grammar::FIRST_WORDS;
pub use lines::Numbering;

use super::Routine;
use super::amount::{Amount, Freedom};
use super::statement::{Action, Claim, Rounds, Statement};
use cursor::Cursor;
use lines::Sentence;
use scope::Scope;

pub const MOST_BYTES: usize = 1 << 20;

pub fn read(text: &str, numbering: Numbering) -> Result<Routine, Misreading> {
    let mut reader = Reader::new(Whole::Routine);
    let sentences = lines::sentences(text, numbering);
    sentences.iter().try_for_each(|&sentence| reader.add(sentence))?;
    Ok(Routine { about: lines::opening_comment(text), ..reader.finish()? })
}

/// Moves alone, for a packet in which a card is already theirs. `expect 1` is added.
pub fn read_finish(text: &str) -> Result<Routine, Misreading> {
    let mut reader = Reader::new(Whole::Finish);
    let sentences = lines::sentences(text, Numbering::ByStatement);
    sentences.iter().try_for_each(|&sentence| reader.add(sentence))?;
    if let Some(last) = sentences.last() {
        reader.whole = Whole::Routine;
        reader.add(Sentence { line: last.line + 1, text: "expect 1" })?;
    }
    reader.finish()
}

/// What is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Whole {
    Routine,
    Finish,
}

struct Reader {
    whole: Whole,
    statements: Vec<Statement>,
    scope: Scope,
    /// A look in a loop counts as several.
    looks: usize,
    has_pattern: bool,
    has_gap: bool,
}

impl Reader {
    fn new(whole: Whole) -> Self {
        let (statements, scope, looks) =
            (Vec::new(), Scope::new(), (whole == Whole::Finish).into());
        Self { whole, statements, scope, looks, has_pattern: false, has_gap: false }
    }

    fn add(&mut self, sentence: Sentence) -> Result<(), Misreading> {
        let mut cursor = Cursor::new(sentence);
        self.scope.at = self.statements.len();
        let (action, amounts) = grammar::statement(&mut cursor, &mut self.scope)?;
        let (line, text) = (sentence.line, sentence.text.to_owned());
        let statement = Statement { line, text, action, amounts };
        self.check(&statement)?;
        self.has_gap |= statement.has_gap();
        match statement.action {
            Action::LookAt(_) => self.looks += if self.scope.is_in_loop() { 2 } else { 1 },
            Action::Pattern(_) => self.has_pattern = true,
            Action::End { start } => self.close(start)?,
            _ => {}
        }
        let is_mixed = matches!(statement.action, Action::Move(verb) if verb.mixes());
        let mix = is_mixed.then(|| {
            let written = 0..statement.text.len();
            let card = Amount { freedom: Freedom::Choice, alternatives: Vec::new(), written };
            Statement { action: Action::Mix, amounts: vec![card], ..statement.clone() }
        });
        self.statements.extend([statement].into_iter().chain(mix));
        Ok(())
    }

    /// Whether the statement may come where it does.
    fn check(&self, statement: &Statement) -> Result<(), Misreading> {
        use Action::*;
        let (is_first, is_finish) = (self.statements.is_empty(), self.whole == Whole::Finish);
        if let Some(gap) = statement.gaps().next().filter(|_| is_finish) {
            let written = statement.amounts[gap].written.clone();
            return Err(Misreading::within(statement, written, Defect::NotInFinish));
        }
        let defect = match &statement.action {
            Cards | Pattern(_) | LookAt(_) | Claim(_) if is_finish => Defect::NotInFinish,
            Cards if is_first => return Ok(()),
            Cards => Defect::SecondCards,
            _ if is_first && !is_finish => Defect::CardsNotFirst,
            Claim(self::Claim::At(_) | self::Claim::Reversed) if self.looks == 0 => Defect::NoLook,
            action if action.asks_which_pile() && self.looks == 0 => Defect::NoLook,
            Claim(self::Claim::Together) if self.looks < 2 => Defect::NoSecondLook,
            Claim(self::Claim::Groups(_)) if !self.has_pattern => Defect::NoPattern,
            Ask(_) if self.scope.is_in_loop() => Defect::AskInLoop,
            Ask(_) if statement.has_gap() => Defect::AskOfGap,
            Ask(_) if self.has_gap => Defect::AskAfterGap,
            _ => return Ok(()),
        };
        Err(Misreading::of(statement, defect))
    }

    fn close(&mut self, start: usize) -> Result<(), Misreading> {
        let at = self.statements.len();
        let (opening, body) = self.statements[start..].split_first_mut().expect("it was read");
        let Action::Loop { rounds, end } = &mut opening.action else { return Ok(()) };
        *end = at;
        let is_until = matches!(rounds, Rounds::Until { .. });
        if is_until && !body.iter().any(|statement| statement.action.can_discard()) {
            return Err(Misreading::of(opening, Defect::DiscardsNothing));
        }
        Ok(())
    }

    fn finish(self) -> Result<Routine, Misreading> {
        if self.statements.is_empty() {
            return Err(Misreading {
                line: 1,
                text: String::new(),
                marked: 0..0,
                defect: Defect::Empty,
            });
        }
        if let Some(start) = self.scope.innermost_loop() {
            return Err(Misreading::of(&self.statements[start], Defect::MissingEnd));
        }
        let routine = Routine {
            about: Vec::new(),
            statements: self.statements,
            vocabulary: self.scope.vocabulary,
            looks_again: self.looks > 1,
        };
        let is_crib = self.has_gap && !routine.asks().is_empty();
        for statement in &routine.statements {
            if statement.action.asks_which_pile() && routine.looks_again {
                return Err(Misreading::of(statement, Defect::SeveralLooks));
            }
            if is_crib && matches!(statement.action, Action::Claim(Claim::Show(_))) {
                return Err(Misreading::of(statement, Defect::ShowInCrib));
            }
        }
        Ok(routine)
    }
}
