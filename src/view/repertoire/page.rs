//! In Train: one colour's repertoire, with its gaps, conflicts and chapters.

use egui::{Rect, vec2};
use lucide_icons::Icon;
use shakmaty::{Chess, Color};

use super::words;
use crate::coach::repertoire::{Chapter, Conflict, Gap, Kind, Repertoire};
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::repertoire::messages::{Change, Drill, RepertoireCommand};
use crate::controller::shared::places::Tab;
use crate::controller::shared::purpose::Purpose;
use crate::model::position::after;
use crate::model::words::{capitalised, counted, side};
use crate::online::Link;
use crate::storage::repertoire::path;
use crate::view::phrases;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::field::Field;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

const GAPS: usize = 5;
const CONFLICTS: usize = 30;
/// How many of a line's last moves a row shows.
const PLIES: usize = 3;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let session = surface.session;
    let (all, color) = (session.repertoire(), session.repertoire().shown());
    let (course, repertoire) = (all.course(color), &all.course(color).repertoire);
    sheet::body(surface, area, |surface, column| {
        let sides = Color::ALL.map(|it| {
            Button::text(format!("As {}", side(it)), RepertoireCommand::Show(it))
                .chosen(it == color)
        });
        sheet::choices(
            surface,
            column.cut_top(CONTROL, GAP),
            "Repertoire",
            4.0,
            sides.into(),
        );
        if all.is_changing() {
            sheet::heading(surface, column, "Working on it…");
        } else if course.is_empty() {
            sheet::remark(
                surface,
                column,
                "No repertoire yet. Bring one, let Tabiya draw one from your games, or add lines in Analyse, beside the explorer.",
            );
        } else {
            sheet::heading(
                surface,
                column,
                &capitalised(&phrases::progress(session, std::slice::from_ref(course))),
            );
        }
        let drill =
            |label: &str, color| Button::text(label, RepertoireCommand::Drill(Drill::Whole(color)));
        let mut buttons = vec![match course.is_empty() {
            true => Button::text(
                "Start from my games",
                RepertoireCommand::Change(None, Change::FromOwnGames),
            ),
            false => drill("Drill", Some(color)),
        }];
        buttons.extend(
            (!course.is_empty() && !all.course(!color).is_empty())
                .then(|| drill("Both colours", None)),
        );
        buttons.push(Button::text(
            "Import a file",
            FileCommand::Pick(Purpose::Repertoire),
        ));
        button::row(surface, column.cut_top(CONTROL, 6.0), 6.0, buttons);
        link(surface, column.cut_top(CONTROL, GAP));

        let mut rows = column.expand2(vec2(8.0, 0.0));
        let heading = |surface: &Surface<'_>, rows: &mut Rect, count: usize, text: String| {
            if count > 0 {
                sheet::heading(
                    surface,
                    &mut rows.cut_top(34.0, 0.0).shrink(10.0).with_max_y(f32::MAX),
                    &text,
                );
            }
        };
        heading(
            surface,
            &mut rows,
            all.gaps().len(),
            "Gaps: likely replies with no answer".to_owned(),
        );
        for (place, it) in all.gaps().iter().enumerate().take(GAPS) {
            gap(surface, rows.cut_top(row::TALL, 0.0), it, place);
        }
        let count = repertoire.conflicts.len();
        heading(
            surface,
            &mut rows,
            count,
            format!("{}: the first move is asked", counted(count, "conflict")),
        );
        for it in repertoire.conflicts.iter().take(CONFLICTS) {
            conflict(surface, rows.cut_top(row::TALL, 0.0), repertoire, it);
        }
        heading(
            surface,
            &mut rows,
            words::listed_chapters(repertoire).count(),
            "Chapters".to_owned(),
        );
        for it in words::listed_chapters(repertoire) {
            let place = rows.cut_top(row::TALL, 0.0);
            if surface.ui.clip_rect().expand(row::TALL).intersects(place) {
                chapter(surface, place, it);
            }
        }
        column.min.y = rows.min.y;
    });
}

