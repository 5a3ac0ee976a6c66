//! Finding the tiles of an image.
//!
//! The image is cropped to its walls. The places where wall and floor meet are then summed
//! along each axis, and the first of these that explains them all is taken:
//!
//! 1. Thin lines around wider cells.
//! 2. Square tiles of two pixels or more, be that a whole number or not.
//! 3. A tile for each pixel, if some corridors are one pixel wide.
//! 4. Thick walls around cells.
//!
//! Each tile must then be clearly wall or clearly floor. If nothing fits, other thresholds
//! between dark and light are tried, and at last a closer crop that passes over captions,
//! arrows and specks.

mod axis;

use std::ops::Range;

use mazelab_grid::{Grid, Pos};

use self::axis::Edges;
use super::ends::gaps;
use crate::error::Fault;
use crate::image::pixels::{PAPER, Pixels};
use crate::place::border;
use crate::{Format, ReadOptions};

/// Where each tile begins, in pixels, and where the last one ends.
#[derive(Debug)]
pub(crate) struct Tiling {
    xs: Vec<usize>,
    ys: Vec<usize>,
}

impl Tiling {
    /// The tile nearest to a pixel.
    pub(crate) fn tile_at(&self, (x, y): (usize, usize)) -> Pos {
        let index = |cuts: &[usize], at| cuts[1..cuts.len() - 1].partition_point(|&cut| cut <= at);
        Pos::new(index(&self.ys, y), index(&self.xs, x))
    }

    pub(crate) fn covers(&self, (x, y): (usize, usize)) -> bool {
        let covers = |cuts: &[usize], at| (cuts[0]..cuts[cuts.len() - 1]).contains(&at);
        covers(&self.xs, x) && covers(&self.ys, y)
    }
}

pub(crate) struct Found {
    pub(crate) grid: Grid,
    pub(crate) tiling: Tiling,
    pub(crate) guesses: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    ThinWalls,
    Tiles,
    Pixels,
    ThickWalls,
}

struct Fit {
    kind: Kind,
    grid: Grid,
    tiling: Tiling,
}

pub(crate) fn find(pixels: &Pixels, options: &ReadOptions) -> Result<Found, Fault> {
    let fit = |is_light| fit(pixels, is_light, options.format == Some(Format::Image));
    let mut guesses = Vec::new();
    let fit = match options.wall.as_deref() {
        Some("dark" | "black") => fit(false),
        Some("light" | "white") => fit(true),
        Some(_) => {
            let help = "pass --wall dark or --wall light, or leave the flag out";
            return Err(Fault::new("the walls of an image are no characters", help));
        }
        None => {
            let dark = fit(false);
            let has_margin = dark.as_ref().is_some_and(|dark| !dark.tiling.covers((0, 0)));
            let is_maze = dark.as_ref().is_some_and(Fit::is_closed_cell_maze);
            let is_thick = dark.as_ref().is_some_and(|dark| dark.kind != Kind::ThinWalls);
            let is_sure = is_maze && (has_margin || !is_thick);
            match if is_sure { None } else { fit(true).filter(Fit::is_closed_cell_maze) } {
                Some(light) if light.kind == Kind::ThinWalls => {
                    guesses.push(
                        "took the light lines as the walls; pass --wall dark if not".to_owned(),
                    );
                    Some(light)
                }
                Some(_) if !is_maze => {
                    let cause =
                        "the light pixels close the border like walls, and the dark ones do not";
                    return Err(Fault::new(cause, "pass --wall dark or --wall light"));
                }
                _ => dark,
            }
        }
    };
    let Fit { kind, grid, tiling } = fit.ok_or_else(|| {
        let help = "the walls must run straight across and down; --format image reads a tile for each pixel";
        Fault::new("the image shows no grid of tiles or cells", help)
    })?;
    let (rows, cols) = (grid.rows(), grid.cols());
    match kind {
        Kind::Pixels => {}
        Kind::Tiles => {
            guesses.push(format!("read the image as {rows} rows of {cols} square tiles"))
        }
        _ => guesses.push(format!(
            "read the image as {} x {} cells between walls",
            cols / 2,
            rows / 2
        )),
    }
    Ok(Found { grid, tiling, guesses })
}

