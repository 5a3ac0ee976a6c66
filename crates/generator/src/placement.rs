//! Where the start and the goal go.

use mazelab_grid::{Grid, Pos};

use crate::farthest::{Distances, farthest_pair};
use crate::size::cell_pos;
use crate::{Random, Size};

/// A rule for the start and the goal. There is a path between them under each.
///
/// ```
/// use mazelab_generator::{Kind, Placement, Recipe, Size};
/// use mazelab_grid::Pos;
///
/// let maze = Recipe::new(Kind::Prim, Size::square(4)).ends(Placement::Gaps).generate(1)?;
/// assert_eq!(Vec::from_iter(maze.goal_positions()), [Pos::new(8, 7)]);
/// # Ok::<(), mazelab_generator::RecipeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Placement {
    /// From the top left cell to the bottom right one.
    #[default]
    Corners,
    /// In two gaps of the border, above the first cell and below the last.
    Gaps,
    /// On two tiles that are farthest apart, among those that the corners can reach.
    Farthest,
    /// On two random cells that the corners can reach.
    Random,
}

impl Placement {
    /// Every rule.
    pub const ALL: &[Placement] =
        &[Placement::Corners, Placement::Gaps, Placement::Farthest, Placement::Random];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Placement::Corners => "corners",
            Placement::Gaps => "gaps",
            Placement::Farthest => "farthest",
            Placement::Random => "random",
        }
    }

    /// The start and the goal on `grid`, whose corner cells must be joined by a path.
    pub(crate) fn place(self, grid: &mut Grid, size: Size, random: &mut Random) -> (Pos, Pos) {
        let (first, last) = size.corners();
        match self {
            Placement::Corners => (first, last),
            Placement::Gaps => {
                let (start, goal) = (Pos::new(0, first.col), Pos::new(last.row + 1, last.col));
                grid.set_floor(start, true);
                grid.set_floor(goal, true);
                (start, goal)
            }
            Placement::Farthest => {
                let (one, other) = farthest_pair(grid, grid.tile(first));
                (grid.pos(one.min(other)), grid.pos(one.max(other)))
            }
            Placement::Random if first == last => (first, last),
            Placement::Random => {
                let distances = Distances::from(grid, grid.tile(first));
                let mut any_but = |taken| loop {
                    let pos = cell_pos(random.below(size.height), random.below(size.width));
                    if Some(pos) != taken && distances.reaches(grid.tile(pos)) {
                        break pos;
                    }
                };
                let start = any_but(None);
                (start, any_but(Some(start)))
            }
        }
    }
}
