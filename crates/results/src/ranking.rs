//! Which solver of a block is fastest overall.
//!
//! The measure is the geometric mean of time ratios, so that no one long case decides,
//! and the order does not depend on which solver is the yardstick. Only cases that every
//! ranked solver finished count: failing a hard case must not improve a mean.

use crate::block::Block;
use crate::{Status, units};

pub(crate) struct Ranking<'a> {
    /// The fastest first, then those with no mean.
    pub(crate) places: Vec<Place<'a>>,
    common_cases: usize,
}

pub(crate) struct Place<'a> {
    pub(crate) solver: &'a str,
    /// How many times slower than the first, in the mean.
    pub(crate) ratio: Option<f64>,
    solved: usize,
    /// The cases that it took and the judge could check.
    total: usize,
}

impl<'a> Ranking<'a> {
    pub(crate) fn of(block: &Block<'a>) -> Ranking<'a> {
        let time = |case: usize, solver| block.cases[case].row(solver)?.ranked_time();
        let cases = 0..block.cases.len();
        let mut ranked = block.solvers.clone();
        ranked.retain(|solver| cases.clone().any(|case| time(case, solver).is_some()));
        let is_common = |&case: &usize| ranked.iter().all(|solver| time(case, solver).is_some());
        let common = Vec::from_iter(cases.filter(is_common).filter(|_| !ranked.is_empty()));

        let mean = |solver| {
            let logs = common.iter().map(|&case| time(case, solver).map(f64::ln));
            let sum: f64 = logs.sum::<Option<f64>>().filter(|_| !common.is_empty())?;
            Some((sum / common.len() as f64).exp())
        };
        let best = ranked.iter().filter_map(|solver| mean(solver)).min_by(f64::total_cmp);
        let mut places = Vec::from_iter(block.solvers.iter().map(|&solver| {
            let statuses = block.cases.iter().filter_map(|case| Some(case.row(solver)?.status));
            let judged = statuses.filter(|s| !matches!(s, Status::Skipped | Status::Unchecked));
            Place {
                solver,
                ratio: mean(solver).zip(best).map(|(mean, best)| mean / best),
                solved: judged.clone().filter(|&status| status == Status::Ok).count(),
                total: judged.count(),
            }
        }));
        let ratio = |place: &Place| place.ratio.unwrap_or(f64::INFINITY);
        places.sort_by(|a, b| ratio(a).total_cmp(&ratio(b)).then(b.solved.cmp(&a.solved)));
        Ranking { places, common_cases: common.len() }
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

impl Place<'_> {
    pub(crate) fn ratio_text(&self) -> String {
        self.ratio.map_or_else(|| "-".to_owned(), units::ratio)
    }

    pub(crate) fn solved_text(&self) -> String {
        format!("{}/{}", self.solved, self.total)
    }

    pub(crate) fn solved_all(&self) -> bool {
        self.solved == self.total
    }
}
