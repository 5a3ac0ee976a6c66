//! Mazes, searches and towers as terminal output, pictures and animations.

mod towers_text;

pub use towers_text::towers_as_text;
