//! A plain solver that works on the text of a grid and shares no code with the engine.

/// The cells of each solution of a one-line grid, but no more than `limit`.
pub fn solutions(text: &str, limit: usize) -> Vec<String> {
    let clues = text.split(' ').max_by_key(|word| word.len()).unwrap();
    let width = text.split_once('x').map_or(clues.len().isqrt(), |(it, _)| it.parse().unwrap());
    let (height, may_repeat) = (clues.len() / width, text.ends_with("equal-lines"));
    let mut solver = Solver { cells: clues.into(), width, height, may_repeat };
    let mut found = Vec::new();
    if (0..clues.len()).all(|index| solver.keeps_the_rules_at(index)) {
        solver.fill(&mut found, limit);
    }
    found
}

/// Every way to finish a line with balanced digits and no three in a row, in the order of text.
pub fn completions(line: &str) -> Vec<String> {
    if !keeps_the_line_rules(line.as_bytes()) {
        Vec::new()
    } else if line.contains('.') {
        ["0", "1"].iter().flat_map(|digit| completions(&line.replacen('.', digit, 1))).collect()
    } else {
        vec![line.to_owned()]
    }
}

/// How many of a digit a finished line holds.
pub fn quota(line: &[u8], digit: u8) -> usize {
    if digit == b'1' { line.len().div_ceil(2) } else { line.len() / 2 }
}

pub fn keeps_the_line_rules(line: &[u8]) -> bool {
    let count = |digit| line.iter().filter(|&&cell| cell == digit).count();
    b"01".iter().all(|&digit| count(digit) <= quota(line, digit))
        && !line.windows(3).any(|run| run == b"000" || run == b"111")
}

struct Solver {
    cells: Vec<u8>,
    width: usize,
    height: usize,
    may_repeat: bool,
}

impl Solver {
    fn fill(&mut self, found: &mut Vec<String>, limit: usize) {
        let empty: Vec<usize> = (0..self.cells.len()).filter(|&i| self.cells[i] == b'.').collect();
        // Cells with little choice go first, or a large grid would take hours.
        let without_choice = empty.iter().find(|&&i| !self.fits(i, b'0') || !self.fits(i, b'1'));
        let Some(index) = without_choice.copied().or_else(|| self.in_the_tightest_line()) else {
            return found.push(String::from_utf8(self.cells.clone()).unwrap());
        };
        for digit in *b"01" {
            if found.len() < limit && self.fits(index, digit) {
                self.cells[index] = digit;
                self.fill(found, limit);
                self.cells[index] = b'.';
            }
        }
    }

    /// An empty cell of the line with the fewest completions.
    fn in_the_tightest_line(&self) -> Option<usize> {
        let Self { width, height, .. } = *self;
        let rows = (0..height).map(|row| (row * width..).take(width).collect::<Vec<_>>());
        let columns = (0..width).map(|column| (column..).step_by(width).take(height).collect());
        let choices = rows.chain(columns).filter_map(|line| {
            let text: String = line.iter().map(|&i| char::from(self.cells[i])).collect();
            Some((line[text.find('.')?], completions(&text).len()))
        });
        choices.min_by_key(|&(_, completions)| completions).map(|(index, _)| index)
    }

    fn fits(&mut self, index: usize, digit: u8) -> bool {
        self.cells[index] = digit;
        let fits = self.keeps_the_rules_at(index);
        self.cells[index] = b'.';
        fits
    }

    fn keeps_the_rules_at(&self, index: usize) -> bool {
        let Self { width, height, .. } = *self;
        let (row, column) = ((index / width, width, width, 1), (index % width, height, 1, width));
        [row, column].into_iter().all(|(number, length, between_lines, between_cells)| {
            let line = |number: usize| {
                let mut line = [b' '; 20];
                for (position, cell) in line[..length].iter_mut().enumerate() {
                    *cell = self.cells[number * between_lines + position * between_cells];
                }
                line
            };
            let (own, lines) = (line(number), self.cells.len() / length);
            let repeats = || (0..lines).any(|other| other != number && line(other) == own);
            keeps_the_line_rules(&own[..length])
                && (self.may_repeat || own.contains(&b'.') || !repeats())
        })
    }
}
