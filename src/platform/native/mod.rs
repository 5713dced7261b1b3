//! What miniquad cannot do: wake its loop from another thread, set the title, size up the screen.

#[cfg_attr(target_os = "linux", path = "x11.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "other.rs")]
mod system;

pub use system::{NativeWindow, first_title, screen};

/// The screen that the window will open on, as far as can be told beforehand.
#[derive(Clone, Copy)]
pub struct Screen {
    /// What to multiply a size in points by, to ask miniquad for a window of that size.
    pub scale: f32,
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
