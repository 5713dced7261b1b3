//! Every input event since the last frame, in order.
//!
//! macroquad's `is_mouse_button_pressed` keeps one press a frame, which loses fast clicks.

use std::path::PathBuf;
use std::sync::Mutex;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::layout::{self, Cap, Stroke};
use super::native::Keyboard;

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

static DROPPED: Mutex<Option<PathBuf>> = Mutex::new(None);

/// A file or folder that was dropped on the window since the last frame.
pub fn dropped_file() -> Option<PathBuf> {
    let mut seen_by_miniquad = macroquad::input::get_dropped_files().into_iter();
    let reported = DROPPED.lock().ok()?.take();
    reported.or_else(|| seen_by_miniquad.find_map(|file| file.path))
}

#[cfg(not(target_os = "macos"))]
pub(super) fn report_drop(path: PathBuf) {
    if let Ok(mut dropped) = DROPPED.lock() {
        *dropped = Some(path);
    }
}

/// Collects egui's events, but with positions in physical pixels.
pub struct InputQueue {
    subscriber: usize,
    keyboard: Option<Keyboard>,
    events: Vec<Event>,
    modifiers: Modifiers,
    /// Where the events of the last press start.
    last_press: usize,
    pointer: Pos2,
}

impl InputQueue {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            keyboard: Keyboard::find(),
            events: Vec::new(),
            modifiers: Modifiers::NONE,
            last_press: 0,
            pointer: Pos2::ZERO,
        }
    }

    pub fn take(&mut self) -> Vec<Event> {
        let subscriber = self.subscriber;
        repeat_all_miniquad_input(self, subscriber);
        std::mem::take(&mut self.events)
    }

    fn button(&mut self, button: MouseButton, pos: Pos2, pressed: bool) {
        let button = match button {
            MouseButton::Left => PointerButton::Primary,
            MouseButton::Right => PointerButton::Secondary,
            MouseButton::Middle => PointerButton::Middle,
            MouseButton::Unknown => return,
        };
        self.pointer = pos;
        self.events.push(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: self.modifiers,
        });
    }

    fn follow_modifiers(&mut self, code: KeyCode, mut held: KeyMods, pressed: bool) {
        // X11 reports the modifiers as they were before this key.
        match code {
            KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = pressed,
            KeyCode::LeftShift | KeyCode::RightShift => held.shift = pressed,
            KeyCode::LeftAlt => held.alt = pressed,
            KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = pressed,
            _ => {}
        }
        let is_mac = cfg!(target_os = "macos");
        let (alt, ctrl, shift, mac_cmd) = (held.alt, held.ctrl, held.shift, is_mac && held.logo);
        self.set_modifiers(Modifiers {
            alt,
            ctrl,
            shift,
            mac_cmd,
            command: if is_mac { mac_cmd } else { ctrl },
        });
    }

    /// Its release follows at once, since nothing waits for one and a layout can change between.
    fn press(&mut self, key: Option<(Key, Modifiers)>) {
        self.last_press = self.events.len();
        let Some((key, modifiers)) = key else { return };
        self.events.extend([true, false].map(|pressed| Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        }));
    }

    fn type_text(&mut self, text: String, held: KeyMods) {
        // Ctrl with Alt is AltGr on Windows.
        let is_shortcut = held.logo || held.ctrl && !held.alt;
        if !is_shortcut && text.chars().all(layout::is_text) {
            self.events.push(Event::Text(text));
        }
    }

    /// On macOS a press is reported by its place, and then by the sign that it has with Cmd.
    fn correct_last_press(&mut self, plain: char) {
        let by_place = self
            .events
            .split_off(self.last_press.min(self.events.len()));
        let shifted = match by_place.first() {
            Some(Event::Key { key, .. }) => key.name().parse().ok().filter(char::is_ascii_digit),
            _ => None,
        };
        self.press(Cap { plain, shifted }.key(self.modifiers));
    }

    fn set_modifiers(&mut self, modifiers: Modifiers) {
        if std::mem::replace(&mut self.modifiers, modifiers) != modifiers {
            self.events.push(Event::ModifiersChanged(modifiers));
        }
    }
}

impl EventHandler for InputQueue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.pointer = pos2(x, y);
        self.events.push(Event::PointerMoved(self.pointer));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.button(button, pos2(x, y), true);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        // macroquad reports a pointer that comes back into the window as a release of the held
        // button. On X11 that arrives before its motion, where a true release follows it.
        let is_return = cfg!(target_os = "linux") && pos2(x, y) != self.pointer;
        if !is_return {
            self.button(button, pos2(x, y), false);
        }
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::MouseWheel {
            unit: egui::MouseWheelUnit::Line,
            delta: vec2(x, y) / WHEEL_NOTCH,
            phase: egui::TouchPhase::Move,
            source: egui::MouseWheelSource::Unknown,
            modifiers: self.modifiers,
        });
    }

    fn char_event(&mut self, character: char, held: KeyMods, _repeat: bool) {
        if cfg!(target_os = "macos") && held.logo && layout::is_visible(character) {
            self.correct_last_press(character);
        } else if !(Keyboard::GIVES_TEXT && self.keyboard.is_some()) {
            self.type_text(character.into(), held);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _repeat: bool) {
        let stroke = match &mut self.keyboard {
            Some(keyboard) => keyboard.next_stroke(),
            None => Some(Stroke::default()),
        };
        let Some(Stroke { cap, text }) = stroke else {
            return;
        };
        // With no keyboard to ask, the press that wakes the window looks like any unknown key.
        if code != KeyCode::Unknown || cap.is_some() {
            self.follow_modifiers(code, held, true);
        }
        text.into_iter().for_each(|text| self.type_text(text, held));
        let name = format!("{code:?}");
        let named = Key::from_name(name.trim_start_matches("Key").trim_start_matches("Kp"));
        self.press(match cap {
            // That is AltGr on Windows, and the Polish ą must not be Ctrl+A.
            Some(_) if held.ctrl && held.alt => None,
            Some(cap) => cap.key(self.modifiers),
            None => named.map(|key| (key, self.modifiers)),
        });
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.follow_modifiers(code, held, false);
    }

    /// Also sent when the window loses the focus, after which no key release would arrive.
    fn window_minimized_event(&mut self) {
        self.set_modifiers(Modifiers::NONE);
        self.events.push(Event::WindowFocused(false));
    }

    /// Also sent when the window gains the focus.
    fn window_restored_event(&mut self) {
        self.events.push(Event::WindowFocused(true));
    }
}
