//! Pictures and animations, as the commands offer them.

use anyhow::{Result, bail};
use mazelab_hanoi::Puzzle;
use mazelab_plugin_api::Plugin;

/// `-o PICTURE`, `--animate` and `--speed`.
#[derive(clap::Args)]
pub(crate) struct ShowArgs {}

impl ShowArgs {
    /// Whether a picture or an animation was asked for.
    pub(crate) fn is_wanted(&self) -> bool {
        false
    }

    /// Shows `plugin` solving `puzzle`.
    pub(crate) fn hanoi(&self, _puzzle: &Puzzle, _plugin: &Plugin) -> Result<()> {
        bail!("not built yet")
    }
}
