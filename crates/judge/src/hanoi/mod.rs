//! Judging a list of Tower of Hanoi moves by playing them.
//!
//! [`Replay`] takes the moves as they come, in constant memory, and its [`Verdict`] says
//! whether they are legal, whether they solve the puzzle, and whether any is wasted.
//!
//! ```
//! use mazelab_hanoi::{Move, Peg, Puzzle};
//! use mazelab_judge::hanoi::Replay;
//!
//! let mut replay = Replay::new(&Puzzle::classic(2));
//! replay.feed(&[Move::new(Peg::A, Peg::B), Move::new(Peg::A, Peg::B)]);
//! let verdict = replay.verdict();
//! assert_eq!((verdict.legal, verdict.first_illegal), (false, Some(2)));
//! assert_eq!(
//!     verdict.fault().unwrap(),
//!     "move 2 (A -> B) is illegal: it puts disk 2 on the smaller disk 1",
//! );
//! ```

mod distance;
mod replay;
#[cfg(test)]
mod tests;
mod towers;
mod verdict;
mod waste;

pub use replay::Replay;
pub use verdict::{Illegal, Verdict};
