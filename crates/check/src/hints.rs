//! Guesses at the slip behind a wrong answer, where the answer itself gives it away.

use mazelab_formats::answer::{self, Answer, AnswerError, Style};
use mazelab_grid::{Maze, Moves};

use crate::{AnswerStyle, Appraisal, Standing};

pub(crate) const ANSWER_ALONE: &str =
    "print the answer alone: leave out prompts and messages, or send them to stderr";

/// For an answer in `style` that was read, and is no path.
pub(crate) fn for_invalid(
    answer: &Answer,
    style: Style,
    appraisal: &Appraisal,
    maze: &Maze,
    moves: Moves,
) -> Option<&'static str> {
    let Answer::Steps(steps) = answer else { return None };
    let is_path =
        |steps| Appraisal::of(&Answer::Steps(steps), maze, moves).standing != Standing::Invalid;
    match (steps.is_empty(), style) {
        (true, _) if appraisal.best.is_none() => Some("where there is no path, print NO PATH"),
        (true, Style::Maze) => Some("put * or O on the tiles of the path"),
        (false, Style::Moves) if is_path(steps.iter().rev().copied().collect()) => {
            Some("in reverse order these moves are a path; were they collected from the goal back?")
        }
        _ => None,
    }
}

/// Names the style that the text is in, if it is in another.
pub(crate) fn for_unreadable(error: &AnswerError, text: &str, maze: &Maze) -> String {
    let is_in = |answer: &AnswerStyle| {
        let style = answer.of_path();
        let read = style.map(|style| answer::read_as(text, style, maze, Moves::Four));
        // A short word can pass for a tiny maze, but not for one with a path on it.
        let is_marked = style != Some(Style::Maze) || text.contains(['*', 'O', '#']);
        is_marked && read.is_some_and(|read| read.is_ok())
    };
    match AnswerStyle::ALL.iter().copied().find(is_in) {
        _ if text.trim().parse::<u64>().is_ok() => {
            "for a length, pass --answer steps or --answer tiles".to_owned()
        }
        Some(style) => format!("if that is how it answers, pass --answer {}", style.name()),
        None => format!("{}\n{ANSWER_ALONE}", error.help),
    }
}

/// For a length in `style` that is `excess` more than the least.
pub(crate) fn for_length(style: AnswerStyle, excess: i128) -> Option<&'static str> {
    match (style, excess) {
        (AnswerStyle::Steps, 1) => {
            Some("if it counts tiles, both ends included, pass --answer tiles")
        }
        (AnswerStyle::Tiles, -1) => Some("if it counts steps, pass --answer steps"),
        _ => None,
    }
}
