//! Rules about the source that the compiler cannot hold: words live in `locales/`, every message
//! fits its calls, and imports run one way. These tests read files and do not link the app.

mod calls;
mod files;
mod imports;
mod literals;
mod messages;
mod modules;
mod wording;

/// Fails with all the faults at once, one a line.
#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}
