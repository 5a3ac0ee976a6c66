//! What a check asks of its subject, and in which words.

use std::io;
use std::num::NonZeroUsize;
use std::time::Duration;

use mazelab_formats::Format;
use mazelab_formats::answer::Style;
use mazelab_grid::Moves;
use mazelab_plugin_api::Task;

/// How a subject writes a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerStyle {
    /// Its moves.
    #[default]
    Moves,
    /// The row and column of each tile.
    Positions,
    /// The maze with the path marked.
    Maze,
    /// Only the number of its steps.
    Steps,
    /// Only the number of its tiles, both ends included.
    Tiles,
}

impl AnswerStyle {
    /// Every style.
    pub const ALL: &[AnswerStyle] =
        &[Self::Moves, Self::Positions, Self::Maze, Self::Steps, Self::Tiles];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Moves => "moves",
            Self::Positions => "positions",
            Self::Maze => "maze",
            Self::Steps => "steps",
            Self::Tiles => "tiles",
        }
    }

    /// How to read the path, unless there is only its length.
    pub(crate) fn of_path(self) -> Option<Style> {
        match self {
            Self::Moves => Some(Style::Moves),
            Self::Positions => Some(Style::Positions),
            Self::Maze => Some(Style::Maze),
            Self::Steps | Self::Tiles => None,
        }
    }
}

/// Everything that decides a verdict, but the subject. Start from [`Settings::new`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// What the subject is held to.
    pub task: Task,
    /// The formats that it reads. Each case is in the first that can hold it.
    pub inputs: Vec<Format>,
    /// How it writes a path.
    pub answer: AnswerStyle,
    /// The steps that a path may take.
    pub moves: Moves,
    /// Decides the random cases.
    pub seed: u64,
    /// The time for one run.
    pub timeout: Duration,
    /// The time for shrinking a failure.
    pub shrink_time: Duration,
    /// The most tiles that a side of a maze has, or the most disks. The cases grow to this
    /// size; with `None`, to a size that a plain solver in a slow language takes in its stride.
    pub max_size: Option<usize>,
    /// How many runs go on at once. It has no effect on the verdict.
    pub jobs: NonZeroUsize,
}

/// A check cannot be made.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum CheckError {
    /// The settings do not go together.
    #[error("{problem}\nhelp: {help}")]
    Unfit {
        /// What does not fit.
        problem: String,
        /// What would.
        help: &'static str,
    },
    /// The subject could not be run.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CheckError {
    pub(crate) fn unfit(problem: impl Into<String>, help: &'static str) -> CheckError {
        CheckError::Unfit { problem: problem.into(), help }
    }
}

impl Settings {
    /// The largest [`Settings::max_size`].
    pub const MAX_SIZE: usize = 4097;

    /// `judge` format in and moves out, four moves, seed 0, 5 seconds a run, a minute to
    /// shrink, and every core.
    pub fn new(task: Task) -> Settings {
        Settings {
            task,
            inputs: vec![Format::Judge],
            answer: AnswerStyle::Moves,
            moves: Moves::Four,
            seed: 0,
            timeout: Duration::from_secs(5),
            shrink_time: Duration::from_secs(60),
            max_size: None,
            jobs: NonZeroUsize::new(rayon::current_num_threads()).unwrap_or(NonZeroUsize::MIN),
        }
    }

    pub(crate) fn finds_one_path(&self) -> bool {
        matches!(self.task, Task::AnyPath | Task::ShortestPath)
    }

    pub(crate) fn check(&self) -> Result<(), CheckError> {
        let Settings { task, answer, .. } = *self;
        let fits_answer = self.finds_one_path()
            || answer == AnswerStyle::Moves
            || (task, answer) == (Task::AllPaths, AnswerStyle::Positions);
        let (problem, help) = if !fits_answer {
            let help = "leave --answer out; all-paths also takes positions, a path on each line";
            (format!("{task} cannot be answered with `{}`", answer.name()), help)
        } else if self.moves == Moves::Eight && !self.finds_one_path() {
            (format!("{task} has no diagonal steps"), "leave --moves out")
        } else if task == Task::Hanoi && self.inputs != [Format::Judge] {
            ("hanoi gets a number of disks, not a maze".to_owned(), "leave --input out")
        } else if self.inputs.is_empty() || !self.inputs.iter().all(|format| format.is_text()) {
            ("a case is text".to_owned(), "choose a text format, such as judge, chars or json")
        } else if self.max_size.is_some_and(|size| !(1..=Self::MAX_SIZE).contains(&size)) {
            (format!("the largest size is from 1 to {}", Self::MAX_SIZE), "change --max-size")
        } else {
            return Ok(());
        };
        Err(CheckError::unfit(problem, help))
    }
}
