//! Letters are set singly, from the left. So Hebrew is put in the order in which it is seen, and
//! the other scripts that run from the right are refused, since their letters must be joined.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_bidi_mirroring::get_mirrored;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::render::write::drawing::ink::ISOLATES;
use crate::render::write::drawing::typeface::is_invisible;

const LEFT_TO_RIGHT: char = '\u{200e}';

/// A character that the font lacks, or that cannot stand by itself.
#[derive(Debug)]
pub struct GlyphError(pub char);

/// One run of text, from its left end to its right.
pub fn as_seen(line: &str) -> Result<String, GlyphError> {
    let is_joined = |c| {
        matches!(bidi_class(c), BidiClass::R | BidiClass::AL) && !is_hebrew(c) && !is_invisible(c)
    };
    // Lao's vowel am must slip its ring under the tone mark before it.
    let is_shaped = |&(at, c): &(usize, char)| {
        is_joined(c) || c == '\u{eb3}' && line[..at].ends_with(is_combining_mark)
    };
    if let Some((_, c)) = line.char_indices().find(is_shaped) {
        return Err(GlyphError(c));
    }
    let line = &if line.starts_with(ISOLATES) { line.to_owned() } else { fenced(line) };
    let (levels, runs) =
        ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
    let mirrored = |c| get_mirrored(c).unwrap_or(c);
    // By graphemes, so that a vowel point still follows its letter.
    let seen = runs.into_iter().map(|run| match levels[run.start].is_rtl() {
        true => line[run].graphemes(true).rev().flat_map(str::chars).map(mirrored).collect(),
        false => line[run].to_owned(),
    });
    Ok(seen.collect::<String>().replace(is_invisible, ""))
}

fn is_hebrew(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{5ff}' | '\u{fb1d}'..='\u{fb4f}')
}

/// Our own sentence is English, so Hebrew in it takes no sign or number along with it.
fn fenced(line: &str) -> String {
    let mut fenced = String::new();
    for c in line.chars() {
        let goes_on = is_hebrew(c) || is_combining_mark(c) || " -".contains(c);
        fenced.extend((!goes_on).then_some(LEFT_TO_RIGHT).into_iter().chain([c]));
    }
    fenced
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Capitals stand for Hebrew letters, `*` for a vowel point, and `~` for a mark of direction.
    /// A user's text opens with `{` if it runs from the right, and else with `<`.
    fn written(text: &str) -> String {
        let letter = |c| match c {
            'A'..='Z' => char::from_u32(c as u32 - 'A' as u32 + 0x5d0).unwrap(),
            '*' => '\u{5b8}',
            '{' => ISOLATES[1],
            '<' => ISOLATES[0],
            '~' => '\u{200f}',
            other => other,
        };
        text.chars().map(letter).collect()
    }

    #[test]
    fn hebrew_runs_from_the_right_and_all_else_stays() {
        for (line, seen) in [
            ("12 cards: A*B CA, in rows.", "12 cards: AC BA*, in rows."),
            ("spell A-B-C (3 cards)", "spell C-B-A (3 cards)"),
            ("cut \"AB\" + 2, or AB - 1", "cut \"BA\" + 2, or BA - 1"),
            ("{10 AB, CD (EF) [2] «G»", "«G» [2] (FE) DC ,BA 10"),
            ("<spell AB CD, EF~ twice.", "spell FE ,DC BA twice."),
        ] {
            assert_eq!(as_seen(&written(line)).unwrap(), written(seen), "{line}");
        }
    }
}
