//! What the tests of several kinds of change share.

use std::fs;
use std::path::Path;

use encoding_rs::WINDOWS_1252;

use super::game_file::{Loaded, OpenGame};
use crate::model::game::Game;
use crate::model::game::tests::outline;
use crate::pgn::Reader;

/// The encodings and line ends that a changed file has to keep.
pub const FORMATS: [fn(&str) -> Vec<u8>; 6] = [
    |text| text.into(),
    |text| text.replace('\n', "\r\n").into(),
    |text| format!("\u{feff}{text}").into(),
    |text| WINDOWS_1252.encode(text).0.into(),
    |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
    |text| utf16(text, u16::to_be_bytes),
];

pub fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let units = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    units.flat_map(to_bytes).collect()
}

pub fn opened(loaded: Loaded) -> OpenGame {
    OpenGame {
        home: Some(loaded.home),
        ..OpenGame::homeless(loaded.game)
    }
}

/// None for a file that is not there.
pub fn games_in(path: &Path) -> Vec<Game> {
    let bytes = fs::read(path).unwrap_or_default();
    Reader::new(bytes.as_slice())
        .map(|entry| entry.unwrap().game)
        .collect()
}

pub fn outlines_in(path: &Path) -> Vec<String> {
    games_in(path).iter().map(outline).collect()
}
