//! The worked case: which it is, and its table at any moment as a picture.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::core::cards::Card;
use crate::core::random::Seed;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::report::Report;
use crate::core::routine::syntax::{CardSet, Tags};
use crate::core::routine::table::{self, Table};
use crate::render::cards::{RANKS, SUIT_SYMBOLS, is_red};
use crate::render::page::live::{FrameCard, FramePile};
use crate::render::page::picture::{Face, Mark, Picture, Pile, Shown, Side};
use crate::render::page::script::Step;
use crate::render::page::text::plain;
use crate::render::phrase::{joined, shortened, when};
use crate::render::routine::show;
use crate::render::routine::wording::{Voice, Wording, said};

/// In a pile that is longer even when drawn short, only a set-up is told apart below the top cards.
const MOST_TOLD_APART: usize = 26;
const TOP_CARDS: usize = 4;
/// A picture of more cards is left out.
const MOST_DRAWN: usize = 110;
/// A caption has no room for more.
const MOST_CHOICES: usize = 24;

/// Of a few plays that work, the one in which most statements change the table, and fewest moves do nothing.
pub fn worked_case(report: &Report) -> Option<Played> {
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
        let changed = Vec::from_iter(changed.map(|two| two[1].at));
        let moves = |event: &&Event| report.performed().statements[event.at].action.moves_cards();
        let idle = played.events.iter().filter(moves).count().saturating_sub(changed.len());
        (BTreeSet::from_iter(changed).len(), Reverse(idle))
    };
    plays.into_iter().rev().max_by_key(changes)
}

pub struct Case<'a> {
    report: &'a Report,
    played: &'a Played,
    numbers: &'a [String],
    /// Whether the cards start in any order. They then go by their faces, or else by their positions.
    is_shuffled: bool,
}

impl<'a> Case<'a> {
    pub fn new(report: &'a Report, played: &'a Played, numbers: &'a [String]) -> Self {
        let is_set_up = report.order().is_some() || !report.performed().vocabulary.marks.is_empty();
        Self { report, played, numbers, is_shuffled: !is_set_up }
    }

    fn reads_faces(&self) -> bool {
        self.is_shuffled && self.report.performed().analysis.live[0].reads_marks
    }

    /// Faces that are left to chance must not be taken for a set-up.
    pub fn start(&self) -> String {
        when(self.reads_faces(), "Here they happen to lie like this. Any order will do.")
    }

    /// Which of a step's `visits` the first is, if it is in a block that goes round.
    pub fn occasion(&self, step: &Step, visits: &[&[&Event]]) -> String {
        let routine = self.report.performed();
        let first = visits[0][0];
        let outermost = (0..first.at).map(|at| routine.end_of(at)).find(|&end| end > first.at);
        let ends_round = |event: &&Event| step.depth > 0 && Some(event.at) == outermost;
        let events = self.played.events.iter();
        let earlier = events.clone().take_while(|event| !std::ptr::eq(*event, first));
        let round = earlier.filter(ends_round).count() + 1;
        match (events.filter(ends_round).count() > 1, visits.len() > 1) {
            (true, true) if step.depth > 1 => format!("The first time, in round {round}. "),
            (true, _) => format!("In round {round}. "),
            (false, is_repeated) => when(is_repeated, "The first time. "),
        }
    }

    /// What the step comes to here, if that is not always the same.
    pub fn caption(&self, visit: &[&Event]) -> String {
        let routine = self.report.performed();
        if let Some((sentence, _)) = routine.analysis.knowledge[visit[0].at].step {
            return self.choices(sentence, visit);
        }
        let rounds = visit.iter().filter(|event| event.at == visit[0].at).count();
        if rounds > 1 {
            return format!("After it is done {rounds} times.");
        }
        let told = |event: &&Event| {
            let mut wording = Wording::new(routine, event.at, Voice::Performer);
            wording.numbers = self.numbers;
            wording.is_told = true;
            let is_fixed =
                routine.statements[event.at].operands().all(|it| it.constant().is_some());
            let here = wording.clone().given(&event.settled).text();
            (!is_fixed && here != wording.text()).then_some(here)
        };
        let told = joined(visit.iter().filter_map(told), " ");
        when(!told.is_empty(), &format!("Here: {told}"))
    }

