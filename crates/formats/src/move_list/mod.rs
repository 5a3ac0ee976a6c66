//! Tower of Hanoi move lists, written and read.
