//! Working out what a file is.

pub(crate) mod ends;

use mazelab_grid::{Grid, Pos};

use crate::draft::{Custom, Draft, Marked};
use crate::error::Fault;
use crate::look::Glyphs;
use crate::{Format, Look, ReadError, ReadOptions, json, movingai};

pub(crate) fn is_image(head: &[u8]) -> bool {
    head.starts_with(b"\x89PNG")
}

pub(crate) fn check_head(name: &str, head: &[u8], _: &ReadOptions) -> Result<u64, ReadError> {
    let text = crate::text::decode(head);
    if head.contains(&0) {
        return Err(ReadError::new(name, "this is in no known format"));
    }
    if text.starts_with('{') {
        json::check_head(&text).map_err(|fault| fault.locate(name, &text, 1))?;
    }
    Ok(u64::MAX)
}

pub(crate) fn read_text(text: &str, options: &ReadOptions) -> Result<Draft, Fault> {
    if text.trim_start().starts_with('{') {
        return json::read(text, options);
    }
    if movingai::has_header(text) {
        return movingai::read(text, options);
    }
    let mut rows = Vec::from_iter(text.lines().map(str::trim_end).filter(|row| !row.is_empty()));
    let mut numbers: Vec<usize> = Vec::new();
    while let Some(Ok(line)) = rows
        .first()
        .map(|row| row.split_whitespace().map(str::parse).collect::<Result<Vec<usize>, _>>())
    {
        numbers.extend(line);
        rows.remove(0);
    }
    let cols = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let at = |pos: Pos| rows[pos.row].as_bytes().get(pos.col).copied().unwrap_or(b' ');
    let grid = Grid::from_fn(rows.len(), cols, |pos| !b"#+-|".contains(&at(pos)))?;
    let all = || (0..rows.len()).flat_map(|row| (0..cols).map(move |col| Pos::new(row, col)));
    let marked = |pos| Marked { pos, offset: None };
    let mut draft = Draft::new(Format::Chars, grid);
    draft.starts = all().filter(|&pos| at(pos) == b'S').map(marked).collect();
    draft.goals = all().filter(|&pos| at(pos) == b'G').map(marked).collect();
    if let [_, _, a, b, c, d] = numbers[..] {
        (draft.starts, draft.goals) = (vec![marked(Pos::new(a, b))], vec![marked(Pos::new(c, d))]);
        draft.format = Format::Judge;
    } else if text.contains('|') {
        let tiles = all().map(|pos| b"+-|".iter().position(|&w| w == at(pos)).unwrap_or(3) as u8);
        let texts = ["+", "-", "|", " "].map(str::to_owned).to_vec();
        let glyphs = Glyphs { cols, tiles: tiles.collect(), texts };
        draft.look = Look::plain("+", " ").with_separator("").with_glyphs(glyphs);
        (draft.format, draft.custom) = (Format::Course, Custom::Corners);
    } else if text.contains('+') {
        draft.look = Look::plain("+", " ").with_letters(Some('S'), None).with_marks_covering_ends();
        (draft.format, draft.custom) = (Format::Turtle, Custom::Exits);
    }
    Ok(draft)
}
