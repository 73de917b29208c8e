//! What may follow the first word of each statement. The moves have a file of their own.

use std::ops::Range;

use super::amounts::amount;
use super::cursor::Cursor;
use super::defect::{Defect, Read, Sought};
use super::literals::{word, words};
use super::moves::{moving, side};
use super::scope::{Knowledge, Scope};
use crate::core::routine::MOST_CARDS;
use crate::core::routine::amount::{Alternative, Amount, Freedom, Name, Operand, Value};
use crate::core::routine::statement::{Action, Claim, Marks, Rounds};

#[rustfmt::skip]
pub const FIRST_WORDS: [&str; 23] = [
    "cards", "pattern", "look", "let", "ask", "repeat", "for", "end", "cut", "deal", "turn", "bury",
    "discard", "shuffle", "faro", "milk", "monge", "down", "under", "tantalizer", "tantaliser",
    "expect", "show",
];

type Said = Read<(Action, Vec<Amount>)>;

pub fn statement(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let start = cursor.start();
    let first = cursor.take(&FIRST_WORDS).ok_or_else(|| cursor.expected(Sought::Statement))?;
    let keyword = start..cursor.at;
    let said = match first {
        "cards" => cards(cursor, scope)?,
        "pattern" => {
            let words = words(cursor, scope)?;
            let marks = words.iter().map(|&word| {
                let text = scope.vocabulary.text(word);
                scope.vocabulary.mark(&text)
            });
            (Action::Pattern(marks.collect()), vec![])
        }
        "look" => {
            cursor.expect(&["at"])?;
            let position = amount(cursor, scope)?;
            (Action::LookAt(side(cursor)?), vec![position])
        }
        "let" => naming(Action::Let, None, cursor, scope)?,
        "ask" => naming(Action::Ask, Some(Knowledge::Heard), cursor, scope)?,
        "repeat" => repeat(cursor, scope)?,
        "for" => for_each(cursor, scope)?,
        "end" => {
            cursor.take(&["repeat", "for"]);
            let start = scope.close().map_err(|defect| cursor.blame(keyword, defect))?;
            (Action::End { start }, vec![])
        }
        "expect" => expect(cursor, scope)?,
        "show" => show(cursor, scope)?,
        verb => moving(verb, cursor, scope).map(|(verb, amounts)| (Action::Move(verb), amounts))?,
    };
    cursor.finish().map(|()| said)
}

fn cards(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    cursor.take(&[":", "="]);
    let cards = amount(cursor, scope)?;
    for end in cards.alternatives.iter().flat_map(Alternative::sums) {
        let defect = match end.constant().map(Value::number) {
            Some(number) if (1..=MOST_CARDS as i64).contains(&number) => continue,
            Some(_) => Defect::CardsOutOfRange,
            None => Defect::CardsNeedNumbers,
        };
        return Err(cursor.blame(cards.written, defect));
    }
    scope.set_cards(&cards);
    Ok((Action::Cards, vec![cards]))
}

/// Takes a new name, and says where it is written.
fn new_name(cursor: &mut Cursor) -> Read<Range<usize>> {
    let (start, name) = (cursor.start(), cursor.peek());
    if !name.starts_with(char::is_alphabetic) {
        return Err(cursor.expected(Sought::Name));
    }
    cursor.skip(name);
    Ok(start..cursor.at)
}

fn naming(
    action: fn(Name) -> Action,
    knowledge: Option<Knowledge>,
    cursor: &mut Cursor,
    scope: &mut Scope,
) -> Said {
    let written = new_name(cursor)?;
    cursor.expect(&["="])?;
    let value = amount(cursor, scope)?;
    let singles = value.alternatives.iter().filter(|alternative| alternative.last.is_none());
    let values: Vec<_> = singles.filter_map(|single| single.first.constant()).collect();
    let knowledge = knowledge.unwrap_or(scope.knowledge(&value));
    let name = scope.define(cursor.text(written.clone()), knowledge, &values);
    Ok((action(name.map_err(|defect| cursor.blame(written, defect))?), vec![value]))
}

fn repeat(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let is_until = cursor.takes("until");
    let length = amount(cursor, scope)?;
    let knowledge = if is_until { Knowledge::Secret } else { scope.knowledge(&length) };
    scope.open(knowledge).map_err(|defect| cursor.blame_since(0, defect))?;
    let rounds = if is_until {
        cursor.take(&["is", "are"]);
        cursor.expect(&["left"])?;
        Rounds::Until { floor: scope.counter(), before: scope.counter() }
    } else {
        cursor.take(&["times", "time"]);
        Rounds::Counted { left: scope.counter() }
    };
    Ok((Action::Loop { rounds, end: 0 }, vec![length]))
}

fn for_each(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let written = new_name(cursor)?;
    cursor.expect(&["in"])?;
    let words = words(cursor, scope)?;
    scope.open(Knowledge::Open).map_err(|defect| cursor.blame(0..written.end, defect))?;
    let name = scope.define(cursor.text(written.clone()), Knowledge::Open, &words);
    let name = name.map_err(|defect| cursor.blame(written, defect))?;
    let rounds = Rounds::For { name, round: scope.counter(), words };
    Ok((Action::Loop { rounds, end: 0 }, vec![]))
}

fn expect(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let is_keyword = scope.find(cursor.peek()).is_none();
    let (claim, amounts) = if is_keyword && cursor.takes("reversed") {
        (Claim::Reversed, vec![])
    } else if is_keyword && cursor.takes("together") {
        (Claim::Together, vec![])
    } else if is_keyword && cursor.takes("matching") {
        cursor.expect(&["groups"])?;
        groups(Marks::Matching, cursor, scope)?
    } else if is_keyword && cursor.takes("groups") {
        groups(Marks::Different, cursor, scope)?
    } else {
        let mut amount = amount(cursor, scope)?;
        if amount.freedom == Freedom::Choice {
            amount.freedom = Freedom::Either;
        }
        match cursor.takes("face") {
            true => (cursor.expect(&["up"]).map(|_| Claim::FaceUp)?, vec![amount]),
            false => (Claim::At(side(cursor)?), vec![amount]),
        }
    };
    Ok((Action::Claim(claim), amounts))
}

fn groups(marks: Marks, cursor: &mut Cursor, scope: &mut Scope) -> Read<(Claim, Vec<Amount>)> {
    cursor.expect(&["of"])?;
    Ok((Claim::Groups(marks), vec![amount(cursor, scope)?]))
}

fn show(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let next = cursor.peek_listed();
    let shown = match scope.find(next) {
        Some(name) => {
            cursor.skip(next);
            scope.needs(Operand::Name(name))
        }
        None => Operand::Value(word(cursor, scope)?),
    };
    Ok((Action::Claim(Claim::Show(shown)), vec![]))
}
