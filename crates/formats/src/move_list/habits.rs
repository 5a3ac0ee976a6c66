//! All that the first lines of a list teach about it.

use mazelab_hanoi::{Move, Puzzle};

use super::dialect::{Dialect, Treatment};
use super::line::{Line, RawMove, Tag};
use super::memo::Meaning;
use super::notation::{Notation, is_same_kind};
use super::token::Name;

pub(super) struct Habits {
    pub(super) dialect: Dialect,
    pub(super) notation: Notation,
    /// What the lines that it was learnt from come to; `None` for a move with a bad peg.
    moves: Vec<Option<Meaning>>,
}

/// How far some moves get. This only tells readings apart; it is no verdict.
pub(super) struct Progress {
    pub(super) legal: usize,
    pub(super) is_all_legal: bool,
    pub(super) solves: bool,
}

impl Progress {
    pub(super) fn of(moves: &[Option<Meaning>], puzzle: &Puzzle) -> Progress {
        let mut position = puzzle.start().clone();
        let is_legal = |&(step, disk): &Meaning| {
            position.apply(step).is_some_and(|moved| disk.is_none_or(|disk| disk == moved))
        };
        let legal = moves.iter().map_while(|&meaning| meaning).take_while(is_legal).count();
        let is_all_legal = legal == moves.len();
        Progress { legal, is_all_legal, solves: is_all_legal && position == *puzzle.goal() }
    }
}

/// A list that follows another in a different style, with the index of its first line.
pub(super) enum SecondList {
    Same(usize),
    Different(usize),
}

impl Habits {
    /// `given` is what the caller says that the pegs are called.
    pub(super) fn learn(lines: &[Line], puzzle: &Puzzle, given: Option<&[Name]>) -> Habits {
        let with = |dialect: Dialect| {
            let taken =
                (0..lines.len()).filter(|&at| dialect.treat(&lines[at..]) == Treatment::Take);
            let taken = Vec::from_iter(taken.filter_map(|at| lines[at].moves()));
            let raw = Vec::from_iter(taken.iter().flat_map(|(moves, _)| moves.iter().copied()));
            let are_triples = dialect.numbers() == Some(3);
            let are_listed = taken.iter().all(|(_, form)| form.is_bracketed);
            let notation = Notation::learn(&raw, puzzle, given, (are_triples, are_listed));
            Habits { moves: notation.resolve_all(&raw), dialect, notation }
        };
        let strict = with(Dialect::learn(lines, puzzle.disks()));
        if strict.progress(puzzle).solves {
            return strict;
        }
        // Oddly worded lines that complete a solution are moves beyond doubt.
        let lenient = with(strict.dialect.with_any_wording());
        if lenient.progress(puzzle).solves { lenient } else { strict }
    }

    pub(super) fn progress(&self, puzzle: &Puzzle) -> Progress {
        Progress::of(&self.moves, puzzle)
    }
}

/// A reply often explains its moves, and then gives them again as data or in one line.
pub(super) fn second_list(
    lines: &[Line],
    puzzle: &Puzzle,
    given: Option<&[Name]>,
) -> Option<SecondList> {
    let style = |line: &Line| {
        let (moves, form) = line.moves().filter(|(_, form)| !form.is_heading)?;
        let RawMove { from, tag, .. } = moves[0];
        let is_run = moves.len() > 1 && !form.is_bracketed;
        Some((from, [form.is_bracketed, is_run, matches!(tag, Tag::Disk(_))]))
    };
    let (last_peg, last_traits @ [is_data, ..]) = lines.iter().rev().find_map(style)?;
    let is_like_last = |line: &Line| {
        style(line).map(|(peg, traits)| is_same_kind(peg, last_peg) && traits == last_traits)
    };
    let end = lines.iter().rposition(|line| is_like_last(line) == Some(false))?;
    let start = end + lines[end..].iter().position(|line| is_like_last(line) == Some(true))?;
    let steps = |lines: &[Line]| -> Vec<Option<Move>> {
        let moves = Habits::learn(lines, puzzle, given).moves;
        moves.into_iter().map(|meaning| meaning.map(|(step, _)| step)).collect()
    };
    let (first, second) = (steps(&lines[..start]), steps(&lines[start..]));
    if first == second && (is_data || first.len() >= 3) {
        return Some(SecondList::Same(start));
    }
    (is_data && first.len().min(second.len()) >= 3).then_some(SecondList::Different(start))
}
