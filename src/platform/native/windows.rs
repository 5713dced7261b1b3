//! The window's Win32 handle, through which other threads can reach it.

use super::Screen;

#[link(name = "user32")]
unsafe extern "system" {
    fn FindWindowW(class: *const u16, title: *const u16) -> isize;
    fn SetWindowTextW(window: isize, title: *const u16) -> i32;
    fn PostMessageW(window: isize, message: u32, first: usize, second: isize) -> i32;
}

const WM_NULL: u32 = 0;

pub fn screen() -> Option<Screen> {
    Some(Screen::default())
}

/// A title that no other window has, since miniquad does not tell which window is ours.
pub fn first_title() -> String {
    format!("Tabiya {}", std::process::id())
}

pub struct NativeWindow(isize);

impl NativeWindow {
    pub const NEEDS_NUDGES: bool = false;

    pub fn find() -> Option<Self> {
        // SAFETY: a null class is allowed, and the title ends in a zero and outlives the call.
        let handle = unsafe { FindWindowW(std::ptr::null(), wide(&first_title()).as_ptr()) };
        (handle != 0).then_some(Self(handle))
    }

    pub fn set_title(&self, title: &str) -> Option<()> {
        // SAFETY: the title ends in a zero and outlives the call.
        (unsafe { SetWindowTextW(self.0, wide(title).as_ptr()) } != 0).then_some(())
    }

    /// The request alone would sit unseen while the loop waits for a message.
    pub fn wake(&self) {
        macroquad::miniquad::window::schedule_update();
        self.nudge();
    }

    pub fn nudge(&self) {
        // SAFETY: the message carries no pointer, and a stale handle only makes the call fail.
        unsafe { PostMessageW(self.0, WM_NULL, 0, 0) };
    }

    /// Windows draws after every event that needs it, so there is nothing to watch.
    pub fn watch(&self, _on_activity: impl Fn()) {}
}

fn wide(text: &str) -> Vec<u16> {
    text.encode_utf16().chain([0]).collect()
}
