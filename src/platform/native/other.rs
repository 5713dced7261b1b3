//! Systems on which no other thread can reach the window.

use super::Screen;

pub fn screen() -> Option<Screen> {
    Some(Screen::default())
}

pub fn first_title() -> String {
    "Tabiya".to_owned()
}

/// Never found, so the window keeps drawing.
pub enum NativeWindow {}

impl NativeWindow {
    pub const NEEDS_NUDGES: bool = false;

    pub fn find() -> Option<Self> {
        None
    }

    pub fn set_title(&self, _title: &str) -> Option<()> {
        match *self {}
    }

    pub fn wake(&self) {
        match *self {}
    }

    pub fn nudge(&self) {
        match *self {}
    }

    pub fn watch(&self, _on_activity: impl Fn()) {
        match *self {}
    }
}
