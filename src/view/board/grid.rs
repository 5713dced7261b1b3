//! The board for the keyboard and for screen readers: 64 named squares, and a cursor on one.

use egui::accesskit::{Action, Role};
use egui::{Context, FocusDirection, Id, Key, Modifiers, Sense, Stroke, StrokeKind};
use shakmaty::Square;

use super::words::square_name;
use crate::controller::command::Command;
use crate::controller::session::Session;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::shared::shown::MoveCommand;
use crate::view::widgets::control::{Control, is_described};
use crate::view::widgets::surface::Surface;
use crate::view::{keys, theme};

/// Columns to the right and rows down.
const STEPS: [(Key, (i32, i32)); 4] = [
    (Key::ArrowLeft, (-1, 0)),
    (Key::ArrowRight, (1, 0)),
    (Key::ArrowUp, (0, -1)),
    (Key::ArrowDown, (0, 1)),
];

/// While the cursor is on, the board has the keys whenever nothing else has the focus.
pub fn take_keys(
    context: &Context,
    session: &Session,
    has_command: bool,
    commands: &mut Vec<Command>,
) {
    let focused = context.memory(|memory| memory.focused());
    let is_elsewhere = focused.is_some_and(|it| !Square::ALL.map(id).contains(&it));
    // After a typed line it takes the focus only at its next key. The square's name would be
    // read out before the answer, and sound like a move.
    let is_waiting = context.data_mut(|data| {
        let is_waiting = data.get_temp_mut_or_default::<bool>(after_typing());
        *is_waiting = has_command || *is_waiting && focused.is_none();
        *is_waiting
    });
    let Some(cursor) = session
        .screen()
        .cursor
        .filter(|_| !is_elsewhere && is_free(session))
    else {
        return;
    };
    let is_for_board = |key| context.input(|input| input.key_pressed(key));
    let is_called = STEPS
        .map(|it| it.0)
        .into_iter()
        .chain([Key::F6])
        .any(is_for_board);
    if focused != Some(id(cursor)) && (!is_waiting || is_called) {
        context.memory_mut(|memory| memory.request_focus(id(cursor)));
    }
    let pressed = |key| {
        context
            .input_mut(|input| input.modifiers.is_none() && input.consume_key(Modifiers::NONE, key))
    };
    if let Some((_, step)) = STEPS.into_iter().find(|(key, _)| pressed(*key)) {
        // egui would look for a neighbour of its own.
        context.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        commands.push(ScreenCommand::Cursor(neighbour(session, cursor, step)).into());
    } else if keys::is_coach_asking(session) && pressed(Key::Enter) {
        commands.push(MoveCommand::Undo.into());
    } else if pressed(Key::Enter) || pressed(Key::Space) {
        commands.push(Command::Choose(cursor));
    }
}

pub fn show(surface: &mut Surface<'_>) {
    let (session, geometry) = (surface.session, surface.session.geometry());
    let entry = session
        .screen()
        .cursor
        .unwrap_or(session.boards().home_square());
    if !is_described(surface.ui.ctx()) {
        return square(surface, entry, true);
    }
    surface.within(
        Role::Grid,
        "Board",
        surface.points(geometry.bounds()),
        |surface| {
            for row in 0..8 {
                let squares = [0, 1, 2, 3, 4, 5, 6, 7].map(|it| geometry.square_in_cell(it, row));
                let [first, last] = [0, 7].map(|it| surface.points(geometry.rect_of(squares[it])));
                surface.within(Role::Row, "", first.union(last), |surface| {
                    squares
                        .into_iter()
                        .for_each(|it| square(surface, it, it == entry));
                });
            }
        },
    );
}

/// Tab stops at the `is_entry` square alone. The mouse reaches the board by another way.
fn square(surface: &mut Surface<'_>, square: Square, is_entry: bool) {
    let (session, context) = (surface.session, surface.ui.ctx().clone());
    let rect = surface.points(session.geometry().rect_of(square));
    let sense = match is_entry && is_free(session) {
        true => Sense::FOCUSABLE,
        false => Sense::hover(),
    };
    let name = square_name(session, square);
    let is_held = session.board().hand().selected() == Some(square);
    let control = Control::new(Role::GridCell, &name).on(is_held.then_some(true));
    let response = control.place(surface.ui, id(square), rect, sense);
    let [is_focused, is_clicked] = [Action::Focus, Action::Click].map(|action| {
        context.accesskit_node_builder(id(square), |node| node.add_action(action));
        context.input_mut(|input| {
            let is_asked = input.has_accesskit_action_request(id(square), action);
            input.consume_accesskit_action_requests(id(square), |it| it.action == action);
            is_asked
        })
    });
    let is_on = session.screen().cursor.is_some();
    if is_focused || is_clicked || response.gained_focus() && !is_on {
        context.memory_mut(|memory| memory.request_focus(id(square)));
        surface.send(ScreenCommand::Cursor(square));
        surface
            .commands
            .extend(is_clicked.then_some(Command::Choose(square)));
    } else if !is_on {
        response.surrender_focus();
    } else if sense.is_focusable()
        && context.memory(|it| it.focused().is_none_or(|it| it == id(square)))
    {
        // Dark around light, to stand out on a square of any colour.
        let width = (rect.width() / 24.0).max(1.5);
        for (width, color) in [(2.5 * width, theme::BLACK_SIDE), (width, theme::WHITE_SIDE)] {
            let (place, stroke) = (rect.shrink(rect.width() / 16.0), Stroke::new(width, color));
            (surface.ui.painter()).rect_stroke(place, 3.0, stroke, StrokeKind::Middle);
        }
    }
}

fn after_typing() -> Id {
    Id::unique("after typing")
}

fn id(square: Square) -> Id {
    Id::unique(("square", square))
}

/// A sheet with choices has the keys to itself.
fn is_free(session: &Session) -> bool {
    let screen = session.screen();
    matches!(screen.sheet_in_sight(), None | Some(Sheet::Output(_)))
        && !screen.is_board_under_drawer()
}

/// At the edge it is the square itself.
fn neighbour(session: &Session, from: Square, (right, down): (i32, i32)) -> Square {
    let geometry = session.geometry();
    let rect = geometry.rect_of(from);
    let point = Point {
        x: rect.x + right * rect.width,
        y: rect.y + down * rect.height,
    };
    geometry.square_at(point).unwrap_or(from)
}
