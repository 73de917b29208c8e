//! How finely a routine can tell the cards apart that are left to chance.

use super::Analysis;
use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::analyse::Sort;
use crate::core::routine::error::RunErrorKind;
use crate::core::routine::syntax::{
    Action, Amount, CardSet, Given, Kind, Mark, Side, Statement, Term, Test,
};
use crate::core::routine::table::deck::Deck;

/// The marks that `stack` gives, each list top first.
#[derive(Clone, Debug, Default)]
pub struct Stacked {
    top: Vec<Option<Mark>>,
    bottom: Vec<Option<Mark>>,
}

impl Stacked {
    /// That of the card which starts at `index`, among so many `cards`.
    pub fn mark(&self, index: usize, cards: usize) -> Option<Mark> {
        let below = || self.bottom.get((index + self.bottom.len()).checked_sub(cards)?);
        *self.top.get(index).or_else(below)?
    }
}

pub fn add(analysis: &mut Analysis, routine: &Routine, uses: &Uses) {
    let most = routine.cards().1;
    let cards = |mark: &Mark| routine.vocabulary.marked(*mark).1;
    let is_whole = |mark: &Mark| cards(mark).is_some_and(|cards| cards.count() == 1);
    let mut sides = Stacked::default();
    for statement in &routine.statements {
        match &statement.action {
            Action::Stack(marks, Side::Top) => sides.top.clone_from(marks),
            Action::Stack(marks, Side::Bottom) => sides.bottom.clone_from(marks),
            // A pattern that repeats may be of cards from several decks, or of torn ones.
            Action::Pattern(marks) if marks.iter().all(is_whole) && marks.len() >= most => {
                let once = |mark: &Mark| marks[..most].iter().filter(|it| *it == mark).count() == 1;
                if marks[..most].iter().all(once) {
                    analysis.whole_cards.extend(marks);
                }
            }
            _ => {}
        }
    }
    let stack = Vec::from_iter(sides.top.iter().chain(&sides.bottom).flatten().copied());
    analysis.stack = routine.pattern().is_empty().then_some(sides);
    analysis.whole_cards.extend(stack.iter().filter(|mark| is_whole(mark)));
    analysis.whole_cards.sort();
    analysis.values = routine.pack().values(routine.courts());

    let stacked = Vec::from_iter(stack.iter().filter_map(cards));
    analysis.no_chance = match most - (stack.len() - stacked.len()) > 52 {
        true => Some(RunErrorKind::ChancePastDeck),
        false => analysis.shows.then_some(RunErrorKind::ChanceWithShow),
    };
    let (general, named) = asked(analysis, routine, uses);
    let mut deck =
        Deck::new(routine.pack().cards(), general.iter().chain(&named).copied(), stacked);
    if routine.statements.iter().zip(&uses.each).all(|(it, uses)| only_equates_values(it, uses)) {
        let marks = routine.vocabulary.marks.iter().filter_map(|mark| mark.1);
        let shared = analysis.values.iter().map(|it| it.1).filter(|cards| cards.count() > 4);
        let particular = named.into_iter().chain(marks).filter(|cards| cards.count() <= 4);
        deck.interchange_all_but(particular.chain(shared).collect());
    }
    analysis.deck = deck;
}

/// The sets that a card is looked for in: by what it is compared with, and by name.
fn asked(analysis: &Analysis, routine: &Routine, uses: &Uses) -> (Vec<CardSet>, Vec<CardSet>) {
    let vocabulary = &routine.vocabulary;
    let ranks = || (1..=13).filter_map(CardSet::rank);
    let mut general = Vec::new();
    let mut named = Vec::new();
    for used in uses.each.iter().flatten() {
        match *used {
            Use::Value => general.extend(analysis.values.iter().map(|value| value.1)),
            Use::Mates => general.extend(ranks().chain([CardSet::RED])),
            Use::Aspect(aspect) => general.extend(aspect.kinds()),
            Use::Among(cards) => named.push(cards),
            Use::Kind(Kind::Word(word)) => named.extend(vocabulary.meaning(word)),
            Use::Kind(Kind::Named(name)) => match routine.list_of(name) {
                _ if matches!(routine.sort(name), Sort::Face(_)) => {}
                [] => named.extend(vocabulary.meanings().chain(ranks())),
                words => named.extend(words.iter().filter_map(|&word| vocabulary.meaning(word))),
            },
            _ => continue,
        }
        for sets in [&mut general, &mut named] {
            sets.sort();
            sets.dedup();
        }
    }
    (general, named)
}

/// Whether it could not tell if two values changed names throughout the deck.
fn only_equates_values(statement: &Statement, uses: &[Use]) -> bool {
    let is_value = |side: &Amount| matches!(side.term(), Some(Term::ValueOf(_)));
    let values = uses.iter().filter(|&&used| used == Use::Value).count();
    match (&statement.action, statement.action.claim().map(|claim| &claim.test)) {
        (Action::Let(_, Given::Face(_)) | Action::Ask(_, Given::Face(_)), _) => false,
        (_, Some(Test::Named(_))) => false,
        (_, Some(Test::Compare { left, ordering, right })) if values == 2 => {
            ordering.is_eq() && is_value(left) && is_value(right)
        }
        _ => values == 0,
    }
}