impl Fit {
    fn is_closed_cell_maze(&self) -> bool {
        let grid = &self.grid;
        let open = border(grid.rows(), grid.cols()).filter(|&pos| grid.is_floor_at(pos)).count();
        grid.is_cell_maze()
            && grid.rows().min(grid.cols()) > 3
            && gaps(grid).len() <= 4
            && open <= 4
    }
}

fn fit(pixels: &Pixels, is_light: bool, takes_pixels: bool) -> Option<Fit> {
    let between = PAPER / 8..PAPER - PAPER / 8;
    let is_soft = pixels.shades.iter().any(|shade| between.contains(shade));
    let thresholds: &[u8] = if is_soft { &[125, 175, 75, 210] } else { &[125] };
    let ink = |threshold, is_close| Ink::new(pixels, is_light, threshold, is_close);
    let mut attempts =
        [false, true].into_iter().flat_map(|close| thresholds.iter().map(move |&t| (t, close)));
    let found =
        attempts.find_map(|(threshold, is_close)| ink(threshold, is_close)?.fit(is_soft, is_close));
    found.or_else(|| ink(125, false).filter(|_| takes_pixels)?.as_pixels())
}

/// The wall pixels of an image, and the box around them.
struct Ink<'a> {
    pixels: &'a Pixels,
    walls: Range<u8>,
    xs: Range<usize>,
    ys: Range<usize>,
}

