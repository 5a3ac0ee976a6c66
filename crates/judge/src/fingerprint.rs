//! One number that tells sets of paths apart, whatever their order.
//!
//! Each link between two tiles has a scrambled odd weight. A path's fingerprint is the
//! product of its links' weights, and a set's is the sum of its paths', modulo 2^64.
//! Different paths use different links, so a listing that repeats one path and misses
//! another has the right count but, short of a freak collision, not the right sum.

use std::num::Wrapping;

use mazelab_grid::Tile;

pub(crate) type Fingerprint = Wrapping<u64>;

/// The fingerprint of the path along `tiles`.
pub(crate) fn of_path(tiles: &[Tile]) -> Fingerprint {
    tiles.windows(2).map(|link| weight(link[0], link[1])).product()
}

/// The scrambling is the finaliser of SplitMix64.
fn weight(from: Tile, to: Tile) -> Fingerprint {
    let mut bits = Wrapping(((from.index() as u64) << 32) + to.index() as u64);
    for (shift, factor) in [(30, 0xbf58_476d_1ce4_e5b9), (27, 0x94d0_49bb_1331_11eb), (31, 1)] {
        bits = (bits ^ (bits >> shift)) * Wrapping(factor);
    }
    bits | Wrapping(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scrambling_is_that_of_splitmix64() {
        // The generator's first output from seed 0 is the scramble of its increment.
        let [high, low] = [0x9e37_79b9, 0x7f4a_7c15].map(Tile::from_index);
        assert_eq!(weight(high, low).0, 0xe220_a839_7b1d_cdaf);
    }
}
