//! The `json` format: one object on one line.
//!
//! ```text
//! {"rows":2,"cols":3,"grid":["..#","#.."],"start":[0,0],"goals":[[1,2]]}
//! ```

use std::io::{self, Write};

use mazelab_grid::{Grid, Maze, Pos};
use serde::{Deserialize, Serialize};

use crate::draft::{Custom, Draft, Marked};
use crate::error::Fault;
use crate::text::{self, Line};
use crate::{Format, ReadError, ReadOptions};

/// A maze as serde sees it. Other keys are ignored, so it can be flattened into a larger object.
///
/// ```
/// use mazelab_formats::json::MazeJson;
/// use mazelab_grid::Maze;
///
/// let maze = Maze::sketch(&["S#", ".G"]);
/// let text = serde_json::to_string(&MazeJson::from(&maze))?;
/// assert_eq!(text, r#"{"rows":2,"cols":2,"grid":[".#",".."],"start":[0,0],"goals":[[1,1]]}"#);
/// assert_eq!(Maze::try_from(serde_json::from_str::<MazeJson>(&text)?)?, maze);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MazeJson {
    rows: usize,
    cols: usize,
    grid: Vec<String>,
    start: [usize; 2],
    goals: Vec<[usize; 2]>,
}

impl From<&Maze> for MazeJson {
    fn from(maze: &Maze) -> MazeJson {
        let grid = maze.grid();
        let row = |row| {
            let bytes = grid.row(row).iter().map(|&floor| if floor { b'.' } else { b'#' });
            String::from_utf8(bytes.collect()).expect("the row is ASCII")
        };
        let pair = |pos: Pos| [pos.row, pos.col];
        MazeJson {
            rows: grid.rows(),
            cols: grid.cols(),
            grid: (0..grid.rows()).map(row).collect(),
            start: pair(maze.start_pos()),
            goals: maze.goal_positions().map(pair).collect(),
        }
    }
}

impl TryFrom<MazeJson> for Maze {
    type Error = ReadError;

    fn try_from(json: MazeJson) -> Result<Maze, ReadError> {
        let options = ReadOptions::default();
        let reading =
            json.draft("", &options).and_then(|draft| crate::read::finish(draft, &options));
        Ok(reading.map_err(|fault| fault.locate("json", "", 1))?.maze)
    }
}

impl MazeJson {
    /// `text` is what this was parsed from, for the places of errors.
    fn draft(&self, text: &str, options: &ReadOptions) -> Result<Draft, Fault> {
        let MazeJson { rows, cols, .. } = *self;
        let key = |key: &str| text.find(&format!("\"{key}\""));
        let place_of = |row: &str| text.find(&format!("\"{row}\"")).or(key("grid"));
        Grid::check_size(rows, cols).map_err(|error| Fault::from(error).at(key("rows")))?;
        if self.grid.len() != rows {
            let cause = format!("\"rows\" is {rows}, but \"grid\" has {}", self.grid.len());
            return Err(Fault::new(cause, "make the two agree").at(key("rows")));
        }
        if let Some(row) = self.grid.iter().position(|row| row.chars().count() != cols) {
            let tiles = self.grid[row].chars().count();
            let cause = format!("\"cols\" is {cols}, but row {row} has {tiles} tiles");
            return Err(Fault::new(cause, "make the two agree").at(place_of(&self.grid[row])));
        }

        let mut grid = Grid::walled(rows, cols)?;
        for (index, row) in self.grid.iter().enumerate() {
            let floor = grid.row_mut(index).iter_mut();
            if let Some(wall) = &options.wall {
                floor.zip(row.chars()).for_each(|(floor, tile)| *floor = !wall.contains(tile));
            } else if row.bytes().fold(true, |all, tile| all & matches!(tile, b'#' | b'.')) {
                floor.zip(row.bytes()).for_each(|(floor, tile)| *floor = tile == b'.');
            } else {
                let cause = format!("row {index} has a tile that is neither `#` nor `.`");
                let help = "use those two, or pass --wall with the characters that are wall";
                return Err(Fault::new(cause, help).at(place_of(row)));
            }
        }
        let marked = |[row, col]: [usize; 2], offset| Marked { pos: Pos::new(row, col), offset };
        let (start_key, goals_key) = (text.rfind("\"start\""), text.rfind("\"goals\""));
        Ok(Draft {
            starts: vec![marked(self.start, start_key)],
            goals: self.goals.iter().map(|&goal| marked(goal, goals_key)).collect(),
            custom: Custom::Stated,
            ..Draft::new(Format::Json, grid)
        })
    }
}

/// The object that begins on one of the first lines, without a title or a Markdown fence.
fn object(text: &str) -> Option<Line<'_>> {
    let mut lines = text::lines(text).map(|line| line.trimmed()).filter(|line| !line.is_blank());
    let offset = lines.by_ref().take(8).find(|line| line.text.starts_with('{'))?.offset;
    let fence = lines.find(|line| line.text.starts_with("```"));
    Some(Line { offset, text: &text[offset..fence.map_or(text.len(), |line| line.offset)] })
}

/// Whether the text is meant as this format, and not as a matrix inside some other object.
pub(crate) fn has_keys(text: &str) -> bool {
    let value_of = |key: &str| {
        let after = &text[memchr::memmem::find(text.as_bytes(), key.as_bytes())? + key.len()..];
        after.trim_start().strip_prefix(':').map(str::trim_start)
    };
    if object(text).is_none() {
        return false;
    }
    let first_row =
        value_of("\"grid\"").and_then(|grid| grid.strip_prefix('[')).map(str::trim_start);
    let has_matrix = match first_row {
        Some(row) => row.starts_with('['),
        None => value_of("\"goals\"").is_none() && text.matches('[').nth(3).is_some(),
    };
    !has_matrix && ["\"rows\"", "\"goals\""].into_iter().any(|key| value_of(key).is_some())
}

pub(crate) fn read(text: &str, options: &ReadOptions) -> Result<Draft, Fault> {
    let object = object(text).unwrap_or(Line { offset: 0, text });
    let json: MazeJson =
        serde_json::from_str(object.text).map_err(|error| explain(object, &error))?;
    json.draft(text, options)
}

/// Refuses the first part of a long text unless it can be the beginning of one maze.
pub(crate) fn check_head(head: &str) -> Result<(), Fault> {
    let head = object(head).unwrap_or(Line { offset: 0, text: head });
    match serde_json::from_str::<MazeJson>(head.text) {
        Err(error) if !error.is_eof() => Err(explain(head, &error)),
        _ => Ok(()),
    }
}

fn explain(object: Line<'_>, error: &serde_json::Error) -> Fault {
    let text = object.text;
    let line = text::lines(text).nth(error.line().saturating_sub(1));
    let offset = line.map_or(text.len(), |line| line.offset + error.column().saturating_sub(1));
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let fault = if error.is_eof() {
        Fault::new("the JSON stops short", "check that the file was copied whole")
    } else if cause == "trailing characters" && text.as_bytes().get(offset) == Some(&b'{') {
        let help =
            "take out one line, as `head -1` does; `bench` and `verify --batch` read them all";
        Fault::new("a second maze begins here", help)
    } else {
        let shape = r#"{"rows":1,"cols":2,"grid":[".."],"start":[0,0],"goals":[[0,1]]}"#;
        Fault::new(String::from_iter(cause.chars().take(200)), format!("a maze looks like {shape}"))
    };
    fault.at(object.offset + offset)
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, &MazeJson::from(maze))?;
    writeln!(out)
}
