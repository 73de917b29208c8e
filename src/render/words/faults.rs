//! Why a list will not do, and why a search for words was refused or found nothing.

use super::lists::{as_typed, choose, role_flag};
use crate::core::letters::{Accents, Word};
use crate::core::words::no_set::{NoSet, Reason};
use crate::core::words::request::{IncludeError, IncludeFault, NotALetter, Request};
use crate::core::words::{MAX_LETTERS, TooManyLetters, Unfit};
use crate::lists::fault::{Flaw, MAX_MEBIBYTES, UnusableList};
use crate::lists::overrides::{ColumnName, Role};
use crate::render::change::{Change, set, without};
use crate::render::pairs::mnemonic::{not_a_letter, times};
use crate::render::phrase::{count, list, quoted, quoted_path, when};
use crate::render::refusal::Refusal;

const LIST_FLAGS: &[&str] =
    &["dictionary", "encoding", "column", "rank-by", "lowest-first", "highest-first"];

impl From<UnusableList> for Refusal {
    fn from(UnusableList { path, flaw }: UnusableList) -> Self {
        const FORM: &str = "A list has one word on each line, alone or with its count.";
        const MOST_LISTED: usize = 20;
        let is_piped = path.as_os_str() == "-";
        let name = if is_piped { "standard input".to_owned() } else { quoted_path(&path) };
        let bad = |fault: &str| Self::bad_input(format!("{name} {fault}"));
        let refusal = match flaw {
            Flaw::Unreadable(error) => Self::no_answer(format!("cannot read {name}: {error}.")),
            Flaw::TooLarge => bad(&format!(
                "is larger than the limit of {MAX_MEBIBYTES} MiB. Keep only its most frequent words."
            )),
            Flaw::NotText => {
                bad("does not come out as text. If it is UTF-16 with no byte order mark, give \
                 --encoding utf-16le or utf-16be. If it is a binary file, unpack it or save it as \
                 text.")
                .offer_all(["utf-16le", "utf-16be"].map(|label| set("encoding", label)))
            }
            Flaw::Empty => bad(&format!("is empty. {FORM}")),
            Flaw::NoWords => bad(&format!(
                "has no line that is a word. {FORM} If only spaces part its columns, choose one \
                 with --column."
            ))
            .offer(choose(Role::Words, &ColumnName::Number(1))),
            Flaw::WordsAcross(columns) => bad(&format!(
                "has words in {} columns, and could be one list or several. Put each word on a \
                 line of its own, or choose a column with --column.",
                columns.len()
            ))
            .offer_all(columns.iter().take(2).map(|column| choose(Role::Words, column))),
            Flaw::NoSuchColumn { role, chosen, columns } => {
                let more =
                    (columns.len() > MOST_LISTED).then(|| format!("up to {}", columns.len()));
                let columns = columns.iter().take(MOST_LISTED).map(as_typed).chain(more);
                let (chosen, flag) = (as_typed(&chosen), role_flag(role));
                let columns = list(columns, "or");
                return bad(&format!("has no column {chosen}. --{flag} can be {columns}."))
                    .offer(without(&[flag]));
            }
            Flaw::UnfitColumn { role, chosen } => {
                let (what, flag) =
                    (if role == Role::Words { "word" } else { "number" }, role_flag(role));
                return bad(&format!("has no {what} in {chosen}, which --{flag} chose."))
                    .offer(without(&[flag]));
            }
        };
        refusal.offer(without(LIST_FLAGS))
    }
}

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
        .offer(without(LIST_FLAGS))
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
