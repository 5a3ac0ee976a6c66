//! The report as one page. All of it is markup; the script only sorts the table.

mod chart;
mod table;

use std::fmt::{self, Formatter};

use super::Report;
use crate::block::Block;
use crate::ranking::Ranking;
use crate::text::html;
use crate::{Status, units};

const STYLE: &str = include_str!("../../../assets/report.css");
const SCRIPT: &str = include_str!("../../../assets/report.js");

pub(super) struct Page<'a>(pub(super) &'a Report<'a>);

impl fmt::Display for Page<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let report = self.0;
        let blocks = Vec::from_iter(report.blocks.iter().filter(|block| !block.solvers.is_empty()));
        writeln!(
            f,
            "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <link rel=\"icon\" href=\"data:,\">\n<title>mazelab benchmark</title>\n\
             <style>{STYLE}</style>\n</head>\n<body>\n<h1>mazelab benchmark</h1>"
        )?;
        for origin in &report.origins {
            writeln!(f, "<p class=\"faint\">{}</p>", html(origin))?;
        }
        write_tally(f, report)?;
        writeln!(f, "<h2>Ranking</h2>\n<div class=\"cards\">")?;
        blocks.iter().try_for_each(|block| write_ranking(f, block))?;
        writeln!(f, "</div>")?;
        write_failures(f, report)?;
        chart::write_section(f, &blocks)?;
        table::write_section(f, &blocks)?;
        writeln!(f, "<script type=\"module\">{SCRIPT}</script>\n</body>\n</html>")
    }
}

fn write_tally(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let count = |is_counted: fn(Status) -> bool| {
        report.rows.iter().filter(|row| is_counted(row.status)).count()
    };
    writeln!(
        f,
        "<p>{}: {} right, {} wrong or crashed, {} incomplete, unchecked or at a limit, {} skipped.</p>",
        units::plural(report.rows.len(), "row"),
        count(|status| status == Status::Ok),
        count(Status::is_fault),
        count(|status| status_class(status) == "limit"),
        count(|status| status == Status::Skipped),
    )
}

/// The class that gives a solver the same colour all through its block.
fn series_class(block: &Block, solver: &str) -> String {
    const COLOURS: usize = 10;
    let place = block.solvers.iter().position(|&other| other == solver).unwrap_or(0);
    format!("series-{}", place % COLOURS)
}

fn write_ranking(f: &mut Formatter<'_>, block: &Block) -> fmt::Result {
    let ranking = Ranking::of(block);
    let if_prepared = |cell: String| if ranking.has_preparation { cell } else { String::new() };
    writeln!(f, "<section class=\"card\"><h3>{}</h3>", html(&block.title()))?;
    writeln!(
        f,
        "<table class=\"ranking\"><thead><tr><th>solver</th><th>speed</th>\
         <th class=\"number\">time</th>{}<th class=\"number\">solved</th></tr></thead><tbody>",
        if_prepared("<th class=\"number\">with prep</th>".to_owned()),
    )?;
    for place in &ranking.places {
        writeln!(
            f,
            "<tr><td>{}</td><td><div class=\"bar {}\" style=\"width:{:.1}%\"></div></td>\
             <td class=\"number\">{}</td>{}<td class=\"number{}\">{}</td></tr>",
            html(place.solver),
            series_class(block, place.solver),
            place.ratio.map_or(0.0, |ratio| 100.0 / ratio),
            place.ratio_text(),
            if_prepared(format!("<td class=\"number\">{}</td>", place.prepared_text())),
            if place.solved_all() { "" } else { " limit" },
            place.solved_text(),
        )?;
    }
    writeln!(f, "</tbody></table><p class=\"faint\">{}</p></section>", ranking.basis())
}

fn status_class(status: Status) -> &'static str {
    match status {
        Status::Ok | Status::Skipped => "faint",
        _ if status.is_fault() => "fault",
        _ => "limit",
    }
}

fn write_failures(f: &mut Formatter<'_>, report: &Report) -> fmt::Result {
    let mut failures = report.rows.clone();
    failures.retain(|row| !matches!(row.status, Status::Ok | Status::Skipped));
    failures.sort_by_key(|row| !row.status.is_fault());
    if failures.is_empty() {
        return Ok(());
    }
    writeln!(f, "<h2>Failures and limits</h2>\n<ul class=\"failures\">")?;
    for row in failures {
        let (solver, case, verdict) = (html(&row.solver), html(&row.case), html(&row.verdict()));
        let class = status_class(row.status);
        writeln!(
            f,
            "<li><b>{solver}</b> on {case}: <span class=\"{class}\">{verdict}</span></li>"
        )?;
    }
    writeln!(f, "</ul>")
}
