//! A trick as a list of steps. Every format prints the same list, with the same numbers.

use super::picture::Picture;
use super::text::{Tone, toned};

/// Who does a step. Its text says so too: an order to you, or a sentence about them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    They,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// "3", or "3a" inside a repeated step.
    pub number: String,
    /// How many repeated steps it is inside.
    pub depth: usize,
    pub actor: Actor,
    pub text: String,
    /// That of its text: secret, or spoken if the step is only to speak.
    pub tone: Tone,
    /// Said aloud before it.
    pub say: Vec<String>,
    /// For the performer only.
    pub notes: Vec<String>,
    /// The cards after it.
    pub pictures: Vec<Picture>,
}

impl Step {
    pub fn you(text: impl Into<String>) -> Self {
        Self {
            number: String::new(),
            depth: 0,
            actor: Actor::You,
            text: text.into(),
            tone: Tone::Plain,
            say: Vec::new(),
            notes: Vec::new(),
            pictures: Vec::new(),
        }
    }

    pub fn they(text: impl Into<String>) -> Self {
        Self { actor: Actor::They, ..Self::you(text) }
    }

    pub fn saying(mut self, line: impl Into<String>) -> Self {
        self.say.push(line.into());
        self
    }

    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// All that is printed after its number, but for its pictures.
    pub fn lines(&self) -> Vec<String> {
        let say = self.say.iter().map(|line| toned(Tone::Spoken, format!("Say \"{line}\"")));
        let notes = self.notes.iter().map(|note| format!("({note})"));
        say.chain([toned(self.tone, &self.text)]).chain(notes).collect()
    }
}

/// A step that says how often, and then those that it repeats.
pub fn repeated(how_often: impl Into<String>, steps: Vec<Step>) -> Vec<Step> {
    let inside = steps.into_iter().map(|step| Step { depth: step.depth + 1, ..step });
    [Step::you(how_often)].into_iter().chain(inside).collect()
}

/// By their depths, in digits and letters by turns: 3, 3a, 3a1.
pub fn numbered(steps: impl IntoIterator<Item = Step>) -> Vec<Step> {
    let mut counts = Vec::new();
    let number = |step: Step| {
        counts.resize(step.depth + 1, 0);
        counts[step.depth] += 1;
        let mark = |(depth, &count): (usize, &usize)| match depth % 2 {
            0 => count.to_string(),
            _ => letters(count),
        };
        Step { number: counts.iter().enumerate().map(mark).collect(), ..step }
    };
    steps.into_iter().map(number).collect()
}

/// 1 is "a", and 27 is "aa".
fn letters(count: usize) -> String {
    let Some(index) = count.checked_sub(1) else { return String::new() };
    format!("{}{}", letters(index / 26), char::from(b'a' + (index % 26) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_repeated_is_lettered() {
        let again = repeated("Again:", vec![Step::you("Deal.")]);
        let twice = repeated("Twice:", [vec![Step::they("They cut.")], again].concat());
        let steps = numbered(twice.into_iter().chain([Step::you("Show it.")]));
        assert!(steps.iter().map(|step| &step.number).eq(["1", "1a", "1b", "1b1", "2"]));
        assert_eq!([26, 27, 53].map(letters), ["z", "aa", "ba"]);
    }
}
