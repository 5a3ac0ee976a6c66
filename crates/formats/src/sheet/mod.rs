//! The rows of a text maze, a byte for each tile, however they were typed or saved.
//!
//! Separators, quotes, brackets, titles and indentation end here. What a symbol means is for
//! [`detect`](crate::detect) to say.

mod alphabet;
mod layout;
mod list;
mod titles;

use std::borrow::Cow;

use mazelab_grid::{Grid, Pos};

pub(crate) use self::alphabet::{Alphabet, BLANK, Symbol};
use self::layout::Layout;
pub(crate) use self::titles::Numbers;
use crate::ReadOptions;
use crate::error::Fault;
use crate::text::{Line, lines};

#[derive(Debug)]
pub(crate) struct Row<'a> {
    line: Line<'a>,
    layout: Layout,
    /// Borrowed from the file for plain ASCII, so that a large maze is never copied.
    pub(crate) tiles: Cow<'a, [Symbol]>,
}

#[derive(Debug)]
pub(crate) struct Sheet<'a> {
    /// At least one. None ends in a blank, so they may be shorter than `cols`.
    pub(crate) rows: Vec<Row<'a>>,
    pub(crate) cols: usize,
    pub(crate) alphabet: Alphabet,
    /// How often each symbol occurs, padding left out.
    counts: Box<[usize; 256]>,
    /// The lines of numbers above and below the rows.
    pub(crate) above: Vec<Numbers>,
    pub(crate) below: Vec<Numbers>,
    /// The lines of text there that give the position of an end.
    pub(crate) ends: Vec<Numbers>,
    pub(crate) guesses: Vec<String>,
    /// The symbols that were dropped from the front of each row.
    indent: usize,
    /// 2 where every second character was a blank between tiles.
    stride: usize,
}

impl<'a> Sheet<'a> {
    /// With `is_head`, the text is only the beginning of a file, and may stop anywhere.
    pub(crate) fn parse(
        text: &'a str,
        options: &ReadOptions,
        is_head: bool,
    ) -> Result<Sheet<'a>, Fault> {
        let lines = inside_fence(Vec::from_iter(lines(text)));
        let mut alphabet = Alphabet::default();
        let rows = if list::is_list(&lines) {
            let whole = Line { offset: 0, text };
            let span = whole.part(&text[lines[0].offset..lines[lines.len() - 1].end()]);
            list::rows(span, &mut alphabet, is_head)?
        } else {
            let layout = Layout::of(&lines);
            lines.into_iter().map(|line| layout.row(line, &mut alphabet)).collect()
        };
        let mut sheet = Sheet {
            rows,
            cols: 0,
            alphabet,
            counts: Box::new([0; 256]),
            above: Vec::new(),
            below: Vec::new(),
            ends: Vec::new(),
            guesses: Vec::new(),
            indent: 0,
            stride: 1,
        };
        titles::set_aside(&mut sheet, options)?;
        sheet.square_up();
        Grid::check_size(sheet.rows.len(), sheet.cols)?;
        sheet.counts = census(&sheet.rows);
        if let Some(tab) = sheet.find(b'\t').next() {
            let help = "replace the tabs with blanks, as `expand` does";
            return Err(Fault::new("a tab stands for an unknown number of tiles", help)
                .at(sheet.offset(tab)));
        }
        Ok(sheet)
    }

    /// Drops what surrounds the tiles of each row: indentation, a row number, blanks.
    fn square_up(&mut self) {
        let is_blank = |tile: &&Symbol| matches!(**tile, BLANK | b'\t');
        let leading = |row: &Row<'_>| row.tiles.iter().take_while(is_blank).count();
        let first_tiles = self.rows.iter().map(|row| row.tiles[0]);
        let is_numbered = self.rows[0].layout.is_separated() && titles::counts_up(first_tiles);
        let filled = self.rows.iter().filter(|row| !row.is_blank());
        self.indent = if is_numbered { 1 } else { filled.map(leading).min().unwrap_or(0) };
        for row in &mut self.rows {
            let end = row.width();
            let start = self.indent.min(end);
            match &mut row.tiles {
                Cow::Borrowed(tiles) => *tiles = &tiles[start..end],
                Cow::Owned(tiles) => {
                    tiles.truncate(end);
                    tiles.drain(..start);
                }
            }
        }
        self.cols = self.rows.iter().map(|row| row.tiles.len()).max().unwrap_or(0);

        let is_spaced = |row: &Row<'_>| {
            !row.layout.is_separated() && row.tiles.iter().skip(1).step_by(2).all(|&t| t == BLANK)
        };
        if self.cols >= 5 && self.rows.len() > 1 && self.rows.iter().all(is_spaced) {
            for row in &mut self.rows {
                row.tiles = row.tiles.iter().copied().step_by(2).collect();
            }
            (self.cols, self.stride) = (self.cols.div_ceil(2), 2);
        }
    }

    /// The symbol at `pos`, which is blank past the end of a row.
    pub(crate) fn at(&self, pos: Pos) -> Symbol {
        self.rows[pos.row].tiles.get(pos.col).copied().unwrap_or(BLANK)
    }

    pub(crate) fn count(&self, symbol: Symbol) -> usize {
        self.counts[usize::from(symbol)]
    }

    pub(crate) fn has(&self, symbol: Symbol) -> bool {
        self.count(symbol) > 0
    }

    /// How many tiles are symbols that `is_wanted`.
    pub(crate) fn count_all(&self, is_wanted: impl Fn(Symbol) -> bool) -> usize {
        self.symbols().filter(|&symbol| is_wanted(symbol)).map(|symbol| self.count(symbol)).sum()
    }

    /// The symbols that occur.
    pub(crate) fn symbols(&self) -> impl Iterator<Item = Symbol> + Clone {
        (0..=Symbol::MAX).filter(|&symbol| self.has(symbol))
    }

    /// Where `symbol` occurs, in reading order.
    pub(crate) fn find(&self, symbol: Symbol) -> impl Iterator<Item = Pos> {
        let in_rows = self.rows.iter().enumerate().flat_map(move |(row, Row { tiles, .. })| {
            memchr::memchr_iter(symbol, tiles).map(move |col| Pos::new(row, col))
        });
        in_rows.take(self.count(symbol))
    }

    /// Where the tile at `pos` is in the text.
    pub(crate) fn offset(&self, pos: Pos) -> usize {
        let row = &self.rows[pos.row];
        row.layout.offset(row.line, self.indent + pos.col * self.stride)
    }

    /// What stands between two tiles.
    pub(crate) fn separator(&self) -> &'static str {
        if self.stride == 2 { " " } else { self.rows[0].layout.separator() }
    }
}

