//! Reports and comparisons, from handwritten rows and with no clock.

use mazelab_results::{Comparison, Header, Report, ResultFile, Row, Status};

fn row(solver: &str, case: &str, status: Status) -> Row {
    let mut row = Row::default();
    (row.task, row.solver, row.case) = ("any-path".into(), solver.into(), case.into());
    (row.input_hash, row.status, row.moves) = (case.into(), status, Some(4));
    row
}

/// Five samples around `median`, `step` apart.
fn timed(solver: &str, case: &str, median: u64, step: u64) -> Row {
    let mut row = row(solver, case, Status::Ok);
    row.set_samples((0..5).map(|place| median + place * step - 2 * step).collect());
    row
}

fn failed(solver: &str, case: &str, status: Status, detail: &str) -> Row {
    let mut row = row(solver, case, status);
    row.detail = Some(detail.into());
    row
}

fn file(rows: Vec<Row>) -> [ResultFile; 1] {
    [ResultFile::new(Header::default(), rows)]
}

fn plain(styled: impl ToString) -> String {
    anstream::adapter::strip_str(&styled.to_string()).to_string()
}

fn read(text: &str) -> Result<ResultFile, String> {
    ResultFile::read("r.jsonl", text.as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn the_table_says_why_a_cell_has_no_time_and_ranks_on_common_cases() {
    let mut unchecked = timed("hare", "d", 10, 0);
    (unchecked.status, unchecked.work, unchecked.peak_bytes) =
        (Status::Unchecked, Some(1500), Some(8192));
    let rows = vec![
        timed("tortoise", "a", 8000, 80),
        timed("hare", "a", 1000, 0),
        failed("fish", "a", Status::Skipped, "not for 4 moves"),
        timed("tortoise", "b", 1000, 0),
        timed("hare", "b", 2000, 0),
        timed("tortoise", "c", 9_000_000_000, 0),
        failed("hare", "c", Status::Wrong, "step 2, from 1,1, runs into a wall"),
        failed("tortoise", "d", Status::Timeout, "over 1 s"),
        unchecked,
    ];
    let text = plain(Report::of(&file(rows)).to_text());
    assert_eq!(
        text.split_once("\n\n").unwrap().1,
        "\
any-path  tortoise           hare
--------  -----------------  --------------------
a         8.00 µs ±1% 8.0x   1.00 µs ±0% 1.0x
b         1.00 µs ±0% 1.0x   2.00 µs ±0% 2.0x
c         9.00 s ±0% 1.0x    wrong [1]
d         timeout: over 1 s  10 ns ±0% ?
                             work 1.50k, 8.00 KiB
                             unchecked

[1] wrong: step 2, from 1,1, runs into a wall
skipped (not for 4 moves): fish
Ranking (geometric mean over 2 cases that all finished)
  1. hare        1.0x  solved 2/3, 1 unchecked
  2. tortoise    2.0x  solved 3/4
"
    );
}

#[test]
fn the_ranking_shows_what_preparation_hides() {
    let mut planner = timed("planner", "a", 1_000_000, 0);
    planner.prepare_ns = Some(15_000_000);
    let files = file(vec![timed("plain", "a", 4_000_000, 0), planner]);
    let report = Report::of(&files);
    let text = plain(report.to_text());
    let ranking = "  1. planner    1.0x     4.0x with prep  solved 1/1\n  \
                   2. plain      4.0x     1.0x with prep  solved 1/1\n";
    assert!(text.ends_with(ranking), "{text}");
    assert!(report.to_markdown().contains("| planner | 1.0x | 4.0x | 1/1 |"));
    assert!(report.to_html().contains("1.0x</td><td class=\"number\">4.0x</td>"));
}

#[test]
fn the_table_fits_100_columns_whatever_the_names() {
    let case = "a/very/long/path/".repeat(9);
    let solvers = (0..12).map(|number| format!("solver-{number}-{}", "x".repeat(9 * number)));
    let rows = solvers.flat_map(|solver| {
        [timed(&solver, &case, 1000, 10), failed(&solver, "b", Status::Crash, &"oh no ".repeat(50))]
    });
    let text = plain(Report::of(&file(rows.collect())).to_text());
    assert!(text.lines().all(|line| line.chars().count() <= 100), "{text}");
    assert!(
        (0..12).all(|number| text.matches(&format!("solver-{number}-")).count() == 2),
        "{text}"
    );
}

#[test]
fn a_row_that_two_files_have_is_shown_twice() {
    let files = [1000, 3000]
        .map(|median| ResultFile::new(Header::default(), vec![timed("s", "a", median, 0)]));
    let text = Report::of(&files).to_text();
    assert!(text.contains("1.00 µs") && text.contains("3.00 µs"), "{text}");
}

#[test]
fn names_stay_text_everywhere() {
    let name = "=1+1,\"x\" <img src=x> | [a](b)\n\x1b[2J";
    let mut rows = vec![
        timed(name, name, 1000, 0),
        timed(name, "b", 1000, 0),
        failed("s", name, Status::Wrong, name),
    ];
    for (size, row) in (1..).zip(&mut rows) {
        (row.kind, row.task, row.size) = (name.into(), name.into(), size);
    }
    let files = file(rows);
    let report = Report::of(&files);
    assert!(!report.to_text().contains("\x1b[2J"));
    let html = report.to_html();
    assert!(
        html.contains("&#60;img") && html.contains("Time against size") && !html.contains("<img")
    );
    let markdown = report.to_markdown();
    assert!(markdown.contains(r"&#60;img src=x&#62; \| \[a\](b)") && !markdown.contains("<img"));

    let csv = report.to_csv();
    assert_eq!(csv.lines().count(), 4);
    for record in csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap) {
        assert!(
            record[0].starts_with("'=1+1,\"x\"")
                && !record.iter().any(|cell| cell.starts_with('='))
        );
    }
}

#[test]
fn a_file_of_the_first_format_opens_whole() {
    let file = read(include_str!("fixtures/format-1.jsonl")).unwrap();
    let mut again = Vec::new();
    mazelab_results::write_line(&mut again, &file.headers[0]).unwrap();
    file.rows.iter().for_each(|row| mazelab_results::write_line(&mut again, row).unwrap());
    let values = |text: &[u8]| -> Vec<serde_json::Value> {
        serde_json::Deserializer::from_slice(text).into_iter().map(Result::unwrap).collect()
    };
    let stored = values(include_bytes!("fixtures/format-1.jsonl"));
    assert_eq!(stored.len(), 1 + file.rows.len());
    for (stored, again) in stored.iter().zip(values(&again)) {
        stored
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(&again[key], value, "{key}"));
    }
}

