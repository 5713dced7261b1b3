//! What a screen reader is told of the panel. Nothing responds unless it is made here, with a name.

use egui::accesskit::{Action, Node, Role, Toggled};
use egui::{Context, Id, Rect, Response, Sense, UiBuilder};

use super::surface::Surface;
use crate::model::speech;

#[derive(Clone, Copy)]
pub struct Control<'a> {
    role: Role,
    name: &'a str,
    is_on: Option<bool>,
    is_disabled: bool,
}

impl<'a> Control<'a> {
    pub fn new(role: Role, name: &'a str) -> Self {
        Self {
            role,
            name,
            is_on: None,
            is_disabled: false,
        }
    }

    pub fn button(name: &'a str) -> Self {
        Self::new(Role::Button, name)
    }

    /// For one that can be switched on, or chosen among others.
    pub fn on(self, is_on: impl Into<Option<bool>>) -> Self {
        let is_on = is_on.into();
        Self { is_on, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        let is_disabled = !is_enabled;
        Self {
            is_disabled,
            ..self
        }
    }

    fn fill(self, node: &mut Node) {
        node.set_role(self.role);
        match self.role {
            Role::Label => node.set_value(spoken(self.name)),
            _ => node.set_label(spoken(self.name)),
        }
        match (self.role, self.is_on) {
            (Role::Tab | Role::GridCell | Role::ListBoxOption, Some(is_on)) => {
                node.set_selected(is_on)
            }
            (_, Some(is_on)) => node.set_toggled(Toggled::from(is_on)),
            (_, None) => {}
        }
        if self.is_disabled {
            node.set_disabled();
        }
    }
}

/// Whether a screen reader is listening.
pub fn is_described(context: &Context) -> bool {
    context.has_accesskit_node(egui::accesskit_root_id())
}

/// Gives a name to what egui has made, such as a text field.
pub fn name(context: &Context, id: Id, name: &str) {
    context.accesskit_node_builder(id, |node| node.set_label(spoken(name)));
}

impl Surface<'_> {
    /// Makes `rect` respond. Nothing in the panel overlaps, so its place is its identity.
    pub fn control(&self, rect: Rect, sense: Sense, control: Control<'_>) -> Response {
        self.control_with_id(self.id_at(rect), rect, sense, control)
    }

    pub fn control_with_id(
        &self,
        id: Id,
        rect: Rect,
        sense: Sense,
        control: Control<'_>,
    ) -> Response {
        let response = self.ui.interact(rect, id, sense);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if self.describe(id, rect, sense, control).is_some() {
            self.ui
                .data_mut(|data| data.insert_temp(last_control(), (self.pass(), rect)));
        }
        response
    }

    /// Words that are drawn at `rect`. Those on the last control are left out, since it has a name.
    pub fn label(&self, rect: Rect, text: &str) {
        if !is_described(self.ui.ctx()) || !text.chars().any(char::is_alphanumeric) {
            return;
        }
        let last = self
            .ui
            .data(|data| data.get_temp::<(u64, Rect)>(last_control()));
        if !last.is_some_and(|(pass, place)| pass == self.pass() && place.contains(rect.center())) {
            let id = self.id_at(rect).with("label");
            self.ui.interact(rect, id, Sense::hover());
            self.describe(id, rect, Sense::hover(), Control::new(Role::Label, text));
        }
    }

    /// What `draw` makes belongs together, and a screen reader says `name` on the way in.
    pub fn within(
        &mut self,
        role: Role,
        name: &str,
        area: Rect,
        draw: impl FnOnce(&mut Surface<'_>),
    ) {
        let builder = UiBuilder::new().max_rect(area).id_salt(self.id_at(area));
        let mut ui = self.ui.new_child(builder);
        self.describe(
            ui.unique_id(),
            area,
            Sense::hover(),
            Control::new(role, name),
        );
        ui.expand_to_include_rect(area);
        draw(&mut Surface {
            ui: &mut ui,
            session: self.session,
            colors: self.colors,
            commands: self.commands,
        });
    }

    /// Counted from the top of its page, so that scrolling does not take the focus away.
    fn id_at(&self, rect: Rect) -> Id {
        let place = (rect.min - self.ui.max_rect().min).round();
        self.ui.scope_id().with((place.x as i32, place.y as i32))
    }

    fn pass(&self) -> u64 {
        self.ui.ctx().cumulative_pass_nr()
    }

    fn describe(&self, id: Id, rect: Rect, sense: Sense, control: Control<'_>) -> Option<()> {
        self.ui.ctx().accesskit_node_builder(id, |node| {
            control.fill(node);
            let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
            node.set_bounds(egui::accesskit::Rect { x0, y0, x1, y1 });
            if sense.senses_click() {
                node.add_action(Action::Click);
            }
        })
    }
}

fn last_control() -> Id {
    Id::unique("last control")
}

fn spoken(text: &str) -> String {
    speech::of_text(&text.replace('\u{a0}', " "))
}
