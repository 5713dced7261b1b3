//! Choosing a file inside the window, on a desktop that has no dialog for it.

use std::path::Path;

use egui::{Align2, Key, Rect, vec2};
use lucide_icons::Icon;

use super::words::title;
use crate::controller::files::messages::{FileCommand, Folder};
use crate::controller::shared::purpose::Purpose;
use crate::model::words::printable;
use crate::storage::full_path;
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::list::List;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL};
use crate::view::widgets::surface::Surface;
use crate::view::wording::file_name;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let Some(folder @ Folder { purpose, .. }) = surface.session.files().browser() else {
        return;
    };
    let mut area = sheet::open(surface, area, title(*purpose));
    location(surface, area.cut_top(40.0, 0.0), folder);
    let footer = area.cut_bottom(CONTROL + 20.0, 1.0);
    surface.rule(area, area.top());
    surface.rule(area, footer.top());

    // A name typed for one game must not be offered for the next.
    let name_id = egui::Id::unique((
        "file name",
        title(*purpose),
        surface.session.boards().open.id(),
    ));
    let suggested = || {
        if purpose.reads() {
            String::new()
        } else {
            file_name(
                &surface
                    .session
                    .files()
                    .suggested_path(*purpose, surface.session.context()),
            )
        }
    };
    let mut name = surface
        .ui
        .data(|data| data.get_temp(name_id))
        .unwrap_or_else(suggested);
    let count = folder.folders.len() + folder.files.len();
    if count == 0 {
        let kinds: Vec<_> = purpose
            .extensions()
            .iter()
            .map(|it| format!(".{it} "))
            .collect();
        sheet::note(
            surface,
            area,
            &format!("No {}files here", kinds.join("or ")),
        );
    }
    List {
        name: &folder.path.to_string_lossy(),
        count,
        row_height: row::HEIGHT,
        current: None,
    }
    .show(surface, area, |surface, index, area| {
        let (icon, path) = match folder.folders.get(index) {
            Some(path) => (Icon::Folder, path),
            None => (Icon::FileText, &folder.files[index - folder.folders.len()]),
        };
        if Row::new(icon, file_name(path)).is_clicked(surface, area) {
            // Writing or running a file takes a second click, on the button that says what will happen.
            if purpose.reads() && *purpose != Purpose::Engine || index < folder.folders.len() {
                surface.send(FileCommand::Visit(path.clone()));
            } else {
                name = file_name(path);
            }
        }
    });
    choice(surface, footer.shrink(10.0), *purpose, folder, &mut name);
    surface.ui.data_mut(|data| data.insert_temp(name_id, name));
}

fn location(surface: &mut Surface<'_>, area: Rect, folder: &Folder) {
    let mut area = area.shrink2(vec2(8.0, 4.0));
    let parent = folder.path.parent();
    let up = FileCommand::Visit(parent.unwrap_or(&folder.path).to_owned());
    Button::icon(Icon::CornerLeftUp, "The folder above", up)
        .enabled(parent.is_some())
        .show(surface, area.cut_left(32.0, 6.0));
    // The end of a long path tells more than its start.
    let whole = printable(&folder.path.to_string_lossy());
    let tails = whole
        .match_indices(std::path::MAIN_SEPARATOR)
        .map(|(at, _)| format!("…{}", &whole[at..]));
    let mut forms = std::iter::once(whole.clone()).chain(tails);
    let fitting = forms.find(|text| surface.text_width(text, theme::regular(13.0)) <= area.width());
    surface.quiet_text(
        area,
        Align2::LEFT_CENTER,
        &fitting.unwrap_or_else(|| file_name(&folder.path)),
    );
}

fn choice(
    surface: &mut Surface<'_>,
    mut area: Rect,
    purpose: Purpose,
    folder: &Folder,
    name: &mut String,
) {
    let path = if Path::new(name.trim()).starts_with("~") {
        name.trim().into()
    } else {
        folder.path.join(name.trim())
    };
    // Any piece stands for its folder.
    let own_piece = folder
        .files
        .first()
        .filter(|_| purpose == Purpose::Pieces && full_path(&path) == folder.path);
    let has_name = !name.trim().is_empty() || own_piece.is_some();
    let path = own_piece.cloned().unwrap_or(path);
    let exists = folder.files.contains(&purpose.with_extension(path.clone()));
    let label = match purpose {
        Purpose::Open | Purpose::Relocate => "Open",
        Purpose::Collection | Purpose::Engine => "Add",
        Purpose::Course | Purpose::Pieces | Purpose::Network | Purpose::Tables => "Use",
        Purpose::Puzzles | Purpose::Import | Purpose::Repertoire => "Import",
        Purpose::Save | Purpose::Export if exists => "Add to it",
        _ if exists => "Replace",
        _ => "Save",
    };
    let button = Button::text(label, FileCommand::Visit(path.clone())).enabled(has_name);
    let button = if has_name {
        button.look(Look::Accent)
    } else {
        button
    };
    let place = area.cut_right(button.width(surface).max(64.0), 8.0);
    button.show(surface, place);
    let field = Field {
        limit: 4096,
        ..Field::line("File", "File name or path")
    };
    if surface.ui.memory(|memory| memory.focused().is_none()) {
        field.focus(surface.ui.ctx(), 0..name.chars().count());
    }
    field.frame(surface, area);
    let response = field.edit(surface, area.shrink2(vec2(11.0, 4.0)), name);
    if has_name && response.lost_focus() && surface.ui.input(|input| input.key_pressed(Key::Enter))
    {
        surface.send(FileCommand::Visit(path));
    }
}
