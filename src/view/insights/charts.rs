//! The cards that are pictures.

use egui::{Align2, Id, Rect, Shape, pos2, vec2};
use jiff::Timestamp;

use super::cards::{Page, frame, link, sides};
use super::words::phase_name;
use crate::coach::insights::{Phase, Series, TIME_LEFT};
use crate::model::words::grouped;
use crate::view::theme;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

const HEIGHT: f32 = 164.0;
const LABEL: f32 = 18.0;
/// More would only make the line thicker.
const MOST_POINTS: usize = 160;
/// With fewer moves, a share of blunders says nothing.
const LEAST_MOVES: usize = 30;

pub fn rating(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let (all, id) = (&page.report.ratings, Id::unique("rating shown"));
    let index = surface.ui.data(|it| it.get_temp(id)).unwrap_or(0) % all.len().max(1);
    let Some(series) = all.get(index) else { return };
    let (mut line, mut area) = frame(surface, column, "Rating", HEIGHT);
    let (first, last) = (series.points[0], series.points[series.points.len() - 1]);
    let change = format!("{:+}", i32::from(last.1) - i32::from(first.1)).replace('-', "−");
    let figure = format!("{}  {change}", last.1);
    let ink = if last.1 < first.1 {
        surface.colors.quiet_text
    } else {
        surface.colors.accent
    };
    line.max.x = surface
        .text(
            line,
            Align2::RIGHT_CENTER,
            &figure,
            theme::semibold(14.5),
            ink,
        )
        .left();
    let next = Button::inert(name(series))
        .tooltip("Another site or speed")
        .look(Look::Raised);
    if all.len() == 1 {
        surface.quiet_text(line, Align2::LEFT_CENTER, &name(series));
    } else if next.is_clicked(surface, line.cut_left(next.width(surface), 0.0)) {
        surface.ui.data_mut(|it| it.insert_temp(id, index + 1));
        surface.ui.ctx().request_repaint();
    }
    let words = format!("Rating, {}: from {} to {}", name(series), first.1, last.1);
    link(surface, area.expand2(vec2(8.0, 4.0)), &words, &series.games);
    let mut scale = area.cut_left(36.0, 8.0);
    let dates = area.cut_bottom(LABEL, 6.0);
    area.min.y += 8.0;
    let ratings = series.points.iter().map(|it| it.1);
    let low = ratings.clone().min().unwrap_or(0) / 20 * 20;
    let high = ratings.max().unwrap_or(0).saturating_add(20) / 20 * 20;
    let y_of = |rating: f32| {
        area.bottom() - area.height() * (rating - f32::from(low)) / f32::from(high - low).max(1.0)
    };
    for level in [low, low.midpoint(high), high] {
        let y = y_of(level.into());
        surface.rule(area, y);
        scale = scale.with_min_y(y - 8.0).with_max_y(y + 8.0);
        surface.text(
            scale,
            Align2::LEFT_CENTER,
            &level.to_string(),
            theme::regular(12.0),
            surface.colors.quiet_text,
        );
    }
    let x_of = |time: i64| {
        area.left() + area.width() * (time - first.0) as f32 / (last.0 - first.0).max(1) as f32
    };
    let stretches = series
        .points
        .chunks(series.points.len().div_ceil(MOST_POINTS));
    let points = stretches
        .filter_map(<[_]>::last)
        .map(|it| pos2(x_of(it.0), y_of(it.1.into())));
    surface
        .ui
        .painter()
        .add(Shape::line(points.collect(), (2.0, surface.colors.accent)));
    let marks = [
        (first.0, Align2::LEFT_CENTER),
        (first.0.midpoint(last.0), Align2::CENTER_CENTER),
        (last.0, Align2::RIGHT_CENTER),
    ];
    let form = if last.0 - first.0 < 120 * 24 * 60 * 60 {
        "%-d %b"
    } else {
        "%b %Y"
    };
    for (time, align) in marks {
        let text = Timestamp::from_second(time)
            .unwrap_or_default()
            .strftime(form)
            .to_string();
        surface.text(
            dates,
            align,
            &text,
            theme::regular(12.0),
            surface.colors.quiet_text,
        );
    }
}

