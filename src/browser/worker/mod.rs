//! The slow work, done off the page by a second instance of this same wasm module.

mod lane;
mod requests;

pub use lane::{Failure, connect, start_beside};
pub use requests::*;
