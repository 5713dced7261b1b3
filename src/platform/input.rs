//! Every input event since the last frame, in order.
//!
//! macroquad's `is_mouse_button_pressed` keeps one press a frame, which loses fast clicks.

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2, vec2};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

/// What miniquad reports for one notch of the wheel.
const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// A file that was dropped on the window since the last frame.
pub fn dropped_file() -> Option<std::path::PathBuf> {
    macroquad::input::get_dropped_files()
        .into_iter()
        .find_map(|file| file.path)
}

/// Collects egui's events, but with positions in physical pixels.
pub struct InputQueue {
    subscriber: usize,
    events: Vec<Event>,
    modifiers: Modifiers,
    pointer: Pos2,
}

impl InputQueue {
    pub fn new() -> Self {
        Self {
            subscriber: register_input_subscriber(),
            events: Vec::new(),
            modifiers: Modifiers::NONE,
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

    fn key(&mut self, code: KeyCode, mut held: KeyMods, pressed: bool) {
        // X11 reports the modifiers as they were before this key.
        match code {
            KeyCode::Unknown => return,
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
        let name = format!("{code:?}");
        if let Some(key) = Key::from_name(name.trim_start_matches("Key").trim_start_matches("Kp")) {
            self.events.push(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers: self.modifiers,
            });
        }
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
        // Ctrl with Alt is AltGr on Windows, and macOS sends its function keys as private characters.
        let is_shortcut = held.logo || held.ctrl && !held.alt;
        if !is_shortcut
            && !character.is_control()
            && !('\u{e000}'..='\u{f8ff}').contains(&character)
        {
            self.events.push(Event::Text(character.into()));
        }
    }

    fn key_down_event(&mut self, code: KeyCode, held: KeyMods, _repeat: bool) {
        self.key(code, held, true);
    }

    fn key_up_event(&mut self, code: KeyCode, held: KeyMods) {
        self.key(code, held, false);
    }

    /// Also sent when the window loses the focus, after which no key release would arrive.
    fn window_minimized_event(&mut self) {
        self.set_modifiers(Modifiers::NONE);
    }
}
