//! A search in characters, as large as the window allows.
//!
//! A tile takes two columns if there is room, and one if not. Past that a character is two
//! pixels, its upper and lower half, and a pixel stands for a square of tiles.

use anstyle::{Ansi256Color, Color, Style};
use mazelab_grid::{Pos, Tile};

use super::Screen;
use crate::search::{Board, Crumb};

/// What a tile shows. Of several tiles in one pixel, the last in this order wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sight {
    Wall,
    Floor,
    DeadEnd,
    Tried,
    Path,
    Goal,
    Start,
    Turtle,
}

impl Sight {
    fn letter(self) -> &'static str {
        ["#", " ", "x", ".", "O", "G", "S", "@"][self as usize]
    }

    fn colour(self) -> Option<Color> {
        Some(Ansi256Color([214, 230, 160, 16, 34, 26, 26, 22][self as usize]).into())
    }
}

/// Draws on at most `rows` rows, and says how many it took.
pub(super) fn draw(board: &Board, screen: &mut Screen, rows: usize) -> usize {
    let grid = board.recording.maze.grid();
    if grid.rows() <= rows && grid.cols() <= screen.cols() {
        let width = if 2 * grid.cols() <= screen.cols() { 2 } else { 1 };
        for (row, col) in squares(grid.rows(), grid.cols()) {
            let sight = sight_at(board, grid.tile(Pos::new(row, col)));
            let (text, style) = match sight {
                Sight::Wall if screen.has_colour() => ("  ", Style::new().bg_color(sight.colour())),
                Sight::Wall => ("##", Style::new()),
                _ => {
                    let style = Style::new().bold().bg_color(Sight::Floor.colour());
                    screen.write(row, width * col, &"  "[..width], style.fg_color(sight.colour()));
                    (sight.letter(), style.fg_color(sight.colour()))
                }
            };
            screen.write(row, width * col, &text[..width.min(text.len())], style);
        }
        return grid.rows();
    }

    let scale = grid.cols().div_ceil(screen.cols()).max(grid.rows().div_ceil(2 * rows.max(1)));
    let rows_used = grid.rows().div_ceil(2 * scale).min(rows);
    for (row, col) in squares(rows_used, grid.cols().div_ceil(scale)) {
        let [upper, lower] = [2 * row, 2 * row + 1].map(|row| pixel(board, row, col, scale));
        let (upper, lower_colour) = (upper.unwrap_or(Sight::Wall), lower.and_then(Sight::colour));
        if screen.has_colour() {
            screen.write(
                row,
                col,
                "▀",
                Style::new().fg_color(upper.colour()).bg_color(lower_colour),
            );
        } else {
            screen.write(row, col, upper.max(lower.unwrap_or(upper)).letter(), Style::new());
        }
    }
    rows_used
}

fn squares(rows: usize, cols: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)))
}

/// What stands out among the `scale` by `scale` tiles of a pixel, if it is on the maze.
fn pixel(board: &Board, row: usize, col: usize, scale: usize) -> Option<Sight> {
    let grid = board.recording.maze.grid();
    let tiles = squares(scale, scale)
        .map(|(down, right)| Pos::new(row * scale + down, col * scale + right));
    tiles.filter(|&pos| grid.contains(pos)).map(|pos| sight_at(board, grid.tile(pos))).max()
}

#[inline]
fn sight_at(board: &Board, tile: Tile) -> Sight {
    let maze = board.recording.maze;
    match board.crumbs[tile.index()] {
        _ if maze.grid().is_wall(tile) => Sight::Wall,
        _ if tile == board.at && board.recording.is_walk && !board.is_finished() => Sight::Turtle,
        _ if tile == maze.start() => Sight::Start,
        _ if maze.ends().is_goal(tile) => Sight::Goal,
        Crumb::None => Sight::Floor,
        Crumb::Tried => Sight::Tried,
        Crumb::DeadEnd => Sight::DeadEnd,
        Crumb::Path(_) => Sight::Path,
    }
}

#[cfg(test)]
mod tests {
    use mazelab_grid::{Dir, Maze, Path};

    use crate::{Animation, Recorder, Screen};

    fn last_frame(cols: usize, rows: usize) -> Vec<String> {
        let maze = Maze::sketch(&["########", "S......G", "########", "########"]);
        let path = Path::from(vec![Dir::Right; 7]);
        let recording = Recorder::new(&maze, "x").finish_search(Some(&path)).unwrap();
        let mut screen = Screen::new(cols, rows, false);
        Animation::of_search(&recording).draw(usize::MAX, &mut screen);
        screen.lines()
    }

    #[test]
    fn the_whole_maze_shows_in_any_window() {
        assert_eq!(last_frame(16, 5)[1], "S O O O O O O G");
        assert_eq!(last_frame(15, 5)[1], "SOOOOOOG");
        assert_eq!(last_frame(10, 3), ["SOOOOOOG", "########", "x: 7 steps"]);
        assert_eq!(last_frame(4, 2), ["SOOG", "x: 7"]);
        assert_eq!(last_frame(1, 1), ["x"]);
        assert!(last_frame(0, 0).is_empty());
    }
}
