//! What stands before a step in a list of steps: a bullet, "2.", "(b)", "Step two:" or "Then".

use super::lines::is_blank;
use super::numbers::in_words;

const BULLETS: &str = "-*+>•◦▪▫●○■□‣⁃·–—→";
const OPENERS: [&str; 7] = ["first", "then", "next", "now", "finally", "lastly", "and"];

#[derive(Default)]
pub struct StepNumbers {
    /// The number of the last step that had one.
    last: u64,
}

impl StepNumbers {
    /// The statement alone.
    pub fn strip<'a>(&mut self, text: &'a str) -> &'a str {
        let is_bullet = |c| BULLETS.contains(c) || ('①'..='⑳').contains(&c) || is_blank(c);
        let text = text.trim_start_matches(is_bullet);
        let text = text.strip_prefix("[ ]").unwrap_or(text).trim_start();
        let mut text = self.unnumbered(text).unwrap_or(text);
        while let Some(rest) = OPENERS.iter().find_map(|opener| after_word(text, opener)) {
            text = rest;
        }
        text
    }

    fn unnumbered<'a>(&mut self, text: &'a str) -> Option<&'a str> {
        let step = text.get(..4).filter(|it| it.eq_ignore_ascii_case("step")).map(|_| &text[4..]);
        let text = step.unwrap_or(text).trim_start_matches(['(', ' ']);
        let (label, after) = text.split_at(label_length(text));
        let digits = label.trim_end_matches(|c: char| c.is_ascii_alphabetic());
        let is_closed = after.starts_with(['.', ')', '、']);
        let is_label = match &label[digits.len()..] {
            _ if label.is_empty() || digits.contains(char::is_alphabetic) => false,
            word if step.is_some() => word.len() < 2 || in_words(word).is_some(),
            // "a: cut 1" may be meant of a pile.
            word if digits.is_empty() => {
                is_closed && (word.len() == 1 || word.chars().all(|c| "ivxIVX".contains(c)))
            }
            // "3x: cut 1" and "8 faro out" may say how often, unless that is the step's number.
            word if word.len() > 1 || word.eq_ignore_ascii_case("x") => false,
            _ => {
                is_closed
                    || after.trim_start().starts_with([':', '-', '–', '—'])
                    || digits.contains('.')
                    || digits.parse() == Ok(self.last.saturating_add(1))
            }
        };
        let rest = after.trim_start_matches(|c| ".):、-–—".contains(c) || is_blank(c));
        // Alone, it may be the end of the line before.
        let is_label =
            is_label && (!rest.is_empty() || step.is_some() || is_closed && digits == label);
        self.last = digits.parse().ok().filter(|_| is_label).unwrap_or(self.last);
        is_label.then_some(rest)
    }
}

/// That of a word or a number, which may be such as "1.2" or "3a".
fn label_length(text: &str) -> usize {
    let is_within = |&(at, c): &(usize, char)| {
        c.is_ascii_alphanumeric()
            || c == '.' && text[at + 1..].starts_with(|c: char| c.is_ascii_digit())
    };
    text.char_indices().take_while(is_within).count()
}

fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    let is_word = start.eq_ignore_ascii_case(word) && rest.starts_with(is_blank);
    is_word.then(|| rest.trim_start_matches(is_blank))
}
