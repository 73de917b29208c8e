//! A line on standard error, if that is a terminal, to show that a long search is alive.

use std::fmt::Write;
use std::time::Duration;

use indicatif::{FormattedDuration, ProgressBar, ProgressState, ProgressStyle};

/// A quick search shows nothing.
const PATIENCE: Duration = Duration::from_millis(900);
const REFRESH: Duration = Duration::from_millis(200);

/// It is wiped from the screen when it is dropped.
pub struct Meter(ProgressBar);

impl Meter {
    /// `status` is asked, from another thread, each time that the line is drawn.
    pub fn start(status: impl Fn() -> String + Clone + Send + Sync + 'static) -> Self {
        let line = move |state: &ProgressState, out: &mut dyn Write| {
            if state.elapsed() >= PATIENCE {
                let _ = write!(out, "{} {}", FormattedDuration(state.elapsed()), status());
            }
        };
        let style = ProgressStyle::with_template("{line}").expect("the template is fixed");
        let bar = ProgressBar::no_length().with_style(style.with_key("line", line));
        if !bar.is_hidden() {
            bar.enable_steady_tick(REFRESH);
        }
        Self(bar)
    }

    /// Keeps out of the way while `print` writes whole lines to the terminal.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }

    pub fn stop(&self) {
        self.0.finish_and_clear();
    }
}
