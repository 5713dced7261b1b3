//! The Library tab: a collection with its search, over the list of its games.

use egui::{Key, Modifiers};

use super::head::{self, search_field};
use super::{games, standing};
use crate::controller::command::Command;
use crate::controller::library::messages::{ChangeCommand, LibraryCommand};
use crate::controller::library::selection::Pick;
use crate::controller::session::Session;
use crate::view::widgets::arrangement::Columns;
use crate::view::widgets::fetching;
use crate::view::widgets::status::Status;
use crate::view::widgets::surface::Surface;
use crate::view::widgets::{message, navigation};

/// In less than this, the list needs all of its card.
const ROOM_FOR_DETAILS: f32 = 300.0;

pub fn show(surface: &mut Surface<'_>, mut columns: Columns) {
    let head = columns.first(head::HEIGHT, 0.0);
    head::show(surface, head);
    let mut area = columns.second();
    head::names(surface, &mut area);
    surface.card(area);
    if surface.session.boards().aside().is_some() {
        navigation::show(surface, &mut area);
        if area.height() >= ROOM_FOR_DETAILS {
            standing::of_preview(surface.session)
                .into_iter()
                .for_each(|it| it.show_below(surface, &mut area));
        }
    }
    if let Some(status) = status(surface.session) {
        status.show_below(surface, &mut area);
    }
    games::show(surface, area);
}

pub fn status(session: &Session) -> Option<Status> {
    standing::of_missing_file(session)
        .or_else(|| fetching::status(session).filter(|_| session.screen().sheet.is_none()))
        .or_else(|| standing::answerable(session))
        .or_else(|| message::of(session))
        .or_else(|| standing::of_work(session))
}

/// Takes the keys that go through the list, even from the search box.
pub fn take_keys(context: &egui::Context, session: &Session, commands: &mut Vec<Command>) {
    const PAGE: isize = 10;
    let focused = context.memory(|memory| memory.focused());
    let is_searching = focused == Some(search_field().id);
    let pick = |pick| LibraryCommand::Pick(pick);
    let (bare, is_free) = (
        Modifiers::NONE,
        focused.is_none_or(|it| it == games::list_id()),
    );
    let can_restore = session.library().can_restore();
    let keys = [
        (bare, Key::ArrowDown, pick(Pick::Step(1)), true),
        (bare, Key::ArrowUp, pick(Pick::Step(-1)), true),
        (bare, Key::PageDown, pick(Pick::Step(PAGE)), true),
        (bare, Key::PageUp, pick(Pick::Step(-PAGE)), true),
        (
            bare,
            Key::Enter,
            if is_free {
                LibraryCommand::Open
            } else {
                pick(Pick::Step(0))
            },
            true,
        ),
        (
            bare,
            Key::Delete,
            LibraryCommand::Change(ChangeCommand::Delete),
            is_free,
        ),
        (Modifiers::COMMAND, Key::A, pick(Pick::All), is_free),
        (
            Modifiers::COMMAND,
            Key::Z,
            LibraryCommand::Change(ChangeCommand::Restore),
            is_free && can_restore,
        ),
    ];
    for (modifiers, key, command, applies) in keys {
        if applies
            && (is_free || is_searching)
            && context.input_mut(|input| input.consume_key(modifiers, key))
        {
            context.memory_mut(|memory| {
                memory.surrender_focus(search_field().id);
                memory.move_focus(egui::FocusDirection::None);
            });
            commands.push(command.into());
        }
    }
}
