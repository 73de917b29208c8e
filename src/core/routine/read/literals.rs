//! Numbers and words as they are typed, alone or in a list.

use super::cursor::{Cursor, DASHES};
use super::defect::{Defect, Read, Sought};
use super::lines::{is_quote, quotation_length};
use super::scope::Scope;
use crate::core::routine::amount::Value;
use crate::core::routine::{LARGEST_NUMBER, MOST_MOVES};
use crate::core::spelling::Spelling;

pub const THROUGH: [&str; 4] = ["..", "...", "…", "to"];

/// The rest of the statement, as a list in which `1..4` stands for four numbers.
pub fn words(cursor: &mut Cursor, scope: &mut Scope) -> Read<Vec<Value>> {
    let mut words = Vec::new();
    while words.is_empty() || !cursor.peek_listed().is_empty() {
        let start = cursor.start();
        let Some((first, last)) = listed_range(cursor) else {
            words.push(word(cursor, scope)?);
            continue;
        };
        scope.listed = scope.listed.saturating_add((last - first).max(0) as usize + 1);
        if first > last || scope.listed > MOST_MOVES as usize {
            let defect = if first > last { Defect::EmptyRange } else { Defect::TooManyWords };
            return Err(cursor.blame_since(start, defect));
        }
        words.extend((first..=last).map(Value::Number));
    }
    Ok(words)
}

/// One word of a list. It need have no letters, since it may only be shown.
pub fn word(cursor: &mut Cursor, scope: &mut Scope) -> Read<Value> {
    let typed = cursor.peek_listed();
    let text = if typed.starts_with(is_quote) { quotation(cursor)? } else { typed };
    if text.is_empty() || typed == "?" {
        return Err(cursor.expected(Sought::Word));
    }
    let number = number(typed).filter(|_| cursor.peek() == typed);
    cursor.skip(typed);
    Ok(match number {
        Some(number) if number.to_string() == typed => Value::Number(number),
        _ => {
            let letters = number.or_else(|| letters(text)).unwrap_or(0);
            Value::Word { letters, label: scope.vocabulary.label(typed, text) }
        }
    })
}

fn listed_range(cursor: &mut Cursor) -> Option<(i64, i64)> {
    let mut ahead = cursor.clone();
    let first = take_number(&mut ahead)?;
    ahead.take(&THROUGH).or_else(|| ahead.take(&DASHES))?;
    let last = take_number(&mut ahead)?;
    (ahead.peek_listed().is_empty() || !ahead.blanks().is_empty()).then(|| {
        *cursor = ahead;
        (first, last)
    })
}

/// The text of the quotation that is next.
pub fn quotation<'a>(cursor: &Cursor<'a>) -> Read<&'a str> {
    quotation_length(cursor.peek()).ok_or_else(|| cursor.blame_next(Defect::OpenQuote))?;
    let mut inside = cursor.peek().chars();
    inside.next();
    inside.next_back();
    Ok(inside.as_str().trim())
}

pub fn letters(text: &str) -> Option<i64> {
    Spelling::new(text).ok().map(|spelling| spelling.cards() as i64)
}

pub fn number(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches(|c: char| c.is_ascii_alphabetic()).replace(',', "");
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    digits.parse().ok().filter(|&number| is_number && number <= LARGEST_NUMBER)
}

pub fn take_number(cursor: &mut Cursor) -> Option<i64> {
    let next = cursor.peek();
    number(next).inspect(|_| cursor.skip(next))
}
