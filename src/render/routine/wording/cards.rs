//! Piles, cards and kinds of card in words, and the statements that set them up.

use super::{Voice, Wording};
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, CardRef, CardSet, Kind, Mark, PileId, Side, Tags, Term, Value,
};
use crate::render::page::isolated;
use crate::render::phrase::{defused, joined, list, ordinal, quoted, shortened, when};

/// A user's word, safe to print and not too long.
pub fn said(routine: &Routine, value: Value) -> String {
    shortened(&routine.vocabulary.text(value))
}

/// The same, in quotes if it is a word.
pub fn cited(routine: &Routine, value: Value) -> String {
    match value {
        Value::Word { .. } => quoted(&routine.vocabulary.text(value)),
        Value::Pile(pile) => pile_name(routine, pile),
        other => routine.vocabulary.text(other),
    }
}

pub fn spoken(text: &str) -> String {
    format!("\"{}\"", isolated(defused(text)))
}

/// "the deck", "pile 2", "pile A", "the left pile".
pub fn pile_name(routine: &Routine, pile: PileId) -> String {
    let name = said(routine, Value::Pile(pile));
    match pile {
        PileId::PACKET if routine.cards() == (52, 52) => "the deck".to_owned(),
        PileId::PACKET => "the packet".to_owned(),
        _ if name.chars().count() == 1 || name.contains(|c: char| c.is_ascii_digit()) => {
            format!("pile {}", name.to_uppercase())
        }
        _ if name == "pile" => "the pile".to_owned(),
        _ => format!("the {name} pile"),
    }
}

/// One such card, and several.
fn described(cards: CardSet) -> (String, String) {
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
    /// The pile that the statement works on.
    pub(super) fn hand(&self) -> String {
        match (self.value(0), self.operand(0).term()) {
            (Some(pile), _) => pile_name(self.routine, pile.pile()),
            (_, Some(term)) => self.pile(term),
            _ => "that pile".to_owned(),
        }
    }

    /// " of the left pile", or nothing if there is only the packet.
    pub(super) fn of_hand(&self) -> String {
        when(self.routine.vocabulary.piles.len() > 1, &format!(" of {}", self.hand()))
    }

    pub(super) fn pile(&self, term: &Term) -> String {
        match (self.constant(term), term) {
            (Some(pile), _) => pile_name(self.routine, pile.pile()),
            (_, &Term::Name(name)) => self.name(name).replace("the pile", "that pile"),
            _ => self.hand(),
        }
    }

    /// Whether the operand is the one pile that the statement starts.
    pub(super) fn is_new(&self, index: usize) -> bool {
        let is_first = |pile: Value| {
            self.routine.vocabulary.piles[usize::from(pile.pile().0)].at == self.at
                && pile.pile() != PileId::PACKET
        };
        let is_looped =
            || (0..self.at).any(|at| self.routine.is_loop(at) && self.routine.end_of(at) > self.at);
        index > 0
            && self.statement().targets().len() == 1
            && self.operand(index).constant().is_some_and(is_first)
            && !is_looped()
    }

    /// An operand that is a pile.
    pub(super) fn piles(&self, index: usize) -> String {
        let (amount, they) = (self.operand(index), self.spectator());
        let all = list(amount.terms().map(|term| self.pile(term)), "or");
        match self.value(index) {
            Some(pile) if self.is_new(index) => {
                format!("a new pile ({})", pile_name(self.routine, pile.pile()))
            }
            Some(pile) => pile_name(self.routine, pile.pile()),
            None if amount.is_gap() => format!("the pile named by {}", super::amounts::ENTRY),
            None if amount.fixed().is_some() => all,
            None => format!("{all} ({} choice)", they.own),
        }
    }

    fn tagged(&self, tags: Tags) -> String {
        let name = tags.name().map(|index| shortened(&self.routine.vocabulary.cards[index].text));
        match (self.faces.iter().find(|face| face.0 == tags), name) {
            (Some((_, face)), _) => format!("the card that I knew all along, {face}"),
            (_, Some(name)) if name.chars().count() == 1 => format!("card {}", name.to_uppercase()),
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
            Kind::Named(name) => format!("what {} says", self.name(name)),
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
        if self.voice == Voice::Performer && tags.name().is_some() {
            self.add(format!("that is {}", self.tagged(tags & !Tags::THEIRS)));
        }
    }

    pub(super) fn setting_up(&mut self, action: &Action) {
        let routine = self.routine;
        let mark = |mark: Mark| said(routine, routine.vocabulary.marked(mark).0);
        match action {
            Action::Cards => {
                let cards = match self.many(1, "card") {
                    _ if routine.cards() == (52, 52) => {
                        "a full deck of 52 cards, with no jokers".to_owned()
                    }
                    cards if self.value(1).is_some() => format!("exactly {cards}"),
                    cards => cards,
                };
                let is_stacked = routine.analysis.shows && self.voice == Voice::Performer;
                self.we(format!(
                    "take {cards}, {}face down",
                    when(is_stacked, "in the starting order that is given, ")
                ));
            }
            Action::Pattern(marks) => {
                let again = when(marks.len() < routine.cards().1, ", and so on, over and over");
                let all = joined(marks.iter().copied().map(mark), ", ");
                self.we(format!(
                    "arrange the cards{}, from the top down: {all}{again}",
                    self.of_hand()
                ));
                if marks.iter().any(|&it| routine.vocabulary.marked(it).1.is_none()) {
                    self.add("each of those stands for cards that are alike, such as two sevens");
                }
            }
            Action::Stack(marks, side) => {
                let all =
                    joined(marks.iter().map(|it| it.map_or("any card".to_owned(), mark)), ", ");
                self.we(match (side, marks.len()) {
                    (Side::Top, 1) => format!("put this card on top: {all}"),
                    (Side::Top, _) => {
                        format!("put these cards on top, the first of them uppermost: {all}")
                    }
                    (Side::Bottom, 1) => format!("put this card on the bottom: {all}"),
                    (Side::Bottom, _) => {
                        format!("put these cards on the bottom, the last of them lowest: {all}")
                    }
                });
            }
            _ => {}
        }
    }
}
