//! The marks that judge a move: a sign on a coloured disc, on the board and in the panel.

use egui::Color32;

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
            _ => (self.text_color(), theme::BACKGROUND),
        }
    }

    pub fn text_color(self) -> Color32 {
        match self {
            Self::Blunder | Self::Wrong => theme::DANGER_TEXT,
            Self::Mistake => theme::MISTAKE_TEXT,
            Self::Inaccuracy => theme::WARNING_TEXT,
            Self::Best | Self::Right => theme::ACCENT,
        }
    }
}
