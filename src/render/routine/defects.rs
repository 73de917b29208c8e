//! Why a text is no routine, and the way out.

use super::marking::marking;
use crate::core::routine::read::{Defect, FIRST_WORDS, Misreading, Sought};
use crate::core::spelling::number_in_words;
use crate::render::phrase::{list, quoted};
use crate::render::refusal::Refusal;

pub const SECRET_LOOP: &str = "a gap cannot be in repeat until, or in a loop whose length is \
    secret. To fill it once for every round, write let k = ? before the loop.";

/// What magicians say for the moves that have other names here.
const OTHER_NAMES: [(&str, &str); 12] = [
    ("spell", "cut \"word\" to put a card under for each letter, or deal \"word\" and drop"),
    ("reverse", "deal all and replace"),
    ("riffle", "deal any and riffle"),
    ("flip", "turn over N"),
    ("count", "deal N and drop, or deal N and replace"),
    ("move", "cut N, or cut N from bottom"),
    ("remove", "discard N"),
    ("keep", "discard all - N from bottom"),
    ("pick", "look at any"),
    ("choose", "look at any, or let n = 1..5"),
    ("in", "faro in"),
    ("out", "faro out"),
];

impl From<Misreading> for Refusal {
    fn from(Misreading { line, text, marked, defect }: Misreading) -> Self {
        let message = message(&defect, &text[marked.clone()]);
        match defect {
            Defect::Empty => Self::bad_input(message),
            _ => marking(line, &message, &text, marked),
        }
    }
}

/// `word` is the one that is marked.
fn message(defect: &Defect, word: &str) -> String {
    use Defect::*;
    let message = match defect {
        Expected(sought) => return expected(sought, word),
        UnknownName { known } => return unknown_name(word, known),
        Empty => "there are no moves to read. Run trick routine to see them, with examples.",
        OpenQuote => "this quote is never closed. Close it on the same line.",
        NoLetters => "a word here has no letters to count. Write it as it is said, or as a number.",
        TooLarge => "this number is past the limit of 10^15.",
        EmptyRange => {
            "this range is empty. Put the smaller number first; to subtract, put spaces round the \
             minus."
        }
        DoubtfulDash => {
            "this could be a range or a subtraction. Write a range with two dots, and a \
             subtraction with spaces round the minus."
        }
        DoubtfulComma => {
            "this could be read in two ways. Write a choice as 2, 3 or 5, and its numbers with no \
             commas in them."
        }
        DoubtfulTo => {
            "this could be a range, or where the cards go. Write cut 3 to move them to the \
             bottom, cut 3 from bottom to move them to the top, or cut 3..all for a choice."
        }
        BottomCard => {
            "as an amount, bottom is the whole packet. For the bottom card, write cut 1 from \
             bottom or discard 1 from bottom."
        }
        NameOutsideLoop => "this name is known only inside its loop. Give it before the loop.",
        NameTaken => "this name has a value, which cannot be changed here. Use another name.",
        NameReserved => "this word has a meaning of its own. Use another name.",
        CardsNotFirst => "a routine starts with its number of cards, as in cards 9.",
        SecondCards => "there is one packet, so cards comes only once. Use discard to shrink it.",
        CardsNeedNumbers => "the cards need a number or a range, as in cards 9 or cards ? 4..52.",
        CardsOutOfRange => "a routine has from 1 to 1,000 cards.",
        MissingEnd => "this loop has no end. Write end after its last move.",
        StrayEnd => "this end has no repeat or for before it. Take it out.",
        TooDeep => "loops may be at most 8 deep. Write this one out.",
        TooManyWords => "the ranges in lists may stand for at most 100,000 numbers. Use repeat.",
        DiscardsNothing => {
            "this loop discards nothing, so it would never end. Put a discard in it, or use \
             repeat N."
        }
        NoLook => "no card is theirs yet. Before this, say which is, as in look at 3.",
        NoSecondLook => "together needs two cards. Before this, write look at for each.",
        SeveralLooks => {
            "their pile needs just one look at, outside any loop. Take out the others, or use \
             gather from left."
        }
        NoPattern => "the cards have no marks yet. Give them some, as in pattern red black.",
        GapInSecretLoop => SECRET_LOOP,
        AskAfterGap => "ask must come before every gap, so that they can depend on it. Move it up.",
        AskInLoop => "ask cannot be in a loop. Ask before the loop, with a name for each answer.",
        AskOfGap => "ask is the spectator's choice, as in ask n = any. For a gap, use let.",
        ShowInCrib => {
            "one stack cannot be worked out for a whole crib. Use let in place of ask, or fill \
             the gaps."
        }
        NotInFinish => {
            "this has no place here. Give only the moves, with no gaps: the trick supplies the \
             packet, their card and the claim."
        }
    };
    message.to_owned()
}

fn expected(sought: &Sought, word: &str) -> String {
    let shown = quoted(word);
    let wanted = match sought {
        Sought::Statement => {
            return format!("no statement starts with {shown}. {}", other_start(word));
        }
        Sought::Nothing => {
            return format!(
                "the statement is complete before {shown}. Put ; between statements, # before a \
                 comment, and quotes round words that go together."
            );
        }
        Sought::OneOf(words) => match nearest(word, words) {
            Some(near) => return format!("{shown} does not belong here. Did you mean \"{near}\"?"),
            None => list(words.iter().map(|word| format!("\"{word}\"")), "or"),
        },
        Sought::Amount => "an amount, such as 3, \"ace\", 2..5, any or all".to_owned(),
        Sought::Name => "a name that starts with a letter, such as n".to_owned(),
        Sought::Word => "a word".to_owned(),
    };
    match word {
        "" => format!("the statement ends too soon. Next must come {wanted}."),
        _ => format!("{shown} does not belong here. Next must come {wanted}."),
    }
}

fn other_start(word: &str) -> String {
    let other = OTHER_NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    match (other, nearest(word, &FIRST_WORDS)) {
        (Some((_, ours)), _) => format!("Write {ours}."),
        (_, Some(near)) => format!("Did you mean \"{near}\"?"),
        _ => "A routine starts as in cards 9, and trick routine lists the moves.".to_owned(),
    }
}

fn unknown_name(word: &str, known: &[String]) -> String {
    let known = known.iter().map(String::as_str).chain(["top", "bottom", "all", "any"]);
    let help = match (number_in_words(&word.to_lowercase()), nearest(word, &Vec::from_iter(known)))
    {
        (Some(number), _) => format!("Write {number} for the number"),
        (_, Some(near)) => {
            format!("Did you mean {}? If not, give it a value with let", quoted(near))
        }
        _ => "Give it a value first with let".to_owned(),
    };
    format!("{} is not a known name. {help}, or put it in quotes for its letters.", quoted(word))
}

/// Within one slip for every three letters.
fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let start = |text: &str| text.chars().take(24).collect::<String>().to_lowercase();
    let word = start(word);
    let distances = known.iter().map(|&known| (strsim::osa_distance(&word, &start(known)), known));
    let (distance, near) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= word.chars().count().div_ceil(3)).then_some(near)
}
