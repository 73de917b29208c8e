//! Amounts and names in words. One that has to be spelled or worked out gets a sentence of its own
//! before the move.

use super::Wording;
use super::cards::{cited, said};
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{
    Action, Alternative, Amount, Freedom, Name, PileId, Side, Sign, Sum, Term, Value, Verb,
};
use crate::core::spelling::Spelling;
use crate::render::phrase::{count, joined, list, ordinal, shortened, when};

const BLANK: &str = "___";
pub const ENTRY: &str = "the next entry in the crib's row";

/// What a name or a choice can stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    Number,
    Word,
    WordOrNumber,
    Pile,
}

impl Sort {
    fn of(values: impl Iterator<Item = Self>) -> Self {
        values
            .reduce(|one, next| if one == next { one } else { Self::WordOrNumber })
            .unwrap_or(Self::Number)
    }

    pub fn noun(self) -> &'static str {
        ["number", "word", "word or number", "pile"][self as usize]
    }
}

impl Wording<'_> {
    fn giver(&self, name: Name) -> usize {
        self.routine.vocabulary.name(name).at
    }

    pub(super) fn sort(&self, term: &Term) -> Sort {
        match *term {
            Term::Value(Value::Word { .. }) => Sort::Word,
            Term::Value(Value::Pile(_)) => Sort::Pile,
            Term::Name(name) => match &self.routine.statements[self.giver(name)].operands[..] {
                [_, amount] if name != Name::CARDS => {
                    Sort::of(amount.alternatives.iter().map(|it| match it.term() {
                        Some(&Term::Value(value)) => self.sort(&Term::Value(value)),
                        _ if amount.terms().all(
                            |term| matches!(term, Term::Name(other) if self.is_pile(*other)),
                        ) =>
                        {
                            Sort::Pile
                        }
                        _ => Sort::Number,
                    }))
                }
                _ => Sort::of(
                    self.routine.list_of(name).iter().map(|&word| self.sort(&Term::Value(word))),
                ),
            },
            _ => Sort::Number,
        }
    }

    fn sort_of(&self, amount: &Amount) -> Sort {
        Sort::of(
            amount
                .alternatives
                .iter()
                .map(|it| it.term().map_or(Sort::Number, |term| self.sort(term))),
        )
    }

    fn is_pile(&self, name: Name) -> bool {
        matches!(self.routine.list_of(name), [Value::Pile(_), ..])
    }

    /// A name that always has one value is told as that value.
    pub(super) fn constant(&self, term: &Term) -> Option<Value> {
        match *term {
            Term::Value(value) => Some(value),
            Term::Name(name) => self.routine.constant(name),
            _ => None,
        }
    }

    /// What an operand comes to, in this case or in all.
    pub(super) fn value(&self, index: usize) -> Option<Value> {
        let always =
            || self.operand(index).fixed()?.value(|term| self.constant(term).ok_or(()), || ()).ok();
        self.known.get(index).copied().or_else(always).filter(|_| self.blank != Some(index))
    }

    /// "their number", "the word", "the number from step 3".
    pub(super) fn name(&self, name: Name) -> String {
        let (routine, sort) = (self.routine, self.sort(&Term::Name(name)));
        let is_alike = |&other: &Name| {
            let naming = routine.vocabulary.name(other);
            !naming.text.is_empty()
                && routine.constant(other).is_none()
                && self.sort(&Term::Name(other)) == sort
        };
        let names = routine.vocabulary.names.len() as u32;
        let is_only = names < 100 && (1..names).map(Name).filter(is_alike).count() == 1;
        let is_theirs = routine.list_of(name).is_empty()
            && routine.analysis.actors[self.giver(name)] == Actor::They;
        let whose = if is_theirs { self.spectator().own } else { "the" };
        match self.numbers.get(self.giver(name)) {
            _ if name == Name::CARDS => "the number of cards at the start".to_owned(),
            _ if is_only => format!("{whose} {}", sort.noun()),
            Some(step) => format!("{whose} {} from step {step}", sort.noun()),
            None => format!(
                "the {} called {}",
                sort.noun(),
                shortened(&routine.vocabulary.name(name).text)
            ),
        }
    }

    /// As a number.
    pub(super) fn term(&self, term: &Term) -> String {
        let is_piles = matches!(self.statement().action, Action::Move(Verb::Piles(..)))
            && self
                .statement()
                .operands
                .get(2)
                .is_some_and(|which| which.terms().any(|it| std::ptr::eq(it, term)));
        let (fewest, most) = self.routine.cards();
        match (self.constant(term), term) {
            (Some(word @ Value::Word { letters, .. }), _) => {
                format!("{letters} (the letters of {})", cited(self.routine, word))
            }
            (Some(value), _) => said(self.routine, value),
            (_, &Term::Name(name)) => match self.sort(term) {
                Sort::Word => format!("the number of letters in {}", self.name(name)),
                Sort::WordOrNumber => format!("{} (a word counts as its letters)", self.name(name)),
                _ => self.name(name),
            },
            (_, Term::Size(pile)) => format!("the number of cards in {}", self.pile(pile)),
            (_, Term::Digits(number)) => format!("the sum of the digits of {}", self.term(number)),
            (_, Term::ValueOf(card)) => format!("the value of {}", self.card(card)),
            (_, Term::Position(card)) => format!("the position of {}", self.card(card)),
            (_, Term::Count(kind, pile)) => {
                format!("the number of {} in {}", self.kind(*kind).1, self.pile(pile))
            }
            _ if is_piles => "the number of piles".to_owned(),
            _ if self.at < self.routine.analysis.first_shrink
                && fewest == most
                && self.value(0) == Some(Value::Pile(PileId::PACKET)) =>
            {
                most.to_string()
            }
            _ => format!("the number of cards in {}", self.hand()),
        }
    }

    pub(super) fn sum(&self, sum: &Sum) -> String {
        let signed = |(sign, term): &(Sign, Term)| {
            format!("{} {}", if *sign == Sign::Plus { "plus" } else { "less" }, self.term(term))
        };
        let first = self.term(&sum.first);
        let parting = if first.contains(' ') || sum.rest.len() > 1 { ", " } else { " " };
        joined([first].into_iter().chain(sum.rest.iter().map(signed)), parting)
    }

    /// All that it may be: "3 to 5", "2 or 5".
    pub(super) fn options(&self, amount: &Amount) -> String {
        let end = |sum: &Sum| {
            if sum.rest.is_empty() { self.sum(sum) } else { format!("({})", self.sum(sum)) }
        };
        let alternative =
            |it: &Alternative| match (it.term().and_then(|term| self.constant(term)), &it.last) {
                (Some(word), _)
                    if amount.fixed().is_none() && self.sort_of(amount) != Sort::WordOrNumber =>
                {
                    cited(self.routine, word)
                }
                (_, None) => self.sum(&it.first),
                (_, Some(last)) => format!("{} to {}", end(&it.first), end(last)),
            };
        list(amount.alternatives.iter().map(alternative), "or")
    }

    /// Adds the sentence that spells an operand, if it is a word.
    pub(super) fn spells(&mut self, index: usize) -> bool {
        let amount = self.operand(index);
        let sort = self.sort_of(amount);
        let spelling = match (self.value(index), amount.term()) {
            _ if self.blank == Some(index)
                || self.sentences.iter().any(|it| it.contains(" spell ")) =>
            {
                return false;
            }
            (Some(word @ Value::Word { .. }), _) => {
                let letters = Spelling::new(&self.routine.vocabulary.text(word))
                    .map(|it| joined(it.letters.letters(), "-"));
                format!(
                    "spell {}: {}",
                    cited(self.routine, word),
                    shortened(&letters.unwrap_or_default())
                )
            }
            (None, Some(&Term::Name(name))) if sort == Sort::Word => {
                format!("spell {}", self.name(name))
            }
            (None, Some(&Term::Name(name))) if sort == Sort::WordOrNumber => {
                format!(
                    "spell {} if it is a word; a number in figures is not spelled, and counts as that many letters",
                    self.name(name)
                )
            }
            (None, None) if sort == Sort::Word && amount.freedom == Freedom::Choice => {
                format!("choose {} in secret, and spell it", self.options(amount))
            }
            _ => return false,
        };
        self.we(spelling);
        true
    }

    /// "3 cards", "a card for each letter", "as many piles as their number".
    pub(super) fn many(&mut self, index: usize, noun: &str) -> String {
        let (amount, they) = (self.operand(index), self.spectator());
        let is_all = amount.term() == Some(&Term::All) && noun == "card";
        match (self.value(index), amount.fixed()) {
            _ if self.blank == Some(index) => format!("{BLANK} {noun}s"),
            _ if is_all => "all the cards".to_owned(),
            _ if self.spells(index) => format!("one {noun} for each letter"),
            (Some(value), _) if value.number() >= 0 => count(value.number(), noun),
            _ if amount.is_gap() => format!("as many {noun}s as {ENTRY} says"),
            _ if amount.is_any() && noun == "card" => {
                format!("as many cards as {} like (at least one)", they.subject)
            }
            (_, None)
                if amount.terms().all(|term| matches!(term, Term::Value(Value::Number(_)))) =>
            {
                format!("{} {noun}s ({} choice)", self.options(amount), they.own)
            }
            (_, None) if index > 1 => {
                format!("a number of {noun}s ({} choice: {})", they.own, self.options(amount))
            }
            (_, None) => {
                self.we(format!("choose a number: {}", self.options(amount)));
                format!("that many {noun}s")
            }
            (_, Some(sum)) => match (&sum.first, &sum.rest[..]) {
                (Term::Size(pile), []) => {
                    format!("as many {noun}s as there are cards in {}", self.pile(pile))
                }
                (term, []) => format!("as many {noun}s as {}", self.term(term)),
                (Term::All, [(Sign::Minus, Term::Value(Value::Number(left)))])
                    if noun == "card" =>
                {
                    format!("all the cards but {left}")
                }
                (term @ Term::Name(_), [(sign, Term::Value(Value::Number(change)))]) => {
                    format!(
                        "{} {} than {}",
                        count(*change, noun),
                        if *sign == Sign::Plus { "more" } else { "fewer" },
                        self.term(term)
                    )
                }
                _ if index > 1 => format!("as many {noun}s as ({})", self.sum(sum)),
                _ => {
                    self.we(format!("work out {}", self.sum(sum)));
                    format!("that many {noun}s")
                }
            },
        }
    }

    /// "the top card", "the 3rd card from the bottom of pile A". `noun` may be "pile".
    pub(super) fn position(&mut self, index: usize, side: Side, noun: &str) -> String {
        let [near, far] = if side == Side::Top { ["top", "bottom"] } else { ["bottom", "top"] };
        let (amount, of) = (self.operand(index), when(noun == "card", &self.of_hand()));
        match self.value(index) {
            _ if self.blank != Some(index) && amount.term() == Some(&Term::All) => {
                format!("the {far} {noun}{of}")
            }
            Some(Value::Number(1)) => format!("the {near} {noun}{of}"),
            None if amount.is_any() => format!("any one {noun}{of}"),
            _ => self.nth(index, noun, &format!("the {near}{of}")),
        }
    }

    /// "the 3rd pile from your left".
    pub(super) fn nth(&mut self, index: usize, noun: &str, end: &str) -> String {
        let amount = self.operand(index);
        let nth =
            |sum: &Sum| sum.constant().and_then(|it| u64::try_from(it.number()).ok()).map(ordinal);
        let nths = amount
            .alternatives
            .iter()
            .map(|it| Some(it.sums().map(nth).collect::<Option<Vec<_>>>()?.join(" to ")));
        let choice =
            when(amount.freedom == Freedom::Choice, &format!(" ({} choice)", self.spectator().own));
        match (self.value(index), nths.collect::<Option<Vec<_>>>(), amount.term()) {
            _ if self.blank == Some(index) => format!("{noun} number {BLANK} from {end}"),
            _ if self.spells(index) => {
                format!("the {noun} on the last letter, counting from {end}")
            }
            (Some(value), ..) if value.number() > 0 => {
                format!("the {} {noun} from {end}", ordinal(value.number() as u64))
            }
            _ if amount.is_gap() => format!("the {noun} that is as far from {end} as {ENTRY} says"),
            (_, Some(nths), _) => format!("the {} {noun} from {end}{choice}", list(nths, "or")),
            (.., Some(name @ Term::Name(_))) => {
                format!("the {noun} at {} from {end}", self.term(name))
            }
            _ => {
                self.we(format!("think of {}{choice}", self.options(amount)));
                format!("the {noun} at that number from {end}")
            }
        }
    }

    pub(super) fn naming(&mut self, name: Name) {
        let (amount, noun) = (self.operand(1), self.sort(&Term::Name(name)).noun());
        let is_heard = matches!(self.statement().action, Action::Ask(_));
        let options = match &amount.alternatives[..] {
            _ if noun == "pile" => self.piles(1),
            [only] if only.last.is_some() => format!("any number from {}", self.options(amount)),
            _ => self.options(amount),
        };
        match (self.known.get(1), amount.freedom) {
            (Some(&value), _) if is_heard => {
                self.add(format!("{} say {}", self.spectator().subject, cited(self.routine, value)))
            }
            (_, Freedom::Gap) => self.we(format!("remember a {noun}: {ENTRY}")),
            (_, Freedom::Choice) if is_heard => {
                self.we(format!("choose {options}, and say it aloud"))
            }
            (_, Freedom::Choice) => self.we(format!("choose {options}, and keep it secret")),
            _ if is_heard && self.routine.analysis.actors[self.at] == Actor::They => {
                self.we(format!("say a {noun} aloud: {options}"))
            }
            _ => self.we(format!("remember a {noun}: {options}")),
        }
    }
}
