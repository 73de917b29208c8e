//! Numbers, places and lists as people type them, in flags and at the practice prompt.

use std::ops::RangeInclusive;

use encoding_rs::Encoding;

use crate::core::position::PlaceName;
use crate::core::random::Seed;
use crate::input;

/// A whole number, also as 20th, 1,000,000, 1_000_000, 1e6 or 10^6.
pub fn number(text: &str) -> Result<u64, String> {
    let text = text.trim().to_lowercase();
    let bare = ["st", "nd", "rd", "th"]
        .iter()
        .find_map(|suffix| text.strip_suffix(suffix))
        .unwrap_or(&text);
    let grouped = bare.split([',', '_', ' ']).skip(1).all(|group| group.len() == 3);
    let digits = |text: &str| {
        let text = text.replace([',', '_', ' '], "");
        if !grouped || text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err("it must be a positive whole number in digits, such as 3".to_owned());
        }
        Ok(text.parse::<u64>().ok())
    };
    let power =
        |base: Option<u64>, exponent: Option<u64>| base?.checked_pow(exponent?.try_into().ok()?);
    let value = if let Some((base, exponent)) = bare.split_once('^') {
        power(digits(base)?, digits(exponent)?)
    } else if let Some((factor, exponent)) = bare.split_once('e') {
        let scale = power(Some(10), digits(exponent)?);
        digits(factor)?.zip(scale).and_then(|(factor, scale)| factor.checked_mul(scale))
    } else {
        digits(bare)?
    };
    value.ok_or_else(|| "it is too large to count".to_owned())
}

pub fn positive(text: &str) -> Result<u64, String> {
    Some(number(text)?).filter(|&value| value > 0).ok_or("it must be at least 1".to_owned())
}

/// One number, or two as in 20-40 or 20..40.
pub fn range(text: &str) -> Result<RangeInclusive<u64>, String> {
    let ends = text.split_once("..").or(text.split_once(['-', '–'])).unwrap_or((text, text));
    let end = |text| number(text).map_err(|error| format!("{error}; a range is written 3-5"));
    let (one, other) = (end(ends.0)?, end(ends.1)?);
    Ok(one.min(other)..=one.max(other))
}

pub fn seed(text: &str) -> Result<Seed, String> {
    number(text).map(Seed).map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// A key such as an arrow arrives as a control code and letters, which must not be spelled. Nor
/// may a letter be lost that came as bytes which are not UTF-8.
pub fn keyless(text: &str) -> Result<String, &'static str> {
    let is_key = |c: char| c.is_control() && !c.is_whitespace() || c == char::REPLACEMENT_CHARACTER;
    let refusal = "it has a key such as an arrow in it, or a damaged letter; type it again";
    if text.contains(is_key) { Err(refusal) } else { Ok(text.to_owned()) }
}

pub fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    input::encoding(label).ok_or(
        "it must name an encoding, such as utf-8, utf-16le, latin1, iso-8859-2 or windows-1251",
    )
}

pub fn place(text: &str) -> Result<PlaceName, String> {
    match text.trim().to_lowercase().as_str() {
        "t" | "top" => Ok(PlaceName::Top),
        "m" | "mid" | "middle" => Ok(PlaceName::Middle),
        "b" | "bot" | "bottom" => Ok(PlaceName::Bottom),
        other => number(other).map(PlaceName::Number).map_err(|_| {
            "a place is top, middle, bottom, or a number counted from the top".to_owned()
        }),
    }
}

/// One argument's worth of a list. A list typed with spaces and no quotes arrives as several.
#[derive(Clone)]
pub struct List<T> {
    pub items: Vec<T>,
    /// An item for each digit, if it is all one number of two digits or more.
    digits: Option<Vec<T>>,
}

impl<T> List<T> {
    fn new(items: Vec<T>) -> Result<Self, String> {
        if items.is_empty() {
            Err("the list is empty; write it like 2,3".to_owned())
        } else {
            Ok(Self { items, digits: None })
        }
    }

