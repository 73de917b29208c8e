//! Letters are set singly, from the left. So Hebrew is put in the order in which it is seen, and
//! the other scripts that run from the right are refused, since their letters must be joined.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A character that the font lacks, or that cannot stand by itself.
#[derive(Debug)]
pub struct Unprintable(pub char);

/// One line of text, from its left end to its right.
pub fn as_seen(line: &str) -> Result<String, Unprintable> {
    let is_hebrew = |c| matches!(c, '\u{590}'..='\u{5ff}' | '\u{fb1d}'..='\u{fb4f}');
    let is_joined = |c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL) && !is_hebrew(c);
    // Lao's vowel am must slip its ring under the tone mark before it.
    let is_shaped = |&(at, c): &(usize, char)| {
        is_joined(c) || c == '\u{eb3}' && line[..at].ends_with(is_combining_mark)
    };
    if let Some((_, c)) = line.char_indices().find(is_shaped) {
        return Err(Unprintable(c));
    }
    let (levels, runs) =
        ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
    // By graphemes, so that a vowel point still follows its letter.
    let seen = runs.into_iter().map(|run| match levels[run.start].is_rtl() {
        true => line[run].graphemes(true).rev().collect(),
        false => line[run].to_owned(),
    });
    Ok(seen.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_runs_from_the_right_and_all_else_stays() {
        let [alef, bet, gimel, point] = ['\u{5d0}', '\u{5d1}', '\u{5d2}', '\u{5b8}'];
        assert_eq!(
            as_seen(&format!("12 cards: {alef}{point}{bet} {gimel}{alef}, in rows.")).unwrap(),
            format!("12 cards: {alef}{gimel} {bet}{alef}{point}, in rows.")
        );
    }
}
