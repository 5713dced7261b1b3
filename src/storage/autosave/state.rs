//! What one window's autosave holds. Nothing here touches the disk.

use super::Desk;
use super::format::{GameRecord, Record, Surroundings, Unusable, VERSION};
use super::kept_game::{KeptGame, new_id};
use crate::storage::fingerprint::Fingerprint;

#[derive(Debug, Default)]
pub struct State {
    /// `None` until there has been a desk.
    open: Option<KeptGame>,
    game_id: u64,
    surroundings: Surroundings,
    /// Replaced games that are not in "My games" yet, oldest first.
    waiting: Vec<KeptGame>,
    /// Waiting games that cannot be read. They stay in the file as they are, to be mended.
    damaged: Vec<GameRecord>,
    /// The names of the unusable autosaves, and the ids of the damaged games, that the user has
    /// been told of.
    pub reported: Vec<String>,
}

impl State {
    pub fn desk(&self) -> Option<Desk> {
        let open = self.open.clone()?;
        let surroundings = self.surroundings.clone();
        Some(Desk {
            game: open.game,
            game_id: self.game_id,
            is_unsaved: open.is_unsaved,
            source: open.source,
            setup: surroundings.setup,
            flipped: surroundings.flipped,
            size: surroundings.size,
            recent: surroundings.recent,
            sitting: surroundings.sitting,
        })
    }

    pub fn set_desk(&mut self, desk: Desk) {
        match &mut self.open {
            Some(open) if self.game_id == desk.game_id => {
                open.game = desk.game;
                open.is_unsaved = desk.is_unsaved;
                open.source = desk.source;
            }
            _ => {
                self.close_game();
                self.open = Some(KeptGame::new(desk.game, desk.is_unsaved, desk.source));
            }
        }
        self.game_id = desk.game_id;
        self.surroundings = Surroundings {
            flipped: desk.flipped,
            size: desk.size,
            setup: desk.setup,
            recent: desk.recent,
            sitting: desk.sitting,
        };
    }

    /// Sends the open game on its way to "My games", unless it is safe elsewhere.
    pub fn close_game(&mut self) {
        let mut closed = self.open.take().filter(KeptGame::is_only_copy);
        // A game that was taken back and left unfinished must not replace its finished entry.
        if let Some(game) = closed
            .as_mut()
            .filter(|it| it.filed.is_some() && it.game.outcome().is_none())
        {
            (game.id, game.filed) = (new_id(), None);
        }
        self.waiting.extend(closed);
    }

    /// Takes over the games and recent files of a window that closed earlier.
    pub fn absorb(&mut self, mut other: Self) {
        other.close_game();
        self.waiting.append(&mut other.waiting);
        self.damaged.append(&mut other.damaged);
        self.reported.append(&mut other.reported);
        for path in other.surroundings.recent {
            if !self.surroundings.recent.contains(&path) {
                self.surroundings.recent.push(path);
            }
        }
    }

    /// The games that "My games" should have and has not.
    pub fn due(&self) -> impl Iterator<Item = &KeptGame> {
        let finished = self.open.iter().filter(|open| open.is_due());
        self.waiting.iter().chain(finished)
    }

    pub fn damaged_ids(&self) -> Vec<String> {
        self.damaged.iter().map(|game| game.id.clone()).collect()
    }

    /// The game may have changed since `filed` set out, in which case it is still due.
    pub fn mark_filed(&mut self, filed: &KeptGame) {
        let games = self.waiting.iter_mut().chain(&mut self.open);
        for game in games.filter(|game| game.id == filed.id) {
            game.filed = Some(Fingerprint::of_game(&filed.game));
        }
        self.waiting.retain(KeptGame::is_only_copy);
    }

    pub fn to_record(&self) -> Option<Record> {
        let waiting = self.waiting.iter().map(KeptGame::to_record);
        Some(Record {
            version: VERSION,
            reported: self.reported.clone(),
            desk: self.surroundings.clone(),
            game: self.open.as_ref()?.to_record(),
            waiting: waiting.chain(self.damaged.iter().cloned()).collect(),
        })
    }

    pub fn from_record(record: Record) -> Result<Self, Unusable> {
        let (mut waiting, mut damaged) = (Vec::new(), Vec::new());
        for game in record.waiting {
            match KeptGame::from_record(game.clone()) {
                Ok(game) => waiting.push(game),
                Err(_) => damaged.push(game),
            }
        }
        Ok(Self {
            open: Some(KeptGame::from_record(record.game)?),
            game_id: 0,
            surroundings: record.desk,
            waiting,
            damaged,
            reported: record.reported,
        })
    }
}
