use std::collections::HashMap;

use mazelab_generator::{Family, Kind, Random, Size, nth_seed};
use mazelab_grid::{Grid, Pos};
use proptest::prelude::*;

use crate::{any_kind_of, config, kinds_of, measure, plain, sizes};

fn check_is_tree(kind: Kind, size: Size, seed: u64) {
    let maze = plain(kind, size, seed);
    assert_eq!((maze.grid().rows(), maze.grid().cols()), (2 * size.height + 1, 2 * size.width + 1));
    assert!(maze.grid().is_cell_maze() && measure::has_closed_border(&maze), "{kind} {maze:?}");
    assert!(measure::is_connected(&maze) && measure::loops(&maze) == 0, "{kind} {maze:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_perfect_maze_is_a_tree_of_all_cells(
        kind in any_kind_of(Family::Perfect), size in sizes(1, 20), seed: u64,
    ) {
        check_is_tree(kind, size, seed);
    }
}

#[test]
fn thin_mazes_and_widths_around_a_word_of_coin_tosses_are_trees_too() {
    for kind in kinds_of(Family::Perfect) {
        for long in [1, 2, 63, 64, 65, 128, 129] {
            for short in [1, 2, 3] {
                check_is_tree(kind, Size { width: long, height: short }, 1);
                check_is_tree(kind, Size { width: short, height: long }, 1);
            }
        }
    }
}

/// The share of dead ends is an algorithm's signature.
#[test]
fn each_algorithm_leaves_its_usual_share_of_dead_ends() {
    for (kind, percent) in [
        (Kind::Backtracker, 9..=11),
        (Kind::HuntAndKill, 8..=11),
        (Kind::BinaryTree, 24..=26),
        (Kind::Division, 25..=28),
        (Kind::GrowingTree, 22..=27),
        (Kind::Sidewinder, 26..=29),
        (Kind::Eller, 28..=31),
        (Kind::Wilson, 28..=30),
        (Kind::AldousBroder, 28..=30),
        (Kind::Kruskal, 30..=31),
        (Kind::Prim, 34..=37),
    ] {
        let found = measure::dead_ends(&plain(kind, Size::square(200), 1)) / 400;
        assert!(percent.contains(&found), "{kind} has {found}%");
    }
}

/// Three by three cells have 192 spanning trees. For a uniform draw chi-square has a mean of 191
/// and a deviation of 20.
#[test]
fn the_random_walks_are_uniform_where_kruskal_is_not() {
    let chi_square = |kind| {
        let mut seen = HashMap::new();
        for index in 0..192 * 200 {
            *seen.entry(plain(kind, Size::square(3), nth_seed(1, index))).or_insert(0.0) += 1.0;
        }
        assert_eq!(seen.len(), 192, "{kind}");
        seen.values().map(|count: &f64| (count - 200.0).powi(2) / 200.0).sum::<f64>()
    };
    assert!(chi_square(Kind::Wilson) < 260.0);
    assert!(chi_square(Kind::AldousBroder) < 260.0);
    assert!(chi_square(Kind::Kruskal) > 260.0);
}

#[test]
fn no_kind_needs_a_deep_stack() {
    let all_kinds =
        || Vec::from_iter(Kind::ALL.iter().map(|&kind| plain(kind, Size::square(200), 1)));
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(all_kinds).unwrap();
    assert_eq!(thread.join().unwrap().len(), Kind::ALL.len());
}

/// Recursive division as textbooks have it. `sides` and `corner` are rows then columns, in cells.
fn divide(grid: &mut Grid, corner: [usize; 2], sides: [usize; 2], random: &mut Random) {
    if sides.contains(&1) {
        return;
    }
    let long =
        if sides[0] == sides[1] { random.below(2) } else { usize::from(sides[1] > sides[0]) };
    let short = 1 - long;
    let (cut, door) = (1 + random.below(sides[long] - 1), random.below(sides[short]));
    for piece in (0..sides[short]).filter(|&piece| piece != door) {
        let mut tile = [0; 2];
        (tile[long], tile[short]) = (2 * (corner[long] + cut), 2 * (corner[short] + piece) + 1);
        grid.set_floor(Pos::new(tile[0], tile[1]), false);
    }
    for (offset, length) in [(0, cut), (cut, sides[long] - cut)] {
        let (mut corner, mut sides) = (corner, sides);
        (corner[long], sides[long]) = (corner[long] + offset, length);
        divide(grid, corner, sides, random);
    }
}

#[test]
fn division_gives_each_maze_as_often_as_the_textbook_recursion() {
    for (width, height) in [(2, 5), (5, 2), (3, 3), (4, 3)] {
        let (size, random) = (Size { width, height }, &mut Random::new(1));
        let mut times = HashMap::<Grid, [f64; 2]>::new();
        for seed in 0..20_000 {
            let mut textbook = plain(Kind::Lattice, size, 0).into_parts().0;
            divide(&mut textbook, [0, 0], [height, width], random);
            times.entry(textbook).or_default()[0] += 1.0;
            times.entry(plain(Kind::Division, size, seed).into_parts().0).or_default()[1] += 1.0;
        }
        let chi_square: f64 = times.values().map(|[a, b]| (a - b).powi(2) / (a + b)).sum();
        let mean = times.len() as f64;
        assert!(chi_square < mean + 4.0 * (2.0 * mean).sqrt(), "{size}: {chi_square} of {mean}");
    }
}
