//! What every exchange at the prompt is made of.

use super::page::Page;

pub struct Question {
    /// Ends where the answer is typed.
    pub prompt: String,
    /// How an answer is typed: "a number".
    pub form: String,
    /// For "?". With none, the form is given again.
    pub hint: Option<String>,
}

/// Why an answer that could be read is neither right nor wrong.
pub struct Objection(pub String);

pub const ENTER_TO_GO_ON: &str = "Remember that, and press Enter. ";

impl Question {
    pub fn new(prompt: impl Into<String>, form: impl Into<String>) -> Self {
        Self { prompt: prompt.into(), form: form.into(), hint: None }
    }

    pub fn hinting(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn prompt(&self) -> String {
        format!("{} ", Page::saying(&self.prompt).as_str().trim_end())
    }

    pub fn hint(&self) -> Page {
        let Some(hint) = &self.hint else { return self.again(None) };
        let mut page = Page::default();
        page.item("Hint: ", hint);
        page
    }

    pub fn again(&self, objection: Option<Objection>) -> Page {
        let objection = objection.map_or(String::new(), |Objection(text)| text + " ");
        let keys = if self.hint.is_some() { "? hint, q quit" } else { "q quits" };
        Page::saying(format!("{objection}Type {}. ({keys})", self.form))
    }
}
