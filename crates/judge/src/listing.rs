//! Is this every path, once? Judged as the paths come, in any order and in bounded memory.

use std::cmp::Ordering;
use std::collections::HashMap;

use mazelab_grid::{Dir, Ends, Grid, Moves};
use num_bigint::BigUint;

use crate::fingerprint::{self, Fingerprint};
use crate::{Census, Fault, Walker};

/// A repeat of one of the first so many paths is named. Any other shows in the fingerprint.
const REMEMBERED_PATHS: usize = 100_000;

/// What is wrong with a listing. Paths are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ListingFault {
    /// An entry is not a path.
    #[error("path {number}: {fault}")]
    NotAPath {
        /// Which entry.
        number: u64,
        /// Why not.
        fault: Fault,
    },
    /// A path was listed before.
    #[error("path {number} repeats path {first}")]
    Repeat {
        /// The later entry.
        number: u64,
        /// The earlier entry.
        first: u64,
    },
    /// Some path is repeated, too far into the listing to say which.
    #[error("a path is repeated among the {listed} listed; there are {count}")]
    LateRepeat {
        /// The entries of the listing.
        listed: u64,
        /// The paths of the maze.
        count: BigUint,
    },
    /// Paths are missing.
    #[error("{listed} of {count} paths")]
    Missing {
        /// The entries of the listing.
        listed: u64,
        /// The paths of the maze.
        count: BigUint,
    },
}

/// The judge of one listing of all paths.
///
/// ```
/// use mazelab_grid::{Dir::*, Maze};
/// use mazelab_judge::{Census, Listing};
///
/// let maze = Maze::sketch(&["S.", ".G"]);
/// let mut listing = Listing::new(maze.grid(), maze.ends());
/// listing.add(&[Down, Right]).unwrap();
/// let census = Census::take(maze.grid(), maze.ends()).unwrap();
/// assert_eq!(listing.finish(&census).unwrap_err().to_string(), "1 of 2 paths");
/// ```
pub struct Listing<'a> {
    walker: Walker<'a>,
    ends: &'a Ends,
    listed: u64,
    sum: Fingerprint,
    numbers: HashMap<Fingerprint, u64>,
}

impl<'a> Listing<'a> {
    /// A listing with no path in it yet.
    pub fn new(grid: &'a Grid, ends: &'a Ends) -> Listing<'a> {
        let walker = Walker::new(grid, Moves::Four);
        Listing { walker, ends, listed: 0, sum: Fingerprint::default(), numbers: HashMap::new() }
    }

    /// Takes the next entry.
    pub fn add(&mut self, path: &[Dir]) -> Result<(), ListingFault> {
        self.listed += 1;
        let number = self.listed;
        let walked = self.walker.walk(self.ends, path);
        walked.map_err(|fault| ListingFault::NotAPath { number, fault })?;
        let fingerprint = fingerprint::of_path(self.walker.trail());
        self.sum += fingerprint;
        if let Some(&first) = self.numbers.get(&fingerprint) {
            return Err(ListingFault::Repeat { number, first });
        }
        if self.numbers.len() < REMEMBERED_PATHS {
            self.numbers.insert(fingerprint, number);
        }
        Ok(())
    }

    /// The entries so far.
    pub fn listed(&self) -> u64 {
        self.listed
    }

    /// Whether the entries so far are all the paths of `census`.
    pub fn finish(&self, census: &Census) -> Result<(), ListingFault> {
        let (listed, count) = (self.listed, census.count.clone());
        match BigUint::from(listed).cmp(&count) {
            Ordering::Less => Err(ListingFault::Missing { listed, count }),
            Ordering::Equal if self.sum.0 == census.fingerprint => Ok(()),
            _ => Err(ListingFault::LateRepeat { listed, count }),
        }
    }
}
