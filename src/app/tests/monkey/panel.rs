//! The real panel, laid out with no window, for whatever state the monkey has reached.

use egui::accesskit::{Action, Role, TreeUpdate};
use egui::{Context, Event, Modifiers, PointerButton, RawInput, Rect, Vec2};
use fastrand::Rng;

use crate::app::driver::tell;
use crate::controller::command::Command;
use crate::controller::editor::messages::EditorCommand;
use crate::controller::session::Session;
use crate::controller::shared::layout::{Layout, PanelPlace};
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::view::board::scene::Scene;
use crate::view::{panel, theme};

pub struct Panel {
    context: Context,
    panel: panel::Panel,
}

impl Panel {
    pub fn new() -> Self {
        let context = Context::default();
        theme::install(&context);
        context.enable_accesskit();
        Self {
            context,
            panel: panel::Panel::default(),
        }
    }

    /// Draws, and returns what a click somewhere in the panel asks for.
    pub fn click(&mut self, session: &Session, luck: &mut Rng) -> Vec<Command> {
        let layout = session.screen().layout.unwrap();
        Scene::of_session(session, &[]);
        let (PanelPlace::Fixed(area) | PanelPlace::Folded { drawer: area, .. }) = layout.panel;
        let in_points = |x: i32, y: i32| Vec2::new(x as f32, y as f32) / layout.scale;
        let pos = in_points(
            area.x + luck.i32(0..=area.width),
            area.y + luck.i32(0..=area.height),
        )
        .to_pos2();
        let click = [true, false].map(|pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        let screen = Rect::from_min_size(egui::Pos2::ZERO, in_points(layout.width, layout.height));
        let mut commands = Vec::new();
        // A click lands on what the pass before laid out.
        for events in [vec![Event::PointerMoved(pos)], click.into()] {
            let input = RawInput {
                events,
                screen_rect: Some(screen),
                ..RawInput::default()
            };
            let mut output = self
                .context
                .run_ui(input, |ui| self.panel.show(ui, session, &mut commands));
            output.textures_delta.clear();
            assert_all_named(&output.platform_output.accesskit_update.unwrap());
        }
        commands
    }
}

#[test]
fn every_control_of_every_page_has_a_role_and_a_name() {
    use Sheet::*;
    let new_game = NewGame { from_here: false };
    let sheets = [
        Menu,
        new_game,
        Settings,
        Keys,
        About,
        Engines,
        Annotate,
        Details,
        Collections,
        Filters,
    ];
    let pages: Vec<Command> = (sheets.map(|it| ScreenCommand::Open(it).into()).into_iter())
        .chain(Tab::ALL.map(Command::from))
        .chain(["explore", "help", "progress"].map(|it| Command::Typed(it.to_owned())))
        .chain([EditorCommand::Open.into()])
        .collect();
    let (mut panel, mut luck) = (Panel::new(), Rng::with_seed(0));
    for (width, height) in [(1200, 760), (1920, 1080), (800, 1200), (700, 700)] {
        for page in &pages {
            let mut session = Session::default();
            session
                .run(ScreenCommand::Resized(Layout::new(width, height, 1.0)))
                .unwrap();
            session.run(Command::Typed("e4".to_owned())).unwrap();
            let answer = session.run(page.clone());
            tell(&mut session, answer);
            panel.click(&session, &mut luck);
        }
    }
}

fn assert_all_named(tree: &TreeUpdate) {
    for (_, node) in &tree.nodes {
        let responds = [Action::Click, Action::Focus].map(|it| node.supports_action(it));
        if responds.contains(&true) || node.role() == Role::Dialog && !node.children().is_empty() {
            assert!(node.role() != Role::Unknown, "no role: {node:?}");
            let name = node.label().unwrap_or_default();
            assert!(!name.trim().is_empty(), "no name: {node:?}");
        }
    }
}
