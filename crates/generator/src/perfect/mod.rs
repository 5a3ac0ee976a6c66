//! Perfect mazes: random spanning trees of the cells.
//!
//! Each algorithm is given fresh cells. None recurses, so no size overflows the stack.

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod division;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod sidewinder;
mod walk;
mod wilson;

pub(crate) use aldous_broder::aldous_broder;
pub(crate) use backtracker::{backtrack_from, backtracker};
pub(crate) use binary_tree::binary_tree;
pub(crate) use division::division;
pub(crate) use eller::eller;
pub(crate) use growing_tree::growing_tree;
pub(crate) use hunt_and_kill::hunt_and_kill;
pub(crate) use kruskal::kruskal;
pub(crate) use prim::prim;
pub(crate) use sidewinder::sidewinder;
pub(crate) use wilson::wilson;
