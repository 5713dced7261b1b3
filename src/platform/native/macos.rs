//! AppKit, where no other thread can reach the window.

use block2::RcBlock;
use objc2_app_kit::{NSApplicationWillTerminateNotification, NSScreen};
use objc2_foundation::{MainThreadMarker, NSNotificationCenter};

use super::Screen;
use crate::platform::layout::Stroke;

pub fn screen() -> Option<Screen> {
    let screen = NSScreen::mainScreen(MainThreadMarker::new()?)?;
    let (scale, size) = (screen.backingScaleFactor(), screen.visibleFrame().size);
    Some(Screen {
        scale: scale as f32,
        size: Some(((size.width * scale) as i32, (size.height * scale) as i32)),
    })
}

pub fn first_title() -> String {
    "Tabiya".to_owned()
}

/// Cmd+Q, the Dock's Quit and the close button all end the process from inside the event loop.
pub fn before_exit(finish: impl Fn() + 'static) {
    let block = RcBlock::new(move |_| finish());
    // SAFETY: with no queue the block runs on the thread that posts, which is this one.
    let observer = unsafe {
        let name = Some(NSApplicationWillTerminateNotification);
        NSNotificationCenter::defaultCenter()
            .addObserverForName_object_queue_usingBlock(name, None, None, &block)
    };
    std::mem::forget(observer);
}

/// Never found: here the character that follows a press says which key it was.
pub enum Keyboard {}

impl Keyboard {
    pub const GIVES_TEXT: bool = false;

    pub fn find() -> Option<Self> {
        None
    }

    pub fn next_stroke(&mut self) -> Option<Stroke> {
        match *self {}
    }
}

/// Never found, so the window keeps drawing.
pub enum NativeWindow {}

impl NativeWindow {
    pub const NEEDS_NUDGES: bool = false;

    pub fn find() -> Option<std::sync::Arc<Self>> {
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