/// A pasted link is taken at once.
fn link(surface: &mut Surface<'_>, area: Rect) {
    let field = Field::line(
        "Link to a Lichess study",
        "Or paste the link to a Lichess study",
    );
    let is_entered = field.is_entered(surface);
    let text = field.draft(surface).filter(|_| is_entered);
    let is_pasted = surface.ui.input(|it| {
        it.events
            .iter()
            .any(|it| matches!(it, egui::Event::Paste(_)))
    });
    let text = field.show(surface, area, "").filter(|_| is_pasted).or(text);
    if let Some(link) = text.as_deref().and_then(Link::read) {
        surface.ui.memory_mut(|it| it.stop_text_input());
        surface.send(RepertoireCommand::Change(None, Change::Fetch(link)));
    }
}

fn beside(surface: &mut Surface<'_>, area: &mut Rect, button: Button) {
    let place = area.cut_right(button.width(surface), 2.0);
    let is_free = !surface.session.repertoire().is_changing();
    button.enabled(is_free).show(surface, middle(place, 30.0));
}

fn offer(
    surface: &mut Surface<'_>,
    area: Rect,
    title: String,
    below: String,
    command: RepertoireCommand,
) {
    let row = Row {
        title,
        below: Some((below, surface.colors.quiet_text)),
        ..Row::default()
    };
    row.offer(surface, area, command);
}

fn gap(surface: &mut Surface<'_>, mut area: Rect, gap: &Gap, place: usize) {
    if let Some(answer) = words::gap_answer(gap) {
        beside(
            surface,
            &mut area,
            Button::text(format!("Add {answer}"), RepertoireCommand::Fill(place)),
        );
    }
    let study = RepertoireCommand::Study(
        surface.session.repertoire().shown(),
        Chess::new().into(),
        gap.line.clone(),
    );
    offer(
        surface,
        area,
        words::end_of_line(&Chess::new(), &gap.line, PLIES),
        capitalised(&words::gap_reason(gap)),
        study,
    );
}

fn conflict(surface: &mut Surface<'_>, area: Rect, repertoire: &Repertoire, it: &Conflict) {
    let answers = Vec::from_iter(it.answers.iter().map(|it| it.0));
    let choice = phrases::either(&after(&it.start, &it.line), &answers);
    let title = match words::end_of_line(&it.start, &it.line, 1) {
        last if last.is_empty() => choice,
        last => format!("After {last}: {choice}"),
    };
    let chapters = it
        .answers
        .iter()
        .map(|it| phrases::chapter_name(&repertoire.chapters[it.1]));
    let study =
        RepertoireCommand::Study(repertoire.color, it.start.clone().into(), it.line.clone());
    offer(
        surface,
        area,
        title,
        Vec::from_iter(chapters).join(" · "),
        study,
    );
}

fn chapter(surface: &mut Surface<'_>, mut area: Rect, it: &Chapter) {
    let (session, name) = (surface.session, phrases::chapter_name(it));
    if it.is_used {
        let drill = RepertoireCommand::Drill(Drill::Chapter(it.number));
        beside(
            surface,
            &mut area,
            Button::icon(Icon::Dumbbell, format!("Drill {name}"), drill),
        );
    }
    if it.kind != Kind::Faulty {
        let (icon, verb) = if it.is_used {
            (Icon::SquareCheck, "Leave out")
        } else {
            (Icon::Square, "Take in")
        };
        let toggle = RepertoireCommand::Change(None, Change::Choose(it.number, !it.is_used));
        let place = middle(area.cut_left(30.0, 0.0), 30.0);
        Button::icon(icon, format!("{verb} {name}"), toggle)
            .look(Look::Bare)
            .show(surface, place);
    }
    let ink = it
        .error
        .as_ref()
        .map_or(surface.colors.quiet_text, |_| surface.colors.warning_text);
    let row = Row {
        title: name,
        below: Some((capitalised(&words::chapter_state(it)), ink)),
        ..Row::default()
    };
    let file = session
        .context()
        .world
        .folder()
        .map(|it| path(it, session.repertoire().shown()));
    if let Some(file) = file.filter(|_| row.is_clicked(surface, area)) {
        surface.send(Tab::Analyse);
        surface.send(FileCommand::Open(Place::File(file), Some(it.number)));
    }
}
