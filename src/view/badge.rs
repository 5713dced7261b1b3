//! The marks that judge a move: a sign on a coloured disc, on the board and in the panel.

use egui::Color32;

use super::palette::{DARK, Tone};
use super::theme;
use crate::coach::review::{Class, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Badge {
    Blunder,
    Mistake,
    Inaccuracy,
    Praise,
    Right,
    Wrong,
}

impl Badge {
    /// A move that is no error wears one only where the coach has a word of praise for it.
    pub fn on(verdict: &Verdict) -> Option<Self> {
        let is_praised = verdict.class != Class::Book && !verdict.explanation.text.is_empty();
        Self::of(verdict.class).or(is_praised.then_some(Self::Praise))
    }

    pub fn of(class: Class) -> Option<Self> {
        match class {
            Class::Blunder => Some(Self::Blunder),
            Class::Mistake => Some(Self::Mistake),
            Class::Inaccuracy => Some(Self::Inaccuracy),
            Class::Book | Class::Best | Class::Good => None,
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::Blunder => "??",
            Self::Mistake => "?",
            Self::Inaccuracy => "?!",
            Self::Praise => "!",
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
            Self::Praise | Self::Right => Tone::Accent,
        }
    }
}
