//! The table after each step, in one worked case.

use std::collections::{BTreeSet, HashMap};

use super::show;
use super::steps::Steps;
use super::wording::{Voice, Wording, said};
use crate::core::cards::Card;
use crate::core::random::Seed;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::report::Report;
use crate::core::routine::syntax::{Action, CardSet, Tags};
use crate::core::routine::table::{self, Table};
use crate::render::cards::{RANKS, SUIT_SYMBOLS, is_red};
use crate::render::page::picture::{Face, Mark, Picture, Pile, Shown, Side};
use crate::render::page::script::Step;
use crate::render::phrase::{joined, shortened, when};

/// A pile that is longer, even when drawn short, loses its numbers. Nobody follows so many.
const MOST_NUMBERED: usize = 32;
/// A picture of more cards is left out.
const MOST_DRAWN: usize = 110;
/// A longer routine is a program, and gets no pictures.
const MOST_STEPS: usize = 120;

/// Gives one to the set-up, and to each step that moves or marks a card.
pub fn add(report: &Report, steps: &mut Steps) {
    let Some(played) = worked_case(report).filter(|_| steps.steps.len() <= MOST_STEPS) else {
        return;
    };
    let (routine, numbers) = (report.performed(), &steps.numbers);
    let action = |event: &Event| &routine.statements[event.at].action;
    let case = Case::new(report, &played, numbers);
    let blocks = routine
        .statements
        .iter()
        .zip(numbers)
        .filter(|it| matches!(it.0.action, Action::Block(..)));
    let blocks = BTreeSet::from_iter(blocks.map(|(_, number)| number));
    let is_done = |event: &&Event| {
        !matches!(
            action(event),
            Action::Block(..)
                | Action::Else(_)
                | Action::End(_)
                | Action::Words(..)
                | Action::Courts(_)
        )
    };
    let events = Vec::from_iter(played.events.iter().filter(is_done));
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
        let caption = case.caption(visits[0]);
        if index < steps.set_up || visits[0].iter().any(shows) {
            let caption = when(visits.len() > 1, "The first time. ") + &caption;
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
         left. A card with a dark back is face down, and you see through it.",
        &when(cards.iter().any(is_numbered), " A plain number is a card's position at the start."),
        &when(cards.iter().any(|card| card.mark == Some(Mark::Theirs)), " Their card is marked."),
    ];
    (!cards.is_empty()).then(|| key.concat())
}

/// Of a few plays that work, the one in which most statements change the table.
fn worked_case(report: &Report) -> Option<Played> {
    const LONG: usize = 500;
    let mut plays = Vec::new();
    for seed in 1..=12 {
        let played = report.performance(Seed(seed))?.finish();
        let is_long = played.events.len() > LONG;
        plays.extend(played.failure.is_none().then_some(played));
        if is_long {
            break;
        }
    }
    let changes = |played: &Played| {
        let tables = Vec::from_iter(played.events.iter().filter(|event| event.table.is_some()));
        let changed = tables.windows(2).filter(|two| two[0].table != two[1].table);
        BTreeSet::from_iter(changed.map(|two| two[1].at)).len()
    };
    plays.into_iter().rev().max_by_key(changes)
}

struct Case<'a> {
    report: &'a Report,
    played: &'a Played,
    numbers: &'a [String],
    /// Whether a card with no face to show can go by its starting position.
    is_numbered: bool,
}

impl<'a> Case<'a> {
    fn new(report: &'a Report, played: &'a Played, numbers: &'a [String]) -> Self {
        let is_set_up = report.order().is_some() || !report.performed().vocabulary.marks.is_empty();
        Self { report, played, numbers, is_numbered: !is_set_up }
    }

