//! A name as it is spelled aloud, one card to a letter.

use super::letters::{Word, composed};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
/// How an ordinal ends, and how its cardinal does. The first that fits is the one.
#[rustfmt::skip]
const ORDINALS: [(&str, &str); 9] = [
    ("first", "one"), ("second", "two"), ("third", "three"), ("fifth", "five"), ("eighth", "eight"),
    ("ninth", "nine"), ("twelfth", "twelve"), ("tieth", "ty"), ("th", ""),
];
const RANKS: [(&str, &str); 4] = [("a", "ace"), ("j", "jack"), ("q", "queen"), ("k", "king")];
const SUITS: [(&str, &str); 4] =
    [("♣♧", "clubs"), ("♦♢", "diamonds"), ("♥♡", "hearts"), ("♠♤", "spades")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub letters: Word,
    /// Whether a number or a card's name was written out.
    pub written_out: bool,
    /// Whether there are digits that can be said in more than one way, and so take no card.
    pub silent_digits: bool,
    /// Signs that might be said, such as & or a ♥ with no rank, and take no card.
    pub silent_signs: Vec<char>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SpellingError(pub String);

impl Spelling {
    pub fn new(text: &str) -> Result<Self, SpellingError> {
        let text = &*composed(text);
        let spaced = with_suits_named(text);
        // Numbers are written out in English, so only among English letters.
        let english = !text.contains(|c: char| c.is_alphabetic() && !c.is_ascii());
        let words = spaced.split(is_gap);
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let said = |at: usize| {
            in_full(&words[at..]).filter(|_| english).unwrap_or_else(|| words[at].to_owned())
        };
        let said = (0..words.len()).map(said).collect::<Vec<_>>().join(" ");
        let text = &parted(text);
        let said = parted(&said);
        let letters = Word::from_letters_of(&said);
        if letters.len() == 0 {
            return Err(SpellingError(text.clone()));
        }
        let written_out = letters != Word::from_letters_of(text);
        let silent_digits = said.contains(char::is_numeric);
        let silent_signs = said.chars().filter(|&c| is_sign(c)).collect();
        Ok(Self { letters, written_out, silent_digits, silent_signs })
    }

    /// Whether all that would be said takes its cards.
    pub fn is_whole(&self) -> bool {
        !self.silent_digits && self.silent_signs.is_empty()
    }

    pub fn cards(&self) -> u64 {
        self.letters.len() as u64
    }
}

/// The number below 100 that `text` writes out in words.
pub fn number_in_words(text: &str) -> Option<u64> {
    let letters = text.replace([' ', '-'], "");
    let unit = |word: &str| UNITS.split(' ').position(|unit| unit == word).map(|it| it as u64);
    let tens = |(tens, word)| match letters.strip_prefix(word)? {
        "" => Some(tens),
        rest => Some(tens + unit(rest).filter(|unit| (1..10).contains(unit))?),
    };
    unit(&letters).or_else(|| (20..).step_by(10).zip(TENS.split(' ')).find_map(tens))
}

/// The same for "third" or "twenty-first".
pub fn ordinal_in_words(text: &str) -> Option<u64> {
    let cardinal = |(end, plain)| Some(text.strip_suffix(end)?.to_owned() + plain);
    number_in_words(&ORDINALS.into_iter().find_map(cardinal)?)
}

/// French writes œ as one sign, but spells it O, E.
fn parted(text: &str) -> String {
    text.replace('œ', "oe").replace('Œ', "OE")
}

/// A suit's symbol is said only after a rank, as in Q♥, Queen ♥ and queen of ♥.
fn with_suits_named(text: &str) -> String {
    // No rank reaches back past a symbol, so a long run of them is not searched again and again.
    let mut named = String::new();
    let mut since = 0;
    for c in text.chars() {
        let suit = SUITS.iter().find(|(symbols, _)| symbols.contains(c));
        match suit.and_then(|(_, suit)| Some((suit, since + up_to_rank(&named[since..])?.len()))) {
            Some((suit, end)) => named.replace_range(end.., &format!(" of {suit} ")),
            None => {
                since = if suit.is_some() { named.len() } else { since };
                named.push(c);
            }
        }
    }
    named
}

/// `text` without any "of" at its end, if it then ends in a card's rank.
fn up_to_rank(text: &str) -> Option<&str> {
    let text = text.trim_end_matches(is_gap);
    let text = match text.rsplit_once(is_gap) {
        Some((start, last)) if last.eq_ignore_ascii_case("of") => start.trim_end_matches(is_gap),
        _ => text,
    };
    let word = text.rsplit(is_gap).next().filter(|word| word.is_ascii())?.to_lowercase();
    let is_rank = matches!(word.parse().ok().or_else(|| number_in_words(&word)), Some(2..=10))
        || RANKS.iter().any(|&(initial, name)| word == initial || word == name);
    is_rank.then_some(text)
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || "-_".contains(c)
}

/// Whether a character that is no letter would still be read out.
pub fn is_said(c: char) -> bool {
    c.is_numeric() || is_sign(c)
}

/// With currencies, the blocks of symbols that hold the suits, and playing cards and emoji.
fn is_sign(c: char) -> bool {
    "&+=@%$£¥¢×÷°§©®".contains(c)
        || matches!(c, '\u{20a0}'..='\u{20cf}' | '\u{2190}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// The first of `words`, if it is a number or an ordinal below 100, or the initial of a card's rank.
fn in_full(words: &[&str]) -> Option<String> {
    let bare = |at: usize| {
        Some(words.get(at)?.trim_matches(|c| ",.;:!?#\"'()".contains(c)).to_lowercase())
    };
    let first = bare(0)?;
    if let Some((_, rank)) = RANKS.iter().find(|(initial, _)| *initial == first) {
        let of = bare(1)?;
        let suit = bare(2)?;
        return (of == "of" && SUITS.iter().any(|(_, name)| *name == suit))
            .then(|| rank.to_string());
    }
    let digits = first.trim_end_matches(|c: char| c.is_ascii_alphabetic());
    let number = digits.parse::<usize>().ok().filter(|number| number.to_string() == digits)?;
    let cardinal = in_words(number)?;
    match &first[digits.len()..] {
        "" => Some(cardinal),
        "st" | "nd" | "rd" | "th" => ORDINALS
            .iter()
            .find_map(|(end, plain)| Some(cardinal.strip_suffix(plain)?.to_owned() + end)),
        _ => None,
    }
}

fn in_words(number: usize) -> Option<String> {
    let unit = |number| UNITS.split(' ').nth(number).map(str::to_owned);
    match number {
        ..20 => unit(number),
        _ if number.is_multiple_of(10) => TENS.split(' ').nth(number / 10 - 2).map(str::to_owned),
        _ => Some(TENS.split(' ').nth(number / 10 - 2)?.to_owned() + &unit(number % 10)?),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_cards_are_spelled_as_they_are_said() {
        for (text, letters, written_out, silent_digits) in [
            ("10 of Hearts", "TENOFHEARTS", true, false),
            ("2-of-clubs", "TWOOFCLUBS", true, false),
            ("Q of spades!", "QUEENOFSPADES", true, false),
            ("10♥\u{fe0f}", "TENOFHEARTS", true, false),
            ("Queen ♥", "QUEENOFHEARTS", true, false),
            ("ten of ♦", "TENOFDIAMONDS", true, false),
            ("7 ♣", "SEVENOFCLUBS", true, false),
            ("Jos\u{e9} 7", "JOSÉ", false, true),
            ("Jose\u{301} 7", "JOSÉ", false, true),
            ("a♠", "ACEOFSPADES", true, false),
            ("Catch-22, 19 or 90.", "CATCHTWENTYTWONINETEENORNINETY", true, false),
            ("20", "TWENTY", true, false),
            ("21st", "TWENTYFIRST", true, false),
            ("Happy 40TH!", "HAPPYFORTIETH", true, false),
            ("2nd 3rd 5th 8th 9th", "SECONDTHIRDFIFTHEIGHTHNINTH", true, false),
            ("11th 12th 16th 94th", "ELEVENTHTWELFTHSIXTEENTHNINETYFOURTH", true, false),
            ("100th", "TH", false, true),
            ("cœur, ŒIL", "COEUROEIL", false, false),
            ("Kære", "KÆRE", false, false),
            ("A of Green, K in spades", "AOFGREENKINSPADES", false, false),
            ("Anna♥ you", "ANNAYOU", false, false),
            ("R2D2", "RD", false, true),
            ("Agent 007 room 101", "AGENTROOM", false, true),
            ("Анна 7", "АННА", false, true),
        ] {
            let spelling = Spelling::new(text).unwrap();
            assert_eq!(spelling.cards() as usize, letters.chars().count());
            assert_eq!(
                (spelling.letters.as_str(), spelling.written_out, spelling.silent_digits),
                (letters, written_out, silent_digits)
            );
        }
        assert_eq!(
            ["twenty-one", "ninety nine", "tenor"].map(number_in_words),
            [Some(21), Some(99), None]
        );
        assert_eq!(Spelling::new("- 100"), Err(SpellingError("- 100".to_owned())));
    }

    #[test]
    fn a_sign_that_takes_no_card_is_reported() {
        let signs = |text| String::from_iter(Spelling::new(text).unwrap().silent_signs);
        let texts = ["Anna♥ you", "♠ king", "Tom & Jo 🎩", "Дама ♥", "Queen ♥", "O’Neil, Jr.!"];
        assert_eq!(texts.map(signs), ["♥", "♠", "&🎩", "♥", "", ""]);
    }
}
