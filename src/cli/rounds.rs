//! The loop of rounds in `practice`. Each trick plays its own round.

use anyhow::Result;

use super::console::{Console, unless_left};
use super::job::Job;
use super::terminal;
use crate::core::bounds::Medium;
use crate::core::cards::Packet;
use crate::core::position::Position;
use crate::core::practice::{Exercise, Mode, Topics};
use crate::core::random::{Random, Seed};
use crate::core::reveal::Reveal;
use crate::render::cards::Faces;
use crate::render::change::Change;
use crate::render::page::Page;
use crate::render::practice;

/// How a trick's topics are played and spoken of.
pub trait Play: Topics + 'static {
    /// Plays one round, verdict and all. True if the learner got it right.
    fn play(&self, topic: &Self::Topic, random: &mut Random, console: &mut Console)
    -> Result<bool>;

    fn name(&self, topic: &Self::Topic) -> String;

    /// The flags that drill just these topics, if there are any.
    fn focus_on(&self, _: &[Self::Topic]) -> Option<Change> {
        None
    }
}

pub struct PracticeRun {
    pub mode: Mode,
    pub rounds: Option<u64>,
    pub seed: Seed,
    pub random: Random,
    pub faces: Faces,
}

impl PracticeRun {
    /// Where the cards have to fit, if any are shown.
    pub fn medium(&self) -> Option<Medium> {
        (self.mode == Mode::Table).then_some(Medium::Practice)
    }

    pub fn job(self, set_up: String, drill: impl Play) -> Job {
        Job::dialogue(self.faces, move || self.run(&set_up, &drill))
    }

    /// Returns the score.
    fn run(self, set_up: &str, drill: &impl Play) -> Result<Page> {
        let Self { mode, rounds, seed, mut random, faces } = self;
        terminal::show(&practice::welcome(set_up, seed), faces)?;
        let rounds = rounds.unwrap_or(drill.usual_rounds(mode));
        let mut exercise = Exercise::new(mode, rounds);
        while let Some(mut record) = exercise.next_round(|earlier| drill.draw(earlier, &mut random))
        {
            terminal::show(&practice::announce(&record, exercise.drawn, rounds), faces)?;
            let mut console = Console::new(faces, seed);
            let Some(right) = unless_left(drill.play(&record.topic, &mut random, &mut console))?
            else {
                break;
            };
            record.right = right;
            record.hinted = console.hinted;
            record.times = console.times;
            exercise.finish_round(record);
        }
        Ok(practice::summary(
            &exercise.score,
            |topic| drill.name(topic),
            |weak| drill.focus_on(weak),
        ))
    }
}

/// Shows the verdict, and returns whether the round was right. If it was, and there are cards on
/// the table, they are `turned` up with the reveal.
pub fn judge(
    console: &Console,
    turned: Option<(&Packet, Position, &Reveal)>,
    lesson: Option<String>,
) -> Result<bool> {
    let right = lesson.is_none();
    console.show(&practice::verdict(turned.map(|(packet, at, _)| (packet, at)), lesson))?;
    if let Some((packet, _, reveal)) = turned.filter(|_| right) {
        console.show(&practice::finale(reveal, packet, console.seed))?;
    }
    Ok(right)
}
