//! The successors of jump point search. [`mod@crate::jps`] has the idea.

use mazelab_grid::{Dir, Grid, Tile};

use super::estimate::Estimate;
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
    /// The most that `prepare` takes.
    const BITS_A_TILE: usize;

    fn prepare(grid: &Grid) -> Self;

    /// The memory that this holds.
    fn bytes(&self) -> usize;

    /// To the first jump point or wall.
    fn straight(&self, grid: &Grid, from: Spot, heading: &Heading) -> Jump;

    /// The steps to the first tile of a diagonal from which one of its two [`parts`] leads
    /// straight to a jump point, and those two jumps. `None` if a wall comes first.
    fn diagonal(
        &self,
        grid: &Grid,
        from: Spot,
        headings: &[Heading; 8],
        dir: Dir,
    ) -> Option<(u32, [Jump; 2])>;
}

/// Goes to the next jump points in the directions that no other shortest path covers.
#[derive(Default)]
pub(crate) struct Jumping<J> {
    jumps: J,
    target: Spot,
    /// For each straight direction, from how many steps away it leads freely to the target.
    approaches: [u32; 4],
}

impl<J: Jumps> Successors for Jumping<J> {
    const BITS_A_TILE: usize = J::BITS_A_TILE;

    fn prepare(grid: &Grid) -> Self {
        Jumping { jumps: J::prepare(grid), ..Jumping::default() }
    }

    fn bytes(&self) -> usize {
        self.jumps.bytes()
    }

    fn aim(&mut self, grid: &Grid, headings: &[Heading; 8], target: Spot) {
        self.target = target;
        self.approaches = Dir::STRAIGHT.map(|dir| {
            let (away, mut steps) = (&headings[dir.opposite() as usize], 0);
            loop {
                let jump = self.jumps.straight(grid, target.moved(away, steps), away);
                steps += jump.steps;
                if !jump.is_turn {
                    return steps;
                }
            }
        });
    }

    #[inline(always)]
    fn expand(&self, from: &mut Expansion<impl Estimate>) {
        // Jumps know nothing of the target, so it is looked for apart.
        let legs = from.at.legs_to(self.target);
        if legs.straight_steps <= self.approaches[legs.straight as usize % 4]
            && is_clear(from.grid, from.at.tile, legs.diagonal, legs.diagonal_steps)
        {
            return from.reach_if(
                true,
                self.target.tile,
                from.at.span_to(self.target),
                legs.straight,
            );
        }
        let directions = directions(from);
        for heading in chosen(from.headings, directions & 0x0f) {
            let jump = self.jumps.straight(from.grid, from.at, heading);
            let (to, cost) = (from.at.moved(heading, jump.steps), u64::from(jump.steps) * STRAIGHT);
            from.reach_if(jump.is_turn, to.tile, cost, heading.dir);
        }
        for heading in chosen(from.headings, directions & 0xf0) {
            self.sweep(from, heading);
        }
    }
}

impl<J: Jumps> Jumping<J> {
    /// Follows a diagonal to its end, and the two straight lines from each of its tiles.
    /// The diagonal's own tiles never enter the open list.
    #[inline(always)]
    fn sweep(&self, from: &mut Expansion<impl Estimate>, diagonal: &Heading) {
        let (grid, headings) = (from.grid, from.headings);
        let (mut at, mut cost) = (from.at, 0);
        while let Some((steps, jumps)) = self.jumps.diagonal(grid, at, headings, diagonal.dir) {
            (at, cost) = (at.moved(diagonal, steps), cost + u64::from(steps) * DIAGONAL);
            for (part, jump) in parts(diagonal.dir).into_iter().zip(jumps) {
                let to = at.moved(&headings[part as usize], jump.steps);
                from.reach_if(jump.is_turn, to.tile, cost + u64::from(jump.steps) * STRAIGHT, part);
            }
        }
    }
}

/// A bit for each direction in which a shortest path may have to go on: straight ahead, and
/// round the end of a wall that it has just passed.
#[inline(always)]
fn directions(from: &Expansion<impl Estimate>) -> u8 {
    let Some(ahead) = from.arrival else { return u8::MAX };
    let is_floor = |offset| from.grid.floor_map()[from.at.tile.index().wrapping_add_signed(offset)];
    let round = |(side, diagonal): (Dir, Dir)| {
        let beside = from.headings[side as usize].offset;
        let beside_last_tile = beside - from.headings[ahead as usize].offset;
        let is_forced = is_floor(beside) & !is_floor(beside_last_tile);
        u8::from(is_forced) * (1 << side as u8 | 1 << diagonal as u8)
    };
    let [left, right] = sides(ahead);
    1 << ahead as u8 | round(left) | round(right)
}

/// The headings whose bits are set.
#[inline(always)]
fn chosen(headings: &[Heading; 8], mut bits: u8) -> impl Iterator<Item = &Heading> {
    std::iter::from_fn(move || {
        let heading = headings.get(bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(heading)
    })
}

#[inline(never)]
fn is_clear(grid: &Grid, from: Tile, dir: Dir, steps: u32) -> bool {
    (0..steps).try_fold(from, |at, _| grid.can_step(at, dir).then(|| grid.step(at, dir))).is_some()
}