fn name(series: &Series) -> String {
    let parts = [
        series.site.map(|it| it.name()),
        series.speed.map(|it| it.key()),
    ];
    Some(Vec::from_iter(parts.into_iter().flatten()).join(" "))
        .filter(|it| !it.is_empty())
        .unwrap_or("in the games".to_owned())
}

/// Side by side where there is room.
pub fn accuracy_and_clock(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let mut left = *column;
    let right = (left.width() >= 500.0).then(|| left.cut_right((left.width() - 10.0) / 2.0, 10.0));
    accuracy(surface, &mut left, page);
    let mut right = right.unwrap_or(left);
    clock(surface, &mut right, page);
    column.min.y = right.top();
}

fn accuracy(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    let (line, mut area) = frame(surface, column, "Accuracy", HEIGHT);
    if page.report.errors.reviewed == 0 {
        return sheet::note(surface, area, "By phase, once games are reviewed.");
    }
    surface.quiet_text(line, Align2::RIGHT_CENTER, &sides(page));
    for (phase, row) in Phase::ALL.into_iter().zip(&page.report.errors.phases) {
        let Some([own, theirs]) = row.accuracy() else {
            continue;
        };
        let (mut place, name) = (area.cut_top(HEIGHT / 3.0 - 8.0, 8.0), phase_name(phase));
        let words = format!(
            "{name}: {own:.1}%, and {theirs:.1}% for the opponents. The games with a mistake there"
        );
        link(
            surface,
            place.expand2(vec2(8.0, 3.0)),
            &words,
            &row.errors.games,
        );
        let top = place.cut_top(22.0, 3.0);
        surface.text(
            top,
            Align2::LEFT_CENTER,
            name,
            theme::regular(13.5),
            surface.colors.text,
        );
        surface.quiet_text(
            top,
            Align2::RIGHT_CENTER,
            &format!("{own:.0} · {theirs:.0}"),
        );
        for (value, color) in [
            (own, surface.colors.accent),
            (theirs, surface.colors.disabled_text),
        ] {
            surface.fill(
                place
                    .cut_top(7.0, 3.0)
                    .cut_left(top.width() * value as f32 / 100.0, 0.0),
                3.5,
                color,
            );
        }
    }
}

fn clock(surface: &mut Surface<'_>, column: &mut Rect, page: &Page<'_>) {
    const NAMES: [&str; TIME_LEFT.len()] = ["over 2 min", "1 to 2", "½ to 1", "under ½"];
    let (_, mut area) = frame(surface, column, "Blunders by time left", HEIGHT);
    let rates = &page.report.errors.by_time_left;
    let shares = rates
        .each_ref()
        .map(|it| (it.all >= LEAST_MOVES).then(|| it.share() as f32));
    let Some(most) = shares.into_iter().flatten().reduce(f32::max) else {
        let text = if page.report.errors.reviewed == 0 {
            "Once games are reviewed."
        } else {
            "These games have too few clock times."
        };
        return sheet::note(surface, area, text);
    };
    let width = area.width() / NAMES.len() as f32;
    for ((name, rate), share) in NAMES.into_iter().zip(rates).zip(shares) {
        let (mut place, font) = (area.cut_left(width, 0.0), theme::regular(11.5));
        let words = format!(
            "Time left {name}: {} blunders in {} moves",
            grouped(rate.hits),
            grouped(rate.all)
        );
        link(surface, place, &words, &rate.games);
        surface.text(
            place.cut_bottom(LABEL, 4.0),
            Align2::CENTER_CENTER,
            name,
            font,
            surface.colors.quiet_text,
        );
        let height = (place.height() - LABEL - 4.0) * share.unwrap_or(0.0) / most.max(0.01);
        let color = if share == Some(most) {
            surface.colors.danger_text
        } else {
            surface.colors.disabled_text
        };
        surface.fill(
            place.cut_bottom(height, 2.0).shrink2(vec2(7.0, 0.0)),
            4.0,
            color,
        );
        let text = share.map_or("–".to_owned(), |it| format!("{:.0}%", 100.0 * it));
        surface.text(
            place.cut_bottom(LABEL, 0.0),
            Align2::CENTER_CENTER,
            &text,
            theme::medium(13.0),
            surface.colors.text,
        );
    }
}
