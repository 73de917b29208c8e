//! A Hunspell dictionary: stems with their flags. The format is in `man 5 hunspell`.

use std::collections::HashSet;

use super::Contents;
use super::affixes::Affixes;
use super::cells::word;
use super::table::{Table, lines};
use crate::core::letters::word_length;
use crate::render::list_file::Form;

/// For a file with no .aff beside it. A first line with a number may as well be a title.
pub fn is_dictionary(text: &str, table: &Table) -> bool {
    let first = lines(text).next().and_then(|line| line.split_whitespace().next());
    let stated = first.and_then(|number| number.parse::<usize>().ok());
    let is_marked = |cell: &String| {
        let has_fields = cell.split_whitespace().skip(1).any(|field| field.get(2..3) == Some(":"));
        has_fields || word(cell).is_some_and(|(word, _)| word.len() < cell.len())
    };
    let marked = table.sample.iter().filter(|row| is_marked(&row[0])).count();
    let is_near = |stated: usize| 10 * stated.abs_diff(lines(text).count() - 1) <= stated / 2;
    match stated {
        // As from `uniq -c`.
        Some(_) if table.sample.first().and_then(|row| word(row.get(1)?)).is_some() => false,
        Some(stated) => 10 * marked >= table.sample.len() || table.width == 1 && is_near(stated),
        None => table.width == 1 && 4 * marked > table.sample.len(),
    }
}

pub fn read(text: &str, affixes: Option<&str>, contents: &mut Contents) {
    let rules = Affixes::new(affixes.unwrap_or_default());
    // Indented lines are comments.
    let stems = || lines(text).filter(|line| !line.starts_with(['\t', '#', '/'])).map(stem);
    let forbidden = stems().filter(|(_, flags)| rules.forbids(flags)).map(|(stem, _)| stem);
    let forbidden: HashSet<_> = forbidden.collect();
    let mut ruled_out = 0;
    for (stem, flags) in stems().skip_while(|(stem, _)| stem.starts_with(char::is_numeric)) {
        if forbidden.contains(stem) || rules.binds(flags) {
            ruled_out += 1;
            continue;
        }
        let spell = |stem: String, (from, to): &(&str, &str)| stem.replace(from, to);
        let stem = rules.spellings.iter().fold(stem.to_owned(), spell);
        contents.add(word_length(&stem).map(|length| (stem.as_str(), length)));
    }
    contents.reading.form = Form::Hunspell { ruled_out: affixes.map(|_| ruled_out) };
}

/// `stem/FLAGS`, perhaps with more fields after a tab, or after a space if they are like `po:noun`.
fn stem(line: &str) -> (&str, &str) {
    let entry = line.split('\t').next().unwrap_or_default().trim();
    let field = entry.find(':').and_then(|colon| entry[..colon].rfind(' '));
    let entry = &entry[..field.unwrap_or(entry.len())];
    let (stem, flags) = entry.split_once('/').unwrap_or((entry, ""));
    (stem.trim_end(), flags.split(' ').next().unwrap_or_default())
}
