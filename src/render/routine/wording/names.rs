//! A name is never printed: it is "their number", "that word" or "that pile".

use super::amounts::ENTRY;
use super::cards::cited;
use super::{Voice, Wording};
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{Action, Amount, Freedom, Name, Term, Value};
use crate::render::phrase::{list, shortened};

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

    pub(super) fn sort_of(&self, amount: &Amount) -> Sort {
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

    /// "their number", "that word", "the number from step 3".
    pub(super) fn name(&self, name: Name) -> String {
        let (routine, sort) = (self.routine, self.sort(&Term::Name(name)));
        let is_listed = |name: Name| !routine.list_of(name).is_empty();
        // A list's name can be confused only with that of another list that is being gone through.
        let is_alike = |&other: &Name| {
            let naming = routine.vocabulary.name(other);
            !naming.text.is_empty()
                && routine.constant(other).is_none()
                && self.sort(&Term::Name(other)) == sort
                && is_listed(other) == is_listed(name)
                && (!is_listed(other) || (naming.at..routine.end_of(naming.at)).contains(&self.at))
        };
        let names = routine.vocabulary.names.len() as u32;
        let is_only = names < 100 && (1..names).map(Name).filter(is_alike).count() == 1;
        let is_theirs =
            !is_listed(name) && routine.analysis.actors[self.giver(name)] == Actor::They;
        let (they, noun) = (self.spectator(), sort.noun());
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

    pub(super) fn naming(&mut self, name: Name) {
        let (amount, noun) = (self.operand(1), self.sort(&Term::Name(name)).noun());
        let is_heard = matches!(self.statement().action, Action::Ask(_));
        let options = match &amount.alternatives[..] {
            _ if noun == "pile" => list(amount.terms().map(|term| self.pile(term)), "or"),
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
            _ => self.we(match amount.term() {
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
