//! Random numbers that stay the same for good.
//!
//! rand promises the output of its named generators, but not of its ranges and shuffles. Those
//! are written here, in 64-bit integers whatever the width of `usize`.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A seeded generator whose draws are the same on every platform and in every version.
///
/// ```
/// use mazelab_generator::Random;
///
/// let mut random = Random::new(1);
/// assert_eq!([random.below(100), random.below(100)], [81, 74]);
/// ```
#[derive(Clone, Debug)]
pub struct Random(Xoshiro256PlusPlus);

impl Random {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Random {
        Random(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each as likely as any other.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "no number is below 0");
        let bound = bound as u64;
        // Lemire's method: the high half of the product is the draw, and the low half tells
        // whether it is one of the few that would make some results more likely than others.
        loop {
            let product = u128::from(self.bits()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as usize;
            }
        }
    }

    /// `true` with the given probability: never for 0, always for 1.
    #[inline]
    pub fn chance(&mut self, probability: f64) -> bool {
        // Scaling by a power of two is exact, so no platform rounds differently.
        const SCALE: f64 = (1u64 << 53) as f64;
        self.bits() >> 11 < (probability * SCALE) as u64
    }

    /// Puts `items` in random order, each order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// The seed of item `index` in the batch that starts with `seed`.
///
/// Item 0 has `seed` itself. The others are hashed, so that the batches of neighbouring seeds
/// share nothing, and any item can be made again without those before it.
///
/// ```
/// use mazelab_generator::nth_seed;
///
/// assert_eq!(nth_seed(40, 0), 40);
/// assert_ne!(nth_seed(40, 1), nth_seed(41, 0));
/// ```
pub fn nth_seed(seed: u64, index: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    match index {
        0 => seed,
        _ => scramble(scramble(seed).wrapping_add(index.wrapping_mul(GOLDEN_RATIO))),
    }
}

/// The last stage of SplitMix64: one to one, and each bit in flips about half of the bits out.
fn scramble(word: u64) -> u64 {
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}

#[cfg(test)]
mod tests {
    use std::collections::{HashMap, HashSet};

    use super::*;

    #[test]
    fn every_order_of_a_shuffle_is_about_as_common() {
        let (mut random, mut seen) = (Random::new(1), HashMap::new());
        for _ in 0..24_000 {
            let mut items = [1, 2, 3, 4];
            random.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (880..1120).contains(count)), "{seen:?}");
    }

    #[test]
    fn a_chance_comes_up_as_often_as_it_says() {
        let mut random = Random::new(2);
        let mut hits = |probability| (0..10_000).filter(|_| random.chance(probability)).count();
        assert_eq!((hits(0.0), hits(1.0)), (0, 10_000));
        assert!((2350..2650).contains(&hits(0.25)));
    }

    #[test]
    fn the_batches_of_neighbouring_seeds_share_nothing() {
        let batch = |seed| (0..100).map(move |index| nth_seed(seed, index));
        assert_eq!(HashSet::<u64>::from_iter((0..100).flat_map(batch)).len(), 10_000);
    }
}
