//! What the tests of the search share.

pub mod effort;
mod requests;
mod sets;

use super::list::{ListedWord, RankingSource, WordList};
use super::request::Request;
use super::search::WordSearch;
use super::*;
use crate::core::letters::Language;

fn rules(rows: usize) -> Rules {
    Rules { size: Size::from_rows(rows as u64).unwrap(), accents: Accents::Kept }
}

fn words(list: &[impl AsRef<str>]) -> Vec<Word> {
    list.iter().map(|word| Word::new(word.as_ref()).unwrap()).collect()
}

/// Ranked as given.
pub fn ranked(texts: &[impl AsRef<str>], rows: usize) -> WordList {
    let entries = texts.iter().flat_map(|text| ListedWord::new(text.as_ref(), Language::Other));
    WordList::new(entries.collect(), RankingSource::Scores, Language::Other, rules(rows))
}

fn request(rows: usize, included: &[&str]) -> Request {
    Request::new(rules(rows), &words(included), Vec::new()).unwrap()
}
