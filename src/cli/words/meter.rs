//! A line on the terminal that shows a long search is alive.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::core::words::progress::Progress;
use crate::render::words;

/// A quick search shows nothing.
const PATIENCE: Duration = Duration::from_millis(900);
const REFRESH: Duration = Duration::from_millis(200);

/// Runs `work`, with its progress on standard error if that is a terminal. What `work` prints to
/// the terminal must go through the bar's `suspend`.
pub fn watch<T>(work: impl FnOnce(&Progress, &ProgressBar) -> T) -> T {
    let (progress, bar) = (&Progress::default(), &ProgressBar::hidden());
    if !io::stderr().is_terminal() {
        return work(progress, bar);
    }
    bar.set_style(ProgressStyle::with_template("{elapsed_precise} {msg}").expect("it is fixed"));
    let (running, finished) = channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            let mut wait = PATIENCE;
            while finished.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
                if wait == PATIENCE {
                    bar.set_draw_target(ProgressDrawTarget::stderr());
                }
                bar.set_message(words::status(progress.status()));
                wait = REFRESH;
            }
            bar.finish_and_clear();
        });
        let _running = running;
        work(progress, bar)
    })
}
