//! A line on the terminal that shows a long search is alive.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use crate::core::words::Progress;

const PATIENCE: Duration = Duration::from_millis(900);
const REFRESH: Duration = Duration::from_millis(200);

pub struct Meter {
    pub progress: Progress,
    /// The width of what is on the screen, or `None` once the meter has been put away.
    shown: Mutex<Option<usize>>,
}

impl Meter {
    /// Runs `work`, with its progress on standard error if that is a terminal and it takes long.
    pub fn watch<T>(work: impl FnOnce(&Self) -> T) -> T {
        let meter = &Self { progress: Progress::default(), shown: Mutex::new(Some(0)) };
        if !io::stderr().is_terminal() {
            return work(meter);
        }
        let (running, finished) = channel::<()>();
        thread::scope(|scope| {
            scope.spawn(move || {
                let mut wait = PATIENCE;
                while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                    meter.draw();
                    wait = REFRESH;
                }
                meter.put_away();
            });
            let result = work(meter);
            drop(running);
            result
        })
    }

    /// Clears the line for good, so that results can be printed there.
    pub fn put_away(&self) {
        if let Some(width @ 1..) = self.shown.lock().ok().and_then(|mut shown| shown.take()) {
            let _ = write!(io::stderr(), "\r{:width$}\r", "");
        }
    }

    fn draw(&self) {
        let Ok(mut shown) = self.shown.lock() else { return };
        let Some(width) = shown.as_mut() else { return };
        let line = match self.progress.read() {
            (_, 0) => "Reading the list".to_owned(),
            (done, total) => format!("Searching: {done} of {total} words tried"),
        };
        *width = line.len();
        let _ = write!(io::stderr(), "\r{line}");
    }
}
