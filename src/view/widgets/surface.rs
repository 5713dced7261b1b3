//! What every part of the panel draws on, and sends its commands to.

use std::sync::Arc;

use egui::accesskit::Role;
use egui::cache::FramePublisher;
use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Galley, Id, Pos2, Rect, ScrollArea, Stroke, TextureHandle, Ui,
    UiBuilder,
};
use egui::{Response, Sense};
use image::RgbaImage;
use lucide_icons::Icon;
use shakmaty::Piece;

use super::control::{self, Control};
use super::cut::Cut;
use crate::controller::command::Command;
use crate::controller::session::Session;
use crate::controller::shared::geometry;
use crate::view::badge::Badge;
use crate::view::palette::Palette;
use crate::view::sprite::Sprite;
use crate::view::theme;

pub struct Surface<'a> {
    pub ui: &'a mut Ui,
    pub session: &'a Session,
    pub colors: &'static Palette,
    pub commands: &'a mut Vec<Command>,
}

impl Surface<'_> {
    pub fn send(&mut self, command: impl Into<Command>) {
        self.commands.push(command.into());
    }

    /// A rectangle of physical pixels, in egui's points.
    pub fn points(&self, rect: geometry::Rect) -> Rect {
        let pixels = Rect::from_min_size(
            egui::pos2(rect.x as f32, rect.y as f32),
            egui::vec2(rect.width as f32, rect.height as f32),
        );
        pixels / self.ui.pixels_per_point()
    }

    pub fn pixels(&self, rect: Rect) -> geometry::Rect {
        let rect = rect * self.ui.pixels_per_point();
        geometry::Rect::new(
            rect.min.x as i32,
            rect.min.y as i32,
            rect.width() as i32,
            rect.height() as i32,
        )
    }

    /// Makes `rect` respond.
    pub fn control(&self, rect: Rect, sense: Sense, control: Control<'_>) -> Response {
        control.place(self.ui, control::id_at(self.ui, rect), rect, sense)
    }

    /// For words that are painted in some way of their own.
    pub fn label(&self, rect: Rect, text: &str) {
        control::label(self.ui, rect, text);
    }

    /// What `draw` makes belongs together, and a screen reader says `name` on the way in.
    pub fn within(
        &mut self,
        role: Role,
        name: &str,
        area: Rect,
        draw: impl FnOnce(&mut Surface<'_>),
    ) {
        draw(&mut Surface {
            ui: &mut control::group(self.ui, role, name, area),
            session: self.session,
            colors: self.colors,
            commands: self.commands,
        });
    }

    /// Scrolls a page in `area`, to `offset` if one is given. `draw` gets the page, and the part
    /// of it in sight counted from its top, and returns the page's height.
    pub fn scroll(
        &mut self,
        area: Rect,
        name: &str,
        offset: Option<f32>,
        draw: impl FnOnce(&mut Surface<'_>, Rect, Rect) -> f32,
    ) {
        const ENDLESS: f32 = 1e9;
        let mut ui = self
            .ui
            .new_child(UiBuilder::new().max_rect(area).id_salt(name));
        ui.shrink_clip_rect(area);
        let mut scroll = ScrollArea::vertical()
            .auto_shrink(false)
            .min_scrolled_height(0.0);
        if let Some(offset) = offset {
            scroll = scroll.vertical_scroll_offset(offset);
        }
        let scrolled = scroll.show_viewport(&mut ui, |ui, sight| {
            let page = ui.max_rect().with_max_y(ENDLESS);
            let height = draw(
                &mut Surface {
                    ui,
                    session: self.session,
                    colors: self.colors,
                    commands: self.commands,
                },
                page,
                sight,
            );
            ui.expand_to_include_y(page.top() + height.round());
        });
        control::name_scroll_bar(ui.ctx(), scrolled.id);
    }

    pub fn fill(&self, rect: Rect, radius: f32, color: Color32) {
        self.ui.painter().rect_filled(rect, radius, color);
    }

    pub fn outline(&self, rect: Rect, radius: f32, color: Color32) {
        self.ui.painter().rect_stroke(
            rect,
            radius,
            Stroke::new(1.0, color),
            egui::StrokeKind::Inside,
        );
    }

    pub fn focus_ring(&self, rect: Rect, radius: f32) {
        self.outline(rect.expand(2.0), radius + 2.0, self.colors.text);
    }

    pub fn card(&self, rect: Rect) {
        self.fill(rect, theme::CARD_RADIUS, self.colors.card);
    }

    /// A line across `area`, at height `y`.
    pub fn rule(&self, area: Rect, y: f32) {
        self.ui
            .painter()
            .hline(area.x_range(), y, Stroke::new(1.0, self.colors.rule));
    }

    /// `text` in at most `rows` lines of `width`, ending in an ellipsis if it needs more.
    pub fn lay_out(&self, text: &str, font: FontId, width: f32, rows: usize) -> Arc<Galley> {
        let mut job = LayoutJob::simple(
            with_moves_unbroken(text),
            font,
            Color32::PLACEHOLDER,
            width.max(0.0),
        );
        job.wrap.max_rows = rows;
        job.wrap.break_anywhere = rows == 1;
        self.ui.painter().layout_job(job)
    }

    pub fn text_width(&self, text: &str, font: FontId) -> f32 {
        self.lay_out(text, font, f32::INFINITY, 1).size().x
    }

    /// One line of text, aligned in `area`. Returns the place that it took.
    pub fn text(
        &self,
        area: Rect,
        align: Align2,
        text: &str,
        font: FontId,
        color: Color32,
    ) -> Rect {
        let galley = self.lay_out(text, font, area.width(), 1);
        let place = align.align_size_within_rect(galley.size(), area);
        self.words(place.min, galley, color);
        place
    }

    /// Draws what [`Self::lay_out`] has made. A screen reader gets all of it, also if it was cut.
    pub fn words(&self, corner: Pos2, galley: Arc<Galley>, color: Color32) {
        self.label(Rect::from_min_size(corner, galley.size()), galley.text());
        self.ui.painter().galley(corner, galley, color);
    }

    /// One line of the small, quiet text of headings and side notes.
    pub fn quiet_text(&self, area: Rect, align: Align2, text: &str) -> Rect {
        self.text(
            area,
            align,
            text,
            theme::regular(13.0),
            self.colors.quiet_text,
        )
    }

    /// As many lines of `text` as fit at the top of `area`. Returns their height.
    pub fn paragraph(&self, area: Rect, text: &str, font: FontId, color: Color32) -> f32 {
        let line = self.lay_out("", font.clone(), area.width(), 1).size().y;
        let rows = ((area.height() + 1.0) / line).max(1.0) as usize;
        let galley = self.lay_out(text, font, area.width(), rows);
        let height = galley.size().y;
        self.words(area.min, galley, color);
        height
    }

    /// A bar of parts, each with its share, its ground and the ink for its figure.
    pub fn shares(&self, whole: Rect, parts: [(f32, Color32, Color32); 3]) {
        let mut bar = whole;
        for (share, ground, ink) in parts {
            let part = bar.cut_left(whole.width() * share, 0.0);
            self.ui
                .painter()
                .with_clip_rect(part)
                .rect_filled(whole, 5.0, ground);
            let text = format!("{:.0}%", 100.0 * share);
            if self.text_width(&text, theme::medium(12.0)) + 4.0 <= part.width() {
                self.text(part, Align2::CENTER_CENTER, &text, theme::medium(12.0), ink);
            }
        }
    }

    pub fn badge(&self, rect: Rect, badge: Badge) {
        let sprite = Sprite::Badge(badge);
        self.picture(rect, Id::unique(sprite), |side| sprite.render(side));
    }

    pub fn icon(&self, centre: Pos2, icon: Icon, size: f32, color: Color32) {
        self.ui.painter().text(
            centre,
            Align2::CENTER_CENTER,
            char::from(icon),
            theme::icons(size),
            color,
        );
    }

    /// `piece` on a disc that fills `rect`.
    pub fn piece_chip(&self, rect: Rect, piece: Piece) {
        self.ui.painter().circle_filled(
            rect.center(),
            rect.width() / 2.0,
            theme::CHIPS[piece.color],
        );
        let sprite = Sprite::Piece(piece);
        self.picture(
            rect.shrink(rect.width() * 0.09),
            Id::unique(sprite),
            |side| sprite.render(side),
        );
    }

    /// A square picture, rendered once for the pixels that `rect` covers.
    pub fn picture(&self, rect: Rect, id: Id, render: impl FnOnce(u32) -> RgbaImage) {
        let (context, scale) = (self.ui.ctx(), self.ui.pixels_per_point());
        let side = (rect.width() * scale).round().max(1.0);
        let id = id.with(side as u32);
        // This cache lets go of a picture once it is no longer shown.
        type Textures = FramePublisher<Id, TextureHandle>;
        let kept = context.memory_mut(|it| it.caches.cache::<Textures>().get(&id).cloned());
        let texture = kept.unwrap_or_else(|| {
            let image =
                egui::ColorImage::from_rgba_unmultiplied([side as usize; 2], &render(side as u32));
            context.load_texture("picture", image, egui::TextureOptions::LINEAR)
        });
        context.memory_mut(|it| it.caches.cache::<Textures>().set(id, texture.clone()));
        let on_pixels =
            Rect::from_min_size((rect.min * scale).round(), egui::Vec2::splat(side)) / scale;
        let whole = Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
        self.ui
            .painter()
            .image(texture.id(), on_pixels, whole, Color32::WHITE);
    }
}

/// Keeps a move on the line of its number.
fn with_moves_unbroken(text: &str) -> String {
    let mut joined = String::with_capacity(text.len());
    for word in text.split_inclusive(' ') {
        let number = word.strip_suffix(". ").or(word.strip_suffix("… "));
        if number.is_some_and(|number| number.parse::<u16>().is_ok()) {
            joined.extend([word.trim_end(), "\u{a0}"]);
        } else {
            joined.push_str(word);
        }
    }
    joined
}
