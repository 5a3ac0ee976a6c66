//! A maze reduced to what matters for listing or counting its paths.
//!
//! Tiles that lie on no path from the start to a goal are dropped, dead ends and whole side
//! rooms alike. In what is left, each run of tiles with two neighbours becomes one corridor:
//!
//! ```text
//!   S.....#            .-----.
//!   #.###.G      0 -- 1       2 -- 3
//!   #.....#            '-----'
//!   ###.###
//!   ##...##      The room below is gone: a path that went in could not come out.
//! ```
//!
//! A path ends at the first goal that it reaches, so all goals are one node with no way out.

mod on_paths;

use crate::{Dir, Ends, Grid, Tile};
use on_paths::{DROPPED, GOAL, OnPaths};

/// How many tiles are handled between two calls of the caller's check.
const TILES_PER_CHECK: usize = 1024;

/// The junctions of a maze, numbered from the start, and the corridors between them.
///
/// Its paths from [`Junctions::START`] to [`Junctions::goal`] that repeat no junction are
/// exactly the paths of the maze.
///
/// ```
/// use std::convert::Infallible;
///
/// use mazelab_grid::junctions::Junctions;
/// use mazelab_grid::{Maze, Path};
///
/// let maze = Maze::sketch(&["S..",
///                           ".#.",
///                           "..G",
///                           ".##"]);
/// let Ok(graph) = Junctions::new(maze.grid(), maze.ends(), |_| Ok::<(), Infallible>(()));
/// let exits = graph.exits(Junctions::START);
/// assert!(exits.iter().all(|corridor| corridor.to() == graph.goal()));
/// assert_eq!(Path::from(graph.moves(exits[0]).to_vec()).to_string(), "DDRR");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Junctions {
    tiles: Vec<Tile>,
    /// Where each junction's exits begin in `corridors`, and where the last one's end.
    first_exit: Vec<u32>,
    corridors: Vec<Corridor>,
    moves: Vec<Dir>,
    tiles_searched: usize,
}

/// The way from one junction to the next, in one direction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corridor {
    to: u32,
    first_move: u32,
    steps: u32,
}

impl Corridor {
    /// The junction at its far end, or [`Junctions::goal`].
    #[inline]
    pub fn to(self) -> usize {
        self.to as usize
    }

    /// Its length, at least 1.
    #[inline]
    pub fn steps(self) -> usize {
        self.steps as usize
    }
}

impl Junctions {
    /// The number of the start. With no path it has no exits.
    pub const START: usize = 0;

    /// Reduces a maze, in time linear in its tiles.
    ///
    /// `check` is told now and then how many bytes the work is about to hold. Its first
    /// error ends the work.
    pub fn new<E>(
        grid: &Grid,
        ends: &Ends,
        mut check: impl FnMut(usize) -> Result<(), E>,
    ) -> Result<Junctions, E> {
        if ends.is_goal(ends.start()) {
            return Ok(Junctions { tiles_searched: 1, ..Junctions::default() });
        }
        let OnPaths { mut tiles, mut labels, tiles_searched } =
            OnPaths::find(grid, ends, &mut check)?;
        let exits_of = |labels: &[u32], tile: Tile| {
            let is_exit = |dir| labels[grid.step(tile, dir).index()] != DROPPED;
            Dir::STRAIGHT
                .into_iter()
                .fold(0_u8, |set, dir| set | u8::from(is_exit(dir)) << dir as u8)
        };

        const IN_CORRIDOR: u32 = 0;
        const FIRST_JUNCTION: u32 = GOAL + 1;
        let (mut junctions, mut corridors, mut moves) = (0, 0, 0);
        tiles.retain(|&tile| {
            let exits = exits_of(&labels, tile).count_ones() as usize;
            let is_junction = exits != 2 || tile == ends.start();
            labels[tile.index()] =
                if is_junction { FIRST_JUNCTION + junctions } else { IN_CORRIDOR };
            junctions += u32::from(is_junction);
            corridors += if is_junction { exits } else { 0 };
            moves += exits;
            is_junction
        });
        let bytes = size_of_val(&labels[..])
            + size_of::<Tile>() * (tiles.capacity() + tiles.len())
            + size_of::<Corridor>() * corridors
            + moves;
        check(bytes)?;

        let mut graph = Junctions {
            first_exit: Vec::with_capacity(tiles.len() + 1),
            corridors: Vec::with_capacity(corridors),
            moves: Vec::with_capacity(moves),
            tiles,
            tiles_searched,
        };
        for (junction, &tile) in graph.tiles.iter().enumerate() {
            if junction % TILES_PER_CHECK == TILES_PER_CHECK - 1 {
                check(bytes)?;
            }
            graph.first_exit.push(graph.corridors.len() as u32);
            let exits = exits_of(&labels, tile);
            for mut dir in Dir::STRAIGHT.into_iter().filter(|&dir| exits >> dir as u8 & 1 == 1) {
                let (first_move, mut at) = (graph.moves.len() as u32, tile);
                let to = loop {
                    graph.moves.push(dir);
                    at = grid.step(at, dir);
                    match labels[at.index()] {
                        IN_CORRIDOR => {
                            let onward = exits_of(&labels, at) & !(1 << dir.opposite() as u8);
                            dir = Dir::STRAIGHT[onward.trailing_zeros() as usize];
                        }
                        GOAL => break junctions,
                        label => break label - FIRST_JUNCTION,
                    }
                };
                let steps = graph.moves.len() as u32 - first_move;
                graph.corridors.push(Corridor { to, first_move, steps });
            }
        }
        graph.first_exit.push(graph.corridors.len() as u32);
        Ok(graph)
    }

