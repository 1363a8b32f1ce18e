//! What the board shows, as plain data: a position, its broken rules and a hint's drawing.

use std::collections::BTreeMap;

use nuleen_engine::{Axis, Cell, Digit, Edge, Grid, Level, LineId, Sign, Size, Violation};
use nuleen_game::editor::place::Place;
use nuleen_game::play::comparison::Comparison;
use nuleen_game::play::position::{Mark, Position};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Accent {
    #[default]
    None,
    /// A reason rests on it.
    Evidence,
    /// It may have been misread or miscopied.
    Suspect,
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
    pub ghost: Option<Ghost>,
    /// The estimate without this clue.
    pub note: Option<Level>,
    /// Before and after it in its row, and in its column.
    pub signs: [[Option<Sign>; 2]; 2],
}

/// An edge. One without a sign is drawn only to point it out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SignLook {
    pub sign: Option<Sign>,
    pub is_broken: bool,
    pub accent: Accent,
    /// The estimate without this sign.
    pub note: Option<Level>,
}

/// A digit that is only supposed, and is not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ghost {
    pub digit: Digit,
    /// It belongs to the part of the reasoning that is on show, not to an earlier one.
    pub is_new: bool,
}

/// A cell of a line that follows from a trial, with its place among those, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Consequence {
    pub line: LineId,
    pub cell: Cell,
    pub place: usize,
}

/// Some cells of a line, from `first` on, that need `digit`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bracket {
    pub line: LineId,
    pub first: Cell,
    pub length: usize,
    pub digit: Digit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub line: LineId,
    pub frame: Frame,
}

impl Outline {
    pub fn of_comparison(comparison: &Comparison) -> Vec<Self> {
        let fitting =
            comparison.fitting().into_iter().map(|line| Self { line, frame: Frame::Aside });
        let framed =
            [Self { line: comparison.line, frame: Frame::Focus }].into_iter().chain(fitting);
        Self::with_veils(framed.collect(), comparison.line.axis(), comparison.board.size())
    }

    /// Fades the other lines along `axis`. The veils come first, so that the frames lie on top.
    pub(super) fn with_veils(framed: Vec<Self>, axis: Axis, size: Size) -> Vec<Self> {
        let is_idle =
            |&line: &LineId| line.axis() == axis && framed.iter().all(|it| it.line != line);
        let veils = size.lines().filter(is_idle).map(|line| Self { line, frame: Frame::Veil });
        veils.chain(framed.iter().copied()).collect()
    }
}

/// Why a line is framed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Frame {
    Focus,
    Aside,
    Error,
    /// It plays no part, and is faded.
    Veil,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardDrawing {
    pub position: Position,
    pub solved: bool,
    pub is_hint: bool,
    pub broken_lines: Vec<LineId>,
    pub outlines: Vec<Outline>,
    pub brackets: Vec<Bracket>,
    pub consequences: Vec<Consequence>,
    pub signs: BTreeMap<Edge, SignLook>,
    looks: Vec<Look>,
}

impl BoardDrawing {
    pub fn new(clues: &Grid, position: Position) -> Self {
        let look = |cell| Look {
            mark: position.mark(cell),
            is_clue: clues.get(cell).is_some(),
            is_broken: false,
            accent: Accent::None,
            ghost: None,
            note: None,
            signs: Default::default(),
        };
        let mut drawing = Self {
            position,
            solved: false,
            is_hint: false,
            broken_lines: Vec::new(),
            outlines: Vec::new(),
            brackets: Vec::new(),
            consequences: Vec::new(),
            signs: BTreeMap::new(),
            looks: clues.size().cells().map(look).collect(),
        };
        for (edge, sign) in clues.signs() {
            let ([first, second], axis) = (edge.cells(), edge.axis() as usize);
            drawing.on(edge).sign = Some(sign);
            drawing.at(first).signs[axis][1] = Some(sign);
            drawing.at(second).signs[axis][0] = Some(sign);
        }
        drawing
    }

    pub fn of_clues(clues: &Grid) -> Self {
        Self::new(clues, Position::of(*clues))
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

    pub fn on(&mut self, edge: Edge) -> &mut SignLook {
        self.signs.entry(edge).or_default()
    }

    pub fn suspect(&mut self, place: Place) {
        match place {
            Place::Cell(cell) => self.at(cell).accent = Accent::Suspect,
            Place::Edge(edge) => self.on(edge).accent = Accent::Suspect,
        }
    }

    pub fn note(&mut self, place: Place, level: Level) {
        match place {
            Place::Cell(cell) => self.at(cell).note = Some(level),
            Place::Edge(edge) => self.on(edge).note = Some(level),
        }
    }

    pub(super) fn outline(&mut self, line: LineId, frame: Frame) {
        self.outlines.push(Outline { line, frame });
    }

    /// Marks the cells of every violation on `board`, and frames the lines of the first.
    pub fn mark_broken(&mut self, violations: &[Violation], board: &Grid) {
        for &violation in violations {
            self.hatch(violation, board);
            self.broken_lines.push(violation.line());
            self.broken_lines.extend(violation.other_line(violation.line()));
        }
        if let Some(&first) = violations.first() {
            self.frame_violation(first);
        }
    }

    pub(super) fn hatch(&mut self, violation: Violation, board: &Grid) {
        violation.cells(board).into_iter().for_each(|cell| self.at(cell).is_broken = true);
        if let Violation::Sign(edge, _) = violation {
            self.on(edge).is_broken = true;
        }
    }

    pub(super) fn frame_violation(&mut self, violation: Violation) {
        self.outline(violation.line(), Frame::Error);
        if let Violation::EqualLines(_, other) = violation {
            self.outline(other, Frame::Error);
        }
    }
}
