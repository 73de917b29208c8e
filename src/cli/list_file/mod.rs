//! `--dictionary`: a file into text, the text into one table, and the table into a list of words.

mod affixes;
mod cells;
mod columns;
mod entries;
mod header;
mod hunspell;
mod numbers;
mod table;
mod text;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

pub use text::encoding;

use super::job::Notes;
use crate::core::letters::Language;
use crate::core::words::Rules;
use crate::core::words::list::{Entry, Evidence, WordList};
use crate::render::faults::list_file::FileFault;
use crate::render::list_file::{Reading, encoding_note};
use table::Table;

const MAX_MEBIBYTES: u64 = 256;

/// What a file holds.
struct Contents {
    language: Language,
    length: usize,
    /// Only the words of that length.
    entries: Vec<Entry>,
    evidence: Evidence,
    reading: Reading,
}

impl Contents {
    /// Takes a line's word and its length, if it has one. Says whether that made an entry.
    fn add(&mut self, word: Option<(&str, usize)>) -> bool {
        self.reading.words += usize::from(word.is_some());
        self.reading.skipped += usize::from(word.is_none());
        let entry = word.filter(|&(_, length)| length == self.length);
        let Some(entry) = entry.and_then(|(text, _)| Entry::new(text, self.language)) else {
            return false;
        };
        self.entries.push(entry);
        true
    }
}

pub fn read(
    path: &Path,
    encoding: Option<&'static Encoding>,
    rules: Rules,
    notes: &mut Notes,
) -> Result<WordList, FileFault> {
    let bytes = bytes(path)?;
    let decoded = text::decode(&bytes, encoding).ok_or(FileFault::NotText)?;
    let (name, is_unicode) = (decoded.encoding.name(), decoded.encoding.output_encoding() == UTF_8);
    notes.extend(encoding_note(name, is_unicode, decoded.damaged));
    let is_overruled = encoding.is_some_and(|encoding| encoding != decoded.encoding);
    notes.idle_if(is_overruled, "encoding", &format!("here: a byte order mark says {name}"));
    let beside = path.with_extension("aff");
    let has_affixes = path.extension().is_some_and(|ending| ending == "dic") && beside.is_file();
    // The stems are a list without it, so a file that cannot be read costs only a note.
    let affixes = has_affixes.then(|| self::bytes(&beside)).and_then(Result::ok);
    let affixes = affixes.as_ref().map(|bytes| decoded.encoding.decode(bytes).0);
    let (list, reading) = parse(&decoded.text, affixes.as_deref(), rules)?;
    notes.extend(reading.notes(list.ranking));
    Ok(list)
}

/// Whether reading `path` again would give the same.
pub fn is_lasting(path: &Path) -> bool {
    !["-", "/dev/stdin"].map(Path::new).contains(&path) && path.is_file()
}

fn parse(
    text: &str,
    affixes: Option<&str>,
    rules: Rules,
) -> Result<(WordList, Reading), FileFault> {
    if text.trim().is_empty() {
        return Err(FileFault::Empty);
    }
    // To the csv crate, a quote after a space is only a character.
    let tightened = text.contains(", \"").then(|| text.replace(", \"", ",\""));
    let table = Table::new(tightened.as_deref().unwrap_or(text));
    let mut contents = Contents {
        language: Language::of(&table.sample.concat().concat()),
        length: rules.size.columns(),
        entries: Vec::new(),
        evidence: Evidence::None,
        reading: Reading::default(),
    };
    if affixes.is_some() || hunspell::is_dictionary(text, &table) {
        hunspell::read(text, affixes, &mut contents);
    } else {
        entries::read(&table, &mut contents)?;
    }
    if contents.reading.words == 0 {
        return Err(FileFault::NoWords);
    }
    let Contents { language, entries, evidence, reading, .. } = contents;
    Ok((WordList::new(entries, evidence, language, rules), reading))
}

fn bytes(path: &Path) -> Result<Vec<u8>, FileFault> {
    let most = MAX_MEBIBYTES << 20;
    let too_large = FileFault::TooLarge { mebibytes: MAX_MEBIBYTES };
    let (source, size): (Box<dyn Read>, _) = if path.as_os_str() == "-" {
        (Box::new(io::stdin()), 0)
    } else {
        let file = File::open(path).map_err(FileFault::Unreadable)?;
        let size = file.metadata().map_err(FileFault::Unreadable)?.len();
        (Box::new(file), size)
    };
    if size > most {
        return Err(too_large);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    let mut source = source.take(most);
    source.read_to_end(&mut bytes).map_err(FileFault::Unreadable)?;
    let has_more = source.limit() == 0 && source.into_inner().read_exact(&mut [0]).is_ok();
    if has_more { Err(too_large) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests;
