//! Reading amounts.
//!
//! ```text
//! amount       = "?" [alternatives] | alternatives
//! alternatives = alternative {("or" | ",") alternative}
//! alternative  = "any" | sum [(".." | "to") sum] | number "-" number
//! sum          = operand {("+" | "-") operand}
//! operand      = number | quotation | name | "top" | "bottom" | "all" | "cards"
//! ```

use super::cursor::{Cursor, DASHES};
use super::defect::{Defect, Read, Sought};
use super::lines::is_quote;
use super::literals::{THROUGH, letters, number, quotation, take_number};
use super::scope::Scope;
use crate::core::routine::amount::{
    Alternative, Amount, Formula, Freedom, Operand, Sign, Value, Way,
};

/// An amount of cards.
pub fn amount(cursor: &mut Cursor, scope: &mut Scope) -> Read<Amount> {
    amount_up_to(scope.cards, cursor, scope)
}

/// A gap with no range of its own runs from 1 to `most`.
pub fn amount_up_to(most: Operand, cursor: &mut Cursor, scope: &mut Scope) -> Read<Amount> {
    for filler in ["the", "card", "position"] {
        let _ = scope.find(filler).is_none() && cursor.takes(filler);
    }
    let start = cursor.start();
    let is_gap = takes_gap(cursor, scope)?;
    let alternatives = match is_gap && !begins_amount(cursor, scope) {
        true => vec![Alternative::one_to(scope.needs(most))],
        false => alternatives(cursor, scope)?,
    };
    let freedom = match &alternatives[..] {
        _ if is_gap => Freedom::Gap,
        [Alternative { last: None, .. }] => Freedom::Fixed,
        _ => Freedom::Choice,
    };
    let written = start..cursor.at;
    cursor.take(&["card", "cards"]);
    Ok(Amount { freedom, alternatives, written })
}

/// One of two ways, a choice of them, or a gap.
pub fn way(both: [Way; 2], cursor: &mut Cursor, scope: &Scope) -> Read<Amount> {
    let start = cursor.start();
    let is_gap = takes_gap(cursor, scope)?;
    let is_bare = is_gap && cursor.clone().take(&both.map(Way::keyword)).is_none();
    let mut ways = if is_bare || cursor.takes("any") { both.to_vec() } else { Vec::new() };
    while ways.is_empty() || cursor.takes("or") {
        let word = cursor.expect(&both.map(Way::keyword))?;
        ways.extend(both.iter().find(|way| way.keyword() == word));
    }
    let freedom = match ways.len() {
        _ if is_gap => Freedom::Gap,
        1 => Freedom::Fixed,
        _ => Freedom::Choice,
    };
    let alternatives = ways.into_iter().map(|way| Operand::Value(Value::Way(way)).into()).collect();
    Ok(Amount { freedom, alternatives, written: start..cursor.at })
}

fn takes_gap(cursor: &mut Cursor, scope: &Scope) -> Read<bool> {
    match cursor.peek() == "?" && scope.is_in_secret_loop() {
        true => Err(cursor.blame_next(Defect::GapInSecretLoop)),
        false => Ok(cursor.takes("?")),
    }
}

fn begins_amount(cursor: &Cursor, scope: &Scope) -> bool {
    let next = cursor.peek();
    next.starts_with(|c: char| c.is_ascii_digit() || is_quote(c))
        || cursor.clone().take(&["any", "top", "bottom", "all"]).is_some()
        || scope.find(next).is_some()
}

fn alternatives(cursor: &mut Cursor, scope: &mut Scope) -> Read<Vec<Alternative>> {
    let (start, mut all) = (cursor.start(), Vec::new());
    let (mut has_thousands, mut awaits_or) = (false, false);
    loop {
        has_thousands |= number(cursor.peek()).is_some() && cursor.peek().contains(',');
        all.push(alternative(cursor, scope)?);
        if cursor.takes("or") {
            awaits_or = false;
        } else if cursor.blanks().contains(',') && begins_amount(cursor, scope) {
            awaits_or = true;
        } else if awaits_or || has_thousands && all.len() > 1 {
            return Err(cursor.blame_since(start, Defect::DoubtfulComma));
        } else {
            return Ok(all);
        }
    }
}

