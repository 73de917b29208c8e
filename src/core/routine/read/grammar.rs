//! What may follow the first word of each statement.

use super::amounts::{amount, amount_up_to, way, word, words};
use super::cursor::Cursor;
use super::mistake::{Misreading, Mistake, Sought};
use super::scope::{Knowledge, Scope};
use crate::core::pass::Deal;
use crate::core::routine::MOST_CARDS;
use crate::core::routine::amount::{Alternative, Amount, Freedom, Name, Operand, Value, Way};
use crate::core::routine::statement::{Action, Claim, Pickup, Rounds, Side, Verb};

#[rustfmt::skip]
pub const FIRST_WORDS: [&str; 23] = [
    "cards", "pattern", "look", "let", "ask", "repeat", "for", "end", "cut", "deal", "turn", "bury",
    "discard", "shuffle", "faro", "milk", "monge", "down", "under", "tantalizer", "tantaliser",
    "expect", "show",
];

type Said = Result<(Action, Vec<Amount>), Misreading>;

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
            let start = scope.close().map_err(|mistake| cursor.blame(keyword, mistake))?;
            (Action::End { start }, vec![])
        }
        "expect" => expect(cursor, scope)?,
        "show" => show(cursor, scope)?,
        verb => moving(verb, cursor, scope).map(|(verb, amounts)| (Action::Move(verb), amounts))?,
    };
    cursor.finish().map(|()| said)
}

fn moving(
    first: &str,
    cursor: &mut Cursor,
    scope: &mut Scope,
) -> Result<(Verb, Vec<Amount>), Misreading> {
    Ok(match first {
        "cut" | "discard" => {
            let cards = count(cursor, scope)?;
            let verb = if first == "cut" { Verb::Cut } else { Verb::Discard };
            (verb(side(cursor)?), vec![cards])
        }
        "deal" => deal(cursor, scope)?,
        "turn" => {
            cursor.expect(&["over"])?;
            (Verb::TurnOver, vec![count(cursor, scope)?])
        }
        "bury" => {
            let cards = count(cursor, scope)?;
            cursor.expect(&["under"])?;
            (Verb::Bury, vec![cards, count(cursor, scope)?])
        }
        "shuffle" => (Verb::Shuffle, vec![count(cursor, scope)?]),
        "faro" => (Verb::Faro, vec![way([Way::Out, Way::In], cursor, scope)?]),
        "milk" => (Verb::Milk, vec![]),
        "monge" => match cursor.take(&["over", "under"]) {
            Some("under") => (Verb::Monge(Side::Bottom), vec![]),
            _ => (Verb::Monge(Side::Top), vec![]),
        },
        "down" | "under" => {
            let (second, verb) = if first == "down" {
                ("under", Verb::DownUnder)
            } else {
                ("down", Verb::UnderDown)
            };
            cursor.expect(&[second])?;
            cursor.takes("deal");
            (verb, vec![])
        }
        _ => (Verb::Tantalizer, vec![]),
    })
}

fn deal(cursor: &mut Cursor, scope: &mut Scope) -> Result<(Verb, Vec<Amount>), Misreading> {
    let _ = scope.find("into").is_none() && cursor.takes("into");
    let mut amounts = vec![count(cursor, scope)?];
    if cursor.take(&["piles", "pile"]).is_none() {
        // "deal 3, drop" is plain enough.
        if !cursor.blanks().contains(',') || cursor.peek().eq_ignore_ascii_case("and") {
            cursor.expect(&["and", "piles"])?;
        }
        let verb = match cursor.expect(&["drop", "replace", "riffle"])? {
            "drop" => Verb::DealAndDrop,
            "replace" => Verb::DealAndReplace,
            _ => Verb::DealAndRiffle,
        };
        return Ok((verb, amounts));
    }
    cursor
        .take(&["face"])
        .ok_or_else(|| cursor.expected(Sought::OneOf(vec!["face up", "face down"])))?;
    let deal = if cursor.expect(&["up", "down"])? == "up" { Deal::FaceUp } else { Deal::FaceDown };
    cursor.takes("and");
    let pickup = match cursor.expect(&["gather", "keep"])? {
        "gather" if cursor.expect(&["theirs", "from"])? == "from" => {
            amounts.push(way([Way::Left, Way::Right], cursor, scope)?);
            Pickup::InOrder
        }
        "gather" => cursor.expect(&["at"]).map(|_| Pickup::TheirsAt)?,
        _ if cursor.expect(&["pile", "theirs"])? == "pile" => Pickup::KeepPile,
        _ => Pickup::KeepTheirs,
    };
    if let Pickup::TheirsAt | Pickup::KeepPile = pickup {
        amounts.push(amount_up_to(Operand::All, cursor, scope)?);
    }
    Ok((Verb::Piles(deal, pickup), amounts))
}

/// An amount that says how many cards, and not which.
fn count(cursor: &mut Cursor, scope: &mut Scope) -> Result<Amount, Misreading> {
    let cards = amount(cursor, scope)?;
    let is_bottom = cursor.text(cards.written.clone()).eq_ignore_ascii_case("bottom");
    match is_bottom && cursor.at > cards.written.end {
        true => Err(cursor.blame_since(cards.written.start, Mistake::BottomCard)),
        false => Ok(cards),
    }
}

fn side(cursor: &mut Cursor) -> Result<Side, Misreading> {
    let is_bottom = cursor.takes("from") && cursor.expect(&["top", "bottom"])? == "bottom";
    Ok(if is_bottom { Side::Bottom } else { Side::Top })
}

fn cards(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    cursor.take(&[":", "="]);
    let cards = amount(cursor, scope)?;
    for end in cards.alternatives.iter().flat_map(Alternative::sums) {
        let mistake = match end.constant().map(Value::number) {
            Some(number) if (1..=MOST_CARDS as i64).contains(&number) => continue,
            Some(_) => Mistake::CardsOutOfRange,
            None => Mistake::CardsNeedNumbers,
        };
        return Err(cursor.blame(cards.written, mistake));
    }
    scope.set_cards(&cards);
    Ok((Action::Cards, vec![cards]))
}

/// Takes a new name, and says where it is written.
fn new_name(cursor: &mut Cursor) -> Result<std::ops::Range<usize>, Misreading> {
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
    Ok((action(name.map_err(|mistake| cursor.blame(written, mistake))?), vec![value]))
}

fn repeat(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let is_until = cursor.takes("until");
    let length = amount(cursor, scope)?;
    let knowledge = if is_until { Knowledge::Secret } else { scope.knowledge(&length) };
    scope.open(knowledge).map_err(|mistake| cursor.blame_since(0, mistake))?;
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
    scope.open(Knowledge::Open).map_err(|mistake| cursor.blame(0..written.end, mistake))?;
    let name = scope.define(cursor.text(written.clone()), Knowledge::Open, &words);
    let name = name.map_err(|mistake| cursor.blame(written, mistake))?;
    let rounds = Rounds::For { name, round: scope.counter(), words };
    Ok((Action::Loop { rounds, end: 0 }, vec![]))
}

fn expect(cursor: &mut Cursor, scope: &mut Scope) -> Said {
    let is_keyword = scope.find(cursor.peek()).is_none();
    let (claim, amounts) = if is_keyword && cursor.takes("reversed") {
        (Claim::Reversed, vec![])
    } else if is_keyword && cursor.takes("groups") {
        cursor.expect(&["of"])?;
        (Claim::Groups, vec![amount(cursor, scope)?])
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
