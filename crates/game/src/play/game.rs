//! A game. It is kept in the puzzle's own orientation; the player sees it through a view.

use nuleen_engine::{Cell, Family, Grid, Placement, Size, Transform};
use serde::{Deserialize, Serialize};

use crate::day::Day;
use crate::play::log::{Act, Entry, History};
use crate::play::logged_hint::LoggedHint;
use crate::play::position::{CYCLING_MS, Input, Mark, OpenStep, Position, Written};
use crate::puzzles::deal::{Deal, Origin};
use crate::scores::records::Record;
use crate::{Order, Timestamp, lineage};

/// All that is stored of a game. The rest follows from replaying the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameData {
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
    /// Given when it was last opened or, once it is over, when it ended.
    #[serde(default)]
    pub order: Order,
    #[serde(default)]
    pub paused: bool,
    /// Taps write pencil marks.
    #[serde(default)]
    pub pencil: bool,
    /// It was solved on another device, and came here in a backup.
    #[serde(default)]
    pub solved_elsewhere: bool,
    /// The player has seen this daily puzzle's solution elsewhere. It is not in the log, where
    /// it would make two copies of one game differ.
    #[serde(default)]
    pub second_try: bool,
    /// The player's own date when a daily puzzle ended, which no later journey changes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ended_on: Option<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    data: GameData,
    history: History,
    open_step: Option<OpenStep>,
}

/// A stored game whose solution does not fit its clues, or whose log holds an impossible act.
#[derive(Debug)]
pub struct ImpossibleGame;

impl TryFrom<GameData> for Game {
    type Error = ImpossibleGame;

    fn try_from(data: GameData) -> Result<Self, Self::Error> {
        let has_view = data.view.applies_to(data.solution.size());
        if !has_view
            || !data.solution.is_solution()
            || !data.puzzle.clues.is_part_of(&data.solution)
            || !data.puzzle.clues.signs().eq(data.solution.signs())
        {
            return Err(ImpossibleGame);
        }
        let mut history = History::new(data.puzzle.clues);
        for entry in &data.log {
            history.apply(entry).ok_or(ImpossibleGame)?;
        }
        Ok(Self { data, history, open_step: None })
    }
}

impl Game {
    pub fn new(id: String, puzzle: Deal, solution: Grid, origin: Origin) -> Self {
        let data = GameData {
            id,
            puzzle,
            solution,
            origin,
            view: Transform::IDENTITY,
            elapsed_ms: 0,
            at: 0,
            revealed: false,
            log: Vec::new(),
            order: 0,
            paused: false,
            pencil: false,
            solved_elsewhere: false,
            second_try: false,
            ended_on: None,
        };
        Self { data, history: History::new(puzzle.clues), open_step: None }
    }

    pub fn lineage(&self) -> &str {
        lineage(&self.data.id)
    }

    pub fn data(&self) -> &GameData {
        &self.data
    }

    pub fn size(&self) -> Size {
        self.data.solution.size()
    }

    /// Its size as the player sees it: a turn exchanges an oblong's sides.
    pub fn seen_size(&self) -> Size {
        self.data.view.size(self.size())
    }

    pub fn family(&self) -> Family {
        Family::of(&self.data.solution)
    }

    pub fn position(&self) -> &Position {
        self.history.current()
    }

    /// The position as the player sees it; the solution, once the game is over.
    pub fn seen(&self) -> Position {
        let position =
            if self.is_over() { Position::of(self.data.solution) } else { *self.position() };
        position.transformed(self.data.view)
    }

    pub fn seen_clues(&self) -> Grid {
        self.data.view.grid(&self.data.puzzle.clues)
    }

    /// The puzzle with its clues as the player sees them.
    pub fn seen_puzzle(&self) -> Deal {
        Deal { clues: self.seen_clues(), ..self.data.puzzle }
    }

    /// The positions that Undo leads to, and then the current one.
    pub fn path(&self) -> &[Position] {
        self.history.so_far()
    }

    pub fn is_solved(&self) -> bool {
        !self.data.revealed && self.position().all == self.data.solution
    }

    pub fn is_over(&self) -> bool {
        self.data.revealed || self.is_solved()
    }

    /// Whether the player has done anything but look at it.
    pub fn is_started(&self) -> bool {
        self.data.revealed || !self.data.log.is_empty()
    }

    /// Whether the player has played it or chosen its clues, so that no other would do as well.
    pub fn is_players_own(&self) -> bool {
        self.is_started() || self.data.origin != Origin::Generated
    }

    pub fn is_paused(&self) -> bool {
        self.data.paused && !self.is_over()
    }

