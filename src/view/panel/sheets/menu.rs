//! The menu.

use egui::{Rect, vec2};
use lucide_icons::Icon;

use crate::controller::command::{Command, Query};
use crate::controller::contest::ContestCommand;
use crate::controller::editor::EditorCommand;
use crate::controller::files::{FileCommand, Place, Purpose, file_name};

use crate::controller::screen::{ScreenCommand, Sheet};
use crate::view::panel::cut::Cut;
use crate::view::panel::row::Row;
use crate::view::panel::surface::Surface;

type Entry = (Icon, String, Command);

fn entry(icon: Icon, title: impl Into<String>, command: impl Into<Command>) -> Entry {
    (icon, title.into(), command.into())
}

/// Lower than other rows, so that the whole menu fits the usual window.
const ROW: f32 = 32.0;

pub fn show(surface: &mut Surface<'_>, area: Rect) {
    let mut area = super::open(surface, area, "Menu");
    let sheet = ScreenCommand::Toggle;
    let my_games = surface.session.files().my_games.clone();
    let mut opening = vec![
        entry(
            Icon::FolderOpen,
            "Open a file",
            FileCommand::Pick(Purpose::Open),
        ),
        entry(
            Icon::ClipboardPaste,
            "Paste a game or a position",
            FileCommand::Paste,
        ),
    ];
    let others = surface.session.files().list_of_open_game();
    opening.extend(others.map(|list| {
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
        entry(Icon::Tag, "Players, event and date", sheet(Sheet::Details)),
        entry(
            Icon::MessageSquareText,
            "Comment on this move",
            sheet(Sheet::Annotate),
        ),
        entry(Icon::Grid2x2, "Set up a position", EditorCommand::Open),
        entry(
            Icon::Play,
            "Play from here",
            sheet(Sheet::NewGame { from_here: true }),
        ),
    ];
    let is_timed = surface.session.contest().is_clock_running();
    changing
        .extend(is_timed.then(|| entry(Icon::Pause, "Pause the clocks", ContestCommand::Pause)));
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
        entry(Icon::Settings, "Settings", sheet(Sheet::Settings)),
        entry(Icon::Keyboard, "Keys", sheet(Sheet::Keys)),
        entry(Icon::Terminal, "Typed commands", Query::Help),
        entry(Icon::Info, "About Tabiya", sheet(Sheet::About)),
    ];
    // The recent files go last, so that the other rows keep their places.
    let (first, rest) = ([opening, help], [changing, keeping, recent_files(surface)]);
    let second = super::second_column(&mut area);
    super::body_in_columns(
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

pub fn recent_files(surface: &Surface<'_>) -> Vec<Entry> {
    let open = |path: &std::path::PathBuf| {
        entry(
            Icon::FileText,
            file_name(path),
            FileCommand::Open(Place::File(path.clone()), None),
        )
    };
    surface.session.files().recent.iter().map(open).collect()
}

pub fn rows(surface: &mut Surface<'_>, column: &mut Rect, entries: Vec<Entry>) {
    for (icon, title, command) in entries {
        Row::new(icon, title).offer(surface, column.cut_top(ROW, 0.0), command);
    }
}
