//! `trick practice crowd`

use anyhow::Result;

use super::flags::Audience;
use crate::cli::answers;
use crate::cli::console::Console;
use crate::cli::job::Job;
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::core::crowd::practice::{Drill, Topic};
use crate::core::random::Random;
use crate::render::crowd;
use crate::render::crowd::practice as words;
use crate::render::refusal::Refusal;

pub fn prepare(flags: &Audience, run: PracticeRun) -> Result<Job, Refusal> {
    let crowd = flags.setup.crowd()?;
    run.medium().map(|medium| crowd.dealing.fits(medium)).transpose()?;
    let drill = Drill { crowd, mode: run.mode, spectators: flags.spectators };
    Ok(run.job(crowd::summary(&drill.crowd), drill))
}

impl rounds::Play for Drill {
    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        let last = self.last_deal(random);
        let is_crowd = topic.len() > 1;
        for pass in 0..self.crowd.passes {
            console.show(&words::piles_named(topic, pass))?;
            is_crowd.then(|| console.wipe_when_read()).transpose()?;
        }
        last.as_ref().map(|last| console.show(&words::table(last))).transpose()?;
        let mut all_right = true;
        for (number, answer) in (1..).zip(topic) {
            let question =
                words::which(&self.crowd, answer, is_crowd.then_some(number), last.as_ref());
            let right = match &last {
                Some(last) => {
                    console.ask(&question, answers::cards, |cards| last.card_named(&cards))?
                        == answer.pick(&last.0)
                }
                None => console.ask_any(&question, answers::number)? == answer.nth_dealt,
            };
            let lesson = (!right).then(|| words::lesson(answer, last.as_ref()));
            all_right &= judge(console, None, lesson)?;
        }
        Ok(all_right)
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(topic)
    }
}
