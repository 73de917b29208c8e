//! Starting the real binary, and what that costs.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const TRICK: &str = env!("CARGO_BIN_EXE_trick");

pub struct Cost {
    pub time: Duration,
    pub memory: String,
    pub bytes: u64,
}

impl Cost {
    pub fn of(line: &str) -> Self {
        let mut child = trick(line).stdout(Stdio::piped()).spawn().unwrap();
        let bytes = std::io::copy(child.stdout.as_mut().unwrap(), &mut std::io::sink()).unwrap();
        assert!(child.wait().unwrap().success(), "{line}");
        Self {
            time: median((0..3).map(|_| time(&mut trick(line)))),
            memory: peak(&trick(line)),
            bytes,
        }
    }
}

/// The most memory that it holds.
pub fn peak(command: &Command) -> String {
    let mut gnu_time = Command::new("time");
    gnu_time.args(["-f", "%M"]).arg(command.get_program()).args(command.get_args());
    let run = gnu_time.stdout(Stdio::null()).output().ok();
    run.and_then(|run| str::from_utf8(&run.stderr).ok()?.lines().last()?.parse::<f64>().ok())
        .map_or("? (install GNU time)".to_owned(), |kib| format!("{:.1} MB", kib * 1.024e-3))
}

pub fn trick(line: &str) -> Command {
    let mut command = Command::new(TRICK);
    command.args(line.split_whitespace()).stderr(Stdio::null());
    command
}

/// The same command for an earlier release, if its binary has been named.
pub fn released(line: &str) -> Option<Command> {
    let mut command = Command::new(std::env::var_os("TRICK_RELEASED")?);
    command.args(line.split_whitespace()).stderr(Stdio::null());
    Some(command)
}

pub const NO_RELEASE: &str = "  left out: set TRICK_RELEASED to the binary of an earlier release";

/// The median time of each. They run in turn, so that a busy moment falls on both alike.
pub fn in_turn(runs: usize, mut one: Command, mut other: Command) -> [Duration; 2] {
    let times: Vec<_> = (0..runs).map(|_| [time(&mut one), time(&mut other)]).collect();
    [0, 1].map(|which| median(times.iter().map(|run| run[which])))
}

/// For long runs, between which the machine's speed may change: the pair with the median ratio.
pub fn middle_pair(runs: usize, mut one: Command, mut other: Command) -> [Duration; 2] {
    with_median_ratio((0..runs).map(|_| [time(&mut one), time(&mut other)]).collect())
}

pub fn with_median_ratio(mut pairs: Vec<[Duration; 2]>) -> [Duration; 2] {
    let ratio = |[one, other]: &[Duration; 2]| one.div_duration_f64(*other);
    pairs.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
    pairs[pairs.len() / 2]
}

pub fn output(mut command: Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

pub fn time(command: &mut Command) -> Duration {
    // Cargo's library path would send the loader through extra folders.
    command.env_remove("LD_LIBRARY_PATH").stdout(Stdio::null());
    let start = Instant::now();
    assert!(command.status().unwrap().success(), "{command:?}");
    start.elapsed()
}

pub fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<_> = times.collect();
    times.sort();
    times[times.len() / 2]
}
