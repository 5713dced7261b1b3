//! The engine's score and its best lines, or the threat.

use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::{Color, Position};

use super::words;
use crate::coach::consultant::Effort;
use crate::coach::evaluation::Evaluation;
use crate::controller::analysis::Search;
use crate::controller::analysis::messages::AnalysisCommand;
use crate::controller::session::Session;
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::engine::analyst::Choice;
use crate::engine::search::Line;
use crate::model::notation::numbered_line;
use crate::model::position::after;
use crate::model::words::{counted, printable, sentence};
use crate::view::palette::Tone;
use crate::view::widgets::button::{self, Button};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::diagram;
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;
use crate::view::{failure, theme};

const SCORE: f32 = 46.0;
const LINE: f32 = 28.0;
const BUTTONS: f32 = 30.0;

pub fn height(session: &Session) -> f32 {
    SCORE + session.settings().analysis_lines.get().max(2) as f32 * LINE + BUTTONS + 16.0
}

/// `corner` is the rest of the row of panes.
pub fn show(surface: &mut Surface<'_>, area: Rect, mut corner: Rect) {
    let session = surface.session;
    threat_button(session).show_in_corner(surface, &mut corner);
    let mut area = area.shrink2(vec2(16.0, 0.0));
    let search = session.analysis().search();
    score(surface, area.cut_top(SCORE, 0.0), search);
    if area.height() >= BUTTONS + 2.0 * LINE {
        // Above the lines, so that they stay put as the number of those changes.
        button::row(surface, area.cut_top(BUTTONS, 8.0), 6.0, buttons(session));
    }
    match search {
        Some(Search {
            failure: Some(problem),
            ..
        }) => {
            surface.paragraph(
                area,
                &sentence(&failure::text(problem)),
                theme::regular(13.5),
                surface.colors.warning_text,
            );
        }
        Some(search) if search.is_threat => {
            let text = words::threat(search).unwrap_or_default();
            surface.paragraph(area, &text, theme::regular(14.0), surface.colors.text);
        }
        Some(search) => {
            let is_pointed_at = surface.ui.rect_contains_pointer(area) && search.best().is_some();
            let has_moved = surface
                .ui
                .input(|input| input.pointer.delta() != egui::Vec2::ZERO);
            // A pointer that only rests there after a click holds nothing.
            if is_pointed_at != search.is_held() && (has_moved || !is_pointed_at) {
                surface.send(AnalysisCommand::Hold(is_pointed_at));
            }
            let room = (area.height() / LINE) as usize;
            for (index, line) in search.report.lines.iter().enumerate().take(room) {
                show_line(surface, area.cut_top(LINE, 0.0), search, (index, line));
            }
        }
        None => {}
    }
}

pub fn status(session: &Session) -> Status {
    let search = session.analysis().search();
    let detail = search.and_then(|search| match &search.failure {
        Some(problem) => Some(sentence(&failure::text(problem))),
        None if search.is_threat => words::threat(search),
        None => {
            let moves = &search.best()?.moves;
            Some(numbered_line(&search.position, &moves[..moves.len().min(6)]).join(" "))
        }
    });
    Status::marked(Icon::Cpu, Tone::Accent, headline(session)).detail(detail)
}

fn headline(session: &Session) -> String {
    words::dead_end(session)
        .or_else(|| words::exact(session))
        .or(session
            .analysis()
            .evaluation(session.context())
            .map(|it| it.to_string()))
        .unwrap_or_else(|| "…".to_owned())
}

fn buttons(session: &Session) -> Vec<Button> {
    let search = session.analysis().search().filter(|it| !it.is_threat);
    let running = search.filter(|it| !it.is_final()).map(|it| it.effort);
    let extend = |label, tooltip, effort| {
        let (label, command) = match running == Some(effort) {
            true => ("Stop", AnalysisCommand::Stop),
            false => (label, AnalysisCommand::Extend(effort)),
        };
        let button = Button::text(label, command).tooltip(tooltip);
        button
            .chosen(running == Some(effort))
            .enabled(search.is_some())
    };
    let lines = session.settings().analysis_lines;
    vec![
        extend(
            "Go deeper",
            "Up to a minute on this position",
            Effort::Deeper,
        ),
        extend(
            "For ever",
            "On every position, until you stop it",
            Effort::Endless,
        ),
        Button::text(
            counted(lines.get(), "line"),
            SettingsCommand::Set(Setting::Lines(lines.next())),
        )
        .tooltip("One more, up to five"),
    ]
}

