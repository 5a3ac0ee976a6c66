//! The `mazelab` command with solvers that are wrong on purpose, to prove the harness on.

use std::hint::black_box;
use std::ops::ControlFlow;

use mazelab::grid::{Dir, Moves, Path};
use mazelab::hanoi::{Move, Peg, Puzzle};
use mazelab::plugin::{
    BigUint, CountPaths, FindPath, GaveUp, ListPaths, MoveSink, Observer, PathSink, Plugin, Query,
    SolveHanoi, Watch,
};

fn honest(name: &str) -> Plugin {
    *mazelab::registry().get(name).expect("a solver that comes with mazelab")
}

fn path_of(name: &str, query: &Query) -> Option<Path> {
    let mut finder = honest(name).finder(query.grid, query.moves)?;
    finder.find(query, Watch::Nobody).expect("no limit is near")
}

fn paths_of(query: &Query) -> Vec<Vec<Dir>> {
    let mut paths = Vec::new();
    let mut keep = |path: &[Dir]| {
        paths.push(path.to_vec());
        ControlFlow::Continue(())
    };
    let mut lister = honest("stack-all-paths").lister(query.grid).expect("it lists paths");
    lister.list(query, &mut keep, Watch::Nobody).expect("no limit is near");
    paths
}

/// A plugin from a closure of the query and the number of the call, from 1.
macro_rules! finder {
    ($name:literal, $answer:expr) => {{
        #[derive(Default)]
        struct Solver(u32);
        impl FindPath for Solver {
            fn find(
                &mut self,
                query: &Query,
                _: &mut impl Observer,
            ) -> Result<Option<Path>, GaveUp> {
                let answer: fn(&Query, u32) -> Option<Path> = $answer;
                self.0 += 1;
                Ok(answer(query, self.0))
            }
        }
        Plugin::shortest_path::<Solver>($name, "")
    }};
}

/// A plugin from a closure that spoils the right listing.
macro_rules! lister {
    ($name:literal, $spoil:expr) => {{
        #[derive(Default)]
        struct Solver(u32);
        impl ListPaths for Solver {
            fn list(
                &mut self,
                query: &Query,
                sink: &mut PathSink,
                _: &mut impl Observer,
            ) -> Result<(), GaveUp> {
                let (spoil, mut paths): (fn(&mut Vec<Vec<Dir>>, u32), _) =
                    ($spoil, paths_of(query));
                self.0 += 1;
                spoil(&mut paths, self.0);
                let _ = paths.iter().try_for_each(|path| sink(path));
                Ok(())
            }
        }
        Plugin::all_paths::<Solver>($name, "")
    }};
}

#[derive(Default)]
struct OffBy<const ERROR: isize>;

impl<const ERROR: isize> CountPaths for OffBy<ERROR> {
    fn count(&mut self, query: &Query, _: &mut impl Observer) -> Result<BigUint, GaveUp> {
        Ok(paths_of(query).len().saturating_add_signed(ERROR).into())
    }
}

#[derive(Default)]
struct LargeOnSmall;

impl SolveHanoi for LargeOnSmall {
    fn solve(&mut self, puzzle: &Puzzle, sink: &mut MoveSink) -> ControlFlow<()> {
        (0..puzzle.disks()).try_for_each(|_| sink.push(Move::new(Peg::A, Peg::C)))
    }
}

/// Recurses for good, on a stack that grows or on the one that it has.
fn descend(depth: u64, grows: bool) -> u64 {
    let frame = black_box([depth; 64]);
    let deeper = || if frame[0] == u64::MAX { 0 } else { descend(depth + 1, grows) };
    (if grows { stacker::maybe_grow(1 << 16, 1 << 22, deeper) } else { deeper() }) ^ frame[1]
}

fn main() -> std::process::ExitCode {
    let faulty = [
        finder!("through-a-wall", |_, _| Some(vec![Dir::Down; 5].into())),
        finder!("not-shortest", |query, _| path_of("dfs-stack", query)),
        finder!("pessimist", |_, _| None),
        finder!("modest", |_, _| None).incomplete(),
        finder!("modest-but-wrong", |query, _| path_of("dfs-stack", query)).incomplete(),
        finder!("pessimist8", |_, _| None).with_moves(&[Moves::Eight]),
        finder!("wrong-at-first", |query, call| path_of("bfs", query).filter(|_| call > 1)),
        finder!("wrong-when-timed", |query, call| path_of("bfs", query).filter(|_| call != 4)),
        finder!("chatty", |query, _| {
            print!("no newline");
            path_of("bfs", query)
        }),
        finder!("panics", |_, _| panic!("out of ideas")),
        finder!("exits", |_, _| std::process::exit(0)),
        finder!("hangs", |_, _| loop {
            // The name tells a test that it has come this far.
            let _ = std::fs::write("/proc/self/comm", "hanging");
            std::thread::park();
        }),
        finder!("overflows", |_, _| (descend(0, false) == 0).then(Path::default)),
        finder!("outgrows", |_, _| (descend(0, true) == 0).then(Path::default)),
        finder!("hog", |_, _| black_box(vec![1u8; 1 << 30]).is_empty().then(Path::default)),
        lister!("repeats", |paths, _| paths[1] = paths[0].clone()),
        lister!("misses", |paths, _| drop(paths.pop())),
        lister!("misses-when-timed", |paths, call| paths.truncate(if call < 4 {
            usize::MAX
        } else {
            1
        })),
        lister!("shuffles", |paths, call| paths.rotate_left(call as usize % 2)),
        Plugin::count_paths::<OffBy<1>>("one-too-many", "").incomplete(),
        Plugin::count_paths::<OffBy<-1>>("one-too-few", ""),
        Plugin::count_paths::<OffBy<-3>>("lower-bound", "").incomplete(),
        Plugin::hanoi::<LargeOnSmall>("large-on-small", ""),
    ];
    mazelab::run(
        &faulty.into_iter().fold(mazelab::registry(), |registry, plugin| registry.with(plugin)),
    )
}