#[test]
fn only_the_last_row_may_be_cut_off() {
    let whole = include_str!("fixtures/format-1.jsonl");
    let header_length = whole.find('\n').unwrap();
    for length in (header_length..whole.len()).step_by(7) {
        let cut = &whole[..length];
        let whole_rows = cut.lines().skip(1).filter(|line| line.ends_with('}')).count();
        assert_eq!(read(cut).unwrap().rows.len(), whole_rows, "{cut}");
    }
    let damaged = format!("{}\n{{\"task\": \"any\n{whole}", &whole[..header_length]);
    assert!(read(&damaged).unwrap_err().starts_with("r.jsonl:2: this row is damaged"));
    assert_eq!(
        read(&format!("\u{feff}{}\n{whole}", whole.replace('\n', "\r\n"))).unwrap().headers.len(),
        2
    );
}

#[test]
fn other_files_are_refused_with_the_reason() {
    assert!(read("{\"mazelab_results\": 2}").unwrap_err().contains("has format 2"));
    for text in ["", "hello\n", "{}\n", "{\"mazelab_results\": 0}"] {
        assert!(read(text).unwrap_err().starts_with("r.jsonl:1: not a result file"), "{text}");
    }
    assert_eq!(
        read("{\"mazelab_results\": 1}\n{}\n").unwrap_err(),
        "r.jsonl:2: missing field `task`"
    );
    let endless = ResultFile::read("zero", std::io::BufReader::new(std::io::repeat(0)));
    assert!(endless.is_err());
}

