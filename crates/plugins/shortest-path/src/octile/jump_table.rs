//! Every jump of a grid, worked out ahead: a byte for each tile and direction.

use std::hint::select_unpredictable;

use mazelab_grid::{Dir, Grid, Tile};

use super::jumping::{Jump, Jumps};
use crate::spot::{Heading, Spot, parts, sides};

/// A [`Jump`] in a byte: the steps, above a bit for `is_turn`.
#[derive(Clone, Copy)]
struct Entry(u8);

impl Entry {
    const BLOCKED: Entry = Entry(0);
    const TURN_AFTER_ONE_STEP: Entry = Entry(0b11);
    /// Stands for this many steps or more. A tile farther on has the rest.
    const FAR: u32 = 127;

    #[inline]
    fn steps(self) -> u32 {
        u32::from(self.0 >> 1)
    }

    #[inline]
    fn is_turn(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    fn one_step_earlier(self) -> Entry {
        Entry(self.0.checked_add(2).unwrap_or(self.0))
    }
}

/// The jumps from each tile, in the order of [`Dir::ALL`].
#[derive(Default)]
pub(crate) struct JumpTable(Vec<[Entry; 8]>);

impl JumpTable {
    /// Fills in one direction from the far end of each line, so that an entry follows from
    /// the next. Of a step from one tile to the next, `rule` says whether it is open, and
    /// whether a jump must stop after it.
    fn fill(&mut self, grid: &Grid, dir: Dir, rule: impl Fn(&Self, Tile, Tile) -> (bool, bool)) {
        let inside = grid.stride() + 1..self.0.len() - grid.stride() - 1;
        let fill_in = |index: usize| {
            let tile = Tile::from_index(index);
            let next = grid.step(tile, dir);
            let (is_open, is_turn) = rule(self, tile, next);
            let onward = self.entry(next, dir).one_step_earlier();
            let entry = select_unpredictable(is_turn, Entry::TURN_AFTER_ONE_STEP, onward);
            self.0[index][dir as usize] = select_unpredictable(is_open, entry, Entry::BLOCKED);
        };
        if grid.offset(dir) < 0 {
            inside.for_each(fill_in);
        } else {
            inside.rev().for_each(fill_in);
        }
    }

    #[inline]
    fn entry(&self, tile: Tile, dir: Dir) -> Entry {
        self.0[tile.index()][dir as usize]
    }

    #[inline]
    fn jump(&self, from: Spot, heading: &Heading) -> Jump {
        let (mut entry, mut skipped) = (self.entry(from.tile, heading.dir), 0);
        while entry.steps() == Entry::FAR {
            skipped += Entry::FAR - 1;
            entry = self.entry(from.moved(heading, skipped).tile, heading.dir);
        }
        Jump { steps: skipped + entry.steps(), is_turn: entry.is_turn() }
    }
}

impl Jumps for JumpTable {
    const BITS_A_TILE: usize = 8 * size_of::<[Entry; 8]>();

    fn prepare(grid: &Grid) -> JumpTable {
        let mut table = JumpTable(vec![[Entry::BLOCKED; 8]; grid.floor_map().len()]);
        let is_floor_at = |tile, dir| grid.is_floor(grid.step(tile, dir));
        for dir in Dir::STRAIGHT {
            let [(left, _), (right, _)] = sides(dir);
            table.fill(grid, dir, |_, tile, next| {
                let opens = |side| is_floor_at(next, side) & !is_floor_at(tile, side);
                (grid.is_floor(next), opens(left) | opens(right))
            });
        }
        for dir in Dir::ALL.into_iter().filter(|dir| dir.is_diagonal()) {
            let [first, second] = parts(dir);
            table.fill(grid, dir, |table, tile, next| {
                let is_open =
                    grid.is_floor(next) & is_floor_at(tile, first) & is_floor_at(tile, second);
                (is_open, table.entry(next, first).is_turn() | table.entry(next, second).is_turn())
            });
        }
        table
    }

    fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    #[inline]
    fn straight(&self, _: &Grid, from: Spot, heading: &Heading) -> Jump {
        self.jump(from, heading)
    }

    #[inline(always)]
    fn diagonal(
        &self,
        _: &Grid,
        from: Spot,
        headings: &[Heading; 8],
        dir: Dir,
    ) -> Option<(u32, [Jump; 2])> {
        let Jump { steps, is_turn } = self.jump(from, &headings[dir as usize]);
        let (at, [first, second]) = (from.moved(&headings[dir as usize], steps), parts(dir));
        let onward = |part: Dir| self.jump(at, &headings[part as usize]);
        is_turn.then(|| (steps, [onward(first), onward(second)]))
    }
}
