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
    /// The `I/N` of each file that is a shard.
    shards: Vec<&'a str>,
    rows: Vec<&'a Row>,
    blocks: Vec<Block<'a>>,
}

impl<'a> Report<'a> {
    /// The report on every row of `files`.
    pub fn of(files: &'a [ResultFile]) -> Report<'a> {
        let rows = Vec::from_iter(files.iter().flat_map(|file| &file.rows));
        let headers = files.iter().flat_map(|file| &file.headers);
        let origins = distinct(headers.clone().map(ToString::to_string));
        let shards = headers.filter_map(|header| header.settings.shard.as_deref()).collect();
        Report { origins, shards, blocks: Block::arrange(&rows), rows }
    }

    /// Whether the rows come from several machines or builds, so that ratios may mislead.
    pub fn is_mixed(&self) -> bool {
        self.origins.len() > 1
    }

    /// If the files are shards of one run, the first that is not among them, as `I/N`.
    pub fn missing_shard(&self) -> Option<String> {
        let count: usize = self.shards.first()?.split_once('/')?.1.parse().ok()?;
        let mut all = (1..=count).map(|number| format!("{number}/{count}"));
        all.find(|shard| !self.shards.contains(&shard.as_str()))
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
