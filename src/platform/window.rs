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

use super::native::{self, Screen};
use super::waker::Waker;

/// In points.
const USUAL_SIZE: (f32, f32) = (1200.0, 760.0);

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

static HAS_OPENED: AtomicBool = AtomicBool::new(false);

/// Returns when the window closes. `size` is in pixels, and `icon` draws one of a given side.
pub fn run<A: Application + 'static>(
    size: Option<(i32, i32)>,
    icon: fn(u32) -> RgbaImage,
    start: impl FnOnce(Waker) -> A + 'static,
) -> Result<(), WindowError> {
    let screen = native::screen().ok_or(WindowError::NoDisplay)?;
    let config = config(size.unwrap_or_else(|| usual_size(screen)), icon);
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

/// What the system was last told of the window.
#[derive(Default)]
struct Shown {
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
    let next = application.frame((width as i32, height as i32), window::dpi_scale());
    let wanted = Shown {
        title: application.title(),
        is_full_screen: application.is_full_screen(),
    };
    if shown.title != wanted.title {
        waker.set_title(&wanted.title);
    }
    if shown.is_full_screen != wanted.is_full_screen {
        window::set_fullscreen(wanted.is_full_screen);
    }
    *shown = wanted;
    next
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
    ((width * scale) as i32, (height * scale) as i32)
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
