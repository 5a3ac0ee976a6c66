//! A tower on four or more pegs, after Frame and Stewart.
//!
//! Move some top disks aside using all pegs, the rest across with one peg fewer, and the top
//! ones back on. The art is in how many to move aside. Both costs grow ever faster with the
//! height, so the best split for one more disk just adds that disk to the cheaper part.
//!
//! Cost: two sums for each height and number of pegs.
//! Weak spot: the result is proven least only for four pegs. For more, nobody has found a
//! shorter solution, nor shown that there is none.

use mazelab_hanoi::Move;
use num_bigint::BigUint;

use crate::leg::Leg;

/// The best split of each tower, by its number of pegs (from four) and its height.
#[derive(Clone, Debug, Default)]
pub(crate) struct Splits(Vec<Vec<Split>>);

#[derive(Clone, Debug, Default)]
struct Split {
    aside: usize,
    length: BigUint,
}

impl Splits {
    /// The splits for up to `pegs` pegs, given the length for each height on three.
    pub(crate) fn new(on_three_pegs: &[BigUint], pegs: usize) -> Splits {
        let mut tables: Vec<Vec<Split>> = Vec::new();
        for _ in 4..=pegs {
            let with_one_fewer = |height: usize| match tables.last() {
                Some(table) => &table[height].length,
                None => &on_three_pegs[height],
            };
            let mut table = vec![Split::default()];
            for height in 1..on_three_pegs.len() {
                let before = table[height - 1].aside;
                let choices = (before..height).take(2).map(|aside| {
                    let length = &table[aside].length * 2u8 + with_one_fewer(height - aside);
                    Split { aside, length }
                });
                let best = choices.min_by(|a, b| a.length.cmp(&b.length));
                table.push(best.expect("the largest disk is never moved aside"));
            }
            tables.push(table);
        }
        Splits(tables)
    }

    fn of(&self, leg: &Leg) -> &Split {
        &self.0[leg.pegs.len() - 4][leg.height]
    }

    pub(crate) fn length(&self, leg: &Leg) -> &BigUint {
        &self.of(leg).length
    }

    pub(crate) fn split(&self, leg: Leg) -> [Leg; 3] {
        let (aside, spare) = (self.of(&leg).aside, leg.pegs.spare(leg.ends));
        let top = |from, to| Leg { height: aside, ends: Move::new(from, to), ..leg };
        let bottom = Leg {
            smaller: leg.smaller + aside,
            height: leg.height - aside,
            ends: leg.ends,
            pegs: leg.pegs.without(spare),
        };
        [top(leg.ends.from(), spare), bottom, top(spare, leg.ends.to())]
    }
}
