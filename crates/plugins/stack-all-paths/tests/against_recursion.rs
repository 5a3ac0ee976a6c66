//! Holds the stack searches to plain recursive ones, on seeded random mazes.

use std::ops::ControlFlow;

use mazelab_generator::{Kind, Random, Recipe, Size};
use mazelab_grid::{Dir, Grid, Maze, Moves, Pos, Tile};
use mazelab_plugin_api::{Budget, Event, Exits, Limit, Plugin, Query, Watch};
use mazelab_stack_all_paths::*;

/// Small fields with up to three goals, then mazes with loops.
fn mazes() -> impl Iterator<Item = Maze> {
    let field = |seed| {
        let mut random = Random::new(seed);
        let (rows, cols, goals) = (1 + random.below(5), 1 + random.below(6), random.below(4));
        let ends =
            Vec::from_iter((0..=goals).map(|_| Pos::new(random.below(rows), random.below(cols))));
        let grid = Grid::from_fn(rows, cols, |pos| ends.contains(&pos) || random.chance(0.8));
        Maze::new(grid.unwrap(), ends[0], ends[1..].to_vec()).unwrap()
    };
    let looped = |seed| {
        let recipe = Recipe::new(Kind::Backtracker, Size { width: 7, height: 6 });
        recipe.loops(seed as usize % 10).generate(seed).unwrap()
    };
    (0..400).map(field).chain((0..40).map(looped))
}

/// Small fields that open on a comb of goals, which has more junctions than a word has bits.
fn large_mazes() -> impl Iterator<Item = Maze> {
    (0..30).map(|seed| {
        let mut random = Random::new(seed);
        let is_floor = |pos: Pos| match pos.col {
            0..4 => pos.row < 2 && pos.col == 0 || pos.row == 0 || random.chance(0.85),
            col => pos.row == 0 || pos.row == 1 && col % 2 == 1,
        };
        let goals = (5..145).step_by(2).map(|col| Pos::new(1, col));
        Maze::new(Grid::from_fn(5, 145, is_floor).unwrap(), Pos::new(1, 0), goals).unwrap()
    })
}

/// The definition of the all-paths search, with its pushes and pops.
#[derive(Default)]
struct Recursion {
    tiles: Vec<Tile>,
    moves: Vec<Dir>,
    paths: Vec<Vec<Dir>>,
    events: Vec<Event>,
}

impl Recursion {
    fn of(maze: &Maze) -> Recursion {
        let mut recursion = Recursion::default();
        recursion.enter(maze, maze.start());
        recursion
    }

    fn enter(&mut self, maze: &Maze, at: Tile) {
        self.events.push(Event::Tried(at));
        self.tiles.push(at);
        let mut exits = Vec::from_iter(maze.grid().neighbours(at));
        exits.retain(|(_, tile)| !self.tiles.contains(tile));
        if maze.ends().is_goal(at) {
            self.paths.push(self.moves.clone());
            exits.clear();
        }
        let (is_fork, mut taken) = (exits.len() > 1 || at == maze.start(), Exits::default());
        for (dir, tile) in exits {
            taken = taken.with(dir);
            self.events.extend(is_fork.then_some(Event::Push(at, taken)));
            self.moves.push(dir);
            self.enter(maze, tile);
            self.moves.pop();
            self.events.extend(is_fork.then_some(Event::Pop(at, taken)));
        }
        self.tiles.pop();
        self.events.push(Event::DeadEnd(at));
    }
}

