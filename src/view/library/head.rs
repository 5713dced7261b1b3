//! Which collection is shown, what is looked for in it, and what can be done with its games.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;
use shakmaty::Color;

use super::collections;
use super::words::tally;
use crate::controller::command::Command;
use crate::controller::files::messages::FileCommand;
use crate::controller::insights::messages::InsightCommand;
use crate::controller::library::messages::{
    ChangeCommand, ExplorerCommand, LibraryCommand, Refinement,
};
use crate::controller::session::Session;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::words::{grouped, printable, side};
use crate::view::phrases::collection_name;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
use crate::view::widgets::popup::{self, entry};
use crate::view::widgets::row::Row;
use crate::view::widgets::sheet::CONTROL;
use crate::view::widgets::surface::Surface;

const PADDING: f32 = 10.0;
const GAP: f32 = 8.0;
pub const HEIGHT: f32 = 3.0 * CONTROL + 2.0 * (PADDING + GAP);

pub fn search_field() -> Field<'static> {
    Field::line("Search", "Player, event, opening or year")
}

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    surface.card(area);
    let mut area = area.shrink(PADDING);
    collection(surface, area.cut_top(CONTROL, GAP));
    search(surface, area.cut_top(CONTROL, GAP));
    let row = area.cut_top(CONTROL, 0.0);
    match surface.session.library().listing().selection.count() {
        0 => add_games(surface, row),
        _ => button::row(surface, row, 6.0, actions(surface.session)),
    }
}

pub fn add_games(surface: &mut Surface<'_>, area: Rect) {
    let session = surface.session;
    popup::button(
        surface,
        area,
        Button::menu("Add games").look(Look::Accent),
        || {
            let (name, shown) = (
                collection_name(session, None),
                session.library().listing().path.as_ref(),
            );
            let can_change = can_change(session);
            let entries = [
                shown
                    .filter(|it| !collections::is_kept(session, it))
                    .map(|path| {
                        entry(
                            Icon::Pin,
                            format!("Keep {name} in the library"),
                            LibraryCommand::Add(path.clone()),
                        )
                    }),
                Some(entry(
                    Icon::CloudDownload,
                    "From Lichess or Chess.com, or tournaments",
                    ScreenCommand::Open(Sheet::Online),
                )),
                Some(entry(
                    Icon::FilePlus,
                    "A file, as a collection of its own",
                    FileCommand::Pick(Purpose::Collection),
                )),
                can_change.then(|| {
                    entry(
                        Icon::Download,
                        format!("A file's games, into {name}"),
                        FileCommand::Pick(Purpose::Import),
                    )
                }),
                (can_change && !session.game().is_blank()).then(|| {
                    entry(
                        Icon::Plus,
                        format!("The open game, into {name}"),
                        ChangeCommand::AddOpenGame,
                    )
                }),
            ];
            entries.into_iter().flatten().collect()
        },
    );
}

fn can_change(session: &Session) -> bool {
    let found = session.library().listing().found.as_ref();
    !found.is_some_and(|it| it.collection.is_compressed)
}

fn collection(surface: &mut Surface<'_>, mut area: Rect) {
    let session = surface.session;
    let count = match session.library().listing().selection.count() {
        0 | 1 => tally(session),
        chosen => format!("{} chosen", grouped(chosen)),
    };
    let right = area
        .with_min_x(area.center().x - 20.0)
        .translate(vec2(-4.0, 0.0));
    area.max.x = surface
        .quiet_text(right, Align2::RIGHT_CENTER, &count)
        .left()
        - 4.0;
    let name = collection_name(session, None);
    let is_clicked = Row::new(Icon::ChevronsUpDown, name).is_clicked(surface, area);
    if is_clicked {
        surface.send(ScreenCommand::Toggle(Sheet::Collections));
    }
}

pub fn search(surface: &mut Surface<'_>, mut area: Rect) {
    let library = surface.session.library().listing();
    let filters = Button::icon(
        Icon::SlidersHorizontal,
        "Filter and sort",
        ScreenCommand::Toggle(Sheet::Filters),
    );
    filters
        .chosen(library.query.filter_count() > 0)
        .show(surface, area.cut_right(CONTROL, 6.0));
    let position = Button::icon(
        Icon::Grid2x2,
        "Games with the position on the board",
        LibraryCommand::TogglePosition,
    );
    position
        .chosen(library.query.position.is_some())
        .show(surface, area.cut_right(CONTROL, 6.0));
    if !library.query.text.is_empty() {
        let clear = Button::icon(
            Icon::X,
            "Clear the search",
            LibraryCommand::Refine(Refinement::Text(String::new())),
        );
        clear.show(surface, area.cut_right(26.0, 2.0));
    }
    if let Some(text) = search_field().show(surface, area, &library.query.text) {
        surface.send(LibraryCommand::Refine(Refinement::Text(text)));
    }
}

/// For the chosen games.
pub fn actions(session: &Session) -> Vec<Button> {
    let action = |icon, label: &str, tooltip: &str, command: Command| {
        Button::icon(icon, tooltip, command)
            .labelled(label)
            .look(Look::Raised)
    };
    let pick = |purpose| FileCommand::Pick(purpose).into();
    vec![
        action(
            Icon::ArrowUpRight,
            "Open",
            "Open the game on the board (Enter)",
            LibraryCommand::Open.into(),
        )
        .look(Look::Accent),
        action(
            Icon::GraduationCap,
            "Review",
            "Review these games in the background",
            LibraryCommand::Review.into(),
        ),
        action(
            Icon::Upload,
            "Export",
            "Write these games to a file",
            pick(Purpose::Export),
        ),
        action(
            Icon::Trash2,
            "Delete",
            "Delete these games from the file (Delete)",
            ChangeCommand::Delete.into(),
        )
        .enabled(can_change(session)),
    ]
}

/// The names that fit what is being typed, or else the one that has been chosen.
pub fn names(surface: &mut Surface<'_>, area: &mut Rect) {
    let listing = surface.session.library().listing();
    let choose =
        |name: Option<&String>| LibraryCommand::Refine(Refinement::WholeName(name.cloned()));
    let openings = Color::ALL.map(|color| {
        Button::text(
            format!("Openings as {}", side(color)),
            ExplorerCommand::Prepare(color),
        )
        .look(Look::Accent)
    });
    let buttons = match &listing.query.whole_name {
        Some(name) => {
            let chosen =
                Button::icon(Icon::X, "Any player again", choose(None)).labelled(printable(name));
            let weak_spots = Button::text("Weak spots", InsightCommand::ReportOn(name.clone()))
                .look(Look::Plain);
            [chosen.chosen(true)]
                .into_iter()
                .chain(openings)
                .chain([weak_spots])
                .collect()
        }
        None if let Some(event) = &listing.query.event => {
            let any = LibraryCommand::Refine(Refinement::Event(None));
            vec![
                Button::icon(Icon::X, "All events again", any)
                    .labelled(printable(event))
                    .chosen(true),
            ]
        }
        None => {
            let names = listing.found.iter().flat_map(|found| &found.names);
            let offer = |(name, games): &(String, usize)| {
                Button::text(
                    format!("{} · {}", printable(name), grouped(*games)),
                    choose(Some(name)),
                )
                .look(Look::Plain)
            };
            // Without choosing one, the openings are those of every spelling.
            let names = Vec::from_iter(names.map(offer));
            if names.is_empty() {
                names
            } else {
                openings.into_iter().chain(names).collect()
            }
        }
    };
    if !buttons.is_empty() {
        button::flow(surface, area, 30.0, GAP, buttons, 2);
    }
}
