//! The input of a case, and the bytes that carry it to a worker.
//!
//! Those bytes are also what `input_hash` hashes. Result files of different versions are
//! paired by that hash, so the layout must never change.

use std::io::{self, Read, Write};

use mazelab_grid::{Ends, Grid, Moves, Pos};
use mazelab_hanoi::Puzzle;
use mazelab_plugin_api::{Plugin, Task};
use xxhash_rust::xxh3::Xxh3;

pub(crate) enum Problem {
    Maze(MazeProblem),
    /// The classic puzzle with so many disks.
    Tower(usize),
}

pub(crate) struct MazeProblem {
    pub(crate) grid: Grid,
    pub(crate) queries: Vec<Ends>,
    pub(crate) moves: Moves,
}

impl Problem {
    pub(crate) fn maze(&self) -> Option<&MazeProblem> {
        match self {
            Problem::Maze(maze) => Some(maze),
            Problem::Tower(_) => None,
        }
    }

    /// Tiles, or disks.
    pub(crate) fn size(&self) -> usize {
        match self {
            Problem::Maze(maze) => maze.grid.rows() * maze.grid.cols(),
            Problem::Tower(disks) => *disks,
        }
    }

    /// Why `plugin` does not take this problem, if it does not.
    pub(crate) fn refusal(&self, plugin: &Plugin) -> Option<String> {
        let finds_one_path = matches!(plugin.task(), Task::AnyPath | Task::ShortestPath);
        match self {
            Problem::Tower(disks) => (!plugin.supports_puzzle(&Puzzle::classic(*disks)))
                .then(|| "not for this puzzle".to_owned()),
            Problem::Maze(MazeProblem { moves, .. }) if !plugin.supports_moves(*moves) => {
                Some(format!("not for {moves} moves"))
            }
            Problem::Maze(maze) => (!finds_one_path && maze.queries.len() != 1)
                .then(|| "not for many queries".to_owned()),
        }
    }

    pub(crate) fn hash(&self) -> String {
        let mut hasher = Xxh3::new();
        self.write(&mut hasher).expect("a hasher takes any bytes");
        format!("{:016x}", hasher.digest())
    }

    /// Little-endian 32-bit numbers: 0 and the disks; or the moves, the rows, the columns,
    /// a byte for each tile, and the queries, each as a list of positions with the start first.
    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let MazeProblem { grid, queries, moves } = match self {
            Problem::Tower(disks) => return write_numbers(out, [0, *disks]),
            Problem::Maze(maze) => maze,
        };
        write_numbers(out, [moves.dirs().len(), grid.rows(), grid.cols()])?;
        for row in 0..grid.rows() {
            out.write_all(&Vec::from_iter(grid.row(row).iter().map(|&floor| u8::from(floor))))?;
        }
        write_numbers(out, [queries.len()])?;
        for ends in queries {
            write_numbers(out, [1 + ends.goals().len()])?;
            for pos in [ends.start()].iter().chain(ends.goals()).map(|&tile| grid.pos(tile)) {
                write_numbers(out, [pos.row, pos.col])?;
            }
        }
        Ok(())
    }

    pub(crate) fn read(input: &mut impl Read) -> io::Result<Problem> {
        let moves = match read_number(input)? {
            0 => return Ok(Problem::Tower(read_number(input)?)),
            4 => Moves::Four,
            _ => Moves::Eight,
        };
        let (rows, cols) = (read_number(input)?, read_number(input)?);
        let mut grid = Grid::walled(rows, cols).map_err(io::Error::other)?;
        let mut bytes = vec![0; cols];
        for row in 0..rows {
            input.read_exact(&mut bytes)?;
            grid.row_mut(row).iter_mut().zip(&bytes).for_each(|(floor, &byte)| *floor = byte == 1);
        }
        let queries = (0..read_number(input)?).map(|_| read_ends(input, &grid));
        let queries = queries.collect::<io::Result<_>>()?;
        Ok(Problem::Maze(MazeProblem { grid, queries, moves }))
    }
}

fn write_numbers<const N: usize>(out: &mut impl Write, numbers: [usize; N]) -> io::Result<()> {
    out.write_all(numbers.map(|number| (number as u32).to_le_bytes()).as_flattened())
}

fn read_number(input: &mut impl Read) -> io::Result<usize> {
    let mut bytes = [0; 4];
    input.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes) as usize)
}

fn read_ends(input: &mut impl Read, grid: &Grid) -> io::Result<Ends> {
    let count = read_number(input)?;
    let mut read_pos = || Ok(Pos::new(read_number(input)?, read_number(input)?));
    let start = read_pos()?;
    let goals = (1..count).map(|_| read_pos()).collect::<io::Result<Vec<_>>>()?;
    Ends::new(grid, start, goals).map_err(io::Error::other)
}
