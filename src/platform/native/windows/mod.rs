//! The window's Win32 handle, through which other threads can reach it.

mod messages;

use std::ptr;
use std::sync::Arc;

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::HiDpi::GetDpiForSystem;
use windows_sys::Win32::UI::WindowsAndMessaging::{
    FindWindowW, GetSystemMetrics, IsWindow, PostMessageW, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
    SetProcessDPIAware, SetWindowTextW, USER_DEFAULT_SCREEN_DPI, WM_NULL,
};

pub use self::messages::{Keyboard, before_exit, when_asked};
use super::Screen;

pub fn screen() -> Option<Screen> {
    // SAFETY: no memory is involved.
    unsafe {
        // Until this call, Windows answers as if the screen were not scaled.
        SetProcessDPIAware();
        Some(Screen {
            scale: GetDpiForSystem() as f32 / USER_DEFAULT_SCREEN_DPI as f32,
            size: Some((
                GetSystemMetrics(SM_CXFULLSCREEN),
                GetSystemMetrics(SM_CYFULLSCREEN),
            )),
        })
    }
}

/// A title that no other window has, since miniquad does not tell which window is ours.
pub fn first_title() -> String {
    format!("Tabiya {}", std::process::id())
}

pub struct NativeWindow(HWND);

// SAFETY: a window's handle is a number that any thread may use, and not a pointer to memory.
unsafe impl Send for NativeWindow {}
// SAFETY: as above.
unsafe impl Sync for NativeWindow {}

impl NativeWindow {
    pub const NEEDS_NUDGES: bool = false;

    pub fn find() -> Option<Arc<Self>> {
        // SAFETY: a null class is allowed, and the title ends in a zero and outlives the call.
        let handle = unsafe { FindWindowW(ptr::null(), wide(&first_title()).as_ptr()) };
        (!handle.is_null()).then(|| {
            messages::intercept(handle);
            Arc::new(Self(handle))
        })
    }

    pub fn handle(&self) -> HWND {
        self.0
    }

    pub fn set_title(&self, title: &str) -> Option<()> {
        // SAFETY: the title ends in a zero and outlives the call.
        (unsafe { SetWindowTextW(self.0, wide(title).as_ptr()) } != 0).then_some(())
    }

    pub fn wake(&self) {
        // SAFETY: any handle may be asked about.
        let is_open = unsafe { IsWindow(self.0) } != 0;
        // Once the window has closed, miniquad panics at the request.
        if is_open {
            macroquad::miniquad::window::schedule_update();
            // The request alone would sit unseen while the loop waits for a message.
            self.nudge();
        }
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
