//! What the status bar says. It is given the board alone, so it cannot give a mistake away.

use nuleen_engine::{Grid, Tactic, Technique, Violation, steps_by};

use crate::settings::ShowErrors;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Broken(Violation),
    LocalRulesApply,
    LocalRulesRunOut,
    Solved,
}

/// The broken rules that the player wants to be shown.
pub fn shown_violations(board: &Grid, when: ShowErrors) -> Vec<Violation> {
    if when == ShowErrors::AsIPlay || board.is_full() { board.violations() } else { Vec::new() }
}

pub fn status(board: &Grid, when: ShowErrors) -> Status {
    let applies = |&tactic: &Tactic| {
        tactic.technique() == Technique::Local && !steps_by(board, tactic).is_empty()
    };
    match shown_violations(board, when).first() {
        Some(&violation) => Status::Broken(violation),
        None if board.is_full() => Status::Solved,
        None if Tactic::ALL.iter().any(applies) => Status::LocalRulesApply,
        None => Status::LocalRulesRunOut,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::six;

    #[test]
    fn tells_the_four_states_apart() {
        let of = |start| status(&six(start), ShowErrors::AsIPlay);
        assert_eq!(of("00"), Status::LocalRulesApply);
        assert_eq!(of("0....0"), Status::LocalRulesRunOut);
        assert!(matches!(of("000"), Status::Broken(Violation::ThreeInARow(..))));
        assert_eq!(of("101100100101011010101010010101010011"), Status::Solved);
    }

    #[test]
    fn broken_rules_can_wait_for_a_full_grid() {
        assert_eq!(status(&six("000"), ShowErrors::WhenFull), Status::LocalRulesApply);
        assert!(matches!(status(&six(&"0".repeat(36)), ShowErrors::WhenFull), Status::Broken(_)));
    }
}
