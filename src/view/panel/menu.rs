//! The menu.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::command::Command;
use crate::controller::editor::messages::EditorCommand;
use crate::controller::files::messages::{FileCommand, Place};
use crate::controller::play::messages::PlayCommand;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::view::widgets::cut::Cut;
use crate::view::widgets::entries::{Entry, entry, recent_files, rows};
use crate::view::widgets::sheet;
use crate::view::widgets::surface::Surface;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let mut area = sheet::open(surface, area, "Menu");
    let open = ScreenCommand::Toggle;
    let my_games = surface.session.context().world.my_games.clone();
    let mut opening = vec![
        entry(
            Icon::FolderOpen,
            "Open a file",
            FileCommand::Pick(Purpose::Open),
        ),
        entry(Icon::PencilLine, "Enter a game", PlayCommand::Enter),
        entry(
            Icon::ClipboardPaste,
            "Paste a game or a position",
            FileCommand::Paste,
        ),
    ];
    let others = surface
        .session
        .files()
        .place_among_others(surface.session.context());
    opening.extend(others.map(|(list, _)| {
        entry(
            Icon::List,
            "The other games of this file",
            FileCommand::List(list),
        )
    }));
    opening.extend(my_games.map(|path| {
        entry(
            Icon::Library,
            "My games",
            FileCommand::List(Place::File(path)),
        )
    }));

    let mut changing = vec![
        entry(Icon::Tag, "Players, event and result", open(Sheet::Details)),
        entry(
            Icon::MessageSquareText,
            "Comment on this move",
            open(Sheet::Annotate),
        ),
        entry(Icon::Grid2x2, "Set up a position", EditorCommand::Open),
        entry(
            Icon::Play,
            "Play from here",
            open(Sheet::NewGame { from_here: true }),
        ),
    ];
    let is_timed = surface.session.play().is_clock_running();
    changing.extend(is_timed.then(|| entry(Icon::Pause, "Pause the clocks", PlayCommand::Pause)));
    let keeping = vec![
        entry(Icon::Save, "Save", FileCommand::Save),
        entry(
            Icon::Save,
            "Save to another file",
            FileCommand::Pick(Purpose::Save),
        ),
        entry(Icon::Copy, "Copy the game (PGN)", FileCommand::CopyPgn),
        entry(Icon::Copy, "Copy the position (FEN)", FileCommand::CopyFen),
        entry(
            Icon::Image,
            "Picture of the position",
            FileCommand::Pick(Purpose::Png),
        ),
        entry(
            Icon::Film,
            "Animation of the game",
            FileCommand::Pick(Purpose::Gif),
        ),
    ];
    let help = vec![
        entry(Icon::Settings, "Settings", open(Sheet::Settings)),
        entry(Icon::Keyboard, "Keys", open(Sheet::Keys)),
        entry(Icon::Terminal, "Typed commands", Command::Help),
        entry(Icon::Info, "About Tabiya", open(Sheet::About)),
    ];
    // The recent files go last, so that the other rows keep their places.
    let (first, rest) = ([opening, help], [changing, keeping, recent_files(surface)]);
    let second = sheet::second_column(&mut area);
    sheet::body_in_columns(
        surface,
        (area, second),
        |surface, column| groups(surface, column, &first, false),
        |surface, column| groups(surface, column, &rest, second.is_none()),
    );
}

/// With a rule between them, and above the first if it `follows` others.
fn groups(surface: &mut Surface<'_>, column: &mut Rect, groups: &[Vec<Entry>], follows: bool) {
    if !follows {
        *column = column.expand(8.0);
    }
    for (index, group) in groups.iter().filter(|it| !it.is_empty()).enumerate() {
        if index > 0 || follows {
            surface.rule(
                column.shrink2(vec2(10.0, 0.0)),
                column.cut_top(9.0, 0.0).center().y,
            );
        }
        rows(surface, column, group.clone());
    }
}
