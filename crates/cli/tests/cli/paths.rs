//! `mazelab paths`.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::scratch::Scratch;

const RING: &str = "#####\n#S.G#\n#.#.#\n#...#\n#####\n";

fn with_maze(maze: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("m.txt", maze);
    scratch
}

#[test]
fn each_path_is_drawn_on_a_clean_maze_in_any_alphabet() {
    let listing = "<Path 1>\n#####\n#S.G#\n#*#*#\n#***#\n#####\n\
                   <Path 2>\n#####\n#S*G#\n#.#.#\n#...#\n#####\n\
                   Paths: 2\n";
    for wall in ["#", "█"] {
        let run = with_maze(&RING.replace('#', wall)).run("paths m.txt", 0);
        assert_eq!(run.out, listing.replace('#', wall));
    }
}

#[test]
fn the_trace_runs_between_the_paths() {
    assert_eq!(
        with_maze(RING).run("paths m.txt --trace --style moves", 0).out,
        "PUSH(1, 1, D)\nDDRRUU\nPOP(1, 1, D)\nPUSH(1, 1, DR)\nRR\nPOP(1, 1, DR)\nPaths: 2\n"
    );
}

#[test]
fn a_limit_makes_a_list_incomplete_only_if_it_cuts_it() {
    let scratch = with_maze(RING);
    assert_eq!(
        scratch.run("paths m.txt --limit 1 --json", 0).json(),
        json!({"solver": "stack-pruned", "count": "1", "complete": false, "paths": ["DDRRUU"]})
    );
    assert_eq!(
        scratch.run("paths m.txt --limit 2 --style none --json", 0).json(),
        json!({"solver": "stack-pruned", "count": "2", "complete": true})
    );
    assert!(scratch.run("paths m.txt --limit 1", 0).err.contains("there are more paths"));
    assert_eq!(
        scratch.run("paths m.txt --solver stack-restart --json", 0).json()["complete"],
        false
    );
}

#[test]
fn max_steps_keeps_the_short_paths() {
    let scratch = with_maze(RING);
    assert_eq!(scratch.run("paths m.txt --max-steps 2 --style moves", 0).out, "RR\nPaths: 1\n");
    assert_eq!(scratch.run("paths m.txt --max-steps 1 --json", 1).json()["paths"], json!([]));
}

#[test]
fn a_closed_pipe_ends_an_endless_listing_quietly() {
    let room = "#............#\n".repeat(12);
    let scratch = with_maze(&format!("##############\n#S..........G#\n{room}##############\n"));
    for flag in ["--style=moves", "--trace"] {
        let mut command = scratch.command();
        command.args(["paths", "m.txt", flag]).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        assert!(BufReader::new(child.stdout.take().unwrap()).lines().next().is_some());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
    }
}
