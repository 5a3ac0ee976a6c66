//! One byte for each tile, so that one load tells wall, visited and goal apart.

use mazelab_plugin_api::Query;

#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Mark {
    /// A wall, or a tile that the search may not enter again.
    Closed,
    Open,
    Goal,
}

/// Fills `marks` for a new search, by [`Tile::index`](mazelab_grid::Tile::index).
pub(crate) fn reset(marks: &mut Vec<Mark>, query: &Query) {
    let of_tile = |&is_floor: &bool| if is_floor { Mark::Open } else { Mark::Closed };
    marks.clear();
    marks.extend(query.grid.floor_map().iter().map(of_tile));
    for goal in query.ends.goals() {
        marks[goal.index()] = Mark::Goal;
    }
}
