//! The panel beside the board, drawn with egui.

mod analyse;
mod command_box;
mod folded;
mod header;
mod help;
mod menu;
mod output;
mod sheets;
mod slim;

use std::mem::{Discriminant, discriminant};

use egui::accesskit::Role;
use egui::{CursorIcon, Rect, Ui};

use self::command_box::CommandBox;
use super::analysis::bar;
use super::board::grid;
use super::editor::panel as editor;
use super::insights::page as you;
use super::library::{head, page, tab as library};
use super::palette::Palette;
use super::play::{controls, game_card, player};
use super::repertoire::page as openings;
use super::training::tab as train;
use super::widgets::arrangement::Arrangement;
use super::widgets::cut::Cut;
use super::widgets::move_list::MoveList;
use super::widgets::surface::Surface;
use super::wording::tab_name;
use super::{keys, theme};
use crate::controller::command::Command;
use crate::controller::session::Session;
use crate::controller::shared::geometry;
use crate::controller::shared::layout::{Layout, PanelPlace};
use crate::controller::shared::places::Tab;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::view::widgets::fetching;

#[derive(Default)]
pub struct Panel {
    moves: MoveList,
    command_box: CommandBox,
    /// The kind of sheet that was in sight at the last pass.
    sheet: Option<Discriminant<Sheet>>,
}

