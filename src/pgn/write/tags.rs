//! The tag section: the seven that every game has, its start position, then all others.

use std::collections::HashSet;

use shakmaty::Position;

use crate::model::fen;
use crate::model::game::Game;
use crate::model::tree::Tree;
use crate::model::words::printable;
use crate::pgn::lex::head;
use crate::pgn::limits::{TAG_VALUE_BYTES, WORD_BYTES};
use crate::pgn::tag_names::{self, ROSTER};
use crate::pgn::variant;

const STANDARD_START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

pub fn section(game: &Game, result: &str) -> String {
    let tags = game.tags();
    let mut section = String::new();
    for (name, unknown) in ROSTER {
        let value = if name == "Result" {
            Some(result)
        } else {
            tags.get(name)
        };
        section += &line(name, value.unwrap_or(unknown));
    }
    section += &start_lines(game);
    let mut taken = HashSet::new();
    for (name, value) in tags
        .iter()
        .filter(|tag| tag_names::standard(tag.0).is_none())
    {
        section += &line(&unique(safe_name(name), &mut taken), value);
    }
    section
}

/// These come from the tree, so they cannot disagree with the moves.
fn start_lines(game: &Game) -> String {
    let start = game.tree()[Tree::ROOT].position();
    let stated = game.tags().get("Variant");
    let (fen, mode) = match game.tree().diagram() {
        Some(diagram) => (diagram.fen(), stated.and_then(variant::castling_mode)),
        None => (fen::write(start), None),
    };
    let mode = mode.unwrap_or(start.castles().mode());
    let variant = variant::name(mode, stated);
    let mut lines = variant.map_or_else(String::new, |name| line("Variant", name));
    if fen != STANDARD_START || mode.is_chess960() {
        lines += &line("SetUp", "1");
        lines += &line("FEN", &fen);
    }
    lines
}

fn line(name: &str, value: &str) -> String {
    let one_line = printable(&value.replace(['\n', '\r', '\t'], " "));
    let escaped = head(&one_line, TAG_VALUE_BYTES)
        .replace('\\', "\\\\")
        .replace('"', "\\\"");
    format!("[{name} \"{escaped}\"]\n")
}

/// A name holds only letters, digits and `_`, and does not start with `_`.
fn safe_name(name: &str) -> String {
    let mut safe = name.replace(|it: char| !it.is_ascii_alphanumeric(), "_");
    if !safe.starts_with(|first: char| first.is_ascii_alphanumeric()) {
        safe.insert(0, 'X');
    }
    safe.truncate(WORD_BYTES);
    safe
}

/// Two odd names can have one safe form, and a reader would keep only one of their values.
fn unique(name: String, taken: &mut HashSet<String>) -> String {
    let (mut candidate, mut count) = (name.clone(), 1);
    while !taken.insert(candidate.clone()) {
        count += 1;
        let suffix = format!("_{count}");
        candidate = head(&name, WORD_BYTES - suffix.len()).to_owned() + &suffix;
    }
    candidate
}
