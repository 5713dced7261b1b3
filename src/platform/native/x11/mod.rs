//! A second connection to the X server, from which other threads can reach the window.

mod compose;
mod drops;
mod keyboard;
mod tap;

use std::sync::Arc;

use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask,
    KEY_PRESS_EVENT, KeyPressEvent, Keycode, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::drops::Drops;
pub use self::keyboard::Keyboard;
use super::{SMALLEST_WINDOW, Screen};
use crate::platform::input;

/// `None` if there is no display.
pub fn screen() -> Option<Screen> {
    // Xlib knows address forms that x11rb does not, so the last word is left to it.
    let Ok((connection, index)) = x11rb::connect(None) else {
        return std::env::var_os("DISPLAY").map(|_| Screen::default());
    };
    let root = &connection.setup().roots[index];
    let resources = x11rb::resource_manager::new_from_resource_manager(&connection)
        .ok()
        .flatten();
    let dpi = resources.and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok()?);
    let screen = Screen {
        scale: dpi.map_or(1.0, |dpi| dpi / 96.0),
        size: Some((root.width_in_pixels.into(), root.height_in_pixels.into())),
    };
    // A server that loses its only client resets, and may drop miniquad's connection as it does.
    std::mem::forget(connection);
    Some(screen)
}

/// A title that no other window has, since miniquad does not tell which window is ours.
pub fn first_title() -> String {
    format!("Tabiya {}", std::process::id())
}

/// Here the event loop always returns first.
pub fn before_exit(_finish: impl Fn() + 'static) {}

pub struct NativeWindow {
    connection: RustConnection,
    window: Window,
    root: Window,
    unused_key: Keycode,
    drops: Drops,
}

impl NativeWindow {
    /// miniquad waits for one event more than is pending, so a click that comes during a frame
    /// stalls until the next event. [`Self::nudge`] supplies one.
    pub const NEEDS_NUDGES: bool = true;

    pub fn find() -> Option<Arc<Self>> {
        let (connection, index) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots[index].root;
        // A window manager may move the window into its frame during the search.
        let window =
            (0..5).find_map(|_| find_titled(&connection, root, first_title().as_bytes()))?;
        let unused_key = unused_key(&connection)?;
        let watched = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
        connection
            .change_window_attributes(
                window,
                &ChangeWindowAttributesAux::new().event_mask(watched),
            )
            .ok()?;
        let hints = WmSizeHints {
            min_size: Some(SMALLEST_WINDOW),
            ..WmSizeHints::default()
        };
        hints.set_normal_hints(&connection, window).ok()?;
        let drops = Drops::new(&connection, window, root)?;
        let native = Arc::new(Self {
            connection,
            window,
            root,
            unused_key,
            drops,
        });
        let (pid, name) = ([std::process::id()], native.atom("_NET_WM_PID")?);
        native
            .connection
            .change_property32(PropMode::REPLACE, window, name, AtomEnum::CARDINAL, &pid)
            .ok()?;
        let relay = native.clone();
        tap::relay_messages(move |message| drops.relay(&relay.connection, message));
        Some(native)
    }

    /// Where the window is on the screen.
    pub fn corner(&self) -> Option<(f64, f64)> {
        let place = (self.connection).translate_coordinates(self.window, self.root, 0, 0);
        let place = place.ok()?.reply().ok()?;
        Some((place.dst_x.into(), place.dst_y.into()))
    }

    pub fn set_title(&self, title: &str) -> Option<()> {
        let utf8 = self.atom("UTF8_STRING")?;
        for name in [
            "_NET_WM_NAME",
            "_NET_WM_ICON_NAME",
            "WM_NAME",
            "WM_ICON_NAME",
        ] {
            let property = self.atom(name)?;
            self.connection
                .change_property8(
                    PropMode::REPLACE,
                    self.window,
                    property,
                    utf8,
                    title.as_bytes(),
                )
                .ok()?;
        }
        self.connection.flush().ok()
    }

    /// Asks for a frame. `schedule_update` would wake nothing and can panic the main thread;
    /// a key with no meaning is the one event that draws a frame and disturbs no input.
    pub fn wake(&self) {
        self.send(KeyPressEvent {
            response_type: KEY_PRESS_EVENT,
            detail: self.unused_key,
            event: self.window,
            same_screen: true,
            ..KeyPressEvent::default()
        });
    }

    /// Sends an event that does nothing, and draws no frame.
    pub fn nudge(&self) {
        self.send(ClientMessageEvent::new(
            32,
            self.window,
            AtomEnum::NOTICE,
            [0_u32; 5],
        ));
    }

    /// Calls `on_activity` for each event of the window, until it closes, and asks for a frame
    /// after those that miniquad draws none for.
    pub fn watch(&self, on_activity: impl Fn()) {
        let mut drops = self.drops;
        while let Ok(event) = self.connection.wait_for_event() {
            on_activity();
            let dropped = drops.follow(&self.connection, &event);
            if dropped.map(input::report_drop).is_some()
                || matches!(
                    event,
                    Event::Expose(_)
                        | Event::KeyRelease(_)
                        | Event::FocusIn(_)
                        | Event::FocusOut(_)
                )
            {
                self.wake();
            }
        }
    }

    fn send(&self, event: impl Into<[u8; 32]>) {
        // This fails only once the window is gone, when there is nothing left to wake.
        let sent = self
            .connection
            .send_event(false, self.window, EventMask::NO_EVENT, event);
        sent.and_then(|_| self.connection.flush()).ok();
    }

    fn atom(&self, name: &str) -> Option<Atom> {
        Some(
            self.connection
                .intern_atom(false, name.as_bytes())
                .ok()?
                .reply()
                .ok()?
                .atom,
        )
    }
}

/// Searches level by level, with each level's questions sent together.
fn find_titled(connection: &RustConnection, root: Window, title: &[u8]) -> Option<Window> {
    const DEEPEST_FRAME: usize = 4;
    let mut level = vec![root];
    for _ in 0..DEEPEST_FRAME {
        let trees: Vec<_> = level
            .iter()
            .filter_map(|&window| connection.query_tree(window).ok())
            .collect();
        level = trees
            .into_iter()
            .filter_map(|tree| tree.reply().ok())
            .flat_map(|tree| tree.children)
            .collect();
        let ask = |&window| {
            connection
                .get_property(false, window, AtomEnum::WM_NAME, AtomEnum::ANY, 0, 16)
                .ok()
        };
        let names: Vec<_> = level.iter().map(ask).collect();
        let has_title = names.into_iter().position(|name| {
            name.and_then(|name| name.reply().ok())
                .is_some_and(|name| name.value == title)
        });
        if let Some(index) = has_title {
            return Some(level[index]);
        }
    }
    None
}

/// A keycode with no symbol. It must be in the server's range, or Xlib ends the program.
fn unused_key(connection: &RustConnection) -> Option<Keycode> {
    let (first, last) = (
        connection.setup().min_keycode,
        connection.setup().max_keycode,
    );
    let map = connection
        .get_keyboard_mapping(first, last - first + 1)
        .ok()?
        .reply()
        .ok()?;
    let mut keys = map.keysyms.chunks(map.keysyms_per_keycode.max(1).into());
    let unused = keys.position(|symbols| symbols.iter().all(|&symbol| symbol == 0));
    Some(first + unused.unwrap_or(0) as Keycode)
}
