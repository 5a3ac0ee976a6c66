//! Telling the rows of a maze from the lines around them.
//!
//! The symbols of the maze are the usual ones and those that recur from row to row. A line that
//! is mostly other symbols is text. Text may stand above and below the rows, but not among them.

use super::layout::{has_word, is_prose, without_header};
use super::{BLANK, Row, Sheet, Symbol, sample};
use crate::ReadOptions;
use crate::detect::walls::{USUAL_WALLS, is_mark};
use crate::drawn::strokes::is_box;
use crate::error::Fault;

/// More numbers than a size and two ends are something else.
const MOST_NUMBERS: usize = 6;
const MOST_NUMBER_LINES: usize = 6;

/// A line of nothing but whole numbers.
#[derive(Clone, Debug)]
pub(crate) struct Numbers {
    pub(crate) offset: usize,
    pub(crate) values: Vec<usize>,
}

/// What most rows are like.
struct Body {
    is_own: [bool; 256],
    width: usize,
}

/// Leaves only the rows in `sheet.rows`, and at least one.
pub(super) fn set_aside(sheet: &mut Sheet<'_>, options: &ReadOptions) -> Result<(), Fault> {
    let mut rows = std::mem::take(&mut sheet.rows);
    let body = Body::of(&rows, sheet, options);
    let is_row = |row: &Row<'_>| !row.is_blank() && !body.is_aside(row);
    let (Some(first), Some(last)) = (rows.iter().position(is_row), rows.iter().rposition(is_row))
    else {
        let first = rows.iter().find(|row| !row.is_blank());
        let cause = if first.is_some() { "this is text, and no maze" } else { "the file is empty" };
        let help = "a maze is rows of tiles, such as `#S..G#`; `mazelab generate` makes one";
        return Err(Fault::new(cause, help).at(first.map(|row| row.line.offset)));
    };
    let (above, below) = (&rows[..first], &rows[last + 1..]);
    sheet.above = above.iter().filter_map(numbers).collect();
    sheet.below = below.iter().filter_map(numbers).collect();
    sheet.ends = above.iter().chain(below).filter_map(stated_end).collect();
    if let Some(extra) = sheet.above.iter().chain(&sheet.below).nth(MOST_NUMBER_LINES) {
        let help = "a maze is a grid of tiles; a list of nodes or edges cannot be read";
        return Err(
            Fault::new("these lines of numbers are no rows of a grid", help).at(extra.offset)
        );
    }
    let is_text = |row: &&Row<'_>| !row.is_blank() && numbers(row).is_none();
    if let Some(text) = above.iter().chain(below).find(is_text) {
        let shown =
            String::from_iter(text.line.text.trim().chars().take(40).map(crate::text::printable));
        sheet.guesses.push(format!("took the line `{shown}` as text, not as a row"));
    }
    rows.truncate(last + 1);
    rows.drain(..first);

    let is_intruder = |row: &&Row<'_>| row.width() != body.width && body.is_text(row);
    if let Some(text) = rows.iter().find(is_intruder) {
        let help = "keep one maze in a file, with any text above or below it";
        return Err(
            Fault::new("this line is among the rows, but is none", help).at(text.line.offset)
        );
    }
    let lines = rows.len();
    sheet.rows = without_empty_lines(rows, &body)?;
    if (1..sheet.rows.len().saturating_sub(1)).contains(&(lines - sheet.rows.len())) {
        let guess = "passed over an empty line among the rows; if it is floor, write it as dots";
        sheet.guesses.push(guess.to_owned());
    }
    Ok(())
}

