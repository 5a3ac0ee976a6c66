//! `mazelab verify`.

use serde_json::{Value, json};

use crate::scratch::Scratch;

const RING: &str = "#####\n#S..#\n#.#.#\n#..G#\n#####\n";
const LANE: &str = r#"{"rows":2,"cols":3,"grid":["...","..."],"start":[0,0],"goals":[[0,2]]}"#;

fn with_ring() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("maze.txt", RING);
    scratch
}

#[test]
fn the_first_bad_step_is_named_and_shown() {
    let run = with_ring().run_with(&["verify", "maze.txt", "-"], "RDDR", 1);
    assert_eq!(
        run.out,
        "#####\n#SO.#\n#.!.#\n#..G#\n#####\n(! marks the fault, at 2,2)\n\
         Invalid: step 2, from 1,2, runs into a wall.\n"
    );
}

#[test]
fn each_answer_gets_its_verdict() {
    for (answer, valid, steps, first_bad_step, reason) in [
        ("down down right right", true, json!(4), json!(null), "a shortest path"),
        ("#####\n#S**#\n#.#*#\n#..G#\n#####\n", true, json!(4), json!(null), "a shortest path"),
        ("RR", false, json!(2), json!(null), "ends at 1,3"),
        ("RRDDL", false, json!(5), json!(5), "past a goal"),
        ("1,1 1,3", false, json!(1), json!(1), "neighbouring"),
        ("3,3 2,3 1,3 1,2 1,1", false, json!(4), json!(1), "backwards"),
        ("2,2 2,3", false, json!(1), json!(1), "count from 0"),
        ("-1", false, json!(null), json!(null), "there is one of 4 steps"),
    ] {
        let args = ["verify", "maze.txt", "-", "--json"];
        let got = with_ring().run_with(&args, answer, i32::from(!valid)).json();
        assert_eq!(
            (&got["valid"], &got["steps"], &got["first_bad_step"]),
            (&json!(valid), &steps, &first_bad_step)
        );
        assert!(got["reason"].as_str().unwrap().contains(reason), "{got}");
    }
}

#[test]
fn diagonals_need_eight_moves() {
    let scratch = Scratch::new();
    scratch.write("maze.txt", LANE).write("answer.txt", "SE NE");
    assert_eq!(scratch.run("verify maze.txt answer.txt --json", 1).json()["first_bad_step"], 1);
    let run = scratch.run("verify maze.txt answer.txt --moves 8", 0);
    assert!(run.out.starts_with("Valid, not shortest: the path has 2 steps of cost 2.82843"));
}

#[test]
fn an_unreadable_answer_is_bad_input() {
    let scratch = with_ring();
    let run = scratch.write("answer.txt", "R R\nD maybe").run("verify maze.txt answer.txt", 2);
    assert!(run.err.starts_with("error: answer.txt:2:3: `maybe` is not a move\nhelp: "));
    assert!(scratch.run("verify - -", 2).err.contains("cannot both be standard input"));
}

#[test]
fn an_answer_saved_by_powershell_is_read() {
    let utf16 = Vec::from_iter("\u{feff}RRDD\r\n".encode_utf16().flat_map(u16::to_le_bytes));
    with_ring().write("answer.txt", utf16).run("verify maze.txt answer.txt", 0);
}

#[test]
fn a_batch_keeps_its_order_across_lots() {
    let answers = ["RR", "DRRU", "U", "dunno", r#""S*G\n...""#];
    let scratch = Scratch::new();
    scratch.write("mazes.jsonl", format!("{LANE}\n").repeat(50_000));
    scratch.write("answers.txt", format!("{}\n", answers.join("\n")).repeat(10_000));
    let run = scratch.run("verify mazes.jsonl answers.txt --batch", 1);
    assert_eq!(run.err, "30000 of 50000 valid (20000 shortest), 10000 invalid, 10000 unreadable\n");
    for (index, line) in run.out.lines().enumerate() {
        let row: Value = serde_json::from_str(line).unwrap();
        assert_eq!(
            (&row["number"], &row["valid"]),
            (&json!(index + 1), &json!(![2, 3].contains(&(index % 5))))
        );
    }
}

#[test]
fn a_batch_of_unequal_files_or_with_a_bad_maze_is_bad_input() {
    for (mazes, answers, verdicts, complaint) in [
        (format!("{LANE}\n{LANE}\n"), "RR\n", 1, "no answer for maze 2"),
        (format!("{LANE}\n"), "RR\nRR\n", 1, "goes on after"),
        (format!("{LANE}\n{{\"rows\":1}}\n{LANE}\n"), "RR\nRR\nRR\n", 3, "mazes.jsonl:2"),
    ] {
        let scratch = Scratch::new();
        scratch.write("mazes.jsonl", mazes).write("answers.txt", answers);
        let run = scratch.run("verify mazes.jsonl answers.txt --batch", 2);
        assert!(run.out.lines().count() == verdicts && run.err.contains(complaint), "{}", run.err);
    }
}
