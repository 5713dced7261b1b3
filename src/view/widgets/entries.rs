//! The rows of a menu.

use egui::Rect;
use lucide_icons::Icon;

use super::button::Button;
use super::cut::Cut;
use super::row::Row;
use super::surface::Surface;
use crate::coach::lessons;
use crate::coach::motif::Motif;
use crate::controller::command::Command;
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::training::messages::TrainCommand;
use crate::view::wording::file_name;

/// Lower than other rows, so that the whole menu fits the usual window.
const ROW: f32 = 32.0;

pub type Entry = (Icon, String, Command);

pub fn entry(icon: Icon, title: impl Into<String>, command: impl Into<Command>) -> Entry {
    (icon, title.into(), command.into())
}

pub fn recent_files(surface: &Surface<'_>) -> Vec<Entry> {
    let open = |path: &std::path::PathBuf| {
        entry(
            Icon::FileText,
            file_name(path),
            FileCommand::Open(Place::File(path.clone()), None),
        )
    };
    surface.session.files().recent().iter().map(open).collect()
}

pub fn rows(surface: &mut Surface<'_>, column: &mut Rect, entries: Vec<Entry>) {
    for (icon, title, command) in entries {
        Row::new(icon, title).offer(surface, column.cut_top(ROW, 0.0), command);
    }
}

/// Leads to the lesson for errors of this kind, if there is one.
pub fn lesson_button(motif: Motif) -> Option<Button> {
    let lesson = lessons::for_motif(motif)?;
    Some(Button::icon(
        Icon::GraduationCap,
        format!("Lesson: {}", lesson.title),
        TrainCommand::Lesson(lesson.clone()),
    ))
}
