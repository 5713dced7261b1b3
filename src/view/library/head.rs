//! Which collection is shown, what is looked for in it, and what can be done with its games.

use egui::{Align2, Rect, vec2};
use lucide_icons::Icon;

use super::words::{collection_name, tally};
use crate::controller::command::Command;
use crate::controller::files::messages::FileCommand;
use crate::controller::library::messages::{ChangeCommand, LibraryCommand, Refinement};
use crate::controller::session::Session;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::model::words::grouped;
use crate::view::widgets::button::{self, Button, Look};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::field::Field;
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
    button::row(
        surface,
        area.cut_top(CONTROL, 0.0),
        6.0,
        actions(surface.session),
    );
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

fn search(surface: &mut Surface<'_>, mut area: Rect) {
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

fn actions(session: &Session) -> Vec<Button> {
    let action = |icon, label: &str, tooltip: &str, command: Command| {
        Button::icon(icon, tooltip, command)
            .labelled(label)
            .look(Look::Raised)
    };
    let library = session.library().listing();
    let can_change = !library
        .found
        .as_ref()
        .is_some_and(|it| it.collection.is_compressed);
    let pick = |purpose| FileCommand::Pick(purpose).into();
    if library.selection.count() == 0 {
        return vec![
            action(
                Icon::FilePlus,
                "Add a file",
                "Add a PGN file to the library; the file stays as it is",
                pick(Purpose::Collection),
            )
            .look(Look::Accent),
            action(
                Icon::Download,
                "Import",
                "Copy a file's games into this collection",
                pick(Purpose::Import),
            )
            .enabled(can_change),
            action(
                Icon::Plus,
                "This game",
                "Add the open game to this collection",
                ChangeCommand::AddOpenGame.into(),
            )
            .enabled(can_change && !session.game().is_blank()),
        ];
    }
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
            "Review these games of yours, for cards",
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
        .enabled(can_change),
    ]
}
