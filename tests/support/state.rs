//! The console's `json`, as far as tests read it.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Debug, Deserialize)]
pub struct State {
    pub fen: String,
    pub status: String,
    pub result: String,
    /// In SAN, up to the position shown.
    pub moves: Vec<String>,
    squares: BTreeMap<String, String>,
    pub selected: Option<String>,
    pub flipped: bool,
    pub tab: String,
    pub library: serde_json::Value,
    pub review: serde_json::Value,
    pub warning: Option<String>,
    pub window: Layout,
}

impl State {
    /// The piece on a square, such as `WP`.
    pub fn piece_at(&self, square: &str) -> Option<&str> {
        self.squares.get(square).map(String::as_str)
    }
}

/// In physical pixels.
#[derive(Debug, Deserialize)]
pub struct Layout {
    pub width: u32,
    pub height: u32,
    pub board: BoardArea,
}

#[derive(Debug, Deserialize)]
pub struct BoardArea {
    pub x: u32,
    pub y: u32,
    pub size: u32,
}
