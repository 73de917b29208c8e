//! `trick practice piles`

use anyhow::Result;

use super::judge;
use crate::cli::console::Console;
use crate::cli::job::Notes;
use crate::cli::setup::piles::Flags;
use crate::cli::{answers, terminal};
use crate::core::bounds::{Quantity, Room, TooBig};
use crate::core::pass::Pass;
use crate::core::practice::Mode;
use crate::core::practice::piles::{Drill, Routine, Topic};
use crate::core::random::Random;
use crate::render::dialogue::Question;
use crate::render::notes;
use crate::render::practice::piles as words;
use crate::render::refusal::{Change, Refusal};

pub fn drill(flags: &Flags, mode: Mode, notes: &mut Notes) -> Result<Drill, Refusal> {
    let trick = flags.request().trick()?;
    notes.extend(flags.request().two_middles().map(notes::two_middles));
    Ok(Drill { trick, mode })
}

impl super::Drill for Drill {
    type Topic = Topic;

    fn set_up(&self) -> String {
        words::set_up(&self.trick)
    }

    fn fits(&self, room: Room) -> Result<(), TooBig> {
        self.trick.pass.dealing.fits(room)
    }

    fn usual_rounds(&self) -> u64 {
        self.mode.usual_rounds()
    }

    fn draw(&self, _: u64, random: &mut Random) -> Topic {
        self.draw(random)
    }

    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        let trick = &self.trick;
        let right = match *topic {
            Topic::Routine => return routine(self, Routine::new(trick, random), console),
            Topic::Place => place(self, &words::place(trick), console)? == trick.pass,
            Topic::Passes => {
                console.ask_any(&words::passes(trick), answers::number)? == trick.passes as u64
            }
            Topic::Ending(pile, position) => {
                console.ask_any(&words::position(trick, pile), answers::number)?
                    == position.number()
            }
        };
        judge(console, None, (!right).then(|| words::routine(trick)))
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(topic)
    }

    fn focus_on(&self, _: &[Topic]) -> Option<Change> {
        None
    }
}

fn routine(drill: &Drill, mut round: Routine, console: &mut Console) -> Result<bool> {
    let trick = &drill.trick;
    loop {
        let (scene, question) = words::gather(console.faces, trick, &round);
        terminal::show(&scene)?;
        round.made.push(place(drill, &question, console)?);
        if !(round.may_go_on()
            && console.ask_any(&words::again_or_stop(trick), answers::again_or_stop)?)
        {
            break;
        }
    }
    let in_packet = |number| Quantity::Position.in_packet(number, trick.pass.dealing.cards());
    let named = console.ask(&words::position(trick, None), answers::number, in_packet)?;
    judge(
        console,
        Some((&round.packet(), named)),
        round.lesson(named).map(|lesson| words::lesson(trick, lesson)),
    )
}

fn place(drill: &Drill, question: &Question, console: &mut Console) -> Result<Pass> {
    console.ask(
        question,
        |line| answers::places(line, drill.trick.pass.dealing.piles()),
        |places| drill.pass_named(&places),
    )
}
