//! A name is never printed: it is "their number", "that word" or "that pile".

use super::amounts::ENTRY;
use super::cards::{as_a_card, cited};
use super::{Voice, Wording};
use crate::core::routine::analyse::{Actor, Sort};
use crate::core::routine::syntax::{Action, Alternative, Amount, Freedom, Given, Name, Term};
use crate::render::phrase::shortened;

pub fn noun(sort: Sort) -> &'static str {
    match sort {
        Sort::Number => "number",
        Sort::Word => "word",
        Sort::WordOrNumber => "word or number",
        Sort::Pile => "pile",
        Sort::Face(aspect) => aspect.keyword(),
    }
}

impl Wording<'_> {
    fn giver(&self, name: Name) -> usize {
        self.routine.vocabulary.name(name).at
    }

    pub(super) fn sort_of(&self, amount: &Amount) -> Sort {
        let sort = |alternative: &Alternative| match alternative.term() {
            Some(Term::Word { .. }) => Sort::Word,
            Some(&Term::Name(name)) => self.routine.sort(name),
            _ => Sort::Number,
        };
        amount.among.iter().map(sort).collect()
    }

    /// "their number", "that word", "the number from step 3".
    pub(super) fn name(&self, name: Name) -> String {
        let routine = self.routine;
        let sort = self.routine.sort(name);
        let is_listed = |name: Name| !routine.list_of(name).is_empty();
        // A list's name can be confused only with that of another list that is being gone through.
        let is_alike = |&other: &Name| {
            let naming = routine.vocabulary.name(other);
            !naming.text.is_empty()
                && routine.constant(other).is_none()
                && self.routine.sort(other) == sort
                && is_listed(other) == is_listed(name)
                && (!is_listed(other) || (naming.at..routine.end_of(naming.at)).contains(&self.at))
        };
        let names = routine.vocabulary.names.len() as u32;
        let is_only = names < 100 && (1..names).map(Name).filter(is_alike).count() == 1;
        let is_theirs = !is_listed(name) && routine.analysis.actor(self.giver(name)) == Actor::They;
        let they = self.spectator();
        let noun = noun(sort);
        let whose = if is_theirs { they.own } else { "the" };
        match self.numbers.get(self.giver(name)) {
            _ if name == Name::CARDS => "the number of cards at the start".to_owned(),
            _ if is_only && is_listed(name) => format!("that {noun}"),
            _ if is_only && is_theirs && sort == Sort::Pile => {
                format!("the pile that {} chose", they.subject)
            }
            _ if is_only && is_theirs => format!("{whose} {noun}"),
            _ if is_only => format!("the remembered {noun}"),
            Some(step) => format!("{whose} {noun} from step {step}"),
            None => format!("the {noun} called {}", shortened(&routine.vocabulary.name(name).text)),
        }
    }

    pub(super) fn naming(&mut self, name: Name, given: &Given) {
        let noun = noun(self.routine.sort(name));
        let operand = given.operand();
        let is_heard = matches!(self.statement().action, Action::Ask(..));
        let options = match given {
            Given::Pile(pile) => self.pile_options(pile),
            Given::Face(face) => self.face(&face.among[0]),
            Given::Amount(amount) if matches!(&amount.among[..], [only] if only.last.is_some()) => {
                format!("any number from {}", self.options(amount))
            }
            Given::Amount(amount) => self.options(amount),
        };
        match (self.known.get(operand.id()), operand.freedom()) {
            (Some(value), Freedom::Fixed)
                if is_heard && self.routine.analysis.actor(self.at) == Actor::You =>
            {
                self.we(format!("see {options}: {}", as_a_card(self.routine, value)))
            }
            (Some(value), _) if is_heard => {
                self.add(format!("{} say {}", self.spectator().subject, cited(self.routine, value)))
            }
            (_, Freedom::Gap) => self.we(format!("remember a {noun}: {ENTRY}")),
            (_, Freedom::Choice) if is_heard => {
                self.we(format!("choose {options}, and say it aloud"))
            }
            (_, Freedom::Choice) => self.we(format!("choose {options}, and keep it secret")),
            _ if is_heard && self.routine.analysis.actor(self.at) == Actor::They => {
                self.we(format!("say a {noun} aloud: {options}"))
            }
            _ if matches!(given, Given::Face(_)) => {
                self.we(format!("look to see {options}, and remember it"))
            }
            _ => self.we(match operand.amount().and_then(Amount::term) {
                Some(Term::ValueOf(card)) => {
                    format!("look at {}, and remember its value", self.card(card))
                }
                _ => format!("remember a {noun}: {options}"),
            }),
        }
        let is_last = self.routine.asks().last() == Some(&name) && self.routine.has_gaps();
        if is_last && self.voice == Voice::Performer {
            self.add("you find the crib's row for that, and use its entries from the left");
        }
    }
}
