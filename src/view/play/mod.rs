//! The game being played: its players, clocks, news and buttons.

pub mod clock;
pub mod controls;
pub mod game_card;
pub mod new_game;
pub mod news;
pub mod player;
mod strength;
mod welcome;
pub mod words;
