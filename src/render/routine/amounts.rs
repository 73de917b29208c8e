//! Amounts in words. One that has to be chosen, looked up or worked out gets a sentence of its
//! own before the move, which then says "that many".

use crate::core::routine::amount::{
    Alternative, Amount, Formula, Freedom, Name, Operand, Sign, Value,
};
use crate::core::routine::statement::{Action, Side, Statement, Verb};
use crate::core::routine::vocabulary::Vocabulary;
use crate::render::phrase::{count, list, ordinal, quoted, shortened, when};

/// A user's word, safe to print and not too long.
pub fn said(vocabulary: &Vocabulary, value: Value) -> String {
    shortened(&vocabulary.text(value))
}

/// The same, in quotes if it is a word.
pub fn cited(vocabulary: &Vocabulary, value: Value) -> String {
    match value {
        Value::Word { label, .. } => quoted(vocabulary.word(label)),
        other => vocabulary.text(other),
    }
}

/// In capitals, so that it stands out of a sentence.
pub fn name(vocabulary: &Vocabulary, name: Name) -> String {
    match name {
        Name::CARDS => "the number of cards at the start".to_owned(),
        _ => vocabulary.name(name).text.chars().take(40).collect::<String>().to_uppercase(),
    }
}

pub struct Wording<'a> {
    pub vocabulary: &'a Vocabulary,
    pub statement: &'a Statement,
}

impl Wording<'_> {
    /// The sentences that come before the move.
    pub fn preface(&self) -> String {
        let sentence = |index| {
            let (amount, which) = (&self.statement.amounts[index], self.which(index));
            match amount.freedom {
                Freedom::Choice => format!("Their {which}free choice: {}. ", self.options(index)),
                Freedom::Gap => format!(
                    "Read the crib's next entry{}. ",
                    match which {
                        "" => String::new(),
                        _ => format!(", for the {which}number"),
                    }
                ),
                _ => format!("Work out the {which}number: {}. ", self.options(index)),
            }
        };
        self.prefaced().map(sentence).collect()
    }

    /// "3 cards", "that many piles".
    pub fn many(&self, index: usize, noun: &str) -> String {
        let Some(sum) = self.plain(index) else {
            return match self.which(index) {
                "" => format!("that many {noun}s"),
                which => format!("the {which}number of {noun}s"),
            };
        };
        match sum.first {
            Operand::Value(word @ Value::Word { letters, .. }) => {
                let word = cited(self.vocabulary, word);
                format!("{} (one for each letter of {word})", count(letters, noun))
            }
            Operand::Value(value) => count(value.number(), noun),
            Operand::All if noun == "card" => "all the cards".to_owned(),
            Operand::All => format!("as many {noun}s as there are cards"),
            Operand::Name(it) if self.vocabulary.name(it).is_spelled => {
                format!("as many {noun}s as {} has letters", name(self.vocabulary, it))
            }
            Operand::Name(it) => format!("{} {noun}s", name(self.vocabulary, it)),
        }
    }

    /// "on top", "3rd from the top", "12th or 13th from the bottom".
    pub fn position(&self, index: usize, side: Side) -> String {
        let (near, far) = if side == Side::Top { ("top", "bottom") } else { ("bottom", "top") };
        let at_end = |end| if end == "top" { "on top" } else { "on the bottom" }.to_owned();
        match self.plain(index).map(|sum| sum.first) {
            Some(Operand::Value(Value::Number(1))) => at_end(near),
            Some(Operand::All) => at_end(far),
            _ => format!("{} from the {near}", self.nth(index)),
        }
    }

    /// "3rd", "12th or 13th", "at number N", "at that number".
    pub fn nth(&self, index: usize) -> String {
        let amount = &self.statement.amounts[index];
        if self.is_prefaced(amount) {
            return match self.which(index) {
                "" => "at that number".to_owned(),
                which => format!("at the {which}number"),
            };
        }
        let one = |sum: &Formula| match sum.constant() {
            Some(word @ Value::Word { letters, .. }) => {
                let word = cited(self.vocabulary, word);
                format!("{} (on the last letter of {word})", ordinal(letters as u64))
            }
            Some(Value::Number(number @ 0..)) => ordinal(number as u64),
            _ if sum.rest.is_empty() && sum.first == Operand::All => "last".to_owned(),
            _ if sum.rest.is_empty() => format!("at number {}", self.sum(sum, index)),
            _ => format!("at number ({})", self.sum(sum, index)),
        };
        let alternative = |it: &Alternative| it.sums().map(one).collect::<Vec<_>>().join(" to ");
        list(amount.alternatives.iter().map(alternative), "or")
    }

    /// All that the amount may be: "any number from 3 to 5", "2 or 5".
    pub fn options(&self, index: usize) -> String {
        let end = |sum: &Formula| match self.sum(sum, index) {
            plain if sum.rest.is_empty() => plain,
            worked => format!("({worked})"),
        };
        let alternative = |it: &Alternative| match &it.last {
            None => self.sum(&it.first, index),
            Some(last) => format!("any number from {} to {}", end(&it.first), end(last)),
        };
        list(self.statement.amounts[index].alternatives.iter().map(alternative), "or")
    }

    pub fn is_any(&self, index: usize) -> bool {
        let amount = &self.statement.amounts[index];
        amount.freedom == Freedom::Choice
            && amount.alternatives == [Alternative::one_to(Operand::All)]
    }

    /// The value of an amount that is one operand.
    pub fn value(&self, index: usize) -> Option<Value> {
        self.plain(index)?.constant()
    }

    fn sum(&self, sum: &Formula, index: usize) -> String {
        let is_pile = index == 1 && matches!(self.statement.action, Action::Move(Verb::Piles(..)));
        let operand = |operand| match operand {
            Operand::Value(word @ Value::Word { letters, .. }) => {
                format!("{} ({})", cited(self.vocabulary, word), count(letters, "letter"))
            }
            Operand::Value(value) => self.vocabulary.text(value),
            Operand::All => format!("the number of {}", if is_pile { "piles" } else { "cards" }),
            Operand::Name(it) => {
                let letters = when(self.vocabulary.name(it).is_spelled, "the letters of ");
                letters + &name(self.vocabulary, it)
            }
        };
        let signed = |&(sign, next): &(Sign, Operand)| {
            format!(" {} {}", if sign == Sign::Plus { "plus" } else { "minus" }, operand(next))
        };
        operand(sum.first) + &sum.rest.iter().map(signed).collect::<String>()
    }

    fn plain(&self, index: usize) -> Option<&Formula> {
        let amount = &self.statement.amounts[index];
        let is_plain = amount.freedom == Freedom::Fixed && !self.is_prefaced(amount);
        is_plain.then(|| &amount.alternatives[0].first)
    }

    fn is_prefaced(&self, amount: &Amount) -> bool {
        match amount.freedom {
            Freedom::Fixed => !amount.alternatives[0].first.rest.is_empty(),
            Freedom::Either => false,
            Freedom::Choice | Freedom::Gap => true,
        }
    }

    fn prefaced(&self) -> impl Iterator<Item = usize> {
        let amounts = &self.statement.amounts;
        (0..amounts.len()).filter(|&index| self.is_prefaced(&amounts[index]))
    }

    /// Tells two prefaced amounts apart.
    fn which(&self, index: usize) -> &'static str {
        if self.prefaced().count() == 2 { ["first ", "second "][index] } else { "" }
    }
}
