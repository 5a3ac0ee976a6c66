//! Time against size on log axes, a chart for each kind of case that comes in several sizes.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use super::series_class;
use crate::block::{Block, Case, distinct};
use crate::text::html;
use crate::units;

const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 240.0;
/// The plot within the picture, leaving room for the labels.
const LEFT: f64 = 52.0;
const RIGHT: f64 = WIDTH - 16.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = HEIGHT - 38.0;

/// Shapes about the origin, so that lines differ in more than colour.
const MARKERS: [&str; 4] = [
    "m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
    "m-3-3h6v6h-6z",
    "m0-4.5l4 7.5h-8z",
    "m0-4.5l4.5 4.5l-4.5 4.5l-4.5-4.5z",
];

/// Cases of these kinds have nothing in common, so no line joins their points.
const UNRELATED_KINDS: [&str; 3] = ["reference", "file", "scenario"];

pub(super) fn write_section(f: &mut Formatter<'_>, blocks: &[&Block]) -> fmt::Result {
    let mut heading = "<h2>Time against size</h2>\n";
    for block in blocks {
        let kinds = distinct(block.cases.iter().map(|case| case.about().kind.as_str()));
        let charts = Vec::from_iter(kinds.into_iter().filter_map(|kind| Chart::new(block, kind)));
        if charts.is_empty() {
            continue;
        }
        writeln!(f, "{}<h3>{}</h3>", std::mem::take(&mut heading), html(&block.title()))?;
        write_legend(f, block)?;
        writeln!(f, "<div class=\"cards\">")?;
        charts.iter().try_for_each(|chart| chart.write(f))?;
        writeln!(f, "</div>")?;
    }
    Ok(())
}

fn write_legend(f: &mut Formatter<'_>, block: &Block) -> fmt::Result {
    write!(f, "<ul class=\"legend\">")?;
    for (solver, marker) in block.solvers.iter().zip(MARKERS.iter().cycle()) {
        write!(
            f,
            "<li><svg class=\"{}\" viewBox=\"0 0 24 12\" aria-hidden=\"true\">\
             <path class=\"line\" d=\"M0 6H24\"/><path class=\"marker\" d=\"M12 6{marker}\"/></svg>{}</li>",
            series_class(block, solver),
            html(solver),
        )?;
    }
    writeln!(f, "</ul>")
}

struct Chart<'a> {
    block: &'a Block<'a>,
    kind: &'a str,
    /// For each solver of the block, its time at each size.
    series: Vec<Vec<(u64, f64)>>,
    /// Disks already are the logarithm of the work, so their axis is even.
    counts_disks: bool,
}