fn alternative(cursor: &mut Cursor, scope: &mut Scope) -> Read<Alternative> {
    let start = cursor.start();
    if cursor.takes("any") {
        return Ok(Alternative::one_to(Operand::All));
    }
    let (first, last) = match dashed_range(cursor)? {
        Some((first, last)) => (plain(first), Some(plain(last))),
        None => {
            let first = sum(cursor, scope)?;
            (first, cursor.take(&THROUGH).map(|_| sum(cursor, scope)).transpose()?)
        }
    };
    match (first.constant(), last.as_ref().and_then(Formula::constant)) {
        (Some(first), Some(last)) if first.number() > last.number() => {
            Err(cursor.blame_since(start, Defect::EmptyRange))
        }
        _ => Ok(Alternative { first, last }),
    }
}

/// `3-5` is a range, and so is `3 - 5`, which would be below 0. `5 - 3` and `9 - n` are sums.
fn dashed_range(cursor: &mut Cursor) -> Read<Option<(i64, i64)>> {
    let (start, mut ahead) = (cursor.start(), cursor.clone());
    let Some(first) = take_number(&mut ahead) else { return Ok(None) };
    let is_tight = ahead.blanks().is_empty();
    if ahead.take(&DASHES).is_none() || ahead.peek().is_empty() {
        return Ok(None);
    }
    let is_tight = is_tight && ahead.blanks().is_empty();
    let (next, last) = (ahead.peek(), number(ahead.peek()));
    ahead.skip(next);
    let goes_on = take_sign(&mut ahead.clone()).is_some();
    match last {
        Some(last) if !is_tight && last <= first => Ok(None),
        None if !is_tight => Ok(None),
        Some(last) if !goes_on => {
            *cursor = ahead;
            Ok(Some((first, last)))
        }
        _ => Err(ahead.blame_since(start, Defect::DoubtfulDash)),
    }
}

fn sum(cursor: &mut Cursor, scope: &mut Scope) -> Read<Formula> {
    let mut sum = Formula::from(operand(cursor, scope)?);
    while let Some(sign) = take_sign(cursor) {
        sum.rest.push((sign, operand(cursor, scope)?));
    }
    Ok(sum)
}

fn take_sign(cursor: &mut Cursor) -> Option<Sign> {
    let plus = cursor.take(&["+"]).map(|_| Sign::Plus);
    plus.or_else(|| cursor.take(&DASHES).map(|_| Sign::Minus))
}

fn operand(cursor: &mut Cursor, scope: &mut Scope) -> Read<Operand> {
    let next = cursor.peek();
    let operand = if next.starts_with(|c: char| c.is_ascii_digit()) {
        Operand::Value(Value::Number(
            number(next).ok_or_else(|| cursor.blame_next(Defect::TooLarge))?,
        ))
    } else if next.starts_with(is_quote) {
        let text = quotation(cursor)?;
        let letters = letters(text).ok_or_else(|| cursor.blame_next(Defect::NoLetters))?;
        Operand::Value(Value::Word { letters, label: scope.vocabulary.label(next, text) })
    } else if let Some(name) = scope.find(next) {
        scope
            .has_letters(name)
            .then_some(())
            .ok_or_else(|| cursor.blame_next(Defect::NoLetters))?;
        Operand::Name(name)
    } else {
        match next.to_ascii_lowercase().as_str() {
            "top" => Operand::Value(Value::Number(1)),
            "bottom" | "all" => Operand::All,
            // Alone, as in "cut cards", it is more likely a noun that has lost its number.
            "cards" if is_in_arithmetic(cursor) => scope.cards,
            "cards" | "any" | "and" | "or" | "to" => return Err(cursor.expected(Sought::Amount)),
            _ if next.starts_with(char::is_alphabetic) => {
                return Err(cursor.blame_next(scope.unknown(next)));
            }
            _ => return Err(cursor.expected(Sought::Amount)),
        }
    };
    cursor.skip(next);
    Ok(scope.needs(operand))
}

/// Whether the next word has a sign on either side, or ends a range.
fn is_in_arithmetic(cursor: &Cursor) -> bool {
    let (before, mut after) = (cursor.text(0..cursor.at), cursor.clone());
    after.skip(cursor.peek());
    let follows = |sign: &&str| before.ends_with(sign) || before.ends_with(&sign.to_uppercase());
    THROUGH.iter().chain(&DASHES).chain(&["+", "="]).any(follows) || take_sign(&mut after).is_some()
}

fn plain(number: i64) -> Formula {
    Operand::Value(Value::Number(number)).into()
}
