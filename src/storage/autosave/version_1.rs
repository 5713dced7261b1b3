//! Bringing an autosave of format 1 up to date.

use std::path::PathBuf;

use serde::Deserialize;
use toml::{Table, Value};

use crate::pgn;
use crate::storage::fingerprint::Fingerprint;
use crate::storage::game_file::{Home, load};

/// It knew an entry by the hash of its game's PGN, and had none for a game read in part.
#[derive(Deserialize)]
struct Source {
    path: PathBuf,
    number: usize,
    game: Option<String>,
}

pub fn migrate(record: &mut Table) {
    for (key, value) in record.iter_mut() {
        match (key.as_str(), value) {
            ("game", game) => migrate_game(game),
            ("waiting", Value::Array(games)) => games.iter_mut().for_each(migrate_game),
            _ => {}
        }
    }
}

fn migrate_game(game: &mut Value) {
    let Some(game) = game.as_table_mut() else {
        return;
    };
    // The id finds the entry in My games again.
    game.remove("filed");
    let source = game.remove("source").and_then(|it| it.try_into().ok());
    if let Some(Ok(home)) = source.map(home_of).map(Value::try_from) {
        game.insert("home".to_owned(), home);
    }
}

fn home_of(Source { path, number, game }: Source) -> Home {
    match load(&path, number) {
        Ok(now) if now.home.is_whole.then(|| fnv1a(&pgn::write(&now.game))) == game => now.home,
        _ => Home {
            path,
            number,
            is_whole: game.is_some(),
            entry: Fingerprint::default(),
            file: Fingerprint::default(),
        },
    }
}

pub fn fnv1a(text: &str) -> String {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    });
    format!("{hash:016x}")
}
