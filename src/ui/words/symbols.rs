//! The two digits, as the player has chosen to see them.

use nuleen_engine::Digit;

use crate::game::settings::Symbols;

impl Symbols {
    fn word(self, digit: Digit, words: [[&'static str; 2]; 3]) -> &'static str {
        words[self as usize][digit as usize]
    }

    pub fn glyph(self, digit: Digit) -> &'static str {
        self.word(digit, [["0", "1"], ["●", "■"], ["O", "X"]])
    }

    pub fn name(self, digit: Digit) -> &'static str {
        self.word(digit, [["0", "1"], ["circle", "square"], ["O", "X"]])
    }

    pub fn one(self, digit: Digit) -> &'static str {
        self.word(digit, [["a 0", "a 1"], ["a circle", "a square"], ["an O", "an X"]])
    }

    pub fn many(self, digit: Digit) -> &'static str {
        self.word(digit, [["0s", "1s"], ["circles", "squares"], ["Os", "Xs"]])
    }

    /// Fills `{0}`, `{a0}`, `{0s}`, their like for 1, and `{digit}` into a fixed text.
    pub fn fill_in(self, text: &str) -> String {
        let word = |key| match key {
            "0" => self.name(Digit::Zero),
            "1" => self.name(Digit::One),
            "a0" => self.one(Digit::Zero),
            "a1" => self.one(Digit::One),
            "0s" => self.many(Digit::Zero),
            "1s" => self.many(Digit::One),
            _ => ["digit", "shape", "letter"][self as usize],
        };
        let mut filled = String::new();
        for part in text.split('{') {
            let (key, rest) =
                part.split_once('}').map_or((None, part), |(key, rest)| (Some(key), rest));
            filled.push_str(key.map_or("", word));
            filled.push_str(rest);
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_follow_the_symbols() {
        let text = "Two {0s} need {a1}, the other {digit}.";
        assert_eq!(Symbols::Digits.fill_in(text), "Two 0s need a 1, the other digit.");
        assert_eq!(Symbols::Letters.fill_in(text), "Two Os need an X, the other letter.");
        assert_eq!(Symbols::Shapes.fill_in(text), "Two circles need a square, the other shape.");
    }
}
