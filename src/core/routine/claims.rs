//! Whether a claim is true of a packet.
//!
//! `show` is a claim like the others once the starting order is known, and that order is found on
//! the way. The first case to show a card says what it must be. Nothing else could serve that case,
//! so if another needs the same card to be something else, no order serves them both.

use super::amount::Value;
use super::mishap::Mishap;
use super::options::Options;
use super::outline::{Outline, Tracked};
use super::statement::{Marks, Side};
use super::vocabulary::Vocabulary;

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

pub fn together(packet: &Outline) -> Result<(), Mishap> {
    let indexes: Vec<_> = packet.theirs().map(|card| card.index).collect();
    match indexes[..] {
        [] => Err(Mishap::Gone),
        [_] => Err(Mishap::Alone),
        [first, .., last] if usize::from(last - first) < indexes.len() => Ok(()),
        _ => Err(Mishap::Apart),
    }
}

pub fn groups(packet: &Outline, size: i64, marks: Marks) -> Result<(), Mishap> {
    let size = usize::try_from(size).ok().filter(|&size| size > 0).ok_or(Mishap::EmptyGroups)?;
    let in_group = |card: &Tracked| Some((usize::from(card.index) / size * size, card.mark?));
    let mut grouped: Vec<_> = packet.tracked().iter().filter_map(in_group).collect();
    grouped.sort_unstable();
    // Once a group is sorted, whatever is wrong with it shows between two neighbours.
    grouped.windows(2).filter(|two| two[0].0 == two[1].0).try_for_each(|two| {
        let [(start, mark), (_, other)] = [two[0], two[1]];
        match marks {
            Marks::Different if mark == other => Err(Mishap::Repeats { start, mark }),
            Marks::Matching if mark != other => Err(Mishap::Differs { start, mark, other }),
            _ => Ok(()),
        }
    })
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
