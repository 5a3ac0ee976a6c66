//! The successors of jump point search. [`crate::jps`] has the idea.

use mazelab_grid::{Dir, Grid};

use super::search::{Expansion, Successors};
use crate::cost::{DIAGONAL, STRAIGHT};
use crate::spot::{Heading, Spot, parts, sides};

/// How far a line runs before something happens.
#[derive(Clone, Copy)]
pub(crate) struct Jump {
    /// The steps that can be taken.
    pub(crate) steps: u32,
    /// Whether the last of them lands where a path may turn. If not, the next is blocked.
    pub(crate) is_turn: bool,
}

/// A way to find out where lines end, whatever the ends of the query.
pub(crate) trait Jumps: Default + 'static {
    fn prepare(grid: &Grid) -> Self;

    /// The memory that this holds.
    fn bytes(&self) -> usize;

    /// To the first jump point or wall.
    fn straight(&self, grid: &Grid, from: Spot, heading: &Heading) -> Jump;

    /// To a wall, or no farther than the first tile from which one of the two parts of
    /// `heading` leads straight to a jump point.
    fn diagonal(&self, grid: &Grid, from: Spot, heading: &Heading) -> Jump;
}

/// Goes to the next jump points in the directions that no other shortest path covers.
#[derive(Default)]
pub(crate) struct Jumping<J>(J);

impl<J: Jumps> Successors for Jumping<J> {
    fn prepare(grid: &Grid) -> Self {
        Jumping(J::prepare(grid))
    }

    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    #[inline]
    fn expand(&self, from: &mut Expansion) {
        let Some(ahead) = from.arrival else { return self.expand_source(from) };
        let (floor, headings) = (from.grid.floor_map(), from.headings);
        let is_floor = |offset| floor[from.at.tile.index().wrapping_add_signed(offset)];
        let turns = sides(ahead).map(|(side, diagonal)| {
            let beside = headings[side as usize].offset;
            let beside_last_tile = beside - headings[ahead as usize].offset;
            (is_floor(beside) & !is_floor(beside_last_tile), side, diagonal)
        });
        self.go_straight(from, ahead);
        for (is_forced, side, diagonal) in turns {
            if is_forced {
                self.go_straight(from, side);
                self.sweep(from, diagonal);
            }
        }
    }
}

impl<J: Jumps> Jumping<J> {
    #[inline(never)]
    fn expand_source(&self, from: &mut Expansion) {
        for dir in Dir::ALL {
            if dir.is_diagonal() { self.sweep(from, dir) } else { self.go_straight(from, dir) }
        }
    }

    #[inline(always)]
    fn go_straight(&self, from: &mut Expansion, dir: Dir) {
        let heading = &from.headings[dir as usize];
        let jump = self.0.straight(from.grid, from.at, heading);
        let (rows, cols) = (from.target.row - from.at.row, from.target.col - from.at.col);
        let is_in_line = rows * heading.cols == cols * heading.rows;
        let steps_to_target = rows * heading.rows + cols * heading.cols;
        if is_in_line && (1..=jump.steps as i32).contains(&steps_to_target) {
            from.reach(from.target, steps_to_target as u64 * STRAIGHT, dir);
        } else if jump.is_turn {
            from.reach(from.at.moved(heading, jump.steps), u64::from(jump.steps) * STRAIGHT, dir);
        }
    }

    /// Follows a diagonal to its end, and the two straight lines from each of its tiles.
    /// The diagonal's own tiles never enter the open list.
    #[inline(always)]
    fn sweep(&self, from: &mut Expansion, dir: Dir) {
        let (grid, headings) = (from.grid, from.headings);
        let diagonal = &headings[dir as usize];
        let (mut at, mut length) = (from.at, 0);
        loop {
            let along = self.0.diagonal(grid, at, diagonal);
            length += along.steps;
            if !along.is_turn {
                break;
            }
            at = at.moved(diagonal, along.steps);
            for part in parts(dir) {
                let heading = &headings[part as usize];
                let jump = self.0.straight(grid, at, heading);
                if jump.is_turn {
                    let cost = u64::from(length) * DIAGONAL + u64::from(jump.steps) * STRAIGHT;
                    from.reach(at.moved(heading, jump.steps), cost, part);
                }
            }
        }
        let rows = (from.target.row - from.at.row) * diagonal.rows;
        let cols = (from.target.col - from.at.col) * diagonal.cols;
        if (1..=length as i32).contains(&rows.min(cols)) {
            self.turn_to_target(from, diagonal, rows as u32, cols as u32);
        }
    }

    /// The diagonal crosses the row or the column of the target, which lies `rows` and
    /// `cols` ahead. Reaches the target if the line from that crossing is clear.
    #[cold]
    fn turn_to_target(&self, from: &mut Expansion, diagonal: &Heading, rows: u32, cols: u32) {
        let crossing = from.at.moved(diagonal, rows.min(cols));
        let [first, second] = parts(diagonal.dir).map(|part| &from.headings[part as usize]);
        let onward = if (first.rows != 0) == (rows > cols) { first } else { second };
        if self.0.straight(from.grid, crossing, onward).steps >= rows.abs_diff(cols) {
            from.reach(from.target, from.at.span_to(from.target), onward.dir);
        }
    }
}
