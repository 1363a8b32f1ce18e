//! The text of the lessons. `{0}` and its like stand for the player's symbols.

use nuleen_engine::{Level, Tactic};

use crate::ui::words;

pub struct Text {
    pub gist: &'static str,
    pub idea: &'static str,
    pub spotting: &'static str,
    /// What a drill asks for.
    pub task: &'static str,
}

/// The level that first needs a tactic.
pub fn stars(tactic: Tactic) -> String {
    let first = Level::GENERATED.iter().find(|level| level.technique() == tactic.technique());
    words::stars(first.copied().unwrap_or(Level::LOOKAHEAD), first.is_none())
}

pub fn of(tactic: Tactic) -> Text {
    match tactic {
        Tactic::Pair => Text {
            gist: "Two alike, side by side",
            idea: "Three of a kind may never stand together. So when two {0s} are side by side, in a row or a column, the cells at both ends of the pair must be {1s}. The same goes for two {1s}.",
            spotting: "Look for two touching cells of one colour with an empty cell at an end. Each cell that you fill can make a new pair, so look across it as well.",
            task: "Find an empty cell at the end of a pair.",
        },
        Tactic::Gap => Text {
            gist: "One cell between two alike",
            idea: "When one empty cell lies between two {0s}, another {0} there would make three together. So it must be {a1}. The same goes for a gap between two {1s}.",
            spotting: "Look for a single empty cell with the same colour on both sides: left and right, or above and below.",
            task: "Find an empty cell between two that are alike.",
        },
        Tactic::Count => Text {
            gist: "One kind is used up",
            idea: "Every line, which means every row and every column, is half {0s} and half {1s}. Once a line has all of its {0s}, its empty cells must be {1s}, and the other way round. Pair, gap and count together are called the local rules.",
            spotting: "Count in the lines that are nearly full, or where one colour stands out. Settings can show the counts beside each line.",
            task: "Find a row or column that already has all of one kind, and fill a cell in it.",
        },
        Tactic::Duplicate => Text {
            gist: "Don’t copy a finished line",
            idea: "No two rows may be the same, and no two columns. A row that lacks just one {0} and one {1} can be finished in two ways. If one way would copy a finished row, it must be the other. Columns work in the same way.",
            spotting: "Find a row or column with exactly two empty cells. Compare it with the finished ones that run the same way: does one match it everywhere else?",
            task: "Find a row or column with two empty cells that could copy a finished one.",
        },
        Tactic::Enumeration => Text {
            gist: "List the ways to finish a line",
            idea: "To enumerate is to list. Take one row or column, and list every way to finish it with as many {0s} as {1s} and never three alike together. One of those ways is the true one. So a cell that is the same in all of them is certain.",
            spotting: "Look for a line that needs only one more of one kind. Try that last one in each empty cell: often it leaves three of the other kind together, so it cannot go there.",
            task: "Find a cell that is the same in every way to finish its row or column.",
        },
        Tactic::Combined => Text {
            gist: "List the ways, drop the copies",
            idea: "This combines the last two techniques. List every way to finish a row or column, as in line enumeration. Then strike out each way that would copy a finished row or column. A cell that is the same in all the ways that remain is certain.",
            spotting: "Look for a line with three or four empty cells whose filled cells all match a finished line that runs the same way.",
            task: "Find a cell that is the same in every way to finish its line, once copies of finished lines are dropped.",
        },
        _ => Text {
            gist: "Try a cell and follow it through",
            idea: "Sometimes no single row or column decides anything. Then suppose that a cell is {a0}, and follow what the other techniques make of that. If you end at a broken rule, the cell must be {a1}. Nuleen’s own puzzles never need this; those from elsewhere may.",
            spotting: "Try a cell in a line that can be finished in only two ways, since much follows from it. Use the pencil, so that you can drop the whole trial at once.",
            task: "Find a cell where one choice leads to a broken rule, and give it the other.",
        },
    }
}
