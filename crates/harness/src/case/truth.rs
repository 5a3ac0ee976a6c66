//! The right answers to a case: brought along, or worked out once by the judge.

use mazelab_grid::Ends;
use mazelab_judge::{Census, Length, shortest_path};
use mazelab_plugin_api::Task;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::MazeProblem;

/// The least length for one query; `None` within it means that there is no path.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) enum Least {
    /// The judge's own: straight steps and diagonal ones.
    Exact(Option<(u32, u32)>),
    /// What a line of a scenario file says. The judge searches only if a solver disagrees,
    /// since thousands of its plain searches would take minutes.
    Stated { line: usize, cost: Option<f64> },
}

impl Least {
    /// Whether `length` is what a file that says `stated` means. Files round to six figures.
    pub(crate) fn agrees(length: Option<Length>, stated: Option<f64>) -> bool {
        match length.zip(stated) {
            Some((length, stated)) => (length.cost() - stated).abs() <= 1e-5 * stated,
            None => length.is_none() && stated.is_none(),
        }
    }

    fn exact(length: Option<Length>) -> Least {
        Least::Exact(length.map(|length| (length.straight, length.diagonal)))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Truth {
    /// One for each query.
    pub(crate) leasts: Vec<Least>,
    /// The number of paths, in decimal.
    pub(crate) count: Option<String>,
    /// The judge's fingerprint of all the paths.
    fingerprint: Option<u64>,
}

impl Truth {
    /// Works out what `tasks` need and the case did not bring.
    pub(crate) fn complete(&mut self, maze: &MazeProblem, tasks: &[Task]) {
        let finds_paths = tasks.contains(&Task::AnyPath) || tasks.contains(&Task::ShortestPath);
        if finds_paths && self.leasts.is_empty() {
            let leasts = maze.queries.par_iter().map(|ends| Least::exact(search(maze, ends)));
            self.leasts = leasts.collect();
        }
        let needs_count = tasks.contains(&Task::CountPaths) && self.count.is_none();
        if (needs_count || tasks.contains(&Task::AllPaths))
            && let Some(census) = Census::take(&maze.grid, &maze.queries[0])
        {
            self.count.get_or_insert_with(|| census.count.to_string());
            self.fingerprint = Some(census.fingerprint);
        }
    }

    pub(crate) fn census(&self) -> Option<Census> {
        Some(Census { count: self.count.as_ref()?.parse().ok()?, fingerprint: self.fingerprint? })
    }

    /// Puts the judge's own lengths in place of the stated ones that a solver disputes, and
    /// says where the file is wrong. It stops soon after the file proves right, which
    /// settles that the solver is not.
    pub(crate) fn settle(
        &mut self,
        maze: &MazeProblem,
        disputed: &[usize],
    ) -> Vec<(usize, String)> {
        let mut errors = Vec::new();
        for batch in disputed.chunks(4 * rayon::current_num_threads()) {
            let lengths: Vec<_> =
                batch.par_iter().map(|&query| search(maze, &maze.queries[query])).collect();
            let errors_before = errors.len();
            for (&query, length) in batch.iter().zip(lengths) {
                let old = std::mem::replace(&mut self.leasts[query], Least::exact(length));
                if let Least::Stated { line, cost } = old
                    && !Least::agrees(length, cost)
                {
                    let (stated, found) = (describe(cost), describe(length.map(Length::cost)));
                    errors.push((
                        line,
                        format!(
                            "the file is wrong: it gives {stated}, and the judge finds {found}"
                        ),
                    ));
                }
            }
            if errors.len() - errors_before < batch.len() {
                break;
            }
        }
        errors
    }
}

fn search(maze: &MazeProblem, ends: &Ends) -> Option<Length> {
    shortest_path(&maze.grid, ends, maze.moves).map(|path| Length::of(path.moves()))
}

fn describe(cost: Option<f64>) -> String {
    cost.map_or_else(|| "no path".to_owned(), |cost| format!("a length of {cost:.5}"))
}