impl Panel {
    /// Draws the panel, and adds what its keys and buttons ask for to `commands`.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        self.follow_sheet(ui.ctx(), session);
        grid::take_keys(ui.ctx(), session, self.command_box.has_text(), commands);
        let is_listing = session.boards().tab() == Tab::Library && session.screen().sheet.is_none();
        let search =
            (is_listing && session.screen().is_panel_in_sight()).then(|| head::search_field().id);
        let is_welcome = session.boards().tab() == Tab::You
            && session.insights().report().is_none()
            && !session.insights().is_working();
        let name = (is_welcome
            && session.screen().sheet.is_none()
            && session.screen().is_panel_in_sight())
        .then(|| fetching::name_field().id);
        self.command_box
            .catch_typing(ui.ctx(), sheets::first_field(session).or(search).or(name));
        if is_listing {
            library::take_keys(ui.ctx(), session, commands);
        }
        keys::take_pressed(ui.ctx(), session, self.command_box.has_text(), commands);
        if commands.contains(&ScreenCommand::ToBoard.into()) {
            drop_focus(ui.ctx());
        }
        let colors = Palette::of(&session.settings().appearance);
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
            _ if let Some(page) = session.screen().page() => self.show_page(surface, page),
            Some(PanelPlace::Fixed(area)) => self.show_parts(surface, surface.points(area)),
            Some(PanelPlace::Folded { drawer, .. }) if session.screen().drawer_open => {
                let drawer = surface.points(drawer);
                if session.screen().is_board_under_drawer() {
                    folded::lift(surface, drawer);
                }
                self.show_parts(surface, drawer);
            }
            Some(PanelPlace::Folded { .. }) if self.command_box.is_active(surface.ui.ctx()) => {
                banner = Some(folded::show_typing(surface, &mut self.command_box));
            }
            Some(PanelPlace::Folded { button, spare, .. }) => {
                banner = folded::show(
                    surface,
                    surface.points(button),
                    surface.points(spare),
                    &mut self.moves,
                );
            }
            None => {}
        }
        // Last, so that Shift+Tab reaches it at once.
        grid::show(surface);
        let banner = banner.map(|banner| surface.pixels(banner));
        if banner != session.screen().banner {
            surface.send(ScreenCommand::Banner(banner));
        }
    }

    /// The keys go to a sheet that opens, and not on to the button that opened it.
    fn follow_sheet(&mut self, context: &egui::Context, session: &Session) {
        let sheet = session.screen().sheet_in_sight();
        let sheet = sheet
            .filter(|it| !matches!(it, Sheet::Output(_)))
            .map(discriminant);
        if std::mem::replace(&mut self.sheet, sheet) != sheet && !context.text_edit_focused() {
            drop_focus(context);
        }
    }

    fn show_page(&mut self, surface: &mut Surface<'_>, page: Layout) {
        let session = surface.session;
        let mut parts = Arrangement::new(
            surface.points(geometry::Rect::new(0, 0, page.width, page.height)),
            true,
        );
        let board = surface.points(session.geometry().bounds());
        if self.command_box.has_text() {
            parts.columns.end_above(parts.actions);
        }
        let (tab, mut area, mut place) = (session.boards().tab(), parts.columns.second(), None);
        surface.within(
            Role::Group,
            tab_name(tab),
            parts.whole,
            |surface| match tab {
                Tab::Library => place = page::show(surface, area, board, &mut self.moves),
                _ => {
                    place = (session.screen().sheet.as_ref())
                        .map(|_| area.cut_right(page::SHEET, parts.columns.gap));
                    you::show(surface, area);
                }
            },
        );
        if let Some((sheet, place)) = session.screen().sheet.as_ref().zip(place) {
            sheets::show(surface, place, sheet);
        }
        self.command_box.show(surface, parts.command_box);
        if self.command_box.has_text() {
            self.command_box.show_suggestions(surface, parts.actions);
        }
        header::show(surface, parts.header);
    }

    fn show_parts(&mut self, surface: &mut Surface<'_>, area: Rect) {
        let session = surface.session;
        let is_beside = session
            .screen()
            .layout
            .is_some_and(Layout::is_panel_beside_board);
        let mut parts = Arrangement::new(area, is_beside);
        // Under the board there is little height, so what has much to show takes the whole width.
        if parts.has_two_columns && !self.command_box.is_active(surface.ui.ctx()) {
            match (&session.screen().sheet, &session.boards().setup) {
                (Some(sheet), _)
                    if matches!(
                        sheet,
                        Sheet::NewGame { .. }
                            | Sheet::Annotate
                            | Sheet::Settings
                            | Sheet::Keys
                            | Sheet::Menu
                    ) || session.boards().tab() != Tab::Play =>
                {
                    return sheets::show(surface, parts.whole, sheet);
                }
                (None, Some(setup)) => return editor::show(surface, parts.whole, setup),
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
        let tab = session.boards().tab();
        if tab == Tab::Analyse {
            bar::show(surface, parts.bar);
        }
        let is_covered = session.screen().sheet.is_some() || session.boards().setup.is_some();
        match (&session.screen().sheet, &session.boards().setup) {
            (Some(sheet), _) => sheets::show(surface, parts.sheet, sheet),
            (None, Some(setup)) => editor::show(surface, parts.sheet, setup),
            // As one group it comes and goes in one event, which a screen reader is quick to take in.
            (None, None) => {
                surface.within(
                    Role::Group,
                    tab_name(tab),
                    parts.whole,
                    |surface| match tab {
                        Tab::Play => game_card::show(surface, parts.game.moves, &mut self.moves),
                        Tab::Analyse => analyse::show(surface, parts.columns, &mut self.moves),
                        Tab::Train => train::show(surface, parts.columns, openings::show),
                        Tab::Library => library::show(surface, parts.columns),
                        Tab::You => you::show(surface, parts.columns.second()),
                    },
                )
            }
        }
        let shows_game = tab == Tab::Play && (!is_covered || parts.has_two_columns);
        if shows_game {
            let bottom = session.boards().bottom();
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

fn drop_focus(context: &egui::Context) {
    context.memory_mut(|memory| memory.focused().map(|id| memory.surrender_focus(id)));
}

fn point_at_movable_piece(surface: &Surface<'_>) {
    let session = surface.session;
    let (hovered, shown) = (session.context().hovered(), session.boards().shown());
    let is_movable = hovered.is_some_and(|square| shown.movable().contains(square));
    if is_movable || session.board().hand().dragged().is_some() {
        surface.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}
