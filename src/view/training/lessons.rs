//! The list of lessons, by section, with how far the user is in each.

use std::sync::Arc;

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::coach::lessons::Lesson;
use crate::controller::files::messages::FileCommand;
use crate::controller::shared::purpose::Purpose;
use crate::controller::training::messages::TrainCommand;
use crate::model::words::printable;
use crate::view::widgets::button::Button;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::list::List;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

enum Line<'a> {
    /// Above this lesson.
    Heading(&'a Arc<Lesson>),
    Lesson(&'a Arc<Lesson>),
    Add,
}

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let exercise = surface.session.training().exercise();
    let shown = exercise
        .and_then(|it| it.sitting())
        .map(|it| &it.lesson.key);
    let mut lines = Vec::new();
    for section in surface.session.training().lessons().sections() {
        lines.push(Line::Heading(section[0]));
        lines.extend(section.into_iter().map(Line::Lesson));
    }
    lines.push(Line::Add);
    let current = lines
        .iter()
        .position(|it| matches!(it, Line::Lesson(it) if Some(&it.key) == shown));
    let list = List {
        name: "lessons",
        count: lines.len(),
        row_height: row::HEIGHT,
        current,
    };
    list.show(surface, area, |surface, index, area| match lines[index] {
        Line::Heading(first) => heading(surface, area, first),
        Line::Lesson(it) => lesson(surface, area, it, current == Some(index)),
        Line::Add => Row::new(Icon::FolderOpen, "Add a study of your own (PGN)").offer(
            surface,
            area,
            FileCommand::Pick(Purpose::Course),
        ),
    });
}

fn heading(surface: &mut Surface<'_>, mut area: Rect, first: &Arc<Lesson>) {
    if let Some(file) = surface.session.training().lessons().file_of(first) {
        let forget = TrainCommand::ForgetCourse(file.clone());
        Button::icon(
            Icon::X,
            "Take this course off the list; the file stays",
            forget,
        )
        .show(surface, area.cut_right(row::HEIGHT, 0.0));
    }
    sheet::heading(
        surface,
        &mut area.shrink2(vec2(10.0, 0.0)).translate(vec2(0.0, 12.0)),
        &printable(&first.section),
    );
}

fn lesson(surface: &mut Surface<'_>, area: Rect, lesson: &Arc<Lesson>, is_current: bool) {
    let (done, all) = (
        surface.session.training().progress().steps_done(lesson),
        lesson.steps.len(),
    );
    let (icon, beside) = match done {
        0 => (Icon::Circle, String::new()),
        _ if done < all => (Icon::Circle, format!("{done} of {all}")),
        _ => (Icon::CircleCheck, "done".to_owned()),
    };
    let row = Row {
        beside,
        is_current,
        ..Row::new(icon, printable(&lesson.title))
    };
    row.offer(surface, area, TrainCommand::Lesson(lesson.clone()));
}
