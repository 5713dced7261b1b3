//! The list of games as a table, whose headings sort it.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Rect, Sense, vec2};
use shakmaty::Color;

use super::words::{player, sort_name};
use crate::controller::library::messages::{LibraryCommand, Refinement};
use crate::index::{Row, Sort};
use crate::model::tags::known_date;
use crate::model::words::printable;
use crate::view::theme;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::Cut;
use crate::view::widgets::surface::Surface;
use crate::view::wording::result;

pub const LEAST_WIDTH: f32 = 480.0;
pub const ROW: f32 = 30.0;
const GAP: f32 = 10.0;

/// Each column's sort and place. Those of no fixed width share what the others leave.
fn columns(mut area: Rect, has_rounds: bool) -> Vec<(Sort, Rect)> {
    let mut widths = vec![
        (Sort::White, None),
        (Sort::Black, None),
        (Sort::Result, Some(52.0)),
    ];
    widths.extend((area.width() >= 540.0).then_some((Sort::Opening, None)));
    widths.extend(has_rounds.then_some((Sort::Round, Some(54.0))));
    widths.push((Sort::Date, Some(76.0)));
    let fixed: f32 = widths.iter().map(|it| it.1.unwrap_or(0.0) + GAP).sum();
    let share = (area.width() - fixed) / widths.iter().filter(|it| it.1.is_none()).count() as f32;
    widths
        .into_iter()
        .map(|(sort, width)| (sort, area.cut_left(width.unwrap_or(share), GAP)))
        .collect()
}

/// `area` is as wide as the cells of a row.
pub fn headings(surface: &mut Surface<'_>, mut area: Rect, has_rounds: bool) {
    if let Some(place) = accuracy_column(surface, &mut area) {
        surface.text(
            place,
            Align2::LEFT_CENTER,
            "Accuracy",
            theme::regular(12.5),
            surface.colors.quiet_text,
        );
    }
    let query = &surface.session.library().listing().query;
    for (sort, place) in columns(area, has_rounds) {
        let (is_used, name) = (query.sort == sort, format!("Sort by {}", sort.key()));
        let control = Control::new(Role::Button, &name).on(is_used);
        let response = surface
            .control(place, Sense::click(), control)
            .on_hover_cursor(CursorIcon::PointingHand);
        let arrow = match (is_used, query.is_reversed) {
            (false, _) => "",
            (true, false) => " ↓",
            (true, true) => " ↑",
        };
        let ink = surface.colors.quiet_unless(is_used || response.hovered());
        surface.text(
            place,
            Align2::LEFT_CENTER,
            &format!("{}{arrow}", sort_name(sort)),
            theme::regular(12.5),
            ink,
        );
        if response.has_focus() {
            surface.focus_ring(place.shrink2(vec2(0.0, 6.0)), 4.0);
        }
        if response.clicked() {
            surface.send(LibraryCommand::Refine(Refinement::Sort(sort)));
        }
    }
}

/// Once some game has a review.
fn accuracy_column(surface: &Surface<'_>, area: &mut Rect) -> Option<Rect> {
    let has_reviews = !surface.session.library().reviews().digests.is_empty();
    (has_reviews && area.width() >= LEAST_WIDTH).then(|| area.cut_right(62.0, 0.0))
}

pub fn cells(
    surface: &Surface<'_>,
    mut area: Rect,
    (game, accuracy): (&Row<'_>, &str),
    has_rounds: bool,
    is_lit: bool,
) {
    if let Some(place) = accuracy_column(surface, &mut area) {
        surface.text(
            place,
            Align2::LEFT_CENTER,
            accuracy,
            theme::regular(13.0),
            surface.colors.quiet_unless(is_lit),
        );
    }
    let (columns, font) = (columns(area, has_rounds), theme::regular(13.0));
    let quiet = surface.colors.quiet_unless(is_lit);
    let is_chapter = !game.title.is_empty() && game.white.is_empty();
    for &(sort, mut place) in &columns {
        let (text, ink) = match sort {
            Sort::White if is_chapter => {
                place = place.union(columns[1].1);
                (game.title.to_owned(), surface.colors.text)
            }
            Sort::Black if is_chapter => continue,
            Sort::White | Sort::Black => {
                let color = Color::from_white(sort == Sort::White);
                let rating = color
                    .fold_wb(game.white_elo, game.black_elo)
                    .map(|it| it.to_string());
                let rating = rating.unwrap_or_default();
                let room = place
                    .with_max_x(place.right() - surface.text_width(&rating, font.clone()) - 6.0);
                let name = surface.text(
                    room,
                    Align2::LEFT_CENTER,
                    &player(game, color),
                    font.clone(),
                    surface.colors.text,
                );
                place.min.x = name.right() + 5.0;
                (rating, quiet)
            }
            Sort::Result => (result(game.result), surface.colors.text),
            Sort::Opening => match game.error {
                Some(error) => (error.to_owned(), surface.colors.warning_text),
                None => (game.opening.to_owned(), quiet),
            },
            Sort::Round => (game.round.to_owned(), quiet),
            _ => (known_date(game.date), quiet),
        };
        surface.text(
            place,
            Align2::LEFT_CENTER,
            &printable(&text),
            font.clone(),
            ink,
        );
    }
}
