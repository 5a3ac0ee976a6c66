//! What each symbol of a sheet means: wall, floor, start or goal.

use mazelab_grid::Pos;

use super::doubts::steps;
use super::ends;
use crate::draft::Draft;
use crate::drawn::strokes::is_box;
use crate::error::Fault;
use crate::place::border;
use crate::sheet::{BLANK, Sheet, Symbol};
use crate::{Format, ReadOptions, tiles};

pub(crate) const USUAL_WALLS: &str = "#+%*Xx@█";
/// Floor wherever they stand.
const USUAL_FLOORS: &str = " .";
/// Floor where a file has no usual one.
const OTHER_FLOORS: &str = "-_0Oo·░□⬜";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    /// Of no known meaning, and floor unless that is in doubt.
    Strange,
}

pub(crate) fn mark(symbol: Symbol) -> Option<Role> {
    match symbol.to_ascii_uppercase() {
        b'S' | b'A' | b'P' => Some(Role::Start),
        b'G' | b'E' | b'F' | b'B' => Some(Role::Goal),
        _ => None,
    }
}

pub(crate) fn is_mark(symbol: Symbol) -> bool {
    mark(symbol).is_some()
}

/// `text` as one word for a shell.
pub(crate) fn shell_word(text: &str) -> String {
    let is_plain = !text.is_empty() && text.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

#[derive(Debug)]
pub(crate) struct Legend {
    roles: [Role; 256],
    pub(crate) guesses: Vec<String>,
}

impl Legend {
    pub(crate) fn role(&self, symbol: Symbol) -> Role {
        self.roles[usize::from(symbol)]
    }

    /// The symbols of `sheet` that have `role`.
    pub(crate) fn symbols(&self, sheet: &Sheet<'_>, role: Role) -> impl Iterator<Item = Symbol> {
        sheet.symbols().filter(move |&symbol| self.role(symbol) == role)
    }

    /// The legend with these walls, where `floors` are known to be floor.
    pub(super) fn new(
        sheet: &Sheet<'_>,
        is_wall: impl Fn(Symbol) -> bool,
        floors: &str,
        options: &ReadOptions,
    ) -> Result<Legend, Fault> {
        let is_floor = |symbol| !is_wall(symbol) && sheet.alphabet.is_in(symbol, floors);
        let pacmans_dots = usize::from(sheet.count(b'.') == 1 && is_wall(b'%') && sheet.has(b'P'));
        let has_floor = sheet.count_all(is_floor) > pacmans_dots;
        // With no other floor, a letter that is everywhere means "empty" or "free", not "end".
        let is_filler = |symbol: Symbol| !has_floor && sheet.count(symbol) > 4 && symbol != b'G';
        let roles =
            std::array::from_fn(|symbol| match (symbol as Symbol, mark(symbol as Symbol)) {
                (symbol, _) if is_wall(symbol) => Role::Wall,
                (symbol, Some(role)) if !is_filler(symbol) => role,
                (symbol, _) if is_floor(symbol) || options.wall.is_some() => Role::Floor,
                _ => Role::Strange,
            });
        let mut legend = Legend { roles, guesses: Vec::new() };
        if !has_floor {
            legend.guess_floor(sheet);
        }
        legend.find_pacmans_dot(sheet, options)?;

        let strange = sheet.count_all(|symbol| legend.role(symbol) == Role::Strange);
        if strange > 2 && 4 * strange > sheet.count_all(|_| true) {
            return Err(no_walls(sheet));
        }
        Ok(legend)
    }

    /// The commonest other symbol is the floor, unless it looks more like the wall.
    fn guess_floor(&mut self, sheet: &Sheet<'_>) {
        let Some(floor) = self.symbols(sheet, Role::Strange).max_by_key(|&s| sheet.count(s)) else {
            return;
        };
        if sheet.alphabet.is_in(floor, OTHER_FLOORS) || border_symbol(sheet) != Some(floor) {
            self.roles[usize::from(floor)] = Role::Floor;
            let name = sheet.alphabet.name(floor);
            let flag = shell_word(&name);
            self.guesses.push(format!("took `{name}` as floor; pass --wall {flag} if it is wall"));
        }
    }

    fn find_pacmans_dot(&mut self, sheet: &Sheet<'_>, options: &ReadOptions) -> Result<(), Fault> {
        let has = |role| self.symbols(sheet, role).next().is_some();
        let is_pacman = self.role(b'%') == Role::Wall && sheet.has(b'%') && sheet.has(b'P');
        if self.role(b'.') != Role::Floor || !has(Role::Start) {
            return Ok(());
        }
        match sheet.count(b'.') {
            1 if is_pacman || (sheet.has(BLANK) && !has(Role::Goal)) => {
                self.roles[usize::from(b'.')] = Role::Goal;
                // In Pacman's own layouts `G` is a ghost.
                self.roles[usize::from(b'G')] = Role::Floor;
            }
            2.. if is_pacman
                && options.goals.is_empty()
                && (sheet.has(BLANK) || !has(Role::Goal)) =>
            {
                let second = sheet.find(b'.').nth(1);
                let cause = "Pacman has several dots to eat, and a path has one end";
                let fault = Fault::new(cause, "pass --goal ROW,COL");
                return Err(fault.at(second.map(|pos| sheet.offset(pos))));
            }
            _ => {}
        }
        Ok(())
    }

    /// The walls that `--wall` names: each of its characters, or one longer value such as `-1`.
    pub(super) fn of_flag(
        sheet: &Sheet<'_>,
        wall: &str,
        options: &ReadOptions,
    ) -> Result<Legend, Fault> {
        let whole = sheet.symbols().find(|&symbol| sheet.alphabet.name(symbol) == wall);
        let is_wall = |symbol| whole.map_or(sheet.alphabet.is_in(symbol, wall), |it| it == symbol);
        let mut legend = Legend::new(sheet, is_wall, " .01", options)?;
        if !sheet.symbols().any(is_wall) {
            legend.guesses.push("no tile is a character of --wall, so all is floor".to_owned());
        }
        Ok(legend)
    }

    /// `+`, `-`, `|` and box-drawing characters are all wall.
    pub(crate) fn of_strokes(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Legend, Fault> {
        match &options.wall {
            Some(wall) => Legend::of_flag(sheet, wall, options),
            None => Legend::new(sheet, |symbol| is_line(sheet, symbol), USUAL_FLOORS, options),
        }
    }

    /// The one usual wall; failing that, the symbol that closes the border.
    pub(crate) fn of_chars(sheet: &Sheet<'_>, options: &ReadOptions) -> Result<Legend, Fault> {
        if let Some(wall) = &options.wall {
            return Legend::of_flag(sheet, wall, options);
        }
        let alphabet = &sheet.alphabet;
        let is_framed = has_frame(sheet);
        let is_frame = |symbol| is_framed && is_line(sheet, symbol);
        let with_wall =
            |wall| Legend::new(sheet, |s| Some(s) == wall || is_frame(s), USUAL_FLOORS, options);
        let inside = || sheet.symbols().filter(|&symbol| !is_frame(symbol));
        let mut usual = Vec::from_iter(inside().filter(|&s| alphabet.is_in(s, USUAL_WALLS)));
        usual.sort_by_key(|&symbol| std::cmp::Reverse(sheet.count(symbol)));
        let unmarked = Vec::from_iter(inside().filter(|&symbol| !is_mark(symbol)));
        let is_open_field = matches!(unmarked[..], [] | [b'.'] | [BLANK])
            && (sheet.count_all(is_mark) <= 4 || sheet.symbols().all(|s| b" .SG".contains(&s)));
        match usual[..] {
            _ if options.format == Some(Format::Turtle) => with_wall(Some(b'+')),
            [wall] => with_wall(Some(wall)),
            [first, second, ..]
                if 2 * sheet.count_all(|s| s.is_ascii_lowercase()) < sheet.count_all(|_| true) =>
            {
                let (one, other) = (alphabet.name(first), alphabet.name(second));
                let flags = [&one, &other, &format!("{one}{other}")].map(|wall| shell_word(wall));
                let help =
                    format!("pass --wall {}, --wall {} or --wall {}", flags[0], flags[1], flags[2]);
                let fault =
                    Fault::new(format!("both `{one}` and `{other}` could be the wall"), help);
                Err(fault.at(sheet.find(second).next().map(|pos| sheet.offset(pos))))
            }
            [] if is_open_field => with_wall(None),
            _ => {
                let wall = border_symbol(sheet).filter(|&wall| wall != BLANK);
                let mut legend = with_wall(Some(wall.ok_or_else(|| no_walls(sheet))?))?;
                if !has_path(&tiles::read(sheet, &legend, options)?, options) {
                    return Err(no_walls(sheet));
                }
                let name = String::from_iter(wall.map(|wall| alphabet.name(wall)));
                legend.guesses.push(format!("took `{name}` as the wall; pass --wall for another"));
                Ok(legend)
            }
        }
    }
}

fn is_line(sheet: &Sheet<'_>, symbol: Symbol) -> bool {
    sheet.alphabet.char(symbol).is_some_and(|letter| "+-|".contains(letter) || is_box(letter))
}

/// Whether lines run round the tiles, with no post between the corners and none of them inside.
pub(super) fn has_frame(sheet: &Sheet<'_>) -> bool {
    let (rows, cols) = (sheet.rows.len(), sheet.cols);
    let lines = sheet.count_all(|symbol| is_line(sheet, symbol));
    if rows <= 3 || lines < rows + cols || lines > 2 * (rows + cols) {
        return false;
    }
    let is_plain = |pos: Pos| {
        let symbol = sheet.at(pos);
        match [pos.row == 0 || pos.row == rows - 1, pos.col == 0 || pos.col == cols - 1] {
            [true, true] => is_line(sheet, symbol),
            [true, false] => sheet.alphabet.is_in(symbol, "-─━═"),
            _ => sheet.alphabet.is_in(symbol, "|│┃║"),
        }
    };
    let is_door = |pos: Pos| sheet.at(pos) == BLANK || is_mark(sheet.at(pos));
    border(rows, cols).all(|pos| is_plain(pos) || is_door(pos))
        && border(rows, cols).filter(|&pos| is_plain(pos)).count() == lines
}

fn no_walls(sheet: &Sheet<'_>) -> Fault {
    let help = "if it is a maze, pass --wall with the characters of its walls";
    let first = sheet.offset(Pos::new(0, 0));
    Fault::new("this is in no known maze format", help).at(first)
}

/// The symbol on three quarters of the border, if the sheet has an inside.
pub(super) fn border_symbol(sheet: &Sheet<'_>) -> Option<Symbol> {
    let (rows, cols) = (sheet.rows.len(), sheet.cols);
    let mut counts = [0usize; 256];
    border(rows, cols).for_each(|pos| counts[usize::from(sheet.at(pos))] += 1);
    let total: usize = counts.iter().sum();
    let closes = |&symbol: &Symbol| 4 * counts[usize::from(symbol)] >= 3 * total;
    sheet.symbols().find(closes).filter(|_| rows > 2 && cols > 2)
}

pub(super) fn has_path(draft: &Draft, options: &ReadOptions) -> bool {
    let ends = ends::choose(draft, options).and_then(|choice| ends::place(draft, &choice));
    ends.is_ok_and(|ends| steps(&draft.grid, &ends).is_some())
}

/// Whether the first rows of a file can be those of a maze: nearly all tiles are a few symbols,
/// and one of those is a known wall or floor, unless it is no letter.
pub(super) fn could_be_tiles(sheet: &Sheet<'_>, options: &ReadOptions) -> bool {
    let mut symbols = Vec::from_iter(sheet.symbols());
    symbols.sort_by_key(|&symbol| std::cmp::Reverse(sheet.count(symbol)));
    symbols.truncate(4);
    let is_known = |&symbol: &Symbol| {
        !symbol.is_ascii_alphanumeric()
            || sheet.alphabet.is_in(symbol, USUAL_WALLS)
            || (sheet.cols > 64 && sheet.rows.len() > 2)
    };
    let common = sheet.count_all(|symbol| symbols.contains(&symbol));
    options.wall.is_some()
        || (4 * common >= 3 * sheet.count_all(|_| true) && symbols.iter().any(is_known))
}
