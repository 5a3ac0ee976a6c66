//! What every path finder is held to. The peers' tests use this module too.

use std::collections::HashSet;

use mazelab_generator::{Kind, Random, Recipe, Size};
use mazelab_grid::{Ends, Grid, Moves};
use mazelab_judge::{Length, Promise, Walker, shortest_path};
use mazelab_plugin_api::{Event, Plugin, Query, Task, Watch};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub(crate) fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

/// Walls scattered with no border round them, from none to so many that the floor falls apart.
pub(crate) fn fields(
    rows: impl Strategy<Value = usize>,
    cols: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Grid> {
    let walls = prop_oneof![Just(0.0), 0.0..0.01, 0.0..0.1, 0.1..0.45];
    (rows, cols, walls, any::<u64>()).prop_map(|(rows, cols, walls, seed)| {
        let mut random = Random::new(seed);
        Grid::from_fn(rows, cols, |_| !random.chance(walls)).unwrap()
    })
}

/// Every kind of maze that the generator knows.
pub(crate) fn generated() -> impl Strategy<Value = Grid> {
    let recipes = (prop::sample::select(Kind::ALL), 1..40usize, 1..40usize, any::<u64>());
    recipes.prop_filter_map("too small for its kind", |(kind, width, height, seed)| {
        let maze = Recipe::new(kind, Size { width, height }).generate(seed).ok()?;
        Some(maze.into_parts().0)
    })
}

/// Queries with one goal, none, a few and very many.
fn queries(grid: &Grid, seed: u64) -> Vec<Ends> {
    let floor = Vec::from_iter(grid.floor_tiles());
    if floor.is_empty() {
        return Vec::new();
    }
    let mut random = Random::new(seed);
    let mut pick = || grid.pos(floor[random.below(floor.len())]);
    let goal_counts = [1, 1, 0, 1, 2, 1, 5, floor.len() / 20, 1, 1];
    let ends = |goals| Ends::new(grid, pick(), (0..goals).map(|_| pick())).unwrap();
    goal_counts.into_iter().map(ends).collect()
}

/// Holds each plugin to the judge on a run of queries.
pub(crate) fn check_grid(plugins: &[Plugin], grid: &Grid, seed: u64) {
    check_queries(plugins, grid, &queries(grid, seed));
}

/// Each solver is prepared once, so that what one query leaves behind can spoil the next.
pub(crate) fn check_queries(plugins: &[Plugin], grid: &Grid, queries: &[Ends]) {
    for moves in [Moves::Four, Moves::Eight] {
        let least = |ends| shortest_path(grid, ends, moves).map(|path| Length::of(path.moves()));
        let least = Vec::from_iter(queries.iter().map(least));
        let mut walker = Walker::new(grid, moves);
        for plugin in plugins {
            let Some(mut finder) = plugin.finder(grid, moves) else { continue };
            let promise = if plugin.task() == Task::AnyPath {
                Promise::AnyPath
            } else {
                Promise::ShortestPath
            };
            for (ends, &least) in queries.iter().zip(&least) {
                let place = format!("{} with {moves} moves, {ends:?}", plugin.name());
                let query = Query::new(grid, ends).with_moves(moves);
                let path = finder.find(&query, Watch::Nobody).unwrap();
                let answer = path.as_ref().map(|path| path.moves());
                assert_eq!(walker.judge(ends, answer, least, promise), Ok(()), "{place}");

                let mut events = Vec::new();
                let watched = finder.find(&query, Watch::Events(&mut |event| events.push(event)));
                assert_eq!(watched.unwrap(), path, "{place}: watching changed the answer");
                let tiles = path.iter().flat_map(|path| path.tiles(grid, ends.start()));
                let mut backwards = Vec::from_iter(tiles.map(Event::PartOfPath));
                backwards.reverse();
                check_events(grid, &events, &backwards, &place);
                if moves == Moves::Four && !plugin.name().starts_with("peer-") {
                    check_no_tile_is_tried_twice(&events, &place);
                }
            }
        }
    }
}

fn check_events(grid: &Grid, events: &[Event], path_backwards: &[Event], place: &str) {
    let search =
        events.strip_suffix(path_backwards).unwrap_or_else(|| panic!("{place}: no path shown"));
    let is_on_floor = |event: &Event| matches!(*event, Event::Tried(tile) if grid.is_floor(tile));
    assert!(search.iter().all(is_on_floor), "{place}: {search:?}");
    assert!(!search.is_empty() || path_backwards.len() == 1, "{place}: no work shown");
}

fn check_no_tile_is_tried_twice(events: &[Event], place: &str) {
    let mut tried = HashSet::new();
    for event in events {
        if let Event::Tried(tile) = event {
            assert!(tried.insert(tile), "{place}: {tile:?} was tried twice");
        }
    }
}
