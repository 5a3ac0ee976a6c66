//! The variants of the game.

use std::fmt;

/// Which moves are allowed, besides that no disk goes on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// From any peg to any other.
    #[default]
    Classic,
    /// Only to the next peg, and from the last to the first: A to B to C to A.
    Cyclic,
    /// Only between neighbouring pegs.
    Adjacent,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Rule] = &[Rule::Classic, Rule::Cyclic, Rule::Adjacent];

    /// The name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Rule::Classic => "classic",
            Rule::Cyclic => "cyclic",
            Rule::Adjacent => "adjacent",
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
