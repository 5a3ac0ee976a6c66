//! A right solver is never blamed.

use std::collections::HashSet;
use std::sync::Mutex;

use mazelab_check::{AnswerStyle, Run, Settings};
use mazelab_formats::{Format, Mark, ReadOptions, Reading, read_bytes};
use mazelab_grid::{Moves, Pos};
use mazelab_plugin_api::Task;

use crate::check;
use crate::solvers::*;

fn reading(input: &str) -> Reading {
    read_bytes("", input.as_bytes(), &ReadOptions::default()).unwrap()
}

fn rightly(input: &str, style: AnswerStyle, moves: Moves) -> String {
    let Reading { maze, look, .. } = reading(input);
    let Some(path) = mazelab_judge::shortest_path(maze.grid(), maze.ends(), moves) else {
        return "-1".to_owned();
    };
    let tiles: HashSet<_> = path.tiles(maze.grid(), maze.start()).collect();
    match style {
        AnswerStyle::Maze => look.draw(&maze, |tile| tiles.contains(&tile).then_some(Mark::Listed)),
        AnswerStyle::Positions => {
            format!(
                "{:?}",
                Vec::from_iter(
                    path.positions(maze.grid(), maze.start()).map(|pos| (pos.row, pos.col))
                )
            )
        }
        AnswerStyle::Steps => path.steps().to_string(),
        AnswerStyle::Tiles => tiles.len().to_string(),
        _ => path.to_string(),
    }
}

#[track_caller]
fn passes(settings: Settings, solver: impl Fn(&str) -> Run + Sync) {
    let (verdict, _) = check(settings.clone(), |input, _| solver(input));
    assert!(verdict.failure.is_none() && verdict.cases >= 100, "{settings:?}\n{verdict:#?}");
}

#[test]
fn in_every_format_and_every_style() {
    for (seed, &format) in (0..).zip(Format::ALL).filter(|(_, format)| format.is_text()) {
        for &style in AnswerStyle::ALL {
            let mut settings = Settings::new(Task::ShortestPath);
            (settings.inputs, settings.answer, settings.seed) = (vec![format], style, seed);
            settings.max_size = Some(21);
            settings.moves = if seed % 3 == 2 { Moves::Eight } else { Moves::Four };
            passes(settings.clone(), |input| Run::printing(rightly(input, style, settings.moves)));
        }
    }
}

#[test]
fn formats_that_mark_no_ends_go_from_corner_to_corner() {
    for (format, inset) in [(Format::Course, 1), (Format::Matrix, 0), (Format::MovingAi, 0)] {
        let mut settings = Settings::new(Task::ShortestPath);
        settings.inputs = vec![format];
        passes(settings, |input| {
            let maze = reading(input).maze;
            let last = Pos::new(maze.grid().rows() - 1 - inset, maze.grid().cols() - 1 - inset);
            assert_eq!(
                (maze.start_pos(), Vec::from_iter(maze.goal_positions())),
                (Pos::new(inset, inset), vec![last])
            );
            Run::printing(rightly(input, AnswerStyle::Moves, Moves::Four))
        });
    }
}

#[test]
fn a_winding_path_marked_on_the_maze() {
    let mut settings = Settings::new(Task::AnyPath);
    (settings.answer, settings.max_size) = (AnswerStyle::Maze, Some(41));
    passes(settings, |input| {
        let field = Field::parse(input);
        let deep = Search { rank: |_, _, order| -order, marks_late: true, improves: false, ..BFS };
        let Some(path) = deep.path(&field).unwrap() else { return Run::printing("NO PATH") };
        let mut rows = Vec::from_iter(field.grid.iter().map(|row| row.to_vec()));
        let mut at = field.start;
        for name in path {
            let (_, (down, right)) = MOVES.iter().find(|(each, _)| *each == name).unwrap();
            at = (at.0 + down, at.1 + right);
            rows[at.0 as usize][at.1 as usize] = b'*';
        }
        Run::printing(String::from_utf8(rows.join(&b'\n')).unwrap())
    });
}

#[test]
fn a_plain_backtracker_lists_and_counts() {
    let paths = |input: &str| all_paths(&Field::parse(input), true);
    passes(Settings::new(Task::AllPaths), |input| run(paths(input).map(|paths| paths.join("\n"))));
    let (verdict, _) = check(Settings::new(Task::CountPaths), |input, _| {
        run(paths(input).map(|paths| paths.len().to_string()))
    });
    assert!(verdict.failure.is_none() && verdict.skipped_overflows, "{verdict:?}");
}

#[test]
fn no_maze_is_larger_than_asked_for_and_none_comes_twice() {
    for most in [1, 2, 7, 50] {
        let mut settings = Settings::new(Task::ShortestPath);
        settings.max_size = Some(most);
        let seen = Mutex::new(Vec::new());
        let (verdict, runs) = check(settings, |input, _| {
            let field = Field::parse(input);
            seen.lock().unwrap().push((field.rows.max(field.cols) as usize, input.to_owned()));
            run(BFS.answer(&field))
        });
        let seen = seen.into_inner().unwrap();
        assert_eq!((verdict.cases, seen.iter().map(|(side, _)| *side).max()), (runs, Some(most)));
        assert_eq!(HashSet::<&(usize, String)>::from_iter(&seen).len(), runs);
    }
}
