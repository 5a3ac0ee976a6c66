//! A priority queue for keys that rise: a ring of buckets, each a stack.
//!
//! Pushing and popping take a few instructions, where a heap takes a dozen hard-to-predict
//! comparisons. The price is that keys within one bucket come out newest first, not least
//! first. The search allows for that.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A bucket holds 2^26 keys, which is about a twentieth of a step.
const WIDTH_BITS: u32 = 26;
const RING: usize = 4096;
/// Ends a bucket's list. No item has this number.
const NONE: u32 = 0;

/// Holds items that are numbered from 1 in the order in which they are pushed.
pub(crate) struct Buckets {
    /// The bucket being emptied. The ring holds it and those just after it.
    current: u64,
    newest: Box<[u32; RING]>,
    /// A bit for each bucket of the ring that may hold something.
    filled: [u64; RING / 64],
    /// For each item, the one below it in its bucket.
    below: Vec<u32>,
    /// Items whose bucket lay beyond the ring.
    distant: BinaryHeap<Reverse<(u64, u32)>>,
}

impl Default for Buckets {
    fn default() -> Buckets {
        Buckets {
            current: 0,
            newest: Box::new([NONE; RING]),
            filled: [0; RING / 64],
            below: Vec::new(),
            distant: BinaryHeap::new(),
        }
    }
}

impl Buckets {
    /// Empties the queue, for keys from `least_key` up.
    pub(crate) fn restart(&mut self, least_key: u64) {
        for (word, newest) in self.filled.iter_mut().zip(self.newest.chunks_exact_mut(64)) {
            if std::mem::take(word) != 0 {
                newest.fill(NONE);
            }
        }
        self.current = least_key >> WIDTH_BITS;
        self.distant.clear();
        self.below.clear();
        self.below.push(NONE);
    }

    /// Adds the next item. A key below the bucket being emptied goes into that bucket.
    #[inline]
    pub(crate) fn push(&mut self, key: u64) {
        let (bucket, item) = (self.current.max(key >> WIDTH_BITS), self.below.len() as u32);
        let below = if bucket - self.current < RING as u64 {
            self.put_on_top(bucket, item)
        } else {
            self.put_aside(bucket, item)
        };
        self.below.push(below);
    }

    /// An item from the first bucket that has one, unless all its keys exceed `greatest_key`.
    #[inline]
    pub(crate) fn pop(&mut self, greatest_key: u64) -> Option<u32> {
        if self.newest[self.current as usize % RING] == NONE {
            self.advance().filter(|&bucket| bucket <= greatest_key >> WIDTH_BITS)?;
        }
        let newest = &mut self.newest[self.current as usize % RING];
        Some(std::mem::replace(newest, self.below[*newest as usize]))
    }

    /// Returns the item that is now below this one.
    #[inline]
    fn put_on_top(&mut self, bucket: u64, item: u32) -> u32 {
        let slot = bucket as usize % RING;
        self.filled[slot / 64] |= 1 << (slot % 64);
        std::mem::replace(&mut self.newest[slot], item)
    }

    #[cold]
    fn put_aside(&mut self, bucket: u64, item: u32) -> u32 {
        self.distant.push(Reverse((bucket, item)));
        NONE
    }

    /// Moves on from the emptied bucket to the next that holds anything.
    #[inline]
    fn advance(&mut self) -> Option<u64> {
        let slot = self.current as usize % RING;
        self.filled[slot / 64] &= !(1 << (slot % 64));
        self.current = match self.gap_after(slot) {
            Some(gap) => self.current + gap as u64,
            None => self.distant.peek()?.0.0,
        };
        while let Some(&Reverse((bucket, item))) = self.distant.peek()
            && bucket - self.current < RING as u64
        {
            self.distant.pop();
            self.below[item as usize] = self.put_on_top(bucket, item);
        }
        Some(self.current)
    }

    /// How far round the ring from `slot` the next filled bucket is.
    #[inline]
    fn gap_after(&self, slot: usize) -> Option<usize> {
        let mut gap = 0;
        while gap < RING {
            let from = (slot + gap) % RING;
            match self.filled[from / 64] >> (from % 64) {
                0 => gap += 64 - from % 64,
                ahead => return Some(gap + ahead.trailing_zeros() as usize),
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        /// Each round pops once and pushes these many buckets ahead, near and beyond the ring.
        #[test]
        fn buckets_come_out_in_order(
            rounds in prop::collection::vec(prop::collection::vec(
                prop_oneof![0..3u64, 4090..4100u64, 0..20_000u64], 0..4), 0..60)
        ) {
            let mut queue = Buckets::default();
            queue.restart(0);
            let (mut waiting, mut now) = (vec![None], 0);
            for gaps in rounds.into_iter().chain(std::iter::repeat_n(vec![], 180)) {
                for gap in gaps {
                    waiting.push(Some(now + gap));
                    queue.push((now + gap) << WIDTH_BITS);
                }
                let Some(least) = waiting.iter().flatten().copied().min() else { break };
                let item = queue.pop(u64::MAX).unwrap();
                prop_assert_eq!(waiting[item as usize].take(), Some(least));
                now = least;
            }
            prop_assert_eq!(queue.pop(u64::MAX), None);
        }
    }
}
