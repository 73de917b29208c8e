//! `trick practice piles`

use anyhow::Result;

use super::flags::Flags;
use crate::cli::answers;
use crate::cli::console::Console;
use crate::cli::job::{Job, Notes};
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::core::bounds::Quantity;
use crate::core::pass::Pass;
use crate::core::piles::practice::{Drill, Round, Topic};
use crate::core::piles::report::{Questions, Report};
use crate::core::random::Random;
use crate::render::dialogue::Question;
use crate::render::notes;
use crate::render::piles::practice as words;
use crate::render::refusal::Refusal;

pub fn prepare(flags: &Flags, run: PracticeRun, notes: &mut Notes) -> Result<Job, Refusal> {
    let Report { trick, reveal, two_middles, .. } =
        flags.request(notes)?.report(Questions::default())?;
    notes.extend(two_middles.map(notes::two_middles));
    run.medium().map(|medium| trick.pass.dealing.fits(medium)).transpose()?;
    let drill = Drill { trick, reveal, mode: run.mode };
    Ok(run.job(words::set_up(&drill.trick), drill))
}

impl rounds::Play for Drill {
    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        let trick = &self.trick;
        let right = match *topic {
            Topic::Whole => return whole(self, Round::new(trick, random), console),
            Topic::Place => place(self, &words::place(trick), console)? == trick.pass,
            Topic::Passes => {
                console.ask_any(&words::passes(trick), answers::number)? == trick.passes as u64
            }
            Topic::Ending(pile, position) => {
                console.ask_any(&words::position(trick, pile), answers::number)?
                    == position.number()
            }
        };
        judge(console, None, (!right).then(|| words::method(trick)))
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(topic)
    }
}

fn whole(drill: &Drill, mut round: Round, console: &mut Console) -> Result<bool> {
    let trick = &drill.trick;
    loop {
        let (scene, question) = words::gather(trick, &round);
        console.show(&scene)?;
        round.made.push(place(drill, &question, console)?);
        if !(round.may_go_on() && console.ask_any(&words::again_or_stop(trick), again_or_stop)?) {
            break;
        }
    }
    let in_packet = |number| Quantity::Position.in_packet(number, trick.pass.dealing.cards());
    let named = console.ask(&words::position(trick, None), answers::number, in_packet)?;
    let lesson = round.mistake(named).map(|mistake| words::lesson(trick, mistake));
    judge(console, Some((&round.packet(), named, &drill.reveal)), lesson)
}

fn place(drill: &Drill, question: &Question, console: &mut Console) -> Result<Pass> {
    console.ask(
        question,
        |line| answers::places(line, drill.trick.pass.dealing.piles()),
        |places| drill.pass_named(&places),
    )
}

/// True for another deal.
fn again_or_stop(line: &str) -> Option<bool> {
    match line {
        "a" | "again" | "d" | "deal" | "deal again" => Some(true),
        "s" | "stop" => Some(false),
        _ => None,
    }
}
