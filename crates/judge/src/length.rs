//! The length of a path, kept exact.

use std::cmp::Ordering;
use std::f64::consts::SQRT_2;
use std::fmt;

use mazelab_grid::Dir;

/// So many straight steps and so many diagonal ones. Lengths compare by their cost,
/// with no rounding.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Length {
    /// Steps of cost 1.
    pub straight: u32,
    /// Steps of cost √2.
    pub diagonal: u32,
}

impl Length {
    /// The length of these moves.
    pub fn of(moves: &[Dir]) -> Length {
        moves.iter().fold(Length::default(), |length, &dir| length.plus(dir))
    }

    pub(crate) fn plus(self, dir: Dir) -> Length {
        match dir.is_diagonal() {
            true => Length { diagonal: self.diagonal + 1, ..self },
            false => Length { straight: self.straight + 1, ..self },
        }
    }

    /// The number of steps.
    pub fn steps(self) -> usize {
        self.straight as usize + self.diagonal as usize
    }

    /// The cost of the steps.
    pub fn cost(self) -> f64 {
        f64::from(self.straight) + f64::from(self.diagonal) * SQRT_2
    }
}

impl Ord for Length {
    /// `a + b√2 < c + d√2` exactly when `a - c < (d - b)√2`, and squaring both sides
    /// keeps the order if each keeps its sign.
    fn cmp(&self, other: &Length) -> Ordering {
        let left = i128::from(self.straight) - i128::from(other.straight);
        let right = i128::from(other.diagonal) - i128::from(self.diagonal);
        (left * left.abs()).cmp(&(2 * right * right.abs()))
    }
}

impl PartialOrd for Length {
    fn partial_cmp(&self, other: &Length) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `21 steps`, and with diagonals `9 steps of cost 10.65685`.
impl fmt::Display for Length {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} step{}", self.steps(), if self.steps() == 1 { "" } else { "s" })?;
        if self.diagonal > 0 {
            write!(f, " of cost {:.5}", self.cost())?;
        }
        Ok(())
    }
}