impl<'a> Chart<'a> {
    fn new(block: &'a Block<'a>, kind: &'a str) -> Option<Chart<'a>> {
        let cases = Vec::from_iter(block.cases.iter().filter(|case| case.about().kind == kind));
        let series =
            Vec::from_iter(block.solvers.iter().map(|solver| times_by_size(&cases, solver)));
        let counts_disks = cases[0].about().moves.is_none();
        series.iter().any(|points| points.len() > 1).then_some(Chart {
            block,
            kind,
            series,
            counts_disks,
        })
    }

    fn write(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let points = || self.series.iter().flatten();
        let place = |size: u64| {
            if self.counts_disks { size as f64 / 4.0 } else { (size.max(1) as f64).log10() }
        };
        let across = Axis::around(points().map(|&(size, _)| place(size)), LEFT, RIGHT);
        let up = Axis::around(points().map(|&(_, time)| time.log10()), BOTTOM, TOP);

        let kind = html(self.kind);
        writeln!(f, "<figure class=\"card\"><figcaption>{kind}</figcaption>")?;
        writeln!(
            f,
            "<svg class=\"chart\" viewBox=\"0 0 {WIDTH} {HEIGHT}\" role=\"img\" aria-label=\"{kind}\">"
        )?;
        self.write_axes(f, &across, &up)?;
        for ((solver, points), marker) in
            self.block.solvers.iter().zip(&self.series).zip(MARKERS.iter().cycle())
        {
            let at = |&(size, time): &(u64, f64)| {
                format!("{:.1} {:.1}", across.pixel(place(size)), up.pixel(time.log10()))
            };
            let joined = points.iter().filter(|_| !UNRELATED_KINDS.contains(&self.kind));
            let line = Vec::from_iter(joined.map(at)).join(" ");
            write!(
                f,
                "<g class=\"{}\"><polyline class=\"line\" points=\"{line}\"/>",
                series_class(self.block, solver)
            )?;
            for point in points {
                let label =
                    format!("{}: {} at {}", html(solver), units::duration(point.1), point.0);
                write!(
                    f,
                    "<path class=\"marker\" d=\"M{}{marker}\"><title>{label}</title></path>",
                    at(point)
                )?;
            }
            writeln!(f, "</g>")?;
        }
        writeln!(f, "</svg></figure>")
    }

    fn write_axes(&self, f: &mut Formatter<'_>, across: &Axis, up: &Axis) -> fmt::Result {
        // A power of ten needs no decimals.
        let round = |label: String| label.replace(".00", "").replace(".0", "");
        for tick in across.ticks() {
            let size = if self.counts_disks { 4.0 * tick } else { 10f64.powf(tick).round() };
            let (x, y, label) =
                (across.pixel(tick), BOTTOM + 15.0, round(units::count(size as u64)));
            write!(f, "<path class=\"rule\" d=\"M{x:.1} {TOP}V{BOTTOM}\"/>")?;
            writeln!(f, "<text x=\"{x:.1}\" y=\"{y}\" text-anchor=\"middle\">{label}</text>")?;
        }
        for tick in up.ticks() {
            let (x, y, label) =
                (LEFT - 6.0, up.pixel(tick), round(units::duration(10f64.powf(tick))));
            write!(f, "<path class=\"rule\" d=\"M{LEFT} {y:.1}H{RIGHT}\"/>")?;
            writeln!(
                f,
                "<text x=\"{x}\" y=\"{y:.1}\" dy=\"4\" text-anchor=\"end\">{label}</text>"
            )?;
        }
        let (x, y) = ((LEFT + RIGHT) / 2.0, HEIGHT - 5.0);
        let unit = if self.counts_disks { "disks" } else { "tiles" };
        writeln!(f, "<text x=\"{x}\" y=\"{y}\" text-anchor=\"middle\">{unit}</text>")
    }
}

/// Cases of one size are one point, at the geometric mean of their times.
fn times_by_size(cases: &[&Case], solver: &str) -> Vec<(u64, f64)> {
    let mut logs: BTreeMap<u64, Vec<f64>> = BTreeMap::new();
    for row in cases.iter().filter_map(|case| case.row(solver)) {
        if let Some(time) = row.ranked_time() {
            logs.entry(row.size).or_default().push(time.ln());
        }
    }
    let mean = |logs: Vec<f64>| (logs.iter().sum::<f64>() / logs.len() as f64).exp();
    logs.into_iter().map(|(size, logs)| (size, mean(logs))).collect()
}

/// Maps the whole numbers around some values onto a run of pixels.
struct Axis {
    low: f64,
    high: f64,
    pixels: (f64, f64),
}

impl Axis {
    fn around(values: impl Iterator<Item = f64> + Clone, from: f64, to: f64) -> Axis {
        let low = values.clone().fold(f64::INFINITY, f64::min).floor();
        let high = values.fold(low + 1.0, f64::max).ceil();
        Axis { low, high, pixels: (from, to) }
    }

    fn pixel(&self, value: f64) -> f64 {
        let (from, to) = self.pixels;
        from + (to - from) * (value - self.low) / (self.high - self.low)
    }

    /// At most nine.
    fn ticks(&self) -> impl Iterator<Item = f64> {
        let step = ((self.high - self.low) / 8.0).ceil().max(1.0);
        (0..9).map(move |tick| self.low + f64::from(tick) * step).filter(|&tick| tick <= self.high)
    }
}
