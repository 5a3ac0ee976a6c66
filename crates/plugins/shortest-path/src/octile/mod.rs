//! Searches with eight moves: one A*, and three ways to find a node's successors.

mod buckets;
mod cost_map;
mod jump_table;
mod jumping;
mod search;
mod stepping;
mod stop_bits;
mod tree;

pub(crate) use jump_table::JumpTable;
pub(crate) use jumping::Jumping;
pub(crate) use search::BestFirst;
pub(crate) use stepping::Stepping;
pub(crate) use stop_bits::StopBits;