fn list(plugin: Plugin, query: &Query, limit: usize, watch: Watch) -> Vec<Vec<Dir>> {
    let mut paths = Vec::new();
    let mut keep = |moves: &[Dir]| {
        paths.push(moves.to_vec());
        if paths.len() < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    plugin.lister(query.grid).unwrap().list(query, &mut keep, watch).unwrap();
    paths
}

fn open_room(side: usize, start: Pos, goal: Pos) -> Maze {
    Maze::new(Grid::from_fn(side, side, |_| true).unwrap(), start, [goal]).unwrap()
}

#[test]
fn dfs_stack_does_all_that_the_recursion_does() {
    for maze in mazes() {
        let [on_stack, recursive] =
            [dfs_stack(), mazelab_dfs_recursive::dfs_recursive()].map(|plugin| {
                let (query, mut events) = (Query::of(&maze), Vec::new());
                let mut finder = plugin.finder(maze.grid(), Moves::Four).unwrap();
                let path = finder.find(&query, Watch::Events(&mut |event| events.push(event)));
                assert_eq!(finder.find(&query, Watch::Nobody), path);
                (path, events)
            });
        assert_eq!(on_stack, recursive, "{maze:?}");
    }
}

#[test]
fn backtracking_pushes_and_pops_as_taught() {
    for maze in mazes() {
        let (expected, mut events) = (Recursion::of(&maze), Vec::new());
        let watch = Watch::Events(&mut |event| events.push(event));
        let paths = list(stack_all_paths(), &Query::of(&maze), usize::MAX, watch);
        assert_eq!((paths, events), (expected.paths, expected.events), "{maze:?}");
    }
}

#[test]
fn restarting_finds_the_first_path_through_each_exit_of_the_start() {
    for maze in mazes() {
        let mut expected = Recursion::of(&maze).paths;
        expected.dedup_by_key(|path| path.first().copied());
        let paths = list(stack_restart(), &Query::of(&maze), usize::MAX, Watch::Nobody);
        assert_eq!(paths, expected, "{maze:?}");
    }
}

#[test]
fn pruning_changes_neither_the_paths_nor_their_order() {
    for maze in mazes().chain(large_mazes()) {
        let all = Recursion::of(&maze).paths;
        let least = all.iter().map(Vec::len).min().unwrap_or(0);
        for bound in
            [None, Some(0), Some(least), Some(least + 5), Some(least + 12), Some(usize::MAX)]
        {
            let expected = all.iter().filter(|path| bound.is_none_or(|most| path.len() <= most));
            let query = Query::of(&maze).with_max_steps(bound);
            let paths = list(stack_pruned(), &query, usize::MAX, Watch::Nobody);
            assert!(paths.iter().eq(expected), "at most {bound:?} steps {maze:?}");
        }
    }
}

#[test]
fn the_pruned_search_is_seen_to_enter_only_what_leads_to_a_goal() {
    for maze in mazes().chain(large_mazes().take(3)) {
        let (mut trail, mut forks, mut was_advancing) = (Vec::new(), Vec::new(), false);
        let mut arrivals = 0;
        let mut follow = |event| match event {
            Event::Tried(tile) => {
                let is_next = |&last| maze.grid().neighbours(last).any(|(_, next)| next == tile);
                assert!(trail.last().map_or(tile == maze.start(), is_next), "{maze:?}");
                trail.push(tile);
                was_advancing = true;
            }
            Event::DeadEnd(tile) => {
                assert_eq!(trail.pop(), Some(tile));
                assert_eq!(
                    std::mem::take(&mut was_advancing),
                    maze.ends().is_goal(tile),
                    "{maze:?}"
                );
                arrivals += usize::from(maze.ends().is_goal(tile));
            }
            Event::Push(tile, taken) => forks.push((tile, taken)),
            Event::Pop(tile, taken) => assert_eq!(forks.pop(), Some((tile, taken))),
            _ => {}
        };
        let paths = list(stack_pruned(), &Query::of(&maze), usize::MAX, Watch::Events(&mut follow));
        assert_eq!((trail.len(), forks.len(), arrivals), (0, 0, paths.len()), "{maze:?}");
    }
}

#[test]
fn a_room_that_the_path_cuts_off_costs_little() {
    let maze = open_room(40, Pos::new(20, 20), Pos::new(0, 1));
    for bound in [None, Some(39), Some(400)] {
        let (query, mut work) = (Query::of(&maze).with_max_steps(bound), 0);
        assert_eq!(list(stack_pruned(), &query, 500, Watch::Work(&mut work)).len(), 500);
        assert!(work < 500 * 40 * 40, "{work} units of work for at most {bound:?} steps");
    }
}

#[test]
fn the_counters_count_what_is_listed() {
    for maze in mazes().chain(large_mazes()) {
        let expected = Recursion::of(&maze).paths.len();
        for plugin in [count_enumerate(), count_parallel()] {
            let count = plugin.counter().unwrap().count(&Query::of(&maze), Watch::Nobody);
            assert_eq!(count, Ok(expected.into()), "{} {maze:?}", plugin.name());
        }
    }
}

#[test]
fn the_parallel_work_count_does_not_depend_on_the_cores() {
    let maze = open_room(5, Pos::new(0, 0), Pos::new(4, 4));
    let [one, several] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| {
            let (mut counter, mut work) = (count_parallel().counter().unwrap(), 0);
            assert_eq!(
                counter.count(&Query::of(&maze), Watch::Work(&mut work)),
                Ok(8512_u32.into())
            );
            work
        })
    });
    assert_eq!(one, several);
}

#[test]
fn a_hopeless_listing_ends_when_the_budget_does() {
    for (plugin, side) in [(stack_all_paths(), 7), (stack_pruned(), 7), (stack_pruned(), 20)] {
        let maze = open_room(side, Pos::new(0, 0), Pos::new(side - 1, side - 1));
        let budget = Budget::unlimited();
        let mut stop_the_clock = |_: &[Dir]| {
            budget.stop();
            ControlFlow::Continue(())
        };
        let query = Query::of(&maze).with_budget(&budget);
        let outcome =
            plugin.lister(maze.grid()).unwrap().list(&query, &mut stop_the_clock, Watch::Nobody);
        assert_eq!(outcome.unwrap_err().limit(), Limit::Time);
    }
}
