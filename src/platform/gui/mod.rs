//! Runs egui on macroquad. `egui-macroquad` is several versions behind, and gets the
//! clipboard keys, the wheel and display scaling wrong.

mod painter;

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::accesskit::TreeUpdate;
use egui::{Context, Event, FullOutput, RawInput, Rect, Ui, Vec2};
use egui_system_font_provider::SystemFontProvider;
use macroquad::miniquad::{CursorIcon, window};

use self::painter::Painter;
use super::access::{Request, ScreenReader};
use super::waker::Waker;

pub struct Gui {
    context: Context,
    painter: Painter,
    started: Instant,
    pending: Vec<Event>,
    /// What the passes since the last paint have produced.
    output: FullOutput,
    cursor: CursorIcon,
    screen_reader: ScreenReader,
}

impl Gui {
    pub fn new(context: Context, waker: Waker) -> Self {
        // For names in scripts that the built-in font lacks.
        context.add_font_provider(Arc::new(SystemFontProvider::new()));
        Self {
            context,
            painter: Painter::new(),
            started: Instant::now(),
            pending: Vec::new(),
            output: FullOutput::default(),
            cursor: CursorIcon::Default,
            screen_reader: ScreenReader::connect(waker),
        }
    }

    /// Keeps an event, in physical pixels, for the next pass.
    pub fn push(&mut self, event: Event) {
        if let Event::WindowFocused(is_focused) = event {
            self.screen_reader.set_focused(is_focused);
        }
        self.pending.push(event);
    }

    /// What a screen reader has asked to be done since the last frame.
    pub fn take_requests(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        for request in self.screen_reader.requests() {
            match request {
                Request::Start => self.context.enable_accesskit(),
                Request::Stop => self.context.disable_accesskit(),
                Request::Act(action) => events.push(Event::AccessKitActionRequest(action)),
            }
        }
        events
    }

    /// The controls of the last pass, while a screen reader listens.
    pub fn take_tree(&mut self) -> Option<TreeUpdate> {
        self.output.platform_output.accesskit_update.take()
    }

    pub fn describe(&mut self, tree: TreeUpdate, title: String, news: Option<String>) {
        self.screen_reader.show(tree, title, news);
    }

    /// Runs `show` on the events pushed so far, at `scale` pixels to a point. A frame may
    /// have many passes, and only the last one is painted. Returns any text that a field copied.
    pub fn pass(&mut self, scale: f32, show: impl FnMut(&mut Ui)) -> Option<String> {
        let mut events = std::mem::take(&mut self.pending);
        for event in &mut events {
            if let Event::PointerMoved(pos) | Event::PointerButton { pos, .. } = event {
                *pos = *pos / scale;
            }
        }
        let mut input = RawInput {
            events,
            time: Some(self.started.elapsed().as_secs_f64()),
            screen_rect: Some(Rect::from_min_size(
                egui::Pos2::ZERO,
                Vec2::from(window::screen_size()) / scale,
            )),
            ..RawInput::default()
        };
        input
            .viewports
            .entry(input.viewport_id)
            .or_default()
            .native_pixels_per_point = Some(scale);
        let mut output = self.context.run_ui(input, show);
        self.output
            .textures_delta
            .append(std::mem::take(&mut output.textures_delta));
        output.textures_delta = std::mem::take(&mut self.output.textures_delta);
        self.output = output;
        self.output
            .platform_output
            .commands
            .drain(..)
            .find_map(|command| match command {
                egui::OutputCommand::CopyText(text) => Some(text),
                _ => None,
            })
    }

    /// Whether egui wants to run again at once, as it does after any input.
    pub fn is_unsettled(&self) -> bool {
        self.output
            .viewport_output
            .values()
            .any(|viewport| viewport.repaint_delay.is_zero())
    }

    /// Whether a text field has the focus.
    pub fn is_typing(&self) -> bool {
        self.context.text_edit_focused()
    }

    /// Paints the last pass over what macroquad has drawn. Returns when egui wants another.
    pub fn paint(&mut self) -> Option<Duration> {
        let mut output = std::mem::take(&mut self.output);
        let meshes = self
            .context
            .tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
        self.painter
            .paint(meshes, &mut output.textures_delta, output.pixels_per_point);
        self.set_cursor(output.platform_output.cursor_icon);
        let delays = output
            .viewport_output
            .values()
            .map(|viewport| viewport.repaint_delay);
        delays.min().filter(|&delay| delay != Duration::MAX)
    }

    fn set_cursor(&mut self, wanted: egui::CursorIcon) {
        let cursor = match wanted {
            egui::CursorIcon::PointingHand => CursorIcon::Pointer,
            egui::CursorIcon::Text => CursorIcon::Text,
            _ => CursorIcon::Default,
        };
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            window::set_mouse_cursor(cursor);
        }
    }
}

impl Drop for Gui {
    /// A panic can end a frame before it is painted, and egui objects to textures that are left.
    fn drop(&mut self) {
        self.output.textures_delta.clear();
    }
}
