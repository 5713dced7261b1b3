//! The cards that are lists of figures. Each figure leads to its games.

use std::collections::HashSet;
use std::path::Path;

use egui::{Align2, CursorIcon, Id, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::words::{self, Voice};
use crate::coach::insights::{Games, Practice, Report, Tally};
use crate::coach::repertoire::Leaver;
use crate::controller::command::Command;
use crate::controller::insights::messages::InsightCommand;
use crate::controller::training::messages::{Page as TrainPage, TrainCommand};
use crate::model::words::{capitalised, counted, grouped, side};
use crate::view::phrases;
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::entries::lesson_button;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

const ROW: f32 = 32.0;
const HEADING: f32 = 26.0;
const OPENINGS: usize = 5;
const MORE_OPENINGS: usize = 25;
const MOTIFS: usize = 8;
/// In less width than this, a row of results has no bar.
const ROOM_FOR_BAR: f32 = 380.0;

pub struct Page<'a> {
    pub report: &'a Report,
    pub voice: Voice,
    /// The collection that it is about.
    pub file: &'a Path,
}

/// Takes its place off the top of a column.
pub type Card = fn(&mut Surface<'_>, &mut Rect, &Page<'_>);

/// A card with `height` under its title. Returns what the title leaves of its line, and that room.
pub fn frame(surface: &Surface<'_>, column: &mut Rect, title: &str, height: f32) -> (Rect, Rect) {
    let card = column.cut_top(height + 56.0, 10.0);
    surface.card(card);
    let mut inside = card.shrink2(vec2(16.0, 12.0));
    let line = inside.cut_top(24.0, 8.0);
    let taken = surface.text(
        line,
        Align2::LEFT_CENTER,
        title,
        theme::semibold(14.5),
        surface.colors.text,
    );
    (line.with_min_x(taken.right() + 8.0), inside)
}

