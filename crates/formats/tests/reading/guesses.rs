//! The rules for walls and ends, each on the smallest maze that shows it.

use mazelab_grid::Maze;

use crate::read;

/// Rows are parted by `/`.
#[track_caller]
fn check(file: &str, flags: &str, maze: &str) {
    let wanted = Maze::sketch(&Vec::from_iter(maze.split('/')));
    assert_eq!(read(file.replace('/', "\n"), flags).maze, wanted);
}

#[test]
fn a_flag_replaces_only_its_own_marks() {
    check("S..G", "--start 0,1", ".S.G");
    check("S..G", "--goal 0,1 --goal 0,2", "SGG.");
    check("S.SG", "--start 0,2", "..SG");
}

#[test]
fn a_start_alone_goes_to_the_border() {
    check("#S##/#.../##.#", "", "#S##/#..G/##G#");
    check("####/#S.#/####", "", "####/#S.#/####");
}

#[test]
fn for_the_turtle_a_start_on_the_border_is_an_exit() {
    check("+S++/+  +/++ +", "", "#*##/#..#/##G#");
}

#[test]
fn a_stripped_blank_is_still_an_exit() {
    check("++++/+S/++++", "", "####/#S.G/####");
}

#[test]
fn a_size_line_makes_a_course_maze_go_from_corner_to_corner() {
    check("2 1/+ +-+/|   |/+-+ +", "", "#.###/#S.G#/###.#");
    check("+ +-+/|   |/+-+ +", "", "#S###/#...#/###G#");
}

#[test]
fn a_gap_may_be_wide_and_run_round_a_corner() {
    check("..###/....#/#...#/##..#", "", "S.###/....#/#...#/##.G#");
}

#[test]
fn without_two_gaps_the_ends_are_the_first_and_last_floor() {
    check("##.#/#.../#.##", "", "##S#/#.../#G##");
    let guesses = read("####\n#..#\n####\n", "").guesses;
    assert!(guesses[0].contains("1,1 to 1,2") && guesses[0].contains("--start"), "{guesses:?}");
}

#[test]
fn starting_at_the_second_gap_leads_to_the_first() {
    check("#.##/#..#/##.#", "--start 2,2", "#G##/#..#/##S#");
}

#[test]
fn named_places_fit_the_maze() {
    check("##.../#..../.....", "--start top-left --goal bottom-right", "##.../#S.../....G");
    check("#####/#...#/#####", "--start top-right --goal centre", "#####/#G.*#/#####");
    check(".#./...", "--start 0,0 --goal border", "S#G/GGG");
}

#[test]
fn one_is_the_wall_unless_zero_closes_the_border() {
    check("0 1 0/0 0 0", "", "S#./..G");
    check("0 0 0 0/0 1 1 0/0 0 0 0", "", "####/#SG#/####");
    check("0 1 0 0/0 1 1 0/0 0 1 0", "", "#S##/#..#/##G#");
    check("0 -1 1/0 0 0", "--wall -1", "S#./..G");
}

#[test]
fn the_wall_flag_makes_all_else_floor() {
    check("*X*/**#", "--wall X", "S#./..G");
}

#[test]
fn what_could_mean_something_else_is_let_pass_if_the_answer_is_the_same() {
    check("#####/#S.G#/#..?#/#####", "", "#####/#S.G#/#...#/#####");
    check("12111/10001/11131", "", "#S###/#...#/###G#");
    check("5 3/1 1/3 1/1 1 1 1 1/1 0 0 0 1/1 1 1 1 1", "", "#####/#S.G#/#####");
}

#[test]
fn an_unknown_letter_needs_only_the_flag_for_its_own_end() {
    check("#####/#S.T#/#####", "--goal 1,3", "#####/#S.G#/#####");
    check("11111/1m0e1/11111", "--start 1,1", "#####/#S.G#/#####");
}

#[test]
fn a_frame_round_tiles_is_wall() {
    for file in ["+---+/|S#E|/|...|/+---+", "-----/|S#E|/|   |/-----", "┌───┐/│S█E│/│   │/└───┘"]
    {
        check(file, "", "#####/#S#G#/#...#/#####");
    }
    check("o---o/| G |/o   o/| S |/o---o", "", "###/#G#/#.#/#S#/###");
    check("+---+/|S  |/|  E|/+---+", "", "#####/#S..#/#..G#/#####");
    check("-----/|S|E|/| | |/|   |/-----", "", "#####/#S#G#/#.#.#/#...#/#####");
}

#[test]
fn a_drawing_may_have_doors_in_its_sides() {
    check("+--+--+/      |/+--+  +/|      /+--+--+", "", "#####/S...#/###.#/#...G/#####");
    check("+--+--+/|p    |/+--+-g+", "", "#####/#S..#/###G#");
}

#[test]
fn the_tip_of_a_line_is_a_post() {
    let file = "┌───┬───┐/│ S │ E │/│   ╵   │/│       │/└───────┘";
    check(file, "", "#####/#S#G#/#.#.#/#...#/#####");
}

#[test]
fn ends_that_a_text_states_pass_if_they_are_the_ones_guessed() {
    check("Start: (1, 1)/Goal: (1, 4)/######/#....#/######", "", "######/#S..G#/######");
}

#[test]
fn pacmans_dot_is_no_floor_beside_another() {
    check("%%%%%/%.--%/%%%-%/%P--%/%%%%%", "", "#####/#G..#/###.#/#S..#/#####");
}

#[test]
fn one_cell_may_hold_both_ends() {
    check("+---+---+/|S E    |/+---+---+", "", "#####/#*..#/#####");
}

#[test]
fn an_empty_line_among_the_rows_is_not_dropped_in_silence() {
    let guesses = read("#####\n#S#E#\n\n#   #\n#####\n", "").guesses;
    assert!(guesses[0].contains("empty line"), "{guesses:?}");
}
