//! Why a list holds no set, and what might be asked in its place.

use super::Rules;
use super::list::WordList;
use super::request::Request;
use crate::core::pairs::Size;

/// The most rows for which most languages have sets.
const USUAL_ROWS: usize = 6;

#[derive(Debug, PartialEq, Eq)]
pub enum Reason {
    /// The list's language has only this many letters.
    Alphabet(usize),
    TooFewWords,
    /// The candidates, with the included words, have only this many.
    TooFewLetters(usize),
    NoneFit,
}

#[derive(Debug, PartialEq, Eq)]
pub struct SearchError {
    pub reason: Reason,
    /// How many words of the list could take part by themselves.
    pub candidates: usize,
    pub request: Request,
    /// Requests that ask for less, and may or may not have sets.
    pub nearest: Vec<Request>,
}

impl SearchError {
    pub(super) fn new(
        request: &Request,
        list: &WordList,
        candidates: usize,
        letters: usize,
    ) -> Self {
        let rows = request.rules.size.rows();
        let needed = request.rules.letters_needed();
        let reason = match list.alphabet {
            Some(alphabet) if alphabet < needed => Reason::Alphabet(alphabet),
            _ if candidates + request.included.len() < rows => Reason::TooFewWords,
            _ if letters < needed => Reason::TooFewLetters(letters),
            _ => Reason::NoneFit,
        };
        let smaller = Size::from_rows(USUAL_ROWS.min(rows - 1) as u64);
        let easier = match &request.included[..] {
            [] => smaller
                .map(|size| Request { rules: Rules { size, ..request.rules }, ..request.clone() }),
            [rest @ .., _] => Some(Request { included: rest.to_vec(), ..request.clone() }),
        };
        let unbarred = Request { excluded: Vec::new(), ..request.clone() };
        let alone = Request { included: Vec::new(), ..request.clone() };
        let mut nearest: Vec<_> =
            [Some(unbarred), easier, Some(alone)].into_iter().flatten().collect();
        nearest.retain(|other| other != request);
        nearest.dedup();
        Self { reason, candidates, request: request.clone(), nearest }
    }
}
