//! Finds and shrinks the input that breaks a solver.
