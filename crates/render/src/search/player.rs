//! Searches as the data of the HTML player. `assets/tape.js` reads what this writes.

use std::io::Write;

use mazelab_grid::{Dir, Tile};
use serde_json::{Value, json};

use super::recording::Step;
use super::{Board, Crumb, Recording};
use crate::{Error, page};

/// Writes one self-contained page that plays `recordings` side by side, at first `speed`
/// times as fast as usual. Fails past [`Recording::MAX_SIDE`].
///
/// # Panics
///
/// Unless there is a recording, and all are of the same maze.
///
/// ```
/// use mazelab_grid::Maze;
/// use mazelab_render::{Recorder, write_player};
///
/// let maze = Maze::sketch(&["S#G"]);
/// let recording = Recorder::new(&maze, "idle").finish_search(None)?;
/// let mut page = Vec::new();
/// write_player("Walled in", &[recording], 1.0, &mut page)?;
/// assert!(page.starts_with(b"<!doctype html>"));
/// # Ok::<(), mazelab_render::Error>(())
/// ```
pub fn write_player(
    title: &str,
    recordings: &[Recording],
    speed: f64,
    out: &mut dyn Write,
) -> Result<(), Error> {
    let (maze, grid) = (recordings[0].maze, recordings[0].maze.grid());
    assert!(recordings.iter().all(|recording| recording.maze == maze), "the mazes differ");
    Error::check_size(grid, "an animation", Recording::MAX_SIDE)?;
    let longest =
        recordings.iter().max_by_key(|recording| recording.len()).unwrap_or(&recordings[0]);
    let floor = Vec::from_iter(grid.floor_map().iter().map(|&is_floor| u8::from(is_floor)));
    let data = json!({
        "seconds": longest.seconds() / speed,
        "maze": {
            "rows": grid.rows(),
            "cols": grid.cols(),
            "hasCells": grid.is_cell_maze(),
            "floor": page::packed(&floor)?,
            "start": maze.start().index(),
            "goals": Vec::from_iter(maze.goals().iter().map(|goal| goal.index())),
        },
        "runs": recordings.iter().map(describe).collect::<Result<Vec<_>, _>>()?,
    });
    Ok(page::write_player(title, &data, out)?)
}

/// A run, with its steps on a tape of numbers. Each step is its kind, its tile, a detail
/// (the exits, or a path's length), the turtle's heading, the work that it adds and the number
/// of its changes, and then each change as a tile and a crumb.
fn describe(recording: &Recording) -> Result<Value, Error> {
    let (mut board, mut tape) = (Board::new(recording), Tape::default());
    let (mut listed, mut work_before, mut changes) = (recording.listed.iter(), 0, 0);
    for (index, &(step, work)) in recording.steps.iter().enumerate() {
        board.advance_to(index + 1);
        let bits = |exits: mazelab_plugin_api::Exits| {
            Dir::ALL.iter().filter(|&&dir| exits.contains(dir)).map(|&dir| 1 << dir as u8).sum()
        };
        let (kind, detail) = match step {
            Step::Tried(_) => (0, 0),
            Step::DeadEnd(_) => (1, 0),
            Step::OnPath(..) => (2, 0),
            Step::Push(_, exits) => (3, bits(exits)),
            Step::Pop(_, exits) => (4, bits(exits)),
            Step::Listed => (5, listed.next().map_or(0, |path| path.steps() as u64)),
        };
        tape.add(kind);
        tape.add_tile(board.at);
        for number in [detail, board.heading as u64, work - work_before, board.changes.len() as u64]
        {
            tape.add(number);
        }
        for &(tile, crumb) in &board.changes {
            tape.add_tile(tile);
            tape.add(match crumb {
                Crumb::None => 0,
                Crumb::Tried => 1,
                Crumb::DeadEnd => 2,
                Crumb::Path(onward) => onward.map_or(3, |dir| 4 + dir as u64),
            });
        }
        (work_before, changes) = (work, changes + board.changes.len());
    }
    Ok(json!({
        "solver": recording.solver,
        "outcome": recording.outcome,
        "isListing": recording.is_listing,
        "isWalk": recording.is_walk,
        "steps": recording.len(),
        "changes": changes,
        "tape": page::packed(&tape.bytes)?,
    }))
}

/// Numbers of seven bits a byte, lowest first, with the top bit set where more follow.
#[derive(Default)]
struct Tape {
    bytes: Vec<u8>,
    last_tile: i64,
}

impl Tape {
    fn add(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    /// A tile as its distance from the one before: doubled, and odd if it is backwards.
    fn add_tile(&mut self, tile: Tile) {
        let distance = tile.index() as i64 - self.last_tile;
        self.add(2 * distance.unsigned_abs() + u64::from(distance < 0));
        self.last_tile += distance;
    }
}
