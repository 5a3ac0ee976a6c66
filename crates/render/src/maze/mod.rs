//! Drawing a maze: where its tiles lie in a picture, and stills of it.

mod layout;
mod still;

pub(crate) use layout::Layout;
pub use still::Still;
