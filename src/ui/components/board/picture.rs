//! What the board shows, as plain data: a position, its broken rules and a hint's drawing.

use nuleen_engine::{
    Axis, Cell, Contradiction, Digit, Evidence, Grid, Level, LineId, Size, Step, Violation,
};

use crate::game::exhibit::Exhibit;
use crate::game::hint::{Advice, Hint, Stage};
use crate::game::position::{Mark, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    #[default]
    None,
    Evidence,
    /// A cell that is to be decided.
    Target,
    Wrong,
    /// It differs between the solutions.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub mark: Mark,
    pub is_clue: bool,
    pub is_broken: bool,
    pub accent: Accent,
    /// A digit that is only supposed or shown, and is not on the board.
    pub ghost: Option<Digit>,
    /// The estimate without this clue.
    pub note: Option<Level>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub line: LineId,
    pub frame: Frame,
}

/// Why a line is framed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Focus,
    Aside,
    Error,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    pub position: Position,
    pub solved: bool,
    pub outlines: Vec<Outline>,
    looks: Vec<Look>,
}

impl Picture {
    pub fn new(clues: &Grid, position: Position) -> Self {
        let look = |cell| Look {
            mark: position.mark(cell),
            is_clue: clues.get(cell).is_some(),
            is_broken: false,
            accent: Accent::None,
            ghost: None,
            note: None,
        };
        Self {
            position,
            solved: false,
            outlines: Vec::new(),
            looks: clues.size().cells().map(look).collect(),
        }
    }

    pub fn of_clues(clues: &Grid) -> Self {
        Self::new(clues, Position::of(*clues))
    }

    pub fn of_exhibit(exhibit: &Exhibit) -> Self {
        let mut picture = Self::new(&exhibit.clues, Position::of(exhibit.board));
        if let Some(hint) = &exhibit.hint {
            picture.draw_hint(hint);
            for &(cell, digit) in hint.advice.placements().iter().filter(|_| exhibit.filled) {
                picture.at(cell).mark = Mark::Ink(digit);
            }
        }
        if let Some((cell, digit)) = exhibit.wrong {
            picture.at(cell).mark = Mark::Ink(digit);
            picture.accent(&[cell], Accent::Wrong);
        }
        picture
    }

    pub fn size(&self) -> Size {
        self.position.all.size()
    }

    pub fn look(&self, cell: Cell) -> Look {
        self.looks[self.size().index(cell)]
    }

    pub fn at(&mut self, cell: Cell) -> &mut Look {
        let index = self.size().index(cell);
        &mut self.looks[index]
    }

    pub fn accent(&mut self, cells: &[Cell], accent: Accent) {
        for &cell in cells {
            self.at(cell).accent = accent;
        }
    }

    fn outline(&mut self, line: LineId, frame: Frame) {
        self.outlines.push(Outline { line, frame });
    }

    /// Marks the cells of every violation on `board`, and frames the lines of the first.
    pub fn mark_broken(&mut self, violations: &[Violation], board: &Grid) {
        for cell in violations.iter().flat_map(|violation| violation.cells(board)) {
            self.at(cell).is_broken = true;
        }
        if let Some(&first) = violations.first() {
            self.frame_violation(first);
        }
    }

    fn frame_violation(&mut self, violation: Violation) {
        self.outline(violation.line(), Frame::Error);
        if let Violation::EqualLines(_, other) = violation {
            self.outline(other, Frame::Error);
        }
    }

    pub fn draw_hint(&mut self, hint: &Hint) {
        match (&hint.advice, hint.stage) {
            (Advice::Mistakes(_), Stage::Where) => {}
            (Advice::Mistakes(cells), _) => {
                self.accent(cells, Accent::Wrong);
                if let [cell] = cells[..] {
                    self.point_at(cell, Frame::Error);
                }
            }
            (Advice::Reveal((cell, _)), _) => {
                self.at(*cell).accent = Accent::Target;
                self.point_at(*cell, Frame::Aside);
            }
            (Advice::Step(step), stage) => match (step.evidence(), stage) {
                (Evidence::Chain(chain, end), _) => self.draw_lookahead(step, chain, *end, stage),
                (_, Stage::Where) => self.outline(step.line(), Frame::Focus),
                _ => self.draw_step(step),
            },
        }
    }

    /// Numbers the row and the column of a cell that the text names.
    fn point_at(&mut self, cell: Cell, frame: Frame) {
        self.outline(cell.line(Axis::Row), frame);
        self.outline(cell.line(Axis::Column), frame);
    }

    fn draw_step(&mut self, step: &Step) {
        self.outline(step.line(), Frame::Focus);
        match step.evidence() {
            Evidence::Cells(cells) => self.accent(cells, Accent::Evidence),
            Evidence::CopiedLine(copied) => self.outline(*copied, Frame::Aside),
            Evidence::Completions(completions) => {
                for copied in completions.iter().filter_map(|way| way.copies()) {
                    self.outline(copied, Frame::Aside);
                }
            }
            _ => {}
        }
        for &(cell, _) in step.forced() {
            self.at(cell).accent = Accent::Target;
        }
    }

    fn draw_lookahead(&mut self, step: &Step, chain: &[Step], end: Contradiction, stage: Stage) {
        let Some(&(cell, digit)) = step.forced().first() else { return };
        self.at(cell).accent = Accent::Target;
        let Stage::Why(page) = stage else { return self.point_at(cell, Frame::Aside) };
        let mut supposed = self.position.ink;
        let followed = chain.iter().take(page).flat_map(|link| link.forced().iter().copied());
        for (cell, digit) in followed.chain([(cell, digit.other())]) {
            supposed.set(cell, Some(digit));
            self.at(cell).ghost = Some(digit);
        }
        match (page.checked_sub(1).map(|link| chain.get(link)), end) {
            (None, _) => self.point_at(cell, Frame::Aside),
            (Some(Some(link)), _) => {
                self.at(cell).accent = Accent::None;
                self.draw_step(link);
            }
            (Some(None), Contradiction::Broken(violation)) => {
                self.accent(&violation.cells(&supposed), Accent::Wrong);
                self.frame_violation(violation);
            }
            (Some(None), _) => self.outline(end.line(), Frame::Error),
        }
    }
}
