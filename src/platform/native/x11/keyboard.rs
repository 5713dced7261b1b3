//! Keys as the layout in use has them. miniquad knows only the first layout, and no dead keys.

use x11rb::protocol::xproto::KeyButMask;
use xkbcommon_dl::xkbcommon_option;

use super::compose::{Composer, Composing};
use super::tap::Tap;
use crate::platform::layout::{Cap, Stroke};

/// An X key code is this much more than the key's scan code.
const FIRST_CODE: u8 = 8;
/// The bits of an event's state that say which layout is in use.
const LAYOUT_BITS: u16 = 0x6000;

pub struct Keyboard {
    tap: Tap,
    composer: Composer,
}

impl Keyboard {
    pub const GIVES_TEXT: bool = true;

    pub fn find() -> Option<Self> {
        Some(Self {
            tap: Tap::install()?,
            composer: Composer::default(),
        })
    }

    /// The press that miniquad reports next. `None` if that does nothing by itself.
    pub fn next_stroke(&mut self) -> Option<Stroke> {
        let Some(press) = self.tap.next_press() else {
            return Some(Stroke::default());
        };
        // Only the press that wakes the window comes from no screen.
        if press.root == x11rb::NONE {
            return None;
        }
        let (symbol, used) = self.tap.symbol(press.detail, press.state);
        let is_locked = press.state.contains(KeyButMask::LOCK) && !used.contains(KeyButMask::LOCK);
        let text = match self.composer.feed(symbol) {
            Composing::UnderWay => return None,
            Composing::Done(text) => Some(text),
            Composing::No => sign(symbol).map(|sign| match is_locked {
                true => sign.to_uppercase().collect(),
                false => sign.into(),
            }),
        };
        let layout = KeyButMask::from(u16::from(press.state) & LAYOUT_BITS);
        let typed = |place: u8, is_shifted: bool| {
            let shift = is_shifted.then_some(KeyButMask::SHIFT);
            let state = layout | shift.unwrap_or_default();
            sign(self.tap.symbol(place + FIRST_CODE, state).0)
        };
        let cap = Cap::at(press.detail.saturating_sub(FIRST_CODE), typed);
        Some(Stroke { cap, text })
    }
}

fn sign(symbol: u32) -> Option<char> {
    // SAFETY: it takes and gives a number.
    let code = unsafe { (xkbcommon_option()?.xkb_keysym_to_utf32)(symbol) };
    char::from_u32(code).filter(|_| code != 0)
}
