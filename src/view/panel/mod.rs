//! The panel beside the board, drawn with egui.

mod arrangement;
mod button;
mod controls;
mod cut;
mod folded;
mod move_list;
mod player;
mod status;
mod surface;

use egui::{Align2, CursorIcon, Id, Rect, Ui, pos2, vec2};
use lucide_icons::Icon;
use shakmaty::{Color, Position};

use self::arrangement::Arrangement;
use self::button::Button;
use self::cut::{Cut, middle};
use self::move_list::MoveList;
use self::status::Status;
use self::surface::Surface;
use super::{icon, keys, theme};
use crate::controller::command::{Command, ScreenCommand};
use crate::controller::session::Session;
use crate::controller::{geometry, layout};

#[derive(Default)]
pub struct Panel {
    moves: MoveList,
}

impl Panel {
    /// Draws the panel, and adds what its keys and buttons ask for to `commands`.
    pub fn show(&mut self, ui: &mut Ui, session: &Session, commands: &mut Vec<Command>) {
        keys::take_pressed(ui.ctx(), commands);
        let surface = &mut Surface {
            ui,
            session,
            commands,
        };
        point_at_movable_piece(surface);
        let mut banner = None;
        match session.screen().layout.map(|layout| layout.panel) {
            Some(layout::Panel::Fixed(area)) => self.show_parts(surface, points(surface, area)),
            Some(layout::Panel::Folded { sheet, .. }) if session.screen().drawer_open => {
                let sheet = points(surface, sheet);
                let shadow = egui::Shadow {
                    blur: 24,
                    color: egui::Color32::from_black_alpha(120),
                    ..egui::Shadow::NONE
                };
                surface.ui.painter().add(shadow.as_shape(sheet, 0));
                surface.fill(sheet, 0.0, theme::BACKGROUND);
                self.show_parts(surface, sheet);
            }
            Some(layout::Panel::Folded { button, spare, .. }) => {
                banner = folded::show(surface, points(surface, button), points(surface, spare));
            }
            None => {}
        }
        let banner = banner.map(|banner| pixels(surface, banner));
        if banner != session.screen().banner {
            surface.send(ScreenCommand::Banner(banner));
        }
    }

    fn show_parts(&mut self, surface: &mut Surface<'_>, area: Rect) {
        let parts = Arrangement::new(area);
        let news = Status::news(surface.session);
        let offers_next_step = news.as_ref().is_some_and(Status::has_buttons);
        let bottom = Color::from_black(surface.session.screen().flipped);
        header(surface, parts.header);
        player::show(surface, parts.top_player, !bottom);
        self.moves_card(surface, parts.moves, news);
        player::show(surface, parts.bottom_player, bottom);
        controls::actions(surface, parts.actions, !offers_next_step);
    }

    fn moves_card(&mut self, surface: &mut Surface<'_>, mut area: Rect, news: Option<Status>) {
        surface.card(area);
        let navigation = area.cut_bottom(44.0, 0.0);
        let line = Status::line(surface.session);
        let top = area.cut_top(line.height(surface, area.width()), 0.0);
        line.show(surface, top);
        // News goes under the moves, so that they do not shift beneath the pointer.
        if let Some(news) = news {
            let place = area.cut_bottom(news.height(surface, area.width()), 0.0);
            surface.rule(place, place.bottom());
            news.show(surface, place);
        }
        self.moves.show(surface, area.shrink2(vec2(0.0, 1.0)));
        surface.rule(area, area.top());
        surface.rule(area, area.bottom());
        controls::navigation(surface, navigation);
    }
}

fn header(surface: &mut Surface<'_>, mut area: Rect) {
    if surface.session.screen().drawer_open {
        let place = area.cut_right(area.height(), 0.0);
        Button::icon(
            Icon::PanelRightClose,
            "Hide the panel",
            ScreenCommand::ToggleDrawer,
        )
        .show(surface, place);
    }
    surface.picture(
        middle(area.cut_left(26.0, 9.0), 26.0),
        Id::unique("icon"),
        icon::render,
    );
    surface.text(
        area,
        Align2::LEFT_CENTER,
        "Tabiya",
        theme::semibold(16.0),
        theme::TEXT,
    );
}

fn point_at_movable_piece(surface: &Surface<'_>) {
    let (game, screen) = (surface.session.game(), surface.session.screen());
    let square = screen.pointer.and_then(|point| screen.square_at(point));
    let is_movable = square.is_some_and(|square| game.position().us().contains(square))
        && game.check_can_move().is_ok();
    if is_movable || surface.session.hand().dragged().is_some() {
        surface.ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

/// A rectangle of physical pixels, in egui's points.
fn points(surface: &Surface<'_>, rect: geometry::Rect) -> Rect {
    let pixels = Rect::from_min_size(
        pos2(rect.x as f32, rect.y as f32),
        vec2(rect.width as f32, rect.height as f32),
    );
    pixels / surface.ui.pixels_per_point()
}

fn pixels(surface: &Surface<'_>, rect: Rect) -> geometry::Rect {
    let rect = rect * surface.ui.pixels_per_point();
    geometry::Rect::new(
        rect.min.x as i32,
        rect.min.y as i32,
        rect.width() as i32,
        rect.height() as i32,
    )
}
