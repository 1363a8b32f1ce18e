//! A file or standard input, read as one grid or line by line in bounded memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use nuleen_engine::{Grid, MAX_TEXT_BYTES, decode_text, read_grid};

use crate::failure::Failure;

/// Enough for the engine to see that a text is too long, even in UTF-16 with a byte order mark.
const MOST_BYTES: usize = 2 * MAX_TEXT_BYTES + 4;

pub struct Input {
    name: String,
    reader: Box<dyn BufRead + Send>,
    length: Option<u64>,
}

impl Input {
    /// Standard input, without a path or for `-`.
    pub fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|&path| path != "-") else {
            let reader = Box::new(BufReader::new(io::stdin()));
            return Ok(Self { name: "standard input".into(), reader, length: None });
        };
        let name = path.display().to_string();
        match File::open(path) {
            Ok(file) => {
                let length = file.metadata().ok().map(|data| data.len()).filter(|&bytes| bytes > 0);
                Ok(Self { name, reader: Box::new(BufReader::new(file)), length })
            }
            Err(error) => Err(Failure::Input { name, error }),
        }
    }

    pub fn one_grid(mut self) -> Result<Grid, Failure> {
        let bytes = self.take(MOST_BYTES)?;
        Ok(read_grid(&decode_text(&bytes)?)?)
    }

    pub fn lines(mut self) -> Result<Lines, Failure> {
        // What has arrived is enough, so that a slow writer's first line is not kept waiting.
        let mut head = self.take(2)?;
        let arrived =
            self.reader.fill_buf().map(<[u8]>::len).map_err(|error| self.failure(error))?;
        head.extend(self.take(arrived)?);
        let encoding = Encoding::of(&head)?;
        self.reader = Box::new(Cursor::new(head).chain(self.reader));
        Ok(Lines { input: self, encoding, bytes_read: 0, after_return: false })
    }

    fn take(&mut self, limit: usize) -> Result<Vec<u8>, Failure> {
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(limit as u64).read_to_end(&mut bytes);
        read.map(|_| bytes).map_err(|error| self.failure(error))
    }

    fn failure(&self, error: io::Error) -> Failure {
        Failure::Input { name: self.name.clone(), error }
    }
}

/// As much of an encoding as it takes to find the line ends. The engine decodes each line.
struct Encoding {
    mark: &'static [u8],
    line_feed: &'static [u8],
    carriage_return: &'static [u8],
}

impl Encoding {
    const EIGHT_BIT: Self =
        Self { mark: b"\xef\xbb\xbf", line_feed: b"\n", carriage_return: b"\r" };
    const UTF_16: [Self; 2] = [
        Self { mark: b"\xff\xfe", line_feed: b"\n\0", carriage_return: b"\r\0" },
        Self { mark: b"\xfe\xff", line_feed: b"\0\n", carriage_return: b"\0\r" },
    ];

    /// The one whose mark makes no difference to how the engine reads the head of the input.
    fn of(head: &[u8]) -> Result<Self, Failure> {
        let head = &head[..head.len() & !1];
        let text = decode_text(head)?;
        let fits = |encoding: &Self| {
            let unmarked = head.strip_prefix(encoding.mark).unwrap_or(head);
            decode_text(&[encoding.mark, unmarked].concat()).as_ref() == Ok(&text)
        };
        Ok(Self::UTF_16.into_iter().find(fits).unwrap_or(Self::EIGHT_BIT))
    }
}

pub struct Lines {
    input: Input,
    encoding: Encoding,
    bytes_read: u64,
    after_return: bool,
}

impl Lines {
    /// The bytes read and the bytes in all, where that is known.
    pub fn position(&self) -> Option<(u64, u64)> {
        self.input.length.map(|length| (self.bytes_read, length))
    }

    /// The next line, which ends at LF, CR or both. Of a line that is too long, only the start.
    pub fn next(&mut self) -> Result<Option<String>, Failure> {
        let Encoding { mark, line_feed, carriage_return } = self.encoding;
        let mut line = mark.to_vec();
        let mut buffer = [0; 2];
        let unit = &mut buffer[..line_feed.len()];
        loop {
            match self.input.reader.read_exact(unit) {
                Ok(()) => self.bytes_read += unit.len() as u64,
                Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
                    return Err(self.input.failure(error));
                }
                Err(_) if line == mark => return Ok(None),
                Err(_) => break,
            }
            let after_return = std::mem::replace(&mut self.after_return, unit == carriage_return);
            if unit == line_feed && after_return {
                continue;
            }
            if unit == line_feed || unit == carriage_return {
                break;
            }
            if line.len() < MOST_BYTES {
                line.extend_from_slice(unit);
            }
        }
        Ok(Some(decode_text(&line)?.trim_start_matches('\u{feff}').into()))
    }
}
