//! The judge of mazelab: plain code that says whether an answer is right.

pub mod hanoi;
