//! Puzzles, and cards made of the user's own mistakes.
