//! Searches that allow eight moves: one A*, given a way to find successors and an estimate.

mod buckets;
mod cost_map;
mod estimate;
mod jump_table;
mod jumping;
mod landmarks;
mod search;
mod stepping;
mod stop_bits;
mod tree;

pub(crate) use jump_table::JumpTable;
pub(crate) use jumping::Jumping;
pub(crate) use landmarks::Landmarks;
pub(crate) use search::BestFirst;
pub(crate) use stepping::Stepping;
pub(crate) use stop_bits::StopBits;
