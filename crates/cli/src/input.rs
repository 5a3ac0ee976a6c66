//! The flags of every command that reads a maze.

use std::path::PathBuf;

use clap::builder::{NonEmptyStringValueParser, TypedValueParser};
use mazelab_formats::{Format, Place, ReadOptions, Reading};

use crate::exit::print_note;
use crate::flags::one_of;

/// A maze file, and how to read it.
#[derive(clap::Args)]
pub(crate) struct MazeArgs {
    /// The maze, in any format; - is standard input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) flags: ReadFlags,
}

impl MazeArgs {
    /// Reads the maze, and says on stderr what was guessed.
    pub(crate) fn read(&self) -> anyhow::Result<Reading> {
        let reading = mazelab_formats::read_file(&self.file, &self.flags.options())?;
        reading.guesses.iter().for_each(print_note);
        Ok(reading)
    }
}

// The heading is set on each flag, since one for the struct would hold for later flags too.
const HEADING: &str = "Reading the maze";

#[derive(clap::Args)]
pub(crate) struct ReadFlags {
    /// The format [default: the content decides]
    #[arg(long, value_name = "NAME", value_parser = format(), help_heading = HEADING)]
    format: Option<Format>,
    /// The characters that are wall, all others being floor; for an image, dark or light
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, help_heading = HEADING)]
    #[arg(value_parser = NonEmptyStringValueParser::new())]
    wall: Option<String>,
    /// The start: ROW,COL in tiles from 0, top-left, top-right, bottom-left or bottom-right
    #[arg(long, value_name = "POS", help_heading = HEADING)]
    start: Option<Place>,
    /// A goal: as --start, or centre or border; repeat it for more goals
    #[arg(long, value_name = "POS", help_heading = HEADING)]
    goal: Vec<Place>,
}

impl ReadFlags {
    pub(crate) fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.format;
        options.wall = self.wall.clone();
        options.start = self.start;
        options.goals = self.goal.clone();
        options
    }
}

/// The parser of `--format` and `--to`.
pub(crate) fn format() -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL, Format::name)
}