fn threat_button(session: &Session) -> Button {
    let position = session.on_board().position();
    Button::icon(
        Icon::Crosshair,
        "Show the threat",
        AnalysisCommand::ToggleThreat,
    )
    .labelled("Threat")
    .chosen(session.analysis().shows_threat())
    .enabled(!position.is_check() && !position.is_game_over())
}

fn score(surface: &mut Surface<'_>, mut area: Rect, search: Option<&Search>) {
    let headline = headline(surface.session);
    let size = if headline.contains(' ') { 16.0 } else { 24.0 };
    area.min.x = surface
        .text(
            area,
            Align2::LEFT_CENTER,
            &headline,
            theme::semibold(size),
            surface.colors.text,
        )
        .max
        .x
        + 8.0;
    let Some(search) = search else { return };
    let name = printable(search.engine.name());
    let done = if search.is_final() { ", done" } else { "" };
    let text = format!("{name} · depth {}{done}", search.report.depth);
    if surface.session.settings().stockfish().is_some() {
        let switch = Button::icon(
            Icon::ArrowLeftRight,
            if search.engine == Choice::Builtin {
                "Switch to Stockfish"
            } else {
                "Switch to the built-in engine"
            },
            AnalysisCommand::SwitchEngine,
        );
        switch.show(
            surface,
            middle(area.cut_right(22.0, 2.0), 28.0).with_max_x(area.max.x + 30.0),
        );
    }
    surface.quiet_text(area, Align2::RIGHT_CENTER, &text);
}

/// Pointing at a move shows the position after it, and a click tries the line as far as that.
fn show_line(
    surface: &mut Surface<'_>,
    mut area: Rect,
    search: &Search,
    (index, line): (usize, &Line),
) {
    let (chip, words) = (
        middle(area.cut_left(50.0, 6.0), 22.0),
        numbered_line(&search.position, &line.moves),
    );
    let name = format!(
        "{}: {}",
        search.evaluation(line),
        words[..words.len().min(6)].join(" ")
    );
    let response = surface.control(chip, Sense::click(), Control::button(&name));
    score_chip(surface, chip, search.evaluation(line));
    if response.has_focus() {
        surface.focus_ring(chip, 6.0);
    }
    if response.clicked() {
        surface.send(AnalysisCommand::TryLine { plies: 1, index });
    }
    for (plies, word) in (1..).zip(words) {
        let (font, ink) = match plies {
            1 => (theme::medium(13.5), surface.colors.text),
            _ => (theme::regular(13.0), surface.colors.quiet_text),
        };
        let width = surface.text_width(&word, font.clone()) + 7.0;
        if width > area.width() {
            break;
        }
        let place = middle(area.cut_left(width, 0.0), 24.0);
        let response = surface
            .control(place, Sense::CLICK, Control::button(&word))
            .on_hover_cursor(CursorIcon::PointingHand);
        if response.hovered() {
            surface.fill(place, 6.0, surface.colors.rule);
        }
        surface.text(
            place,
            Align2::CENTER_CENTER,
            &word,
            font,
            if response.hovered() {
                surface.colors.text
            } else {
                ink
            },
        );
        let board = || {
            after(&search.position, &line.moves[..plies])
                .board()
                .clone()
        };
        diagram::preview(surface, &response, board, line.moves[plies - 1]);
        if response.clicked() {
            surface.send(AnalysisCommand::TryLine { index, plies });
        }
    }
}

/// Light where White is better.
fn score_chip(surface: &Surface<'_>, area: Rect, evaluation: Evaluation) {
    let text = evaluation.short();
    let (ground, ink) = if evaluation.win_percent(Color::White) >= 50.0 {
        (theme::WHITE_SIDE, theme::BLACK_SIDE)
    } else {
        (theme::BLACK_SHARE, theme::WHITE_SIDE)
    };
    surface.fill(area, 6.0, ground);
    surface.text(
        area,
        Align2::CENTER_CENTER,
        &text,
        theme::semibold(13.0),
        ink,
    );
}
