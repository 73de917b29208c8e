//! What makes a case fail: a claim that is false, or a move that cannot be made.
//!
//! `show` is a claim like the others once the starting order is known, and that order is found on
//! the way. The first case to show a card says what it must be. Nothing else could serve that case,
//! so if another needs the same card to be something else, no order serves them both.

use super::amount::{Label, Value};
use super::options::Options;
use super::outline::{Outline, Tracked};
use super::statement::Side;
use super::vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    NoCards,
    BelowZero(i64),
    /// With the number that the move needs.
    TooFewCards(u64),
    NoSuchPosition(i64),
    CannotDeal {
        piles: i64,
    },
    NoSuchPile {
        pile: i64,
        piles: u64,
    },
    /// A range with nothing in it, a gap filled from outside its range, or a sum that overflows.
    NoValue,
    /// Their card has left the packet.
    Gone,
    Elsewhere,
    NotReversed,
    FaceUp {
        found: usize,
    },
    EmptyGroups,
    /// The group that starts at this index has the mark twice.
    Repeats {
        start: usize,
        mark: Label,
    },
    OtherCard {
        found: Value,
        wanted: Value,
    },
    /// A round of `repeat until` left as many cards as it found, so it could do so for ever.
    Endless,
}

/// What each card must be at the start, from the top, as far as any has been shown.
pub type StartingOrder = Vec<Option<Value>>;

/// The position of `card`, counted from `side`.
fn number(card: &Tracked, side: Side, packet: &Outline) -> i64 {
    let index = i64::from(card.index);
    if side == Side::Top { index + 1 } else { packet.cards() as i64 - index }
}

pub fn index(number: i64, side: Side, packet: &Outline) -> Result<usize, Mishap> {
    let cards = packet.cards() as i64;
    match side {
        _ if !(1..=cards).contains(&number) => Err(Mishap::NoSuchPosition(number)),
        Side::Top => Ok(number as usize - 1),
        Side::Bottom => Ok((cards - number) as usize),
    }
}

pub fn lies(packet: &Outline, side: Side, wanted: &Options) -> Result<(), Mishap> {
    packet.theirs().next().ok_or(Mishap::Gone)?;
    let is_there = packet.theirs().any(|card| wanted.has_number(number(card, side, packet)));
    if is_there { Ok(()) } else { Err(Mishap::Elsewhere) }
}

pub fn reversed(packet: &Outline) -> Result<(), Mishap> {
    let theirs = packet.theirs().next().ok_or(Mishap::Gone)?.is_face_up;
    let faces_rightly = |card: &Tracked| (card.is_face_up == theirs) == card.is_theirs;
    // The cards that are not tracked lie face down.
    let has_plain = packet.tracked().len() < packet.cards();
    let holds = packet.tracked().iter().all(faces_rightly) && (theirs || !has_plain);
    if holds { Ok(()) } else { Err(Mishap::NotReversed) }
}

pub fn face_up(packet: &Outline, wanted: &Options) -> Result<(), Mishap> {
    let found = packet.tracked().iter().filter(|card| card.is_face_up).count();
    if wanted.has_number(found as i64) { Ok(()) } else { Err(Mishap::FaceUp { found }) }
}

pub fn groups(packet: &Outline, size: i64) -> Result<(), Mishap> {
    let size = usize::try_from(size).ok().filter(|&size| size > 0).ok_or(Mishap::EmptyGroups)?;
    let in_group = |card: &Tracked| Some((usize::from(card.index) / size * size, card.mark?));
    let mut marks: Vec<_> = packet.tracked().iter().filter_map(in_group).collect();
    marks.sort_unstable();
    match marks.windows(2).find(|two| two[0] == two[1]) {
        Some(&[(start, mark), _]) => Err(Mishap::Repeats { start, mark }),
        _ => Ok(()),
    }
}

pub fn show(
    packet: &Outline,
    wanted: Value,
    order: &mut StartingOrder,
    vocabulary: &Vocabulary,
) -> Result<(), Mishap> {
    let top = packet.tracked().first().ok_or(Mishap::NoCards)?;
    let agrees = |found| match vocabulary.same(found, wanted) {
        true => Ok(()),
        false => Err(Mishap::OtherCard { found, wanted }),
    };
    if let Some(label) = top.mark.filter(|_| vocabulary.is_mark(wanted)) {
        agrees(Value::Word { letters: 0, label })?;
    }
    let start = top.start.expect("a routine that shows cards tracks them all");
    agrees(*order[usize::from(start)].get_or_insert(wanted))
}
