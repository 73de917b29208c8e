//! The prompt loop of `practice` and `perform`. It reads lines, so it works through a pipe.

use std::io::{self, BufRead, IsTerminal, Read};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use super::{terminal, values};
use crate::core::random::Seed;
use crate::render::cards::Faces;
use crate::render::dialogue::{self, Objection, Question};
use crate::render::page::Page;
use crate::render::phrase::defused;

/// The player typed q, or the input ended. It unwinds like an error, but is none.
#[derive(Debug)]
struct Quit;

impl std::fmt::Display for Quit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("the player left")
    }
}

/// `None` if the player left.
pub fn unless_left<T>(outcome: Result<T>) -> Result<Option<T>> {
    outcome.map(Some).or_else(|error| if error.is::<Quit>() { Ok(None) } else { Err(error) })
}

pub struct Console {
    pub faces: Faces,
    pub seed: Seed,
    /// How long each answer took.
    pub times: Vec<Duration>,
    pub hinted: bool,
}

impl Console {
    pub fn new(faces: Faces, seed: Seed) -> Self {
        Self { faces, seed, times: Vec::new(), hinted: false }
    }

    pub fn text(&self, page: &Page) -> String {
        terminal::text(page, self.faces)
    }

    pub fn show(&self, page: &Page) -> Result<()> {
        terminal::show(page, self.faces)
    }

    /// Asks until a line can be read, and what it says is accepted.
    pub fn ask<Said, Answer, Error: Into<Objection>>(
        &mut self,
        question: &Question,
        read: impl Fn(&str) -> Option<Said>,
        accept: impl Fn(Said) -> Result<Answer, Error>,
    ) -> Result<Answer> {
        let asked = Instant::now();
        let mut hints = 0;
        let prompt = format!("{} ", self.text(&Page::saying(&question.prompt)).trim_end());
        loop {
            let line = line_after(&prompt)?;
            let page = if ["?", "hint", "help"].contains(&line.as_str()) {
                self.hinted = true;
                hints += 1;
                question.hint(hints - 1)
            } else if values::keyless(&line).is_err() {
                question.again(Some(Objection(dialogue::NOT_LETTERS.to_owned())))
            } else {
                match read(line.trim_end_matches(['.', '!'])).map(&accept) {
                    Some(Ok(answer)) => {
                        self.times.push(asked.elapsed());
                        return Ok(answer);
                    }
                    Some(Err(error)) => question.again(Some(error.into())),
                    None => question.again(None),
                }
            };
            self.show(&page)?;
        }
    }

    /// For a question to which anything that can be read is an answer.
    pub fn ask_any<Answer>(
        &mut self,
        question: &Question,
        read: impl Fn(&str) -> Option<Answer>,
    ) -> Result<Answer> {
        self.ask(question, read, Ok::<_, Objection>)
    }

    /// Takes what has been said off a terminal's screen, once the player has read it.
    pub fn wipe_when_read(&self) -> Result<()> {
        if is_watched() {
            line_after(dialogue::ENTER_TO_GO_ON)?;
            self.new_screen()?;
        }
        Ok(())
    }

    /// Waits for Enter, if someone is watching.
    pub fn pause(&self, prompt: &str) -> Result<()> {
        is_watched().then(|| line_after(prompt)).transpose().map(drop)
    }

    /// A clear screen on a terminal, and a blank line elsewhere.
    pub fn new_screen(&self) -> Result<()> {
        if is_watched() { terminal::clear() } else { terminal::print("\n") }
    }
}

fn is_watched() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Trimmed, and in lower case.
fn line_after(prompt: &str) -> Result<String> {
    terminal::print(prompt)?;
    let line = read_line().context("cannot read standard input")?;
    if line.is_none() || !io::stdin().is_terminal() {
        // Nobody's Enter key has ended the prompt's line.
        terminal::print(&(defused(line.as_deref().unwrap_or_default()) + "\n"))?;
    }
    let line = line.map(|line| line.to_lowercase());
    line.filter(|line| !["q", "quit", "exit"].contains(&line.as_str()))
        .ok_or_else(|| anyhow::Error::msg(Quit))
}

/// `None` at the end of input. No answer is anywhere near as long as what is kept of a line.
fn read_line() -> io::Result<Option<String>> {
    const LONGEST: usize = 4096;
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut line)?;
    if line.len() == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
