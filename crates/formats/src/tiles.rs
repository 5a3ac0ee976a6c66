//! The reader of every format with one symbol for each tile: a sheet and its legend make a maze.

use mazelab_grid::{Grid, Pos};

use crate::detect::walls::{Legend, Role, shell_word};
use crate::draft::{Doubt, Draft, Marked};
use crate::error::Fault;
use crate::look::Glyphs;
use crate::sheet::{BLANK, Sheet, Symbol};
use crate::{Format, Look, ReadOptions};

pub(crate) fn read(
    sheet: &Sheet<'_>,
    legend: &Legend,
    options: &ReadOptions,
) -> Result<Draft, Fault> {
    let mut draft = Draft::new(Format::Chars, grid(sheet, legend)?);
    draft.look = look(sheet, legend);
    draft.guesses.extend(legend.guesses.iter().cloned());
    draft.starts = marks(sheet, legend, Role::Start);
    draft.goals = marks(sheet, legend, Role::Goal);

    let strange = marks(sheet, legend, Role::Strange);
    if let Some(first) = strange.first() {
        let name = sheet.alphabet.name(sheet.at(first.pos));
        let walls =
            String::from_iter(legend.symbols(sheet, Role::Wall).map(|s| sheet.alphabet.name(s)));
        // A longer value, such as NaN, cannot be listed beside another wall.
        let is_letter = name.chars().count() == 1;
        let wall = shell_word(&format!("{walls}{name}"));
        let as_wall =
            if is_letter { format!(", or --wall {wall} if it is wall") } else { String::new() };
        let as_end = match (draft.starts.len(), draft.goals.len(), strange.len()) {
            (1, 0, 1) => format!("--goal {} if it is the goal", first.pos),
            (0, 1, 1) => format!("--start {} if it is the start", first.pos),
            _ => "--start and --goal".to_owned(),
        };
        let help =
            format!("pass {as_end}, or --wall {} if it is floor{as_wall}", shell_word(&walls));
        let fault = Fault::new(format!("`{name}` could be floor, wall or an end"), help);
        let tiles = strange.iter().map(|marked| marked.pos).collect();
        draft.doubts.push(Doubt::Strange {
            tiles,
            may_be_walls: true,
            fault: fault.at(first.offset),
        });
        draft
            .guesses
            .push(format!("took `{name}` as floor; pass --wall to say what the walls are"));
    }

    // Editors strip blanks, but nothing explains a short row where the floor can be seen.
    let short = sheet.rows.iter().position(|row| row.tiles.len() < sheet.cols);
    if let Some(row) = short.filter(|_| !sheet.has(BLANK)) {
        let tiles = sheet.rows[row].tiles.len();
        if row + 1 == sheet.rows.len() && options.wall.is_none() && !options.gives_both_ends() {
            let cause = format!("the last row has {tiles} tiles, and the others {}", sheet.cols);
            let help = "check that the file is whole; with --wall, the row is filled up with floor";
            return Err(Fault::new(cause, help).at(sheet.offset(Pos::new(row, tiles))));
        }
        draft
            .guesses
            .push(format!("the rows are uneven from row {row} on, and were filled up with floor"));
    }
    Ok(draft)
}

fn grid(sheet: &Sheet<'_>, legend: &Legend) -> Result<Grid, Fault> {
    let mut grid = Grid::walled(sheet.rows.len(), sheet.cols)?;
    let walls = Vec::from_iter(legend.symbols(sheet, Role::Wall));
    for (index, row) in sheet.rows.iter().enumerate() {
        let (written, padding) = grid.row_mut(index).split_at_mut(row.tiles.len());
        let tiles = written.iter_mut().zip(row.tiles.iter());
        match walls[..] {
            // The usual case, and one that vectorises.
            [wall] => tiles.for_each(|(floor, &tile)| *floor = tile != wall),
            _ => tiles.for_each(|(floor, &tile)| *floor = legend.role(tile) != Role::Wall),
        }
        padding.fill(legend.role(BLANK) != Role::Wall);
    }
    Ok(grid)
}

/// In reading order. Only the first two can be blamed for anything, so only they are located.
fn marks(sheet: &Sheet<'_>, legend: &Legend, role: Role) -> Vec<Marked> {
    let mut tiles =
        Vec::from_iter(legend.symbols(sheet, role).flat_map(|symbol| sheet.find(symbol)));
    tiles.sort_unstable();
    let marked = |(nth, pos)| Marked { pos, offset: (nth < 2).then(|| sheet.offset(pos)) };
    tiles.into_iter().enumerate().map(marked).collect()
}

fn look(sheet: &Sheet<'_>, legend: &Legend) -> Look {
    let alphabet = &sheet.alphabet;
    let commonest = |role| legend.symbols(sheet, role).max_by_key(|&symbol| sheet.count(symbol));
    let wall = commonest(Role::Wall).unwrap_or(b'#');
    let floor = commonest(Role::Floor).unwrap_or(if wall == b'#' { b'.' } else { BLANK });
    let letter = |role| commonest(role).and_then(|symbol| alphabet.char(symbol));
    let look = Look::plain(&alphabet.name(wall), &alphabet.name(floor))
        .with_separator(sheet.separator())
        .with_letters(letter(Role::Start), letter(Role::Goal));

    let shown = |symbol: Symbol| match legend.role(symbol) {
        Role::Start | Role::Goal => floor,
        _ => symbol,
    };
    if sheet.symbols().all(|symbol| [wall, floor].contains(&shown(symbol))) {
        return look;
    }
    let mut tiles = Vec::with_capacity(sheet.rows.len() * sheet.cols);
    for row in &sheet.rows {
        tiles.extend_from_slice(&row.tiles);
        tiles.extend(std::iter::repeat_n(BLANK, sheet.cols - row.tiles.len()));
    }
    let text = |symbol| {
        let is_used = sheet.has(symbol) || symbol == BLANK;
        if is_used { alphabet.name(shown(symbol)) } else { String::new() }
    };
    look.with_glyphs(Glyphs {
        cols: sheet.cols,
        tiles,
        texts: (0..=Symbol::MAX).map(text).collect(),
    })
}
