//! Opens the window and runs its loop, which sleeps between frames.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use image::RgbaImage;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{conf, window};
use thiserror::Error;

use super::native::{self, SMALLEST_WINDOW, Screen};
use super::waker::Waker;

/// In points.
const USUAL_SIZE: (f32, f32) = (1200.0, 760.0);
/// Where the screen has room, this much more gives the analysis its second column.
const SECOND_COLUMN: f32 = 300.0;

const OPENGL_SOURCE: &str = if cfg!(target_os = "linux") {
    " (Debian's packages for it are libgl1, libgl1-mesa-dri, libxi6 and libxkbcommon0)"
} else {
    ""
};

#[derive(Debug, Error)]
pub enum WindowError {
    #[error("cannot open a window: there is no display")]
    NoDisplay,
    #[error("cannot open a window: the display cannot be reached or has no OpenGL{OPENGL_SOURCE}")]
    NoOpenGl,
}

pub trait Application {
    /// Takes the input and draws.
    fn frame(&mut self, size: (i32, i32), display_scale: f32) -> Next;
    fn title(&self) -> String;
    fn is_full_screen(&self) -> bool;
}

pub enum Next {
    /// After this long, or else only when there is input or a [`Waker`] asks.
    Frame(Option<Duration>),
    Close,
}

/// In pixels.
#[derive(Clone, Copy)]
pub enum Size {
    Exactly((i32, i32)),
    /// As it was last time, as far as that suits the screen.
    Last(Option<(i32, i32)>),
}

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Returns when the window closes. `icon` draws one of a given side.
pub fn run<A: Application + 'static>(
    size: Size,
    icon: fn(u32) -> RgbaImage,
    start: impl FnOnce(Waker) -> A + 'static,
) -> Result<(), WindowError> {
    let screen = native::screen().ok_or(WindowError::NoDisplay)?;
    let (width, height) = match size {
        Size::Exactly(size) => size,
        Size::Last(last) => restored_size(last, screen),
    };
    // miniquad reports pixels everywhere, but on macOS it is asked in points.
    let unit = if cfg!(target_os = "macos") {
        screen.scale
    } else {
        1.0
    };
    let config = config(
        [width, height]
            .map(|side| (side as f32 / unit) as i32)
            .into(),
        icon,
    );
    // miniquad does not promise to drop the loop when the window closes, and the application
    // has files to finish, so it is owned here.
    let owner: Rc<RefCell<Option<A>>> = Rc::default();
    let shared = Rc::downgrade(&owner);
    let frames = async move {
        HAS_OPENED.store(true, Ordering::Relaxed);
        let waker = Waker::start();
        shared
            .upgrade()
            .map(|slot| slot.replace(Some(start(waker.clone()))));
        let left = shared.clone();
        native::before_exit(move || {
            let slot = left.upgrade();
            drop(slot.and_then(|slot| slot.try_borrow_mut().ok()?.take()));
        });
        let mut shown = Shown::default();
        while let Some(Next::Frame(after)) = shared
            .upgrade()
            .and_then(|slot| frame_or_drop(&mut slot.borrow_mut(), &waker, &mut shown))
        {
            waker.plan(after);
            macroquad::window::next_frame().await;
        }
    };
    // A panic is miniquad's only way to say that it could not start.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| {
        macroquad::Window::from_config(config, frames)
    })) {
        Ok(()) => Ok(()),
        Err(fault) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(fault),
        Err(_) => Err(WindowError::NoOpenGl),
    }
}

/// How the window was at the last frame.
#[derive(Default)]
struct Shown {
    size: Option<(i32, i32)>,
    title: String,
    is_full_screen: bool,
}

