//! Rows inside brackets: JSON, a Python list, what NumPy prints, an array in C or Java.
//!
//! A pair of brackets with none inside is a row of values, or a row for each of its strings.
//! Whatever else stands around them is code, and is passed over.

use super::{Alphabet, Layout, Row};
use crate::error::Fault;
use crate::text::Line;

/// Enough for a list of lists in a call or an object or two.
const DEEPEST: usize = 16;

pub(super) fn is_list(lines: &[Line<'_>]) -> bool {
    let mut texts = lines.iter().map(|line| line.text.trim()).filter(|text| !text.is_empty());
    let first = Vec::from_iter(texts.by_ref().take(32));
    let opens_list = |text: &&str| {
        let mut marks = text.bytes().take(256).filter(|byte| *byte != b' ').peekable();
        std::iter::from_fn(|| Some((marks.next()?, marks.peek().copied()))).any(|pair| {
            matches!(
                pair,
                (b'[' | b'{', None | Some(b'[' | b'{' | b'"' | b'\'')) | (b'(', Some(b'('))
            )
        })
    };
    let bracketed =
        first.iter().filter(|text| text.trim_start_matches("list").starts_with(['[', '{', '(']));
    first.iter().any(opens_list) || 2 * bracketed.count() > first.len()
}

pub(super) fn rows<'a>(
    source: Line<'a>,
    alphabet: &mut Alphabet,
    is_head: bool,
) -> Result<Vec<Row<'a>>, Fault> {
    let (text, bytes) = (source.text, source.text.as_bytes());
    let mut rows = Vec::new();
    let mut open: Vec<usize> = Vec::new();
    // The values since the last opening bracket, until another bracket is met.
    let mut values: Option<Vec<&str>> = None;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let (from, rest) = (at, &text[at..]);
        at += 1;
        match byte {
            b'[' | b'{' | b'(' if open.len() == DEEPEST => {
                let help = "a maze is a list of rows, each a string or a list of tiles";
                return Err(
                    Fault::new("the brackets are nested too deep", help).at(source.offset + from)
                );
            }
            b'[' | b'{' | b'(' => {
                open.push(from);
                values = Some(Vec::new());
            }
            b']' | b'}' | b')' => {
                if let Some((start, values)) = open.pop().zip(values.take()) {
                    add_rows(source.part(&text[start + 1..from]), &values, alphabet, &mut rows);
                }
            }
            b'"' | b'\'' => {
                let length = rest[1..].find([char::from(byte), '\n']);
                if let Some(length) = length.filter(|&length| bytes[at + length] == byte) {
                    at += length + 1;
                    let is_key = text[at..].trim_start().starts_with(':');
                    values.iter_mut().filter(|_| !is_key).for_each(|v| v.push(&text[from..at]));
                }
            }
            b',' | b';' | b':' => {}
            _ if byte.is_ascii_whitespace() => {}
            _ if starts_comment(rest, values.as_deref()) => {
                at = rest.find('\n').map_or(text.len(), |end| from + end);
            }
            _ => {
                let ends = |c: char| c.is_ascii_whitespace() || ",;[]{}()\"'".contains(c);
                at = rest.find(ends).map_or(text.len(), |end| from + end);
                let is_key = text[from..at].ends_with(':');
                values.iter_mut().filter(|_| !is_key).for_each(|v| v.push(&text[from..at]));
            }
        }
    }
    match open.last() {
        Some(&start) if is_head && rows.is_empty() => {
            let line = source.part(&text[start + 1..]);
            add_rows(line, &values.unwrap_or_default(), alphabet, &mut rows);
            // Even the first row may be longer than the head.
            rows.extend(rows.is_empty().then(|| Layout::Packed.row(line, alphabet)));
        }
        Some(&start) if !is_head => {
            let help = "check that the file was copied whole";
            return Err(Fault::new("this bracket is never closed", help).at(source.offset + start));
        }
        _ => {}
    }
    Ok(rows)
}

/// In a list of bare characters, such as Java prints, `#` is a wall and no comment.
fn starts_comment(rest: &str, values: Option<&[&str]>) -> bool {
    let is_tile = values.is_some() && rest.get(1..2).is_some_and(|next| ",]".contains(next));
    rest.starts_with("//") || (rest.starts_with('#') && !is_tile)
}

fn add_rows<'a>(
    inside: Line<'a>,
    values: &[&'a str],
    alphabet: &mut Alphabet,
    rows: &mut Vec<Row<'a>>,
) {
    let is_string = |value: &&str| value.starts_with(['"', '\'']);
    let is_long = |value: &&str| value.chars().nth(3).is_some();
    // Words such as "wall" and "start" are tiles, not rows.
    let is_word = |value: &&str| super::layout::has_word(value) && !value.contains(['#', '.', ' ']);
    if values.iter().all(is_string) && values.iter().any(is_long) && !values.iter().all(is_word) {
        rows.extend(values.iter().map(|value| Layout::Quoted.row(inside.part(value), alphabet)));
    } else if !values.is_empty() {
        let layout =
            if inside.text.contains(',') { Layout::Delimited(',') } else { Layout::Spaced };
        let tiles = values.iter().map(|value| alphabet.value(value)).collect();
        rows.push(Row { line: inside, layout, tiles });
    }
}
