//! The `micromouse` formats: contest text, which is [drawn](crate::drawn), `.num` and `.maz`.
//!
//! The last two list the four walls of each cell (x, y), with (0, 0) at the bottom left: `.num`
//! as a line `X Y N E S W`, and `.maz` as a byte, column by column, with north in bit 0 and
//! east, south and west after it.

use std::collections::HashSet;

use mazelab_grid::{Grid, Pos};

use crate::Format;
use crate::detect::ends::gaps;
use crate::draft::{Custom, Draft};
use crate::drawn::Drawing;
use crate::error::Fault;
use crate::text::{Line, lines};

const NORTH: u8 = 1;
const EAST: u8 = 2;
const SOUTH: u8 = 4;
const WEST: u8 = 8;
const CLASSIC_CELLS: usize = 16;

/// Gives a maze of cells the ends of a contest.
pub(crate) fn adopt(draft: Draft) -> Draft {
    Draft { format: Format::Micromouse, custom: Custom::Centre, ..draft }
}

/// Whether a drawing has `o` posts, or is a closed and unmarked `+---+` of 16 x 16 cells.
pub(crate) fn is_contest(drawing: &Drawing, draft: &Draft) -> bool {
    let (grid, side) = (&draft.grid, 2 * CLASSIC_CELLS + 1);
    let is_classic = drawing.step == (4, 2) && (grid.rows(), grid.cols()) == (side, side);
    let is_bare = draft.starts.is_empty() && draft.goals.is_empty() && gaps(grid).is_empty();
    drawing.post == b'o' || (drawing.post.is_ascii() && is_classic && is_bare)
}

/// Whether this is a byte for each of 16 x 16 or 32 x 32 cells, with most of a wall around them.
pub(crate) fn is_binary(bytes: &[u8]) -> bool {
    let side = bytes.len().isqrt();
    if ![CLASSIC_CELLS, 2 * CLASSIC_CELLS].contains(&side) || side * side != bytes.len() {
        return false;
    }
    let has = |x: usize, y: usize, wall| usize::from(bytes[x * side + y] & wall != 0);
    let last = side - 1;
    let around =
        |at| has(at, 0, SOUTH) + has(at, last, NORTH) + has(0, at, WEST) + has(last, at, EAST);
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    8 * (0..side).map(around).sum::<usize>() >= 7 * 4 * side && !bytes.iter().all(is_text)
}

pub(crate) fn read_binary(bytes: &[u8]) -> Result<Draft, Fault> {
    let side = bytes.len().isqrt();
    from_cells(side, side, bytes)
}

/// X, Y and the walls.
fn parse(line: &Line<'_>) -> Option<(usize, usize, u8)> {
    let mut fields = line.text.split_whitespace();
    let (x, y) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
    let mut walls = 0;
    for wall in [NORTH, EAST, SOUTH, WEST] {
        walls |= wall * fields.next()?.parse::<u8>().ok().filter(|&has| has < 2)?;
    }
    fields.next().is_none().then_some((x, y, walls))
}

/// Whether the first lines each give a different cell. Five rows of 0 and 1 cannot.
pub(crate) fn is_numbers(text: &str) -> bool {
    let mut cells = HashSet::new();
    let mut first = lines(text).filter(|line| !line.is_blank()).take(5);
    let are_cells = first.all(|line| parse(&line).is_some_and(|(x, y, _)| cells.insert((x, y))));
    are_cells && cells.len() == 5
}

pub(crate) fn read_numbers(text: &str) -> Result<Draft, Fault> {
    let help = "each cell has one line X Y NORTH EAST SOUTH WEST, with 0 or 1 for each wall";
    let listed = lines(text).filter(|line| !line.is_blank()).map(|line| {
        let cell =
            parse(&line).ok_or_else(|| Fault::new("this is no cell", help).at(line.offset))?;
        Ok((cell, line.offset))
    });
    let listed = listed.collect::<Result<Vec<_>, Fault>>()?;
    let (width, height) = listed.iter().fold((0, 0), |(width, height), &((x, y, _), _)| {
        (x.saturating_add(1).max(width), y.saturating_add(1).max(height))
    });
    if width.saturating_mul(height) > listed.len() {
        let cause = format!("only {} of the {width} x {height} cells are listed", listed.len());
        return Err(Fault::new(cause, "check that the file is whole").at(text.trim_end().len()));
    }
    let mut cells = vec![None; width * height];
    for ((x, y, walls), offset) in listed {
        if cells[x * height + y].replace(walls).is_some() {
            return Err(Fault::new(format!("the cell {x} {y} is listed twice"), help).at(offset));
        }
    }
    let cells = Vec::from_iter(cells.into_iter().flatten());
    // A file that is cut after a whole column would otherwise pass for a narrower maze.
    if 2 * cells[cells.len() - height..].iter().filter(|&walls| walls & EAST == 0).count()
        > height.min(5)
    {
        let fault = Fault::new(
            "the last column of cells has no outer wall",
            "check that the file is whole",
        );
        return Err(fault.at(text.trim_end().len()));
    }
    from_cells(width, height, &cells)
}

/// `cells` are the walls of each, column by column and upwards.
fn from_cells(width: usize, height: usize, cells: &[u8]) -> Result<Draft, Fault> {
    let mut grid =
        Grid::from_fn(2 * height + 1, 2 * width + 1, |pos| pos.row % 2 + pos.col % 2 > 0)?;
    let mut one_sided = 0;
    for (index, &walls) in cells.iter().enumerate() {
        let (x, y) = (index / height, index % height);
        let (row, col) = (2 * (height - y) - 1, 2 * x + 1);
        let sides = [
            (NORTH, row - 1, col),
            (EAST, row, col + 1),
            (SOUTH, row + 1, col),
            (WEST, row, col - 1),
        ];
        for (_, row, col) in sides.into_iter().filter(|(wall, ..)| walls & wall != 0) {
            grid.set_floor(Pos::new(row, col), false);
        }
        let differs =
            |mine, other: usize, theirs| (walls & mine == 0) != (cells[other] & theirs == 0);
        one_sided += usize::from(y + 1 < height && differs(NORTH, index + 1, SOUTH));
        one_sided += usize::from(x + 1 < width && differs(EAST, index + height, WEST));
    }
    if 8 * one_sided > cells.len() {
        let cause = format!("{one_sided} walls are there from one side only");
        return Err(Fault::new(cause, "the walls must be in the order north, east, south, west"));
    }
    let mut draft = adopt(Draft::new(Format::Micromouse, grid));
    if one_sided > 0 {
        draft
            .guesses
            .push(format!("took walls that only one of their two cells has as walls: {one_sided}"));
    }
    Ok(draft)
}