impl Row<'_> {
    /// The tiles up to the last that is not blank.
    fn width(&self) -> usize {
        self.tiles.iter().rposition(|tile| !matches!(*tile, BLANK | b'\t')).map_or(0, |at| at + 1)
    }

    fn is_blank(&self) -> bool {
        self.width() == 0
    }
}

/// The lines of the longest fenced block of Markdown, or all of them if there is none.
fn inside_fence(mut lines: Vec<Line<'_>>) -> Vec<Line<'_>> {
    let is_fence = |&at: &usize| lines[at].text.trim_start().starts_with("```");
    let fences = Vec::from_iter((0..lines.len()).filter(is_fence));
    if let Some(&[open, close]) = fences.chunks_exact(2).max_by_key(|pair| pair[1] - pair[0]) {
        lines.truncate(close);
        lines.drain(..=open);
    }
    lines
}

/// Up to 64 items, spread evenly.
fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> + Clone {
    // An odd step meets both rows of cells and rows of posts, and both lines of double spacing.
    items.iter().step_by(items.len().div_ceil(64) | 1)
}

/// Counts the symbols. A maze is mostly two of them, and counting those by comparison
/// vectorises, so only the rare stretch with a third goes through the table.
fn census(rows: &[Row<'_>]) -> Box<[usize; 256]> {
    let mut counts = Box::new([0; 256]);
    let mut usual = [b'#', b'.'];
    for stretch in rows.iter().flat_map(|row| row.tiles.chunks(224)) {
        let count =
            |symbol| stretch.iter().fold(0u8, |n, &t| n.wrapping_add(u8::from(t == symbol)));
        let found = usual.map(|symbol| usize::from(count(symbol)));
        if found[0] + found[1] == stretch.len() {
            counts[usize::from(usual[0])] += found[0];
            counts[usize::from(usual[1])] += found[1];
        } else {
            stretch.iter().for_each(|&tile| counts[usize::from(tile)] += 1);
            let other = stretch.iter().find(|&&tile| tile != stretch[0]);
            usual = [stretch[0], other.copied().unwrap_or(!stretch[0])];
        }
    }
    counts
}
