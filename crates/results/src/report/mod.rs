//! Rows shown to people: in the terminal, as Markdown, as CSV and as a page.

mod cell;
mod csv;
mod html;
mod markdown;
mod terminal;

use crate::block::{Block, distinct};
use crate::{ResultFile, Row};

/// The rows of some result files, merged.
pub struct Report<'a> {
    /// A line for each machine and build.
    origins: Vec<String>,
    rows: Vec<&'a Row>,
    blocks: Vec<Block<'a>>,
}

impl<'a> Report<'a> {
    /// The report on every row of `files`.
    pub fn of(files: &'a [ResultFile]) -> Report<'a> {
        let rows = Vec::from_iter(files.iter().flat_map(|file| &file.rows));
        let headers = files.iter().flat_map(|file| &file.headers);
        let origins = distinct(headers.map(ToString::to_string));
        Report { origins, blocks: Block::arrange(&rows), rows }
    }

    /// Whether the rows come from several machines or builds, so that ratios may mislead.
    pub fn is_mixed(&self) -> bool {
        self.origins.len() > 1
    }

    /// Tables and rankings within 100 columns, with ANSI styles.
    pub fn to_text(&self) -> String {
        terminal::Terminal(self).to_string()
    }

    /// Tables and rankings as Markdown.
    pub fn to_markdown(&self) -> String {
        markdown::Markdown(self).to_string()
    }

    /// A header, and a line for each row.
    pub fn to_csv(&self) -> String {
        csv::table(&self.rows)
    }

    /// One page that needs no other file.
    pub fn to_html(&self) -> String {
        html::Page(self).to_string()
    }
}
