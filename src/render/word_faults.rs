//! Why some words cannot spell a layout.

use std::collections::BTreeMap;

use super::pairs;
use super::phrase::{count, joined, list, quoted};
use super::refusal::Refusal;
use crate::core::letters::{Letter, Word};
use crate::core::pairs::mnemonic::WordsError;
use crate::core::pairs::{MAX_ROWS, Size};
use crate::core::position::Row;
use crate::core::words::{MAX_LETTERS, Rules, SearchError, Unfit};

pub fn of_mnemonic(error: WordsError) -> Refusal {
    let message = match error {
        WordsError::NotALetter { word, character } => not_a_letter(&word, character),
        WordsError::WordCount { count: words } => format!(
            "--words has {}, but the trick takes one word for each row: 2 to {MAX_ROWS} of them.",
            count(words, "word")
        ),
        WordsError::Length { word, wanted, words } => format!(
            "{} has {}, but each of these {words} words must have {wanted}, one for each card in \
             its row.",
            quoted(&word.to_string()),
            count(word.len(), "letter")
        ),
        WordsError::Occurrences { wanted, letters } => {
            const MOST_LISTED: usize = 8;
            let mut faults: Vec<_> = letters.iter().take(MOST_LISTED).map(occurrences).collect();
            if letters.len() > MOST_LISTED {
                faults.push(format!("and {} more", letters.len() - MOST_LISTED));
            }
            format!(
                "each letter must occur exactly {}, but\n{}.",
                times(wanted),
                faults.join(",\n")
            )
        }
        WordsError::SameRows { marks, rows } => format!(
            "{} both lie in {}, so you could not tell their cards apart. No two letters may be in \
             the same set of words.",
            list(marks.map(|mark| joined(mark, "/")), "and"),
            pairs::rows(&rows)
        ),
    };
    Refusal::bad_input(message)
        .try_instead("--words \"MUTUS DEDIT NOMEN COCIS\", or `trick words` to find a set")
}

pub fn of_search(error: SearchError, rules: Rules) -> Refusal {
    const ONE_DOUBLE: &str =
        "another spelling or a nickname, with just one letter twice, like MARIA";
    let (cards, length) = (rules.size.cards(), rules.size.columns());
    let cannot = |word: &Word, reason: &str| {
        Refusal::bad_input(format!("{} cannot take part: {reason}.", quoted(&word.to_string())))
    };
    match error {
        SearchError::Unfit(word, Unfit::Length) => {
            let letters = count(word.len(), "letter");
            let size = Size::from_rows((word.len() as u64).saturating_sub(1));
            cannot(&word, &format!("it has {letters}, and {cards} cards take words of {length}"))
                .try_any(size.map(|size| format!("--cards {}", size.cards())))
                .try_instead(format!("a word of {length} letters"))
        }
        SearchError::Unfit(word, Unfit::NoDouble) => {
            cannot(&word, "no letter is doubled in it, and each word needs one that occurs twice")
                .try_instead(ONE_DOUBLE)
        }
        SearchError::Unfit(word, Unfit::Repeats) => {
            let mut counts = BTreeMap::new();
            word.letters().for_each(|letter| *counts.entry(letter).or_insert(0) += 1);
            let repeats = counts.into_iter().filter(|&(_, count)| count > 1);
            let repeats =
                list(repeats.map(|(letter, count)| format!("{letter} {}", times(count))), "and");
            let reason = format!(
                "it has {repeats}, and a word must have one letter twice and all others once"
            );
            cannot(&word, &reason).try_instead(ONE_DOUBLE)
        }
        SearchError::Clash(word) => {
            let reason = format!(
                "it does not go with the words included before it. A set has {} words, any two must share \
                 exactly one letter, and no letter may occur more than twice in all",
                rules.size.rows()
            );
            cannot(&word, &reason).try_instead("one --include fewer")
        }
        SearchError::TooManyLetters => Refusal::bad_input(format!(
            "the list's words have more than {MAX_LETTERS} different letters, the limit."
        ))
        .try_instead("a list in one alphabet"),
    }
}

pub fn not_a_letter(word: &str, character: char) -> String {
    format!("{} holds {}, which is not a letter.", quoted(word), quoted(&character.to_string()))
}

fn occurrences((letter, rows): &(Letter, Vec<Row>)) -> String {
    let mut words: Vec<_> = rows.iter().map(|row| row.number()).collect();
    words.dedup();
    let plural = if words.len() > 1 { "s" } else { "" };
    format!("{letter} occurs {} (word{plural} {})", times(rows.len()), list(words, "and"))
}

fn times(number: usize) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        3 => "three times".to_owned(),
        _ => format!("{number} times"),
    }
}
