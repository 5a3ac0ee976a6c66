//! How a line is cut into tiles.

use std::borrow::Cow;

use super::alphabet::number;
use super::{Alphabet, Row, sample};
use crate::text::Line;

/// How much of a line is looked at to choose a layout.
const SAMPLE_BYTES: usize = 1024;
const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Layout {
    /// `#..#`
    Packed,
    /// `#..#,`
    PackedWithTail,
    /// `"#..#",`
    Quoted,
    /// `1,0,0,1`, or with semicolons, tabs or bars.
    Delimited(char),
    /// `1 0 0 1`
    Spaced,
}

impl Layout {
    /// The layout of most of the text, unless a line is plainly a packed row.
    pub(super) fn of(lines: &[Line<'_>]) -> Layout {
        let mut texts = Vec::from_iter(sample(lines).map(|line| beginning(line.text.trim())));
        texts.retain(|text| !text.is_empty());
        if texts.iter().any(|text| !is_prose(text)) {
            texts.retain(|text| !is_prose(text));
        }
        without_header(&mut texts, |text| text);
        let bytes = |fits: &dyn Fn(&str) -> bool| -> usize {
            texts.iter().filter(|text| fits(text)).map(|text| text.len()).sum()
        };
        let is_usual = |fits: &dyn Fn(&str) -> bool| 2 * bytes(fits) > bytes(&|_| true);
        let longest = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let is_packed = |text: &str| {
            let is_rule = text.chars().all(|letter| "-=~:| ".contains(letter));
            2 * text.len() >= longest && !is_rule && !has_word(text) && !has_only_values(text)
        };
        let wins = |fits: &dyn Fn(&str) -> bool| {
            is_usual(fits) && !texts.iter().any(|text| !fits(text) && is_packed(text))
        };

        if is_usual(&|text| text.starts_with(QUOTES) && text.matches(QUOTES).count() == 2) {
            return Layout::Quoted;
        }
        for delimiter in ['\t', ';', ','] {
            if wins(&|text| text.trim_end_matches(delimiter).contains(delimiter)) {
                return Layout::Delimited(delimiter);
            }
        }
        let has_digits = |text: &str| 4 * text.matches(['0', '1']).count() > text.len() / 2;
        if wins(&|text| text.contains('|') && has_digits(text) && !text.contains('+')) {
            return Layout::Delimited('|');
        }
        // Blanks between other symbols may be floor, so there the values must be as many in each row.
        let values = |text: &str| text.split_whitespace().count();
        let most = texts.iter().map(|text| values(text)).max().unwrap_or(0);
        let is_spaced = |text: &str| values(text) > 1 && has_only_values(text);
        let is_even = |text: &&str| !is_spaced(text) || values(text) == most || has_digits(text);
        let is_numeric = |text: &str| text.split_whitespace().any(|value| number(value).is_some());
        if wins(&is_spaced) && (is_usual(&is_numeric) || texts.iter().all(is_even)) {
            return Layout::Spaced;
        }
        if is_usual(&|text| text.ends_with([',', ';'])) {
            return Layout::PackedWithTail;
        }
        Layout::Packed
    }

    pub(super) fn row<'a>(self, line: Line<'a>, alphabet: &mut Alphabet) -> Row<'a> {
        let quotes = || line.text.find(QUOTES).zip(line.text.rfind(QUOTES));
        let line = match (self, (self == Layout::Quoted).then(quotes).flatten()) {
            (Layout::PackedWithTail, _) => line.part(line.text.trim_end_matches([',', ';', ' '])),
            (Layout::Quoted, Some((open, close))) if open < close => {
                line.part(line.text[open + 1..close].trim_end_matches("\\n"))
            }
            _ => line,
        };
        let tiles = match self {
            Layout::Delimited(delimiter) => {
                Cow::from_iter(line.text.split(delimiter).map(|field| alphabet.value(field)))
            }
            Layout::Spaced => line.text.split_whitespace().map(|f| alphabet.value(f)).collect(),
            _ => alphabet.spell(line.text),
        };
        Row { line, layout: self, tiles }
    }

    /// Where in the text the tile `index` of `line` is.
    pub(super) fn offset(self, line: Line<'_>, index: usize) -> usize {
        let field = match self {
            Layout::Delimited(delimiter) => line.text.split(delimiter).nth(index).map(str::trim),
            Layout::Spaced => line.text.split_whitespace().nth(index),
            _ => line.text.char_indices().nth(index).map(|(at, _)| &line.text[at..]),
        };
        field.map_or(line.end(), |field| line.part(field).offset)
    }

    pub(super) fn is_separated(self) -> bool {
        matches!(self, Layout::Delimited(_) | Layout::Spaced)
    }

    pub(super) fn separator(self) -> &'static str {
        match self {
            Layout::Delimited(',') => ",",
            Layout::Delimited(';') => ";",
            Layout::Delimited(_) | Layout::Spaced => " ",
            _ => "",
        }
    }
}

/// Drops the first two lines if they are numbers and the rest are not, since they can outweigh
/// the rows of a tiny maze.
pub(super) fn without_header<T>(lines: &mut Vec<T>, text: impl Fn(&T) -> &str) {
    let is_numbers =
        |line: &&T| text(line).bytes().all(|b| b.is_ascii_digit() || b" \t,".contains(&b));
    let header = lines.iter().take(2).take_while(is_numbers).count();
    let has_digits = |line: &T| beginning(text(line)).contains(['0', '1']);
    if header < lines.len()
        && lines[header..].iter().all(|line| !has_digits(line) && !has_word(beginning(text(line))))
    {
        lines.drain(..header);
    }
}

/// The start of a long line, cut after a whole value if it has any.
fn beginning(text: &str) -> &str {
    let Some((end, _)) = text.char_indices().nth(SAMPLE_BYTES) else { return text };
    &text[..text[..end].rfind(' ').filter(|&blank| blank > end / 2).unwrap_or(end)]
}

fn has_only_values(text: &str) -> bool {
    text.split_whitespace().all(|value| {
        let is_long_integer = value.len() > 2 && value.bytes().all(|digit| digit.is_ascii_digit());
        let bare = value.trim_matches(QUOTES);
        bare.chars().nth(1).is_none() || (number(value).is_some() && !is_long_integer)
    })
}

fn distinct_letters(text: &str) -> u32 {
    let letters = text.bytes().filter(u8::is_ascii_alphabetic);
    letters.fold(0u32, |seen, letter| seen | 1 << (letter & 31)).count_ones()
}

/// Whether three different letters stand together.
pub(super) fn has_word(text: &str) -> bool {
    text.split(|letter: char| !letter.is_ascii_alphabetic()).any(|run| distinct_letters(run) >= 3)
}

/// Whether the line has more different letters than a row of any maze, or a word as a label.
pub(super) fn is_prose(text: &str) -> bool {
    let text = beginning(text);
    let is_label = |word: &str| has_word(word) && word.bytes().all(|b| b.is_ascii_alphabetic());
    (distinct_letters(text) >= 6 && !text.to_ascii_lowercase().contains("false"))
        || text.trim_start().split_once(':').is_some_and(|(word, _)| is_label(word))
}
