//! Why a search for words was refused, or found nothing.

use super::mnemonic::{not_a_letter, times};
use crate::core::letters::{Accents, Word};
use crate::core::words::no_set::{NoSet, Reason};
use crate::core::words::request::{IncludeError, IncludeFault, NotALetter, Request};
use crate::core::words::{MAX_LETTERS, TooManyLetters, Unfit};
use crate::render::phrase::{count, list, quoted, when};
use crate::render::refusal::{Change, Refusal, without};

impl From<NotALetter> for Refusal {
    fn from(NotALetter { text, character }: NotALetter) -> Self {
        Self::bad_input(not_a_letter(&text, character)).offer(without(&["include"]))
    }
}

impl From<IncludeError> for Refusal {
    fn from(IncludeError { word, fault, request, nearest }: IncludeError) -> Self {
        const WAY_OUT: &str = "Another spelling or a nickname may do, as MARIA does for MARY";
        let (size, accents) = (request.rules.size, request.rules.accents);
        let has_accents = word.spelling(accents) != word.spelling(Accents::Kept);
        let it = if has_accents { "without its accents it" } else { "it" };
        let reason = match fault {
            IncludeFault::Excluded => "it is given to both --include and --exclude".to_owned(),
            IncludeFault::Unfit(Unfit::Length, _) => format!(
                "it has {}, and {} cards take words of {}",
                count(word.len(), "letter"),
                size.cards(),
                size.columns()
            ),
            IncludeFault::Unfit(Unfit::NoDouble, _) => format!(
                "no letter is doubled in it, and each word needs one that occurs twice. {WAY_OUT}"
            ),
            IncludeFault::Unfit(Unfit::Repeats, repeats) => format!(
                "{it} has {}, and a word must have one letter twice and all others once. {WAY_OUT}",
                list(repeats.iter().map(|(letter, n)| format!("{letter} {}", times(*n))), "and")
            ),
            IncludeFault::Clash => format!(
                "it does not go with the words included before it. A set has {} words, any two \
                 must share exactly one letter, and no letter may occur more than twice in all",
                size.rows()
            ),
        };
        Self::bad_input(format!("{} cannot take part: {reason}.", quoted(word.as_str())))
            .offer_all(nearest.iter().map(|other| change(&request, other)))
    }
}

impl From<TooManyLetters> for Refusal {
    fn from(_: TooManyLetters) -> Self {
        Self::bad_input(format!(
            "the list's words have more than {MAX_LETTERS} different letters, the limit. Keep to \
             one alphabet."
        ))
        .offer(without(&["dictionary", "encoding"]))
    }
}

impl From<NoSet> for Refusal {
    fn from(NoSet { reason, candidates, request, nearest }: NoSet) -> Self {
        let (size, needed) = (request.rules.size, request.rules.letters_needed());
        let (cards, rows) = (size.cards(), size.rows());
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
        Self::no_answer(format!("{reason}. Another list, given with --dictionary, may have a set."))
            .offer_all(nearest.iter().map(|other| change(&request, other)))
    }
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
