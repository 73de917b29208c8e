//! Words for ideas that routines lack, or have under another name, and what to write for each.

use std::ops::Range;

use crate::core::routine::error::{Expected, ParseErrorKind, Sense};
use crate::core::routine::syntax::CardSet;

pub const BY_FACE: &str = "routines have no way to find a card by its face. Name it where it is \
    stacked, as in note 1 as king, and use that name. To test a face, write top is KS. For a \
    position or a count, write the number alone, as in look at 7.";

/// What magicians say for the moves that have other names here.
const OTHER_NAMES: [(&str, &str); 26] = [
    ("spell", "cut \"word\" to put a card under for each letter, or deal \"word\" onto table"),
    ("reverse", "deal 4 and replace for the top four, or deal all and replace"),
    ("flip", "turn over N"),
    ("count", "deal N onto table, or deal N and replace"),
    ("move", "cut N, or cut N onto table"),
    ("remove", "discard N, or cut N onto pocket"),
    ("take", "cards N to start, or cut N onto table"),
    ("keep", "discard all - N from bottom"),
    ("pick", "look at any, or put table on packet"),
    ("choose", "look at any, or let n = 1..5"),
    ("gather", "put a on packet, for each pile"),
    ("drop", "put packet on table"),
    ("place", "put a on b, or cut N onto b"),
    ("glimpse", "note bottom as key"),
    ("peek", "note bottom as key, or look at N"),
    ("remember", "look at N for their card, or note N as key for yours"),
    ("bring", "cut N from bottom, to bring cards to the top"),
    ("predict", "note N as prediction"),
    ("while", "repeat until, with the opposite claim"),
    ("otherwise", "else"),
    ("out", "faro out"),
    ("exchange", "swap 1 and 3"),
    ("insert", "bury 1 under 1..all - 2"),
    ("mix", "shuffle all"),
    ("think", "look at any, or let n = 1..5"),
    ("pile", "in pile 2: cut 1, for a move with that pile"),
];

/// Where an amount, a kind or the end of the statement should come.
const IDEAS: [(&str, &str); 15] = [
    ("twice times", "routines have one way to do a move again: repeat 2; shuffle all; end."),
    (
        "half halves quarter double / ÷ % x",
        "routines have no way to divide. Write the number itself, as in cut 26; a product, \
         as in cut 2 * n; or a remainder, as in cut n mod 3.",
    ),
    (
        "even odd",
        "routines have no word for odd or even. Take the remainder, as in if n mod 2 = 1.",
    ),
    (
        "middle centre center",
        "routines have no word for the middle. Give its number, as in look at 5.",
    ),
    (
        "last",
        "routines have no word for the last card. Write look at bottom, or cut 1 from bottom.",
    ),
    (
        "random some few several",
        "routines leave no amount vague. For their choice, write cut any or cut 2..5.",
    ),
    (
        "packet deck pack rest empty none",
        "routines have no such amount. For every card write all, as in shuffle all; for a free \
         choice any, as in cut any; for no card 0, as in repeat until 0 left.",
    ),
    (
        "each",
        "routines have no way to deal so many each. Give the cards in all: deal 4 onto a b is two \
         each.",
    ),
    ("piles", "routines have no piles without names. Name each, as in deal all onto a b c."),
    (
        "court picture",
        "routines have no kind for the court cards. Ask for the value, as in if value of top > 10.",
    ),
    (
        "face",
        "routines have no way to say this: only turn over 1 changes how a card faces, and a court \
         card is one with value of top > 10.",
    ),
    (
        "colour color suit",
        "routines have no number for a colour or a suit. Test for one, as in if top is red, or \
         compare two, as in if suit of top = suit of bottom.",
    ),
    (
        "and or then",
        "routines have no way to join two moves or two claims in one statement. Give each its own \
         line. To branch, write if top is red, or either.",
    ),
    (
        "if",
        "routines have no if after a move or an else. Start a line with it, as in if top is red, \
         and give it its own end.",
    ),
    (
        "theirs their",
        "their card is no amount. Write expect 4 for where it is, or expect theirs is face up for \
         what it is.",
    ),
];

