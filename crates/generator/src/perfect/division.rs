//! Recursive division, without the recursion.
//!
//! Split a chamber across its longer side by a wall at a random place, leave one random door in
//! it, and do the same to both halves. A chamber one cell wide is a corridor. Here all walls
//! start closed, so it is the doors and the corridors that are written.
//!
//! Cost: linear. Look: boxes within boxes, and long straight walls.

use mazelab_grid::Dir;

use crate::cells::Cells;
use crate::{Random, Size};

struct Chamber {
    corner: usize,
    size: Size,
}

pub(crate) fn division(cells: &mut Cells, random: &mut Random) {
    let mut chambers = vec![Chamber { corner: cells.at(0, 0), size: cells.size() }];
    let stride = cells.at(1, 0) - cells.at(0, 0);
    while let Some(Chamber { corner, size: Size { width, height } }) = chambers.pop() {
        if width == 1 || height == 1 {
            cells.open_corridor(corner, Dir::Down, height - 1);
            cells.open_corridor(corner, Dir::Right, width - 1);
        } else if height > width || (height == width && random.chance(0.5)) {
            let above = 1 + random.below(height - 1);
            let below = corner + above * stride;
            cells.open(below + random.below(width), Dir::Up);
            chambers.push(Chamber { corner: below, size: Size { width, height: height - above } });
            chambers.push(Chamber { corner, size: Size { width, height: above } });
        } else {
            let left = 1 + random.below(width - 1);
            let right = corner + left;
            cells.open(right + random.below(height) * stride, Dir::Left);
            chambers.push(Chamber { corner: right, size: Size { width: width - left, height } });
            chambers.push(Chamber { corner, size: Size { width: left, height } });
        }
    }
}
