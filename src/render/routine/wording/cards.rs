//! Cards and kinds of card in words.

use super::{Voice, Wording, pile_name};
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES};
use crate::core::routine::Routine;
use crate::core::routine::analyse::Sort;
use crate::core::routine::syntax::{CardRef, CardSet, FaceTerm, Kind, PositionRef, Tags, Value};
use crate::render::cards;
use crate::render::page::text::{Tone, face, toned};
use crate::render::phrase::{ordinal, quoted, shortened, verbatim, when};

/// A user's word, safe to print and not too long.
pub fn said(routine: &Routine, value: Value) -> String {
    shortened(&routine.vocabulary.text(value))
}

/// The same, but as a card if it is the short name of one, such as QH.
pub fn as_a_card(routine: &Routine, value: Value) -> String {
    let word = said(routine, value);
    cards::named(&word.to_uppercase())
        .filter(|_| routine.vocabulary.meaning(value).is_some())
        .map_or(word, face)
}

/// A value, in quotes if it is a word.
pub fn cited(routine: &Routine, value: Value) -> String {
    match value {
        Value::Word { .. } => quoted(&routine.vocabulary.text(value)),
        Value::Pile(pile) => pile_name(routine, pile),
        other => routine.vocabulary.text(other),
    }
}

/// As it is said to a spectator.
pub fn speech(text: &str) -> String {
    toned(Tone::Spoken, spoken(text))
}

pub fn spoken(text: &str) -> String {
    format!("\"{}\"", verbatim(text))
}

/// One such card, and several.
pub fn described(cards: CardSet) -> (String, String) {
    let Card::Playing(rank, suit) = cards.card() else {
        return Default::default();
    };
    let rank = RANK_NAMES[usize::from(rank) - 1];
    let suit = SUIT_NAMES[suit as usize];
    let colour = if cards == CardSet::RED { "red" } else { "black" };
    match cards.count() {
        1 => (format!("the {rank} of {suit}s"), format!("{rank}s of {suit}s")),
        4 => (
            format!("a{} {rank}", when(rank.starts_with(['a', 'e']), "n")),
            format!("{rank}{}s", when(rank == "six", "e")),
        ),
        13 => (format!("a {suit}"), format!("{suit}s")),
        _ => (colour.to_owned(), format!("{colour} cards")),
    }
}

impl Wording<'_> {
    /// A letter or two is no name for a card, so such a card is called by its step.
    fn step_for_name(&self, name: usize) -> Option<&String> {
        let declared = &self.routine.vocabulary.cards[name];
        self.numbers.get(declared.at).filter(|_| declared.text.chars().count() < 3)
    }

    fn tagged(&self, tags: Tags) -> String {
        let name = tags.name().map(|index| shortened(&self.routine.vocabulary.cards[index].text));
        let step = tags.name().and_then(|name| self.step_for_name(name));
        match (self.faces.iter().find(|face| face.0 == tags), name) {
            (Some((_, face)), _) => format!("the card that I knew all along, {face}"),
            (_, Some(name)) if name.chars().count() < 3 => match step {
                Some(step) => format!("the card from step {step}"),
                None => format!("card {}", name.to_uppercase()),
            },
            (_, Some(name)) => format!("the {} card", name.trim_end_matches("_card")),
            _ if self.routine.analysis.looks > 1 => {
                format!("one of {} cards", self.spectator().own)
            }
            _ => format!("{} card", self.spectator().own),
        }
    }

    pub(super) fn theirs(&self) -> String {
        self.tagged(Tags::THEIRS)
    }

    /// "the top card of pile A".
    pub fn card(&self, card: &CardRef) -> String {
        self.card_in_its_pile(card) + &self.of_its_pile(card)
    }

    /// " of pile A", or nothing if there is only the packet.
    pub(super) fn of_its_pile(&self, card: &CardRef) -> String {
        match card {
            CardRef::At { pile, .. } if self.routine.vocabulary.piles.len() > 1 => {
                format!(" of {}", self.pile(*pile))
            }
            _ => String::new(),
        }
    }

    pub(super) fn card_in_its_pile(&self, card: &CardRef) -> String {
        let (position, side) = match card {
            &CardRef::Tagged(tags) => return self.tagged(tags),
            CardRef::At { position, side, .. } => (position, side),
        };
        let near = side.keyword();
        match self.constant(position).and_then(Value::number) {
            Some(1) => format!("the {near} card"),
            Some(number) => format!("the {} card from the {near}", ordinal(number as u64)),
            None => format!("the card at {} from the {near}", self.term(position)),
        }
    }

    /// "the suit of the top card", "hearts".
    pub(super) fn face(&self, face: &FaceTerm) -> String {
        match face {
            FaceTerm::Of(aspect, card) => {
                format!("the {} of {}", aspect.keyword(), self.card(card))
            }
            FaceTerm::Named(name) => self.name(*name),
            FaceTerm::Written(cards) if cards.count() == 13 => described(*cards).1,
            FaceTerm::Written(cards) => described(*cards).0,
        }
    }

    /// As it follows "is", and "the number of".
    pub(super) fn kind(&self, kind: Kind) -> (String, String) {
        let one = match kind {
            Kind::FaceUp => return ("face up".to_owned(), "face-up cards".to_owned()),
            Kind::FaceDown => return ("face down".to_owned(), "face-down cards".to_owned()),
            Kind::Tagged(tags) => self.tagged(tags),
            Kind::Named(name) if matches!(self.routine.sort(name), Sort::Face(_)) => {
                format!("of {}", self.name(name))
            }
            Kind::Named(name) => format!("what {} names", self.name(name)),
            Kind::Word(word) => {
                match self.routine.vocabulary.meaning(word).filter(|_| !self.is_only_a_mark(word)) {
                    Some(cards) => return described(cards),
                    None => format!("marked {}", cited(self.routine, word)),
                }
            }
        };
        (one.clone(), format!("cards that are {one}"))
    }

    fn is_only_a_mark(&self, word: Value) -> bool {
        let vocabulary = &self.routine.vocabulary;
        vocabulary.marks.iter().any(|&(mark, cards)| cards.is_none() && vocabulary.same(mark, word))
    }

    pub(super) fn remembering(&mut self, position: &PositionRef, tags: Tags) {
        let card = self.card_at(position);
        match tags.meets(Tags::THEIRS) {
            true if position.number.is_any() && !self.is_one_case() => {
                self.we(format!("think of {card}, and leave it where it is"))
            }
            true => self.we(format!("look at {card}, remember it, and leave it where it is")),
            false => self.we(format!("secretly note {card}, and leave it where it is")),
        }
        let has_name = tags.name().is_some_and(|name| self.step_for_name(name).is_none());
        if self.voice == Voice::Performer && has_name {
            self.add(format!("that is {}", self.tagged(tags & !Tags::THEIRS)));
        }
    }
}
