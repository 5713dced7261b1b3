//! The Train tab: the exercise on the board, above the pages that choose the next.

use egui::Rect;
use lucide_icons::Icon;

use super::{cards, exercise, lessons, puzzles, words};
use crate::controller::repertoire::messages::{Drill, RepertoireCommand};
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::controller::shared::shown::MoveCommand;
use crate::controller::training::exercise::{Exercise, Stage, Task};
use crate::controller::training::messages::{Page, TrainCommand};
use crate::view::badge::Badge;
use crate::view::phrases::chapter_name;
use crate::view::widgets::arrangement::Columns;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::remark::{Mark, Remark};
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{message, navigation, tabs};

/// Room for three lines, so that the buttons stay where they are through an exercise.
const LEAST_TEXT: f32 = 52.0;
const ROOM_FOR_COUNT: f32 = 300.0;

/// `openings` shows the page that is the repertoire's.
pub fn show(surface: &mut Surface<'_>, mut columns: Columns, openings: fn(&mut Surface<'_>, Rect)) {
    let session = surface.session;
    let remark = latest(session);
    let text = Remark::text_height(surface, &remark.text, columns.first_width()).max(LEAST_TEXT);
    let wanted = Remark::height_around(text);
    let mut card = columns.first(wanted + navigation::HEIGHT, 0.0);
    surface.card(card);
    if card.height() >= wanted + navigation::HEIGHT {
        navigation::show(surface, &mut card);
    }
    remark.show(surface, card);
    let mut area = columns.second();
    surface.card(area);
    let has_room = area.width() >= ROOM_FOR_COUNT;
    tabs::pages(surface, &mut area, pages(session, has_room));
    if let Some(news) = message::of(session) {
        news.show_below(surface, &mut area);
    }
    match session.training().page() {
        Page::Puzzles => puzzles::show(surface, area),
        Page::Lessons => lessons::show(surface, area),
        Page::Cards => cards::show(surface, area),
        Page::Openings => openings(surface, area),
    }
}

/// What stands for the whole tab while the panel is folded away.
pub fn status(session: &Session) -> Option<Status> {
    Some(latest(session).into())
}

fn latest(session: &Session) -> Remark {
    match session.training().shown(session.context()) {
        Some(exercise) => remark(session, exercise),
        None => today(session),
    }
}

fn today(session: &Session) -> Remark {
    let (title, icon, text, button) = match words::today(session) {
        Some(text) => (
            "Due today",
            Icon::CalendarCheck,
            text,
            Button::text("Start", RepertoireCommand::Drill(Drill::Today)),
        ),
        None => (
            "Nothing is due",
            Icon::Check,
            "Lines and mistakes come back here when it is time.".to_owned(),
            Button::text("Solve puzzles", TrainCommand::Puzzle(None)),
        ),
    };
    Remark {
        mark: Mark::Icon(icon),
        title: title.to_owned(),
        figure: String::new(),
        text,
        buttons: vec![button.look(Look::Accent)],
    }
}

fn pages(session: &Session, has_room: bool) -> Vec<(Button, bool)> {
    let cards = match session
        .training()
        .progress()
        .due(session.context().world.day())
        .len()
    {
        due @ 1.. if has_room => format!("Mistakes ({due})"),
        _ => "Mistakes".to_owned(),
    };
    let pages = [
        ("Lessons", Page::Lessons),
        ("Puzzles", Page::Puzzles),
        (&cards, Page::Cards),
        ("Openings", Page::Openings),
    ];
    pages
        .map(|(name, page)| {
            (
                Button::text(name, TrainCommand::Open(page)),
                session.training().page() == page,
            )
        })
        .into()
}

