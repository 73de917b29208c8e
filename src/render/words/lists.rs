//! What was read from a word list, and how to have it read another way.

use std::fmt::{self, Display};

use encoding_rs::UTF_8;

use crate::core::letters::Language;
use crate::core::words::list::{Ranking, WordList};
use crate::lists::ListFile;
use crate::lists::overrides::{ColumnName, Direction, Role};
use crate::lists::summary::{Doubt, ListKind, ListSummary};
use crate::render::change::{Change, set, with};
use crate::render::input;
use crate::render::phrase::{count, joined, quoted};
use crate::render::refusal::Note;

pub(super) const EVERY_WORD: &str = "To take every word of the text, give --every-word.";

pub(super) fn every_word() -> Change {
    with("every-word").without(&["column", "rank-by", "lowest-first", "highest-first"])
}

impl Display for ColumnName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Headed(name) => write!(f, "the column {}", quoted(name)),
            Self::Number(number) => write!(f, "column {number}"),
        }
    }
}

pub fn notes(file: &ListFile, summary: &ListSummary, list: &WordList) -> Vec<Note> {
    let turkish = (list.language == Language::Turkish).then(|| {
        Note::new("the list was taken for Turkish, so the capital of i is İ. An I stays as it is.")
    });
    let phrases = (summary.phrases > 0).then(|| {
        let lines = count(summary.phrases, "line");
        Note::new(format!("of those skipped, {lines} had several words. {EVERY_WORD}"))
            .offer(every_word())
    });
    let overruled = summary.encoding.and_then(|used| input::overruled(file.encoding, used));
    let notes = [Some(what_was_read(summary, list.ranking)), phrases, turkish, overruled];
    let doubts = summary.doubts.iter().map(doubt);
    notes.into_iter().flatten().chain(doubts).chain(idle_flags(file, summary)).collect()
}

fn what_was_read(summary: &ListSummary, ranking: Ranking) -> Note {
    let source = match &summary.kind {
        ListKind::Lines | ListKind::Prose => String::new(),
        ListKind::Table(words) => format!(" from {words}"),
        ListKind::Hunspell(..) => " from a Hunspell dictionary".to_owned(),
    };
    let order = match (&summary.ranked_by, ranking) {
        (_, Ranking::ByEnglish) => "ranked as in the built-in list".to_owned(),
        (_, Ranking::None) => "with no ranking".to_owned(),
        (Some((column, direction)), _) => {
            format!("ranked by {column}, {}", direction_flag(*direction).replace('-', " "))
        }
        (None, Ranking::ByScore) => "ranked by how often they occur".to_owned(),
        (None, _) => "ranked in the list's own order".to_owned(),
    };
    let legacy = summary.encoding.filter(|encoding| encoding.output_encoding() != UTF_8);
    let encoding = legacy.map_or(String::new(), |encoding| format!(" in {}", encoding.name()));
    let mut text = format!("read {}{encoding}{source}, {order}.", count(summary.words, "word"));
    if summary.unscored > 0 && ranking == Ranking::ByScore {
        text += &format!(" Put last: {} with no number.", count(summary.unscored, "word"));
    }
    if summary.skipped > 0 {
        text += &match summary.kind {
            ListKind::Prose => format!(" Skipped: {} with more than letters.", summary.skipped),
            _ => format!(" Skipped: {} with no plain word.", count(summary.skipped, "line")),
        };
    }
    match summary.kind {
        ListKind::Hunspell(Some(stems @ 1..)) => {
            text += &format!(
                " Left out: {} that its .aff file forbids, binds or never suggests.",
                count(stems, "stem")
            );
        }
        ListKind::Hunspell(None) => {
            text += " With no .aff file, some stems may not be words, or may offend.";
        }
        _ => {}
    }
    Note::new(text)
}

/// The sentence has the flag too, since no command is offered for a list that came down a pipe.
fn doubt(doubt: &Doubt) -> Note {
    match doubt {
        Doubt::Rival(role, column) => {
            let what = match role {
                Role::Words => "words too, which were not read. To read those",
                Role::Ranks => "numbers too. To rank by those",
            };
            let flag = role_flag(*role);
            Note::new(format!("{column} holds {what}, give --{flag} {}.", as_typed(column)))
                .offer(choose(*role, column))
        }
        Doubt::RanksOrCounts(column, direction) => {
            let (taken, other, flag) = match direction {
                Direction::HighestFirst => ("counts", "ranks", "lowest-first"),
                Direction::LowestFirst => ("ranks", "counts", "highest-first"),
            };
            Note::new(format!(
                "the numbers in {column} could be ranks or counts, and were taken for {taken}. If \
                 they are {other}, give --{flag}."
            ))
            .offer(with(flag))
        }
    }
}

fn idle_flags(file: &ListFile, summary: &ListSummary) -> impl Iterator<Item = Note> {
    const STEMS: &str = "here: a Hunspell dictionary has no columns";
    let overrides = &file.overrides;
    let is_hunspell = matches!(summary.kind, ListKind::Hunspell(..));
    let words = (is_hunspell && overrides.words.is_some()).then(|| Note::idle("column", STEMS));
    let ranks = (is_hunspell && overrides.ranks.is_some()).then(|| Note::idle("rank-by", STEMS));
    let direction = (overrides.direction.filter(|_| summary.ranked_by.is_none()))
        .map(|it| Note::idle(direction_flag(it), "here: no column of numbers ranks the words"));
    [words, ranks, direction].into_iter().flatten()
}

fn direction_flag(direction: Direction) -> &'static str {
    match direction {
        Direction::HighestFirst => "highest-first",
        Direction::LowestFirst => "lowest-first",
    }
}

pub(super) fn role_flag(role: Role) -> &'static str {
    match role {
        Role::Words => "column",
        Role::Ranks => "rank-by",
    }
}

pub(super) fn choose(role: Role, column: &ColumnName) -> Change {
    match column {
        // A name may have a line break in it, which a space matches.
        ColumnName::Headed(name) => set(role_flag(role), joined(name.split_whitespace(), " ")),
        ColumnName::Number(number) => set(role_flag(role), number),
    }
}

pub(super) fn as_typed(column: &ColumnName) -> String {
    match column {
        ColumnName::Headed(name) => quoted(name),
        ColumnName::Number(number) => number.to_string(),
    }
}
