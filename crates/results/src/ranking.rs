//! Which solver of a block is fastest overall.
//!
//! The measure is the geometric mean of time ratios, so that no one long case decides,
//! and the order does not depend on which solver is the yardstick. Only cases that every
//! ranked solver finished count: failing a hard case must not improve a mean.
//!
//! Times leave out preparation, which flatters a solver that does most of its work there.
//! So where any is notable, a second mean counts it in, once for each case.

use crate::block::{Block, notable_preparation};
use crate::{Row, Status, units};

pub(crate) struct Ranking<'a> {
    /// The fastest first, then those with no mean.
    pub(crate) places: Vec<Place<'a>>,
    common_cases: usize,
    /// Whether preparation changes any ratio.
    pub(crate) has_preparation: bool,
}

pub(crate) struct Place<'a> {
    pub(crate) solver: &'a str,
    /// How many times slower than the first, in the mean.
    pub(crate) ratio: Option<f64>,
    /// The same with preparation, to whichever solver is then the fastest.
    ratio_with_preparation: Option<f64>,
    solved: usize,
    /// The cases that it took and the judge could check.
    total: usize,
    unchecked: usize,
}

impl<'a> Ranking<'a> {
    pub(crate) fn of(block: &Block<'a>) -> Ranking<'a> {
        let time = |case: usize, solver| block.cases[case].row(solver)?.ranked_time();
        let cases = 0..block.cases.len();
        let mut ranked = block.solvers.clone();
        ranked.retain(|solver| cases.clone().any(|case| time(case, solver).is_some()));
        let is_common = |&case: &usize| ranked.iter().all(|solver| time(case, solver).is_some());
        let common = Vec::from_iter(cases.filter(is_common).filter(|_| !ranked.is_empty()));

        let alone = mean_ratios(block, &common, Row::ranked_time);
        let prepared = mean_ratios(block, &common, |row| {
            Some(row.ranked_time()? + notable_preparation(row).unwrap_or(0.0))
        });
        let mut places =
            Vec::from_iter(block.solvers.iter().enumerate().map(|(column, &solver)| {
                let statuses = block.cases.iter().filter_map(|case| Some(case.row(solver)?.status));
                let judged =
                    statuses.clone().filter(|s| !matches!(s, Status::Skipped | Status::Unchecked));
                Place {
                    solver,
                    ratio: alone[column],
                    ratio_with_preparation: prepared[column],
                    solved: judged.clone().filter(|&status| status == Status::Ok).count(),
                    total: judged.count(),
                    unchecked: statuses.filter(|&status| status == Status::Unchecked).count(),
                }
            }));
        let ratio = |place: &Place| place.ratio.unwrap_or(f64::INFINITY);
        places.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)).then(b.solved.cmp(&a.solved)));
        Ranking { places, common_cases: common.len(), has_preparation: alone != prepared }
    }

    /// What the ratios rest on.
    pub(crate) fn basis(&self) -> String {
        match self.common_cases {
            0 => "no case that all finished".to_owned(),
            cases => {
                format!("geometric mean over {} that all finished", units::plural(cases, "case"))
            }
        }
    }
}

/// For each solver, the geometric mean of its `time` on `cases`, over the least such mean.
fn mean_ratios(block: &Block, cases: &[usize], time: fn(&Row) -> Option<f64>) -> Vec<Option<f64>> {
    let means = Vec::from_iter(block.solvers.iter().map(|solver| {
        let logs = cases.iter().map(|&case| time(block.cases[case].row(solver)?).map(f64::ln));
        let sum: f64 = logs.sum::<Option<f64>>().filter(|_| !cases.is_empty())?;
        Some((sum / cases.len() as f64).exp())
    }));
    let best = means.iter().flatten().copied().min_by(f64::total_cmp);
    means.into_iter().map(|mean| Some(mean? / best?)).collect()
}

impl Place<'_> {
    pub(crate) fn ratio_text(&self) -> String {
        self.ratio.map_or_else(|| "-".to_owned(), units::ratio)
    }

    pub(crate) fn prepared_text(&self) -> String {
        self.ratio_with_preparation.map_or_else(|| "-".to_owned(), units::ratio)
    }

    pub(crate) fn solved_text(&self) -> String {
        match self.unchecked {
            0 => format!("{}/{}", self.solved, self.total),
            unchecked => format!("{}/{}, {unchecked} unchecked", self.solved, self.total),
        }
    }

    pub(crate) fn solved_all(&self) -> bool {
        self.solved == self.total
    }
}
