//! What watching a search costs.
//!
//! One flood fill is compiled with its reports and without them. Unobserved, the two
//! should take the same time; counting and a `dyn` observer are shown beside them.

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use mazelab_generator::{Kind, Recipe, Size};
use mazelab_grid::{Moves, Path};
use mazelab_plugin_api::{Event, FindPath, GaveUp, Observer, Plugin, Query, Watch};

/// As little work for each event as a search can have, so that any cost stands out.
#[derive(Default)]
struct Flood<const REPORTS: bool>;

impl<const REPORTS: bool> FindPath for Flood<REPORTS> {
    fn find(
        &mut self,
        query: &Query,
        observer: &mut impl Observer,
    ) -> Result<Option<Path>, GaveUp> {
        let mut is_free = query.grid.floor_map().to_vec();
        let mut stack = vec![query.ends.start()];
        while let Some(at) = stack.pop() {
            if REPORTS {
                observer.on(Event::Tried(at));
            }
            for &dir in Moves::Four.dirs() {
                let next = query.grid.step(at, dir);
                if is_free[next.index()] {
                    is_free[next.index()] = false;
                    stack.push(next);
                }
            }
        }
        black_box(is_free);
        Ok(None)
    }
}

fn observer(criterion: &mut Criterion) {
    let maze =
        Recipe::new(Kind::Backtracker, Size::square(256)).generate(1).expect("a good recipe");
    let finder = |plugin: Plugin| plugin.finder(maze.grid(), Moves::Four).expect("it finds paths");
    let mut silent = finder(Plugin::any_path::<Flood<false>>("silent", ""));
    let mut reporting = finder(Plugin::any_path::<Flood<true>>("reporting", ""));
    let (query, mut work) = (Query::of(&maze), 0);
    let mut listener = |event: Event| _ = black_box(event);

    let mut group = criterion.benchmark_group("observer");
    group.bench_function("no reports in the source", |b| {
        b.iter(|| silent.find(&query, Watch::Nobody))
    });
    group.bench_function("unobserved", |b| b.iter(|| reporting.find(&query, Watch::Nobody)));
    group.bench_function("counting", |b| b.iter(|| reporting.find(&query, Watch::Work(&mut work))));
    group.bench_function("dyn observer", |b| {
        b.iter(|| reporting.find(&query, Watch::Events(&mut listener)));
    });
    group.finish();
}

criterion_group!(benches, observer);
criterion_main!(benches);
