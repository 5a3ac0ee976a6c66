//! Maze files, read and written through the public interface.

mod batches;
mod damage;
mod fixtures;
mod guesses;
mod images;
mod looks;
mod refusals;
mod round_trips;
mod typed;

use mazelab_formats::{Format, ReadError, ReadOptions, Reading, read_bytes};
use mazelab_grid::{Grid, Maze, Pos};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Reads with `flags` as they would be typed.
fn try_read(bytes: impl AsRef<[u8]>, flags: &str) -> Result<Reading, ReadError> {
    let mut options = ReadOptions::default();
    for pair in Vec::from_iter(flags.split_whitespace()).chunks(2) {
        match pair[0] {
            "--format" => {
                options.format = Format::ALL.iter().copied().find(|f| f.name() == pair[1])
            }
            "--wall" => options.wall = Some(pair[1].to_owned()),
            "--start" => options.start = Some(pair[1].parse().unwrap()),
            "--goal" => options.goals.push(pair[1].parse().unwrap()),
            other => panic!("no flag {other}"),
        }
    }
    read_bytes("maze.txt", bytes.as_ref(), &options)
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>, flags: &str) -> Reading {
    let bytes = bytes.as_ref();
    try_read(bytes, flags).unwrap_or_else(|e| panic!("{e}\nin\n{}", String::from_utf8_lossy(bytes)))
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Scattered walls with no border, and ends anywhere.
fn fields() -> impl Strategy<Value = Maze> {
    let sized = |(rows, cols)| {
        let pos = (0..rows, 0..cols).prop_map(|(row, col)| Pos::new(row, col));
        let floor = prop::collection::vec(prop::bool::weighted(0.6), rows * cols);
        (floor, pos.clone(), prop::collection::vec(pos, 1..4)).prop_map(
            move |(floor, start, goals)| {
                let is_floor = |pos: Pos| {
                    floor[pos.row * cols + pos.col] || pos == start || goals.contains(&pos)
                };
                Maze::new(Grid::from_fn(rows, cols, is_floor).unwrap(), start, goals).unwrap()
            },
        )
    };
    (1..9usize, 1..9usize).prop_flat_map(sized)
}

/// Binary-tree mazes with a few loops, from the bottom left to the top right, which no rule guesses.
fn cell_mazes(cells: std::ops::Range<usize>) -> impl Strategy<Value = Maze> {
    let sized = |(height, width): (usize, usize)| {
        prop::collection::vec(0..11u8, height * width).prop_map(move |choices| {
            let (rows, cols) = (2 * height + 1, 2 * width + 1);
            let mut grid = Grid::from_fn(rows, cols, |pos| pos.row % 2 + pos.col % 2 == 2).unwrap();
            for (cell, choice) in choices.into_iter().enumerate() {
                let (row, col) = (cell / width * 2 + 1, cell % width * 2 + 1);
                if row > 1 && (choice <= 5 || col == 1) {
                    grid.set_floor(Pos::new(row - 1, col), true);
                }
                if col > 1 && (choice >= 5 || row == 1) {
                    grid.set_floor(Pos::new(row, col - 1), true);
                }
            }
            Maze::new(grid, Pos::new(rows - 2, 1), [Pos::new(1, cols - 2)]).unwrap()
        })
    };
    (cells.clone(), cells).prop_flat_map(sized)
}
