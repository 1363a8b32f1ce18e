//! What `paper-worker.js` calls. `src/browser/paper.rs` is the page's end.

pub mod print;
pub mod read;
