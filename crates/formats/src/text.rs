//! Text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

/// One line without its ending, and where in the text it begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line<'a> {
    pub(crate) offset: usize,
    pub(crate) text: &'a str,
}

impl<'a> Line<'a> {
    pub(crate) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// The line without the blanks at either end.
    pub(crate) fn trimmed(&self) -> Line<'a> {
        self.part(self.text.trim())
    }

    /// `part`, which must be a slice of this line, with its own offset.
    pub(crate) fn part(&self, part: &'a str) -> Line<'a> {
        let into_line = part.as_ptr().addr() - self.text.as_ptr().addr();
        Line { offset: self.offset + into_line, text: part }
    }

    /// The offset just past the line.
    pub(crate) fn end(&self) -> usize {
        self.offset + self.text.len()
    }
}

pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let length = memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len());
        let line = Line { offset, text: rest[..length].trim_end_matches('\r') };
        offset += length + 1;
        Some(line)
    })
}

/// The character, or a stand-in if it could drive a terminal.
pub(crate) fn printable(letter: char) -> char {
    match letter {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    }
}

type UnitFromBytes = fn([u8; 2]) -> u16;

/// The length of the byte-order mark, and for UTF-16 how to put two bytes together.
fn encoding(start: &[u8]) -> (usize, Option<UnitFromBytes>) {
    match start {
        [0xef, 0xbb, 0xbf, ..] => (3, None),
        [0xff, 0xfe, ..] => (2, Some(u16::from_le_bytes)),
        [0xfe, 0xff, ..] => (2, Some(u16::from_be_bytes)),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => (0, Some(u16::from_le_bytes)),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => (0, Some(u16::from_be_bytes)),
        _ => (0, None),
    }
}

fn from_utf16(bytes: &[u8], unit: UnitFromBytes) -> String {
    let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
    char::decode_utf16(units).map(|letter| letter.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The text in `bytes`. Bytes that are not UTF-8 are taken as Latin-1, and the lone carriage
/// returns of old Macs as line ends.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let (mark, utf16) = encoding(bytes);
    let bytes = &bytes[mark..];
    let text = match (utf16, str::from_utf8(bytes)) {
        (Some(unit), _) => Cow::Owned(from_utf16(bytes, unit)),
        (None, Ok(text)) => Cow::Borrowed(text),
        (None, Err(_)) => {
            let mut text = String::with_capacity(bytes.len());
            for chunk in bytes.utf8_chunks() {
                text.push_str(chunk.valid());
                text.extend(chunk.invalid().iter().map(|&byte| char::from(byte)));
            }
            Cow::Owned(text)
        }
    };
    let has_lone_returns = !text.trim_end().contains('\n') && text.trim_end().contains('\r');
    if has_lone_returns { Cow::Owned(text.replace('\r', "\n")) } else { text }
}

/// `input` as a stream without a byte-order mark, turned into UTF-8 if it is UTF-16.
pub(crate) fn decode_stream<'a>(mut input: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    const BUFFER_BYTES: usize = 64 << 10;
    let mut start = Vec::new();
    input.by_ref().take(4).read_to_end(&mut start)?;
    let (mark, utf16) = encoding(&start);
    let input = Cursor::new(start.split_off(mark)).chain(input);
    Ok(match utf16 {
        None => Box::new(BufReader::with_capacity(BUFFER_BYTES, input)),
        Some(unit) => {
            let stream = Utf16Stream { input, unit, decoded: Cursor::default() };
            Box::new(BufReader::with_capacity(BUFFER_BYTES, stream))
        }
    })
}

struct Utf16Stream<R> {
    input: R,
    unit: UnitFromBytes,
    decoded: Cursor<String>,
}

impl<R: Read> Read for Utf16Stream<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        if self.decoded.fill_buf()?.is_empty() {
            let mut bytes = Vec::new();
            self.input.by_ref().take(8192).read_to_end(&mut bytes)?;
            let is_half_a_pair = |last: &[u8; 2]| (0xd800..0xdc00).contains(&(self.unit)(*last));
            if bytes.last_chunk().is_some_and(is_half_a_pair) {
                self.input.by_ref().take(2).read_to_end(&mut bytes)?;
            }
            self.decoded = Cursor::new(from_utf16(&bytes, self.unit));
        }
        self.decoded.read(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text_whole_and_streamed() {
        // Long enough that a surrogate pair straddles two reads of the stream.
        let text = format!("#S.{}\n", "█🧱".repeat(5000));
        let marked = format!("\u{feff}{text}");
        let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(bytes).collect()
        };
        for source in [&text, &marked] {
            let (little, big) = (utf16(source, u16::to_le_bytes), utf16(source, u16::to_be_bytes));
            for bytes in [source.as_bytes(), &little, &big] {
                assert_eq!(decode(bytes), text);
                assert_eq!(io::read_to_string(decode_stream(bytes).unwrap()).unwrap(), text);
            }
        }
    }

    #[test]
    fn latin_1_and_lone_returns_are_understood() {
        assert_eq!(decode(b"#\xa0#\r###\r"), "#\u{a0}#\n###\n");
    }
}
