//! A window procedure in front of miniquad's, for the messages that it mishandles or ignores.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use macroquad::miniquad::window::schedule_update;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyState, MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicode, VK_CONTROL, VK_SHIFT,
};
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CallWindowProcW, GWLP_WNDPROC, PostMessageW, SetWindowLongPtrW, WM_ACTIVATE, WM_DROPFILES,
    WM_ENDSESSION, WM_GETOBJECT, WM_KEYDOWN, WM_NULL, WM_SYSKEYDOWN, WNDPROC,
};

use crate::platform::input;
use crate::platform::layout::{Cap, Stroke};

type Describe = Box<dyn Fn(WPARAM, LPARAM) -> Option<LRESULT>>;

thread_local! {
    static ORIGINAL: Cell<WNDPROC> = const { Cell::new(None) };
    static STROKES: RefCell<VecDeque<Stroke>> = const { RefCell::new(VecDeque::new()) };
    static FINISH: OnceCell<Box<dyn Fn()>> = const { OnceCell::new() };
    static DESCRIBE: OnceCell<Describe> = const { OnceCell::new() };
}

pub(super) fn intercept(window: HWND) {
    // SAFETY: the window is this thread's, and what comes back is its procedure or zero.
    ORIGINAL.set(unsafe {
        let original = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as isize);
        std::mem::transmute::<isize, WNDPROC>(original)
    });
}

/// At a shutdown or a sign-out, Windows ends the process as soon as it has told the window.
pub fn before_exit(finish: impl Fn() + 'static) {
    FINISH.with(|slot| drop(slot.set(Box::new(finish))));
}

/// `describe` answers a screen reader that asks what is in the window.
pub fn when_asked(describe: impl Fn(WPARAM, LPARAM) -> Option<LRESULT> + 'static) {
    DESCRIBE.with(|slot| drop(slot.set(Box::new(describe))));
}

/// Keys as the layout in use has them. miniquad knows only their places.
pub struct Keyboard;

impl Keyboard {
    /// Windows itself puts dead keys together, and miniquad passes the letters on.
    pub const GIVES_TEXT: bool = false;

    pub fn find() -> Option<Self> {
        ORIGINAL.get().map(|_| Self)
    }

    /// The press that miniquad reports next.
    pub fn next_stroke(&mut self) -> Option<Stroke> {
        Some(
            STROKES
                .with_borrow_mut(VecDeque::pop_front)
                .unwrap_or_default(),
        )
    }
}

unsafe extern "system" fn procedure(window: HWND, message: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    match message {
        WM_KEYDOWN | WM_SYSKEYDOWN => {
            // SAFETY: no memory is involved.
            let is_shortcut = unsafe { GetKeyState(VK_CONTROL.into()) } < 0;
            let cap = is_shortcut
                .then(|| Cap::at((l >> 16) as u8, typed))
                .flatten();
            STROKES.with_borrow_mut(|all| all.push_back(Stroke { cap, text: None }));
        }
        // miniquad would read each file whole, and panic at a folder.
        WM_DROPFILES => {
            // SAFETY: this message comes with a drop's handle.
            input::report_drop(unsafe { take_first_file(w as HDROP) });
            schedule_update();
            return 0;
        }
        WM_GETOBJECT => {
            if let Ok(Some(answer)) = DESCRIBE.try_with(|it| it.get()?(w, l)) {
                return answer;
            }
        }
        WM_ACTIVATE => {
            schedule_update();
            // SAFETY: the message carries no pointer. It ends the loop's wait, as a sent one does not.
            unsafe { PostMessageW(window, WM_NULL, 0, 0) };
        }
        WM_ENDSESSION if w != 0 => FINISH.with(|it| it.get().into_iter().for_each(|it| it())),
        _ => {}
    }
    // SAFETY: the arguments are the system's own.
    unsafe { CallWindowProcW(ORIGINAL.get(), window, message, w, l) }
}

fn typed(place: u8, is_shifted: bool) -> Option<char> {
    /// A dead key that waits for its letter goes on waiting.
    const ONLY_ASK: u32 = 4;
    let (mut held, mut text, place) = ([0_u8; 256], [0_u16; 4], u32::from(place));
    held[usize::from(VK_SHIFT)] = 0x80 * u8::from(is_shifted);
    // SAFETY: the state has its 256 bytes, and the buffer's length is given.
    let length = unsafe {
        let (key, room) = (MapVirtualKeyW(place, MAPVK_VSC_TO_VK), text.len() as i32);
        ToUnicode(key, place, held.as_ptr(), text.as_mut_ptr(), room, ONLY_ASK)
    };
    // The length of a dead key's sign is negative.
    char::from_u32(text[0].into()).filter(|_| length != 0)
}

/// # Safety
/// `drop` is a live handle, and is not used again.
unsafe fn take_first_file(drop: HDROP) -> PathBuf {
    // SAFETY: the buffer has room for the length that was asked for, and for a zero.
    unsafe {
        let length = DragQueryFileW(drop, 0, ptr::null_mut(), 0);
        let mut name = vec![0; length as usize + 1];
        DragQueryFileW(drop, 0, name.as_mut_ptr(), length + 1);
        DragFinish(drop);
        OsString::from_wide(&name[..length as usize]).into()
    }
}
