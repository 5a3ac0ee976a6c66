use std::collections::HashMap;

use mazelab_generator::{Family, Kind, Placement, Recipe, Size};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{any_kind_of, config, measure, plain, sizes};

fn check_is_farthest(recipe: Recipe, seed: u64) {
    let maze = recipe.ends(Placement::Farthest).generate(seed).unwrap();
    let region = measure::distances(maze.grid(), maze.start()).into_keys();
    let longest = region.flat_map(|tile| measure::distances(maze.grid(), tile).into_values()).max();
    assert_eq!(measure::shortest(&maze), longest, "{maze:?}");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn loops_open_exactly_that_many_walls_of_the_same_maze(
        kind in any_kind_of(Family::Perfect), size in sizes(1, 12), loops: Index, seed: u64,
    ) {
        let loops = loops.index(size.most_loops() + 1);
        let maze = Recipe::new(kind, size).loops(loops).generate(seed).unwrap();
        prop_assert_eq!(measure::loops(&maze), loops);
        prop_assert!(maze.grid().is_cell_maze() && measure::has_closed_border(&maze));
        prop_assert!(plain(kind, size, seed).grid().floor_tiles().all(|t| maze.grid().is_floor(t)));
    }

    #[test]
    fn a_braid_removes_its_share_of_the_dead_ends(
        kind in any_kind_of(Family::Perfect),
        size in sizes(2, 16),
        share in prop_oneof![Just(1.0), 0.0..=1.0],
        seed: u64,
    ) {
        let before = measure::dead_ends(&plain(kind, size, seed));
        let maze = Recipe::new(kind, size).braid(share).generate(seed).unwrap();
        let (removed, wanted) = (before - measure::dead_ends(&maze), share * before as f64);
        prop_assert!((removed as f64 - wanted).abs() <= 1.5, "{removed} for {wanted}");
        prop_assert!(share < 1.0 || removed == before);
        prop_assert!(measure::has_closed_border(&maze));
    }

    #[test]
    fn farthest_ends_are_farthest_with_loops_too(size in sizes(1, 7), loops: Index, seed: u64) {
        let loops = loops.index(size.most_loops() + 1);
        check_is_farthest(Recipe::new(Kind::Backtracker, size).loops(loops), seed);
    }

    #[test]
    fn farthest_ends_are_farthest_in_a_field(
        kind in any_kind_of(Family::Field), size in sizes(1, 5), seed: u64,
    ) {
        check_is_farthest(Recipe::new(kind, size), seed);
    }
}

#[test]
fn every_closed_wall_is_as_likely_to_become_a_loop() {
    let (size, mut times_by_rank) = (Size::square(3), [0; 4]);
    for seed in 0..4000 {
        let open =
            |loops| Recipe::new(Kind::Backtracker, size).loops(loops).generate(seed).unwrap();
        let (none, one, all) = (open(0), open(1), open(4));
        let mut closed = all.grid().floor_tiles().filter(|&tile| none.grid().is_wall(tile));
        times_by_rank[closed.position(|tile| one.grid().is_floor(tile)).unwrap()] += 1;
    }
    assert!(times_by_rank.iter().all(|times| (900..1100).contains(times)), "{times_by_rank:?}");
}

#[test]
fn random_ends_are_any_two_different_cells() {
    let recipe = Recipe::new(Kind::Prim, Size::square(2)).ends(Placement::Random);
    let mut seen = HashMap::new();
    for maze in (0..1200).map(|seed| recipe.generate(seed).unwrap()) {
        assert_ne!(maze.goals(), [maze.start()]);
        *seen.entry(maze.ends().clone()).or_insert(0) += 1;
    }
    assert!(seen.len() == 12 && seen.values().all(|times| (65..135).contains(times)), "{seen:?}");
}

#[test]
fn what_cannot_be_made_is_refused_with_a_remedy() {
    let of = |kind| Recipe::new(kind, Size { width: 12, height: 9 });
    for (recipe, remedy) in [
        (of(Kind::Prim).loops(89), "--loops 88"),
        (of(Kind::Prim).braid(1.01), "from 0 to 1"),
        (of(Kind::Prim).braid(f64::NAN), "from 0 to 1"),
        (of(Kind::Cave).density(-0.1), "from 0 to 1"),
        (of(Kind::Prim).density(0.5), "`scatter`"),
        (of(Kind::Cave).loops(1), "perfect mazes"),
        (of(Kind::Decoy).braid(0.5), "perfect mazes"),
        (Recipe::new(Kind::Island, Size { width: 40, height: 4 }), "at least 5x5"),
        (Recipe::new(Kind::Prim, Size { width: 3, height: 0 }), "1x1"),
        (Recipe::new(Kind::Prim, Size::square(usize::MAX)), "16383x16383"),
    ] {
        let error = recipe.generate(1).unwrap_err().to_string();
        assert!(error.split_once("\nhelp: ").unwrap().1.contains(remedy), "{error}");
    }
}
