//! Finding the tiles of an image.
//!
//! The image is cropped to its walls. The places where wall and floor meet are then summed
//! along each axis, and the first of these that explains them all is taken:
//!
//! 1. Cells between walls of another width.
//! 2. Square tiles of two pixels or more, be that a whole number or not.
//! 3. A tile for each pixel, if many corridors are one pixel wide.
//!
//! Each tile must then be clearly wall or clearly floor. A soft image is tried at several
//! thresholds between dark and light, since a faint line shows only at some. If nothing fits,
//! a closer crop passes over captions, arrows and specks.

mod axis;
mod ink;

use mazelab_grid::{Grid, Pos};

use self::ink::Ink;
use super::ends::gaps;
use crate::error::Fault;
use crate::image::pixels::{PAPER, Pixels};
use crate::place::border;
use crate::{Format, ReadOptions, Shape};

/// Where each tile begins, in pixels, and where the last one ends.
#[derive(Clone, Debug)]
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
            let is_whole_maze =
                |fit: &Fit| fit.is_closed_cell_maze() && Shape::of(&fit.grid).regions == 1;
            let is_sure = is_maze && (has_margin || !is_thick);
            match if is_sure { None } else { fit(true).filter(is_whole_maze) } {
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
    let thresholds: &[u8] = if is_soft { &[125, 175, 75, 215] } else { &[125] };
    let ink = |threshold, is_close| Ink::new(pixels, is_light, threshold, is_close);
    // The best reading has every line that was drawn, and none that cuts the maze apart.
    let rank = |fit: &Fit| {
        let shape = Shape::of(&fit.grid);
        (!fit.is_closed_cell_maze(), shape.regions, shape.loops)
    };
    let better = |best: Fit, fit: Fit| if rank(&fit) < rank(&best) { fit } else { best };
    let best = |is_close| {
        let inks = Vec::from_iter(thresholds.iter().filter_map(|&at| ink(at, is_close)));
        let best = inks.iter().filter_map(|ink| ink.fit(is_soft, is_close)).reduce(better)?;
        // A threshold that is too ragged to find the cells may still show the faintest lines.
        let (tiling, is_thin) = (best.tiling.clone(), is_soft && best.kind == Kind::ThinWalls);
        let again = inks.iter().filter(|_| is_thin);
        Some(again.filter_map(|ink| ink.sample(tiling.clone(), Kind::ThinWalls)).fold(best, better))
    };
    let whole = ink(thresholds[0], false)?;
    let is_small = whole.xs.len().max(whole.ys.len()) <= 64 && !is_soft;
    let as_pixels = |is_plausible: bool| is_plausible.then(|| whole.as_pixels()).flatten();
    // In a soft image one smudge can hide the cells, and leave smaller tiles that also fit.
    let or_closer = |fit: Fit| {
        let is_suspect = is_soft && !fit.is_closed_cell_maze();
        is_suspect.then(|| best(true)).flatten().filter(Fit::is_closed_cell_maze).unwrap_or(fit)
    };
    best(false)
        .map(or_closer)
        .or_else(|| as_pixels(is_small || whole.has_fine_detail()))
        .or_else(|| best(true))
        .or_else(|| as_pixels(takes_pixels))
}
