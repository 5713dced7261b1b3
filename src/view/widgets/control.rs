//! What a screen reader is told of the panel. Nothing responds unless it is made here, with a name.

use egui::accesskit::{Action, Node, Role, Toggled};
use egui::{Context, Id, Rect, Response, Sense, Ui, UiBuilder};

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

    /// Makes `rect` respond.
    pub fn place(self, ui: &Ui, id: Id, rect: Rect, sense: Sense) -> Response {
        let response = ui.interact(rect, id, sense);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        if self.describe(ui, id, rect, sense).is_some() {
            let place = (ui.ctx().cumulative_pass_nr(), rect);
            ui.data_mut(|data| data.insert_temp(last_control(), place));
        }
        response
    }

    /// `None` if no screen reader is listening.
    fn describe(self, ui: &Ui, id: Id, rect: Rect, sense: Sense) -> Option<()> {
        ui.ctx().accesskit_node_builder(id, |node| {
            self.fill(node);
            let [x0, y0, x1, y1] = [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f64::from);
            node.set_bounds(egui::accesskit::Rect { x0, y0, x1, y1 });
            if sense.senses_click() {
                node.add_action(Action::Click);
            }
        })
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
    if context.has_accesskit_node(id) {
        context.accesskit_node_builder(id, |node| node.set_label(spoken(name)));
    }
}

pub fn name_scroll_bar(context: &Context, scroll_area: Id) {
    const VERTICAL: usize = 1;
    name(context, scroll_area.with(VERTICAL), "Scroll");
}

/// Nothing in the panel overlaps, so its place is its identity. That is counted from the top of
/// its page, so that scrolling does not take the focus away.
pub fn id_at(ui: &Ui, rect: Rect) -> Id {
    let place = (rect.min - ui.max_rect().min).round();
    ui.scope_id().with((place.x as i32, place.y as i32))
}

/// Words that are drawn at `rect`. Those on the last control are left out, since it has a name.
pub fn label(ui: &Ui, rect: Rect, text: &str) {
    if !is_described(ui.ctx()) || !text.chars().any(char::is_alphanumeric) {
        return;
    }
    let last = ui.data(|data| data.get_temp::<(u64, Rect)>(last_control()));
    let now = ui.ctx().cumulative_pass_nr();
    if !last.is_some_and(|(pass, place)| pass == now && place.contains(rect.center())) {
        let id = id_at(ui, rect).with("label");
        ui.interact(rect, id, Sense::hover());
        Control::new(Role::Label, text).describe(ui, id, rect, Sense::hover());
    }
}

/// For controls that belong together. A screen reader says `name` on the way in.
pub fn group(ui: &mut Ui, role: Role, name: &str, area: Rect) -> Ui {
    let mut group = ui.new_child(
        UiBuilder::new()
            .max_rect(area)
            .id_salt((id_at(ui, area), name)),
    );
    Control::new(role, name).describe(&group, group.unique_id(), area, Sense::hover());
    group.expand_to_include_rect(area);
    group
}

fn last_control() -> Id {
    Id::unique("last control")
}

fn spoken(text: &str) -> String {
    speech::of_text(&text.replace('\u{a0}', " "))
}
