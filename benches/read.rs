//! Reading a maze, detection included, beside `memcpy` of the same bytes.
//!
//! Divide a reader's throughput by that of `memcpy` at the same size. The two sizes show whether
//! the time grows in step with the tiles.

use std::hint::black_box;

use criterion::{
    BenchmarkId, Criterion, SamplingMode, Throughput, criterion_group, criterion_main,
};
use mazelab_formats::{Format, ReadOptions, read_bytes, read_file, write};
use mazelab_generator::{Kind, Recipe, Size};

const SIDES_IN_TILES: [usize; 2] = [2001, 6401];

fn read(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("read");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    let (folder, options) = (tempfile::tempdir().unwrap(), ReadOptions::default());
    for side in SIDES_IN_TILES {
        let size = Size { width: side / 2, height: side / 2 };
        let maze = Recipe::new(Kind::Backtracker, size).generate(1).unwrap();
        for format in [Format::Chars, Format::MovingAi] {
            let mut bytes = Vec::new();
            write(&maze, format, &mut bytes).unwrap();
            let file = folder.path().join(format.name());
            std::fs::write(&file, &bytes).unwrap();
            assert!(read_file(&file, &options).unwrap().maze.grid() == maze.grid());

            group.throughput(Throughput::Bytes(bytes.len() as u64));
            if format == Format::Chars {
                // A reader fills new memory, whose first touch can cost more than the copy.
                group.bench_function(BenchmarkId::new("memcpy-to-new-memory", side), |bencher| {
                    bencher.iter(|| black_box(&bytes).clone());
                });
                let mut copy = bytes.clone();
                group.bench_function(BenchmarkId::new("memcpy", side), |bencher| {
                    bencher.iter(|| black_box(&mut copy).copy_from_slice(black_box(&bytes)));
                });
            }
            group.bench_function(
                BenchmarkId::new(format!("{format}-in-memory"), side),
                |bencher| {
                    bencher.iter(|| read_bytes("maze", black_box(&bytes), &options).unwrap());
                },
            );
            group.bench_function(
                BenchmarkId::new(format!("{format}-from-file"), side),
                |bencher| {
                    bencher.iter(|| read_file(&file, &options).unwrap());
                },
            );
        }
    }
    group.finish();
}

criterion_group!(benches, read);
criterion_main!(benches);
