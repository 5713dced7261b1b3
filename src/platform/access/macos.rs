//! NSAccessibility, which VoiceOver reads.

use accesskit_macos::{QueuedEvents, SubclassingAdapter};
use egui::accesskit::TreeUpdate;
use macroquad::miniquad::window::apple_view;
use objc2_app_kit::NSRunningApplication;

use super::Handler;

pub struct Adapter(SubclassingAdapter);

impl Adapter {
    pub(super) fn new(handler: Handler) -> Option<Self> {
        // SAFETY: miniquad's view is a live `NSView`, and this is the main thread.
        let inner =
            unsafe { SubclassingAdapter::new(apple_view().cast(), handler.clone(), handler) };
        let mut adapter = Self(inner);
        adapter.set_focused(true);
        Some(adapter)
    }

    pub fn show(&mut self, tree: TreeUpdate) {
        self.0
            .update_if_active(|| tree)
            .into_iter()
            .for_each(QueuedEvents::raise);
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        // miniquad also reports a loss of the focus when the window is only moved.
        let is_focused = is_focused || NSRunningApplication::currentApplication().isActive();
        self.0
            .update_view_focus_state(is_focused)
            .into_iter()
            .for_each(QueuedEvents::raise);
    }
}
