//! How often, or when, the steps of a block are done.

use super::Wording;
use super::amounts::ENTRY;
use super::cards::{cited, said};
use super::names::noun;
use super::pile_name;
use crate::core::cards::RANK_NAMES;
use crate::core::routine::analyse::Sort;
use crate::core::routine::syntax::{Action, Block, Claim, PileId, Value};
use crate::render::phrase::{capitalised, joined, list};

/// "Twice", "Three times in all".
pub fn times(times: i64) -> String {
    capitalised(&match times {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        3..=10 => format!("{} times in all", RANK_NAMES[times as usize - 1]),
        _ => format!("{times} times in all"),
    })
}

impl Wording<'_> {
    /// With no stop: "3 times in all", "If the top card is red". Any sentences come before it.
    pub fn heading(mut self) -> String {
        let routine = self.routine;
        let they = self.chooser();
        let Action::Block(block, _) = &self.statement().action else {
            return "Otherwise".to_owned();
        };
        let heading = match block {
            Block::If(claim) => format!("if {}", self.clause(claim)),
            Block::Until(claim) => {
                let unmet = Claim { is_negated: !claim.is_negated, ..claim.clone() };
                format!("again and again, as long as {}", self.clause(&unmet))
            }
            Block::UntilLeft { cards, .. } => {
                format!(
                    "again and again, as long as {} has more than {}",
                    pile_name(routine, PileId::PACKET),
                    self.many(cards, "card")
                )
            }
            Block::Either { way } if way.is_gap() => format!("by the number that is {ENTRY}"),
            Block::Either { .. } => format!("as {} choose", they.subject),
            Block::Repeat { rounds, .. } => match self.value(rounds) {
                Some(Value::Number(rounds)) => times(rounds),
                _ if self.spells(rounds) => "for each letter".to_owned(),
                _ if self.statement().has_choice() => {
                    format!("as often as {} like, {} times", they.subject, self.options(rounds))
                }
                _ => self.many(rounds, "time"),
            },
            Block::For { name, words, .. } => {
                let word = |&word: &Value| match (word, said(routine, word)) {
                    // Its count is not simply its letters as they are typed.
                    (Value::Word { letters: letters @ 1.., .. }, text)
                        if text.contains(|c: char| c.is_numeric() || "♣♦♥♠".contains(c)) =>
                    {
                        format!("{text} (which counts {letters})")
                    }
                    (_, text) => text,
                };
                match routine.sort(*name) {
                    Sort::Pile => format!(
                        "for each pile in turn ({})",
                        list(words.iter().map(|&pile| cited(routine, pile)), "and")
                    ),
                    sort => format!(
                        "for each {} in turn ({})",
                        noun(sort),
                        joined(words.iter().map(word), ", ")
                    ),
                }
            }
        };
        joined(self.sentences.iter().chain([&heading]).map(|text| capitalised(text)), ". ")
    }
}
