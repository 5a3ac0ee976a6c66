//! mazelab's result files, and the tables, reports and comparisons made from them.
