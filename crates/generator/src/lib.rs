//! Seeded random mazes, and traps for solvers.