fn remark(session: &Session, exercise: &Exercise) -> Remark {
    let (title, text) = exercise::words(session, exercise);
    let mark = match &exercise.last_try {
        Some(_) if exercise.hint(session.on_board()).is_some() => Mark::Icon(Icon::Lightbulb),
        Some(attempt)
            if attempt.is_right && exercise.sitting().is_some() && !exercise.is_over() =>
        {
            Mark::Icon(Icon::GraduationCap)
        }
        Some(attempt) => Mark::Badge(if attempt.is_right {
            Badge::Right
        } else {
            Badge::Wrong
        }),
        None if exercise.stage == Stage::Revealed => Mark::Icon(Icon::Eye),
        None if exercise.task.mistake().is_some() => Mark::Icon(Icon::RotateCcw),
        None if matches!(exercise.task, Task::Line(_)) => Mark::Icon(Icon::BookOpen),
        None if exercise.sitting().is_some() => Mark::Icon(Icon::GraduationCap),
        None => Mark::Icon(Icon::Puzzle),
    };
    let figure = match (&exercise.task, exercise.rating_change) {
        (Task::Puzzle(_), 0) => session
            .training()
            .theme()
            .map_or("", |theme| theme.label())
            .to_owned(),
        (Task::Puzzle(_), change) => format!(
            "You: {} ({change:+})",
            session.training().progress().rating()
        )
        .replace('-', "−"),
        (Task::Card(_), _) => match session.training().left_in_set() {
            0 => "Your mistake".to_owned(),
            left => format!("{left} more to come"),
        },
        (Task::Line(line), _) => {
            let name = chapter_name(&line.repertoire.chapters[line.chapter]);
            name.chars()
                .take(22)
                .chain((name.chars().count() > 22).then_some('…'))
                .collect()
        }
        (Task::Lesson(it), _) => format!("{} of {}", it.number + 1, it.lesson.steps.len()),
        (Task::Retry(..), _) => "From the review".to_owned(),
    };
    Remark {
        mark,
        title,
        figure,
        text,
        buttons: buttons(exercise),
    }
}

fn buttons(exercise: &Exercise) -> Vec<Button> {
    let raised = |button: Button, label| button.labelled(label).look(Look::Raised);
    let is_retry = matches!(exercise.task, Task::Retry(..));
    let back = raised(
        Button::icon(Icon::CornerUpLeft, "Back to the review", Tab::Analyse),
        "Review",
    );
    let next = Button::icon(
        Icon::ChevronRight,
        "The next exercise",
        ReviewCommand::NextMistake,
    );
    let again = raised(
        Button::icon(
            Icon::RotateCcw,
            "This step from its start",
            TrainCommand::Again,
        ),
        "Again",
    );
    if exercise.pointed_move().is_some() {
        return Vec::new();
    } else if !exercise.is_over() {
        let hint = Button::icon(
            Icon::Lightbulb,
            "The idea; again, the piece; then the move",
            MoveCommand::Hint,
        );
        let solution = Button::icon(Icon::Eye, "Show the solution", TrainCommand::Reveal);
        return [
            raised(hint, "Hint"),
            raised(solution, "Solution"),
            match exercise.sitting() {
                _ if is_retry => back,
                Some(_) if exercise.step() > 0 => again,
                _ => raised(next, "Skip"),
            },
        ]
        // The same line would come again.
        .into_iter()
        .take(if matches!(exercise.task, Task::Line(_)) {
            2
        } else {
            3
        })
        .collect();
    }
    if let Some(sitting) = exercise.sitting() {
        let puzzles = |theme| {
            Button::icon(
                Icon::Puzzle,
                "Puzzles on this, from the easiest up",
                TrainCommand::Climb(theme),
            )
            .labelled("Puzzles")
            .look(Look::Accent)
        };
        return match sitting.lesson.theme.filter(|_| sitting.is_last()) {
            Some(theme) => vec![puzzles(theme), raised(next, "Next lesson")],
            None => vec![
                next.labelled(if sitting.is_last() {
                    "Next lesson"
                } else {
                    "Next"
                })
                .look(Look::Accent),
                again,
            ],
        };
    }
    let analyse = Button::icon(
        Icon::Cpu,
        "Try moves with the engine",
        TrainCommand::Analyse,
    );
    let drop = Button::icon(
        Icon::Trash2,
        "Never show this card again",
        TrainCommand::DropCard,
    );
    let last = match exercise.task {
        Task::Puzzle(_) | Task::Lesson(_) => None,
        Task::Line(_) => Some(raised(
            Button::icon(
                Icon::Swords,
                "Play on from here against the computer",
                TrainCommand::PlayOn,
            ),
            "Play on",
        )),
        Task::Card(_) => Some(raised(drop, "Drop")),
        Task::Retry(..) => Some(back),
    };
    [
        next.labelled("Next").look(Look::Accent),
        raised(analyse, "Explore"),
    ]
    .into_iter()
    .chain(last)
    .collect()
}