impl Ink<'_> {
    /// A close crop keeps to the outermost long lines.
    fn new(pixels: &Pixels, is_light: bool, threshold: u8, is_close: bool) -> Option<Ink<'_>> {
        let walls = if is_light { PAPER - threshold + 1..PAPER + 1 } else { 0..threshold };
        let (mut in_column, mut in_row) = (vec![0; pixels.width], vec![0; pixels.height]);
        for (row, in_row) in pixels.shades.chunks(pixels.width).zip(&mut in_row) {
            for (shade, in_column) in row.iter().zip(&mut in_column) {
                *in_column += usize::from(walls.contains(shade));
                *in_row += usize::from(walls.contains(shade));
            }
        }
        let extent = |counts: Vec<usize>| {
            let least = if is_close { counts.iter().max()? * 2 / 3 } else { 0 };
            Some(
                counts.iter().position(|&n| n > least)?
                    ..counts.iter().rposition(|&n| n > least)? + 1,
            )
        };
        Some(Ink { pixels, walls, xs: extent(in_column)?, ys: extent(in_row)? })
    }

    fn is_wall(&self, x: usize, y: usize) -> bool {
        self.walls.contains(&self.pixels.at(x, y))
    }

    fn fit(&self, is_soft: bool, is_close: bool) -> Option<Fit> {
        let (mut across, mut down) = (Edges::new(self.xs.clone()), Edges::new(self.ys.clone()));
        for y in self.ys.clone() {
            for x in self.xs.clone() {
                let is_wall = self.is_wall(x, y);
                if x > self.xs.start && is_wall != self.is_wall(x - 1, y) {
                    across.add(x, is_wall);
                }
                if y > self.ys.start && is_wall != self.is_wall(x, y - 1) {
                    down.add(y, is_wall);
                }
            }
        }
        if is_close {
            across.drop_weak();
            down.drop_weak();
        }
        let lattice = across.lattice().zip(down.lattice());
        let is_thin = lattice.as_ref().is_some_and(|(xs, ys)| {
            axis::has_thin_lines(xs) && axis::has_thin_lines(ys) && xs.len() + ys.len() > 8
        });
        let as_cells = |kind| {
            let (xs, ys) = lattice.clone()?;
            self.sample(Tiling { xs, ys }, kind)
        };
        let as_tiles = || {
            let (xs, ys) = axis::squares(&across, &down, is_soft)?;
            self.sample(Tiling { xs, ys }, Kind::Tiles)
        };
        (is_thin.then(|| as_cells(Kind::ThinWalls)).flatten())
            .or_else(as_tiles)
            .or_else(|| (!is_close && self.has_fine_detail(is_soft)).then(|| self.as_pixels())?)
            .or_else(|| as_cells(Kind::ThickWalls))
    }

    /// Whether the picture is too small, or has too many corridors of one pixel, to be scaled up.
    fn has_fine_detail(&self, is_soft: bool) -> bool {
        let (mut corridors, mut narrow) = (0, 0);
        for y in self.ys.clone() {
            let row = &self.pixels.shades[y * self.pixels.width..][self.xs.clone()];
            let runs = row.chunk_by(|a, b| self.walls.contains(a) == self.walls.contains(b));
            for run in runs.filter(|run| !self.walls.contains(&run[0])) {
                (corridors, narrow) = (corridors + 1, narrow + usize::from(run.len() == 1));
            }
        }
        let greys =
            self.pixels.shades.iter().filter(|shade| (PAPER / 4..PAPER / 4 * 3).contains(shade));
        let is_blurred = is_soft && 5 * greys.count() > self.pixels.shades.len();
        !is_blurred && (8 * narrow > corridors || self.xs.len().max(self.ys.len()) <= 64)
    }

    fn as_pixels(&self) -> Option<Fit> {
        let is_floor = |pos: Pos| !self.is_wall(self.xs.start + pos.col, self.ys.start + pos.row);
        let grid = Grid::from_fn(self.ys.len(), self.xs.len(), is_floor).ok()?;
        let cuts = |range: &Range<usize>| Vec::from_iter(range.start..=range.end);
        Some(Fit {
            kind: Kind::Pixels,
            grid,
            tiling: Tiling { xs: cuts(&self.xs), ys: cuts(&self.ys) },
        })
    }

    /// The grid under `tiling`, unless a tile is neither wall nor floor.
    fn sample(&self, tiling: Tiling, kind: Kind) -> Option<Fit> {
        let mut grid = Grid::walled(tiling.ys.len() - 1, tiling.xs.len() - 1).ok()?;
        let middle =
            |cut: &[usize]| cut[0] + (cut[1] - cut[0] + 1) / 4..cut[1] - (cut[1] - cut[0] + 1) / 4;
        for (row, ys) in tiling.ys.windows(2).enumerate() {
            for (col, xs) in tiling.xs.windows(2).enumerate() {
                let area = middle(ys).flat_map(|y| middle(xs).map(move |x| (x, y)));
                let walls = match (kind, row % 2, col % 2) {
                    // A post is often left out where no wall meets it.
                    (Kind::ThinWalls, 0, 0) => Some(true),
                    // A thin line may lie anywhere in its band, so look along it, not at its area.
                    (Kind::ThinWalls, 0, _) => {
                        verdict(middle(xs).map(|x| (ys[0]..ys[1]).any(|y| self.is_wall(x, y))))
                    }
                    (Kind::ThinWalls, _, 0) => {
                        verdict(middle(ys).map(|y| (xs[0]..xs[1]).any(|x| self.is_wall(x, y))))
                    }
                    (Kind::ThinWalls, ..) => Some(
                        2 * area.clone().filter(|&(x, y)| self.is_wall(x, y)).count()
                            > area.count(),
                    ),
                    _ => verdict(area.map(|(x, y)| self.is_wall(x, y))),
                };
                grid.set_floor(Pos::new(row, col), !walls?);
            }
        }
        (kind == Kind::Tiles || grid.is_cell_maze()).then_some(Fit { kind, grid, tiling })
    }
}

/// What at least three quarters of the votes say.
fn verdict(votes: impl Iterator<Item = bool>) -> Option<bool> {
    let (yes, all) = votes.fold((0, 0), |(yes, all), vote| (yes + usize::from(vote), all + 1));
    (4 * yes >= 3 * all || 4 * yes <= all).then_some(2 * yes > all)
}
