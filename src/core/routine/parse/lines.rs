//! Text into statements: at line ends and semicolons, with their comments, minding quotes.

use std::mem::take;

use super::step_numbers::StepNumbers;

pub const DOUBLE_QUOTES: &str = "\"“”„‟«»";
const SINGLE_QUOTES: &str = "'‘’‚‹›";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbering {
    ByLine,
    /// For text on a command line.
    ByStatement,
}

/// The text of one statement, which is never empty, and its comments.
#[derive(Clone, Default)]
pub struct Sentence<'a> {
    pub line: usize,
    pub text: &'a str,
    pub above: Vec<&'a str>,
    pub after: Vec<&'a str>,
    /// The comment after it on a command line, where a `;` may be meant to end that.
    pub run_on_note: Option<&'a str>,
}

pub fn sentences(text: &str, numbering: Numbering) -> Vec<Sentence<'_>> {
    let mut sentences = Vec::<Sentence>::new();
    let mut above = Vec::new();
    let mut step_numbers = StepNumbers::default();
    for (line, mut rest) in (1..).zip(lines(text)) {
        let before = sentences.len();
        while !rest.is_empty() && !rest.starts_with('#') {
            let (text, after) = rest.split_at(statement_length(rest));
            let text = step_numbers.strip(text.trim_matches(is_blank));
            if !text.is_empty() {
                let line = if numbering == Numbering::ByLine { line } else { sentences.len() + 1 };
                sentences.push(Sentence {
                    line,
                    text,
                    above: take(&mut above),
                    ..Sentence::default()
                });
            }
            rest = after.strip_prefix(';').unwrap_or(after);
        }
        let comment = Some(rest.trim_matches('#').trim()).filter(|comment| !comment.is_empty());
        match sentences[before..].last_mut() {
            Some(last) => {
                last.after.extend(comment);
                last.run_on_note = comment.filter(|_| numbering == Numbering::ByStatement);
            }
            None => above.extend(comment),
        }
    }
    sentences.last_mut().into_iter().for_each(|last| last.after.append(&mut above));
    sentences
}

/// Space, a comma, or something that an editor leaves and nobody sees.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, ',' | '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\x1a')
}

pub fn is_quote(c: char) -> bool {
    DOUBLE_QUOTES.contains(c) || SINGLE_QUOTES.contains(c)
}

/// The length, with both its quotes, of the quotation that `text` opens with. Editors curl quotes
/// either way, so any of the kind closes it. A single quote within a word is an apostrophe.
pub fn quotation_length(text: &str) -> Option<usize> {
    let mut chars = text.char_indices().map(|(at, c)| (c, at + c.len_utf8()));
    let is_double = DOUBLE_QUOTES.contains(chars.next()?.0);
    let closes = |&(c, end): &(char, usize)| match is_double {
        true => DOUBLE_QUOTES.contains(c),
        false => SINGLE_QUOTES.contains(c) && !text[end..].starts_with(char::is_alphanumeric),
    };
    chars.find(closes).map(|(_, end)| end)
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.trim_end_matches('\r').split(['\r', '\u{2028}', '\u{2029}']))
}

fn statement_length(line: &str) -> usize {
    let mut at = 0;
    let mut is_in_word = false;
    while let Some(c) = line[at..].chars().next().filter(|c| !matches!(c, ';' | '#')) {
        let opens = DOUBLE_QUOTES.contains(c) || is_quote(c) && !is_in_word;
        at += match opens {
            true => quotation_length(&line[at..]).unwrap_or(line.len() - at),
            false => c.len_utf8(),
        };
        is_in_word = c.is_alphanumeric();
    }
    at
}
