use std::collections::HashMap;

use mazelab_generator::{Family, Kind, Size, nth_seed};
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
    let all_kinds = || Kind::ALL.iter().map(|&kind| plain(kind, Size::square(200), 1)).count();
    let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(all_kinds).unwrap();
    assert_eq!(thread.join().unwrap(), Kind::ALL.len());
}
