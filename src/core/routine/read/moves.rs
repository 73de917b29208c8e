//! What may follow the first word of each move.

use super::amounts::{amount, amount_up_to, way};
use super::cursor::Cursor;
use super::defect::{Defect, Read, Sought};
use super::scope::Scope;
use crate::core::pass::Deal;
use crate::core::routine::amount::{Amount, Operand, Way};
use crate::core::routine::statement::{Pickup, Side, Verb};

/// `first` is the word that has been taken.
pub fn moving(first: &str, cursor: &mut Cursor, scope: &mut Scope) -> Read<(Verb, Vec<Amount>)> {
    Ok(match first {
        "cut" | "discard" => {
            let cards = count(cursor, scope)?;
            let written = cursor.text(cards.written.clone()).to_ascii_lowercase();
            if first == "cut" && (written.ends_with("to bottom") || written.ends_with("to top")) {
                return Err(cursor.blame(cards.written, Defect::DoubtfulTo));
            }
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

fn deal(cursor: &mut Cursor, scope: &mut Scope) -> Read<(Verb, Vec<Amount>)> {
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
fn count(cursor: &mut Cursor, scope: &mut Scope) -> Read<Amount> {
    let cards = amount(cursor, scope)?;
    let is_bottom = cursor.text(cards.written.clone()).eq_ignore_ascii_case("bottom");
    match is_bottom && cursor.at > cards.written.end {
        true => Err(cursor.blame_since(cards.written.start, Defect::BottomCard)),
        false => Ok(cards),
    }
}

pub fn side(cursor: &mut Cursor) -> Read<Side> {
    let is_bottom = cursor.takes("from") && cursor.expect(&["top", "bottom"])? == "bottom";
    Ok(if is_bottom { Side::Bottom } else { Side::Top })
}
