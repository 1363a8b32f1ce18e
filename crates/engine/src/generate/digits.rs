//! Digging a puzzle without signs out of a solution.

use crate::board::Board;
use crate::puzzle::is_within;
use crate::stalls::StallCounter;
use crate::{Axis, Cell, Grid, Level, Random, Technique};

/// A rating has no limit at four stars, but a generated puzzle has.
const FOUR_STAR_STALLS: u8 = 4;

/// One dig; `None` if it is easier than `level`. `stalls` may have counted on this solution before.
pub(super) fn clues(
    solution: Board,
    level: Level,
    stalls: &mut StallCounter,
    random: &mut Random,
) -> Option<Grid> {
    let clues = dig(solution, level, stalls, random);
    (!is_easier(clues, level, stalls)).then(|| clues.grid())
}

/// Digging keeps a puzzle within its level, so only the levels below need to be ruled out.
fn is_easier(clues: Board, level: Level, stalls: &mut StallCounter) -> bool {
    let below: &[Level] = match level {
        Level::ONE => &[],
        Level::TWO => &[Level::ONE],
        Level::THREE => &[Level::TWO],
        // Duplicate avoidance alone can stall four times too.
        Level::FOUR => &[Level::TWO, Level::THREE],
        _ => &[Level::FOUR],
    };
    below.iter().any(|&lower| is_within(clues, lower, false, stalls))
}

/// Removes clues in random order while the level's techniques still solve the puzzle.
fn dig(mut clues: Board, level: Level, stalls: &mut StallCounter, random: &mut Random) -> Board {
    let mut cells: Vec<Cell> = clues.size.cells().collect();
    random.shuffle(&mut cells);
    let mut removable = clues.size.area() - level.clue_floor(clues.size);
    for cell in cells {
        let Some(digit) = clues.clear(cell) else { continue };
        if !still_solves(&clues, cell, level, stalls) {
            clues.place((cell, digit));
            continue;
        }
        removable -= 1;
        if removable == 0 {
            break;
        }
    }
    clues
}

/// The puzzle could be solved with `removed`, so finding that digit again is as good as solving.
fn still_solves(board: &Board, removed: Cell, level: Level, stalls: &mut StallCounter) -> bool {
    let forced_at_once =
        |axis| board.forced_locally(removed.line(axis)).get(removed.position(axis)).is_some();
    if forced_at_once(Axis::Row) || forced_at_once(Axis::Column) {
        return true;
    }
    let agreed_at_once = |axis| {
        let shared = board.unused_completions(removed.line(axis)).agreement();
        shared.is_some_and(|it| it.get(removed.position(axis)).is_some())
    };
    if level == Level::FIVE && Axis::BOTH.into_iter().any(agreed_at_once) {
        return true;
    }
    let mut board = *board;
    let found = |board: &Board| board.is_filled(removed);
    let limit =
        if level == Level::FOUR { Some(FOUR_STAR_STALLS) } else { level.stall_limit(false) };
    match limit {
        None => {
            board.settle_until(level.technique(false), found);
            found(&board)
        }
        // If the local rules find it, they run out at the same position as before.
        Some(limit) => {
            board.settle_until(Technique::Local, found);
            found(&board) || stalls.is_within(&board, limit)
        }
    }
}
