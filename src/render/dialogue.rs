//! What every exchange at the prompt is made of.

use super::page::Page;
use super::phrase::when;

pub struct Question {
    /// Ends where the answer is typed.
    pub prompt: String,
    /// How an answer is typed: "a number".
    pub form: String,
    /// One for each "?" in turn. With none, the form is given again.
    pub hints: Vec<String>,
}

/// Why an answer that could be read is neither right nor wrong.
pub struct Objection(pub String);

pub const ENTER_TO_GO_ON: &str = "Remember that, and press Enter. ";
pub const NOT_LETTERS: &str = "That had a key such as an arrow in it, or bytes that are not UTF-8. \
    To correct an answer, use Backspace.";

impl Question {
    pub fn new(prompt: impl Into<String>, form: impl Into<String>) -> Self {
        Self { prompt: prompt.into(), form: form.into(), hints: Vec::new() }
    }

    pub fn hinting(self, hint: impl Into<String>) -> Self {
        self.hinting_in_turn(vec![hint.into()])
    }

    pub fn hinting_in_turn(self, hints: Vec<String>) -> Self {
        Self { hints, ..self }
    }

    /// After `taken` earlier ones. The last is given as often as it is asked for.
    pub fn hint(&self, taken: usize) -> Page {
        let Some(hint) = self.hints.get(taken).or(self.hints.last()) else {
            return self.again(None);
        };
        let mut page = Page::default();
        page.item(0, "Hint:", hint.clone() + &when(taken + 1 < self.hints.len(), " (? for more)"));
        page
    }

    pub fn again(&self, objection: Option<Objection>) -> Page {
        let objection = objection.map_or(String::new(), |Objection(text)| text + " ");
        let keys = if self.hints.is_empty() { "q quits" } else { "? hint, q quit" };
        Page::saying(format!("{objection}Type {}. ({keys})", self.form))
    }
}
