//! A position that was copied into the editor, beside a game of the same clues.

use nuleen_engine::Grid;

use crate::editor::draft::Draft;
use crate::play::game::Game;

/// Which of the two has all that the player entered. The better fit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ahead {
    Game,
    Draft,
}

/// `None` if they have gone separate ways, or are not of one puzzle.
pub fn ahead(game: &Game, draft: &Draft) -> Option<Ahead> {
    let view = game.data().puzzle.view_showing(&draft.grid())?;
    let (copied, played) = (draft.position(), view.grid(&game.position().ink));
    let played_on_from = |start: Grid| game.path().iter().any(|it| view.grid(&it.ink) == start);
    let typed_on_from = |start: Grid| draft.earlier_positions().any(|it| it == start);
    if played == draft.grid() {
        Some(Ahead::Draft)
    } else if played_on_from(copied) {
        Some(Ahead::Game)
    } else if played.is_part_of(&copied) || typed_on_from(played) {
        Some(Ahead::Draft)
    } else {
        copied.is_part_of(&played).then_some(Ahead::Game)
    }
}

#[cfg(test)]
mod tests {
    use nuleen_engine::{Cell, Digit, Level, Size};

    use super::*;
    use crate::editor::draft::Layer;
    use crate::play::position::Input;
    use crate::testing::{empty_cells, game};

    /// Takes `d` (draft) or `g` (game), a cell's letter and its new mark; or `+` to hand the draft's
    /// position to the game.
    fn after(acts: &str) -> Option<Ahead> {
        let (mut game, mut draft) = (game(Size::SIX, Level::ONE, 1), Draft::default());
        let cells: Vec<Cell> = empty_cells(&game);
        draft.replace(game.seen_clues(), None);
        for act in acts.split_whitespace() {
            let &[place, cell, mark] = act.as_bytes() else {
                game.adopt(&draft.position());
                continue;
            };
            let digit =
                (mark != b'.').then_some(if mark == b'0' { Digit::Zero } else { Digit::One });
            let (cell, input) = (cells[usize::from(cell - b'a')], Input::Set(digit));
            match place {
                b'd' => draft.enter(Layer::Mine, cell, input),
                _ => _ = game.enter(cell, input, false),
            }
        }
        ahead(&game, &draft)
    }

    #[test]
    fn the_one_that_went_on_from_the_other_is_ahead() {
        for (acts, expected) in [
            ("ga0 gb1", Some(Ahead::Game)),
            ("db1 ga0 gb1", Some(Ahead::Game)),
            ("da0 + ga1 gb1", Some(Ahead::Game)),
            ("da0", Some(Ahead::Draft)),
            ("ga0 db1 da0", Some(Ahead::Draft)),
            ("da0 db0 + da1", Some(Ahead::Draft)),
            ("da0 db0 + da.", Some(Ahead::Draft)),
            ("ga0 da1", None),
            ("ga0 db1", None),
            ("da0 + gb1 dc0", None),
        ] {
            assert_eq!(after(acts), expected, "{acts}");
        }
    }
}
