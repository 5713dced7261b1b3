//! UI Automation, which NVDA, JAWS and Narrator read.
//!
//! AccessKit's own subclass refuses a window that is already in sight, as miniquad's is.

use std::cell::RefCell;
use std::rc::Rc;

use accesskit_windows::{HWND, LPARAM, QueuedEvents, WPARAM};
use egui::accesskit::TreeUpdate;

use super::Handler;
use crate::platform::native::system::when_asked;

/// Raising an event, or making an answer, can call the window back, so no borrow lasts through it.
pub struct Adapter(Rc<RefCell<accesskit_windows::Adapter>>);

impl Adapter {
    pub(super) fn new(handler: Handler) -> Option<Self> {
        let window = HWND(handler.waker.window()?.handle());
        let inner = accesskit_windows::Adapter::new(window, true, handler.clone());
        let inner = Rc::new(RefCell::new(inner));
        let asked = Rc::downgrade(&inner);
        when_asked(move |w, l| {
            let (adapter, mut handler) = (asked.upgrade()?, handler.clone());
            let answer = (adapter.try_borrow_mut().ok()?).handle_wm_getobject(
                WPARAM(w),
                LPARAM(l),
                &mut handler,
            )?;
            Some(answer.into().0)
        });
        Some(Self(inner))
    }

    pub fn show(&mut self, tree: TreeUpdate) {
        let events = self.0.borrow_mut().update_if_active(|| tree);
        events.into_iter().for_each(QueuedEvents::raise);
    }

    pub fn set_focused(&mut self, is_focused: bool) {
        let events = self.0.borrow_mut().update_window_focus_state(is_focused);
        events.into_iter().for_each(QueuedEvents::raise);
    }
}
