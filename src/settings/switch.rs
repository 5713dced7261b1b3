//! The settings that are on or off.

use super::chosen::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    LightPanel,
    FullScreen,
    Sound,
    Animation,
    Dots,
    AlwaysQueen,
    TurnBoard,
    Coach,
    Words,
}

impl Switch {
    pub const ALL: [Self; 9] = [
        Self::LightPanel,
        Self::FullScreen,
        Self::Sound,
        Self::Animation,
        Self::Dots,
        Self::AlwaysQueen,
        Self::TurnBoard,
        Self::Coach,
        Self::Words,
    ];

    /// As it is typed after `set`.
    pub fn key(self) -> &'static str {
        match self {
            Self::LightPanel => "light",
            Self::FullScreen => "fullscreen",
            Self::Sound => "sound",
            Self::Animation => "animation",
            Self::Dots => "dots",
            Self::AlwaysQueen => "queen",
            Self::TurnBoard => "turn",
            Self::Coach => "coach",
            Self::Words => "words",
        }
    }

    pub fn is_on(self, settings: &Settings) -> bool {
        let look = &settings.appearance;
        match self {
            Self::LightPanel => look.light_panel,
            Self::FullScreen => look.full_screen,
            Self::Sound => !settings.muted,
            Self::Animation => look.animation,
            Self::Dots => look.dots,
            Self::AlwaysQueen => settings.always_queen,
            Self::TurnBoard => settings.turn_board,
            Self::Coach => settings.coach,
            Self::Words => settings.words,
        }
    }

    pub fn turn(self, settings: &mut Settings, is_on: bool) {
        let look = &mut settings.appearance;
        match self {
            Self::LightPanel => look.light_panel = is_on,
            Self::FullScreen => look.full_screen = is_on,
            Self::Sound => settings.muted = !is_on,
            Self::Animation => look.animation = is_on,
            Self::Dots => look.dots = is_on,
            Self::AlwaysQueen => settings.always_queen = is_on,
            Self::TurnBoard => settings.turn_board = is_on,
            Self::Coach => settings.coach = is_on,
            Self::Words => settings.words = is_on,
        }
    }
}