    /// What the step comes to here, if that is not always the same.
    fn caption(&self, visit: &[&Event]) -> String {
        let routine = self.report.performed();
        let rounds = visit.iter().filter(|event| event.at == visit[0].at).count();
        if rounds > 1 {
            return format!("After it is done {rounds} times.");
        }
        let told = |event: &&Event| {
            let mut wording = Wording::new(routine, event.at, Voice::Performer);
            (wording.numbers, wording.is_told) = (self.numbers, true);
            let is_fixed =
                routine.statements[event.at].operands().all(|it| it.constant().is_some());
            let here = wording.clone().given(&event.settled).text();
            (!is_fixed && here != wording.text()).then_some(here)
        };
        let told = joined(visit.iter().filter_map(told), " ");
        when(!told.is_empty(), &format!("Here: {told}"))
    }

    fn picture(&self, caption: String, event: &Event) -> Option<Picture> {
        let table: &Table = event.table.as_ref()?;
        let pile = |pile| {
            let name = show::name(self.report.performed(), pile);
            let mut cards = Vec::from_iter(table[pile].cards().map(|card| self.shown(card)));
            if Pile::shortened(String::new(), &cards).cards.len() > MOST_NUMBERED {
                let numbered =
                    cards.iter_mut().filter(|it| matches!(it.face, Face::Card(Card::Numbered(_))));
                numbered.for_each(|card| card.face = Face::Unknown);
            }
            Pile::shortened(name, &cards)
        };
        let piles = Vec::from_iter(table.ids().filter(|&pile| table[pile].size() > 0).map(pile));
        let drawn: usize = piles.iter().map(|pile| pile.cards.len()).sum();
        let caption = caption + &when(piles.is_empty(), " No card is left.");
        (drawn <= MOST_DRAWN).then(|| Picture::Spread { caption: caption.trim().to_owned(), piles })
    }

    fn shown(&self, card: table::TableCard) -> Shown {
        let (report, start) = (self.report, usize::from(card.start) - 1);
        let (routine, vocabulary) = (report.performed(), &report.performed().vocabulary);
        let side = if card.tags.meets(Tags::FACE_UP) { Side::FaceUp } else { Side::FaceDown };
        let mut names = vocabulary.cards.iter().enumerate();
        let mark = match names.find(|(index, _)| card.tags.meets(Tags::of_name(*index))) {
            _ if card.tags.meets(Tags::THEIRS) => Some(Mark::Theirs),
            named => named.map(|(_, naming)| Mark::Noted(shortened(&naming.text))),
        };
        let is_read = routine.analysis.live[0].reads_marks && !routine.analysis.shows;
        let face = match (card.face, report.order().and_then(|order| *order.get(start)?)) {
            (table::Face::Marked(mark), _) => {
                let (word, cards) = vocabulary.marked(mark);
                face(said(routine, word), cards)
            }
            (_, Some(word)) => {
                face(said(&report.routine, word), report.routine.vocabulary.meaning(word))
            }
            _ if is_read && self.is_numbered => Face::Card(self.played.deck[start]),
            _ if self.is_numbered => Face::Card(Card::Numbered(card.start.into())),
            _ => Face::Unknown,
        };
        Shown { face, side, mark }
    }
}

/// As much of a face as the set-up asks for: a card, a rank, a suit, a colour or just a word.
fn face(word: String, cards: Option<CardSet>) -> Face {
    const LONGEST: usize = 16;
    let Some((count, card @ Card::Playing(rank, suit))) = cards.map(|it| (it.count(), it.card()))
    else {
        let is_long = word.chars().count() > LONGEST;
        return Face::Label(if is_long {
            crate::render::page::text::plain(&word).chars().take(LONGEST).chain(['…']).collect()
        } else {
            word
        });
    };
    let coloured = if is_red(card) { Face::RedLabel } else { Face::Label };
    match count {
        1 => Face::Card(card),
        4 => Face::Label(RANKS[usize::from(rank) - 1].to_owned()),
        13 => coloured(SUIT_SYMBOLS[suit as usize].to_string()),
        _ => coloured(if is_red(card) { "R" } else { "B" }.to_owned()),
    }
}
