//! The line of algebra: where each named card is after each step, in terms of their choices.

use std::collections::HashSet;

use super::wording::{Voice, Wording, pile_name};
use crate::core::routine::Routine;
use crate::core::routine::formulas::{Formula, Formulas};
use crate::core::routine::syntax::{Action, CardRef, OperandId, Tags, folded};
use crate::render::page::Page;
use crate::render::page::text::plain;
use crate::render::phrase::{capitalised, joined, list, ordinal, shortened, when};

/// What each choice is called: its own name, unless it has none or shares it, and else a letter.
pub fn letters(routine: &Routine, choices: &[OperandId]) -> Vec<String> {
    let vocabulary = &routine.vocabulary;
    let names = || vocabulary.names.iter().chain(&vocabulary.cards).chain(&vocabulary.piles);
    let taken = HashSet::<_>::from_iter(names().map(|name| folded(&name.text)));
    let numbered = (1..).map(|number| format!("n{number}"));
    let mut free =
        "nmkjpqrs".chars().map(String::from).chain(numbered).filter(|it| !taken.contains(it));
    let letter = |choice: &OperandId| {
        let own = match &routine.statements[choice.at].action {
            Action::Let(name, _) | Action::Ask(name, _) => Some(&vocabulary.name(*name).text),
            _ => None,
        };
        let is_only =
            |own: &&String| names().filter(|name| folded(&name.text) == folded(own)).count() == 1;
        own.filter(is_only).cloned().or_else(|| free.next()).unwrap_or_default()
    };
    choices.iter().map(letter).collect()
}

/// A line for each step that leaves a card somewhere new, up to the `most`.
pub fn told(routine: &Routine, formulas: &Formulas, numbers: &[String], most: usize) -> Page {
    let letters =
        Vec::from_iter(letters(routine, &formulas.choices).iter().map(|it| shortened(it)));
    let teller = Teller { routine, formulas, numbers, letters };
    let mut lines: Vec<(&Formula, String)> = Vec::new();
    for formula in formulas.found.iter().filter(|it| teller.ends_step(it.after)) {
        let last = lines.iter().rfind(|line| line.0.card == formula.card).map(|line| line.0);
        let cancelled = teller.cancelled(formula);
        if last.is_none_or(|last| !is_same(last, formula)) || !cancelled.is_empty() {
            lines.push((formula, teller.line(formula) + &cancelled));
        }
    }
    // The end of the story matters most.
    let lines = &lines[lines.len().saturating_sub(most)..];
    let is_used = |&choice: &usize| lines.iter().any(|line| line.0.factors[choice] != 0);
    let key =
        Vec::from_iter((0..formulas.choices.len()).filter(is_used).map(|it| teller.meaning(it)));
    let mut page = Page::default();
    if !key.is_empty() {
        page.indented(format!("Counting from the top, where {}:", list(key, "and")));
    }
    lines.iter().for_each(|line| page.indented(&line.1));
    page
}

fn is_letter(name: &str) -> bool {
    plain(name).len() == 1
}

fn is_same(one: &Formula, other: &Formula) -> bool {
    (one.pile, one.constant, &one.factors) == (other.pile, other.constant, &other.factors)
}

struct Teller<'a> {
    routine: &'a Routine,
    formulas: &'a Formulas,
    numbers: &'a [String],
    letters: Vec<String>,
}

