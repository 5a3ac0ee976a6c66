//! Pegs, positions, moves and rules of the Tower of Hanoi.
//!
//! ```
//! use mazelab_hanoi::{Move, Peg, Puzzle};
//!
//! let puzzle = Puzzle::classic(3);
//! assert_eq!(puzzle.start().to_string(), "AAA");
//! assert_eq!(puzzle.towers(), Some((Peg::A, Peg::C)));
//! assert_eq!(Move::new(Peg::A, Peg::C).to_string(), "A -> C");
//! ```

mod peg;
mod position;
mod puzzle;
mod rule;

pub use peg::{Move, Peg};
pub use position::Position;
pub use puzzle::{Puzzle, PuzzleError};
pub use rule::Rule;