/// A line of blanks is a row of floor only if it is full width and no side wall runs past it.
fn without_empty_lines<'a>(mut rows: Vec<Row<'a>>, body: &Body) -> Result<Vec<Row<'a>>, Fault> {
    let blanks = Vec::from_iter((0..rows.len()).filter(|&at| rows[at].is_blank()));
    let filled = rows.len() - blanks.len();
    let floor_tiles =
        |row: &Row<'_>| row.tiles[..row.width()].iter().filter(|t| b" .0".contains(t)).count();
    let is_solid = |row: &Row<'_>| 4 * floor_tiles(row) < row.width();
    let has_sides = |row: &Row<'_>| row.width() == body.width && row.tiles.first() != Some(&BLANK);
    let floor_is_blank =
        rows.iter().take(64).any(|row| row.tiles[..row.width()].trim_ascii().contains(&BLANK));
    let mut is_kept = vec![true; rows.len()];
    for run in blanks.chunk_by(|a, b| a + 1 == *b) {
        let (first, next) = (run[0], run[run.len() - 1] + 1);
        let neighbours = [&rows[first - 1], &rows[next]];
        let is_double_spaced = blanks.len() + 1 >= filled;
        if !is_double_spaced
            && first > 2
            && next + 2 < rows.len()
            && neighbours.into_iter().all(is_solid)
        {
            let help = "keep one maze in a file, or remove the empty line if this is one maze";
            return Err(Fault::new("a second maze begins here", help).at(rows[next].line.offset));
        }
        let may_be_floor =
            floor_is_blank && !is_double_spaced && !neighbours.into_iter().all(has_sides);
        for &at in run {
            is_kept[at] = may_be_floor && rows[at].tiles.len() >= body.width;
        }
    }
    let mut is_kept = is_kept.into_iter();
    rows.retain(|_| is_kept.next() == Some(true));
    Ok(rows)
}

