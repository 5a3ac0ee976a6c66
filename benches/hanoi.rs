//! Hanoi: making moves against `memset`, printing them against `head -c`, and checking them
//! against `wc -l`. After criterion's figures come the ratios, each beside its target.
//!
//! The last two groups run the `mazelab` command, and so need Unix. They take it from the
//! environment variable `MAZELAB`, or else build it.

use std::collections::BTreeMap;
use std::fs::File;
use std::hint::black_box;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use mazelab_hanoi::{Move, Peg, Puzzle};

const MADE_DISKS: usize = 26;
const BUFFER_MOVES: usize = 1 << 20;
const PRINTED_DISKS: usize = 26;
const CHECKED_LINES: u64 = 20_000_000;
const LINE_BYTES: u64 = "A -> C\n".len() as u64;

static MAZELAB: LazyLock<PathBuf> = LazyLock::new(|| {
    std::env::var_os("MAZELAB").map(PathBuf::from).unwrap_or_else(|| {
        let build = ["build", "--quiet", "--release", "--package", "mazelab"];
        assert!(Command::new(env!("CARGO")).args(build).status().unwrap().success());
        Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("release").join("mazelab")
    })
});

/// Criterion, and the fastest single run of each benchmark, for the ratios.
struct Bench {
    criterion: Criterion,
    fastest: BTreeMap<&'static str, Duration>,
}

impl Bench {
    fn time(&mut self, group: &str, name: &'static str, mut run: impl FnMut()) {
        let mut group = self.criterion.benchmark_group(group);
        group.sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter(|| {
                let start = Instant::now();
                run();
                let time = start.elapsed();
                let fastest = self.fastest.entry(name).or_insert(time);
                *fastest = time.min(*fastest);
            });
        });
    }

    fn print_ratio(&self, name: &str, peer: &str, target: &str) {
        if let Some((time, peers)) = self.fastest.get(name).zip(self.fastest.get(peer)) {
            let (pair, ratio) = (format!("{name} / {peer}"), time.div_duration_f64(*peers));
            println!("{pair:<32} {time:>9.2?} / {peers:>9.2?} = {ratio:>6.2}   target: {target}");
        }
    }
}

fn make_moves(bench: &mut Bench) {
    let (puzzle, total) = (Puzzle::classic(MADE_DISKS), (1 << MADE_DISKS) - 1);
    let mut buffer = vec![Move::default(); BUFFER_MOVES];
    bench.time("hanoi-make", "memset", || {
        for done in (0..total).step_by(BUFFER_MOVES) {
            let part = &mut buffer[..BUFFER_MOVES.min(total - done)];
            part.fill(black_box(Move::new(Peg::A, Peg::C)));
            black_box(part);
        }
    });
    for plugin in mazelab::registry().plugins() {
        let Some(mut mover) = plugin.mover() else { continue };
        bench.time("hanoi-make", plugin.name(), || {
            let mut made = 0;
            let _ = mover.solve(&puzzle, &mut buffer, &mut |moves| {
                made += black_box(moves).len();
                ControlFlow::Continue(())
            });
            assert_eq!(made, total);
        });
    }
}

/// What a shell command prints, with `$0` for mazelab.
fn shell(script: &str, stdin: impl Into<Stdio>) -> String {
    let output = Command::new("sh").args(["-c", script]).arg(&*MAZELAB).stdin(stdin).output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

fn print_moves(bench: &mut Bench) {
    let bytes = ((1 << PRINTED_DISKS) - 1) * LINE_BYTES;
    for (name, source) in [
        ("head -c", format!("head -c {bytes} /dev/zero")),
        ("solve", format!("\"$0\" hanoi solve {PRINTED_DISKS}")),
    ] {
        bench.time("hanoi-print", name, || {
            let counted = shell(&format!("{source} | wc -c"), Stdio::null());
            assert_eq!(counted.trim(), bytes.to_string());
        });
    }
}

fn check_moves(bench: &mut Bench) {
    let list = LazyLock::new(|| {
        let list = tempfile::NamedTempFile::new().unwrap();
        let path = list.path().display();
        shell(
            &format!("\"$0\" hanoi solve 25 | head -n {CHECKED_LINES} > '{path}'"),
            Stdio::null(),
        );
        list
    });
    for (name, script, wanted) in [
        ("wc -l", "wc -l", CHECKED_LINES.to_string()),
        ("verify", "\"$0\" hanoi verify 25 -", format!("Not solved: after {CHECKED_LINES} moves")),
    ] {
        bench.time("hanoi-check", name, || {
            let printed = shell(script, File::open(list.path()).unwrap());
            assert!(printed.contains(&wanted), "{printed}");
        });
    }
}

fn main() {
    let criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    let mut bench = Bench { criterion, fastest: BTreeMap::new() };
    make_moves(&mut bench);
    if cfg!(unix) {
        print_moves(&mut bench);
        check_moves(&mut bench);
    } else {
        println!("hanoi-print and hanoi-check are left out: they need a Unix shell");
    }
    bench.criterion.final_summary();

    println!("Ratios of the fastest runs:");
    bench.print_ratio("hanoi-recursive", "hanoi-blocks", "10 or more");
    bench.print_ratio("hanoi-blocks", "memset", "3 or less");
    bench.print_ratio("solve", "head -c", "1.5 or less");
    bench.print_ratio("verify", "wc -l", "30 or less");
}
