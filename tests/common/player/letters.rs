//! How many cards a word takes.

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen \
    fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const FIRSTS: &str = "zeroth first second third fourth fifth sixth seventh eighth ninth tenth \
    eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth";
const SUITS: [(char, &str); 4] =
    [('♣', "clubs"), ('♥', "hearts"), ('♠', "spades"), ('♦', "diamonds")];

pub fn letters(text: &str) -> i64 {
    let is_english = text.chars().all(|c| c.is_ascii() || !c.is_alphabetic());
    let text = if is_english { as_said(text) } else { text.chars().map(unjoined).collect() };
    // An apostrophe and the Arabic stretch mark are letters only to Unicode.
    let is_letter =
        |sign: &&str| sign.starts_with(|c: char| c.is_alphabetic() && !"ʼـ".contains(c));
    text.graphemes(true).filter(is_letter).count() as i64
}

fn unjoined(letter: char) -> String {
    match letter {
        'œ' | 'Œ' => "oe".to_owned(),
        'և' | '\u{fb00}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => letter.nfkc().collect(),
        _ => letter.into(),
    }
}

/// With numbers below 100, and the names of cards, written out.
fn as_said(text: &str) -> String {
    let named = |text: String, &(sign, suit)| text.replace(sign, &format!(" of {suit} "));
    let text = SUITS.iter().fold(text.to_lowercase(), named);
    let words =
        Vec::from_iter(text.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()));
    let nth = |list: &'static str, index| list.split(' ').nth(index).unwrap();
    let said = |at: usize| {
        let is_value =
            matches!(words[at + 1..], ["of", suit, ..] if SUITS.iter().any(|it| it.1 == suit));
        match (words[at], words[at].parse()) {
            (_, Ok(number @ 0..20)) => nth(SMALL, number).to_owned(),
            (_, Ok(number @ 20..100)) => {
                let units = if number % 10 == 0 { "" } else { nth(SMALL, number % 10) };
                [nth(TENS, number / 10 - 2), units].concat()
            }
            (word @ ("a" | "j" | "q" | "k"), _) if is_value => {
                ["ace", "jack", "queen", "king"]["ajqk".find(word).unwrap()].to_owned()
            }
            (word, _) => ordinal(word).unwrap_or(word.to_owned()),
        }
    };
    (0..words.len()).map(said).collect()
}

/// "21st" is "twentyfirst".
fn ordinal(word: &str) -> Option<String> {
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending))?;
    let number: usize = digits.parse().ok()?;
    let first = |number| FIRSTS.split(' ').nth(number).map(str::to_owned);
    let tens = || TENS.split(' ').nth(number / 10 - 2);
    match number {
        ..20 => first(number),
        _ if number.is_multiple_of(10) => Some(tens()?.replace('y', "ieth")),
        _ => Some(tens()?.to_owned() + &first(number % 10)?),
    }
}
