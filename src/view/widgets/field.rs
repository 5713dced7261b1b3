//! Text fields.

use std::ops::Range;

use egui::text::{CCursor, CCursorRange};
use egui::{Align2, Frame, Id, Rect, Response, RichText, TextEdit, UiBuilder, vec2};

use super::control;
use super::surface::Surface;
use crate::view::theme;

pub struct Field<'a> {
    pub id: Id,
    /// For a screen reader.
    pub name: &'a str,
    pub hint: &'a str,
    pub is_multiline: bool,
    /// Whether it shows dots in place of the text.
    pub is_secret: bool,
    /// In characters.
    pub limit: usize,
}

impl<'a> Field<'a> {
    pub fn line(name: &'a str, hint: &'a str) -> Self {
        Self {
            id: Id::unique(("field", name)),
            name,
            hint,
            is_multiline: false,
            is_secret: false,
            limit: 255,
        }
    }

    /// Shows `value`, and returns what it should become after a keystroke. While the field has
    /// the focus it shows what was typed, so that tidying the value does not fight the typist.
    pub fn show(self, surface: &mut Surface<'_>, area: Rect, value: &str) -> Option<String> {
        let mut text = self.draft(surface).unwrap_or_else(|| value.to_owned());
        self.frame(surface, area);
        let response = self.edit(surface, area.shrink2(vec2(11.0, 8.0)), &mut text);
        surface
            .ui
            .data_mut(|data| data.insert_temp(self.id.with("draft"), text.clone()));
        response.changed().then_some(text)
    }

    /// What has been typed, while the field has the focus.
    pub fn draft(&self, surface: &Surface<'_>) -> Option<String> {
        let typed = surface.ui.data(|data| data.get_temp(self.id.with("draft")));
        typed.filter(|_| surface.ui.memory(|memory| memory.has_focus(self.id)))
    }

    /// Whether Enter is pressed in it. Ask before showing it, which gives up the focus.
    pub fn is_entered(&self, surface: &Surface<'_>) -> bool {
        surface.ui.memory(|it| it.has_focus(self.id))
            && surface.ui.input(|it| it.key_pressed(egui::Key::Enter))
    }

    /// Takes the focus, with these characters selected.
    pub fn focus(&self, context: &egui::Context, selection: Range<usize>) {
        let mut state = TextEdit::load_state(context, self.id).unwrap_or_default();
        let [start, end] = [selection.start, selection.end].map(CCursor::new);
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(start, end)));
        TextEdit::store_state(context, self.id, state);
        context.memory_mut(|memory| memory.request_focus(self.id));
    }

    pub fn frame(&self, surface: &Surface<'_>, area: Rect) {
        let has_focus = surface.ui.memory(|memory| memory.has_focus(self.id));
        surface.fill(area, theme::BUTTON_RADIUS, surface.colors.background);
        surface.outline(
            area,
            theme::BUTTON_RADIUS,
            if has_focus {
                surface.colors.accent
            } else {
                surface.colors.raised
            },
        );
    }

    /// The bare editor, filling `area`.
    pub fn edit(&self, surface: &mut Surface<'_>, area: Rect, text: &mut String) -> Response {
        let edit = if self.is_multiline {
            TextEdit::multiline(text)
        } else {
            TextEdit::singleline(text)
        };
        let edit = edit
            .id(self.id)
            .font(theme::regular(13.5))
            .hint_text(
                RichText::new(self.hint)
                    .font(theme::regular(13.5))
                    .color(surface.colors.quiet_text),
            )
            .password(self.is_secret)
            .frame(Frame::NONE)
            .char_limit(self.limit)
            .desired_width(area.width())
            .min_size(area.size());
        let mut ui = surface
            .ui
            .new_child(UiBuilder::new().max_rect(area).id_salt(self.id));
        let response = if self.is_multiline {
            let scrolled = egui::ScrollArea::vertical()
                .auto_shrink(false)
                .show(&mut ui, |ui| ui.add(edit));
            control::name_scroll_bar(ui.ctx(), scrolled.id);
            scrolled.inner
        } else {
            ui.add(edit.align(Align2::LEFT_CENTER))
        };
        control::name(ui.ctx(), self.id, self.name);
        if !self.is_multiline && follows_tab(ui.ctx()) && response.gained_focus() {
            self.focus(ui.ctx(), 0..text.chars().count());
        }
        response
    }
}

/// Whether Tab was pressed in this pass or the last, since Shift+Tab moves the focus a pass later.
fn follows_tab(context: &egui::Context) -> bool {
    let (id, now) = (Id::unique("last tab"), context.cumulative_pass_nr());
    if context.input(|input| input.key_pressed(egui::Key::Tab)) {
        context.data_mut(|data| data.insert_temp(id, now));
    }
    context
        .data(|data| data.get_temp::<u64>(id))
        .is_some_and(|then| now <= then + 1)
}
