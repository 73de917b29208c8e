//! Small pieces of English that every page uses.

use std::fmt::{Display, Write};
use std::ops::RangeInclusive;
use std::path::Path;

use super::page::text::{self, Tone, face, has_own_direction, own, toned};
use crate::core::cards::Card;
use crate::core::pass::{Deal, Dealing, Handling, Pass, Stack};
use crate::core::plan::one_if_alike;
use crate::core::position::{Position, Span};

pub fn ordinal(number: u64) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

pub fn nth(position: Position) -> String {
    ordinal(position.number())
}

/// "9999", "10,000".
pub fn grouped(number: u64) -> String {
    let mut digits = number.to_string();
    if number >= 10_000 {
        (1..digits.len()).rev().skip(2).step_by(3).for_each(|at| digits.insert(at, ','));
    }
    digits
}

/// "1 pile", "3 passes", "531,441 cards".
pub fn count(number: impl TryInto<u64>, noun: &str) -> String {
    let number = number.try_into().unwrap_or(u64::MAX);
    let digits = grouped(number);
    let ending = match number {
        1 => "",
        _ if noun.ends_with('s') => "es",
        _ => "s",
    };
    format!("{digits} {noun}{ending}")
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        text += if index == 0 { "" } else { separator };
        // Writing to a String cannot fail.
        let _ = write!(text, "{item}");
    }
    text
}

/// `text`, or nothing.
pub fn when(is_so: bool, text: &str) -> String {
    if is_so { text.to_owned() } else { String::new() }
}

/// "1, 2 and 3", with `conjunction` before the last.
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<_> = items.into_iter().collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", joined(others, ", "))
        }
        _ => joined(items, ""),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

/// "20th", "12th or 13th", "19th to 21st".
pub fn span(span: Span) -> String {
    match span.width() {
        1 => nth(span.first),
        2 => format!("{} or {}", nth(span.first), nth(span.last)),
        _ => format!("{} to {}", nth(span.first), nth(span.last)),
    }
}

pub fn deal(deal: Deal) -> &'static str {
    match deal {
        Deal::FaceUp => "face up",
        Deal::FaceDown => "face down",
    }
}

/// The deal as a flag's value and in data.
pub fn deal_key(deal: Deal) -> &'static str {
    match deal {
        Deal::FaceUp => "face-up",
        Deal::FaceDown => "face-down",
    }
}

/// "32 cards, 8 piles of 4", "52 cards, 6 piles of 9 or 8", "52 cards, 4 piles then 13".
pub fn deck(dealings: &[Dealing]) -> String {
    let first = dealings[0];
    let cards = count(first.cards(), "card");
    let piles = count(first.piles(), "pile");
    let depth = first.depth();
    match one_if_alike(dealings) {
        [_] if first.is_even() => format!("{cards}, {piles} of {depth}"),
        [_] => format!("{cards}, {piles} of {} or {depth}", depth + 1),
        all => format!("{cards}, {piles} then {}", pile_counts(&all[1..], " then ")),
    }
}

pub fn pile_counts(dealings: &[Dealing], separator: &str) -> String {
    joined(dealings.iter().map(|dealing| dealing.piles()), separator)
}

pub fn handling(Handling { deal, stack }: Handling) -> String {
    if stack == Stack::InHands {
        return "split in the hands".to_owned();
    }
    let deal = if deal == Deal::FaceUp { "turned face up as dealt" } else { "dealt face down" };
    format!("{deal}{}", when(stack == Stack::FaceUp, ", stacked face up"))
}

/// "27 cards, 3 piles of 9, turned face up as dealt".
pub fn set_up(dealings: &[Dealing]) -> String {
    format!("{}, {}", deck(dealings), handling(dealings[0].handling()))
}

/// "pass 2", "passes 1 and 3".
pub fn passes(numbers: &[usize]) -> String {
    match numbers {
        [only] => format!("pass {only}"),
        [first, _, _, .., last] if last - first + 1 == numbers.len() => {
            format!("passes {first} to {last}")
        }
        _ => format!("passes {}", list(numbers, "and")),
    }
}

