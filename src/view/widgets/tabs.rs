//! The row of pages at the top of a card.

use egui::Align2;
use egui::{Rect, vec2};

use super::button::Button;
use super::cut::Cut;
use super::surface::Surface;
use crate::view::theme;

pub const HEIGHT: f32 = 39.0;
/// What a title leaves for a button.
const CORNER: f32 = 48.0;

/// Takes a strip off the top of `card`, and returns what the pages leave of it. Each page comes
/// with whether it is the open one.
pub fn pages(surface: &mut Surface<'_>, card: &mut Rect, pages: Vec<(Button, bool)>) -> Rect {
    let strip = card.cut_top(HEIGHT - 1.0, 1.0);
    surface.rule(strip, strip.bottom());
    let mut row = strip.shrink2(vec2(4.0, 4.0));
    let wanted: f32 = pages.iter().map(|(button, _)| button.width(surface)).sum();
    let squeeze = (wanted - row.width()).max(0.0) / pages.len() as f32;
    for (button, is_open) in pages {
        let place = row.cut_left(button.width(surface) - squeeze, 0.0);
        if is_open {
            let line = place
                .with_min_y(strip.bottom() - 1.5)
                .with_max_y(strip.bottom() + 0.5);
            surface.fill(
                line.shrink2(vec2(12.0 - squeeze / 2.0, 0.0)),
                1.0,
                surface.colors.accent,
            );
        }
        button.tab(is_open).show(surface, place);
    }
    row
}

/// The same strip for a card with one page.
pub fn title(surface: &Surface<'_>, card: &mut Rect, title: &str) -> Rect {
    let strip = card.cut_top(HEIGHT - 1.0, 1.0);
    surface.rule(strip, strip.bottom());
    let (row, font) = (strip.shrink(4.0), theme::medium(13.5));
    let words = row
        .with_min_x(row.left() + 12.0)
        .with_max_x(row.right() - CORNER);
    let place = surface.text(words, Align2::LEFT_CENTER, title, font, surface.colors.text);
    row.with_min_x(place.right())
}
