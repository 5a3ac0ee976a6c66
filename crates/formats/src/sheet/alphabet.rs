//! A byte for whatever a file writes on a tile: a character, a number or a word.

use std::borrow::Cow;

use crate::text::printable;

/// ASCII stands for itself, and the rest is numbered by an [`Alphabet`].
pub(crate) type Symbol = u8;

pub(crate) const BLANK: Symbol = b' ';
const FIRST_NAMED: Symbol = 0x80;
/// Shared by everything that comes after the numbers have run out.
const OTHER: Symbol = 0xff;
const LONGEST_NAME: usize = 16;

#[derive(Debug, Default)]
pub(crate) struct Alphabet {
    names: Vec<String>,
}

impl Alphabet {
    /// A symbol for each character that can be seen.
    pub(super) fn spell<'a>(&mut self, text: &'a str) -> Cow<'a, [Symbol]> {
        if text.is_ascii() {
            return Cow::Borrowed(text.as_bytes());
        }
        let is_unseen = |c: &char| matches!(c, '\u{200b}'..='\u{200f}' | '\u{fe0f}' | '\u{feff}');
        text.chars().filter(|letter| !is_unseen(letter)).map(|letter| self.letter(letter)).collect()
    }

    fn letter(&mut self, letter: char) -> Symbol {
        match letter {
            _ if letter.is_ascii() => letter as Symbol,
            _ if letter.is_whitespace() => BLANK,
            // The full-width forms of East Asian keyboards.
            '！'..='～' => (u32::from(letter) - 0xfee0) as Symbol,
            _ => self.named(letter.encode_utf8(&mut [0; 4])),
        }
    }

    /// The symbol of one separated value. `1`, `"1"`, `1.0e+00` and `true` are all the same.
    pub(super) fn value(&mut self, field: &str) -> Symbol {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        let mut letters = field.chars();
        match (letters.next(), letters.next()) {
            (None, _) => BLANK,
            (Some(only), None) => self.letter(only),
            _ => match number(field) {
                Some(value) if (0.0..=9.0).contains(&value) && value.fract() == 0.0 => {
                    b'0' + value as u8
                }
                Some(value) => self.named(&value.to_string()),
                None => self.named(field),
            },
        }
    }

    fn named(&mut self, name: &str) -> Symbol {
        let name = &name[..name.char_indices().nth(LONGEST_NAME).map_or(name.len(), |(at, _)| at)];
        let index = self.names.iter().position(|known| known == name).unwrap_or(self.names.len());
        if index == usize::from(OTHER - FIRST_NAMED) {
            return OTHER;
        }
        if index == self.names.len() {
            self.names.push(name.to_owned());
        }
        FIRST_NAMED + index as Symbol
    }

    /// How the file writes `symbol`, made safe to print.
    pub(crate) fn name(&self, symbol: Symbol) -> String {
        match symbol.checked_sub(FIRST_NAMED).map(|index| self.names.get(usize::from(index))) {
            None => printable(char::from(symbol)).to_string(),
            Some(name) => name.map_or("?", String::as_str).chars().map(printable).collect(),
        }
    }

    /// The character that `symbol` stands for, unless it is a longer value.
    pub(crate) fn char(&self, symbol: Symbol) -> Option<char> {
        let Some(index) = symbol.checked_sub(FIRST_NAMED) else { return Some(char::from(symbol)) };
        let mut letters = self.names.get(usize::from(index))?.chars();
        letters.next().filter(|_| letters.next().is_none())
    }

    /// Whether `symbol` is one of the characters of `set`.
    pub(crate) fn is_in(&self, symbol: Symbol, set: &str) -> bool {
        self.char(symbol).is_some_and(|letter| set.contains(letter))
    }
}

/// The value of a number as programs and spreadsheets print it. `0110` is none, but four tiles.
pub(super) fn number(field: &str) -> Option<f64> {
    match field {
        _ if field.eq_ignore_ascii_case("true") => Some(1.0),
        _ if field.eq_ignore_ascii_case("false") => Some(0.0),
        _ if field.len() > 1 && field.starts_with('0') && field.parse::<u128>().is_ok() => None,
        _ if field.contains(',') => field.replace(',', ".").parse().ok(),
        _ => field.parse().ok(),
    }
}
