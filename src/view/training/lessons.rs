//! The list of lessons, by section, with how far the user is in each.

use std::sync::Arc;

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::coach::lessons::Lesson;
use crate::controller::files::messages::FileCommand;
use crate::controller::session::Session;
use crate::controller::shared::purpose::Purpose;
use crate::controller::training::messages::TrainCommand;
use crate::model::words::printable;
use crate::view::widgets::button::Button;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let training = surface.session.training();
    let current = training.exercise().and_then(|it| it.sitting());
    sheet::body(surface, area, |surface, column| {
        for section in sections(surface.session) {
            if let Some(file) = training.lessons().file_of(section[0]) {
                let remove = Button::icon(
                    Icon::X,
                    "Take this course off the list; the file stays",
                    TrainCommand::ForgetCourse(file.clone()),
                );
                remove.show(surface, { *column }.cut_top(22.0, 0.0).cut_right(22.0, 0.0));
            }
            sheet::heading(surface, column, &printable(&section[0].section));
            for &lesson in &section {
                let (done, all) = (training.progress().steps_done(lesson), lesson.steps.len());
                let row = Row {
                    beside: if (1..all).contains(&done) {
                        format!("{done} of {all}")
                    } else if done > 0 {
                        "done".to_owned()
                    } else {
                        String::new()
                    },
                    is_current: current.is_some_and(|it| it.lesson.key == lesson.key),
                    ..Row::new(
                        if done == all {
                            Icon::CircleCheck
                        } else {
                            Icon::Circle
                        },
                        printable(&lesson.title),
                    )
                };
                let place = column.cut_top(row::HEIGHT, 0.0).expand2(vec2(8.0, 0.0));
                row.offer(surface, place, TrainCommand::Lesson(lesson.clone()));
            }
            column.cut_top(10.0, 0.0);
        }
        let place = column.cut_top(row::HEIGHT, 0.0).expand2(vec2(8.0, 0.0));
        Row::new(Icon::FolderOpen, "Add a study of your own (PGN)").offer(
            surface,
            place,
            FileCommand::Pick(Purpose::Course),
        );
    });
}

/// The same as text.
pub fn lines(session: &Session) -> Vec<String> {
    let name = |lesson: &&Arc<Lesson>| match session.training().progress().steps_done(lesson) {
        0 => printable(&lesson.title),
        done => format!(
            "{} ({done} of {})",
            printable(&lesson.title),
            lesson.steps.len()
        ),
    };
    let line = |section: Vec<&Arc<Lesson>>| {
        format!(
            "{}: {}",
            printable(&section[0].section),
            Vec::from_iter(section.iter().map(name)).join("; ")
        )
    };
    sections(session).into_iter().map(line).collect()
}

fn sections(session: &Session) -> Vec<Vec<&Arc<Lesson>>> {
    let all = Vec::from_iter(session.training().lessons().lessons());
    all.chunk_by(|a, b| a.section == b.section)
        .map(<[_]>::to_vec)
        .collect()
}
