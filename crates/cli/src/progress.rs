//! A progress bar on standard error, only at a terminal and only for long work.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Work that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Progress {
    label: &'static str,
    started: Instant,
    results_share_terminal: bool,
    bar: Option<ProgressBar>,
}

impl Progress {
    pub fn new(label: &'static str) -> Self {
        let results_share_terminal = io::stdout().is_terminal();
        Self { label, started: Instant::now(), results_share_terminal, bar: None }
    }

    /// Shows how much is done; without a total, as a count.
    pub fn show(&mut self, done: u64, total: Option<u64>) {
        if self.started.elapsed() < PATIENCE {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| {
            let template = match total {
                Some(_) => "{msg} {wide_bar} {percent}%, {eta} left",
                None => "{msg} {spinner} {human_pos}",
            };
            let style = ProgressStyle::with_template(template);
            // It draws nothing where standard error is not a terminal.
            ProgressBar::new(total.unwrap_or(u64::MAX))
                .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
                .with_message(self.label)
                .with_finish(ProgressFinish::AndClear)
        });
        bar.set_position(done);
    }

    /// Writes a result without tearing the bar.
    pub fn print<T>(&self, write: impl FnOnce() -> T) -> T {
        if self.results_share_terminal { self.interrupt(write) } else { write() }
    }

    /// Takes the bar away while something else is written to the terminal.
    pub fn interrupt<T>(&self, write: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
