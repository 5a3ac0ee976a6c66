//! Bookkeeping for a call stack that is continued in new segments as it fills.

use std::hint::black_box;

/// Asking for room on every call would cost more than the search.
pub(crate) const FRAMES_PER_CHECK: u32 = 64;

/// Enough for the frames between two checks, and for an observer that formats and prints.
const RED_ZONE_BYTES: usize = 256 << 10;

/// Large, so that a search seldom crosses from one to the next: pages that it never
/// touches cost nothing but address space.
const SEGMENT_BYTES: usize = 64 << 20;

/// Where the next [`FRAMES_PER_CHECK`] calls can go.
pub(crate) enum Room {
    Here,
    InNewSegment { bytes: usize },
    Nowhere,
}

/// The segment that the recursion is running on.
#[derive(Clone, Copy)]
pub(crate) struct CallStack {
    /// What the recursion may use, from the top of this segment on.
    allowance: usize,
    /// What was free in this segment when the recursion came to it.
    free_at_top: usize,
    /// What the recursion was using of this segment at the last check.
    used: usize,
}

impl CallStack {
    pub(crate) fn new(allowance: usize) -> CallStack {
        CallStack { allowance, free_at_top: free_bytes(), used: 0 }
    }

    /// The bookkeeping for the new segment on which this is called.
    pub(crate) fn continued_here(self) -> CallStack {
        CallStack::new(self.allowance - self.used)
    }

    pub(crate) fn room(&mut self) -> Room {
        let free = free_bytes();
        self.used = self.free_at_top.saturating_sub(free);
        let Some(allowed) = self.allowance.checked_sub(self.used) else { return Room::Nowhere };
        if free >= RED_ZONE_BYTES {
            return Room::Here;
        }
        let bytes = allowed.min(SEGMENT_BYTES) + 2 * RED_ZONE_BYTES;
        if system_has(bytes + RED_ZONE_BYTES) {
            Room::InNewSegment { bytes }
        } else {
            Room::Nowhere
        }
    }
}

/// Zero where the system does not say, which moves the search to a segment of known size.
fn free_bytes() -> usize {
    stacker::remaining_stack().unwrap_or(0)
}

/// stacker panics if it is refused memory, so ask first in a way that can fail.
fn system_has(bytes: usize) -> bool {
    let mut probe = Vec::<u8>::new();
    let is_granted = probe.try_reserve_exact(bytes).is_ok();
    black_box(&probe);
    is_granted
}
