//! The step that a person would find most easily.

use crate::{Cell, Grid, Step, lookahead_steps, simplest_steps};

/// The next hint for a position, unless that takes lookahead.
///
/// Among the steps of the simplest technique it has the easiest [reason](crate::Reason), and then lies closest
/// to `near`. Further ties go by rows, and then by columns.
///
/// ```
/// use nuleen_engine::{Grid, Tactic, hint};
///
/// let grid: Grid = format!("{:.<100}", ".1...1...1").parse()?;
/// let step = hint(&grid, None).expect("a step");
/// assert_eq!(step.tactic(), Tactic::Enumeration);
/// assert_eq!(step.reason().map(|reason| reason.name()), Some("reserve"));
/// # Ok::<(), nuleen_engine::ParseGridError>(())
/// ```
pub fn hint(grid: &Grid, near: Option<Cell>) -> Option<Step> {
    easiest(simplest_steps(grid), grid, near)
}

/// The hint where [`hint`] has none; `None` if the grid is beyond one-step lookahead.
///
/// It tries both digits in every empty cell, so it takes far longer.
pub fn lookahead_hint(grid: &Grid, near: Option<Cell>) -> Option<Step> {
    easiest(lookahead_steps(grid), grid, near)
}

/// Of these steps of `grid`, the one that [`hint`] would choose, [explained](Step::explained).
pub fn easiest(steps: Vec<Step>, grid: &Grid, near: Option<Cell>) -> Option<Step> {
    let distance = |cell: Cell| {
        near.map(|near| cell.row().abs_diff(near.row()) + cell.column().abs_diff(near.column()))
    };
    steps.into_iter().map(|step| step.explained(grid)).min_by_key(|step| {
        let closest = step.forced().iter().map(|&(cell, _)| distance(cell)).min();
        (step.difficulty(), closest, step.line())
    })
}
