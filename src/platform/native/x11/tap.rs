//! Sees events as Xlib reads them for miniquad, which passes on too little of a key or a drop.
//!
//! `XESetWireToEvent` is Xlib's hook for that. The events keep their order among the mouse's.

use std::collections::VecDeque;
use std::ffi::{c_int, c_uint, c_ulong, c_void};
use std::sync::{Mutex, OnceLock};

use libloading::Library;
use x11rb::protocol::xproto::{
    CLIENT_MESSAGE_EVENT, ClientMessageEvent, KEY_PRESS_EVENT, KeyButMask, KeyPressEvent, Keycode,
};
use x11rb::x11_utils::TryParse;

type Display = *mut c_void;
type Wire = [u8; 32];
type WireToEvent = unsafe extern "C" fn(Display, *mut c_void, *const Wire) -> c_int;
type SetWireToEvent = unsafe extern "C" fn(Display, c_int, WireToEvent) -> WireToEvent;
type LookUp = unsafe extern "C" fn(Display, Keycode, c_uint, *mut c_uint, *mut c_ulong) -> c_int;
/// Returns whether it has taken the message, which miniquad then never sees.
type Relay = Box<dyn Fn(ClientMessageEvent) -> bool + Send + Sync>;

static PRESSES: Mutex<VecDeque<KeyPressEvent>> = Mutex::new(VecDeque::new());
static RELAY: OnceLock<Relay> = OnceLock::new();
/// Xlib's own converter, which is the same for every event of the core protocol.
static ORIGINAL: OnceLock<WireToEvent> = OnceLock::new();

/// miniquad's connection, for use on the window's thread while the window is open.
pub struct Tap {
    display: Display,
    look_up: LookUp,
    _xlib: Library,
}

impl Tap {
    /// `None` where miniquad had to use EGL, which does not tell the connection.
    pub fn install() -> Option<Self> {
        // SAFETY: miniquad has loaded both libraries, the signatures are those of their headers,
        // and the display is the live one of this thread's OpenGL context.
        unsafe {
            let (gl, xlib) = (
                Library::new("libGL.so.1").ok()?,
                Library::new("libX11.so.6").ok()?,
            );
            let display = gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay");
            let display = Some(display.ok()?()).filter(|it| !it.is_null())?;
            let look_up = *xlib.get::<LookUp>(b"XkbLookupKeySym").ok()?;
            let set = *xlib.get::<SetWireToEvent>(b"XESetWireToEvent").ok()?;
            for kind in [KEY_PRESS_EVENT, CLIENT_MESSAGE_EVENT] {
                let original = set(display, kind.into(), convert);
                ORIGINAL.get_or_init(|| original);
            }
            Some(Self {
                display,
                look_up,
                _xlib: xlib,
            })
        }
    }

    /// One for each press that miniquad reports.
    pub fn next_press(&self) -> Option<KeyPressEvent> {
        PRESSES.lock().ok()?.pop_front()
    }

    /// The keysym, and the modifiers that the layout used to choose it.
    pub fn symbol(&self, key: Keycode, state: KeyButMask) -> (u32, KeyButMask) {
        let (mut used, mut symbol) = (0, 0);
        // SAFETY: the display is live, and both pointers are to locals.
        unsafe { (self.look_up)(self.display, key, state.into(), &mut used, &mut symbol) };
        (symbol as u32, (used as u16).into())
    }
}

pub fn relay_messages(relay: impl Fn(ClientMessageEvent) -> bool + Send + Sync + 'static) {
    RELAY.get_or_init(|| Box::new(relay));
}

/// Xlib holds its lock during this call, so it must not be called back.
unsafe extern "C" fn convert(display: Display, event: *mut c_void, wire: *const Wire) -> c_int {
    const SENT_BY_A_CLIENT: u8 = 0x80;
    // SAFETY: Xlib passes an event as it came from the server, which is 32 bytes.
    let bytes = unsafe { &*wire };
    if bytes[0] & !SENT_BY_A_CLIENT == KEY_PRESS_EVENT {
        if let (Ok((press, _)), Ok(mut all)) = (KeyPressEvent::try_parse(bytes), PRESSES.lock()) {
            all.push_back(press);
        }
    } else if let Ok((message, _)) = ClientMessageEvent::try_parse(bytes)
        && RELAY.get().is_some_and(|relay| relay(message))
    {
        return 0;
    }
    // SAFETY: the arguments are Xlib's own.
    (ORIGINAL.get()).map_or(0, |original| unsafe { original(display, event, wire) })
}
