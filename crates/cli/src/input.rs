//! A file or standard input, read as one grid or line by line in bounded memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use nuleen_engine::{Grid, MAX_TEXT_BYTES, decode_text, read_first};

use crate::failure::{Failure, report};
use crate::words;

/// Enough for the engine to see that a text is too long, with or without a byte order mark.
const MOST_BYTES: usize = MAX_TEXT_BYTES + 4;

pub struct Input {
    name: String,
    /// UTF-8, whatever the input was.
    reader: Box<dyn BufRead + Send>,
    /// It shares its position with the reader, and so tells how far that has come.
    file: Option<File>,
    /// The last line ended in CR, which an LF may follow.
    after_return: bool,
}

impl Input {
    /// Standard input, without a path or for `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self::new("standard input".into(), io::stdin(), None));
        };
        let name = path.display().to_string();
        match File::open(path).and_then(|file| Ok((file.try_clone()?, file))) {
            Ok((bytes, file)) => Ok(Self::new(name, bytes, Some(file))),
            Err(error) => Err(Failure::Input { name, error }),
        }
    }

    fn new(name: String, bytes: impl Read + Send + 'static, file: Option<File>) -> Self {
        let reader = Box::new(BufReader::new(DecodeReaderBytes::new(bytes)));
        Self { name, reader, file, after_return: false }
    }

    /// With the player's digits, if it is a shared position.
    pub fn one_grid(mut self) -> Result<Grid, Failure> {
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(MOST_BYTES as u64).read_to_end(&mut bytes);
        read.map_err(|error| self.failure(error))?;
        let first = read_first(&decode_text(&bytes)?)?;
        if first.has_more {
            return Err(Failure::SeveralPuzzles);
        }
        if first.may_be_swapped {
            report(&words::MAY_BE_SWAPPED);
        }
        Ok(first.position)
    }

    /// The bytes read and the bytes in all, where that is known.
    pub fn position(&self) -> Option<(u64, u64)> {
        let mut file = self.file.as_ref()?;
        let length = Some(file.metadata().ok()?.len()).filter(|&bytes| bytes > 0)?;
        Some((file.stream_position().ok()?, length))
    }

    /// The next line, which ends at LF, CR or both. Of a line that is too long, only the start.
    pub fn next_line(&mut self) -> Result<Option<String>, Failure> {
        let mut line = Vec::new();
        loop {
            let byte = self.reader.by_ref().bytes().next().transpose();
            let byte = byte.map_err(|error| self.failure(error))?;
            let after_return = std::mem::replace(&mut self.after_return, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if after_return => {}
                // A zero ends it too, so that what is no text is refused at once.
                Some(0) => return Ok(Some(decode_text(&[0])?)),
                None | Some(b'\n' | b'\r') => return Ok(Some(decode_text(&line)?)),
                Some(byte) if line.len() < MOST_BYTES => line.push(byte),
                Some(_) => {}
            }
        }
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Input { name: self.name.clone(), error }
    }
}
