//! Judges each move of a game.
