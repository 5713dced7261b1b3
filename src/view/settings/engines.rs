//! Other UCI engines, and their options.

use egui::accesskit::Role;
use egui::{Align2, Key, Rect, Sense, vec2};
use lucide_icons::Icon;

use crate::controller::files::messages::FileCommand;
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::shared::purpose::Purpose;
use crate::engine::uci::client::{Invocation, OptionInfo, OptionKind, Spec};
use crate::model::words::{capitalised, printable};
use crate::view::theme;
use crate::view::widgets::button::Button;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::field::Field;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

pub fn path_field() -> Field<'static> {
    Field {
        limit: 4096,
        ..Field::line("Engine to add", "Path of a UCI engine, and any arguments")
    }
}

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let area = sheet::open(surface, area, "Other engines");
    let editor = surface.session.settings_editor();
    sheet::body(surface, area, |surface, column| {
        add(surface, column.cut_top(CONTROL, GAP));
        if editor.is_busy() {
            sheet::heading(surface, column, "Starting the engine…");
        }
        for engine in &surface.session.settings().engines {
            let open = editor
                .examined()
                .filter(|(examined, _)| examined.is_same_engine(engine));
            let mut line = column.cut_top(row::TALL, 6.0);
            let remove = Button::icon(
                Icon::Trash2,
                "Remove from the list",
                SettingsCommand::RemoveEngine(engine.name.clone()),
            );
            remove.show(surface, middle(line.cut_right(32.0, 4.0), 32.0));
            let below = Some((printable(&engine.command_line()), surface.colors.quiet_text));
            let row = Row {
                below,
                is_current: open.is_some(),
                beside: "Options".to_owned(),
                ..Row::new(Icon::Cpu, &engine.name)
            };
            row.offer(
                surface,
                line,
                SettingsCommand::Examine(Invocation::Exact(engine.clone())),
            );
            if let Some((_, description)) = open {
                options(surface, column, engine, &description.options);
            }
        }
    });
}

/// The few that most people need, and the rest under Advanced.
fn options(surface: &mut Surface<'_>, column: &mut Rect, engine: &Spec, all: &[OptionInfo]) {
    let id = egui::Id::unique("advanced options");
    let is_open = surface.ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let is_usual = |it: &&OptionInfo| ["Threads", "Hash"].contains(&it.name.as_str());
    let (usual, advanced): (Vec<_>, Vec<_>) = all.iter().partition(is_usual);
    for info in usual {
        option(surface, column.cut_top(CONTROL, 6.0), engine, info);
    }
    let fold = Row::new(
        if is_open {
            Icon::ChevronDown
        } else {
            Icon::ChevronRight
        },
        "Advanced",
    );
    if !advanced.is_empty()
        && fold
            .show(
                surface,
                column.cut_top(CONTROL, 6.0),
                Sense::click(),
                Some(is_open),
            )
            .clicked()
    {
        surface.ui.data_mut(|data| data.insert_temp(id, !is_open));
    }
    for info in advanced.into_iter().filter(|_| is_open) {
        option(surface, column.cut_top(CONTROL, 6.0), engine, info);
    }
}

fn add(surface: &mut Surface<'_>, mut area: Rect) {
    let field = path_field();
    let mut path: String = surface
        .ui
        .data(|data| data.get_temp(field.id.with("text")))
        .unwrap_or_default();
    let engines = &surface.session.settings().engines;
    let count_id = field.id.with("count");
    if surface
        .ui
        .data(|data| data.get_temp(count_id))
        .is_some_and(|before: usize| before < engines.len())
    {
        path.clear();
    }
    surface
        .ui
        .data_mut(|data| data.insert_temp(count_id, engines.len()));
    let command = SettingsCommand::Examine(Invocation::Typed(path.clone()));
    let has_path = !path.trim().is_empty();
    let button = if has_path {
        Button::text("Add", command.clone())
    } else {
        Button::text("Browse", FileCommand::Pick(Purpose::Engine))
    };
    button.show(surface, area.cut_right(72.0, 6.0));
    field.frame(surface, area);
    let response = field.edit(surface, area.shrink2(vec2(11.0, 4.0)), &mut path);
    if has_path && response.lost_focus() && surface.ui.input(|input| input.key_pressed(Key::Enter))
    {
        surface.send(command);
    }
    surface
        .ui
        .data_mut(|data| data.insert_temp(field.id.with("text"), path));
}

fn option(surface: &mut Surface<'_>, mut area: Rect, engine: &Spec, info: &OptionInfo) {
    let set = |value: &str| SettingsCommand::SetOption {
        name: info.name.clone(),
        value: value.to_owned(),
    };
    let chosen = engine.options.get(&info.name).map(String::as_str);
    let value = chosen.unwrap_or(&info.default);
    let place = area.cut_right((area.width() * 0.42).round(), 8.0);
    let name = printable(&info.name);
    surface
        .control(area, Sense::hover(), Control::new(Role::Label, &name))
        .on_hover_text(capitalised(&printable(&info.kind.values())));
    surface.text(
        area,
        Align2::LEFT_CENTER,
        &name,
        theme::regular(13.0),
        surface.colors.text,
    );
    match &info.kind {
        OptionKind::Check => {
            let is_on = value == "true";
            Button::text(if is_on { "On" } else { "Off" }, set(&(!is_on).to_string()))
                .chosen(is_on)
                .tooltip(name)
                .show(surface, place);
        }
        OptionKind::Combo(choices) => {
            let next = choices
                .iter()
                .skip_while(|choice| *choice != value)
                .nth(1)
                .or(choices.first());
            Button::text(printable(value), set(next.map_or("", String::as_str)))
                .tooltip(format!("The next choice for {name}"))
                .show(surface, place);
        }
        OptionKind::Spin { .. } | OptionKind::Text => {
            if let Some(typed) = Field::line(&info.name, &info.default).show(
                surface,
                place,
                chosen.unwrap_or_default(),
            ) {
                surface.send(set(&typed));
            }
        }
    }
}
