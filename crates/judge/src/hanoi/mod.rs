//! Judging Tower of Hanoi moves by replaying them.
