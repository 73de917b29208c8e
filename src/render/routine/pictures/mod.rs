//! The table after each step, in one worked case.

mod case;
pub mod film;

use std::collections::{BTreeSet, HashMap};

use case::{Case, worked_case};

use super::steps::Steps;
use crate::core::cards::Card;
use crate::core::routine::Routine;
use crate::core::routine::play::Event;
use crate::core::routine::report::Report;
use crate::core::routine::syntax::Action;
use crate::render::page::picture::{Face, Mark, Picture, Shown};
use crate::render::page::script::Step;
use crate::render::phrase::when;

/// A longer routine is a program, and gets no pictures.
const MOST_STEPS: usize = 120;

/// Gives one to the set-up, and to each step that moves or marks a card.
pub fn add(report: &Report, steps: &mut Steps) {
    let Some(played) = (steps.steps.len() <= MOST_STEPS).then(|| worked_case(report)).flatten()
    else {
        return;
    };
    let routine = report.performed();
    let numbers = &steps.numbers;
    let action = |event: &Event| &routine.statements[event.at].action;
    let case = Case::new(report, &played, numbers);
    let blocks = routine
        .statements
        .iter()
        .zip(numbers)
        .filter(|it| matches!(it.0.action, Action::Block(..)));
    let blocks = BTreeSet::from_iter(blocks.map(|(_, number)| number));
    let events = Vec::from_iter(played.events.iter().filter(|event| is_done(routine, event)));
    // A step that is itself a block is done once, however often it goes round.
    let is_same_visit = |one: &&Event, next: &&Event| {
        numbers[one.at] == numbers[next.at]
            && (one.at < next.at || blocks.contains(&numbers[one.at]))
    };
    let mut visits: HashMap<&String, Vec<&[&Event]>> = HashMap::new();
    events
        .chunk_by(is_same_visit)
        .for_each(|it| visits.entry(&numbers[it[0].at]).or_default().push(it));

    for (index, step) in steps.steps.iter_mut().enumerate().skip(steps.set_up.saturating_sub(1)) {
        let Some(visits) = visits.get(&step.number) else { continue };
        let shows = |event: &&Event| {
            action(event).moves_cards()
                || action(event).is_preparation()
                || matches!(action(event), Action::Remember(..))
        };
        let caption = if index < steps.set_up { case.start() } else { case.caption(visits[0]) };
        if index < steps.set_up || visits[0].iter().any(shows) {
            let caption = case.occasion(step, visits) + &caption;
            step.pictures.extend(case.picture(caption, visits[0][visits[0].len() - 1]));
        } else if !caption.is_empty() {
            step.pictures.push(Picture::Spread { caption, piles: Vec::new() });
        }
    }
    // Sub-steps show the first time round, so the last of them also shows how it all ends.
    for family in steps.steps.chunk_by_mut(|_, next| next.depth > 0) {
        let visits = Vec::from_iter(family.iter().filter_map(|step| visits.get(&step.number)));
        let is_inside =
            |event: &&&Event| family.iter().any(|step| step.number == numbers[event.at]);
        let last = events.iter().rfind(is_inside).filter(|_| visits.iter().any(|it| it.len() > 1));
        let caption = format!("When all of step {} is done.", family[0].number);
        let picture = last.and_then(|last| case.picture(caption, last));
        family[family.len() - 1].pictures.extend(picture);
    }
}

/// Whether someone does it, as nobody does a declaration or the start of a block.
fn is_done(routine: &Routine, event: &Event) -> bool {
    let action = &routine.statements[event.at].action;
    !action.is_declaration()
        && !matches!(action, Action::Block(..) | Action::Else(_) | Action::End(_))
}

/// How to read them, if there are any.
pub fn key(steps: &[Step]) -> Option<String> {
    let piles = steps.iter().flat_map(|step| &step.pictures).flat_map(|picture| match picture {
        Picture::Spread { piles, .. } => &piles[..],
        _ => &[],
    });
    let cards = Vec::from_iter(piles.flat_map(|pile| &pile.cards));
    let is_numbered =
        |card: &&Shown| matches!(card.face, Face::Card(Card::Numbered(_)) | Face::Sequence(..));
    let key = [
        "show the cards after each step, in one case. Each pile is spread with its top card on the \
         left. A card with a dark back or a dark edge is face down, even if you are told what it is.",
        &when(cards.iter().any(is_numbered), " A plain number is a card's position at the start."),
        &when(cards.iter().any(|card| card.mark == Some(Mark::Theirs)), " Their card is marked."),
    ];
    (!cards.is_empty()).then(|| key.concat())
}
