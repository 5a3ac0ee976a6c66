//! A maze is drawn as its file drew it.

use mazelab_formats::Mark;
use mazelab_grid::Pos;

use crate::read;

/// The file with `mark` on every floor tile of row 1. Lines are parted by `/`.
fn marked(file: &str, flags: &str, mark: Mark) -> String {
    let reading = read(file.replace('/', "\n"), flags);
    let grid = reading.maze.grid();
    let mark_at =
        |tile| matches!(grid.pos(tile), Pos { row: 1, .. } if grid.is_floor(tile)).then_some(mark);
    reading.look.draw(&reading.maze, mark_at).trim_end().replace('\n', "/")
}

#[test]
fn each_format_keeps_its_look() {
    assert_eq!(marked("++++/+S  /++++", "", Mark::Path), "++++/+OOO/++++");
    assert_eq!(marked("2 1/+-+-+/|   |/+-+-+", "", Mark::Listed), "+-+-+/|***|/+-+-+");
    assert_eq!(marked("1,1,1/1,0,1/1,1,1", "", Mark::Path), "1,1,1/1,O,1/1,1,1");
    assert_eq!(
        marked("+---+---+/|s     g|/+---+---+", "", Mark::Path),
        "+---+---+/| s O g |/+---+---+"
    );
    assert_eq!(marked("type octile/height 2/width 2/map/T@/..", "", Mark::Path), "T@/OO");
}

#[test]
fn a_mark_avoids_the_characters_of_the_file() {
    assert_eq!(marked("+-+-+/|   |/+-+-+", "", Mark::DeadEnd), "+-+-+/|xxx|/+-+-+");
    assert_eq!(marked("OOO/O O/OOO", "--wall O", Mark::Path), "OOO/OoO/OOO");
}

#[test]
fn the_letters_follow_the_flags() {
    assert_eq!(marked("#####/#A B#/#####", "--start 1,2", Mark::Path), "#####/#OAB#/#####");
}
