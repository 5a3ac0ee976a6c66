//! A solver with its name and what it declares about itself.

use mazelab_grid::{Grid, Moves};
use mazelab_hanoi::Puzzle;

use crate::{CountPaths, Counter, FindPath, Finder, ListPaths, Lister, Mover, SolveHanoi, Task};

#[derive(Clone, Copy, Debug)]
enum Maker {
    Finder(fn(&Grid, Moves) -> Finder, fn(&Grid, Moves) -> usize),
    Lister(fn(&Grid) -> Lister),
    Counter(fn() -> Counter),
    Mover(fn() -> Mover, fn(&Puzzle) -> bool),
}

/// An entry of the [`Registry`](crate::Registry).
///
/// Each constructor takes the name for the command line, and a line for `mazelab list`.
#[derive(Clone, Copy, Debug)]
pub struct Plugin {
    name: &'static str,
    description: &'static str,
    task: Task,
    moves: &'static [Moves],
    is_complete: bool,
    maker: Maker,
}

impl Plugin {
    fn new(name: &'static str, description: &'static str, task: Task, maker: Maker) -> Plugin {
        Plugin { name, description, task, moves: &[Moves::Four], is_complete: true, maker }
    }

    /// A solver that finds some path.
    pub fn any_path<S: FindPath>(name: &'static str, description: &'static str) -> Plugin {
        Plugin::new(
            name,
            description,
            Task::AnyPath,
            Maker::Finder(Finder::prepare::<S>, S::preparation_bytes),
        )
    }

    /// A solver that finds a shortest path.
    pub fn shortest_path<S: FindPath>(name: &'static str, description: &'static str) -> Plugin {
        Plugin::new(
            name,
            description,
            Task::ShortestPath,
            Maker::Finder(Finder::prepare::<S>, S::preparation_bytes),
        )
    }

    /// A solver that lists every path.
    pub fn all_paths<S: ListPaths>(name: &'static str, description: &'static str) -> Plugin {
        Plugin::new(name, description, Task::AllPaths, Maker::Lister(Lister::prepare::<S>))
    }

    /// A solver that counts the paths.
    pub fn count_paths<S: CountPaths>(name: &'static str, description: &'static str) -> Plugin {
        Plugin::new(name, description, Task::CountPaths, Maker::Counter(Counter::new::<S>))
    }

    /// A solver of the Tower of Hanoi.
    pub fn hanoi<S: SolveHanoi>(name: &'static str, description: &'static str) -> Plugin {
        Plugin::new(name, description, Task::Hanoi, Maker::Mover(Mover::new::<S>, S::supports))
    }

    /// Declares the moves that a path finder supports, in place of just [`Moves::Four`].
    /// Paths are listed and counted with four moves only.
    #[must_use]
    pub fn with_moves(self, moves: &'static [Moves]) -> Plugin {
        Plugin { moves, ..self }
    }

    /// Declares that the solver misses paths by design, as a wall follower does. If it then
    /// finds none, or lists or counts too few, the benchmark says `incomplete`, not `wrong`.
    #[must_use]
    pub fn incomplete(self) -> Plugin {
        Plugin { is_complete: false, ..self }
    }

    /// The name on the command line.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// One line on how it works.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// What it promises.
    pub fn task(&self) -> Task {
        self.task
    }

    /// False if it was declared [incomplete](Plugin::incomplete).
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Whether it may be asked about mazes with these moves.
    pub fn supports_moves(&self, moves: Moves) -> bool {
        match self.maker {
            Maker::Finder(..) => self.moves.contains(&moves),
            Maker::Lister(_) | Maker::Counter(_) => moves == Moves::Four,
            Maker::Mover(..) => false,
        }
    }

    /// Whether it may be asked to solve this puzzle.
    pub fn supports_puzzle(&self, puzzle: &Puzzle) -> bool {
        matches!(self.maker, Maker::Mover(_, supports) if supports(puzzle))
    }

    /// The most memory that [`Plugin::finder`] takes.
    pub fn preparation_bytes(&self, grid: &Grid, moves: Moves) -> usize {
        if let Maker::Finder(_, bytes) = self.maker { bytes(grid, moves) } else { 0 }
    }

    /// The solver, prepared for `grid`, if it finds one path with these moves.
    pub fn finder(&self, grid: &Grid, moves: Moves) -> Option<Finder> {
        let Maker::Finder(prepare, _) = self.maker else { return None };
        self.supports_moves(moves).then(|| prepare(grid, moves))
    }

    /// The solver, prepared for `grid`, if it lists paths.
    pub fn lister(&self, grid: &Grid) -> Option<Lister> {
        let Maker::Lister(prepare) = self.maker else { return None };
        Some(prepare(grid))
    }

    /// The solver, if it counts paths.
    pub fn counter(&self) -> Option<Counter> {
        let Maker::Counter(new) = self.maker else { return None };
        Some(new())
    }

    /// The solver, if it solves the Tower of Hanoi.
    pub fn mover(&self) -> Option<Mover> {
        let Maker::Mover(new, _) = self.maker else { return None };
        Some(new())
    }
}
