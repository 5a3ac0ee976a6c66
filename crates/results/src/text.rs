//! Names from a result file are anybody's text. These keep them text, wherever they go.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// With control characters spelled out, so that it is one line and moves no cursor.
pub(crate) fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// Safe in an element and in a quoted attribute.
pub(crate) fn html(text: &str) -> String {
    let escape = |c: char| if "&<>\"'".contains(c) { format!("&#{};", c as u32) } else { c.into() };
    printable(text).chars().map(escape).collect()
}

/// Safe in a paragraph and in a table's cell.
pub(crate) fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '<' | '>' | '&' => format!("&#{};", c as u32),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '#' | '$' => format!("\\{c}"),
        _ => c.into(),
    };
    printable(text).chars().map(escape).collect()
}

/// With an apostrophe in front where a spreadsheet would take it for a formula.
pub(crate) fn spreadsheet(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// Blanks that fill `text` up to `width` columns.
pub(crate) fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

/// Lines of at most `width` columns, broken after a blank or a slash where there is one.
pub(crate) fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines = vec![String::new()];
    for word in printable(text).split_inclusive([' ', '/']) {
        let line = &lines[lines.len() - 1];
        let mut needs_new_line = !line.is_empty() && line.width() + word.trim_end().width() > width;
        for c in word.chars() {
            let is_full = lines[lines.len() - 1].width() + c.width().unwrap_or(0) > width;
            if std::mem::take(&mut needs_new_line) || is_full && c != ' ' {
                lines.push(String::new());
            }
            lines.last_mut().expect("there is a line").push(c);
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_prefers_blanks_and_slashes_and_counts_columns() {
        assert_eq!(wrapped("one two three", 7), ["one two", "three"]);
        assert_eq!(wrapped("maps/longer.txt", 6), ["maps/", "longer", ".txt"]);
        assert_eq!(wrapped("迷路迷路", 5), ["迷路", "迷路"]);
    }
}
