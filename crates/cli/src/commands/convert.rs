//! `mazelab convert`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazelab_formats::Format;
use mazelab_plugin_api::Registry;

use crate::exit::{Exit, print_warning};
use crate::input::{self, MazeArgs};
use crate::output;

/// Extensions that promise a kind of file that is never written.
const NOT_WRITTEN: [&str; 7] = ["bmp", "gif", "jpg", "jpeg", "svg", "html", "num"];

/// Write a maze in another format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  mazelab convert maze.txt --to json
  mazelab convert maze.txt -o maze.png
  mazelab convert maze.png --to matrix -o maze.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    maze: MazeArgs,
    /// The format to write [default: by the extension of OUT, or chars on standard output]
    #[arg(long, value_name = "FORMAT", value_parser = input::format())]
    to: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: Args, _registry: &Registry) -> Result<Exit> {
    let file = args.output.as_deref().filter(|file| file.as_os_str() != "-");
    let extension =
        file.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_lowercase();
    if NOT_WRITTEN.contains(&extension.as_str()) {
        bail!(
            "convert writes no .{extension} files\nhelp: write text or .png, or draw a picture with `mazelab render`"
        );
    }
    let format = args.to.or(file.map_or(Some(Format::Chars), Format::for_path)).context(
        "the name of the output does not say which format to write\n\
         help: pass --to FORMAT, or end the name in .txt, .json, .csv, .map or .png",
    )?;
    if !format.is_text() && file.is_none() && std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        bail!("an image cannot be shown on a terminal\nhelp: pass -o maze.png");
    }

    let maze = args.maze.read()?.maze;
    let mut warnings = Vec::new();
    output::write_to(file, |out| {
        warnings = match format {
            Format::Matrix if extension == "csv" => mazelab_formats::write_csv(&maze, out)?,
            _ => mazelab_formats::write(&maze, format, out)?,
        };
        Ok(())
    })?;
    warnings.iter().for_each(print_warning);
    Ok(Exit::Yes)
}
