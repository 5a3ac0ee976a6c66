//! What a result file says about this machine and this build.

use std::{env, fs, thread};

use mazelab_results::Header;

use crate::memory;

/// The header for rows measured here, with its settings left to fill in.
pub fn header() -> Header {
    let mut header = Header::default();
    header.version = env!("CARGO_PKG_VERSION").to_owned();
    let profile = if cfg!(debug_assertions) { ", a debug build" } else { "" };
    header.compiler = format!("{}{profile}", env!("MAZELAB_RUSTC"));
    header.machine.cpu = cpu().unwrap_or_default();
    header.machine.cores = cores();
    header.machine.memory_bytes = memory::installed();
    header.machine.os = env::consts::OS.to_owned();
    header.machine.arch = env::consts::ARCH.to_owned();
    header
}

pub(crate) fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

fn cpu() -> Option<String> {
    let info = fs::read_to_string("/proc/cpuinfo").ok()?;
    let (_, model) = info.lines().find(|line| line.starts_with("model name"))?.split_once(':')?;
    Some(model.trim().to_owned())
}
