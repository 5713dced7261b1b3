//! How well the user says that they play.

use serde::{Deserialize, Serialize};

use super::Settings;
use crate::engine::levels::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    New,
    Beginner,
    Casual,
    Club,
    Strong,
}

impl Skill {
    pub const ALL: [Self; 5] = [
        Self::New,
        Self::Beginner,
        Self::Casual,
        Self::Club,
        Self::Strong,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Beginner => "beginner",
            Self::Casual => "casual",
            Self::Club => "club",
            Self::Strong => "strong",
        }
    }

    /// On Lichess's scale, for the first opponent and the first puzzles.
    pub fn rating(self) -> u16 {
        match self {
            Self::New => 300,
            Self::Beginner => 700,
            Self::Casual => 1200,
            Self::Club => 1700,
            Self::Strong => 2100,
        }
    }

    /// How many of the course's first sections would teach them nothing.
    pub fn sections_known(self) -> usize {
        match self {
            Self::New => 0,
            Self::Beginner => 1,
            Self::Casual => 2,
            Self::Club | Self::Strong => 4,
        }
    }

    /// Sets the opponent and the coach. A rating that has been played for stays.
    pub fn apply(self, settings: &mut Settings) {
        settings.skill = Some(self);
        settings.coach = self <= Self::Beginner;
        settings.new_game.level = Level::nearest(self.rating().into());
    }
}
