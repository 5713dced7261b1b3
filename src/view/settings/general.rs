//! The settings. Each applies at once.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::words::{self, theme_name};
use crate::controller::files::messages::FileCommand;
use crate::controller::online::messages::{OnlineCommand, Source};
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::settings::appearance::BoardTheme;
use crate::settings::switch::Switch;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::fetching;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;
use crate::view::widgets::switch;
use crate::view::wording::file_name;
use crate::view::{palette, theme};

const SWITCHES: [(Switch, &str); 8] = [
    (Switch::LightPanel, "Light panel"),
    (Switch::FullScreen, "Full screen"),
    (Switch::Sound, "Sound"),
    (Switch::Animation, "Animate moves"),
    (Switch::Dots, "Show legal moves"),
    (Switch::AlwaysQueen, "Always promote to a queen"),
    (Switch::TurnBoard, "Turn the board for each player"),
    (Switch::Coach, switch::COACH),
];

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let mut area = sheet::open(surface, area, "Settings");
    let second = sheet::second_column(&mut area);
    let look = |surface: &mut Surface<'_>, column: &mut Rect| {
        // First, where zooming moves it least.
        zoom(surface, column.cut_top(CONTROL, 4.0));
        boards(surface, column);
        pieces(surface, column);
        tables(surface, column);
    };
    sheet::body_in_columns(surface, (area, second), look, |surface, column| {
        *column = column.expand2(vec2(8.0, 0.0));
        for (setting, title) in SWITCHES {
            switch::show(surface, column.cut_top(row::HEIGHT, 0.0), setting, title);
        }
        let engines = Row::new(Icon::Cpu, "Other engines");
        engines.offer(
            surface,
            column.cut_top(row::HEIGHT, 0.0),
            ScreenCommand::Open(Sheet::Engines),
        );
    });
}

fn boards(surface: &mut Surface<'_>, column: &mut Rect) {
    sheet::heading(surface, column, "Board");
    let mut line = column.cut_top(64.0, GAP);
    let width = (line.width() + 6.0) / BoardTheme::ALL.len() as f32 - 6.0;
    for board in BoardTheme::ALL {
        let mut cell = line.cut_left(width, 6.0);
        let is_chosen = surface.session.settings().appearance.board == board;
        Button::text("", SettingsCommand::Set(Setting::Board(board)))
            .tooltip(format!("{} board", theme_name(board)))
            .chosen(is_chosen)
            .show(surface, cell);

        surface.text(
            cell.cut_bottom(24.0, 0.0),
            Align2::CENTER_TOP,
            theme_name(board),
            theme::medium(13.0),
            surface.colors.text,
        );
        let corner = (cell.center() - vec2(21.0, 14.0)).round();
        for (file, rank) in (0..3_u8).flat_map(|file| [(file, 0_u8), (file, 1)]) {
            let square = Rect::from_min_size(
                corner + 14.0 * vec2(file.into(), rank.into()),
                vec2(14.0, 14.0),
            );
            surface.fill(
                square,
                0.0,
                palette::squares(board)[usize::from((file + rank) % 2)],
            );
        }
    }
}

fn pieces(surface: &mut Surface<'_>, column: &mut Rect) {
    let folder = surface.session.settings().appearance.pieces.as_deref();
    let own = Button::text(
        folder.map_or("Your own…".to_owned(), file_name),
        FileCommand::Pick(Purpose::Pieces),
    )
    .tooltip("Choose any file in a folder of SVG or PNG files named wK to bP");
    let builtin = Button::text("Tabiya's", SettingsCommand::Set(Setting::Pieces(None)))
        .tooltip("Tabiya's own pieces");
    sheet::heading(surface, column, "Pieces");
    let mut line = column.cut_top(CONTROL, GAP);
    builtin
        .chosen(folder.is_none())
        .show(surface, line.cut_left(line.width() / 2.0 - 2.0, 4.0));
    own.chosen(folder.is_some()).show(surface, line);
}

fn tables(surface: &mut Surface<'_>, column: &mut Rect) {
    let session = surface.session;
    sheet::heading(surface, column, "Endgame tables");
    if let Some(status) = fetching::status(session) {
        return status.show_below(surface, column);
    }
    let has = session.context().world.tables.pieces();
    let download = |pieces: u8, size| {
        Button::text(
            format!("{pieces} pieces, {size}"),
            OnlineCommand::Fetch(Source::Tables(pieces)),
        )
        .tooltip("Download them from Lichess")
        .chosen(has == usize::from(pieces))
    };
    let own = Button::text("Your own…", FileCommand::Pick(Purpose::Tables))
        .tooltip("Choose any file in a folder of Syzygy tables");
    let buttons = vec![download(4, "4.3 MB"), download(5, "984 MB"), own];
    button::flow(surface, column, CONTROL, 4.0, buttons, usize::MAX);
    sheet::remark(surface, column, &words::tables(session));
}

fn zoom(surface: &mut Surface<'_>, mut line: Rect) {
    let zoom = surface.session.settings().appearance.zoom;
    let step = |icon, tooltip, setting| {
        Button::icon(icon, tooltip, SettingsCommand::Set(setting)).look(Look::Raised)
    };
    let buttons = vec![
        step(Icon::Minus, "Smaller", Setting::ZoomOut),
        Button::text(format!("{zoom}%"), SettingsCommand::Set(Setting::Zoom(100)))
            .tooltip("The usual size"),
        step(Icon::Plus, "Larger", Setting::ZoomIn),
    ];
    button::row(surface, line.cut_right(140.0, 8.0), 4.0, buttons);
    surface.text(
        line.translate(vec2(2.0, 0.0)),
        Align2::LEFT_CENTER,
        "Panel size",
        theme::medium(13.5),
        surface.colors.text,
    );
}
