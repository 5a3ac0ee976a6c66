//! `mazelab generate`.

use anyhow::{Result, bail};
use mazelab_plugin_api::Registry;

use crate::exit::Exit;

/// Not built yet
#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: Args, _registry: &Registry) -> Result<Exit> {
    bail!("not built yet")
}
