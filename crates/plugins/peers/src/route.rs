//! From the peers' lists of nodes to mazelab's moves.

use mazelab_grid::{Dir, Grid, Path, Tile};
use mazelab_plugin_api::{Event, Observer};

/// The step from a tile to its neighbour. It runs on the peer's clock, so it does not branch.
#[inline]
pub(crate) fn step_between(grid: &Grid, from: usize, to: usize) -> Dir {
    use Dir::*;
    const BY_ROW_AND_COL: [Dir; 9] =
        [UpLeft, Up, UpRight, Left, Left, Right, DownLeft, Down, DownRight];
    let offset = to as isize - from as isize;
    let rows = isize::from(offset > 1) - isize::from(offset < -1);
    let cols = offset - rows * grid.stride() as isize;
    BY_ROW_AND_COL[(3 * rows + cols + 4) as usize]
}

/// The path through `nodes`, which is reported from its last tile back to its first.
pub(crate) fn path_through<N: Copy>(
    grid: &Grid,
    nodes: &[N],
    tile: impl Fn(N) -> Tile,
    observer: &mut impl Observer,
) -> Path {
    if observer.is_watching() {
        nodes.iter().rev().for_each(|&node| observer.on(Event::PartOfPath(tile(node))));
    }
    let step = |pair: &[N]| step_between(grid, tile(pair[0]).index(), tile(pair[1]).index());
    nodes.windows(2).map(step).collect()
}
