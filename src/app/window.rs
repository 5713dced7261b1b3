//! One frame of the window: take the input, run its commands, draw the result.

use std::time::{Duration, Instant};

use egui::Event;
use shakmaty::Position;

use super::console::Console;
use super::pointer::BoardPointer;
use crate::controller::command::{Command, ScreenCommand};
use crate::controller::layout::Layout;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::platform::gui::Gui;
use crate::platform::input::InputQueue;
use crate::platform::waker::{NextFrame, Waker};
use crate::platform::window::{self, Application, WindowError};
use crate::view::board::animation::Animation;
use crate::view::board::renderer::Renderer;
use crate::view::board::scene::Scene;
use crate::view::panel::Panel;
use crate::view::{icon, theme};

/// Shows `session` until the window is closed.
pub fn open(
    session: Session,
    size: Option<(i32, i32)>,
    has_console: bool,
) -> Result<(), WindowError> {
    window::run(size, icon::render, move |waker| {
        Window::new(session, has_console, waker)
    })
}

struct Window {
    session: Session,
    console: Option<Console>,
    input: InputQueue,
    pointer: BoardPointer,
    gui: Gui,
    panel: Panel,
    animation: Animation,
    renderer: Renderer,
    is_closing: bool,
}

impl Application for Window {
    fn frame(&mut self, (width, height): (i32, i32), display_scale: f32) -> Option<NextFrame> {
        let layout = Layout::new(width, height, display_scale);
        self.run(ScreenCommand::Resized(layout).into());
        for event in self.input.take() {
            self.handle(event, layout);
        }
        if let Some(console) = &mut self.console {
            self.is_closing |= !console.serve(&mut self.session);
        }
        self.run_panel(layout);
        let after = self.draw(layout);
        let expects_wake = self.console.as_ref().is_some_and(Console::is_open);
        (!self.is_closing).then_some(NextFrame {
            after,
            expects_wake,
        })
    }
}

impl Window {
    fn new(session: Session, has_console: bool, waker: Waker) -> Self {
        let context = egui::Context::default();
        theme::install(&context);
        Self {
            session,
            console: has_console.then(|| Console::start(waker)),
            input: InputQueue::new(),
            pointer: BoardPointer::default(),
            gui: Gui::new(context),
            panel: Panel::default(),
            animation: Animation::default(),
            renderer: Renderer::default(),
            is_closing: false,
        }
    }

    fn handle(&mut self, event: Event, layout: Layout) {
        for command in self.pointer.commands(&event, self.session.screen()) {
            self.run(command);
        }
        // egui sees one click a pass, so each press and release gets a pass of its own.
        let needs_pass = matches!(
            event,
            Event::PointerButton { .. } | Event::Key { pressed: true, .. }
        );
        self.gui.push(event);
        if needs_pass {
            self.run_panel(layout);
        }
    }

    /// Runs the panel until it asks for nothing, so that its last pass shows the final state.
    fn run_panel(&mut self, layout: Layout) {
        loop {
            let mut commands = Vec::new();
            self.gui.pass(layout.scale, |ui| {
                self.panel.show(ui, &self.session, &mut commands)
            });
            if commands.is_empty() {
                return;
            }
            commands.into_iter().for_each(|command| self.run(command));
        }
    }

    fn run(&mut self, command: Command) {
        // The session keeps a refusal that is worth showing as its notice.
        self.is_closing |= self.session.run(command) == Ok(Reply::Quit);
    }

    /// Returns how soon the picture changes by itself.
    fn draw(&mut self, layout: Layout) -> Option<Duration> {
        let (now, geometry) = (Instant::now(), self.session.screen().geometry());
        let held = self
            .session
            .hand()
            .dragged()
            .map(|(square, point)| (square, geometry.spot_at(point)));
        self.animation
            .follow(self.session.game().position().board(), held, now);
        let scene = Scene::of_session(&self.session, &self.animation.figures(now));
        self.renderer.begin_frame(layout);
        self.renderer.draw(&scene.items);
        let panel_changes = self.gui.paint();
        self.renderer.draw(scene.held.as_slice());
        if self.animation.is_moving(now) {
            Some(Duration::ZERO)
        } else {
            panel_changes
        }
    }
}
