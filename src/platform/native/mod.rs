//! What miniquad cannot do: wake its loop from another thread, set the title, size up the screen,
//! follow the keyboard's layout, take a file manager's drops, and finish before the system ends it.

#[cfg_attr(target_os = "linux", path = "x11/mod.rs")]
#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
pub(super) mod system;

pub use system::{Keyboard, NativeWindow, before_exit, first_title, screen};

/// In pixels.
pub const SMALLEST_WINDOW: (i32, i32) = (240, 240);

/// The screen that the window will open on, as far as can be told beforehand.
#[derive(Clone, Copy)]
pub struct Screen {
    /// Pixels to a point.
    pub scale: f32,
    /// In pixels.
    pub size: Option<(i32, i32)>,
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            scale: 1.0,
            size: None,
        }
    }
}
