//! What is shown. The view reads the session and returns commands; it changes nothing.
//!
//! Each feature of the controller has a twin here, and [`panel`] puts them together.

pub mod analysis;
pub mod announcer;
pub mod answer;
pub mod badge;
pub mod board;
pub mod canvas;
pub mod editor;
pub mod failure;
pub mod files;
pub mod icon;
pub mod insights;
pub mod json;
pub mod keys;
pub mod library;
pub mod online;
pub mod palette;
pub mod panel;
pub mod phrases;
pub mod play;
pub mod repertoire;
pub mod review;
pub mod settings;
pub mod sound;
pub mod sprite;
pub mod text_board;
pub mod theme;
pub mod training;
pub mod widgets;
pub mod wording;
