//! The steps of a random walk, for the two algorithms that take very many.

use mazelab_grid::Dir;

use crate::Random;
use crate::cells::dir_from_bits;

/// Random directions without end, 32 from each draw.
pub(super) struct Steps<'a> {
    random: &'a mut Random,
    bits: u64,
    left: u32,
}

impl Steps<'_> {
    pub(super) fn new(random: &mut Random) -> Steps<'_> {
        Steps { random, bits: 0, left: 0 }
    }

    #[inline]
    pub(super) fn draw(&mut self) -> Dir {
        if self.left == 0 {
            (self.bits, self.left) = (self.random.bits(), u64::BITS / 2);
        }
        let dir = dir_from_bits(self.bits);
        (self.bits, self.left) = (self.bits >> 2, self.left - 1);
        dir
    }
}
