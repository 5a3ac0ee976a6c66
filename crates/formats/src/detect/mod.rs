//! Every guess about a file. The readers only do as they are told from here.
//!
//! This module finds the format, by the first rule that applies:
//!
//! 1. The signature of an image, or the 256 bytes of a micromouse maze.
//! 2. The keys of `json`, the header of `movingai`, or the lines of a `.num` file.
//! 3. Two lines of numbers over `#` and `.`: `judge`.
//! 4. Mostly 0 and 1: `matrix`.
//! 5. Walls of strokes: `course` at a character a tile, `drawn` or `micromouse` if wider. A mere
//!    frame does not count.
//! 6. `+` walls with a start and no goal: `turtle`.
//! 7. Anything else: `chars`.
//!
//! [`walls`] and [`digits`] find what the symbols mean, [`scale`] the tiles of an image, and [`ends`] the
//! start and the goals. [`header`] and [`doubts`] refuse what could be read in two ways.

mod digits;
pub(crate) mod doubts;
pub(crate) mod ends;
mod header;
pub(crate) mod scale;
pub(crate) mod walls;

use std::borrow::Cow;

use self::walls::{Legend, USUAL_WALLS};
use crate::draft::Draft;
use crate::drawn::{self, Drawing};
use crate::error::Fault;
use crate::load::HEAD_BYTES;
use crate::sheet::Sheet;
use crate::{Format, ReadError, ReadOptions};
use crate::{course, image, json, judge, matrix, micromouse, movingai, text, tiles, turtle};

/// A file, by what its first bytes say.
pub(crate) enum Content<'a> {
    Image(&'a [u8]),
    MouseBytes(&'a [u8]),
    Text(Cow<'a, str>),
    Binary,
}

impl Content<'_> {
    pub(crate) fn of<'a>(bytes: &'a [u8], options: &ReadOptions) -> Content<'a> {
        let allows = |format| options.format.is_none_or(|given| given == format);
        if image::has_signature(bytes) && allows(Format::Image) {
            return Content::Image(bytes);
        }
        let text = text::decode(bytes);
        // DOS ends a file with Ctrl-Z, and C programs often write a string's closing zero.
        let end = text.trim_end_matches(['\0', '\x1a']).len();
        let is_control = |byte: u8| byte < b' ' && !byte.is_ascii_whitespace();
        let is_text =
            !text[..end].bytes().take(HEAD_BYTES).any(is_control) && (end > 0 || text.is_empty());
        match text {
            _ if allows(Format::Micromouse) && micromouse::is_binary(bytes) => {
                Content::MouseBytes(bytes)
            }
            _ if !is_text => Content::Binary,
            Cow::Borrowed(text) => Content::Text(Cow::Borrowed(&text[..end])),
            Cow::Owned(mut text) => {
                text.truncate(end);
                Content::Text(Cow::Owned(text))
            }
        }
    }

    /// What the offsets of faults refer to.
    pub(crate) fn text(&self) -> &str {
        if let Content::Text(text) = self { text } else { "" }
    }
}

pub(crate) fn read(content: &Content<'_>, options: &ReadOptions) -> Result<Draft, Fault> {
    let text = match content {
        Content::Image(bytes) => return image::read(bytes, options),
        Content::MouseBytes(bytes) => return micromouse::read_binary(bytes),
        Content::Text(text) if options.format != Some(Format::Image) => text,
        _ => return Err(not_a_maze(options)),
    };
    match headed_format(text, options) {
        Some(Format::Json) => json::read(text, options),
        Some(Format::MovingAi) => movingai::read(text, options),
        Some(_) => micromouse::read_numbers(text),
        None => read_sheet(&Sheet::parse(text, options, false)?, options),
    }
}

fn not_a_maze(options: &ReadOptions) -> Fault {
    match options.format {
        Some(format) => {
            Fault::new(format!("this is not in the format {format}"), "leave out --format")
        }
        None => Fault::new(
            "this is in no known maze format",
            "a maze is plain text, a PNG, BMP or GIF image, or a micromouse .maz file",
        ),
    }
}

/// The format, if it is one that is not simply rows.
fn headed_format(text: &str, options: &ReadOptions) -> Option<Format> {
    match options.format {
        Some(Format::Json | Format::MovingAi) => options.format,
        None if json::has_keys(text) => Some(Format::Json),
        None if movingai::has_header(text) => Some(Format::MovingAi),
        None | Some(Format::Micromouse) => {
            micromouse::is_numbers(text).then_some(Format::Micromouse)
        }
        Some(_) => None,
    }
}

