//! Mazes, searches and towers as terminal output, pictures and animations.
