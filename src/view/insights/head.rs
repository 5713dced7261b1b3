//! Whose games the page is about, which of them count, and how far their reviews are.

use std::path::Path;

use egui::{Align2, Rect};
use lucide_icons::Icon;
use shakmaty::Color;

use super::cards::Page;
use crate::coach::insights::Filter;
use crate::controller::insights::messages::{Gathered, InsightCommand, Whose};
use crate::controller::library::messages::LibraryCommand;
use crate::controller::online::messages::OnlineCommand;
use crate::controller::session::Session;
use crate::controller::settings::messages::SettingsCommand;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::speed::Speed;
use crate::model::words::{capitalised, counted, grouped, side};
use crate::view::phrases::{collection_name, time_to_review};
use crate::view::widgets::button::{Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::popup::{self, Entry, choice, entry};
use crate::view::widgets::row::{self, Row};
use crate::view::widgets::surface::Surface;

const HEIGHT: f32 = 30.0;
const GAP: f32 = 8.0;
/// For the count of the games, and its buttons.
const STANDING: f32 = 420.0;

pub fn show(surface: &mut Surface<'_>, area: &mut Rect, games: &Gathered, page: &Page<'_>) {
    let session = surface.session;
    let name = collection_name(session, Some(&games.collection.path));
    let name = match page.voice.is_user || name.starts_with(page.voice.name()) {
        true => name,
        false => format!("{} in {name}", page.voice.name()),
    };
    let mut line = area.cut_top(HEIGHT, GAP);
    let sources = (Button::menu(name), sources(session, games, page));
    for (button, entries) in [sources]
        .into_iter()
        .chain(filters(session.insights().filter()))
    {
        let width = button.width(surface).min(area.width());
        if width > line.width() {
            line = area.cut_top(HEIGHT, GAP);
        }
        popup::button(surface, line.cut_left(width, 6.0), button, || entries);
    }
    if line.width() < STANDING {
        line = area.cut_top(HEIGHT, GAP);
    }
    standing(surface, line, page);
}

/// For a page that has found no game of the user's: any collection's commonest player will do.
pub fn collection_rows(surface: &mut Surface<'_>, column: &mut Rect) {
    let session = surface.session;
    for file in &session.settings().collections {
        let row = Row::new(
            Icon::FileText,
            format!("Look at {}", collection_name(session, Some(file))),
        );
        row.offer(surface, column.cut_top(row::HEIGHT, 0.0), choose(file));
    }
}

fn choose(file: &Path) -> InsightCommand {
    InsightCommand::Choose(Whose {
        file: Some(file.to_owned()),
        player: None,
    })
}

fn sources(session: &Session, games: &Gathered, page: &Page<'_>) -> Vec<Entry> {
    let files = session.context().collections();
    let mut entries = Vec::from_iter(files.map(|file| {
        choice(
            collection_name(session, Some(file)),
            *file == games.collection.path,
            choose(file),
        )
    }));
    if let Some(name) = games
        .player
        .as_ref()
        .filter(|it| session.settings().could_own(it))
    {
        let names = session.settings().own_names.iter().chain([name]).cloned();
        let claim = SettingsCommand::OwnNames(names.collect());
        entries.push(entry(
            Icon::UserPlus,
            format!("I am {}", page.voice.name()),
            claim,
        ));
    }
    let online = ScreenCommand::Open(Sheet::Online);
    entries.push(entry(
        Icon::CloudDownload,
        "Accounts, and older games",
        online,
    ));
    entries
}

fn filters(now: Filter) -> [(Button, Vec<Entry>); 3] {
    let periods = [
        ("All time", None),
        ("Last year", Some(365)),
        ("Last 90 days", Some(90)),
        ("Last 30 days", Some(30)),
    ];
    let periods = periods.map(|(name, days)| (name.to_owned(), Filter { days, ..now }));
    let speeds = [None].into_iter().chain(Speed::ALL.map(Some)).map(|speed| {
        (
            speed.map_or("All speeds".to_owned(), |it| capitalised(it.key())),
            Filter { speed, ..now },
        )
    });
    let colors = [None, Some(Color::White), Some(Color::Black)].map(|color| {
        (
            color.map_or("Both colours".to_owned(), |it| format!("As {}", side(it))),
            Filter { color, ..now },
        )
    });
    [periods.into(), speeds.collect(), colors.into()].map(|options: Vec<(String, Filter)>| {
        let current = options.iter().position(|it| it.1 == now).unwrap_or(0);
        let look = if current > 0 {
            Look::Chosen
        } else {
            Look::Plain
        };
        let button = Button::menu(&options[current].0).look(look);
        let entries = options
            .into_iter()
            .map(|(name, it)| choice(name, it == now, InsightCommand::Filter(it)));
        (button, entries.collect())
    })
}

fn standing(surface: &mut Surface<'_>, mut line: Rect, page: &Page<'_>) {
    let session = surface.session;
    let (all, reviewed) = (page.report.all.count(), page.report.errors.reviewed);
    if !session.settings().accounts.is_empty() {
        let update = Button::icon(
            Icon::RefreshCw,
            "Fetch the new games",
            OnlineCommand::Update,
        );
        update
            .enabled(session.online().fetch().is_none())
            .show_in_corner(surface, &mut line);
    }
    let is_reviewing = !session.settings().reviewing.is_empty();
    if is_reviewing {
        Button::icon(Icon::CircleStop, "Stop the reviews", LibraryCommand::Stop)
            .show_in_corner(surface, &mut line);
    // A few may have no move to judge.
    } else if reviewed + all / 50 < all {
        let review = Button::text("Review them", InsightCommand::ReviewAll);
        review.look(Look::Plain).show_in_corner(surface, &mut line);
    }
    let rest = time_to_review(session)
        .filter(|_| is_reviewing)
        .map(|it| format!(", the rest in {it}"));
    let text = format!(
        "{} · {} reviewed{}",
        counted(all, "game"),
        grouped(reviewed),
        rest.unwrap_or_default()
    );
    surface.quiet_text(
        line.with_max_x(line.right() - 4.0),
        Align2::RIGHT_CENTER,
        &text,
    );
}
