//! The box for typed moves and commands. Typing anywhere starts it.

use egui::{Event, Key, Modifiers, Rect, vec2};
use lucide_icons::Icon;

use crate::controller::command::Command;
use crate::controller::parse::{LONGEST_LINE, verb_named};
use crate::controller::suggest;
use crate::model::words::may_hold_token;
use crate::view::answer::meaning;
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::surface::Surface;

#[derive(Default)]
pub struct CommandBox {
    text: String,
    history: Vec<String>,
    /// How many lines back in the history the text was taken from.
    recalled: usize,
}

fn field() -> Field<'static> {
    Field {
        limit: LONGEST_LINE,
        ..Field::line("Move or command", "Type a move or a command")
    }
}

impl CommandBox {
    /// Takes the focus if a letter was typed with no field to receive it, or gives it to `instead`.
    pub fn catch_typing(&self, context: &egui::Context, instead: Option<egui::Id>) {
        let is_letter =
            |event: &Event| matches!(event, Event::Text(text) if !text.trim().is_empty());
        if !context.text_edit_focused() && context.input(|input| input.events.iter().any(is_letter))
        {
            context.memory_mut(|memory| memory.request_focus(instead.unwrap_or(field().id)));
        }
    }

    pub fn is_active(&self, context: &egui::Context) -> bool {
        !self.text.is_empty() || context.memory(|memory| memory.has_focus(field().id))
    }

    pub fn has_text(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn show(&mut self, surface: &mut Surface<'_>, area: Rect) {
        let (field, context) = (field(), surface.ui.ctx().clone());
        // Going back to the board drops a half-typed line.
        if surface.session.context().hovered().is_some()
            && context.input(|input| input.pointer.any_pressed())
        {
            self.close(surface);
        }
        if self.is_active(&context) {
            self.take_keys(surface);
        }
        field.frame(surface, area);
        let mut inside = area.shrink2(vec2(12.0, 4.0));
        surface.icon(
            inside.cut_left(16.0, 10.0).center(),
            Icon::Terminal,
            16.0,
            surface.colors.quiet_text,
        );
        let response = field.edit(surface, inside, &mut self.text);
        let keep_tab = egui::EventFilter {
            tab: self.has_text(),
            horizontal_arrows: true,
            vertical_arrows: true,
            ..Default::default()
        };
        context.memory_mut(|memory| memory.set_focus_lock_filter(field.id, keep_tab));
        // An empty box gives the arrow keys back to the game.
        if response.changed() && self.text.is_empty() {
            response.surrender_focus();
        }
    }

    /// What the text could become, as buttons along `area`.
    pub fn show_suggestions(&mut self, surface: &mut Surface<'_>, mut area: Rect) {
        let word = self.text.split_whitespace().next().unwrap_or_default();
        let verb = verb_named(word);
        let completions = self.completions(surface);
        if verb.is_some() || completions.is_empty() {
            let hint = verb.map_or(
                "Enter sends it; help lists the commands".to_owned(),
                |verb| format!("{}: {}", verb.usage, meaning(verb)),
            );
            surface.quiet_text(
                area.shrink2(vec2(4.0, 0.0)),
                egui::Align2::LEFT_CENTER,
                &hint,
            );
            return;
        }
        for completion in completions {
            let button =
                Button::text(&completion, Command::Typed(completion.clone())).look(Look::Plain);
            let width = button.width(surface);
            if width > area.width() {
                break;
            }
            if button.is_clicked(surface, area.cut_left(width, 6.0)) {
                self.complete(surface, completion);
            }
        }
    }

    fn completions(&self, surface: &Surface<'_>) -> Vec<String> {
        suggest::completions(
            surface.session.boards().position_to_play().ok().as_ref(),
            &self.text,
        )
    }

    /// Plays a move at once; a command may need more words.
    fn complete(&mut self, surface: &mut Surface<'_>, completion: String) {
        if verb_named(&completion).is_some() {
            self.set_text(surface, completion + " ");
        } else {
            self.text = completion;
            self.submit(surface);
        }
    }

    fn take_keys(&mut self, surface: &mut Surface<'_>) {
        let context = surface.ui.ctx().clone();
        let pressed = |key| context.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        if pressed(Key::Enter) {
            self.submit(surface);
        } else if pressed(Key::Escape) {
            self.close(surface);
        } else if self.has_text() && pressed(Key::Tab) {
            context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            let first = self.completions(surface).into_iter().next();
            self.set_text(surface, first.unwrap_or_else(|| self.text.clone()));
        } else if pressed(Key::ArrowUp) {
            self.recall(surface, self.recalled + 1);
        } else if pressed(Key::ArrowDown) {
            self.recall(surface, self.recalled.saturating_sub(1));
        }
    }

    fn recall(&mut self, surface: &Surface<'_>, lines_back: usize) {
        self.recalled = lines_back.min(self.history.len());
        let line = self
            .history
            .get(self.history.len() - self.recalled)
            .cloned();
        self.set_text(surface, line.unwrap_or_default());
    }

    fn set_text(&mut self, surface: &Surface<'_>, text: String) {
        let end = text.chars().count();
        field().focus(surface.ui.ctx(), end..end);
        self.text = text;
    }

    fn submit(&mut self, surface: &mut Surface<'_>) {
        if self.has_text() {
            surface.send(Command::Typed(self.text.clone()));
            self.history
                .extend(Some(self.text.clone()).filter(|it| !may_hold_token(it)));
        }
        self.close(surface);
    }

    fn close(&mut self, surface: &Surface<'_>) {
        (self.text, self.recalled) = (String::new(), 0);
        surface
            .ui
            .memory_mut(|memory| memory.surrender_focus(field().id));
    }
}