fn regresses(old: Row, new: Row) -> bool {
    Comparison::new(&file(vec![old])[0], &file(vec![new])[0], 0.15).has_regressed()
}

#[test]
fn slower_means_past_both_the_threshold_and_the_noise() {
    let row = |median, step| timed("s", "a", median, step);
    assert!(regresses(row(1000, 10), row(1300, 13)));
    assert!(regresses(row(1000, 200), row(3000, 600)));
    assert!(!regresses(row(1000, 10), row(1100, 11)));
    assert!(!regresses(row(1000, 200), row(1300, 260)));
    assert!(!regresses(row(1300, 10), row(1000, 10)));
}

#[test]
fn a_comparison_lists_every_sort_of_change() {
    let work = |work, mut row: Row| {
        row.work = Some(work);
        row
    };
    let steady = |case| timed("s", case, 1000, 0);
    let mut renamed = steady("same");
    renamed.case = "renamed".into();
    let old = ["breaks", "slows", "gone", "same"].map(steady).into_iter();
    let old =
        file(old.chain([work(5, steady("works")), row("s", "mends", Status::Timeout)]).collect());
    let new = file(vec![
        steady("fresh"),
        work(6, steady("works")),
        steady("mends"),
        timed("s", "slows", 2000, 0),
        failed("s", "breaks", Status::Wrong, "a wall"),
        renamed,
    ]);
    assert_eq!(
        plain(Comparison::new(&old[0], &new[0], 0.15)),
        "\
No longer ok (1)
  s on breaks: ok -> wrong: a wall

Slower (1)
  s on slows: 1.00 µs ±0% -> 2.00 µs ±0% (+100%)

Now ok (1)
  s on mends: timeout -> ok

Other work, in about the same time (1)
  s on works: 1.00 µs ±0% -> 1.00 µs ±0% (+0%), work 5 -> 6

Only in the old file (1)
  s on gone: 1.00 µs ±0%

Only in the new file (1)
  s on fresh: 1.00 µs ±0%

5 rows compared, 2 regressions.
"
    );
}

#[test]
fn doubts_are_listed_and_do_not_fail() {
    let prepared = |prepare_ns| {
        let mut row = timed("s", "b", 1000, 0);
        row.prepare_ns = Some(prepare_ns);
        row
    };
    let old = file(vec![timed("s", "a", 1000, 200), prepared(1_000_000)]);
    let new = file(vec![timed("s", "a", 1300, 260), prepared(5_000_000)]);
    let comparison = Comparison::new(&old[0], &new[0], 0.15);
    let text = plain(&comparison);
    assert!(
        text.contains("too noisy to tell (1)\n  s on a")
            && text.contains("prep 1.00 ms -> 5.00 ms"),
        "{text}"
    );
    assert!(!comparison.has_regressed());
}

#[test]
fn a_slower_machine_excuses_a_row_and_a_faster_one_accuses_none() {
    let row = |median, yardstick_ns| {
        let mut row = timed("s", "a", median, 0);
        row.yardstick_ns = Some(yardstick_ns);
        row
    };
    assert!(!regresses(row(1000, 100), row(1500, 150)));
    assert!(regresses(row(1000, 100), row(2000, 150)));
    assert!(!regresses(row(1000, 150), row(1000, 100)));
}

#[test]
fn many_noisy_rows_that_rise_together_are_slower() {
    let rows = |count: usize, median: u64| {
        file((0..count).map(|case| timed("s", &case.to_string(), median, median / 10)).collect())
    };
    let regresses = |count, median, threshold| {
        Comparison::new(&rows(count, 1000)[0], &rows(count, median)[0], threshold).has_regressed()
    };
    assert!(regresses(10, 1300, 0.15));
    assert!(!regresses(9, 1300, 0.15));
    assert!(!regresses(10, 1050, 0.02));
}