    /// The number that stands for every goal, one past the last junction.
    /// It is [`Junctions::START`] if the start is a goal.
    #[inline]
    pub fn goal(&self) -> usize {
        self.tiles.len()
    }

    /// Where a junction is. Panics for the goal, which may be many tiles.
    #[inline]
    pub fn tile(&self, junction: usize) -> Tile {
        self.tiles[junction]
    }

    /// The corridors out of a junction, in the order down, right, up, left. Panics for the goal.
    #[inline]
    pub fn exits(&self, junction: usize) -> &[Corridor] {
        &self.corridors[self.first_exit[junction] as usize..self.first_exit[junction + 1] as usize]
    }

    /// The moves along one of this graph's corridors.
    #[inline]
    pub fn moves(&self, corridor: Corridor) -> &[Dir] {
        &self.moves[corridor.first_move as usize..][..corridor.steps()]
    }

    /// How many tiles the reduction entered, for a solver's work count.
    pub fn tiles_searched(&self) -> usize {
        self.tiles_searched
    }

    /// The memory that it holds.
    pub fn bytes(&self) -> usize {
        size_of::<Tile>() * (self.tiles.capacity() + self.first_exit.len())
            + size_of_val(&self.corridors[..])
            + self.moves.len()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Maze, Path};

    /// Each corridor as `from moves to`.
    fn corridors(rows: &[&str]) -> Vec<String> {
        let maze = Maze::sketch(rows);
        let graph = &Junctions::new(maze.grid(), maze.ends(), |_| Ok::<(), ()>(())).unwrap();
        let describe = |from, corridor: Corridor| {
            format!("{from} {} {}", Path::from(graph.moves(corridor).to_vec()), corridor.to())
        };
        let from = |junction| graph.exits(junction).iter().map(move |&c| describe(junction, c));
        (0..graph.goal()).flat_map(from).collect()
    }

    #[test]
    fn a_side_room_is_dropped_and_its_door_is_no_junction() {
        assert_eq!(corridors(&["S..G", "#.##", "....", "...."]), ["0 RRR 1"]);
    }

    #[test]
    fn a_ring_is_two_corridors_each_way() {
        assert_eq!(
            corridors(&["S...#", "#.#.G", "#...#"]),
            ["0 R 1", "1 DDRRU 2", "1 RRD 2", "1 L 0", "2 DLLUU 1", "2 R 3", "2 ULL 1"]
        );
    }

    #[test]
    fn nothing_lies_beyond_a_goal() {
        assert_eq!(corridors(&["G.GS.G.."]), ["0 RR 1", "0 L 1"]);
        assert_eq!(corridors(&["S.#G", "..#."]), [""; 0]);
    }

    #[test]
    fn the_check_can_refuse_before_memory_is_taken() {
        let maze = Maze::sketch(&["S.G"]);
        let refused = Junctions::new(maze.grid(), maze.ends(), Err).unwrap_err();
        assert!(refused >= 4 * maze.grid().floor_map().len());
    }
}
