//! Where Hanoi moves go: a fixed buffer, emptied each time that it is full.

use std::ops::ControlFlow;

use mazelab_hanoi::Move;

/// Takes a solver's moves and passes them on in batches, so memory does not grow with them.
///
/// Every method breaks once the receiver has had enough; pass that on with `?`.
pub struct MoveSink<'a> {
    buffer: &'a mut [Move],
    /// Always less than the buffer's length between calls.
    filled: usize,
    receiver: &'a mut dyn FnMut(&[Move]) -> ControlFlow<()>,
}

impl<'a> MoveSink<'a> {
    pub(crate) fn new(
        buffer: &'a mut [Move],
        receiver: &'a mut dyn FnMut(&[Move]) -> ControlFlow<()>,
    ) -> Self {
        assert!(!buffer.is_empty(), "the buffer must hold at least one move");
        MoveSink { buffer, filled: 0, receiver }
    }

    /// Adds one move.
    #[inline]
    pub fn push(&mut self, next: Move) -> ControlFlow<()> {
        self.buffer[self.filled] = next;
        self.commit(1)
    }

    /// Adds a run of moves.
    #[inline]
    pub fn extend(&mut self, mut moves: &[Move]) -> ControlFlow<()> {
        while !moves.is_empty() {
            let spare = self.spare();
            let (now, later) = moves.split_at(moves.len().min(spare.len()));
            spare[..now.len()].copy_from_slice(now);
            self.commit(now.len())?;
            moves = later;
        }
        ControlFlow::Continue(())
    }

    /// The free part of the buffer, never empty, to be written in place.
    #[inline]
    pub fn spare(&mut self) -> &mut [Move] {
        &mut self.buffer[self.filled..]
    }

    /// Adds the first `count` moves of [`MoveSink::spare`].
    #[inline]
    pub fn commit(&mut self, count: usize) -> ControlFlow<()> {
        self.filled += count;
        if self.filled < self.buffer.len() { ControlFlow::Continue(()) } else { self.flush() }
    }

    #[cold]
    pub(crate) fn flush(&mut self) -> ControlFlow<()> {
        match std::mem::take(&mut self.filled) {
            0 => ControlFlow::Continue(()),
            filled => (self.receiver)(&self.buffer[..filled]),
        }
    }
}
