//! `trick practice routine`

use anyhow::Result;

use super::flags::Flags;
use crate::cli::answers;
use crate::cli::console::Console;
use crate::cli::job::{Job, Notes};
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::core::random::{Random, Seed};
use crate::core::routine::analyse::Actor;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::practice::{Drill, Task};
use crate::core::routine::syntax::{Action, Doer, Term, Value, Words};
use crate::core::routine::table::Table;
use crate::render::refusal::Refusal;
use crate::render::routine::practice::{self as words, Rehearsal};

pub fn prepare(flags: &Flags, run: PracticeRun, notes: &mut Notes) -> Result<Job, Refusal> {
    let report = flags.for_dialogue("practise", notes)?;
    Ok(run.job(words::set_up(report.performed()), Drill(report)))
}

impl rounds::Play for Drill {
    fn play(&self, seed: &Seed, random: &mut Random, console: &mut Console) -> Result<bool> {
        let Some(played) = self.0.performance(*seed).map(|it| it.finish()) else { return Ok(true) };
        let mut round = Round {
            drill: self,
            rehearsal: Rehearsal::new(self.0.performed()),
            played: &played,
            console,
            asked: Vec::new(),
            begun: Vec::new(),
            all_right: true,
        };
        round.run(random).map(|()| round.all_right)
    }

    fn name(&self, seed: &Seed) -> String {
        let played = self.0.performance(*seed).map(|it| it.finish());
        words::topic(self.0.performed(), played.iter().flat_map(|played| &played.events))
    }
}

struct Round<'a> {
    drill: &'a Drill,
    rehearsal: Rehearsal<'a>,
    played: &'a Played,
    console: &'a mut Console,
    /// What is repeated is asked only once. These are the tasks and the sentences so far.
    asked: Vec<(usize, Task)>,
    begun: Vec<usize>,
    all_right: bool,
}

impl Round<'_> {
    fn run(&mut self, random: &mut Random) -> Result<()> {
        let routine = self.drill.0.performed();
        // A step of yours is shown after its numbers have been asked for.
        let mut pending = None;
        let mut before = None;
        for event in &self.played.events {
            let Action::Words(words @ (Words::Say | Words::Step(_)), _) =
                routine.statements[event.at].action
            else {
                self.statement(event, before, random)?;
                before = event.table.as_ref().or(before);
                continue;
            };
            pending.take().map(|at| self.console.show(&self.rehearsal.words(at))).transpose()?;
            self.what_next(event.at, random)?;
            match words {
                Words::Step(Doer::You | Doer::Secretly) => pending = Some(event.at),
                _ => self.console.show(&self.rehearsal.words(event.at))?,
            }
        }
        pending.map(|at| self.console.show(&self.rehearsal.words(at))).transpose()?;
        self.console.show(&self.rehearsal.ending(self.played))
    }

    fn what_next(&mut self, at: usize, random: &mut Random) -> Result<()> {
        let question = self.rehearsal.what_next(at, random).filter(|_| !self.begun.contains(&at));
        let Some((question, options, right)) = question else { return Ok(()) };
        self.begun.push(at);
        let said = self
            .console
            .ask_any(&question, |line| answers::number(line).filter(|it| options.contains(it)))?;
        self.all_right &=
            judge(self.console, None, (said != right).then(|| self.rehearsal.lesson_of_order(at)))?;
        Ok(())
    }

    fn statement(
        &mut self,
        event: &Event,
        before: Option<&Table>,
        random: &mut Random,
    ) -> Result<()> {
        let routine = self.drill.0.performed();
        let statement = &routine.statements[event.at];
        let mut tasks = self.drill.tasks(event, random);
        // A crib's entry is new each time, even if it is the same.
        tasks.retain(|task| statement.has_gap() || !self.asked.contains(&(event.at, task.clone())));
        let mut terms = statement.amounts().flat_map(|it| it.terms());
        let reads_cards = terms.any(|it| {
            matches!(it, Term::Size(_) | Term::SumOf(_) | Term::CountOf(..) | Term::ValueOf(_))
        });
        if let Some(table) = before.filter(|_| reads_cards && !tasks.is_empty()) {
            self.console.show(&self.rehearsal.table(&self.played.deck, table))?;
        }
        let is_told = match &statement.action {
            Action::Ask(..) => true,
            _ if routine.analysis.doer(event.at).is_some() => false,
            action => {
                action.moves_cards()
                    || action.is_claim()
                    || matches!(action, Action::Let(..) | Action::Remember(..))
            }
        };
        if tasks.is_empty() && is_told {
            self.console.show(
                &self.rehearsal.told(event, routine.analysis.actor(event.at) == Actor::They),
            )?;
        }
        for task in tasks {
            let is_right = self.ask(event, &task)?;
            self.all_right &= judge(
                self.console,
                None,
                (!is_right).then(|| self.rehearsal.lesson(event, &task)),
            )?;
            self.asked.push((event.at, task));
        }
        Ok(())
    }

    fn ask(&mut self, event: &Event, task: &Task) -> Result<bool> {
        self.console.ask_any(&self.rehearsal.question(event, task), |line| match *task {
            Task::Operand(_, Value::Number(wanted)) => {
                let said = answers::one_of(line, u64::MAX - 1, [&["top"], &[]])
                    .or(answers::number(line))?;
                Some(said as i64 == wanted)
            }
            _ if line.is_empty() => None,
            Task::Operand(_, wanted) => Some(
                self.drill.is_said(line.trim_start_matches("pile "), wanted)
                    || wanted
                        .number()
                        .is_some_and(|letters| answers::number(line) == Some(letters as u64)),
            ),
            Task::SetUp { card, .. } => Some(self.drill.is_said(line, card)),
        })
    }
}
