//! The head of a review: each side's accuracy, over the graph.

use egui::accesskit::Role;
use egui::{Align, Align2, Rect, Sense, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::{graph, words};
use crate::coach::review::Review;
use crate::controller::review::messages::ReviewCommand;
use crate::model::words::printable;
use crate::view::badge::Badge;
use crate::view::theme;
use crate::view::widgets::button::Button;
use crate::view::widgets::control::Control;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::surface::Surface;

pub const HEIGHT: f32 = 146.0;
const BADGE: f32 = 16.0;
const LEAST_GRAPH: f32 = 16.0;

/// `corner` is the rest of the row of panes.
pub fn show(surface: &mut Surface<'_>, area: Rect, corner: Rect) {
    let Some(review) = surface.session.review().current() else {
        return;
    };
    engine(surface, corner, review);
    let mut area = area.shrink2(vec2(16.0, 0.0)).with_max_y(area.max.y - 12.0);
    let mut top = area.cut_top(62.0, 0.0).shrink2(vec2(0.0, 7.0));
    let names = Rect::from_center_size(top.center_top() + vec2(0.0, 9.0), vec2(72.0, 18.0));
    surface.quiet_text(names, Align2::CENTER_CENTER, "Accuracy");
    player(
        surface,
        top.cut_left(top.width() / 2.0, 0.0),
        review,
        Color::White,
    );
    player(surface, top, review, Color::Black);
    if area.height() >= LEAST_GRAPH {
        graph::show(surface, area, review);
    }
}

/// The same at the foot of the narrow strip beside a folded panel, if there is room.
pub fn show_in_strip(surface: &mut Surface<'_>, mut strip: Rect) {
    const CARD: f32 = 146.0;
    let review = surface.session.review().current();
    let Some(review) = review.filter(|_| strip.height() >= CARD) else {
        return;
    };
    let card = strip.cut_bottom(CARD, 0.0);
    surface.card(card);
    let mut area = card.shrink(10.0);
    for color in Color::ALL {
        let mut line = area.cut_top(20.0, 2.0);
        surface.text(
            line.cut_right(44.0, 4.0),
            Align2::RIGHT_CENTER,
            &accuracy(review, color),
            theme::semibold(15.0),
            surface.colors.text,
        );
        surface.quiet_text(
            line,
            Align2::LEFT_CENTER,
            &words::player(surface.session, color),
        );
    }
    graph::show(surface, area.with_min_y(area.min.y + 4.0), review);
}

fn accuracy(review: &Review, color: Color) -> String {
    review
        .accuracy(color)
        .map_or("–".to_owned(), |it| format!("{it:.0}%"))
}

/// Which engine it was, or how far it has come.
fn engine(surface: &mut Surface<'_>, mut area: Rect, review: &Review) {
    let is_running = surface.session.review().is_running();
    let button = if is_running {
        Button::icon(Icon::X, "Stop the review", ReviewCommand::Stop)
    } else {
        Button::icon(Icon::RefreshCw, "Review again", ReviewCommand::Again)
    };
    button.show(surface, area.cut_right(area.height(), 4.0));
    let (name, share) = (
        printable(&review.engine),
        format!("{:.0}%", 100.0 * review.progress()),
    );
    let forms = if is_running {
        [format!("{name} · {share}"), share]
    } else {
        [name, String::new()]
    };
    if let Some(text) = forms
        .iter()
        .find(|it| surface.text_width(it, theme::regular(13.0)) <= area.width())
    {
        surface.quiet_text(area, Align2::RIGHT_CENTER, text);
    }
}

/// White is at the left, and Black is its mirror image.
fn player(surface: &Surface<'_>, mut area: Rect, review: &Review, color: Color) {
    let align = Align2([color.fold_wb(Align::Min, Align::Max), Align::Center]);
    let cut = |line: &mut Rect, width, gap| match color {
        Color::White => line.cut_left(width, gap),
        Color::Black => line.cut_right(width, gap),
    };
    let (name, counts) = (
        words::player(surface.session, color),
        words::counts(review, color),
    );
    let whole = format!("{name}: accuracy {}; {counts}", accuracy(review, color));
    surface
        .control(area, Sense::hover(), Control::new(Role::Label, &whole))
        .on_hover_text(counts);
    let mut line = area.cut_top(18.0, 0.0);
    let swatch = middle(cut(&mut line, 10.0, 6.0), 10.0);
    surface.fill(
        swatch,
        3.0,
        color.fold_wb(theme::WHITE_SIDE, theme::BLACK_SIDE),
    );
    surface.outline(swatch, 3.0, surface.colors.quiet_text);
    let width = line.width() - 38.0;
    surface.quiet_text(
        cut(&mut line, width, 0.0),
        align,
        &words::player(surface.session, color),
    );
    let accuracy = accuracy(review, color);
    let width = surface
        .text(
            area,
            align,
            &accuracy,
            theme::semibold(24.0),
            surface.colors.text,
        )
        .width();
    cut(&mut area, width, 10.0);
    for class in words::ERRORS {
        let count = words::count(review, color, class);
        let Some(badge) = Badge::of(class).filter(|_| count > 0) else {
            continue;
        };
        let text = count.to_string();
        let width = surface.text_width(&text, theme::medium(13.0)) + 1.0;
        if BADGE + 3.0 + width + 4.0 <= area.width() {
            let mut place = cut(&mut area, BADGE + 3.0 + width, 6.0).translate(vec2(0.0, 2.0));
            surface.badge(middle(place.cut_left(BADGE, 3.0), BADGE), badge);
            surface.text(
                place,
                Align2::LEFT_CENTER,
                &text,
                theme::medium(13.0),
                surface.colors.text,
            );
        }
    }
}
