//! Reference mazes, each with its known answers and a line on what it is for.
//!
//! The files lie beside this crate's manifest, and are embedded so that an installed
//! command has them. The counts for open rooms are the published ones (OEIS A007764).
//!
//! ```
//! let turtle = mazelab_mazes::ALL.iter().find(|maze| maze.name() == "turtle").unwrap();
//! assert_eq!((turtle.shortest, turtle.paths), (Some(21), "38232"));
//! ```

/// A maze file and its answers, with four moves.
#[derive(Debug)]
#[non_exhaustive]
pub struct Reference {
    /// The file's name.
    pub file: &'static str,
    /// The file's content.
    pub text: &'static str,
    /// The steps of a shortest path, if there is a path.
    pub shortest: Option<usize>,
    /// The number of paths, in decimal.
    pub paths: &'static str,
    /// What it is for.
    pub purpose: &'static str,
}

impl Reference {
    /// The file's name without its extension.
    pub fn name(&self) -> &'static str {
        self.file.trim_end_matches(".txt")
    }
}

macro_rules! references {
    ($($file:literal, $shortest:expr, $paths:literal, $purpose:literal;)*) => {
        &[$(Reference {
            file: $file,
            text: include_str!(concat!("../", $file)),
            shortest: $shortest,
            paths: $paths,
            purpose: $purpose,
        }),*]
    };
}

/// Every reference maze.
pub static ALL: &[Reference] = references! {
    "turtle.txt", Some(21), "38232",
        "The taught example of recursive search; the turtle takes 35 steps";
    "course.txt", Some(22), "6",
        "A course's maze of cells, for the PUSH and POP trace";
    "lattice3.txt", Some(8), "12",
        "The smallest lattice; restarting after each path finds only 2";
    "no-path.txt", None, "0",
        "The goal is sealed off, and the start lies on a loop";
    "start-on-goal.txt", Some(0), "1",
        "One path of no steps, with loops around it that are not paths";
    "several-exits.txt", Some(3), "9",
        "Three exits, and the nearest is not the first that is found";
    "long-corridor.txt", Some(3238), "1",
        "Deeper than the usual recursion limits and fixed buffers";
    "island.txt", Some(25), "4",
        "The goal is among detached walls, where a wall follower never gets";
    "no-border.txt", Some(22), "3",
        "No outer wall: a step off one edge must not come back at the other";
    "mouse.txt", Some(22), "4",
        "A micromouse maze whose four goal cells touch";
    "dead-room.txt", Some(9), "1",
        "One path, past a room in which plain backtracking stays for good";
    "rings.txt", Some(419), "1180591620717411303424",
        "70 rings in a row: 2^70 paths, more than 64 bits can count";
    "room5.txt", Some(8), "8512",
        "An open room whose paths are quickly listed";
    "room6.txt", Some(10), "1262816",
        "An open room that takes plain backtracking a moment";
    "room10.txt", Some(18), "41044208702632496804",
        "An open room whose paths can be counted but never listed";
    "room13.txt", Some(24), "64528039343270018963357185158482118",
        "An open room that is hard even to count";
};