/// A panic cannot unwind through every system's event loop, so the application is dropped first.
fn frame_or_drop(
    slot: &mut Option<impl Application>,
    waker: &Waker,
    shown: &mut Shown,
) -> Option<Next> {
    let application = slot.as_mut()?;
    match panic::catch_unwind(AssertUnwindSafe(|| frame(application, waker, shown))) {
        Ok(next) => Some(next),
        Err(fault) => {
            *slot = None;
            panic::resume_unwind(fault)
        }
    }
}

fn frame(application: &mut impl Application, waker: &Waker, shown: &mut Shown) -> Next {
    let (width, height) = window::screen_size();
    // Windows reports a minimised window as one pixel.
    let size = match (width as i32, height as i32) {
        (1, 1)
            if cfg!(windows)
                && let Some(last) = shown.size =>
        {
            last
        }
        size => size,
    };
    let next = application.frame(size, window::dpi_scale());
    let wanted = Shown {
        size: Some(size),
        title: application.title(),
        is_full_screen: application.is_full_screen(),
    };
    if let Some(native) = waker.window().filter(|_| shown.title != wanted.title) {
        native.set_title(&wanted.title);
    }
    if shown.is_full_screen != wanted.is_full_screen {
        window::set_fullscreen(wanted.is_full_screen);
    }
    *shown = wanted;
    next
}

fn restored_size(last: Option<(i32, i32)>, screen: Screen) -> (i32, i32) {
    let is_usable = |size: &(i32, i32)| size.0 >= SMALLEST_WINDOW.0 && size.1 >= SMALLEST_WINDOW.1;
    match (last.filter(is_usable), screen.size) {
        (Some(last), Some(most)) => (last.0.min(most.0), last.1.min(most.1)),
        (last, _) => last.unwrap_or_else(|| usual_size(screen)),
    }
}

/// The usual size, shrunk to leave room for a title bar and a task bar on a small screen.
fn usual_size(screen: Screen) -> (i32, i32) {
    const DESKTOP_BARS: f32 = 40.0;
    let (width, height) = USUAL_SIZE;
    let scale = screen
        .size
        .map_or(screen.scale, |(screen_width, screen_height)| {
            let fitting =
                (screen_width as f32 / width).min(screen_height as f32 / (height + DESKTOP_BARS));
            screen.scale.min(fitting)
        });
    let most = screen.size.map_or(width * scale, |size| size.0 as f32);
    (
        ((width + SECOND_COLUMN) * scale).min(most) as i32,
        (height * scale) as i32,
    )
}

fn config((width, height): (i32, i32), icon: fn(u32) -> RgbaImage) -> Conf {
    fn pixels<const N: usize>(image: &RgbaImage) -> [u8; N] {
        image.as_raw()[..]
            .try_into()
            .expect("an icon of the side asked for")
    }
    Conf {
        miniquad_conf: conf::Conf {
            window_title: native::first_title(),
            window_width: width,
            window_height: height,
            high_dpi: true,
            // Every edge is smoothed beforehand, and multisampling is slow in software.
            sample_count: 0,
            icon: Some(conf::Icon {
                small: pixels(&icon(16)),
                medium: pixels(&icon(32)),
                big: pixels(&icon(64)),
            }),
            platform: conf::Platform {
                blocking_event_loop: true,
                linux_wm_class: "tabiya",
                ..conf::Platform::default()
            },
            ..conf::Conf::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            specific_key: None,
        }),
        // Each draw call gets buffers of this size, and the largest is the 64 squares.
        draw_call_vertex_capacity: 1024,
        draw_call_index_capacity: 1536,
        ..Conf::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stored_size_comes_back_usable_and_within_the_screen() {
        let on = |scale, size, last| {
            restored_size(
                Some(last),
                Screen {
                    scale,
                    size: Some(size),
                },
            )
        };
        assert_eq!(on(2.0, (3840, 2160), (2000, 1400)), (2000, 1400));
        assert_eq!(on(1.0, (1920, 1080), (2400, 1520)), (1920, 1080));
        assert_eq!(on(1.5, (2880, 1800), (1, 1)), (2250, 1140));
    }
}
