//! Where results go: standard output, or a file that is written whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

const BUFFER_BYTES: usize = 64 << 10;

/// Buffered standard output. Flush it, so that a failed write is noticed.
pub(crate) fn stdout() -> BufWriter<io::StdoutLock<'static>> {
    BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock())
}

/// Whether standard output is a terminal whose user wants colour.
pub(crate) fn wants_colour() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}

/// Prints text, with its styles where [colour is wanted](wants_colour) and without elsewhere.
pub(crate) fn print_styled(text: impl std::fmt::Display) -> Result<()> {
    Ok(anstream::stdout().write_all(text.to_string().as_bytes())?)
}

/// Prints one JSON object on one line.
pub(crate) fn print_json(value: &impl serde::Serialize) -> Result<()> {
    let mut out = stdout();
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)?;
    Ok(out.flush()?)
}

/// Lets `write` fill the file at `path`, or standard output for `None` and `-`.
///
/// A regular file is replaced only after `write` has succeeded. A pipe or a device is
/// written as it is.
pub(crate) fn write_to(
    path: Option<&Path>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let Some(path) = path.filter(|path| path.as_os_str() != "-") else {
        return fill(io::stdout().lock(), write);
    };
    let cannot_write = || format!("cannot write {}", path.display());
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fill(File::options().write(true).open(path).with_context(cannot_write)?, write);
    }
    // Through a symbolic link, the file that it names is the one to replace.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty());
    let draft = tempfile::Builder::new()
        .prefix(".mazelab-")
        .make_in(folder.unwrap_or(Path::new(".")), |name| File::create_new(name))
        .with_context(cannot_write)?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions()).with_context(cannot_write)?;
    }
    fill(draft.as_file(), write)?;
    draft.persist(&target).map_err(|failure| failure.error).with_context(cannot_write)?;
    Ok(())
}

fn fill(target: impl Write, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER_BYTES, target);
    write(&mut out)?;
    Ok(out.flush()?)
}
