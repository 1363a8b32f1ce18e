//! A game. It is kept in the puzzle's own orientation; the player sees it through a view.

use nuleen_engine::{Cell, Family, Grid, Placement, Size, Transform};
use serde::{Deserialize, Serialize};

use super::Timestamp;
use super::deal::{Deal, Origin};
use super::log::{Act, Entry, History};
use super::position::{Input, Mark, Position};
use super::records::Record;

/// All that is stored of a game. The rest follows from replaying the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Facts {
    pub id: String,
    pub puzzle: Deal,
    pub solution: Grid,
    pub origin: Origin,
    pub view: Transform,
    pub elapsed_ms: u32,
    /// When it was last played or, once it is over, when it ended.
    pub at: Timestamp,
    /// The player asked for the solution.
    pub revealed: bool,
    pub log: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Facts")]
pub struct Game {
    facts: Facts,
    history: History,
    /// The cell being cycled, for as long as further taps belong to the same undo step.
    cycling: Option<Cell>,
}

impl Serialize for Game {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.facts.serialize(serializer)
    }
}

impl TryFrom<Facts> for Game {
    type Error = &'static str;

    fn try_from(facts: Facts) -> Result<Self, Self::Error> {
        if !facts.solution.is_solution() || !facts.puzzle.clues.is_part_of(&facts.solution) {
            return Err("a game's solution does not fit its clues");
        }
        let mut history = History::new(facts.puzzle.clues);
        for entry in &facts.log {
            history.apply(entry).ok_or("a game holds an impossible move")?;
        }
        Ok(Self { facts, history, cycling: None })
    }
}

impl Game {
    pub fn new(id: String, puzzle: Deal, solution: Grid, origin: Origin, at: Timestamp) -> Self {
        let (view, log) = (Transform::IDENTITY, Vec::new());
        Self {
            facts: Facts {
                id,
                puzzle,
                solution,
                origin,
                view,
                elapsed_ms: 0,
                at,
                revealed: false,
                log,
            },
            history: History::new(puzzle.clues),
            cycling: None,
        }
    }

    pub fn facts(&self) -> &Facts {
        &self.facts
    }

    pub fn size(&self) -> Size {
        self.facts.solution.size()
    }

    pub fn family(&self) -> Family {
        Family::of(&self.facts.solution)
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    /// The position as the player sees it; the solution, once the game is over.
    pub fn seen(&self) -> Position {
        let position =
            if self.is_over() { Position::of(self.facts.solution) } else { *self.position() };
        position.transformed(self.facts.view)
    }

    pub fn seen_clues(&self) -> Grid {
        self.facts.view.grid(&self.facts.puzzle.clues)
    }

    pub fn is_solved(&self) -> bool {
        !self.facts.revealed && self.position().all == self.facts.solution
    }

    pub fn is_over(&self) -> bool {
        self.facts.revealed || self.is_solved()
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.history.can_redo()
    }

    /// Hints and checks taken.
    pub fn hints(&self) -> u32 {
        self.facts.log.iter().filter(|entry| matches!(entry.1, Act::Hint | Act::Check)).count()
            as u32
    }

    pub fn mistakes(&self) -> Vec<Cell> {
        self.position().mistakes(&self.facts.solution)
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.facts.log.iter().rev().find_map(Entry::cell)
    }

    /// The result to keep, once it is solved.
    pub fn record(&self) -> Option<Record> {
        self.is_solved().then(|| Record {
            id: self.facts.id.clone(),
            at: self.facts.at,
            puzzle: self.facts.puzzle,
            family: self.family(),
            origin: self.facts.origin,
            ms: self.facts.elapsed_ms,
            hints: self.hints(),
            is_repeat: false,
        })
    }

    /// Whether it has every act of `other`, and perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        self.facts.log.starts_with(&other.facts.log)
    }

    pub fn rename(&mut self, id: String) {
        self.facts.id = id;
    }

    /// Marks a second try at a puzzle whose solution was shown, which must not set a best.
    pub fn count_as_helped(&mut self) {
        self.take_help(Act::Check);
    }

    /// Tells the game the time, which the next acts are logged with.
    pub fn set_time(&mut self, elapsed_ms: u32, at: Timestamp) {
        if !self.is_over() {
            (self.facts.elapsed_ms, self.facts.at) = (elapsed_ms, at);
        }
    }

    pub fn set_view(&mut self, view: Transform) {
        self.facts.view = view;
        self.cycling = None;
    }

    /// Applies a tap or a key to the cell that the player sees at `seen_cell`.
    pub fn enter(&mut self, seen_cell: Cell, input: Input, pencil: bool) {
        let back = self.facts.view.inverse();
        let cell = back.cell(seen_cell, self.size());
        let old = self.position().mark(cell);
        let digit = input.applied_to(self.seen().all.get(seen_cell)).map(|digit| back.digit(digit));
        let mark = Mark::new(digit, pencil);
        // A trial must not wipe out an entry: dropping it would lose that entry.
        if mark == old || (pencil && matches!(old, Mark::Ink(_))) {
            return;
        }
        let amends = input.cycles() && self.cycling == Some(cell);
        let steps_before = self.history.so_far().len();
        if self.act(if amends { Act::Amend } else { Act::Move }, &[(cell, mark)]) {
            let step_remains = self.history.so_far().len() >= steps_before;
            self.cycling = (input.cycles() && step_remains).then_some(cell);
        }
    }

    pub fn undo(&mut self) {
        self.act(Act::Undo, &[]);
    }

    pub fn redo(&mut self) {
        self.act(Act::Redo, &[]);
    }

    pub fn keep_pencil(&mut self) {
        self.go_to(Position::of(self.position().all));
    }

    pub fn drop_pencil(&mut self) {
        self.go_to(Position::of(self.position().ink));
    }

    pub fn restart(&mut self) {
        self.go_to(Position::of(self.facts.puzzle.clues));
    }

    /// Inks in a hint's cells as one move.
    pub fn fill(&mut self, placements: &[Placement]) {
        let mut target = *self.position();
        for &(cell, digit) in placements {
            target.set(cell, Mark::Ink(digit));
        }
        self.go_to(target);
    }

    /// Returns, as one move, to the last position without a mistake.
    pub fn go_back_before_mistake(&mut self) {
        let is_sound = |position: &&Position| position.ink.is_part_of(&self.facts.solution);
        if let Some(&sound) = self.history.so_far().iter().rfind(is_sound) {
            self.go_to(sound);
        }
    }

    /// Counts a hint or a check. Asking again with nothing changed is free.
    pub fn take_help(&mut self, help: Act) {
        if self.facts.log.last().is_none_or(|entry| entry.1 != help) {
            self.act(help, &[]);
        }
    }

    /// Ends the game without a score.
    pub fn reveal(&mut self) {
        self.facts.revealed |= !self.is_solved();
    }

    fn go_to(&mut self, target: Position) {
        let changes = self.position().changes_to(&target);
        if !changes.is_empty() {
            self.act(Act::Move, &changes);
        }
    }

    fn act(&mut self, act: Act, changes: &[(Cell, Mark)]) -> bool {
        let entry = Entry::new(self.facts.elapsed_ms, act, changes);
        let done = !self.is_over() && self.history.apply(&entry).is_some();
        if done {
            self.facts.log.push(entry);
            self.cycling = None;
        }
        done
    }
}

#[cfg(test)]
mod tests;