    pub fn can_restart(&self) -> bool {
        !self.is_over() && self.position().all != self.data.puzzle.clues
    }

    pub fn can_undo(&self) -> bool {
        !self.is_over() && self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_over() && self.history.can_redo()
    }

    /// Hints and checks taken. A second try has at least one.
    pub fn hints(&self) -> u32 {
        let taken = self.data.log.iter().filter(|it| matches!(it.act, Act::Hint | Act::Check));
        (taken.count() as u32).max(self.data.second_try.into())
    }

    pub fn mistakes(&self) -> Vec<Cell> {
        self.position().mistakes(&self.data.solution)
    }

    pub fn last_move(&self) -> Option<Cell> {
        self.data.log.iter().rev().find_map(Entry::cell)
    }

    /// The result to keep, once it is solved.
    pub fn record(&self) -> Option<Record> {
        self.is_solved().then(|| Record {
            id: self.lineage().to_owned(),
            at: self.data.at,
            order: self.data.order,
            puzzle: self.data.puzzle.with_clues(self.data.puzzle.clues.into()),
            family: self.family().into(),
            origin: self.data.origin,
            ms: self.data.elapsed_ms,
            hints: self.hints(),
            solved_on: self.data.ended_on,
            is_repeat: false,
        })
    }

    /// Whether it is the solve of this result.
    pub fn gave(&self, record: &Record) -> bool {
        record.identity() == (self.lineage(), self.data.at, self.data.elapsed_ms, self.hints())
    }

