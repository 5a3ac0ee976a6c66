//! Tower of Hanoi solutions without recursion, as mazelab plugins.
//!
//! Both take one tower of up to 64 disks to another on three pegs, and make the same moves
//! as the recursion.
//!
//! ```
//! use std::ops::ControlFlow;
//! use mazelab_hanoi::{Move, Puzzle};
//!
//! let mut mover = mazelab_hanoi_iterative::hanoi_iterative().mover().unwrap();
//! let mut first = None;
//! let _ = mover.solve(&Puzzle::classic(64), &mut [Move::default(); 64], &mut |batch| {
//!     first = Some(batch[0].to_string());
//!     ControlFlow::Break(())
//! });
//! assert_eq!(first.unwrap(), "A -> B");
//! ```

mod iterative;
mod parallel;

use mazelab_plugin_api::Plugin;

/// `hanoi-iterative`: each move from its number, with no recursion and no stack.
pub fn hanoi_iterative() -> Plugin {
    Plugin::hanoi::<iterative::Iterative>(
        "hanoi-iterative",
        "Reads each move off the bits of its number, with no stack",
    )
}

/// `hanoi-parallel`: the same on every core.
pub fn hanoi_parallel() -> Plugin {
    Plugin::hanoi::<parallel::Parallel>(
        "hanoi-parallel",
        "The iterative solution on every core, each part starting from its move number",
    )
}
