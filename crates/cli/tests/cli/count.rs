//! `mazelab count`.

use crate::scratch::Scratch;

/// A folder with an open room of `side` by `side` tiles, from corner to corner, in `room.json`.
fn with_room(side: usize) -> Scratch {
    let (scratch, last) = (Scratch::new(), side - 1);
    let grid = vec![".".repeat(side); side];
    let maze = serde_json::json!({
        "rows": side, "cols": side, "grid": grid, "start": [0, 0], "goals": [[last, last]],
    });
    scratch.write("room.json", maze.to_string());
    scratch
}

#[test]
fn a_count_past_64_bits_is_exact_in_text_and_in_json() {
    let scratch = with_room(10);
    assert_eq!(scratch.run("count room.json", 0).out, "41044208702632496804\n");
    assert_eq!(scratch.run("count room.json --json", 0).json()["count"], "41044208702632496804");
    assert_eq!(scratch.run("count room.json --shortest", 0).out, "48620\n");
}

#[test]
fn a_path_ends_at_the_first_goal_for_every_solver() {
    let scratch = with_room(2);
    for solver in ["count-frontier", "count-enumerate", "count-parallel"] {
        let line = format!("count room.json --goal 0,1 --goal 1,1 --solver {solver}");
        assert_eq!(scratch.run(&line, 0).out, "2\n", "{solver}");
    }
}

#[test]
fn no_path_is_a_negative_answer() {
    let scratch = Scratch::new();
    scratch.write("sealed.txt", "#####\n#S#G#\n#####\n");
    assert_eq!(scratch.run("count sealed.txt", 1).out, "0\n");
    assert_eq!(scratch.run("count sealed.txt --shortest", 1).out, "0\n");
}

#[test]
fn at_a_limit_it_prints_no_number_and_says_what_to_try() {
    let scratch = with_room(22);
    for (flags, remedy) in [
        ("--max-memory 4", "the limit was 4 MiB"),
        ("--timeout 0.05", "--timeout"),
        ("--timeout 0.05 --solver count-parallel", "count-frontier"),
    ] {
        let run = scratch.run(&format!("count room.json {flags}"), 3);
        assert_eq!(run.out, "");
        assert!(run.err.contains("gave up") && run.err.contains(remedy), "{}", run.err);
    }
}

#[test]
fn a_long_timeout_is_not_waited_for() {
    assert_eq!(with_room(3).run("count room.json --timeout 86400", 0).out, "12\n");
}

#[test]
fn a_solver_of_another_task_is_refused() {
    let run = with_room(3).run("count room.json --solver dfs-stack", 2);
    assert!(run.err.contains("count-frontier"), "{}", run.err);
}
