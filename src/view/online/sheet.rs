//! The way to games on the sites: a name, the accounts so far, and tournaments by the year.

use egui::{Align2, Rect};
use lucide_icons::Icon;

use crate::controller::online::messages::{OnlineCommand, OnlineRefusal, Source};
use crate::online::{FIRST_YEAR, Reach};
use crate::storage::fetched::TOURNAMENT_CREDIT;
use crate::storage::token::Token;
use crate::view::phrases::account_name;
use crate::view::theme;
use crate::view::widgets::button::{self, Button};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::fetching::{form, refuse, status};
use crate::view::widgets::field::Field;
use crate::view::widgets::sheet::{self, CONTROL, GAP};
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let mut area = sheet::open(surface, area, "Games from the web");
    if let Some(status) = status(surface.session) {
        status.show_below(surface, &mut area);
    }
    sheet::body(surface, area, |surface, column| {
        form(surface, column, true);
        accounts(surface, column);
        tournaments(surface, column);
        token(surface, column);
    });
}

fn accounts(surface: &mut Surface<'_>, column: &mut Rect) {
    let session = surface.session;
    let is_free = session.online().fetch().is_none();
    for account in &session.settings().accounts {
        let mut line = column.cut_top(CONTROL, 4.0);
        let fetch = |reach| OnlineCommand::Fetch(Source::Account(account.clone(), reach));
        let buttons = [
            (
                Icon::X,
                "Forget; the file stays",
                OnlineCommand::Drop(account.clone()),
            ),
            (
                Icon::History,
                "Fetch older games too",
                fetch(Reach::Further),
            ),
            (Icon::RefreshCw, "Fetch the new games", fetch(Reach::Recent)),
        ];
        let name = account_name(account);
        for (icon, tip, command) in buttons {
            let button = Button::icon(icon, format!("{tip} ({name})"), command);
            button
                .enabled(is_free)
                .show(surface, line.cut_right(CONTROL, 0.0));
        }
        surface.text(
            line,
            Align2::LEFT_CENTER,
            &name,
            theme::medium(13.5),
            surface.colors.text,
        );
    }
    column.cut_top(GAP, 0.0);
}

fn tournaments(surface: &mut Surface<'_>, column: &mut Rect) {
    let session = surface.session;
    let (cx, is_free) = (session.context(), session.online().fetch().is_none());
    let this_year = cx.world.calendar.map_or(FIRST_YEAR, |today| today().year());
    let year = |year: i16| {
        let source = Source::Tournaments(year);
        let file = cx.world.folder().map(|it| source.file(it));
        let is_there = cx.collections().any(|it| Some(it) == file.as_ref());
        let tip = if is_there {
            "Fetch the months that are new"
        } else {
            "A large download, a file a month"
        };
        Button::text(year.to_string(), OnlineCommand::Fetch(source))
            .tooltip(tip)
            .chosen(is_there)
            .enabled(is_free)
    };
    sheet::heading(surface, column, "Tournament games, by the year");
    let years = (FIRST_YEAR..=this_year).rev().map(year).collect();
    button::flow(surface, column, CONTROL, 6.0, years, usize::MAX);
    sheet::remark(surface, column, TOURNAMENT_CREDIT);
}

fn token(surface: &mut Surface<'_>, column: &mut Rect) {
    let field = Field {
        is_secret: true,
        limit: 600,
        ..Field::line("Lichess token", "Lichess token (optional)")
    };
    let id = field.id.with("text");
    let mut text: String = surface.ui.data(|it| it.get_temp(id)).unwrap_or_default();
    let mut line = column.cut_top(CONTROL, 6.0);
    let (place, is_entered) = (line.cut_right(96.0, 6.0), field.is_entered(surface));
    text = field.show(surface, line, &text).unwrap_or(text);
    let (label, command) = match Token::new(&text) {
        _ if text.is_empty() => ("Use none", OnlineCommand::Token(None).into()),
        Some(token) => ("Keep", OnlineCommand::Token(Some(token)).into()),
        None => ("Keep", refuse(OnlineRefusal::NotAToken)),
    };
    if Button::inert(label).is_clicked(surface, place) || is_entered && !text.is_empty() {
        surface.send(command);
        text.clear();
    }
    surface.ui.data_mut(|it| it.insert_temp(id, text));
    sheet::remark(
        surface,
        column,
        "With one, your own games come three times as fast. Make it at lichess.org/account/oauth/token; it needs no rights.",
    );
}
