//! One frame of the window: take the input, run its commands, draw the result.

use std::time::{Duration, Instant};

use egui::Event;

use super::data_folder::DataFolder;
use super::driver::Driver;
use super::pointer::BoardPointer;
use crate::controller::files::messages::{FileCommand, FileDone, Place};
use crate::controller::job::Done;
use crate::controller::session::Session;
use crate::controller::shared::layout::Layout;
use crate::controller::shared::screen::ScreenCommand;
use crate::platform::gui::Gui;
use crate::platform::input::{self, InputQueue};
use crate::platform::waker::Waker;
use crate::platform::window::{self, Application, Next, Size, WindowError};
use crate::settings::appearance::Appearance;
use crate::view::board::animation::Animation;
use crate::view::board::renderer::Renderer;
use crate::view::board::scene::{self, Scene};
use crate::view::files::words;
use crate::view::palette::Palette;
use crate::view::panel::Panel;
use crate::view::{icon, theme};

const SETTLING_PASSES: usize = 3;

/// Shows `session` until the window is closed.
pub fn open(
    session: Session,
    data_folder: DataFolder,
    size: Size,
    has_console: bool,
) -> Result<(), WindowError> {
    window::run(size, icon::render, move |waker: Waker| {
        Window::new(
            Driver::new(session, data_folder, has_console, waker.clone()),
            waker,
        )
    })
}

struct Window {
    driver: Driver,
    input: InputQueue,
    pointer: BoardPointer,
    gui: Gui,
    panel: Panel,
    animation: Animation,
    renderer: Renderer,
}

impl Application for Window {
    fn frame(&mut self, (width, height): (i32, i32), display_scale: f32) -> Next {
        let layout = Layout::zoomed(width, height, display_scale, self.appearance().scale());
        if self.driver.session.screen().layout != Some(layout) {
            self.driver.run(ScreenCommand::Resized(layout));
        }
        self.driver.tick();
        self.take_results();
        for event in self
            .input
            .take()
            .into_iter()
            .chain(self.gui.take_requests())
        {
            self.handle(event, layout);
        }
        if let Some(path) = input::dropped_file() {
            self.driver.run(FileCommand::Open(Place::File(path), None));
        }
        self.driver.serve_console();
        // A pass costs far less than the further frame that egui would otherwise ask for.
        for pass in 0..SETTLING_PASSES {
            if pass == 0 || self.gui.is_unsettled() {
                self.run_panel(layout);
            }
        }
        self.driver.dispatch();
        self.describe();
        let is_rezoomed =
            Layout::zoomed(width, height, display_scale, self.appearance().scale()) != layout;
        let changes = self
            .draw(layout)
            .into_iter()
            .chain(self.driver.next_tick())
            .chain(is_rezoomed.then_some(Duration::ZERO));
        if self.driver.is_closing {
            Next::Close
        } else {
            Next::Frame(changes.min())
        }
    }

    fn is_full_screen(&self) -> bool {
        self.appearance().full_screen
    }

    fn title(&self) -> String {
        words::window_title(&self.driver.session.boards().open)
    }
}

impl Window {
    fn new(driver: Driver, waker: Waker) -> Self {
        let context = egui::Context::default();
        theme::install(&context);
        Self {
            driver,
            input: InputQueue::new(),
            pointer: BoardPointer::default(),
            gui: Gui::new(context, waker),
            panel: Panel::default(),
            animation: Animation::default(),
            renderer: Renderer::new(),
        }
    }

    fn appearance(&self) -> &Appearance {
        &self.driver.session.settings().appearance
    }

    fn take_results(&mut self) {
        while let Some((ticket, done)) = self.driver.next_result() {
            match done {
                Done::Files(FileDone::Pasted(Ok(text))) if self.gui.is_typing() => {
                    self.gui.push(Event::Paste(text))
                }
                Done::Files(FileDone::Copied(Ok(()))) if self.gui.is_typing() => {}
                done => self.driver.finish(&ticket, done),
            }
        }
    }

    fn handle(&mut self, event: Event, layout: Layout) {
        for command in self.pointer.commands(&event, self.driver.session.context()) {
            self.driver.run(command);
        }
        // egui sees one click a pass, so each press and release gets a pass of its own.
        let needs_pass = matches!(
            event,
            Event::PointerButton { .. }
                | Event::Key { pressed: true, .. }
                | Event::Text(_)
                | Event::AccessKitActionRequest(_)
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
            let copied = self.gui.pass(layout.scale, |ui| {
                self.panel.show(ui, &self.driver.session, &mut commands)
            });
            commands.extend(copied.map(|text| FileCommand::CopyText(text).into()));
            if commands.is_empty() {
                return;
            }
            commands
                .into_iter()
                .for_each(|command| self.driver.run(command));
        }
    }

    fn describe(&mut self) {
        let Some(tree) = self.gui.take_tree() else {
            self.driver.announcer = None;
            return;
        };
        let news = (self.driver.announcer.get_or_insert_default()).take(&self.driver.session);
        self.gui.describe(tree, self.title(), news);
    }

    /// Returns how soon the picture changes by itself.
    fn draw(&mut self, layout: Layout) -> Option<Duration> {
        let (now, session) = (Instant::now(), &self.driver.session);
        let held = scene::dragged(session)
            .map(|(square, point)| (square, session.geometry().spot_at(point)));
        let look = &session.settings().appearance;
        if !look.animation {
            self.animation = Animation::default();
        }
        self.animation
            .follow(session.boards().shown().pieces, held, now);
        let scene = Scene::of_session(session, &self.animation.figures(now));
        self.renderer.begin_frame(
            layout,
            session.geometry().square,
            Palette::of(look).background,
            &session.screen().pieces,
        );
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
