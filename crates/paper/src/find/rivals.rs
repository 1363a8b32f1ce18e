//! Keeping one find for each grid, of the many that the masks and scales give.

use super::extent::Extent;
use crate::mesh::Mesh;

/// Finds whose areas are at least this alike may be the same grid, and the better seen wins.
const RIVAL_AREA: f32 = 0.6;
/// The least share of its cells that a grid shows, to stand out from a lattice round it.
const STANDS_OUT: f32 = 0.8;

/// Grids that do not overlap, the largest first.
pub fn distinct(mut finds: Vec<Extent>) -> Vec<Extent> {
    let mut grids = Vec::new();
    while let Some(best) = take_best(&mut finds) {
        // As a puzzle does that is ruled in bold on squared paper, or lies a cell from another.
        let stands_out = |find: &Extent| {
            !best.is_whole_square()
                && find.is_closed_square()
                && find.support >= STANDS_OUT
                && overlap(&find.mesh, &best.mesh)
        };
        if !finds.iter().any(stands_out) {
            finds.retain(|find| !overlap(&find.mesh, &best.mesh));
            grids.push(best);
        }
    }
    grids
}

/// Takes out the best of the largest find and its rivals.
fn take_best(finds: &mut Vec<Extent>) -> Option<Extent> {
    let meshes = finds.iter().map(|find| &find.mesh);
    let largest = meshes.max_by(|a, b| a.area().total_cmp(&b.area()))?;
    let is_rival =
        |mesh: &Mesh| mesh.area() >= RIVAL_AREA * largest.area() && overlap(mesh, largest);
    let rivals = finds.iter().enumerate().filter(|(_, find)| is_rival(&find.mesh));
    let (best, _) = rivals.max_by(|a, b| a.1.merit().total_cmp(&b.1.merit()))?;
    Some(finds.swap_remove(best))
}

fn overlap(a: &Mesh, b: &Mesh) -> bool {
    a.contains(b.centre()) || b.contains(a.centre())
}
