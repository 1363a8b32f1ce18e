//! A set of valid lines.

use std::iter;

/// The lines that one word of a set stands for.
pub(crate) const LINES_PER_WORD: usize = u64::BITS as usize;
/// Enough for the 518 valid lines of 14 cells.
const MOST_WORDS: usize = 9;

/// Some of the entries of one [`Catalog`](super::Catalog), by their numbers.
#[derive(Clone, Copy)]
pub(crate) struct LineSet {
    words: [u64; MOST_WORDS],
}

impl LineSet {
    pub const EMPTY: Self = Self { words: [0; _] };

    /// The set that has entry `64 * i + b` wherever word `i` has bit `b`.
    pub fn from_words(words: impl Iterator<Item = u64>) -> Self {
        let mut set = Self::EMPTY;
        iter::zip(&mut set.words, words).for_each(|(slot, word)| *slot = word);
        set
    }

    pub fn words(&self) -> &[u64] {
        &self.words
    }

    pub fn contains(&self, entry: usize) -> bool {
        self.words[entry / LINES_PER_WORD] >> (entry % LINES_PER_WORD) & 1 == 1
    }

    pub fn insert(&mut self, entry: usize) {
        self.words[entry / LINES_PER_WORD] |= 1 << (entry % LINES_PER_WORD);
    }

    pub fn remove(&mut self, entry: usize) {
        self.words[entry / LINES_PER_WORD] &= !(1 << (entry % LINES_PER_WORD));
    }

    /// Its entries, lowest first.
    pub fn entries(mut self) -> impl Iterator<Item = usize> {
        iter::from_fn(move || {
            let index = self.words().iter().position(|&word| word != 0)?;
            let entry = index * LINES_PER_WORD + self.words[index].trailing_zeros() as usize;
            self.remove(entry);
            Some(entry)
        })
    }
}