/// "5", or "3" and "7" with `between` them.
pub fn range(range: &RangeInclusive<u64>, between: &str) -> String {
    let (first, last) = (range.start(), range.end());
    if first == last { first.to_string() } else { format!("{first}{between}{last}") }
}

/// The places as numbers, as they are typed.
pub fn place_numbers(passes: &[Pass], separator: &str) -> String {
    joined(passes.iter().map(|pass| pass.as_stacked().place), separator)
}

/// "on top", "in the middle", "5th from the top", in the stack that the performer sees.
pub fn place(pass: Pass) -> String {
    let pass = pass.as_stacked();
    match (pass.piles_above(), pass.piles_below()) {
        (0, _) => "on top".to_owned(),
        (_, 0) => "on the bottom".to_owned(),
        (above, below) if above == below => "in the middle".to_owned(),
        _ => format!("{} from the top", ordinal(pass.place.number())),
    }
}

pub fn places(passes: &[Pass], separator: &str) -> String {
    joined(passes.iter().copied().map(place), separator)
}

/// The place with the piles counted out, so that it cannot be read two ways.
pub fn place_in_full(pass: Pass) -> String {
    let others = match (pass.as_stacked().piles_above(), pass.as_stacked().piles_below()) {
        (0, below) => format!("{} below it", count(below, "pile")),
        (above, 0) => format!("{} above it", count(above, "pile")),
        (above, below) => format!("{} above and {below} below", count(above, "pile")),
    };
    format!("{}, {others}", place(pass))
}

/// Places as a crib has them: T, M and B when every pass has three piles, else numbers.
pub fn place_marks(passes: &[Pass]) -> String {
    let letter = |pass: &Pass| ['T', 'M', 'B'][pass.as_stacked().place.index() as usize];
    match is_lettered(passes.iter().map(|pass| pass.dealing)) {
        true => joined(passes.iter().map(letter), " "),
        false => place_numbers(passes, " "),
    }
}

/// Whether places are written T, M and B.
pub fn is_lettered(dealings: impl IntoIterator<Item = Dealing>) -> bool {
    dealings.into_iter().all(|dealing| dealing.piles() == 3)
}

/// "Q♥ and 10♠".
pub fn faces(cards: &[Card]) -> String {
    list(cards.iter().copied().map(face), "and")
}

/// "Q♥ [2♣] 10♠", with those of `theirs` in brackets.
pub fn run(cards: &[Card], theirs: &[Card]) -> String {
    let card = |card: &Card| match theirs.contains(card) {
        true => format!("{}{}{}", toned(Tone::Accent, '['), face(*card), toned(Tone::Accent, ']')),
        false => face(*card),
    };
    joined(cards.iter().map(card), " ")
}

/// A user's text, safe to print. If it has a direction of its own, it is set in that, and so can do
/// without the marks that may have been pasted with it.
pub fn verbatim(text: &str) -> String {
    if has_own_direction(text) {
        own(&defused(&text.replace(turns_the_line, "")))
    } else {
        defused(text)
    }
}

fn turns_the_line(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, safe to print and not too long.
pub fn shortened(text: &str) -> String {
    const LONGEST: usize = 120;
    let more = when(text.chars().count() > LONGEST, "...");
    verbatim(&(text.chars().take(LONGEST).collect::<String>() + &more))
}

/// The same, in quotes.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

pub fn quoted_path(path: &Path) -> String {
    quoted(&path.to_string_lossy())
}

/// `text` without anything that moves the cursor, turns the line round or marks a span.
pub fn defused(text: &str) -> String {
    let mut safe = String::new();
    for c in text.chars() {
        if c.is_control()
            || matches!(c, '\u{2028}' | '\u{2029}')
            || turns_the_line(c)
            || text::is_mark(c)
        {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_english() {
        assert_eq!(
            joined([1, 2, 3, 4, 11, 12, 13, 21, 112].map(ordinal), " "),
            "1st 2nd 3rd 4th 11th 12th 13th 21st 112th"
        );
        let counts =
            [count(1, "pass"), count(2, "pass"), count(9999, "card"), count(1_531_441, "card")];
        assert_eq!(list(counts, "and"), "1 pass, 2 passes, 9999 cards and 1,531,441 cards");
    }
}
