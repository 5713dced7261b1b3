//! The marks that judge a move: a sign on a coloured disc, on the board and in the panel.

use egui::Color32;

use super::palette::{DARK, Tone};
use super::theme;
use crate::coach::review::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Blunder,
    Mistake,
    Inaccuracy,
    Best,
    Right,
    Wrong,
}

impl Badge {
    /// Book and good moves are too common to wear one.
    pub fn of(class: Class) -> Option<Self> {
        match class {
            Class::Blunder => Some(Self::Blunder),
            Class::Mistake => Some(Self::Mistake),
            Class::Inaccuracy => Some(Self::Inaccuracy),
            Class::Best => Some(Self::Best),
            Class::Book | Class::Good => None,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Blunder => "??",
            Self::Mistake => "?",
            Self::Inaccuracy => "?!",
            Self::Best => "★",
            Self::Right => "✓",
            Self::Wrong => "✗",
        }
    }

    /// The disc, and the sign on it.
    pub fn colors(self) -> (Color32, Color32) {
        match self {
            Self::Blunder | Self::Wrong => (theme::BLUNDER_DISC, Color32::WHITE),
            _ => (DARK.tone(self.tone()), DARK.background),
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::Blunder | Self::Wrong => Tone::Danger,
            Self::Mistake => Tone::Mistake,
            Self::Inaccuracy => Tone::Warning,
            Self::Best | Self::Right => Tone::Accent,
        }
    }
}
