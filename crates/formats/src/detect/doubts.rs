//! Refusing a file that has a second plausible reading with another answer.

use mazelab_grid::{Dir, Ends, Grid, Pos};

use crate::ReadOptions;
use crate::draft::{Custom, Doubt, Draft};
use crate::error::Fault;

pub(crate) fn weigh(draft: &Draft, ends: &Ends, options: &ReadOptions) -> Result<(), Fault> {
    if options.gives_both_ends() {
        return Ok(());
    }
    let grid = &draft.grid;
    let has_start = options.start.is_some() || !draft.starts.is_empty();
    let has_goal = !options.goals.is_empty() || !draft.goals.is_empty();
    let is_marked = has_start && has_goal;
    let is_end = |&pos: &Pos| grid.tile(pos) == ends.start() || ends.is_goal(grid.tile(pos));
    for doubt in &draft.doubts {
        let (is_harmless, fault) = match doubt {
            Doubt::Numbers { values, fault } => (is_marked || name_ends(values, grid, ends), fault),
            Doubt::Strange { tiles, fault, .. }
                if (is_marked || tiles.len() > 1) && tiles.iter().all(is_end) =>
            {
                (true, fault)
            }
            Doubt::Strange { tiles, may_be_walls, fault } => {
                let is_customary =
                    matches!(draft.custom, Custom::Corners | Custom::Centre | Custom::Exits);
                let may_be_ends = tiles.len() <= 2 || (*may_be_walls && !is_customary);
                let is_harmless = (is_marked || !may_be_ends)
                    && (!may_be_walls || steps(&walled_at(grid, tiles), ends) == steps(grid, ends));
                (is_harmless, fault)
            }
        };
        if !is_harmless {
            return Err(fault.clone());
        }
    }
    Ok(())
}

fn walled_at(grid: &Grid, tiles: &[Pos]) -> Grid {
    let mut grid = grid.clone();
    tiles.iter().for_each(|&pos| grid.set_floor(pos, false));
    grid
}

/// Whether `values` are the ends that were chosen, in either order of the axes, from 0 or 1.
fn name_ends(values: &[usize], grid: &Grid, ends: &Ends) -> bool {
    let goal = ends.goals().first().filter(|_| values.len() >= 4);
    let wanted = Vec::from_iter([ends.start()].iter().chain(goal).map(|&tile| grid.pos(tile)));
    [(0, false), (0, true), (1, false), (1, true)].into_iter().any(|(base, is_x_first)| {
        wanted.iter().all(|&Pos { row, col }| {
            let pair = if is_x_first { [col + base, row + base] } else { [row + base, col + base] };
            values.windows(2).any(|window| window == pair)
        })
    })
}

/// The length of a shortest path, by which two readings are compared.
pub(crate) fn steps(grid: &Grid, ends: &Ends) -> Option<usize> {
    let mut is_open = grid.floor_map().to_vec();
    let mut claim = |index: usize| std::mem::take(&mut is_open[index]);
    let mut front = Vec::from_iter(claim(ends.start().index()).then_some(ends.start()));
    let mut next = Vec::new();
    let mut steps = 0;
    while !front.is_empty() {
        for tile in front.drain(..) {
            if ends.is_goal(tile) {
                return Some(steps);
            }
            let around = Dir::STRAIGHT.map(|dir| grid.step(tile, dir));
            next.extend(around.into_iter().filter(|tile| claim(tile.index())));
        }
        std::mem::swap(&mut front, &mut next);
        steps += 1;
    }
    None
}