    /// The author has said what is done in their step, so only what is chosen here is left to say.
    fn choices(&self, sentence: usize, visit: &[&Event]) -> String {
        let routine = self.report.performed();
        let events = &self.played.events;
        let end = events.iter().take_while(|&it| !std::ptr::eq(it, visit[visit.len() - 1])).count();
        let start = events[..end].iter().rposition(|event| event.at == sentence).unwrap_or(end);
        let chosen = |event: &Event| {
            Wording::new(routine, event.at, Voice::Performer).given(&event.settled).chosen()
        };
        let chosen = Vec::from_iter(events[start..=end].iter().flat_map(chosen));
        when((1..=MOST_CHOICES).contains(&chosen.len()), &format!("Here: {}.", chosen.join(", ")))
    }

    pub fn picture(&self, caption: String, event: &Event) -> Option<Picture> {
        let table: &Table = event.table.as_ref()?;
        let pile = |pile| {
            let name = show::name(self.report.performed(), pile);
            let mut cards = Vec::from_iter(table[pile].cards().map(|card| self.shown(card)));
            if self.is_shuffled
                && Pile::shortened(String::new(), &cards).cards.len() > MOST_TOLD_APART
            {
                let plain = cards.iter_mut().skip(TOP_CARDS).filter(|card| card.mark.is_none());
                plain.for_each(|card| card.face = Face::Unknown);
            }
            Pile::shortened(name, &cards)
        };
        let piles = Vec::from_iter(table.ids().filter(|&pile| table[pile].size() > 0).map(pile));
        let drawn: usize = piles.iter().map(|pile| pile.cards.len()).sum();
        let caption = caption + &when(piles.is_empty(), " No card is left.");
        (drawn <= MOST_DRAWN).then(|| Picture::Spread { caption: caption.trim().to_owned(), piles })
    }

    /// Every card of every pile, with a real face wherever the set-up asks for none.
    pub fn followed(&self, table: &Table) -> Vec<FramePile> {
        let followed = |card: table::TableCard| {
            let start = usize::from(card.start) - 1;
            let mut shown = self.shown(card);
            if matches!(shown.face, Face::Unknown | Face::Card(Card::Numbered(_))) {
                shown.face = Face::Card(self.played.deck[start]);
            }
            FrameCard { start, shown }
        };
        let pile = |pile| {
            let name = show::name(self.report.performed(), pile);
            FramePile { name, cards: table[pile].cards().map(followed).collect() }
        };
        table.ids().filter(|&pile| table[pile].size() > 0).map(pile).collect()
    }

    fn shown(&self, card: table::TableCard) -> Shown {
        let report = self.report;
        let start = usize::from(card.start) - 1;
        let routine = report.performed();
        let vocabulary = &report.performed().vocabulary;
        let side = if card.tags.meets(Tags::FACE_UP) { Side::FaceUp } else { Side::FaceDown };
        let mut names = vocabulary.cards.iter().enumerate();
        let mark = match names.find(|(index, _)| card.tags.meets(Tags::of_name(*index))) {
            _ if card.tags.meets(Tags::THEIRS) => Some(Mark::Theirs),
            named => named.map(|(_, naming)| Mark::Noted(shortened(&naming.text))),
        };
        let face = match (card.face, report.order().and_then(|order| *order.get(start)?)) {
            (table::Face::Marked(mark), _) => {
                let (word, cards) = vocabulary.marked(mark);
                face(said(routine, word), cards)
            }
            (_, Some(word)) => {
                face(said(&report.routine, word), report.routine.vocabulary.meaning(word))
            }
            _ if self.reads_faces() => Face::Card(self.played.deck[start]),
            _ if self.is_shuffled => Face::Card(Card::Numbered(card.start.into())),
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
            plain(&word).chars().take(LONGEST).chain(['…']).collect()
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