pub fn idea(word: &str) -> Option<&'static str> {
    let has = |words: &str| words.split(' ').any(|it| it.eq_ignore_ascii_case(word));
    IDEAS.iter().find(|(words, _)| has(words)).map(|&(_, advice)| advice)
}

/// For a mistake that shows in what is round the marked word.
pub fn in_context(kind: &ParseErrorKind, text: &str, marked: Range<usize>) -> Option<&'static str> {
    let after = text[marked.end..].trim_start();
    let start = text[..marked.start].trim_end_matches(char::is_alphanumeric).len();
    let word = text[start..].split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let is_card = word != "as" && CardSet::named(word).is_some_and(|cards| cards.count() == 1);
    let phrase = text[marked.clone()].to_lowercase();
    let is_to_an_end =
        phrase.contains(" to ") && (phrase.ends_with("bottom") || phrase.ends_with("top"));
    let opens_with =
        |verb| text.split_whitespace().next().is_some_and(|it| it.eq_ignore_ascii_case(verb));
    let is_deal_of_piles = opens_with("deal") && text[..marked.start].contains("piles");
    match kind {
        ParseErrorKind::Wanted(Sense::Moved) if is_to_an_end => Some(
            "this could be a range, or where the cards go. Write cut 3 to move them to the \
             bottom, cut 3 from bottom to move them to the top, or cut 3..all for a choice.",
        ),
        ParseErrorKind::UnknownName(_) | ParseErrorKind::Expected(Expected::Nothing) if is_card => {
            Some(BY_FACE)
        }
        ParseErrorKind::Expected(Expected::OneOf(_)) if opens_with("riffle") => {
            Some("write riffle to cut the packet and riffle it, or riffle a into b for two piles.")
        }
        ParseErrorKind::Expected(Expected::OneOf(_)) if is_deal_of_piles => Some(
            "a deal into piles is \"face up\" or \"face down\", and says how they are picked up: deal 3 piles face up \
             and gather theirs at 2, or face down and gather from left, or and keep pile 2. To \
             leave them on the table, write deal all onto a b c.",
        ),
        ParseErrorKind::Expected(Expected::OneOf(_)) if opens_with("turn") => {
            Some("write turn over 2 for the top two as one block, or turn over all.")
        }
        ParseErrorKind::Expected(Expected::Nothing) if text[marked.start..].starts_with('=') => {
            idea("or")
        }
        ParseErrorKind::Expected(_) if text[marked.start..].starts_with("//") => {
            Some("a comment starts with #, as in cut 3 # secretly.")
        }
        ParseErrorKind::Expected(Expected::Statement) if after.starts_with(':') => {
            Some("a statement starts with its move. For a move with a pile, write in a: cut 1.")
        }
        ParseErrorKind::Expected(Expected::Statement) if text.starts_with(char::is_numeric) => {
            Some(
                "a statement starts with a word, as in cards 9 or repeat 3. If this numbers the \
                 step, put a full stop after it.",
            )
        }
        _ => None,
    }
}

/// For the first word of a statement.
pub fn start(word: &str) -> Option<String> {
    let word = word.to_lowercase();
    if ["they", "you", "i", "we", "spectator", "have"].contains(&word.as_str()) {
        return Some("Start with the move, as in cut any. For a step in your own words, put them in quotes, as in they \"Cut the deck.\"".to_owned());
    }
    if ["the", "their", "theirs", "top", "bottom", "it"].contains(&word.as_str()) {
        return Some("A claim starts with expect, as in expect top is AS, or expect 3 for the position of their card.".to_owned());
    }
    OTHER_NAMES.iter().find(|(name, _)| *name == word).map(|(_, ours)| format!("Write {ours}."))
}
