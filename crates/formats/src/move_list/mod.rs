//! Lists of Tower of Hanoi moves, as people and programs write them.
//!
//! ```
//! use mazelab_formats::move_list::MoveReader;
//! use mazelab_hanoi::Puzzle;
//!
//! let text = "A -> B\nA -> C\nB -> C\n";
//! let moves = MoveReader::new("moves.txt", text.as_bytes(), &Puzzle::classic(2));
//! let moves = moves.collect::<Result<Vec<_>, _>>()?;
//! assert_eq!((moves[2].step.to_string(), moves[2].line), ("B -> C".to_owned(), 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::io::{BufRead, BufReader, Lines, Read};

use mazelab_hanoi::{Move, Peg, Puzzle};

/// A move as a list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WrittenMove {
    /// From which peg to which.
    pub step: Move,
    /// The disk that it names, from 1 for the smallest.
    pub disk: Option<usize>,
    /// Its line, from 1.
    pub line: u64,
}

/// The list cannot be read.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct MoveListError(String);

/// Reads the moves of a list one by one, in constant memory. It ends after an error.
pub struct MoveReader<R> {
    name: String,
    lines: Lines<BufReader<R>>,
    line: u64,
    pegs: usize,
}

impl<R: Read> MoveReader<R> {
    /// A reader of moves for `puzzle`. Errors call the input `name`.
    pub fn new(name: &str, input: R, puzzle: &Puzzle) -> MoveReader<R> {
        let lines = BufReader::new(input).lines();
        MoveReader { name: name.to_owned(), lines, line: 0, pegs: puzzle.pegs() }
    }
}

impl<R: Read> Iterator for MoveReader<R> {
    type Item = Result<WrittenMove, MoveListError>;

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.lines.next()?.unwrap_or_default();
        self.line += 1;
        let peg = |name: &str| {
            Peg::from_letter(name.trim().parse().ok()?).filter(|peg| peg.index() < self.pegs)
        };
        let step =
            text.split_once("->").and_then(|(from, to)| Some(Move::new(peg(from)?, peg(to)?)));
        let problem = || MoveListError(format!("{}:{}: this is not a move", self.name, self.line));
        Some(step.map(|step| WrittenMove { step, disk: None, line: self.line }).ok_or_else(problem))
    }
}
