//! `trick practice routine`

use anyhow::Result;

use super::flags::Flags;
use crate::cli::console::Console;
use crate::cli::job::{Job, Notes};
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::cli::{answers, values};
use crate::core::random::{Random, Seed};
use crate::core::routine::analyse::Actor;
use crate::core::routine::play::Event;
use crate::core::routine::practice::{Drill, Task};
use crate::core::routine::syntax::{Action, Term, Value};
use crate::render::refusal::Refusal;
use crate::render::routine::practice::{self as words, Rehearsal};

pub fn prepare(flags: &Flags, run: PracticeRun, notes: &mut Notes) -> Result<Job, Refusal> {
    Ok(run.job(Drill(flags.for_dialogue("practise", notes)?)))
}

impl rounds::Play for Drill {
    fn set_up(&self) -> String {
        words::set_up(self.0.performed())
    }

    fn play(&self, seed: &Seed, random: &mut Random, console: &mut Console) -> Result<bool> {
        let Some(played) = self.0.performance(*seed).map(|it| it.finish()) else { return Ok(true) };
        let (routine, mut asked, mut all_right) = (self.0.performed(), Vec::new(), true);
        let (rehearsal, mut before) = (Rehearsal::new(routine), None);
        for event in &played.events {
            let (statement, mut tasks) = (&routine.statements[event.at], self.tasks(event, random));
            // A crib's entry is new each time, even if it is the same.
            tasks.retain(|task| statement.has_gap() || !asked.contains(&(event.at, task.clone())));
            let is_worked_out = statement.amounts().flat_map(|it| it.terms()).any(|term| {
                !matches!(
                    term,
                    Term::Number(_)
                        | Term::Word { .. }
                        | Term::Name(_)
                        | Term::All
                        | Term::AllPiles(_)
                )
            });
            if let Some(table) = before.filter(|_| is_worked_out && !tasks.is_empty()) {
                console.show(&rehearsal.table(&played.deck, table))?;
            }
            let is_step = statement.action.moves_cards()
                || statement.action.is_claim()
                || matches!(
                    statement.action,
                    Action::Ask(..) | Action::Let(..) | Action::Remember(..)
                );
            if tasks.is_empty() && is_step {
                console.show(
                    &rehearsal.told(event, routine.analysis.actor(event.at) == Actor::They),
                )?;
            }
            for task in tasks {
                let is_right = self.ask(&rehearsal, event, &task, console)?;
                all_right &=
                    judge(console, None, (!is_right).then(|| rehearsal.lesson(event, &task)))?;
                asked.push((event.at, task));
            }
            before = event.table.as_ref().or(before);
        }
        console.show(&rehearsal.ending(&played)).map(|()| all_right)
    }

    fn name(&self, seed: &Seed) -> String {
        let played = self.0.performance(*seed).map(|it| it.finish());
        words::topic(self.0.performed(), played.iter().flat_map(|played| &played.events))
    }
}

impl Drill {
    fn ask(
        &self,
        rehearsal: &Rehearsal,
        event: &Event,
        task: &Task,
        console: &mut Console,
    ) -> Result<bool> {
        console.ask_any(&rehearsal.question(event, task), |line| match *task {
            Task::Operand(_, Value::Number(wanted)) => Some(
                answers::one_of(line, u64::MAX - 1, [&["top"], &[]]).or(answers::number(line))?
                    as i64
                    == wanted,
            ),
            _ if line.is_empty() => None,
            Task::Operand(_, wanted) => Some(
                self.is_said(line.trim_start_matches("pile "), wanted)
                    || wanted
                        .number()
                        .is_some_and(|letters| answers::number(line) == Some(letters as u64)),
            ),
            Task::SetUp(_, ref cards) => {
                let lists: [Vec<_>; 2] =
                    [values::items(line).collect(), line.split(',').map(str::trim).collect()];
                let typed = lists.into_iter().find(|typed| typed.len() == cards.len())?;
                Some(typed.iter().zip(cards).all(|(typed, &card)| self.is_said(typed, card)))
            }
        })
    }
}
