//! Seeded random mazes, and traps for solvers.
//!
//! A [`Recipe`] is a [`Kind`], a [`Size`] in cells and a few options. With a seed it gives a
//! maze: the same one on every platform and in every later version.
//!
//! ```
//! use mazelab_generator::{Kind, Recipe, Size};
//!
//! let recipe = Recipe::new(Kind::Wilson, Size { width: 12, height: 5 }).loops(3);
//! let maze = recipe.generate(7)?;
//! assert_eq!((maze.grid().rows(), maze.grid().cols()), (11, 25));
//! assert_eq!(maze, recipe.generate(7)?);
//! # Ok::<(), mazelab_generator::RecipeError>(())
//! ```
//!
//! Each algorithm's result therefore depends on the exact order of its random draws. A change
//! to that order is a new kind, not a fix; the golden hashes in the tests stand guard.

mod cells;
mod error;
mod farthest;
mod field;
mod kind;
mod loops;
mod perfect;
mod placement;
mod random;
mod recipe;
mod size;
mod trap;

pub use error::RecipeError;
pub use kind::{Family, Kind};
pub use placement::Placement;
pub use random::{Random, nth_seed};
pub use recipe::Recipe;
pub use size::Size;
