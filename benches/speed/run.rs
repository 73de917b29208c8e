//! A command that answers in JSON, with what that costs.

use std::fmt;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::measure::{median, peak, trick, with_median_ratio};

pub struct Run {
    /// Null if it was refused.
    pub report: Value,
    pub time: Duration,
    memory: String,
}

impl Run {
    /// The time is the median of as many runs as fit in a second, and at least three.
    pub fn of(command: Command, args: &[&str]) -> Self {
        let mut command = in_json(command, args);
        let (time, printed) = timed(&mut command);
        let mut times = vec![time];
        while times.len() < 3 || times.iter().sum::<Duration>().as_secs() < 1 {
            times.push(timed(&mut command).0);
        }
        Self { report: report(&printed), time: median(times.into_iter()), memory: peak(&command) }
    }

    /// Both in turn, since the machine's speed may change: the pair of runs with the median ratio.
    pub fn beside(commands: [Command; 2], args: &[&str]) -> [Self; 2] {
        let mut commands = commands.map(|command| in_json(command, args));
        let pairs = (0..21).map(|_| commands.each_mut().map(|command| timed(command).0));
        let times = with_median_ratio(pairs.collect());
        [0, 1].map(|side| {
            let command = &mut commands[side];
            Self { report: report(&timed(command).1), time: times[side], memory: peak(command) }
        })
    }

    /// It must have an exact answer, and this one.
    pub fn proves(self, holds: bool) -> Self {
        assert!(self.report["holds"] == holds && self.report["plays"].is_null(), "{}", self.report);
        self
    }
}

fn in_json(mut command: Command, args: &[&str]) -> Command {
    command.args(args).args(["--format", "json"]).env_remove("LD_LIBRARY_PATH");
    command
}

fn timed(command: &mut Command) -> (Duration, Vec<u8>) {
    let start = Instant::now();
    let printed = command.output().unwrap().stdout;
    (start.elapsed(), printed)
}

fn report(printed: &[u8]) -> Value {
    serde_json::from_slice(printed).unwrap_or_default()
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:.1?}, {}", self.time, self.memory)
    }
}

pub fn routine(moves: &str) -> Run {
    Run::of(trick("routine"), &["--moves", moves])
}

pub fn example(name: &str) -> Run {
    Run::of(trick("routine"), &["--example", name])
}
