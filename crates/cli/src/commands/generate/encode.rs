//! A generated maze as bytes.

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use mazelab_formats::Format;
use mazelab_formats::json::MazeJson;
use mazelab_grid::Moves;

use super::batch::Made;

/// Extensions that promise a kind of file that is never written.
const NOT_WRITTEN: [&str; 7] = ["bmp", "gif", "jpg", "jpeg", "svg", "html", "num"];

#[derive(Clone, Copy)]
pub(super) struct Encoding {
    format: Format,
    has_commas: bool,
}

impl Encoding {
    pub(super) fn choose(to: Option<Format>, path: Option<&Path>) -> Result<Encoding> {
        let extension = path.and_then(Path::extension).unwrap_or_default();
        let is = |wanted: &str| extension.eq_ignore_ascii_case(wanted);
        ensure!(
            to.is_some() || !NOT_WRITTEN.into_iter().any(is),
            "generate writes no .{} files\n\
             help: write .png, or pipe the maze to `mazelab render - -o PICTURE`",
            extension.display()
        );
        let format = to.or_else(|| Format::for_path(path?)).unwrap_or(Format::Chars);
        Ok(Encoding { format, has_commas: format == Format::Matrix && is("csv") })
    }

    pub(super) fn format(self) -> Format {
        self.format
    }

    /// Returns the warnings about what the format could not hold.
    pub(super) fn write(self, made: &Made, out: &mut dyn Write) -> Result<Vec<String>> {
        Ok(match self.format {
            Format::Json => write_with_answer(made, out).map(|()| Vec::new())?,
            _ if self.has_commas => mazelab_formats::write_csv(&made.maze, out)?,
            format => mazelab_formats::write(&made.maze, format, out)?,
        })
    }
}

#[derive(serde::Serialize)]
struct WithAnswer {
    #[serde(flatten)]
    maze: MazeJson,
    kind: &'static str,
    seed: String,
    steps: Option<usize>,
    moves: Option<String>,
}

/// One line of `json`. The answer is the judge's, so that it owes nothing to any solver.
pub(super) fn write_with_answer(made: &Made, mut out: impl Write) -> Result<()> {
    let path = mazelab_judge::shortest_path(made.maze.grid(), made.maze.ends(), Moves::Four);
    let line = WithAnswer {
        maze: MazeJson::from(&made.maze),
        kind: made.kind.name(),
        seed: made.seed.to_string(),
        steps: path.as_ref().map(|path| path.steps()),
        moves: path.map(|path| path.to_string()),
    };
    serde_json::to_writer(&mut out, &line)?;
    Ok(out.write_all(b"\n")?)
}