impl Body {
    fn of(rows: &[Row<'_>], sheet: &Sheet<'_>, options: &ReadOptions) -> Body {
        let mut picked = Vec::from_iter(sample(rows).filter(|row| !row.is_blank()));
        picked.retain(|row| !is_prose(row.line.text));
        without_header(&mut picked, |row| row.line.text);
        // The width that holds the most tiles, so that short lines above count for little.
        let widths = Vec::from_iter(picked.iter().map(|row| row.width()));
        let tiles =
            |&width: &usize| (widths.iter().filter(|&&w| w == width).count().pow(2) * width, width);
        let width = widths.iter().copied().max_by_key(tiles).unwrap_or(0);
        picked.retain(|row| 2 * row.width() > width);

        let mut rows_with = [0; 256];
        for row in &picked {
            let mut has = [false; 256];
            row.tiles.iter().take(4096).for_each(|&tile| has[usize::from(tile)] = true);
            has[usize::from(b'0')] |= has[usize::from(b'1')];
            rows_with.iter_mut().zip(has).for_each(|(rows, has)| *rows += usize::from(has));
        }
        let recurs = |symbol: Symbol| {
            let rows = rows_with[usize::from(symbol)];
            rows >= picked.len().clamp(1, 2) && 3 * rows >= picked.len()
        };
        let alphabet = &sheet.alphabet;
        let is_own = std::array::from_fn(|symbol| match symbol as Symbol {
            symbol if options.wall.as_ref().is_some_and(|wall| alphabet.is_in(symbol, wall)) => {
                true
            }
            b'0' | b'1' => recurs(b'0'),
            symbol @ (b'-' | b'_') => recurs(symbol) || recurs(b'|'),
            b'|' => recurs(b'|') || recurs(b'-'),
            b'.' => true,
            symbol => {
                recurs(symbol)
                    || alphabet.is_in(symbol, USUAL_WALLS)
                    || alphabet.char(symbol).is_some_and(is_box)
            }
        });
        Body { is_own, width }
    }

    /// Whether a line at the top or the bottom is something other than a row.
    fn is_aside(&self, row: &Row<'_>) -> bool {
        let is_own = |tile: &Symbol| *tile != BLANK && self.is_own[usize::from(*tile)];
        let is_short = row.width() < self.width;
        let is_numbers = numbers(row).is_some_and(|Numbers { values, .. }| {
            let is_run_of_tiles =
                values.len() == 1 && 2 * row.width() > self.width && values[0] > 999;
            let is_cut_row =
                values.len() % 2 == 1 && values.len() > 1 && values.iter().all(|&v| v < 2);
            (is_short && !is_run_of_tiles && !is_cut_row) || !row.tiles.iter().any(is_own)
        });
        let labels = row.tiles.iter().copied().skip_while(|&tile| tile == BLANK);
        is_numbers || self.is_text(row) || (row.layout.is_separated() && counts_up(labels))
    }

    fn is_text(&self, row: &Row<'_>) -> bool {
        // A row shows itself at once, so a long one is not read to its end.
        let tiles = || row.tiles.iter().copied().take(128).filter(|t| !matches!(*t, BLANK | b'\t'));
        let foreign = || tiles().filter(|&tile| !self.is_own[usize::from(tile)]);
        let foreign_count = foreign().count();
        if foreign_count == 0 {
            return false;
        }
        if 2 * foreign_count < tiles().count() {
            // Between separators a whole word is one tile.
            return row.layout.is_separated()
                && 2 * row.width() < self.width
                && has_word(row.line.text);
        }
        if foreign().all(is_mark) {
            return foreign_count > 2 && row.width() != self.width && has_word(row.line.text);
        }
        let mut kinds = Vec::from_iter(tiles());
        kinds.sort_unstable();
        kinds.dedup();
        let is_underline = kinds == b"=" || kinds == b"-";
        row.width() != self.width
            || is_underline
            || (kinds.len() > 2 && 2 * foreign_count > tiles().count())
    }
}

/// Whether these are the labels of a spreadsheet's rows or columns: 0 1 2, 1 2 3 or A B C.
pub(super) fn counts_up(labels: impl Iterator<Item = Symbol>) -> bool {
    let labels = Vec::from_iter(labels.take(9));
    labels.len() >= 3
        && [&b"012345678"[..], b"123456789", b"ABCDEFGHI"]
            .iter()
            .any(|all| all.starts_with(&labels))
}

/// The position in a line such as `Start: (1, 1)` or `exit 3 5`.
fn stated_end(row: &Row<'_>) -> Option<Numbers> {
    const NAMES: [&str; 9] =
        ["start", "source", "entry", "entrance", "end", "goal", "exit", "target", "finish"];
    let text = row.line.text;
    let first_word = text.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty())?;
    let digits = text.split(|c: char| !c.is_ascii_digit());
    let values = Vec::from_iter(digits.filter_map(|digits| digits.parse().ok()).take(5));
    let is_end = NAMES.iter().any(|name| name.eq_ignore_ascii_case(first_word));
    (is_end && matches!(values.len(), 2 | 4))
        .then(|| Numbers { offset: row.line.trimmed().offset, values })
}

fn numbers(row: &Row<'_>) -> Option<Numbers> {
    let is_separator = |letter: char| letter.is_whitespace() || ",;:x×\"".contains(letter);
    let text = row.line.text;
    if text.len() > 256 || (row.layout.is_separated() && row.width() > MOST_NUMBERS) {
        return None;
    }
    let fields = text.split(is_separator).filter(|field| !field.is_empty());
    let value = |field: &str| {
        let is_number = field.bytes().all(|digit| digit.is_ascii_digit());
        let is_tiles = field.len() > 1 && field.starts_with('0');
        (is_number && !is_tiles).then(|| field.parse().unwrap_or(usize::MAX))
    };
    // In an object such as {"x": 1, "y": 2}, the numbers stand behind their keys.
    let is_object = text.contains("\":");
    let values: Option<Vec<usize>> = if is_object {
        Some(fields.filter_map(value).collect())
    } else {
        fields.map(value).collect()
    };
    let values = values.filter(|values| (1..=MOST_NUMBERS).contains(&values.len()))?;
    Some(Numbers { offset: row.line.trimmed().offset, values })
}
