//! `trick practice piles`

use anyhow::Result;

use super::judge;
use crate::cli::console::Console;
use crate::cli::job::Notes;
use crate::cli::{answers, terminal};
use crate::core::bounds::Quantity;
use crate::core::pass::Pass;
use crate::core::piles::request::Request;
use crate::core::practice::Mode;
use crate::core::practice::piles::{Drill, Routine, Topic};
use crate::core::random::Random;
use crate::render::dialogue::Question;
use crate::render::notes;
use crate::render::practice::piles as words;
use crate::render::refusal::Refusal;

pub fn drill(request: Request, mode: Mode, notes: &mut Notes) -> Result<Drill, Refusal> {
    let trick = request.trick()?;
    notes.extend(request.place.two_middles(request.piles).map(notes::two_middles));
    Ok(Drill { trick, mode })
}

impl super::Drill for Drill {
    fn set_up(&self) -> String {
        words::set_up(&self.trick)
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
    let lesson = round.lesson(named).map(|lesson| words::lesson(trick, lesson));
    judge(console, Some((&round.packet(), named)), lesson)
}

fn place(drill: &Drill, question: &Question, console: &mut Console) -> Result<Pass> {
    console.ask(
        question,
        |line| answers::places(line, drill.trick.pass.dealing.piles()),
        |places| drill.pass_named(&places),
    )
}