    fn or_digits(self, text: &str, item: fn(u64) -> T) -> Self {
        let digits = text.trim().chars().map(|c| c.to_digit(10).map(|digit| item(digit.into())));
        let is_many = text.trim().trim_start_matches('0').len() > 1;
        Self { digits: digits.collect::<Option<_>>().filter(|_| is_many), ..self }
    }
}

pub fn flat<T: Clone>(lists: &[List<T>]) -> Vec<T> {
    lists.iter().flat_map(|list| list.items.clone()).collect()
}

/// The same where no item can be more than `most`. Below ten, 213 can only be 2,1,3.
pub fn up_to<T: Clone>(most: u64, lists: &[List<T>]) -> Vec<T> {
    match lists {
        [List { digits: Some(digits), .. }] if most < 10 => digits.clone(),
        _ => flat(lists),
    }
}

pub fn items(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| ",;+".contains(c) || c.is_whitespace()).filter(|item| !item.is_empty())
}

pub fn numbers(text: &str) -> Result<List<u64>, String> {
    // No list has an item like 000, so 10,000 is one number.
    let is_one = items(text).any(|item| item.len() == 3 && item.starts_with('0'));
    let numbers = if is_one {
        vec![number(text)?]
    } else {
        items(text).map(number).collect::<Result<_, _>>()?
    };
    Ok(List::new(numbers)?.or_digits(text, u64::from))
}

/// Numbers and ranges, as in 7,20-26.
pub fn ranges(text: &str) -> Result<List<RangeInclusive<u64>>, String> {
    match numbers(text) {
        Ok(numbers) => List::new(numbers.items.into_iter().map(|number| number..=number).collect()),
        Err(_) => List::new(items(text).map(range).collect::<Result<_, _>>()?),
    }
}

/// More than this would not be remembered by anybody.
pub fn spectators(text: &str) -> Result<usize, String> {
    const MOST: u64 = 20;
    let count = Some(number(text)?).filter(|count| (1..=MOST).contains(count));
    count.map(|count| count as usize).ok_or(format!("it must be from 1 to {MOST}"))
}

/// Whether `text` reads both as a list and as one number with thousands marks: 2,500.
pub fn has_doubtful_comma(text: &str) -> bool {
    let groups: Vec<_> = text.trim().split(',').collect();
    let is_item =
        |group: &&str| group.len() <= 3 && !group.starts_with('0') && group.parse::<u16>().is_ok();
    groups.len() > 1
        && groups.iter().all(is_item)
        && groups[1..].iter().all(|group| group.len() == 3)
}

/// Places one by one, or their initials run together: tmb.
pub fn places(text: &str) -> Result<List<PlaceName>, String> {
    let mut places = Vec::new();
    for item in items(text) {
        if item.chars().all(|c| "tmbTMB".contains(c)) {
            places.extend(item.chars().flat_map(|initial| place(&initial.to_string())));
        } else {
            places.push(place(item)?);
        }
    }
    Ok(List::new(places)?.or_digits(text, PlaceName::Number))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_as_people_type_them() {
        for text in ["1000", " 1000 ", "1,000", "1_000", "1 000", "1e3", "10^3", "1000TH"] {
            assert_eq!(number(text), Ok(1000), "{text}");
        }
        for text in
            ["", "-1", "1.5", "1,0", "ten", "e", "2^", "2^64", "2e19", "99999999999999999999"]
        {
            assert!(number(text).is_err(), "{text}");
        }
        assert_eq!(numbers("4, 13").unwrap().items, [4, 13]);
        assert_eq!(numbers("10,000").unwrap().items, [10_000]);
        let read = |most, text| up_to(most, &[numbers(text).unwrap()]);
        assert_eq!([read(9, "213"), read(3, "021")], [[2, 1, 3], [0, 2, 1]]);
        assert_eq!([read(10, "213"), read(3, "02"), read(3, "21st")], [[213], [2], [21]]);
    }
}
