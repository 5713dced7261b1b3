//! The choice of collection, and the names under which the user plays.

use std::path::PathBuf;

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::library::messages::LibraryCommand;
use crate::controller::session::Session;
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::settings::verbs::names_in;
use crate::model::words::printable;
use crate::view::phrases::collection_name;
use crate::view::widgets::button::Button;
use crate::view::widgets::cut::{Cut, middle};
use crate::view::widgets::field::Field;
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

pub fn names_field() -> Field<'static> {
    Field {
        limit: 1000,
        ..Field::line("Your names", "Such as: ada99; Lovelace, Ada")
    }
}

pub fn all(session: &Session) -> impl Iterator<Item = &PathBuf> {
    let opened = session
        .library()
        .listing()
        .path
        .iter()
        .filter(|it| !is_kept(session, it));
    let cx = session.context();
    cx.collections().chain(opened).chain(&cx.world.drafts)
}

/// A file that was only opened is listed for as long as it is shown.
pub fn is_kept(session: &Session, path: &PathBuf) -> bool {
    let cx = session.context();
    cx.world.is_own_file(path) || cx.collections().any(|it| it == path)
}

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let (area, session) = (sheet::open(surface, area, "Collections"), surface.session);
    sheet::body(surface, area, |surface, column| {
        let mut rows = column.expand(8.0);
        for path in all(session) {
            let mut place = rows.cut_top(row::TALL, 0.0);
            let (icon, about) = if session.context().world.is_my_games(path) {
                (
                    Icon::User,
                    "The games that you play or enter here".to_owned(),
                )
            } else if session.context().world.is_own_file(path) {
                (
                    Icon::PencilLine,
                    "Your unsaved notes on other games".to_owned(),
                )
            } else {
                let forget = Button::icon(
                    Icon::X,
                    "Take it off the list; the file stays",
                    LibraryCommand::Forget(path.clone()),
                );
                forget.show(surface, middle(place.cut_right(CONTROL, 2.0), CONTROL));
                (
                    Icon::FileText,
                    printable(&path.parent().unwrap_or(path).to_string_lossy()),
                )
            };
            let row = Row {
                below: Some((about, surface.colors.quiet_text)),
                is_current: session.library().listing().path.as_deref() == Some(path),
                ..Row::new(icon, collection_name(session, Some(path)))
            };
            row.offer(surface, place, LibraryCommand::Show(Some(path.clone())));
        }
        rows.cut_top(GAP, 0.0);
        column.min.y = rows.min.y;
        names(surface, column);
    });
}

/// The commonest player of the collection in sight is most likely the user.
fn names(surface: &mut Surface<'_>, column: &mut Rect) {
    let session = surface.session;
    let own = &session.settings().own_names;
    sheet::heading(surface, column, "Your names in games, with ; between them");
    if let Some(text) = names_field().show(surface, column.cut_top(CONTROL, 6.0), &own.join("; ")) {
        surface.send(SettingsCommand::OwnNames(names_in(&text)));
    }
    let found = session.library().listing().found.as_ref();
    let commonest = found.and_then(|found| found.commonest_player.as_ref());
    if let Some(name) = commonest.filter(|name| session.settings().could_own(name)) {
        let names = own.iter().chain([name]).cloned().collect();
        let place = column.cut_top(row::HEIGHT, GAP).expand2(vec2(8.0, 0.0));
        Row::new(Icon::UserPlus, format!("I am {}", printable(name))).offer(
            surface,
            place,
            SettingsCommand::OwnNames(names),
        );
    }
}
