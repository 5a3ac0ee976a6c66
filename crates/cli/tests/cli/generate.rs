//! `mazelab generate`.

use std::collections::HashSet;
use std::fs;

use serde_json::Value;

use crate::scratch::Scratch;

fn files_in(scratch: &Scratch, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(scratch.path(folder)).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn json_has_the_kind_the_seed_and_the_answer() {
    let scratch = Scratch::new();
    assert_eq!(
        scratch.run("generate serpentine --size 2 --seed 18446744073709551615 --to json", 0).json(),
        serde_json::json!({
            "rows": 5, "cols": 5, "grid": ["#####", "#...#", "###.#", "#...#", "#####"],
            "start": [1, 1], "goals": [[3, 1]],
            "kind": "serpentine", "seed": "18446744073709551615", "steps": 6, "moves": "RRDDLL",
        })
    );
    let sealed = scratch.run("generate no-exit --size 8 --seed 1 --to json", 0).json();
    assert_eq!([sealed.get("steps"), sealed.get("moves")], [Some(&Value::Null); 2]);
}

#[test]
fn a_drawn_seed_is_said_and_gives_the_maze_again() {
    let scratch = Scratch::new();
    let drawn = scratch.run("generate prim --size 9", 0);
    let seed = drawn.err.split_whitespace().find(|word| word.parse::<u64>().is_ok()).unwrap();
    let again = scratch.run(&format!("generate prim --size 9 --seed {seed}"), 0);
    assert_eq!((again.out, again.err.as_str()), (drawn.out, ""));
}

/// The mazes are large enough for one thread to need more than one round.
#[test]
fn a_batch_is_the_same_on_any_number_of_threads_and_any_maze_can_be_made_alone() {
    let scratch = Scratch::new();
    let line = "generate sidewinder --size 60 --to json --seed";
    let on = |threads| {
        let mut command = scratch.command();
        command.args(line.split(' ')).args(["5", "--count", "300"]);
        String::from_utf8(command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout)
    };
    let batch = on("1").unwrap();
    assert!(on("3").unwrap() == batch);
    let lines = Vec::from_iter(batch.lines());
    assert_eq!((lines.len(), HashSet::<&str>::from_iter(batch.lines()).len()), (300, 300));
    assert_eq!(scratch.run(&format!("{line} 5"), 0).out.trim_end(), lines[0]);
    let last: Value = serde_json::from_str(lines[299]).unwrap();
    assert_eq!(scratch.run(&format!("{line} {}", last["seed"].as_str().unwrap()), 0).json(), last);
}

#[test]
fn a_folder_gets_a_file_each_and_none_is_ever_replaced() {
    let scratch = Scratch::new();
    let line = "generate hunt-and-kill --size 4 --seed 1 --count 12 -o new/batch";
    scratch.run(line, 0);
    let names = files_in(&scratch, "new/batch");
    assert_eq!((names.len(), names[0].as_str()), (12, "hunt-and-kill-4x4-01-1.txt"));
    let (first, last) = (format!("new/batch/{}", names[0]), format!("new/batch/{}", names[11]));
    let seed = last.rsplit(['-', '.']).nth(1).unwrap();
    let alone = scratch.run(&format!("generate hunt-and-kill --size 4 --seed {seed}"), 0);
    assert_eq!(scratch.read(&last), alone.out);

    fs::remove_file(scratch.path(&first)).unwrap();
    scratch.write(&last, "mine");
    assert!(scratch.run(line, 2).err.contains("exists already"));
    assert_eq!((scratch.read(&last).as_str(), scratch.path(&first).exists()), ("mine", false));
}

#[test]
fn json_goes_into_one_file_unless_a_folder_is_named() {
    let scratch = Scratch::new();
    scratch.run("generate prim --size 3 --seed 1 --count 4 -o lines.jsonl", 0);
    scratch.run("generate prim --size 3 --seed 1 --count 4 --to json -o each/", 0);
    let read = |name| scratch.read(&format!("each/{name}"));
    let each = Vec::from_iter(files_in(&scratch, "each").into_iter().map(read));
    assert_eq!((each.len(), each.concat()), (4, scratch.read("lines.jsonl")));
}

#[test]
fn every_format_reads_back_to_the_same_walls() {
    let scratch = Scratch::new();
    let line = "generate kruskal --size 6x4 --seed 3 --ends gaps";
    let expected = scratch.run(&format!("{line} --to json"), 0).json();
    let by_flag = mazelab_formats::Format::ALL.iter().map(|to| format!("--to {} -o m", to.name()));
    for output in by_flag.chain(["-o m.csv".to_owned(), "-o m.png".to_owned()]) {
        scratch.run(&format!("{line} {output}"), 0);
        let file = output.rsplit(' ').next().unwrap();
        let back = scratch.run(&format!("convert {file} --to json"), 0).json();
        assert_eq!(back["grid"], expected["grid"], "{output}");
    }
    assert!(scratch.read("m.csv").starts_with("1,0,1,"));
}

#[test]
fn bad_requests_name_what_would_do() {
    let scratch = Scratch::new();
    for (line, remedy) in [
        ("prim --size 0", "1x1"),
        ("prim --size 99999999999999999999", "16383x16383"),
        ("prim --size 12x9 --loops 89", "--loops 88"),
        ("prim --size 12x9 --loops 99999999999999999999999", "--loops 88"),
        ("prim --size 5 --braid -0.5", "from 0 to 1"),
        ("cave --size 5 --density 25", "from 0 to 1"),
        ("decoy --size 3", "6x6"),
        ("prim --size 5 --count 0", "from 1"),
        ("prim --size 5 --count 2", "-o FOLDER"),
        ("prim --size 5 -o m.svg", "mazelab render"),
        ("cave --size 9 --seed 1 --to drawn -o m.txt", "chars"),
    ] {
        let run = scratch.run(&format!("generate {line}"), 2);
        assert!(run.out.is_empty() && run.err.contains(remedy), "{line}: {}", run.err);
    }
    assert!(files_in(&scratch, ".").is_empty());
}

#[test]
fn a_trap_keeps_its_ends_and_says_so() {
    let scratch = Scratch::new();
    let asked = scratch.run("generate decoy --size 8 --seed 1 --ends random", 0);
    assert!(asked.err.contains("places its own ends"), "{}", asked.err);
    assert_eq!(asked.out, scratch.run("generate decoy --size 8 --seed 1", 0).out);
}
