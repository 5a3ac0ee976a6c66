//! Numbers and names as they stand in captions and markup.

use std::fmt::Display;

/// `1,262,816`.
pub(crate) fn grouped(number: impl Display) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    digits
}

/// `1 step`, `2,000 steps`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// `text` as the content of an HTML or XML element, without what XML cannot hold at all.
pub(crate) fn escaped(text: &str) -> String {
    let is_forbidden = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace(is_forbidden, "\u{fffd}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_come_in_threes() {
        let numbers = [0, 999, 1000, 123_456, 1_262_816];
        assert_eq!(numbers.map(grouped), ["0", "999", "1,000", "123,456", "1,262,816"]);
    }

    #[test]
    fn markup_becomes_text() {
        assert_eq!(escaped("<a>&lt;\x1b"), "&lt;a&gt;&amp;lt;\u{fffd}");
    }
}
