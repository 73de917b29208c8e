//! Cards and kinds of card in words.

use super::{Voice, Wording, pile_name};
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{CardRef, CardSet, Kind, Side, Tags, Term, Value};
use crate::render::cards;
use crate::render::page::text::face;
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

pub fn spoken(text: &str) -> String {
    format!("\"{}\"", verbatim(text))
}

/// One such card, and several.
pub fn described(cards: CardSet) -> (String, String) {
    let Card::Playing(rank, suit) = cards.card() else {
        return Default::default();
    };
    let (rank, suit) = (RANK_NAMES[usize::from(rank) - 1], SUIT_NAMES[suit as usize]);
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
    fn tagged(&self, tags: Tags) -> String {
        let naming = tags.name().map(|index| &self.routine.vocabulary.cards[index]);
        let step = naming.and_then(|naming| self.numbers.get(naming.at));
        let name = naming.map(|naming| shortened(&naming.text));
        match (self.faces.iter().find(|face| face.0 == tags), name) {
            (Some((_, face)), _) => format!("the card that I knew all along, {face}"),
            // A letter or two is no name for a card.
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

    pub(super) fn card(&self, card: &CardRef) -> String {
        let (position, side, pile) = match card {
            &CardRef::Tagged(tags) => return self.tagged(tags),
            CardRef::At { position, side, pile } => (position, side, pile),
        };
        let of = when(self.routine.vocabulary.piles.len() > 1, &format!(" of {}", self.pile(pile)));
        let [near, far] = if *side == Side::Top { ["top", "bottom"] } else { ["bottom", "top"] };
        match self.constant(position).map(Value::number) {
            _ if *position == Term::All => format!("the {far} card{of}"),
            Some(1) => format!("the {near} card{of}"),
            Some(number) => format!("the {} card from the {near}{of}", ordinal(number as u64)),
            None => format!("the card at {} from the {near}{of}", self.term(position)),
        }
    }

    /// As it follows "is", and "the number of".
    pub(super) fn kind(&self, kind: Kind) -> (String, String) {
        let one = match kind {
            Kind::FaceUp => return ("face up".to_owned(), "face-up cards".to_owned()),
            Kind::FaceDown => return ("face down".to_owned(), "face-down cards".to_owned()),
            Kind::Tagged(tags) => self.tagged(tags),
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

    pub(super) fn tagging(&mut self, tags: Tags, side: Side) {
        let card = self.position(1, side, "card");
        match tags.meets(Tags::THEIRS) {
            true if self.operand(1).is_any() && self.known.is_empty() => {
                self.we(format!("think of {card}, and leave it where it is"))
            }
            true => self.we(format!("look at {card}, remember it, and leave it where it is")),
            false => self.we(format!("secretly note {card}, and leave it where it is")),
        }
        let name = self.tagged(tags & !Tags::THEIRS);
        if self.voice == Voice::Performer && tags.name().is_some() && !name.contains(" step ") {
            self.add(format!("that is {name}"));
        }
    }
}
