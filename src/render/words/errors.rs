//! Why a list will not do, and why a search for words was refused or found nothing.

use std::path::Path;

use super::lists::{EVERY_WORD, as_typed, choose, every_word, role_flag};
use crate::core::letters::{Accents, Word};
use crate::core::words::no_set::{Reason, SearchError};
use crate::core::words::request::{IncludeError, IncludeErrorKind, LetterError, Request};
use crate::core::words::{AlphabetError, MAX_LETTERS, ShapeError};
use crate::lists::error::WordListError;
use crate::lists::overrides::{ColumnName, Role};
use crate::lists::summary::{ListKind, ListSummary};
use crate::render::change::{Change, without};
use crate::render::input;
use crate::render::pairs::errors::{not_a_letter, times};
use crate::render::phrase::{count, list, quoted, when};
use crate::render::refusal::Refusal;

pub fn unusable(path: &Path, error: WordListError) -> Refusal {
    use WordListError::*;
    const FORM: &str = "A list has one word on each line, alone or with its count.";
    const MOST_LISTED: usize = 20;
    const SHORTEN: &str = "Keep only its most frequent words.";
    let bad = |what: &str| Refusal::bad_input(format!("{} {what}", input::name(path)));
    match error {
        Input(error) => input::refusal(path, &error, SHORTEN),
        Affixes(error) => input::refusal(&path.with_extension("aff"), &error, SHORTEN),
        Empty => bad(&format!("is empty. {FORM}")),
        NoWords(0) => bad(&format!("has no line that is a word. {FORM}")),
        NoWords(_) => bad(&format!("has several words to a line. {EVERY_WORD}"))
            .offer_all([every_word(), choose(Role::Words, &ColumnName::Number(1))]),
        WordsAcross(columns) => bad(&format!(
            "has words in {} columns, and could be one list or several. {EVERY_WORD} To take \
             one column, give --column.",
            columns.len()
        ))
        .offer(every_word())
        .offer_all(columns.iter().take(2).map(|column| choose(Role::Words, column))),
        NoSuchColumn { role, chosen, columns } => {
            let more = (columns.len() > MOST_LISTED).then(|| format!("up to {}", columns.len()));
            let columns = columns.iter().take(MOST_LISTED).map(as_typed).chain(more);
            let chosen = as_typed(&chosen);
            let flag = role_flag(role);
            let columns = list(columns, "or");
            bad(&format!("has no column {chosen}. --{flag} can be {columns}."))
                .offer(without(&[flag]))
        }
        UnfitColumn { role, chosen } => {
            let what = if role == Role::Words { "word" } else { "number" };
            let flag = role_flag(role);
            bad(&format!("has no {what} in {chosen}, which --{flag} chose."))
                .offer(without(&[flag]))
        }
    }
}

impl From<LetterError> for Refusal {
    fn from(LetterError { text, character }: LetterError) -> Self {
        Self::bad_input(not_a_letter(&text, character)).offer(without(&["include"]))
    }
}

impl From<IncludeError> for Refusal {
    fn from(IncludeError { word, kind, request, nearest }: IncludeError) -> Self {
        const WAY_OUT: &str = "Another spelling or a nickname may do, as MARIA does for MARY";
        let size = request.rules.size;
        let accents = request.rules.accents;
        let has_accents = word.spelling(accents) != word.spelling(Accents::Kept);
        let it = if has_accents { "without its accents it" } else { "it" };
        let reason = match kind {
            IncludeErrorKind::Excluded => "it is given to both --include and --exclude".to_owned(),
            IncludeErrorKind::Unfit(ShapeError::Length, _) => format!(
                "it has {}, and {} cards take words of {}",
                count(word.len(), "letter"),
                size.cards(),
                size.columns()
            ),
            IncludeErrorKind::Unfit(ShapeError::NoDouble, _) => format!(
                "no letter is doubled in it, and each word needs one that occurs twice. {WAY_OUT}"
            ),
            IncludeErrorKind::Unfit(ShapeError::Repeats, repeats) => format!(
                "{it} has {}, and a word must have one letter twice and all others once. {WAY_OUT}",
                list(repeats.iter().map(|(letter, n)| format!("{letter} {}", times(*n))), "and")
            ),
            IncludeErrorKind::Clash => format!(
                "it does not go with the words included before it. A set has {} words, any two \
                 must share exactly one letter, and no letter may occur more than twice in all",
                size.rows()
            ),
        };
        Self::bad_input(format!("{} cannot take part: {reason}.", quoted(word.as_str())))
            .offer_all(nearest.iter().map(|other| change(&request, other)))
    }
}

impl From<AlphabetError> for Refusal {
    fn from(_: AlphabetError) -> Self {
        Self::bad_input(format!(
            "the list's words have more than {MAX_LETTERS} different letters, the limit. Keep to \
             one alphabet."
        ))
    }
}

/// `read` is `None` for the built-in list.
pub fn no_set(no_set: SearchError, read: Option<&ListSummary>) -> Refusal {
    let SearchError { reason, candidates, request, nearest } = no_set;
    let phrases = read.map_or(0, |read| read.phrases);
    let has_more = phrases > 0 || read.is_some_and(|it| matches!(it.kind, ListKind::Table(..)));
    let size = request.rules.size;
    let needed = request.rules.letters_needed();
    let cards = size.cards();
    let rows = size.rows();
    let candidates = format!(
        "{} of {} letters with just one letter doubled{}",
        count(candidates, "word"),
        size.columns(),
        when(!request.excluded.is_empty(), ", not counting any excluded")
    );
    let included = list(&request.included, "and");
    let beside = when(!included.is_empty(), &format!(" beside {included}"));
    let reason = match reason {
        Reason::Alphabet(letters) => {
            format!("{cards} cards need {needed} letters, and English has {letters}")
        }
        Reason::TooFewWords => format!(
            "too few words: {cards} cards need {}{beside}, and the list has {candidates}",
            rows - request.included.len()
        ),
        Reason::TooFewLetters(letters) => format!(
            "{cards} cards need {needed} letters, and there are only {letters} in all{}. The \
                 list has {candidates}",
            when(!included.is_empty(), &format!(", with those of {included}"))
        ),
        Reason::NoneFit if included.is_empty() => {
            format!("no {rows} words fit together. The list has {candidates}")
        }
        Reason::NoneFit => {
            format!("no set can be built round {included}. The list has {candidates}")
        }
    };
    let advice = match phrases {
        0 => "Another list, given with --dictionary, may have a set.".to_owned(),
        _ => format!("Skipped: {} with several words. {EVERY_WORD}", count(phrases, "line")),
    };
    Refusal::no_answer(format!("{reason}. {advice}"))
        .offer_all(has_more.then(every_word))
        .offer_all(nearest.iter().map(|other| change(&request, other)))
}

/// The flags that turn one request into another.
fn change(from: &Request, to: &Request) -> Change {
    let words = |change: Change, flag, from: &[Word], to: &[Word]| match to {
        _ if to == from => change,
        [] => change.without(&[flag]),
        _ => change.set_all(flag, to),
    };
    let mut change = words(Change::default(), "include", &from.included, &to.included);
    change = words(change, "exclude", &from.excluded, &to.excluded);
    if to.rules.size != from.rules.size {
        change = change.set("cards", to.rules.size.cards());
    }
    match to.rules.accents {
        Accents::Kept => change.without(&["fold-accents"]),
        Accents::Folded => change.with("fold-accents"),
    }
}
