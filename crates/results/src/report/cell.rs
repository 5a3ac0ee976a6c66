//! The words for one row in a table.

use crate::block::Case;
use crate::timing::Timing;
use crate::{Row, units};

pub(super) const LEGEND: &str = "Each time is a median, with the spread of the middle half of \
    its samples and the ratio to the case's best. Below it: work (tiles entered or moves made), \
    peak memory, and preparation where it matters.";

/// `1.23 ms ±2% 1.5x`. An unchecked time has a question mark for its ratio.
pub(super) fn time(case: &Case, row: &Row, timing: &Timing) -> String {
    let ratio = case.ratio(row).map_or_else(|| "?".to_owned(), units::ratio);
    format!("{} ±{} {ratio}", units::duration(timing.median), units::percent(timing.spread()))
}

/// `work 38.2k, 1.50 MiB`: the work and the peak memory, as far as they are known.
pub(super) fn effort(row: &Row) -> String {
    let work = row.work.map(|work| format!("work {}", units::count(work)));
    // Memory is measured in pages.
    let peak = |bytes| if bytes == 0 { "<4 KiB".to_owned() } else { units::bytes(bytes) };
    let parts = [work, row.peak_bytes.map(peak)];
    Vec::from_iter(parts.into_iter().flatten()).join(", ")
}

/// The time to prepare, unless it is lost in the noise of a process's first steps or
/// beside the time itself.
pub(super) fn preparation(row: &Row, timing: &Timing) -> Option<String> {
    let prepare = row.prepare_ns? as f64;
    (prepare >= 100_000.0 && prepare >= timing.median / 100.0)
        .then(|| format!("prep {}", units::duration(prepare)))
}