fn read_sheet(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Draft, Fault> {
    let as_tiles = |legend: Legend| tiles::read(sheet, &legend, options);
    let format = options.format.unwrap_or_else(|| match () {
        () if judge::fits(sheet) => Format::Judge,
        () if matrix::fits(sheet) => Format::Matrix,
        () if has_strokes(sheet, options) => Format::Drawn,
        () => Format::Chars,
    });
    let mut draft = match format {
        Format::Judge => return judge::read(sheet, options),
        Format::Matrix => digits::read_matrix(sheet, options)?,
        Format::Course => Draft { format, ..as_tiles(Legend::of_strokes(sheet, options)?)? },
        Format::Drawn | Format::Micromouse => match Drawing::of(sheet)? {
            Some(drawing) if options.format.is_some() || !drawing.is_course() => {
                let draft = drawn::read(sheet, &drawing, options)?;
                let is_mouse = options.format.is_none() && micromouse::is_contest(&drawing, &draft);
                if is_mouse || format == Format::Micromouse {
                    micromouse::adopt(draft)
                } else {
                    draft
                }
            }
            None if options.format.is_some() => return Err(not_a_maze(options)),
            drawing => {
                let mut draft = as_tiles(Legend::of_strokes(sheet, options)?)?;
                if drawing.is_none() && sheet.rows[0].tiles.windows(3).any(|top| top == b"+--") {
                    let guess = "the posts are unevenly spaced, so each character is a tile; \
                                 --format course says so";
                    draft.guesses.push(guess.to_owned());
                }
                Draft { format: Format::Course, ..draft }
            }
        },
        _ => {
            let legend = Legend::of_chars(sheet, options)?;
            let has_pluses = legend.symbols(sheet, walls::Role::Wall).eq([b'+']);
            let draft = as_tiles(legend)?;
            let is_turtle = has_pluses && !draft.starts.is_empty() && draft.goals.is_empty();
            let is_turtle = options.format.map_or(is_turtle, |format| format == Format::Turtle);
            if is_turtle { turtle::adopt(draft) } else { draft }
        }
    };
    draft.guesses.splice(..0, sheet.guesses.iter().cloned());
    let has_size = header::check(sheet, &mut draft, options)?;
    Ok(if draft.format == Format::Course { course::adopt(draft, has_size) } else { draft })
}

/// Whether the walls are lines, across and down, rather than one solid symbol.
fn has_strokes(sheet: &Sheet<'_>, options: &ReadOptions) -> bool {
    let alphabet = &sheet.alphabet;
    let is_box = |symbol| alphabet.char(symbol).is_some_and(drawn::strokes::is_box);
    let is_stroke = |symbol| b"-_|".contains(&symbol) || is_box(symbol);
    let is_solid = |symbol| symbol != b'+' && alphabet.is_in(symbol, USUAL_WALLS);
    let is_named = |wall: &String| sheet.symbols().any(|s| is_stroke(s) && alphabet.is_in(s, wall));
    let has_lines = sheet.symbols().any(is_box)
        || (sheet.has(b'|') && (sheet.has(b'-') || sheet.has(b'_')))
        || (sheet.has(b'+')
            && sheet.has(b'-')
            && sheet.rows[0].tiles.windows(2).any(|two| two == b"+-")
            && sheet.has(b' '));
    has_lines
        && !walls::has_frame(sheet)
        && sheet.count_all(is_stroke) > sheet.count_all(is_solid)
        && options.wall.as_ref().is_none_or(is_named)
}

/// Refuses a long file from its `head` alone, if that cannot begin a maze. Otherwise gives the
/// most bytes that the maze can have.
pub(crate) fn check_head(name: &str, head: &[u8], options: &ReadOptions) -> Result<u64, ReadError> {
    let content = Content::of(head, options);
    // Room for UTF-16, for blanks around each row, and for text below the last.
    let room = |rows: usize, cols: usize| 4 * rows as u64 * (cols as u64 + 64) + (1 << 20);
    let check_text = |text: &str| match headed_format(text, options) {
        Some(Format::Json) => json::check_head(text).map(|()| u64::MAX),
        Some(Format::MovingAi) => {
            let (rows, cols) =
                movingai::read_header(&mut text::lines(text).filter(|l| !l.is_blank()))?;
            Ok(room(rows, cols))
        }
        Some(_) => Ok(u64::MAX),
        None => {
            // The last line is cut, perhaps in the middle of a character.
            let whole_lines = text.rfind('\n').filter(|&end| 2 * end > text.len());
            let sheet = Sheet::parse(&text[..whole_lines.unwrap_or(text.len())], options, true)?;
            if let Some([a @ (1..), b @ (1..), ..]) =
                sheet.above.first().map(|line| &line.values[..])
            {
                let too_large = |error| Fault::from(error).at(sheet.above[0].offset);
                mazelab_grid::Grid::check_size(*a, *b).map_err(too_large)?;
            }
            let is_known = matrix::fits(&sheet) || has_strokes(&sheet, options);
            if is_known || walls::could_be_tiles(&sheet, options) {
                return Ok(u64::MAX);
            }
            Err(not_a_maze(options))
        }
    };
    let checked = match &content {
        Content::Image(head) => image::check_head(head),
        Content::Text(text) => check_text(text),
        _ => Err(not_a_maze(options)),
    };
    checked.map_err(|fault| fault.locate(name, content.text(), 1))
}
