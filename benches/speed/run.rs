//! A command that answers in JSON, with what that costs.

use std::fmt;
use std::process::Command;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::measure::{median, peak, trick};

pub struct Run {
    /// Null if it was refused.
    pub report: Value,
    pub time: Duration,
    memory: String,
}

impl Run {
    /// The time is the median of as many runs as fit in a second, and at least three.
    pub fn of(mut command: Command, args: &[&str]) -> Self {
        command.args(args).args(["--format", "json"]).env_remove("LD_LIBRARY_PATH");
        let mut times = Vec::new();
        let mut printed = Vec::new();
        let began = Instant::now();
        while times.len() < 3 || began.elapsed().as_secs() < 1 {
            let start = Instant::now();
            printed = command.output().unwrap().stdout;
            times.push(start.elapsed());
        }
        let report = serde_json::from_slice(&printed).unwrap_or_default();
        Self { report, time: median(times.into_iter()), memory: peak(&command) }
    }

    /// It must have an exact answer, and this one.
    pub fn proves(self, holds: bool) -> Self {
        assert!(self.report["holds"] == holds && self.report["plays"].is_null(), "{}", self.report);
        self
    }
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
