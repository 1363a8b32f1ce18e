//! A hint's reasoning, drawn on the board.

use nuleen_engine::{
    Axis, Cell, Contradiction, Evidence, Grid, LineId, Linked, Placement, Reason, Step, Tactic,
    Trial,
};
use nuleen_game::learn::exhibit::Exhibit;
use nuleen_game::play::hint::{Advice, Hint, HintStage, supposed_board};
use nuleen_game::play::position::{Mark, Position};

use super::drawing::{Accent, BoardDrawing, Bracket, Consequence, Frame, Ghost, Outline};

impl BoardDrawing {
    pub fn of_exhibit(exhibit: &Exhibit) -> Self {
        let Exhibit { clues, position, hint, filled, wrong, ringed } = exhibit;
        let Some(hint) = hint else {
            let mut drawing = Self::new(clues, *position);
            drawing.accent(ringed, Accent::Target);
            drawing.accent(wrong, Accent::Wrong);
            return drawing;
        };
        let mut drawing =
            if *filled { Self::of_answer(clues, hint) } else { Self::of_hint(clues, hint) };
        // The wrong entry stays in sight, unless the reasoning supposes that very digit.
        for &(cell, _) in hint.advice.placements().iter().filter(|(cell, _)| wrong.contains(cell)) {
            let look = drawing.at(cell);
            if look.ghost.is_none() {
                (look.mark, look.accent) = (position.mark(cell), Accent::Wrong);
            }
        }
        drawing
    }

    /// The board of a hint, so without pencil marks, at the hint's stage.
    pub fn of_hint(clues: &Grid, hint: &Hint) -> Self {
        let mut drawing = Self::new(clues, Position::of(hint.board));
        drawing.is_hint = true;
        match (&hint.advice, hint.stage) {
            (Advice::Mistakes(_), HintStage::Where) => {}
            (Advice::Mistakes(cells), _) => {
                drawing.accent(cells, Accent::Wrong);
                if let [cell] = cells[..] {
                    drawing.point_at(cell, Frame::Error);
                }
            }
            (&Advice::Reveal((cell, _)), _) => drawing.ask_for(cell),
            (Advice::Step(step), stage) => match (step.evidence(), stage) {
                (Evidence::Chain(chain, end), _) => {
                    drawing.draw_lookahead(step, chain, *end, stage)
                }
                (_, HintStage::Where) => drawing.outline(step.line(), Frame::Focus),
                _ => {
                    drawing.draw_step(step, hint.board);
                    drawing.outlines = Outline::with_veils(
                        drawing.outlines,
                        step.line().axis(),
                        hint.board.size(),
                    );
                }
            },
        }
        drawing
    }

    fn of_answer(clues: &Grid, hint: &Hint) -> Self {
        let mut drawing = Self::new(clues, Position::of(hint.board));
        for &(cell, digit) in hint.advice.placements() {
            let look = drawing.at(cell);
            (look.mark, look.accent) = (Mark::Ink(digit), Accent::Target);
        }
        drawing
    }

    /// Numbers the row and the column of a cell that the text names.
    fn point_at(&mut self, cell: Cell, frame: Frame) {
        self.outline(cell.line(Axis::Row), frame);
        self.outline(cell.line(Axis::Column), frame);
    }

    fn ask_for(&mut self, cell: Cell) {
        self.at(cell).accent = Accent::Target;
        self.point_at(cell, Frame::Aside);
    }

    fn suppose(&mut self, placements: &[Placement]) {
        for &(cell, digit) in placements {
            self.at(cell).ghost = Some(Ghost { digit, is_new: true });
        }
    }

    fn draw_step(&mut self, step: &Step, board: Grid) {
        let line = step.line();
        self.outline(line, Frame::Focus);
        self.light_signs(step, &board);
        match (step.reason(), step.evidence()) {
            (Some(&Reason::Linked(Linked::Crosses { digit, ref pairs })), _) => {
                let firsts = pairs.iter().map(|pair| pair.cells()[0]);
                self.brackets.extend(firsts.map(|first| Bracket { line, first, length: 2, digit }));
            }
            (Some(Reason::Trial(trial)), _) => self.draw_trial(trial, line, board),
            (Some(Reason::Reserve(reserve)), _) => {
                let bracket = |&[first, ..]: &[Cell; 3]| Bracket {
                    line,
                    first,
                    length: 3,
                    digit: reserve.digit(),
                };
                self.brackets.extend(reserve.stretches().iter().map(bracket));
            }
            (_, Evidence::Cells(cells)) => self.accent(cells, Accent::Evidence),
            (_, Evidence::CopiedLine(copied)) => self.outline(*copied, Frame::Aside),
            (_, Evidence::Completions(completions)) => {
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

    fn light_signs(&mut self, step: &Step, board: &Grid) {
        for edge in step.signs_used(board) {
            self.on(edge).accent = Accent::Evidence;
        }
    }

    fn draw_trial(&mut self, trial: &Trial, line: LineId, mut board: Grid) {
        let (cell, digit) = trial.supposed();
        self.suppose(&[(cell, digit)]);
        board.set(cell, Some(digit));
        for (place, step) in trial.steps().iter().enumerate() {
            self.suppose(step.forced());
            self.light_signs(step, &board);
            step.apply(&mut board);
            if step.tactic() != Tactic::Count {
                self.consequences.push(Consequence { line, cell: step.forced()[0].0, place });
            }
        }
        match trial.end().other_line(line) {
            Some(copied) => self.outline(copied, Frame::Error),
            None => self.hatch(trial.end(), &board),
        }
    }

    fn draw_lookahead(
        &mut self,
        step: &Step,
        chain: &[Step],
        end: Contradiction,
        stage: HintStage,
    ) {
        let Some(&(cell, digit)) = step.forced().first() else { return };
        let link = match stage {
            HintStage::Where => return self.ask_for(cell),
            HintStage::Why(0) => {
                self.suppose(&[(cell, digit.other())]);
                return self.ask_for(cell);
            }
            HintStage::Why(page) => page - 1,
        };
        let (known, supposed) = (self.position.ink, supposed_board(self.position.ink, step, link));
        for cell in self.size().cells().filter(|&cell| known.get(cell).is_none()) {
            self.at(cell).ghost = supposed.get(cell).map(|digit| Ghost { digit, is_new: false });
        }
        match (chain.get(link), end) {
            (Some(link), _) => {
                self.suppose(link.forced());
                self.draw_step(link, supposed);
            }
            (None, Contradiction::Broken(violation)) => {
                self.at(cell).accent = Accent::Target;
                self.hatch(violation, &supposed);
                self.frame_violation(violation);
            }
            (None, _) => {
                self.at(cell).accent = Accent::Target;
                self.outline(end.line(), Frame::Error);
            }
        }
    }
}
