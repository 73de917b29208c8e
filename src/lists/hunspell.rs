//! A Hunspell dictionary: stems with their flags. The format is in `man 5 hunspell`.

use std::borrow::Cow;
use std::collections::HashSet;

use encoding_rs::{Encoding, UTF_8};

use super::affixes::{Affixes, StemStatus};
use super::builder::ListBuilder;
use super::lines::lines;
use super::summary::ListKind;
use super::table::WordTable;
use crate::core::letters::word_length;

/// For a file with no .aff beside it. A first line with a number may as well be a title.
pub fn is_dictionary(text: &str, table: &WordTable) -> bool {
    let stated = text.split_whitespace().next().and_then(|number| number.parse::<usize>().ok());
    let is_word = |text: &str| word_length(text).is_some();
    let is_marked = |cell: &String| {
        let has_fields = cell.split_whitespace().skip(1).any(|field| field.get(2..3) == Some(":"));
        has_fields || cell.split_once('/').is_some_and(|(stem, _)| is_word(stem))
    };
    let marked = table.sample.iter().filter(|row| is_marked(&row[0])).count();
    let entries = || lines(text.as_bytes()).count() - 1;
    let is_near = |stated: usize| stated.abs_diff(entries()) <= stated / 20;
    // As from `uniq -c`.
    let is_counted = table.sample.first().and_then(|row| row.get(1)).is_some_and(|it| is_word(it));
    match stated {
        Some(_) if is_counted => false,
        Some(stated) => 10 * marked >= table.sample.len() || table.width == 1 && is_near(stated),
        None => table.width == 1 && 4 * marked > table.sample.len(),
    }
}

/// Flags are read as bytes: with no byte order mark, and UTF-16 made UTF-8.
pub fn narrowed<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Cow<'a, [u8]> {
    if encoding.is_ascii_compatible() {
        return bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).into();
    }
    encoding.decode(bytes).0.into_owned().into_bytes().into()
}

/// With no `affixes`, the bytes are UTF-8.
pub fn read(bytes: &[u8], affixes: Option<&Affixes>, builder: &mut ListBuilder) {
    let none = Affixes::new(b"", UTF_8).expect("nothing in it can be wrong");
    let rules = affixes.unwrap_or(&none);
    // Indented lines are comments.
    let entries = lines(bytes).filter(|line| !b"\t#/".contains(&line[0])).map(stem_and_flags);
    let entries = entries.skip_while(|(stem, _)| stem.first().is_some_and(u8::is_ascii_digit));
    let stems: Vec<_> =
        entries.map(|(stem, flags)| (rules.status(flags), rules.text(stem))).collect();
    let all = |wanted| -> HashSet<&str> {
        stems.iter().filter(|(status, _)| *status == wanted).map(|(_, stem)| &**stem).collect()
    };
    let forbidden = all(StemStatus::Forbidden);
    let offensive = all(StemStatus::Offensive);
    // We print capitals, so a name that is spelled like an obscenity would read as one.
    let offends = |stem: &str| {
        offensive.contains(stem)
            || !offensive.is_empty() && offensive.contains(&*stem.to_lowercase())
    };
    let mut ruled_out = 0;
    for (status, stem) in &stems {
        if *status != StemStatus::Free || forbidden.contains(&**stem) || offends(stem) {
            ruled_out += 1;
        } else {
            let stem = rules.printed(stem);
            builder.add(word_length(&stem).map(|length| (&*stem, length)), 1);
        }
    }
    builder.summary.kind = ListKind::Hunspell(affixes.map(|_| ruled_out));
}

/// `stem/FLAGS`, perhaps with more fields after a tab, or after a space if they are like `po:noun`.
fn stem_and_flags(line: &[u8]) -> (&[u8], &[u8]) {
    let tab = line.iter().position(|&byte| byte == b'\t');
    let field = line.windows(4).position(|four| four[0] == b' ' && four[3] == b':');
    let entry = &line[..tab.into_iter().chain(field).min().unwrap_or(line.len())];
    let mut parts = entry.splitn(2, |&byte| byte == b'/');
    let stem = parts.next().unwrap_or_default();
    let flags = parts.next().unwrap_or_default();
    (stem.trim_ascii(), flags.split(|&byte| byte == b' ').next().unwrap_or_default())
}
