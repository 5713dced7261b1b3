//! How the window looks, as the settings keep it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

/// In percent.
pub const ZOOMS: [u16; 7] = [75, 90, 100, 115, 130, 150, 200];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Appearance {
    pub board: BoardTheme,
    pub light_panel: bool,
    /// A folder of pictures, in place of the built-in pieces.
    pub pieces: Option<PathBuf>,
    /// In percent.
    pub zoom: u16,
    pub full_screen: bool,
    pub animation: bool,
    pub dots: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BoardTheme {
    #[default]
    Green,
    Brown,
    Grey,
    Contrast,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            board: BoardTheme::Green,
            light_panel: false,
            pieces: None,
            zoom: 100,
            full_screen: false,
            animation: true,
            dots: true,
        }
    }
}

impl Appearance {
    /// To the next step up or down, unless it is at that end.
    pub fn step_zoom(&mut self, is_in: bool) {
        let mut steps = ZOOMS.into_iter();
        let next = if is_in {
            steps.find(|&it| it > self.zoom)
        } else {
            steps.rfind(|&it| it < self.zoom)
        };
        self.zoom = next.unwrap_or(self.zoom);
    }

    /// A file that was edited by hand may hold any number.
    pub fn scale(&self) -> f32 {
        f32::from(self.zoom.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1])) / 100.0
    }
}

impl BoardTheme {
    pub const ALL: [Self; 4] = [Self::Green, Self::Brown, Self::Grey, Self::Contrast];

    /// As it is typed.
    pub fn key(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Brown => "brown",
            Self::Grey => "grey",
            Self::Contrast => "contrast",
        }
    }
}
