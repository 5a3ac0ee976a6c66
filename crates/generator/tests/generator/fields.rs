use mazelab_generator::{Family, Kind, Placement, Recipe, Size};
use mazelab_grid::{Maze, Pos};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{any_kind_of, config, measure, plain, sizes};

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_field_has_a_path_at_any_density_between_any_ends(
        kind in any_kind_of(Family::Field),
        size in sizes(1, 20),
        density in prop_oneof![Just(0.0), Just(-0.0), Just(1e-300), Just(1.0), 0.0..=1.0],
        ends in select(Placement::ALL),
        seed: u64,
    ) {
        let maze = Recipe::new(kind, size).density(density).ends(ends).generate(seed).unwrap();
        prop_assert!(measure::shortest(&maze).is_some(), "{maze:?}");
        prop_assert_eq!(measure::has_closed_border(&maze), ends != Placement::Gaps);
    }

    #[test]
    fn every_room_can_be_reached(size in sizes(1, 40), seed: u64) {
        prop_assert!(measure::is_connected(&plain(Kind::Rooms, size, seed)));
    }
}

fn share_of_walls(maze: &Maze) -> f64 {
    let inside = (maze.grid().rows() - 2) * (maze.grid().cols() - 2);
    1.0 - measure::floor(maze) as f64 / inside as f64
}

#[test]
fn density_is_the_share_of_walls() {
    for (kind, density, tolerance) in [
        (Kind::Scatter, 0.0, 0.0),
        (Kind::Scatter, 0.2, 0.01),
        (Kind::Scatter, 0.7, 0.02),
        (Kind::Rooms, 0.0, 0.0),
        (Kind::Rooms, 0.1, 0.02),
        (Kind::Cave, 0.5, 0.05),
    ] {
        let maze = Recipe::new(kind, Size::square(100)).density(density).generate(1).unwrap();
        let found = share_of_walls(&maze);
        assert!((found - density).abs() <= tolerance, "{kind} at {density} has {found}");
    }
}

#[test]
fn solid_rock_gets_one_tunnel_and_no_more() {
    let maze = Recipe::new(Kind::Scatter, Size::square(9)).density(1.0).generate(1).unwrap();
    assert_eq!((measure::floor(&maze), measure::shortest(&maze)), (33, Some(32)));
}

#[test]
fn large_maps_have_rooms_of_32_tiles_and_doors_in_most_walls() {
    let maze = plain(Kind::Rooms, Size::square(256), 1);
    let tiles = (1..512).flat_map(|row| (1..512).map(move |col| Pos::new(row, col)));
    let (walls, rooms): (Vec<_>, Vec<_>) =
        tiles.partition(|at| at.row % 32 == 0 || at.col % 32 == 0);
    assert!(rooms.iter().all(|&at| maze.grid().is_floor_at(at)));
    let doors = walls.iter().filter(|&&at| maze.grid().is_floor_at(at)).count();
    assert_eq!(doors * 10 / (2 * 16 * 15), 8);
}
