//! Tests of the `hanoi` commands.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use mazelab_plugin_api::Task;
use serde_json::json;

use crate::scratch::{Run, Scratch};

fn run(line: &str, status: i32) -> Run {
    Scratch::new().run(&format!("hanoi {line}"), status)
}

fn verify(flags: &str, list: &str, status: i32) -> Run {
    Scratch::new().write("moves.txt", list).run(&format!("hanoi verify {flags} moves.txt"), status)
}

fn solvers() -> Vec<&'static str> {
    let registry = mazelab::registry();
    let plugins = registry.plugins().iter().filter(|plugin| plugin.task() == Task::Hanoi);
    plugins.map(|plugin| plugin.name()).collect()
}

fn taught(disks: usize, [from, to, spare]: [char; 3]) -> String {
    let Some(rest) = disks.checked_sub(1) else { return String::new() };
    format!(
        "{}{from} -> {to}\n{}",
        taught(rest, [from, spare, to]),
        taught(rest, [spare, to, from])
    )
}

#[test]
fn every_solver_prints_the_taught_moves() {
    // The largest fills the buffer twice, and is higher than any precomputed run.
    for (disks, pegs) in
        [(0, ['A', 'C', 'B']), (1, ['B', 'A', 'C']), (4, ['A', 'B', 'C']), (17, ['C', 'B', 'A'])]
    {
        let wanted = taught(disks, pegs);
        for solver in solvers() {
            let line =
                format!("solve {disks} --from {} --to {} --solver {solver}", pegs[0], pegs[1]);
            assert!(run(&line, 0).out == wanted, "{line}");
        }
    }
    for solver in solvers() {
        assert_eq!(run(&format!("solve 5 --to A --solver {solver}"), 0).out, "");
    }
}

#[test]
fn a_closed_pipe_ends_any_solver_quietly() {
    for solver in solvers() {
        let scratch = Scratch::new();
        let mut command = scratch.command();
        command.args(["hanoi", "solve", "64", "--solver", solver]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((&*first, output.status.code(), &*output.stderr), ("A -> B", Some(0), &[][..]));
    }
}

#[test]
fn the_styles_are_as_documented() {
    let styled = |style: &str| run(&format!("solve 2 --from BA --style {style}"), 0).out;
    assert_eq!(styled("arrow"), "A -> C\nB -> C\n");
    assert_eq!(styled("numbers"), "1 3\n2 3\n");
    assert_eq!(styled("sentence"), "Move disk 2 from A to C\nMove disk 1 from B to C\n");
    assert_eq!(styled("json"), "[[2,0,2],[1,1,2]]\n");
    assert_eq!(run("solve 0 --style json", 0).out, "[]\n");
}

#[test]
fn verify_finds_every_solution_of_solve_optimal() {
    let puzzles = [
        "0",
        "1",
        "3 --from CCA --to AAC",
        "4 --rule cyclic --from B --to A",
        "20 --pegs 4",
        "3 --pegs 8 --from B --to C",
    ];
    for puzzle in puzzles {
        let count = run(&format!("count {puzzle} --json"), 0).json();
        for style in ["arrow", "numbers", "sentence", "json"] {
            let list = run(&format!("solve {puzzle} --style {style}"), 0).out;
            let verdict = verify(&format!("--json {puzzle}"), &list, 0).json();
            assert_eq!((&verdict["optimal"], &verdict["least"]), (&json!(true), &count["moves"]));
        }
    }
}

#[test]
fn count_speaks_to_people_and_says_what_is_proven() {
    assert_eq!(
        run("count 64", 0).out,
        "18446744073709551615 moves, the least possible\nAt a move a second: about 585 billion years\n"
    );
    assert_eq!(run("count 30 --pegs 5 --json", 0).json(), json!({"moves": "271", "proven": false}));
    let solved = run("solve 30 --pegs 5", 0);
    assert!(solved.err.contains("best known"));
    assert!(
        verify("30 --pegs 5", &solved.out, 0)
            .out
            .starts_with("Solved in 271 moves; the best known")
    );
}

#[test]
fn at_gives_a_far_move() {
    let wanted = json!({"disk": 64, "from": "A", "to": "C", "state": "B".repeat(63) + "C"});
    assert_eq!(run("at 64 9223372036854775808 --json", 0).json(), wanted);
}

#[test]
fn an_illegal_move_is_shown_with_its_line_and_the_towers() {
    let wanted = [
        "Illegal: move 2 (A -> B, line 3): it puts disk 2 on the smaller disk 1. Before it:",
        "",
        "   |       |       |",
        " ==2==     |       |",
        "===3===   =1=      |",
        "---A-------B-------C---",
        "",
        "Move 1 is the first that does not bring the goal nearer.",
    ];
    assert_eq!(Vec::from_iter(verify("3", "My moves:\nA -> B\nA -> B\n", 1).out.lines()), wanted);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for (line, cause) in [
        ("solve 65", "65 disks are too many"),
        ("count 10001", "10001 disks are too many"),
        ("solve 3 --to D", "--to: there is no peg D"),
        ("solve 3 --from 1", "--from: '1' is not a peg"),
        ("solve 3 --from AB", "--from has 2 letters, but N is 3"),
        ("solve 3 --pegs 9", "--pegs"),
        ("solve 3 --solver hanoi-recursiv", "did you mean `hanoi-recursive`?"),
        ("solve 3 --pegs 4 --solver hanoi-blocks", "pass --solver hanoi-general"),
        ("solve 12 --pegs 4 --rule cyclic", "at most 11 disks"),
        ("at 3 0", "there is no move 0"),
        ("at 3 8", "the solution has 7 moves"),
        ("at 3 -1", "a whole number"),
        ("verify 3 missing.txt", "cannot read missing.txt"),
        ("verify 3 - --peg-names a,b", "3 different names"),
    ] {
        let refused = run(line, 2);
        assert!(refused.out.is_empty() && refused.err.contains(cause), "{line}: {}", refused.err);
    }
    assert!(verify("3", "A -> C\nA ->\n", 2).err.starts_with("error: moves.txt:2:"));
}
