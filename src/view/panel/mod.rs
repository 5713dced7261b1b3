//! The panel beside the board, drawn with egui.

mod analyse;
mod arrangement;
mod button;
mod clock;
mod command_box;
mod controls;
mod cut;
mod editor;
mod field;
mod folded;
mod game_card;
mod header;
mod library;
mod list;
mod move_list;
mod news;
mod player;
mod remark;
mod row;
mod sheets;
mod slim;
mod status;
mod surface;
mod switch;
mod tabs;
mod train;

use egui::{CursorIcon, Rect, Ui};

use self::arrangement::Arrangement;
use self::command_box::CommandBox;
use self::move_list::MoveList;
use self::surface::Surface;
use super::palette::Palette;
use super::{keys, theme};
use crate::controller::command::Command;
use crate::controller::layout;
use crate::controller::screen::{ScreenCommand, Sheet, Tab};
use crate::controller::session::Session;

#[derive(Default)]
pub struct Panel {
    moves: MoveList,
    command_box: CommandBox,
}

impl Panel {
    /// Draws the panel, and adds what its keys and buttons ask for to `commands`.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        let is_listing = session.screen().tab == Tab::Library && session.screen().sheet.is_none();
        let search = (is_listing && session.screen().is_panel_in_sight())
            .then(|| library::search_field().id);
        self.command_box
            .catch_typing(ui.ctx(), sheets::first_field(session).or(search));
        if is_listing {
            library::take_keys(ui.ctx(), session, commands);
        }
        keys::take_pressed(ui.ctx(), session, self.command_box.has_text(), commands);
        let colors = Palette::of(&session.preferences().settings.appearance);
        theme::apply(ui, colors);
        let surface = &mut Surface {
            ui,
            session,
            colors,
            commands,
        };
        point_at_movable_piece(surface);
        let mut banner = None;
        match session.screen().layout.map(|layout| layout.panel) {
            Some(layout::Panel::Fixed(area)) => self.show_parts(surface, surface.points(area)),
            Some(layout::Panel::Folded { drawer, .. }) if session.screen().drawer_open => {
                let drawer = surface.points(drawer);
                if session.screen().is_board_under_drawer() {
                    folded::lift(surface, drawer);
                }
                self.show_parts(surface, drawer);
            }
            Some(layout::Panel::Folded { .. }) if self.command_box.is_active(surface.ui.ctx()) => {
                banner = Some(folded::show_typing(surface, &mut self.command_box));
            }
            Some(layout::Panel::Folded { button, spare, .. }) => {
                banner = folded::show(
                    surface,
                    surface.points(button),
                    surface.points(spare),
                    &mut self.moves,
                );
            }
            None => {}
        }
        let banner = banner.map(|banner| surface.pixels(banner));
        if banner != session.screen().banner {
            surface.send(ScreenCommand::Banner(banner));
        }
    }

    fn show_parts(&mut self, surface: &mut Surface<'_>, area: Rect) {
        let (session, mut parts) = (surface.session, Arrangement::new(area));
        // Under the board there is little height, so what has much to show takes the whole width.
        if parts.has_two_columns && !self.command_box.is_active(surface.ui.ctx()) {
            match (&session.screen().sheet, session.editor()) {
                (Some(sheet), _)
                    if matches!(
                        sheet,
                        Sheet::NewGame { .. }
                            | Sheet::Annotate
                            | Sheet::Settings
                            | Sheet::Keys
                            | Sheet::Menu
                    ) || session.screen().tab != Tab::Play =>
                {
                    return sheets::show(surface, parts.whole, sheet);
                }
                (None, Some(editor)) => return editor::show(surface, parts.whole, editor),
                _ => {}
            }
        }
        let is_typing = self.command_box.has_text();
        if is_typing && !parts.has_two_columns {
            parts.sheet.max.y = parts.game.bottom_player.max.y;
        }
        if is_typing {
            parts.columns.end_above(parts.actions);
        }
        let tab = session.screen().tab;
        if tab == Tab::Analyse {
            analyse::show_bar(surface, parts.bar);
        }
        let is_covered = session.screen().sheet.is_some() || session.editor().is_some();
        match (&session.screen().sheet, session.editor()) {
            (Some(sheet), _) => sheets::show(surface, parts.sheet, sheet),
            (None, Some(editor)) => editor::show(surface, parts.sheet, editor),
            (None, None) => match tab {
                Tab::Play => game_card::show(surface, parts.game.moves, &mut self.moves),
                Tab::Analyse => analyse::show(surface, parts.columns, &mut self.moves),
                Tab::Train => train::show(surface, parts.columns),
                Tab::Library => library::show(surface, parts.columns),
            },
        }
        let shows_game = tab == Tab::Play && (!is_covered || parts.has_two_columns);
        if shows_game {
            let bottom = session.screen().bottom();
            player::show(surface, parts.game.top_player, !bottom);
            player::show(surface, parts.game.bottom_player, bottom);
        }
        self.command_box.show(surface, parts.command_box);
        if self.command_box.has_text() {
            self.command_box.show_suggestions(surface, parts.actions);
        } else if shows_game {
            controls::actions(surface, parts.actions);
        }
        // Last, so that Tab starts in the sheet or the tab that is open.
        header::show(surface, parts.header);
        if is_typing != self.command_box.has_text() {
            surface.ui.ctx().request_repaint();
        }
    }
}

fn point_at_movable_piece(surface: &Surface<'_>) {
    let session = surface.session;
    let is_ours = session
        .screen()
        .hovered()
        .is_some_and(|square| session.rules().movable().contains(square));
    let is_movable = is_ours && session.editor().is_none() && session.takes_moves();
    if is_movable || session.hand().dragged().is_some() {
        surface.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}