impl Teller<'_> {
    /// The number of the whole step that a statement is in, or whose block it ends.
    fn step(&self, at: usize) -> &str {
        let at =
            if let Action::End(start) = self.routine.statements[at].action { start } else { at };
        self.numbers[at].split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default()
    }

    /// Whether no card is moved or named later in its step.
    fn ends_step(&self, at: usize) -> bool {
        let statements = &self.routine.statements;
        let mut later = (at + 1..statements.len()).take_while(|&it| self.step(it) == self.step(at));
        !later.any(|it| {
            statements[it].action.moves_cards()
                || matches!(statements[it].action, Action::Remember(..))
        })
    }

    fn meaning(&self, choice: usize) -> String {
        let OperandId { at, .. } = self.formulas.choices[choice];
        let is_beside = |other: &&OperandId| self.step(other.at) == self.step(at);
        let nth = self.formulas.choices[..choice].iter().filter(is_beside).count() as u64 + 1;
        let which =
            when(self.formulas.choices.iter().filter(is_beside).count() > 1, &(ordinal(nth) + " "));
        format!("{} is the {which}number chosen at step {}", self.letters[choice], self.step(at))
    }

    fn line(&self, formula: &Formula) -> String {
        let card = Wording::new(self.routine, formula.after, Voice::Performer)
            .card(&CardRef::Tagged(formula.card));
        let statements = &self.routine.statements[..=formula.after];
        let has_chosen = statements.iter().any(|it| it.has_choice() || it.action.mixes());
        let (nth, whatever) = match formula.is_constant() {
            true => (ordinal(formula.constant as u64), when(has_chosen, ", whatever they chose")),
            false => match self.sum(formula) {
                letter if is_letter(&letter) => (letter + "th", String::new()),
                sum => (format!("({sum})th"), String::new()),
            },
        };
        let pile = pile_name(self.routine, formula.pile);
        format!("After step {}, {card} is {nth} in {pile}{whatever}.", self.step(formula.after))
    }

    /// "13 - h", "2n + m - 9": what is added comes first.
    fn sum(&self, formula: &Formula) -> String {
        let term = |(&factor, letter): (&i64, &String)| match factor.unsigned_abs() {
            1 => (factor, letter.clone()),
            times if is_letter(letter) => (factor, format!("{times}{letter}")),
            times => (factor, format!("{times} x {letter}")),
        };
        let constant = (formula.constant, formula.constant.unsigned_abs().to_string());
        let mut terms =
            Vec::from_iter(formula.factors.iter().zip(&self.letters).map(term).chain([constant]));
        terms.retain(|&(factor, _)| factor != 0);
        terms.sort_by_key(|&(factor, _)| factor < 0);
        let signed = |(index, (factor, text)): (usize, (i64, String))| match factor < 0 {
            true => format!("- {text}"),
            false => when(index > 0, "+ ") + &text,
        };
        joined(terms.into_iter().enumerate().map(signed), " ")
    }

    /// The sentence for a step in which the card stops depending on a choice, if this is one.
    fn cancelled(&self, formula: &Formula) -> String {
        let Formulas { choices, found, moments } = self.formulas;
        let step = self.step(formula.after);
        let earlier = &moments[..moments.partition_point(|&it| it < formula.after)];
        // Those in this step, and the last one before it.
        let first = earlier.iter().rposition(|&it| self.step(it) != step).unwrap_or(0);
        let named = self.named_at(formula.card);
        let at =
            |moment: &usize| found.iter().find(|it| it.after == *moment && it.card == formula.card);
        let before = Vec::from_iter(earlier[first..].iter().filter(|&&it| it >= named).map(at));
        let is_dropped = |&choice: &usize| {
            formula.factors[choice] == 0
                && before.iter().flatten().any(|it| it.factors[choice] != 0)
        };
        let dropped =
            Vec::from_iter((0..choices.len()).filter(is_dropped).map(|it| &self.letters[it]));
        // A choice can cancel in the very move that it is made for.
        let has_moved =
            before.last().is_some_and(|last| last.is_none_or(|last| !is_same(last, formula)));
        let is_chosen_here = choices.iter().any(|it| self.step(it.at) == step && it.at > named);
        let was_lost = before.iter().any(Option::is_none);
        let what = match dropped.len() {
            0 if formula.is_constant() && (was_lost || has_moved && is_chosen_here) => {
                "their choice cancels".to_owned()
            }
            0 => return String::new(),
            1 => format!("{} cancels", dropped[0]),
            _ => format!("{} cancel", list(dropped, "and")),
        };
        format!(" {}: that is the secret.", capitalised(&format!("here {what}")))
    }

    fn named_at(&self, card: Tags) -> usize {
        let names =
            |action: &Action| matches!(action, Action::Remember(_, tags) if tags.meets(card));
        self.routine.statements.iter().position(|it| names(&it.action)).unwrap_or(0)
    }
}
