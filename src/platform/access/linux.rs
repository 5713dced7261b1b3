//! AT-SPI, which Orca reads.

use egui::accesskit::{Rect, TreeUpdate};
use macroquad::miniquad::window::screen_size;

use super::Handler;
use crate::platform::waker::Waker;

pub struct Adapter {
    inner: accesskit_unix::Adapter,
    waker: Waker,
}

impl Adapter {
    pub(super) fn new(handler: Handler) -> Option<Self> {
        let waker = handler.waker.clone();
        let mut inner = accesskit_unix::Adapter::new(handler.clone(), handler.clone(), handler);
        // With no window manager, nothing ever says so.
        inner.update_window_focus_state(true);
        Some(Self { inner, waker })
    }

    pub fn show(&mut self, tree: TreeUpdate) {
        if let Some((x, y)) = self.waker.window().and_then(|window| window.corner()) {
            let (width, height) = screen_size();
            let place = Rect::from_origin_size((x, y), (f64::from(width), f64::from(height)));
            self.inner.set_root_window_bounds(place, place);
        }
        self.inner.update_if_active(|| tree);
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        self.inner.update_window_focus_state(is_focused);
    }
}
