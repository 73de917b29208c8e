//! What speaks against a trick. The strongest has least against it, and comes first.
//!
//! Every kind has at least 8 cards and a free choice. What weakens one is whatever the phrase cannot
//! do by itself, such as moves for luck. So a kind marks the lines that it would sooner do without, by
//! a comment that ends in `[+3]`. A mark counts if its line is in the trick.

use super::kinds::Kind;
use super::phrase::Phrase;

/// The line without its mark, and the mark. A quotation ends in a quote, and so is never taken for one.
pub fn unmarked(line: &str) -> (&str, usize) {
    let marked = line.strip_suffix(']').and_then(|line| line.rsplit_once(" [+"));
    match marked.and_then(|(line, mark)| Some((line, mark.parse().ok()?))) {
        Some((line, mark)) => (line.strip_suffix('#').unwrap_or(line).trim_end(), mark),
        None => (line, 0),
    }
}

/// A routine's text without its marks, and their sum.
pub fn without_marks(text: &str) -> (String, usize) {
    let (lines, marks): (Vec<_>, Vec<_>) = text.lines().map(unmarked).unzip();
    (lines.join("\n") + "\n", marks.iter().sum())
}

/// Orders tricks that are equally strong, in a way that differs from phrase to phrase, so that
/// someone who asks again is shown another. It is the FNV-1a hash, which every machine agrees on.
pub fn turn(kind: Kind, phrase: &Phrase) -> u64 {
    let letters = phrase.words.iter().flat_map(|word| word.spelling.letters.as_str().bytes());
    let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    letters.chain(kind.name.bytes()).fold(0xcbf2_9ce4_8422_2325, step)
}
