//! Pegs, and moves between them.

use std::fmt;

/// One of at most [`Peg::MAX_COUNT`] pegs, named A, B, C and on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(u8);

impl Peg {
    /// The most pegs that a puzzle can have.
    pub const MAX_COUNT: usize = 8;
    /// The first peg.
    pub const A: Peg = Peg(0);
    /// The second peg.
    pub const B: Peg = Peg(1);
    /// The third peg.
    pub const C: Peg = Peg(2);

    /// The peg with this index from 0, if there can be one.
    #[inline]
    pub const fn new(index: usize) -> Option<Peg> {
        if index < Self::MAX_COUNT { Some(Peg(index as u8)) } else { None }
    }

    /// The peg with this letter, in either case, if there can be one.
    pub fn from_letter(letter: char) -> Option<Peg> {
        Peg::new((letter.to_ascii_uppercase() as usize).checked_sub('A' as usize)?)
    }

    /// The first `count` pegs, from A on.
    pub fn first(count: usize) -> impl DoubleEndedIterator<Item = Peg> + Clone {
        (0..count.min(Self::MAX_COUNT) as u8).map(Peg)
    }

    /// The one of A, B and C that is neither of two different others among them.
    #[inline]
    pub const fn third(self, other: Peg) -> Peg {
        Peg(3 ^ self.0 ^ other.0)
    }

    /// 0 for A, 1 for B, and so on.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The peg's name.
    #[inline]
    pub const fn letter(self) -> char {
        (b'A' + self.0) as char
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// Taking the top disk of one peg to another, in one byte.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Move(u8);

impl Move {
    /// The move from one peg to another.
    #[inline]
    pub const fn new(from: Peg, to: Peg) -> Move {
        Move(from.0 << 3 | to.0)
    }

    /// The peg that loses its top disk.
    #[inline]
    pub const fn from(self) -> Peg {
        Peg(self.0 >> 3 & 7)
    }

    /// The peg that gets the disk.
    #[inline]
    pub const fn to(self) -> Peg {
        Peg(self.0 & 7)
    }

    /// A number below 64 that no other move has, for tables and digests.
    #[inline]
    pub const fn code(self) -> u8 {
        self.0 & 63
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} -> {}", self.from(), self.to())
    }
}
