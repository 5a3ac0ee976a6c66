//! The variants of each task over growing sizes, straight from the registry.
//!
//! `cargo bench --bench solvers -- shortest-path` runs one task. Answers are not judged
//! here; `cargo xtask bench` does that.

use std::hint::black_box;
use std::ops::ControlFlow;
use std::time::Duration;

use criterion::{Bencher, BenchmarkId, Criterion, criterion_group, criterion_main};
use mazelab_benches::registry_with_peers;
use mazelab_generator::{Kind, Recipe, Size};
use mazelab_grid::{Dir, Maze, Moves};
use mazelab_hanoi::{Move, Puzzle};
use mazelab_plugin_api::{Plugin, Query, Task, Watch};

/// A group with a function for each solver of `task` that `takes` the inputs.
fn compare<I>(
    criterion: &mut Criterion,
    (task, title): (Task, &str),
    takes: impl Fn(&Plugin) -> bool,
    inputs: &[(usize, I)],
    measure: impl Fn(&mut Bencher, &Plugin, &I),
) {
    let mut group = criterion.benchmark_group(format!("{task}, {title}"));
    let registry = registry_with_peers();
    for plugin in registry.plugins().iter().filter(|plugin| plugin.task() == task && takes(plugin))
    {
        for (size, input) in inputs {
            let id = BenchmarkId::new(plugin.name(), size);
            group.bench_function(id, |bencher| measure(bencher, plugin, input));
        }
    }
    group.finish();
}

fn mazes(sides: [usize; 3], recipe: impl Fn(Size) -> Recipe) -> [(usize, Maze); 3] {
    sides.map(|side| (side, recipe(Size::square(side)).generate(1).expect("a good recipe")))
}

fn one_path(criterion: &mut Criterion) {
    for (task, kind, moves) in [
        (Task::AnyPath, Kind::Backtracker, Moves::Four),
        (Task::ShortestPath, Kind::Backtracker, Moves::Four),
        (Task::ShortestPath, Kind::Rooms, Moves::Eight),
    ] {
        let inputs = mazes([16, 64, 256], |size| Recipe::new(kind, size));
        let title = format!("{} with {moves} moves", kind.name());
        let takes = |plugin: &Plugin| plugin.supports_moves(moves);
        compare(criterion, (task, &title), takes, &inputs, |bencher, plugin, maze| {
            let mut finder = plugin.finder(maze.grid(), moves).expect("it takes these moves");
            let query = Query::of(maze).with_moves(moves);
            bencher.iter(|| finder.find(black_box(&query), Watch::Nobody));
        });
    }
}

fn all_paths(criterion: &mut Criterion) {
    let inputs = mazes([6, 10, 14], |size| Recipe::new(Kind::Backtracker, size).loops(size.width));
    let title = "backtracker with loops";
    compare(
        criterion,
        (Task::AllPaths, title),
        Plugin::is_complete,
        &inputs,
        |bencher, plugin, maze| {
            let mut lister = plugin.lister(maze.grid()).expect("it lists paths");
            let mut copy = Vec::new();
            let mut sink = |path: &[Dir]| {
                path.clone_into(black_box(&mut copy));
                ControlFlow::Continue(())
            };
            bencher.iter(|| lister.list(&Query::of(black_box(maze)), &mut sink, Watch::Nobody));
        },
    );
    compare(
        criterion,
        (Task::CountPaths, title),
        |_| true,
        &inputs,
        |bencher, plugin, maze| {
            let mut counter = plugin.counter().expect("it counts paths");
            bencher.iter(|| counter.count(&Query::of(black_box(maze)), Watch::Nobody));
        },
    );
}

fn towers(criterion: &mut Criterion) {
    let inputs = [10, 16, 22].map(|disks| (disks, Puzzle::classic(disks)));
    let takes = |plugin: &Plugin| plugin.supports_puzzle(&inputs[0].1);
    compare(criterion, (Task::Hanoi, "classic"), takes, &inputs, |bencher, plugin, puzzle| {
        let (mut mover, mut buffer) =
            (plugin.mover().expect("it moves disks"), vec![Move::default(); 1 << 20]);
        let mut receiver = |moves: &[Move]| {
            black_box(moves);
            ControlFlow::Continue(())
        };
        bencher.iter(|| mover.solve(black_box(puzzle), &mut buffer, &mut receiver));
    });
}

criterion_group! {
    name = solvers;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    targets = one_path, all_paths, towers
}
criterion_main!(solvers);
