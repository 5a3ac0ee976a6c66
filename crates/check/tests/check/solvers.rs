//! Solvers as students write them, each with a place to put a fault.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use mazelab_check::{Ending, Run};

pub(crate) type Tile = (i64, i64);
pub(crate) type Answer = Result<String, Ending>;

pub(crate) const MOVES: [(&str, Tile); 8] = [
    ("U", (-1, 0)),
    ("D", (1, 0)),
    ("L", (0, -1)),
    ("R", (0, 1)),
    ("UL", (-1, -1)),
    ("UR", (-1, 1)),
    ("DL", (1, -1)),
    ("DR", (1, 1)),
];

/// More operations than this are a time-out.
const PATIENCE: usize = 60_000;

pub(crate) fn crash<T>() -> Result<T, Ending> {
    Err(Ending::Crashed("it exited with status 1".to_owned()))
}

pub(crate) fn run(answer: Answer) -> Run {
    answer.map_or_else(Run::ending, |text| Run::printing(text + "\n"))
}

/// A case in `judge` format.
#[derive(Clone)]
pub(crate) struct Field<'a> {
    pub(crate) grid: Vec<&'a [u8]>,
    pub(crate) rows: i64,
    pub(crate) cols: i64,
    pub(crate) start: Tile,
    pub(crate) goal: Tile,
}

impl<'a> Field<'a> {
    pub(crate) fn parse(input: &'a str) -> Field<'a> {
        let words = Vec::from_iter(input.split_whitespace());
        let number = |index: usize| words[index].parse().unwrap();
        let grid = words[6..].iter().map(|row| row.as_bytes()).collect();
        let (start, goal) = ((number(2), number(3)), (number(4), number(5)));
        Field { grid, rows: number(0), cols: number(1), start, goal }
    }

    pub(crate) fn is_inside(&self, (row, col): Tile) -> bool {
        (0..self.rows).contains(&row) && (0..self.cols).contains(&col)
    }

    pub(crate) fn is_floor(&self, tile: Tile) -> bool {
        self.is_inside(tile) && self.grid[tile.0 as usize][tile.1 as usize] == b'.'
    }

    /// Rows and columns to the goal.
    pub(crate) fn left(&self, tile: Tile) -> Tile {
        ((self.goal.0 - tile.0).abs(), (self.goal.1 - tile.1).abs())
    }
}

/// A best-first search. As it stands it is breadth-first, and right.
#[derive(Clone, Copy)]
pub(crate) struct Search {
    pub(crate) moves: usize,
    /// Where a step from one tile to another lands, if it can be taken.
    pub(crate) step: fn(&Field, Tile, Tile) -> Result<Option<Tile>, Ending>,
    /// From the rows and columns left, the cost so far in thousandths and the order of entry.
    pub(crate) rank: fn(Tile, i64, i64) -> i64,
    pub(crate) marks_late: bool,
    pub(crate) improves: bool,
    pub(crate) most_entries: usize,
    pub(crate) most_waiting: usize,
}

pub(crate) const BFS: Search = Search {
    moves: 4,
    step: |field, from, to| {
        let corners = [to, (from.0, to.1), (to.0, from.1)];
        Ok(corners.iter().all(|&tile| field.is_floor(tile)).then_some(to))
    },
    rank: |_, cost, _| cost,
    marks_late: false,
    improves: true,
    most_entries: usize::MAX,
    most_waiting: usize::MAX,
};

impl Search {
    pub(crate) fn path(&self, field: &Field) -> Result<Option<Vec<&'static str>>, Ending> {
        let mut entries = vec![(field.start, 0, 0, "")];
        let mut least = HashMap::from([(field.start, 0)]);
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, mut entry))) = open.pop() {
            let (at, cost, ..) = entries[entry];
            if at == field.goal {
                let mut moves = Vec::new();
                while entry > 0 {
                    moves.push(entries[entry].3);
                    entry = entries[entry].2;
                }
                moves.reverse();
                return Ok(Some(moves));
            }
            least.entry(at).or_insert(cost);
            for &(name, (down, right)) in &MOVES[..self.moves] {
                let Some(to) = (self.step)(field, at, (at.0 + down, at.1 + right))? else {
                    continue;
                };
                let cost = cost + if name.len() == 1 { 1_000_000 } else { 1_414_214 };
                if least.get(&to).is_none_or(|&known| self.improves && cost < known) {
                    least.extend((!self.marks_late).then_some((to, cost)));
                    let rank = (self.rank)(field.left(to), cost, entries.len() as i64);
                    open.push(Reverse((rank, entries.len())));
                    entries.push((to, cost, entry, name));
                }
            }
            if entries.len() > self.most_entries || open.len() > self.most_waiting {
                return crash();
            } else if entries.len() > PATIENCE + 2 * (field.rows * field.cols) as usize {
                return Err(Ending::TimedOut);
            }
        }
        Ok(None)
    }

    pub(crate) fn answer(&self, field: &Field) -> Answer {
        let gap = if self.moves == 8 { " " } else { "" };
        Ok(self.path(field)?.map_or("NO PATH".to_owned(), |moves| moves.join(gap)))
    }
}

/// The steps of a shortest path.
pub(crate) fn steps(field: &Field) -> Option<usize> {
    BFS.path(field).unwrap().map(|moves| moves.len())
}

/// Keeps its left hand on the wall, and drops the loops from its trail.
pub(crate) fn follow_wall(field: &Field) -> Answer {
    let clockwise = [MOVES[0], MOVES[3], MOVES[1], MOVES[2]];
    let (mut trail, mut facing, mut seen) = (vec![(field.start, "")], 0, HashSet::new());
    while let Some(&(at, _)) = trail.last().filter(|&&(at, _)| seen.insert((at, facing))) {
        if at == field.goal {
            return Ok(trail.iter().map(|&(_, name)| name).collect());
        }
        let ahead = |way: usize| (at.0 + clockwise[way].1.0, at.1 + clockwise[way].1.1);
        let mut turns = (3..7).map(|turn| (facing + turn) % 4);
        facing = turns.find(|&way| field.is_floor(ahead(way))).unwrap_or(facing);
        match trail.iter().position(|&(tile, _)| tile == ahead(facing)) {
            Some(earlier) => trail.truncate(earlier + 1),
            None if field.is_floor(ahead(facing)) => {
                trail.push((ahead(facing), clockwise[facing].0))
            }
            None => {}
        }
    }
    Ok("NO PATH".to_owned())
}

/// Every path by recursion, if it `unmarks`.
pub(crate) fn all_paths(field: &Field, unmarks: bool) -> Result<Vec<String>, Ending> {
    struct Walk<'a>(&'a Field<'a>, bool, HashSet<Tile>, Vec<String>, usize);
    fn visit(walk: &mut Walk, at: Tile, moves: &str) -> Result<(), Ending> {
        walk.4 += 1;
        if walk.4 > 2 * PATIENCE {
            return Err(Ending::TimedOut);
        } else if moves.len() > 990 {
            return crash();
        } else if at == walk.0.goal {
            walk.3.push(moves.to_owned());
        } else if walk.0.is_floor(at) && walk.2.insert(at) {
            for (name, (down, right)) in &MOVES[..4] {
                visit(walk, (at.0 + down, at.1 + right), &format!("{moves}{name}"))?;
            }
            if walk.1 {
                walk.2.remove(&at);
            }
        }
        Ok(())
    }
    let mut walk = Walk(field, unmarks, HashSet::new(), Vec::new(), 0);
    visit(&mut walk, field.start, "").map(|()| walk.3)
}
