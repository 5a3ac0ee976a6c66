//! The gate that every maze passes on its way to the subject, so that none is unfair.

use mazelab_formats::Format;
use mazelab_grid::Maze;
use mazelab_judge::Census;
use mazelab_plugin_api::Task;

use crate::Settings;
use crate::backtrack::{self, Allowance};
use crate::case::{Case, Question};
use crate::shape::Shape;
use crate::sketch::Sketch;

/// Whether a maze may have more paths than a plain backtracker gets through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Light,
    Any,
}

#[derive(Clone, Copy)]
pub(crate) struct Medium<'a> {
    pub(crate) settings: &'a Settings,
    pub(crate) shape: Shape,
}

impl<'a> Medium<'a> {
    pub(crate) fn new(settings: &'a Settings) -> Medium<'a> {
        Medium { settings, shape: Shape::of(settings.inputs[0]) }
    }

    /// Whether its users know mazes with more than one goal.
    pub(crate) fn has_several_goals(self) -> bool {
        self.shape == Shape::Exits || self.settings.inputs.contains(&Format::Json)
    }

    /// The case for a maze of our own making, if it is a fair one.
    pub(crate) fn offer(self, sketch: &Sketch, origin: &str, weight: Weight) -> Option<Case> {
        let (rows, cols) = sketch.size();
        let fits = self.settings.max_size.is_none_or(|most| rows.max(cols) <= most);
        fits.then(|| self.case(sketch.to_maze(), origin, weight).ok())?
    }

    /// The case for `maze`, or why there is none.
    pub(crate) fn case(self, maze: Maze, origin: &str, weight: Weight) -> Result<Case, String> {
        let task = self.settings.task;
        let can_list = |allowance| backtrack::list(&maze, allowance, |_| {});
        let is_heavy = !self.settings.finds_one_path() && !can_list(Allowance::FAIR);
        let can_judge = || match task {
            Task::AllPaths if !can_list(Allowance::CHOSEN) => false,
            _ => Census::take(maze.grid(), maze.ends()).is_some(),
        };
        if is_heavy && (weight == Weight::Light || !can_judge()) {
            return Err("it has too many paths for the judge to go through".to_owned());
        }
        let input = self.settings.inputs.iter().find_map(|&format| unchanged(&maze, format));
        let input = input.ok_or_else(|| {
            let format = self.settings.inputs[0];
            format!("the format {format} cannot say all of it, as json can")
        })?;
        Ok(Case { question: Question::Maze(maze), input, origin: origin.to_owned(), is_heavy })
    }
}

/// The text of `maze`, if it reads back as the same maze with no flags.
fn unchanged(maze: &Maze, format: Format) -> Option<String> {
    let mut text = Vec::new();
    let warnings = mazelab_formats::write(maze, format, &mut text).ok()?;
    String::from_utf8(text).ok().filter(|_| warnings.is_empty())
}
