//! Every jump of a grid, worked out ahead: a byte for each tile and direction.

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
    /// the next. `is_turn` says whether a jump must stop at a tile.
    fn fill(&mut self, grid: &Grid, dir: Dir, is_turn: impl Fn(&Self, Tile) -> bool) {
        let fill_in = |tile: Tile| {
            if grid.can_step(tile, dir) {
                let next = grid.step(tile, dir);
                self.0[tile.index()][dir as usize] = if is_turn(self, next) {
                    Entry::TURN_AFTER_ONE_STEP
                } else {
                    self.entry(next, dir).one_step_earlier()
                };
            }
        };
        if grid.offset(dir) < 0 {
            grid.floor_tiles().for_each(fill_in);
        } else {
            grid.floor_tiles().rev().for_each(fill_in);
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
    fn prepare(grid: &Grid) -> JumpTable {
        let mut table = JumpTable(vec![[Entry::BLOCKED; 8]; grid.floor_map().len()]);
        for dir in Dir::STRAIGHT {
            table.fill(grid, dir, |_, tile| {
                let last = grid.step(tile, dir.opposite());
                let opens = |side| grid.can_step(tile, side) & !grid.can_step(last, side);
                let [(left, _), (right, _)] = sides(dir);
                opens(left) | opens(right)
            });
        }
        for dir in Dir::ALL.into_iter().filter(|dir| dir.is_diagonal()) {
            table.fill(grid, dir, |table, tile| {
                let [first, second] = parts(dir);
                table.entry(tile, first).is_turn() | table.entry(tile, second).is_turn()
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

    #[inline]
    fn diagonal(&self, _: &Grid, from: Spot, heading: &Heading) -> Jump {
        self.jump(from, heading)
    }
}