    /// Whether it is the same game as `other`, with all that was done there and perhaps more.
    pub fn continues(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.data, &other.data);
        self.lineage() == other.lineage()
            && ours.puzzle.clues == theirs.puzzle.clues
            && ours.log.starts_with(&theirs.log)
            && (!theirs.revealed || (ours.revealed && ours.log.len() == theirs.log.len()))
    }

    /// Whether it [continues](Self::continues) `other`, or the two are one solve and it has the
    /// better time: two tabs that make the last move together each write their own time in the log.
    pub fn stands_for(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.data.log, &other.data.log);
        let is_solved_here = |game: &Self| game.is_solved() && !game.data.solved_elsewhere;
        let is_same_solve = is_solved_here(self)
            && is_solved_here(other)
            && self.lineage() == other.lineage()
            && ours.len() == theirs.len()
            && ours.iter().zip(theirs).all(|(ours, theirs)| ours.is_same_act(theirs));
        let time = |entry: &Entry| entry.at_ms;
        self.continues(other)
            || (is_same_solve && ours.iter().rev().map(time).le(theirs.iter().rev().map(time)))
    }

    /// Gives it an id of its own, so that it can be kept beside another version of the same game.
    pub fn branch_off(&mut self, branch: &str) {
        self.data.id = format!("{}+{branch}", self.lineage());
    }

    /// Whether finishing it would count as a first solve.
    pub fn is_unspoiled(&self) -> bool {
        !self.is_over() && self.data.origin.is_fresh() && !self.data.second_try
    }

    /// The player knows its solution, so it becomes a replay. A daily puzzle still counts for its
    /// day, as a second try.
    pub fn spoil(&mut self) {
        match self.data.origin {
            _ if !self.is_unspoiled() => {}
            Origin::Daily(_) => self.data.second_try = true,
            _ => self.data.origin = Origin::Replay,
        }
    }

    pub fn set_order(&mut self, order: Order) {
        self.data.order = order;
    }

    pub fn set_last_day(&mut self, today: Day) {
        self.data.ended_on = matches!(self.data.origin, Origin::Daily(_)).then_some(today);
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.data.paused = paused;
    }

    pub fn set_pencil(&mut self, pencil: bool) {
        self.data.pencil = pencil;
    }

    /// Tells the game the time, which the next acts are logged with.
    pub fn set_time(&mut self, elapsed_ms: u32, at: Timestamp) {
        if !self.is_over() {
            (self.data.elapsed_ms, self.data.at) = (elapsed_ms, at);
        }
    }

    pub fn set_view(&mut self, view: Transform) {
        self.data.view = view;
        self.open_step = None;
    }

    /// Applies a tap or a key to the cell that the player sees at `seen_cell`.
    pub fn enter(&mut self, seen_cell: Cell, input: Input, pencil: bool) -> Written {
        let back = self.data.view.inverse();
        let cell = back.cell(seen_cell, self.seen_size());
        let seen = self.seen().all;
        if !seen.has(seen_cell) {
            return Written::new();
        }
        let old = self.position().mark(cell);
        let digit = input.applied_to(seen.get(seen_cell)).map(|digit| back.digit(digit));
        let mark = Mark::new(digit, pencil);
        let last_ms = self.data.log.last().map_or(0, |entry| entry.at_ms);
        let is_late = input.cycles() && self.data.elapsed_ms.saturating_sub(last_ms) >= CYCLING_MS;
        self.open_step.take_if(|_| input.begins_stroke() || is_late);
        let is_painted_over = matches!(input, Input::Paint { .. }) && digit == old.digit();
        // A trial must not wipe out an entry: dropping it would lose that entry.
        if mark == old || is_painted_over || (pencil && matches!(old, Mark::Ink(_))) {
            return Written::new();
        }
        let step = input.opens(cell);
        let amends = step.is_some() && step == self.open_step;
        let steps_before = self.history.so_far().len();
        let written = self.act(if amends { Act::Amend } else { Act::Move }, &[(cell, mark)]);
        if !written.is_empty() {
            let step_remains = self.history.so_far().len() >= steps_before;
            self.open_step = step.filter(|_| step_remains);
        }
        written
    }

    pub fn undo(&mut self) -> Written {
        self.act(Act::Undo, &[])
    }

    pub fn redo(&mut self) -> Written {
        self.act(Act::Redo, &[])
    }

    pub fn keep_pencil(&mut self) -> Written {
        self.go_to(Position::of(self.position().all))
    }

    pub fn drop_pencil(&mut self) -> Written {
        self.go_to(Position::of(self.position().ink))
    }

    pub fn restart(&mut self) -> Written {
        self.go_to(Position::of(self.data.puzzle.clues))
    }

    /// Takes the entries of a position that is given as the player sees the board. Pencil marks
    /// stay in the cells that it leaves empty.
    pub fn adopt(&mut self, seen: &Grid) -> Written {
        let ink = self.data.view.inverse().grid(seen);
        let mut target = Position::of(ink);
        for cell in self.size().cells().filter(|&cell| ink.get(cell).is_none()) {
            if let pencil @ Mark::Pencil(_) = self.position().mark(cell) {
                target.set(cell, pencil);
            }
        }
        if self.data.puzzle.clues.is_part_of(&ink) { self.go_to(target) } else { Written::new() }
    }

    /// Inks in a hint's cells as one move.
    pub fn fill(&mut self, placements: &[Placement]) -> Written {
        let mut target = *self.position();
        for &(cell, digit) in placements {
            target.set(cell, Mark::Ink(digit));
        }
        self.go_to(target)
    }

    /// Returns, as one move, to the last position without a mistake. Right digits that came in
    /// one move with the mistake, as in a stroke or a copied position, stay.
    pub fn go_back_before_mistake(&mut self) -> Written {
        let (solution, path) = (self.data.solution, self.path());
        let Some(last_sound) = path.iter().rposition(|it| it.ink.is_part_of(&solution)) else {
            return Written::new();
        };
        let (mut target, next) = (path[last_sound], path.get(last_sound + 1));
        for (cell, mark) in next.map(|next| target.changes_to(next)).unwrap_or_default() {
            if target.mark(cell) == Mark::Empty && mark == Mark::new(solution.get(cell), false) {
                target.set(cell, mark);
            }
        }
        self.go_to(target)
    }

    /// Logs a hint or a check, and returns whether it did. Asking again with nothing changed is
    /// free.
    pub fn take_help(&mut self, help: Act, shown: Option<LoggedHint>) -> bool {
        let mut entry = Entry::new(self.data.elapsed_ms, help, &[]);
        entry.shown = shown;
        self.data.log.last().is_none_or(|last| last.act != help) && self.log(entry)
    }

    /// Ends the game without a score.
    pub fn reveal(&mut self) {
        self.data.revealed |= !self.is_solved();
    }

    fn go_to(&mut self, target: Position) -> Written {
        let changes = self.position().changes_to(&target);
        if changes.is_empty() { changes } else { self.act(Act::Move, &changes) }
    }

    fn act(&mut self, act: Act, changes: &[(Cell, Mark)]) -> Written {
        let from = *self.position();
        match act {
            _ if !self.log(Entry::new(self.data.elapsed_ms, act, changes)) => Written::new(),
            Act::Undo | Act::Redo => from.changes_to(self.position()),
            _ => changes.to_vec(),
        }
    }

    fn log(&mut self, entry: Entry) -> bool {
        let done = !self.is_over() && self.history.apply(&entry).is_some();
        if done {
            self.data.log.push(entry);
            self.open_step = None;
        }
        done
    }
}

#[cfg(test)]
mod tests;
