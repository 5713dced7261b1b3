//! A list of any length, of which only the rows in sight are drawn.
//!
//! It scrolls by itself, since egui's positions are too coarse for a million rows.

use egui::Rangef;
use egui::accesskit::Role;
use egui::{Id, Rect, Sense, UiBuilder, pos2, vec2};

use super::control::Control;
use super::surface::Surface;

const MARGIN: f32 = 6.0;
const BAR: f32 = 10.0;
const LEAST_HANDLE: f32 = 28.0;

pub struct List<'a> {
    /// Each name has a place of its own in the list.
    pub name: &'a str,
    pub count: usize,
    pub row_height: f32,
    /// Comes into sight whenever it changes.
    pub current: Option<usize>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// In points from the top of the list.
    offset: f64,
    current: Option<usize>,
}

impl List<'_> {
    /// From the left of a row to its right, for headings.
    pub fn row_span(&self, area: Rect) -> Rangef {
        let is_long = self.count as f32 * self.row_height > area.height() - 2.0 * MARGIN;
        Rangef::new(
            area.left() + MARGIN,
            area.right() - if is_long { BAR } else { MARGIN },
        )
    }

    pub fn show(
        self,
        surface: &mut Surface<'_>,
        area: Rect,
        mut row: impl FnMut(&mut Surface<'_>, usize, Rect),
    ) {
        let (id, height) = (Id::unique(("list", self.name)), f64::from(self.row_height));
        let mut place: Place = surface
            .ui
            .data(|data| data.get_temp(id))
            .unwrap_or_default();
        let room = f64::from(area.height() - 2.0 * MARGIN);
        let range = (self.count as f64 * height - room).max(0.0);
        if surface.ui.rect_contains_pointer(area) {
            place.offset -= f64::from(
                surface
                    .ui
                    .input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y)),
            );
        }
        if let Some(current) = self.current.filter(|_| place.current != self.current) {
            let top = current as f64 * height;
            place.offset = place.offset.max(top + height - room).min(top);
        }
        place = Place {
            offset: place.offset.clamp(0.0, range),
            current: self.current,
        };
        if range > 0.0 {
            place.offset =
                range * scroll_bar(surface, area, room / (range + room), place.offset / range);
        }
        surface.ui.data_mut(|data| data.insert_temp(id, place));
        let mut ui = surface
            .ui
            .new_child(UiBuilder::new().max_rect(area).id_salt(id));
        ui.shrink_clip_rect(area);
        let inside = &mut Surface {
            ui: &mut ui,
            session: surface.session,
            colors: surface.colors,
            commands: surface.commands,
        };
        let first = ((place.offset - f64::from(MARGIN)) / height) as usize;
        let width = self.row_span(area).span();
        for index in (first..self.count).take((area.height() / self.row_height) as usize + 2) {
            let top = area.top() + MARGIN + (index as f64 * height - place.offset).round() as f32;
            row(
                inside,
                index,
                Rect::from_min_size(
                    pos2(area.left() + MARGIN, top),
                    vec2(width, self.row_height),
                ),
            );
        }
    }
}

/// `share` of the list is in sight, `way` down it. Returns where the user has dragged that to.
fn scroll_bar(surface: &Surface<'_>, area: Rect, share: f64, mut way: f64) -> f64 {
    let track = area
        .with_min_x(area.right() - BAR)
        .shrink2(vec2(0.0, MARGIN));
    let length = (track.height() * share as f32)
        .max(LEAST_HANDLE)
        .min(track.height());
    let travel = (track.height() - length).max(1.0);
    let response = surface.control(
        track,
        Sense::CLICK | Sense::DRAG,
        Control::new(Role::ScrollBar, "Scroll the list"),
    );
    if let Some(pointer) = response.interact_pointer_pos() {
        way = f64::from((pointer.y - track.top() - length / 2.0) / travel).clamp(0.0, 1.0);
    }
    let is_lit = response.hovered() || response.dragged();
    let handle = Rect::from_min_size(
        track.min + vec2(0.0, travel * way as f32),
        vec2(BAR, length),
    );
    let (inset, color) = if is_lit {
        (1.5, surface.colors.quiet_text)
    } else {
        (3.0, surface.colors.disabled_text)
    };
    surface.fill(handle.shrink2(vec2(inset, 0.0)), 3.0, color);
    way
}
