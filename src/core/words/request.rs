//! The words that a set must have and must not have, and why some cannot take part.

use std::collections::BTreeMap;

use super::list::WordList;
use super::{Rules, ShapeError};
use crate::core::letters::{Accents, Language, Letter, Word, is_apostrophe};
use crate::core::pairs::Size;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    pub rules: Rules,
    pub included: Vec<Word>,
    pub excluded: Vec<Word>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct LetterError {
    pub text: String,
    pub character: char,
}

#[derive(Debug, PartialEq, Eq)]
pub enum IncludeErrorKind {
    /// With how often each letter that is repeated occurs, as letters are matched.
    Unfit(ShapeError, Vec<(Letter, usize)>),
    Excluded,
    /// It cannot join the words before it.
    Clash,
}

#[derive(Debug, PartialEq, Eq)]
pub struct IncludeError {
    pub word: Word,
    pub kind: IncludeErrorKind,
    pub request: Request,
    /// Requests without this error, nearest first.
    pub nearest: Vec<Request>,
}

/// Words of the right length with spaces between them, or else one name, like Jo Ann.
pub fn words_or_name(text: &str, size: Size, language: Language) -> Result<Vec<Word>, LetterError> {
    let word = |part: &str| {
        let letters = part.replace(|c| "-‐‑.".contains(c) || is_apostrophe(c), "");
        let letters = if letters.is_empty() { part } else { &letters };
        Word::among(language.max(Language::of(text)), letters)
            .map_err(|character| LetterError { text: part.to_owned(), character })
    };
    let mut words: Vec<_> = text.split_whitespace().map(word).collect::<Result<_, _>>()?;
    let has_whole_word = words.iter().any(|word| word.len() == size.columns());
    if !words.is_empty() && !has_whole_word {
        words = vec![words.iter().flat_map(Word::letters).collect()];
    }
    Ok(words)
}

impl Request {
    pub fn new(
        rules: Rules,
        typed: &[Word],
        excluded: Vec<Word>,
    ) -> Result<Self, Box<IncludeError>> {
        let is_first = |&(at, word): &(usize, &Word)| !typed[..at].contains(word);
        let included = typed.iter().enumerate().filter(is_first).map(|(_, word)| word.clone());
        let request = Self { rules, included: included.collect(), excluded };
        match (0..request.included.len()).find_map(|at| Some((at, request.error(at)?))) {
            Some((at, kind)) => Err(Box::new(IncludeError {
                word: request.included[at].clone(),
                nearest: request.nearest(at),
                kind,
                request,
            })),
            None => Ok(request),
        }
    }

    fn excludes(&self, word: &Word) -> bool {
        self.excluded.iter().any(|other| self.same(word, other))
    }

    /// The excluded words that could not have taken part anyway.
    pub fn idle_exclusions(&self, list: &WordList) -> Vec<&Word> {
        let is_listed = |word: &Word| list.words.iter().any(|entry| self.same(&entry.word, word));
        let is_idle = |word: &&Word| self.rules.spelling(word).is_err() || !is_listed(word);
        self.excluded.iter().filter(is_idle).collect()
    }

    /// Whether accents are folded though no word has any.
    pub fn folds_nothing(&self, list: &WordList) -> bool {
        let listed = list.words.iter().map(|entry| &entry.word);
        let mut words = listed.chain(&self.included).chain(&self.excluded);
        self.rules.accents == Accents::Folded
            && words.all(|word| word.spelling(Accents::Folded) == word.spelling(Accents::Kept))
    }

    fn same(&self, one: &Word, other: &Word) -> bool {
        one.spelling(self.rules.accents) == other.spelling(self.rules.accents)
    }

    fn error(&self, at: usize) -> Option<IncludeErrorKind> {
        let tally = |words: &[Word]| {
            let mut counts = BTreeMap::new();
            for word in words.iter().map(|word| word.spelling(self.rules.accents)) {
                word.letters().for_each(|letter| *counts.entry(letter).or_insert(0) += 1);
            }
            counts
        };
        let own = tally(&self.included[at..=at]);
        let shares_one = |other: &[Word]| {
            tally(other).keys().filter(|letter| own.contains_key(letter)).count() == 1
        };
        if self.excludes(&self.included[at]) {
            Some(IncludeErrorKind::Excluded)
        } else if let Err(unfit) = self.rules.spelling(&self.included[at]) {
            Some(IncludeErrorKind::Unfit(
                unfit,
                own.into_iter().filter(|&(_, count)| count > 1).collect(),
            ))
        } else {
            let fits = self.included[..at].chunks(1).all(shares_one)
                && tally(&self.included[..=at]).into_values().all(|count| count <= 2);
            (!fits).then_some(IncludeErrorKind::Clash)
        }
    }

    fn nearest(&self, at: usize) -> Vec<Self> {
        let word = &self.included[at];
        let other_accents =
            if self.rules.accents == Accents::Kept { Accents::Folded } else { Accents::Kept };
        let sized = |word: &Word, accents| {
            let size = Size::from_rows((word.len() as u64).saturating_sub(1))?;
            Some(Rules { size, accents })
        };
        let excluded = self.excluded.iter().filter(|other| !self.same(word, other));
        let kept = Self { excluded: excluded.cloned().collect(), ..self.clone() };
        let with_word = [self.rules.accents, other_accents]
            .into_iter()
            .filter_map(|accents| Some(Self { rules: sized(word, accents)?, ..kept.clone() }))
            .find(|request| (0..=at).all(|at| request.error(at).is_none()));
        // The shell parts a name like Jo Ann that is not in quotes.
        let name: Word = self.included.iter().flat_map(Word::letters).collect();
        let as_name = sized(&name, self.rules.accents)
            .map(|rules| Self { rules, included: vec![name], ..self.clone() })
            .filter(|request| request.error(0).is_none());
        let mut without = self.clone();
        without.included.remove(at);
        let alone = Self { included: Vec::new(), ..self.clone() };
        let mut nearest = match as_name {
            Some(as_name) => vec![as_name, alone],
            None => with_word.into_iter().chain([without, alone]).collect(),
        };
        nearest.dedup();
        nearest
    }
}
