//! A line of a user's file, with carets under the part that is to blame.

use textwrap::core::display_width;

/// It stands under the words that follow "error: ".
const MARGIN: &str = "       | ";
const CUT: &str = "...";

pub fn lines(parts: &[String; 3], width: usize) -> Vec<String> {
    let [mut before, mut word, mut after] = parts.clone();
    let room = width - MARGIN.len() - 2;
    // A line that wrapped would leave the carets under something else.
    let whole = parts.concat();
    if display_width(&whole) > room || whole.len() > 8 * room {
        before = clipped(before.chars().rev(), room / 3).chars().rev().collect();
        [word, after] = [word, after].map(|part| clipped(part.chars(), room / 3));
    }
    let indent = " ".repeat(display_width(&before) + usize::from(word.is_empty()));
    let carets = "^".repeat(display_width(&word).max(1));
    vec![format!("{MARGIN}{before}{word}{after}"), format!("{MARGIN}{indent}{carets}")]
}

fn clipped(chars: impl Iterator<Item = char>, room: usize) -> String {
    let mut kept = String::new();
    for c in chars {
        if display_width(&kept) + CUT.len() >= room || kept.len() > 8 * room {
            return kept + CUT;
        }
        kept.push(c);
    }
    kept
}
