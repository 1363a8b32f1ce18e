//! What a line lacks, and the finished lines that it could still copy. It takes the board alone,
//! so it is no hint.

use nuleen_engine::{Cell, Digit, Grid, LineId};

/// How many more 0s, and how many more 1s, a line needs.
pub fn lacks(board: &Grid, line: LineId) -> [usize; 2] {
    let quota = |digit| board.size().quota(line.axis(), digit);
    Digit::BOTH.map(|digit| quota(digit).saturating_sub(board.count(line, digit)))
}

/// A line that the player has brought out, on the board as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub board: Grid,
    pub line: LineId,
}

impl Comparison {
    /// The finished parallel lines that have every digit of the line. Where lines may be equal,
    /// none of them matters.
    pub fn fitting(&self) -> Vec<LineId> {
        let digits = |line: LineId| line.cells(self.board.size()).map(|cell| self.board.get(cell));
        let fits = |&other: &LineId| {
            other.axis() == self.line.axis()
                && other != self.line
                && digits(self.line)
                    .zip(digits(other))
                    .all(|(ours, theirs)| theirs.is_some() && ours.or(theirs) == theirs)
        };
        let lines = self.board.size().lines().filter(fits);
        lines.filter(|_| !self.board.rules().allows_equal_lines()).collect()
    }

    /// It lasts while the player writes in its line, until that is finished.
    pub fn carried_to(self, board: Grid) -> Option<Self> {
        let is_kept = |cell: Cell| {
            cell.line(self.line.axis()) == self.line || board.get(cell) == self.board.get(cell)
        };
        let goes_on = board.size() == self.board.size()
            && board.size().cells().all(is_kept)
            && (board == self.board || lacks(&board, self.line) != [0, 0]);
        goes_on.then_some(Self { board, ..self })
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Axis, Rules, Transform};

    use super::*;
    use crate::testing::six;

    const TOP: LineId = LineId::new(Axis::Row, 0);

    #[test]
    fn a_line_lacks_what_is_left_of_each_half() {
        let of = |start| lacks(&six(start), TOP);
        assert_eq!(["", "0.1.0", "011010", "0000"].map(of), [[3, 3], [1, 2], [0, 0], [0, 3]]);
    }

    #[test]
    fn only_finished_parallel_lines_with_the_same_digits_fit() {
        let board = six(&[".1..1.", "011010", "101010", "01001.", "110010"].concat());
        let fitting = |board, line| Comparison { board, line }.fitting();
        for view in Transform::all() {
            let seen = |row| view.line(LineId::new(Axis::Row, row), board.size());
            let mut expected = [seen(1), seen(4)];
            expected.sort();
            assert_eq!(fitting(view.grid(&board), seen(0)), expected);
            assert_eq!(fitting(view.grid(&board), seen(1)), []);
        }
        assert_eq!(fitting(board.with_rules(Rules::EQUAL_LINES), TOP), []);
    }

    #[test]
    fn it_ends_with_its_line_or_with_a_move_elsewhere() {
        let comparison = Comparison { board: six(".1..1."), line: TOP };
        let lasts = |start| comparison.carried_to(six(start)).is_some();
        assert_eq!(
            ["01..1.", "....1.", "011010", ".1..1.0"].map(lasts),
            [true, true, false, false]
        );
    }
}
