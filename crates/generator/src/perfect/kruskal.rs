//! Kruskal's algorithm.
//!
//! Go through the walls in random order, and open each one whose two cells are not yet
//! connected. A union-find forest answers that question.
//!
//! Cost: nearly linear, with 12 more bytes a cell. Look: even, with many short dead ends.
//! Weak spot: both the shuffle and the forest jump all over memory.

use mazelab_grid::Dir;

use crate::cells::{Cells, dir_from_bits};
use crate::{Random, Size};

pub(crate) fn kruskal(cells: &mut Cells, random: &mut Random) {
    let Size { width, height } = cells.size();
    let mut walls = Vec::with_capacity(2 * width * height);
    for dir in [Dir::Down, Dir::Right] {
        let closed = cells.all().filter(|&cell| cells.can_open(cell, dir));
        closed.for_each(|cell| walls.push((cell as u32) << 1 | dir as u32));
    }
    random.shuffle(&mut walls);
    let mut regions = Regions::new(cells.table_len());
    for wall in walls {
        let (cell, dir) = (wall as usize >> 1, dir_from_bits(u64::from(wall & 1)));
        if regions.merge(cell, cells.step(cell, dir)) {
            cells.open(cell, dir);
        }
    }
}

/// For each cell another one nearer to the root of its region, or for a root minus its size.
struct Regions(Vec<i32>);

impl Regions {
    fn new(cells: usize) -> Regions {
        Regions(vec![-1; cells])
    }

    fn root(&mut self, cell: usize) -> usize {
        let mut root = cell;
        while let Ok(parent) = usize::try_from(self.0[root]) {
            root = parent;
        }
        if root != cell {
            self.0[cell] = root as i32;
        }
        root
    }

    /// Makes one region of two cells' regions. `false` if they were one already.
    fn merge(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.root(one), self.root(other));
        if one == other {
            return false;
        }
        let (large, small) = if self.0[one] < self.0[other] { (one, other) } else { (other, one) };
        self.0[large] += self.0[small];
        self.0[small] = large as i32;
        true
    }
}
