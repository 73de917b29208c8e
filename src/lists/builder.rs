//! The words that a reader has found so far.

use encoding_rs::Encoding;

use super::error::WordListError;
use super::summary::ListSummary;
use crate::core::letters::Language;
use crate::core::words::Rules;
use crate::core::words::english::EnglishTest;
use crate::core::words::list::{ListedWord, RankingSource, WordList};

pub struct ListBuilder {
    rules: Rules,
    english: EnglishTest,
    /// Only the words of the length that is sought, as they are written, each with its score.
    pub kept: Vec<(String, f64)>,
    pub source: RankingSource,
    pub summary: ListSummary,
}

impl ListBuilder {
    pub fn new(rules: Rules, encoding: &'static Encoding) -> Self {
        let summary = ListSummary { encoding: Some(encoding), ..ListSummary::default() };
        let english = EnglishTest::default();
        Self { rules, english, kept: Vec::new(), source: RankingSource::None, summary }
    }

    /// Takes an entry's word and its length, if it has one, so many `times`. Says whether it is kept.
    pub fn add(&mut self, word: Option<(&str, usize)>, times: u32) -> bool {
        let Some((text, length)) = word else {
            self.summary.skipped += times as usize;
            return false;
        };
        self.summary.words += times as usize;
        self.english.see(text, length);
        let is_kept = length == self.rules.size.columns();
        self.kept.extend(is_kept.then(|| (text.to_owned(), times.into())));
        is_kept
    }

    /// `language` is what it is unless it turns out to be English.
    pub fn into_list(self, language: Language) -> Result<(WordList, ListSummary), WordListError> {
        if self.summary.words == 0 {
            return Err(WordListError::NoWords(self.summary.phrases));
        }
        let language = if self.english.passes() { Language::English } else { language };
        let entry = |(text, score): (String, _)| {
            Some(ListedWord { score, ..ListedWord::new(&text, language)? })
        };
        let entries = self.kept.into_iter().filter_map(entry).collect();
        Ok((WordList::new(entries, self.source, language, self.rules), self.summary))
    }
}
