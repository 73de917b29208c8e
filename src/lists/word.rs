//! The word of an entry is its first, after any bullet, unless it is the start of a phrase.

use super::numbers::is_number;
use crate::core::letters::word_length;

const PARTS_OF_SPEECH: &str = "n v adj adv prep conj pron det interj noun verb adjective adverb \
    preposition conjunction pronoun determiner interjection article numeral";
/// The longest abbreviation that is taken for a part of speech, in any language.
const LONGEST_TAG: usize = 4;

/// The word in a cell, and how many letters it has.
pub fn in_cell(cell: &str) -> Option<(&str, usize)> {
    let measured = |text| Some((text, word_length(text)?));
    measured(cell).or_else(|| {
        let (before, entry) = cell.split_at(cell.find(char::is_alphabetic)?);
        let end = entry.find(|c: char| c.is_whitespace() || "/:(".contains(c));
        let (first, rest) = entry.split_at(end.unwrap_or(entry.len()));
        // Not -ing, 3rd or colo(u)r.
        let is_whole = before.chars().last().is_none_or(|c| c.is_whitespace() || c == '•')
            && (!rest.starts_with('(') || rest.ends_with(')'));
        let is_title = rest.starts_with(':')
            && first.starts_with(char::is_uppercase)
            && !is_number(rest[1..].trim());
        measured(first).filter(|_| is_whole && !is_title && is_remark(rest))
    })
}

/// The same for a line that its table's separator does not part, with any number beside the word.
pub fn in_line(line: &str) -> Option<((&str, usize), &str)> {
    const MARKS: [char; 4] = ['\t', ';', '|', ','];
    let word = in_cell(line.split(MARKS).find(|part| part.contains(char::is_alphabetic))?.trim())?;
    let (before, after) = line.split_once(word.0)?;
    let sides =
        [after, before].map(|side| side.trim_matches([' ', ':']).trim_matches(MARKS).trim());
    Some((word, sides.into_iter().find(|side| is_number(side)).unwrap_or_default()))
}

/// Whether what follows a word is about it, as in "data n.", and not more of it, as in "ice cream".
pub fn is_remark(rest: &str) -> bool {
    let Some(next) = rest.split_whitespace().find(|next| !is_number(next)) else { return true };
    let (tag, end) = next.split_at(next.find(|c: char| !c.is_alphabetic()).unwrap_or(next.len()));
    if tag.is_empty() {
        return next.starts_with(|c| "/:([{<=-–—→".contains(c));
    }
    end.starts_with('.')
        && tag.chars().count() <= LONGEST_TAG
        && tag.starts_with(char::is_lowercase)
        || PARTS_OF_SPEECH.split(' ').any(|known| tag.eq_ignore_ascii_case(known))
}
