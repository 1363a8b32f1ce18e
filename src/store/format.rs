//! The envelope around every stored value: `{"version": 1, "data": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Fault;

/// Raise this with any change of format, and migrate the older ones in [`decode`].
pub const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

pub fn encode<T: Serialize>(data: &T) -> String {
    // Our types have no maps and no floats, which are all that can fail.
    serde_json::to_string(&Envelope { version: VERSION, data }).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    match serde_json::from_str(text) {
        Ok(Envelope { version: VERSION, data }) => Ok(data),
        _ => Err(if is_newer(text) { Fault::Newer } else { Fault::Damaged }),
    }
}

pub fn is_newer(text: &str) -> bool {
    serde_json::from_str::<Header>(text).is_ok_and(|header| header.version > VERSION)
}

#[cfg(test)]
mod tests;
