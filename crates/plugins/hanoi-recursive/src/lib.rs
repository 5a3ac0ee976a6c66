//! The recursive Tower of Hanoi solution and its variants, as mazelab plugins.
//!
//! All three take one tower to another on three pegs, and make the same moves.
//!
//! ```
//! use std::ops::ControlFlow;
//! use mazelab_hanoi::{Move, Puzzle};
//!
//! let mut mover = mazelab_hanoi_recursive::hanoi_recursive().mover().unwrap();
//! let mut moves = Vec::new();
//! let _ = mover.solve(&Puzzle::classic(2), &mut [Move::default(); 64], &mut |batch| {
//!     moves.extend(batch.iter().map(Move::to_string));
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(moves, ["A -> B", "A -> C", "B -> C"]);
//! ```

mod blocks;
mod recursive;
mod stack;

use mazelab_plugin_api::Plugin;

/// `hanoi-recursive`: the solution as it is taught.
pub fn hanoi_recursive() -> Plugin {
    Plugin::hanoi::<recursive::Recursive>(
        "hanoi-recursive",
        "Moves n-1 disks aside, the largest across, and the n-1 back on",
    )
}

/// `hanoi-stack`: the same recursion on an explicit stack.
pub fn hanoi_stack() -> Plugin {
    Plugin::hanoi::<stack::Stack>("hanoi-stack", "The recursion on an explicit stack")
}

/// `hanoi-blocks`: the recursion, cut short by copying the moves of small towers.
pub fn hanoi_blocks() -> Plugin {
    Plugin::hanoi::<blocks::Blocks>("hanoi-blocks", "Copies precomputed runs of 4,095 moves")
}
