//! A slip that shows in the answer is named.

use mazelab_check::AnswerStyle::{self, *};
use mazelab_check::{Ending, Run, Settings};
use mazelab_plugin_api::Task;

use crate::check;
use crate::solvers::*;

/// What is said of a right search whose moves, if it has any, go through `print`.
fn advice(style: AnswerStyle, print: fn(Option<String>) -> Run) -> String {
    let mut settings = Settings::new(Task::ShortestPath);
    settings.answer = style;
    let path = |input: &str| BFS.path(&Field::parse(input)).unwrap().map(|moves| moves.concat());
    let (verdict, _) = check(settings, |input, _| print(path(input)));
    verdict.failure.unwrap().help.unwrap_or_default()
}

fn or_no_path(text: Option<String>) -> Run {
    Run::printing(text.unwrap_or("NO PATH".to_owned()))
}

fn fails_with_no_path(moves: Option<String>) -> Run {
    let is_stuck = moves.is_none();
    let mut run = or_no_path(moves);
    if is_stuck {
        run.ending = Ending::Crashed("it exited with status 1".to_owned());
    }
    run
}

#[test]
#[rustfmt::skip]
fn each_slip_gets_its_advice() {
    for (said, want) in [
        (advice(Moves, |moves| or_no_path(moves.map(|m| format!("Enter the size: {m}")))), "leave out prompts"),
        (advice(Moves, |moves| Run::printing(moves.unwrap_or("False".to_owned()))), "or write NO PATH"),
        (advice(Moves, |moves| Run::printing(moves.unwrap_or_default())), "print NO PATH"),
        (advice(Moves, |moves| or_no_path(moves.map(|m| m.chars().rev().collect()))), "in reverse order"),
        (advice(Moves, fails_with_no_path), "status must be 0"),
        (advice(Moves, |moves| or_no_path(moves.map(|m| m.len().to_string()))), "--answer steps"),
        (advice(Tiles, |moves| or_no_path(moves.map(|m| m.len().to_string()))), "--answer steps"),
        (advice(Steps, |moves| or_no_path(moves.map(|m| (m.len() + 1).to_string()))), "--answer tiles"),
    ] {
        assert!(said.contains(want), "`{said}` lacks `{want}`");
    }
}
