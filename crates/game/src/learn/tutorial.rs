//! The tutorial's tasks: one cell to fill for each rule.

use nuleen_engine::{Cell, Digit, Grid, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    NoThree,
    Balance,
    UniqueLines,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::NoThree, Self::Balance, Self::UniqueLines];

    /// Rows that keep the rule, and rows that break it.
    pub fn examples(self) -> (&'static [&'static str], &'static [&'static str]) {
        match self {
            Self::NoThree => (&["001011"], &["000111"]),
            Self::Balance => (&["010110"], &["010010"]),
            Self::UniqueLines => (&["011010", "011001"], &["011010", "011010"]),
        }
    }

    /// The board of its task, the cell to fill and the digit that the rule gives it.
    pub fn task(self) -> (Grid, Cell, Digit) {
        let (rows, cell, digit) = match self {
            Self::NoThree => (["......", ".00..."], Cell::new(2, 3), Digit::One),
            Self::Balance => (["......", "01010."], Cell::new(2, 5), Digit::One),
            Self::UniqueLines => (["011010", "0110.."], Cell::new(2, 4), Digit::Zero),
        };
        (grid_of(&rows), cell, digit)
    }

    /// The board of its task with the player's answer in it.
    pub fn answered(self, answer: Option<Digit>) -> Grid {
        let (mut board, cell, _) = self.task();
        board.set(cell, answer);
        if self == Self::UniqueLines {
            // The row's last cell follows by counting, and shows whether the row is a copy.
            board.set(Cell::new(cell.row(), cell.column() + 1), answer.map(Digit::other));
        }
        board
    }
}

/// A 6×6 grid with these rows, from its second row on.
pub fn grid_of(rows: &[&str]) -> Grid {
    format!("......{:.<30}", rows.concat()).parse().unwrap_or(Grid::empty(Size::SIX))
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Tactic, Violation, forced_by};

    use super::*;

    fn broken_rules(rows: &[&str]) -> Vec<Rule> {
        let rule = |violation| match violation {
            Violation::ThreeInARow(..) => Rule::NoThree,
            Violation::Balance(..) => Rule::Balance,
            _ => Rule::UniqueLines,
        };
        let mut rules: Vec<Rule> = grid_of(rows).violations().into_iter().map(rule).collect();
        rules.dedup();
        rules
    }

    #[test]
    fn each_wrong_example_breaks_its_own_rule_alone() {
        for rule in Rule::ALL {
            let (right, wrong) = rule.examples();
            assert_eq!((broken_rules(right), broken_rules(wrong)), (vec![], vec![rule]));
        }
    }

    #[test]
    fn each_task_follows_from_its_own_rule_alone() {
        let tactics = [Tactic::Pair, Tactic::Count, Tactic::Duplicate];
        for (rule, own) in Rule::ALL.into_iter().zip(tactics) {
            let (board, cell, digit) = rule.task();
            for tactic in tactics.into_iter().chain([Tactic::Gap]) {
                let expected = (tactic == own).then_some(digit);
                assert_eq!(forced_by(&board, tactic).get(cell), expected, "{rule:?} by {tactic:?}");
            }
        }
    }
}