/// Makes `area` lead to the games behind a figure, which `name` gives in words.
pub fn link(surface: &mut Surface<'_>, area: Rect, name: &str, games: &Games) {
    let sense = if games.is_empty() {
        Sense::hover()
    } else {
        Sense::click()
    };
    let response = surface.control(
        area,
        sense,
        Control::button(name).enabled(!games.is_empty()),
    );
    if !games.is_empty() && (response.hovered() || response.has_focus()) {
        surface.fill(area, 6.0, surface.colors.rule);
        surface.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
    if response.has_focus() {
        surface.outline(area, 6.0, surface.colors.text);
    }
    if response.on_hover_text(name).clicked() {
        surface.send(InsightCommand::Games(games.clone()));
    }
}

pub fn openings(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let id = Id::unique("more openings");
    let is_long = surface.ui.data(|it| it.get_temp(id)).unwrap_or(false);
    let most = if is_long { MORE_OPENINGS } else { OPENINGS };
    let lists = Color::ALL.map(|color| {
        let rows = page.report.openings.iter().filter(|it| it.color == color);
        (color, Vec::from_iter(rows.take(most)))
    });
    let lists = Vec::from_iter(lists.into_iter().filter(|it| !it.1.is_empty()));
    let rows: usize = lists.iter().map(|it| it.1.len()).sum();
    let has_button = is_long || rows < page.report.openings.len();
    let height = (rows + usize::from(has_button)) as f32 * ROW + lists.len() as f32 * HEADING;
    let mut area = table(surface, column, "Openings", height);
    for (color, rows) in lists {
        surface.quiet_text(
            area.cut_top(HEADING, 0.0),
            Align2::LEFT_CENTER,
            &format!("As {}", side(color)),
        );
        for row in rows {
            tally(
                surface,
                area.cut_top(ROW, 0.0),
                &words::opening_name(row),
                &row.tally,
            );
        }
    }
    let button = Button::inert(if is_long { "Fewer" } else { "More openings" }).look(Look::Bare);
    if has_button && button.is_clicked(surface, area) {
        surface.ui.data_mut(|it| it.insert_temp(id, !is_long));
        surface.ui.ctx().request_repaint();
    }
}

pub fn results(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let report = page.report;
    let colors = Color::ALL.map(|it| (format!("As {}", side(it)), &report.by_color[it]));
    let speeds = report
        .by_speed
        .iter()
        .map(|(speed, it)| (capitalised(speed.key()), it));
    let rows = [("All games".to_owned(), &report.all)]
        .into_iter()
        .chain(colors)
        .chain(speeds);
    let rows = Vec::from_iter(rows.filter(|it| it.1.count() > 0));
    let mut area = table(surface, column, "Results", rows.len() as f32 * ROW);
    for (name, it) in rows {
        tally(surface, area.cut_top(ROW, 0.0), &name, it);
    }
}

/// The name, the count, the bar if there is room, and the score beside the ratings.
fn cells(mut line: Rect) -> [Rect; 4] {
    let bar = if line.width() >= ROOM_FOR_BAR {
        (line.width() * 0.33).round()
    } else {
        0.0
    };
    let beside = line.cut_right(if bar > 0.0 { 84.0 } else { 44.0 }, 0.0);
    let (bar, count) = (line.cut_right(bar, 14.0), line.cut_right(44.0, 4.0));
    [line, count, bar, beside]
}

fn table(surface: &Surface<'_>, column: &mut Rect, title: &str, height: f32) -> Rect {
    let (line, area) = frame(surface, column, title, height);
    let [_, count, bar, beside] = cells(line.with_min_x(area.left()));
    let has_bar = bar.width() > 0.0;
    surface.quiet_text(count, Align2::RIGHT_CENTER, "Games");
    surface.quiet_text(
        beside,
        Align2::RIGHT_CENTER,
        if has_bar { "Beside rating" } else { "± par" },
    );
    if has_bar {
        surface.quiet_text(bar, Align2::LEFT_CENTER, "Won, drawn, lost");
    }
    area
}

fn tally(surface: &mut Surface<'_>, line: Rect, name: &str, it: &Tally) {
    link(
        surface,
        line.expand2(vec2(8.0, 0.0)),
        &format!("{name}: {}", words::results(it)),
        &it.games,
    );
    let ([title, count, bar, beside], colors) = (cells(line), surface.colors);
    surface.text(
        title,
        Align2::LEFT_CENTER,
        name,
        theme::regular(14.0),
        colors.text,
    );
    surface.quiet_text(count, Align2::RIGHT_CENTER, &grouped(it.count()));
    let shares = [it.won, it.drawn, it.lost].map(|part| part as f32 / it.count() as f32);
    if bar.width() > 0.0 {
        let grounds = [colors.accent, colors.disabled_text, colors.danger_text];
        let inks = [colors.background, colors.text, colors.background];
        surface.shares(
            middle(bar, 18.0),
            [0, 1, 2].map(|at| (shares[at], grounds[at], inks[at])),
        );
    }
    let (text, ink) = match it.par().map(|par| (it.score() - par).round() as i32) {
        Some(lead @ ..=-5) => (format!("−{}", -lead), colors.danger_text),
        Some(lead @ ..0) => (format!("−{}", -lead), colors.quiet_text),
        Some(lead @ 1..) => (format!("+{lead}"), colors.quiet_text),
        Some(0) => ("0".to_owned(), colors.quiet_text),
        None => ("–".to_owned(), colors.quiet_text),
    };
    surface.text(
        beside,
        Align2::RIGHT_CENTER,
        &text,
        theme::medium(13.5),
        ink,
    );
}

pub fn motifs(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let rows = Vec::from_iter(page.report.errors.motifs.iter().take(MOTIFS));
    let (line, mut area) = frame(
        surface,
        column,
        "Weak spots, by cost",
        rows.len().max(2) as f32 * ROW,
    );
    let Some(dearest) = rows.first().map(|it| it.cost.max(1.0)) else {
        return sheet::note(
            surface,
            area,
            "The errors that cost most, once games are reviewed.",
        );
    };
    surface.quiet_text(line, Align2::RIGHT_CENTER, &sides(page));
    for row in rows {
        let (mut line, title) = (area.cut_top(ROW, 0.0), words::motif_title(row));
        let practise = InsightCommand::Practise(Practice::of(&row.own.spots));
        let button = line.cut_right(ROW, 0.0).translate(vec2(6.0, 0.0));
        let place = line.cut_right(ROW, 8.0).translate(vec2(6.0, 0.0));
        if let Some(lesson) = lesson_button(row.motif) {
            lesson.show(surface, place);
        }
        let name = format!(
            "{title}: {}, and {} by the opponents",
            counted(row.own.hits, "time"),
            row.by_opponents
        );
        link(surface, line.expand2(vec2(8.0, 0.0)), &name, &row.own.games);
        let counts = format!("{} · {}", grouped(row.own.hits), grouped(row.by_opponents));
        surface.quiet_text(line.cut_right(84.0, 8.0), Align2::RIGHT_CENTER, &counts);
        let label = line.cut_left(190.0, 8.0);
        surface.text(
            label,
            Align2::LEFT_CENTER,
            &title,
            theme::regular(14.0),
            surface.colors.text,
        );
        let bar = middle(line, 8.0).cut_left(line.width() * (row.cost / dearest) as f32, 0.0);
        surface.fill(bar, 4.0, surface.colors.danger_text);
        Button::icon(
            Icon::Dumbbell,
            format!("Practise: {}", title.to_lowercase()),
            practise,
        )
        .show(surface, button);
    }
}

pub fn sides(page: &Page<'_>) -> String {
    format!(
        "{} · opponents",
        if page.voice.is_user { "you" } else { "player" }
    )
}

pub fn turns(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let (report, errors) = (page.report, &page.report.errors);
    let rates = [
        ("Won positions thrown away", &errors.thrown_away),
        ("Lost positions saved", &errors.saved),
    ];
    let rates = rates
        .into_iter()
        .filter(|it| it.1.all > 0)
        .map(|(name, it)| {
            (
                name,
                format!(
                    "{} of {}, {:.0}%",
                    grouped(it.hits),
                    grouped(it.all),
                    100.0 * it.share()
                ),
                &it.games,
            )
        });
    let on_time = [
        ("Lost on time", &report.lost_on_time),
        ("Won on time", &report.won_on_time),
    ];
    let left = departures(surface, page);
    let counts = on_time
        .into_iter()
        .chain(left.iter().map(|it| (it.0, &it.1)));
    let rows = Vec::from_iter(rates.chain(counts.map(|(name, it)| (name, grouped(it.len()), it))));
    let (_, mut area) = frame(surface, column, "How games turned", rows.len() as f32 * ROW);
    for (name, figure, games) in rows {
        let line = area.cut_top(ROW, 0.0);
        link(
            surface,
            line.expand2(vec2(8.0, 0.0)),
            &format!("{name}: {figure}"),
            games,
        );
        let end = surface
            .quiet_text(line, Align2::RIGHT_CENTER, &figure)
            .left();
        surface.text(
            line.with_max_x(end - 8.0),
            Align2::LEFT_CENTER,
            name,
            theme::regular(14.0),
            surface.colors.text,
        );
    }
}

/// The page's games by who left the repertoire, if there is one.
fn departures(surface: &Surface<'_>, page: &Page<'_>) -> Vec<(&'static str, Games)> {
    let survey = surface
        .session
        .repertoire()
        .survey()
        .filter(|_| page.voice.is_user);
    let in_file = survey.and_then(|it| it.departures.iter().find(|it| it.0 == page.file));
    let Some((_, left)) = in_file.filter(|it| !it.1.is_empty()) else {
        return Vec::new();
    };
    let counted = HashSet::<&u32>::from_iter(&page.report.all.games);
    let games = |by| {
        left.iter()
            .filter(|it| it.1 == by && counted.contains(&it.0))
            .map(|it| it.0)
            .collect()
    };
    vec![
        ("You left your repertoire", games(Leaver::Me)),
        ("Your opponent left it", games(Leaver::Opponent)),
    ]
}

pub fn training(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    if !page.voice.is_user {
        return;
    }
    let (session, progress) = (surface.session, surface.session.training().progress());
    let puzzles = format!(
        "rated {}, {} of {} solved",
        progress.rating(),
        progress.solved(),
        progress.attempted()
    );
    let rows: Vec<(_, _, Command)> = vec![
        (
            "Puzzles",
            puzzles,
            TrainCommand::Open(TrainPage::Puzzles).into(),
        ),
        (
            "Openings",
            phrases::progress(
                session,
                &Color::ALL.map(|it| session.repertoire().course(it).clone()),
            ),
            TrainCommand::Open(TrainPage::Openings).into(),
        ),
        (
            "Mistakes",
            phrases::cards(session),
            TrainCommand::Open(TrainPage::Cards).into(),
        ),
    ];
    let (_, area) = frame(surface, column, "Training", rows.len() as f32 * row::TALL);
    let mut area = area.expand2(vec2(10.0, 0.0));
    for (title, below, command) in rows {
        let row = Row {
            title: title.to_owned(),
            below: Some((capitalised(&below), surface.colors.quiet_text)),
            ..Row::default()
        };
        row.offer(surface, area.cut_top(row::TALL, 0.0), command);
    }
}
