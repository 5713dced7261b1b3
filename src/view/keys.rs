//! Keyboard shortcuts. They use Ctrl or non-letter keys, since letters are for typing moves.

use std::sync::LazyLock;

use egui::{Event, FocusDirection, Key, KeyboardShortcut, Modifiers};

use crate::controller::analysis::messages::AnalysisCommand;
use crate::controller::board::messages::{BoardCommand, Browse, Readout, ReplayCommand};
use crate::controller::command::Command;
use crate::controller::editor::messages::EditorCommand;
use crate::controller::files::messages::FileCommand;
use crate::controller::library::messages::LibraryCommand;
use crate::controller::play::messages::PlayCommand;
use crate::controller::review::messages::ReviewCommand;
use crate::controller::session::Session;
use crate::controller::settings::messages::{Setting, SettingsCommand};
use crate::controller::shared::places::Tab;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::shared::shown::{MoveCommand, Target};
use crate::settings::switch::Switch;

pub const NEW_GAME: ScreenCommand = ScreenCommand::Toggle(Sheet::NewGame { from_here: false });

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::SHIFT, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// What it does, its keys, and the command. A tooltip names the first key.
type Shortcut = (&'static str, Vec<KeyboardShortcut>, Command);

fn on(
    meaning: &'static str,
    keys: impl Into<Vec<KeyboardShortcut>>,
    command: impl Into<Command>,
) -> Shortcut {
    (meaning, keys.into(), command.into())
}

#[rustfmt::skip]
fn groups() -> [(&'static str, Vec<Shortcut>); 6] {
    let (sheet, set) = (ScreenCommand::Toggle, SettingsCommand::Set);
    [
        ("Moves", vec![
            on("Back", [bare(Key::ArrowLeft), shift(Key::ArrowLeft)], Browse::Back),
            on("Forward", [bare(Key::ArrowRight), shift(Key::ArrowRight)], Browse::Forward),
            on("First position", [bare(Key::Home), bare(Key::ArrowUp)], Browse::First),
            on("Last position", [bare(Key::End), bare(Key::ArrowDown)], Browse::Last),
            on("Another line at this move", [ctrl(Key::ArrowDown)], Browse::OtherLine),
            on("Replay, or pause it", [bare(Key::Space)], ReplayCommand::Toggle),
            on("Undo", [ctrl(Key::Z)], MoveCommand::Undo),
            on("Redo", [ctrl(Key::Y), ctrl_shift(Key::Z)], MoveCommand::Redo),
            on("Let go, or close", [bare(Key::Escape)], Command::Cancel),
        ]),
        ("Without a mouse", vec![
            on("To the board: then arrows and Enter", [bare(Key::F6)], ScreenCommand::ToBoard),
            on("Read the position", [bare(Key::F2)], Readout::Standing),
            on("Read the clocks", [bare(Key::F3)], Readout::Clocks),
        ]),
        ("The game", vec![
            on("New game", [ctrl(Key::N)], NEW_GAME),
            on("Enter a game", [ctrl_shift(Key::N)], PlayCommand::Enter),
            on("Hint", [ctrl(Key::H)], MoveCommand::Hint),
            on("Pause the clocks", [ctrl(Key::P)], PlayCommand::Pause),
            on("Flip the board", [ctrl(Key::F)], BoardCommand::Flip),
            on("Comment", [ctrl(Key::K)], sheet(Sheet::Annotate)),
            on("Players and event", [ctrl(Key::I)], sheet(Sheet::Details)),
            on("Set up a position", [ctrl(Key::E)], EditorCommand::Open),
        ]),
        ("Review and training", vec![
            on("Review the game", [ctrl(Key::R)], ReviewCommand::Open),
            on("Next mistake or exercise", [bare(Key::PageDown), ctrl(Key::ArrowRight)], ReviewCommand::NextMistake),
            on("Previous mistake", [bare(Key::PageUp), ctrl(Key::ArrowLeft)], ReviewCommand::PreviousMistake),
            on("Try again", [ctrl_shift(Key::R)], ReviewCommand::TryAgain),
            on("Show the line", [ctrl(Key::L)], ReviewCommand::ShowLine),
            on("Keep the trial moves", [ctrl(Key::Enter)], AnalysisCommand::KeepTrial),
            on("Show the threat", [ctrl(Key::T)], AnalysisCommand::ToggleThreat),
        ]),
        ("Files", vec![
            on("Open", [ctrl(Key::O)], FileCommand::Pick(Purpose::Open)),
            on("Next game of the list", [ctrl(Key::PageDown)], LibraryCommand::OpenNeighbour(1)),
            on("Previous game", [ctrl(Key::PageUp)], LibraryCommand::OpenNeighbour(-1)),
            on("Save", [ctrl(Key::S)], FileCommand::Save),
            on("Save to another file", [ctrl_shift(Key::S)], FileCommand::Pick(Purpose::Save)),
            on("Copy the game", [ctrl(Key::C)], FileCommand::CopyPgn),
            on("Copy the position", [ctrl_shift(Key::C)], FileCommand::CopyFen),
            on("Paste either", [ctrl(Key::V)], FileCommand::Paste),
        ]),
        ("The window", vec![
            on("Play", [ctrl(Key::Num1)], Tab::Play),
            on("Analyse", [ctrl(Key::Num2)], Tab::Analyse),
            on("Train", [ctrl(Key::Num3)], Tab::Train),
            on("Library", [ctrl(Key::Num4)], Tab::Library),
            on("You", [ctrl(Key::Num5)], Tab::You),
            on("Menu", [bare(Key::F10)], sheet(Sheet::Menu)),
            on("Settings", [ctrl(Key::Comma)], sheet(Sheet::Settings)),
            on("This list", [bare(Key::F1)], sheet(Sheet::Keys)),
            on("Full screen", [bare(Key::F11)], set(Setting::Toggle(Switch::FullScreen))),
            on("Larger panel", [ctrl(Key::Plus), ctrl(Key::Equals), ctrl_shift(Key::Equals)], set(Setting::ZoomIn)),
            on("Smaller panel", [ctrl(Key::Minus)], set(Setting::ZoomOut)),
            on("The usual size", [ctrl(Key::Num0)], set(Setting::Zoom(100))),
            on("Show a folded panel", [ctrl(Key::B)], ScreenCommand::ToggleDrawer),
            on("Sound off or on", [ctrl(Key::M)], SettingsCommand::ToggleMute),
            on("Quit", [ctrl(Key::Q)], Command::Quit),
        ]),
    ]
}

static SHORTCUTS: LazyLock<Vec<(KeyboardShortcut, Command)>> = LazyLock::new(|| {
    let all = groups().into_iter().flat_map(|(_, group)| group);
    all.flat_map(|(_, keys, command)| keys.into_iter().map(move |it| (it, command.clone())))
        .collect()
});

/// A heading, and under it the keys and what they do.
pub type Listed = (&'static str, Vec<(String, &'static str)>);

pub fn listed(context: &egui::Context) -> Vec<Listed> {
    let worded = |heading, lines: &[(&str, &'static str)]| {
        (
            heading,
            lines
                .iter()
                .map(|&(keys, meaning)| (keys.to_owned(), meaning))
                .collect(),
        )
    };
    let anywhere = worded(
        "Anywhere",
        &[
            ("e4, then Enter", "Type a move or a command"),
            ("Tab, Shift+Tab", "Go through the buttons"),
            ("Enter, Space", "Press the marked button"),
            ("PageDown, PageUp", "Scroll a list like this"),
        ],
    );
    let library = worded(
        "The library",
        &[
            ("Any letter", "Search"),
            ("Up, Down", "Show a game"),
            ("Enter", "Open it"),
            ("Ctrl+A", "Choose all"),
            ("Delete", "Delete the chosen games"),
        ],
    );
    let line = |(meaning, keys, _): Shortcut| {
        (
            keys.iter()
                .map(|it| name(context, it))
                .collect::<Vec<_>>()
                .join(", "),
            meaning,
        )
    };
    let shortcuts =
        groups().map(|(heading, group)| (heading, group.into_iter().map(line).collect()));
    [anywhere]
        .into_iter()
        .chain(shortcuts)
        .chain([library])
        .collect()
}

fn name(context: &egui::Context, keys: &KeyboardShortcut) -> String {
    keys.format(&egui::ModifierNames::NAMES, context.os().is_mac())
}

/// Takes the shortcuts out of egui's input, in the order pressed. A text field keeps the keys
/// that edit text, and the command box keeps Esc while it has something to clear.
pub fn take_pressed(
    context: &egui::Context,
    session: &Session,
    has_command: bool,
    commands: &mut Vec<Command>,
) {
    let (is_typing, has_menu) = (
        context.text_edit_focused(),
        egui::Popup::is_any_open(context),
    );
    let has_focus = context.memory(|memory| memory.focused().is_some());
    let (is_in_sheet, mut step) = (
        session
            .screen()
            .sheet_in_sight()
            .is_some_and(|it| *it != Sheet::Annotate),
        None,
    );
    let is_asked = is_coach_asking(session);
    context.input_mut(|input| {
        input.events.retain_mut(|event| {
            let Event::Key {
                key,
                modifiers,
                pressed: true,
                ..
            } = *event
            else {
                return true;
            };
            match key {
                Key::C if is_typing && modifiers.command => *event = Event::Copy,
                Key::X if is_typing && modifiers.command => *event = Event::Cut,
                Key::Z | Key::Y | Key::Home | Key::End if is_typing => {}
                Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown if is_typing => {}
                // In a sheet they go through its choices, as Tab does.
                Key::ArrowUp | Key::ArrowDown if is_in_sheet && modifiers.is_none() => {
                    step = Some(if key == Key::ArrowUp {
                        FocusDirection::Previous
                    } else {
                        FocusDirection::Next
                    });
                    return false;
                }
                Key::Enter if is_asked && !has_focus && !has_command => {
                    commands.push(MoveCommand::Undo.into());
                    return false;
                }
                Key::Space if has_focus => {}
                Key::PageUp | Key::PageDown if is_in_sheet => {}
                Key::Escape if has_command || has_menu => {}
                _ => {
                    return command_for(key, modifiers)
                        .map(|command| commands.push(command))
                        .is_none();
                }
            }
            true
        });
    });
    step.into_iter()
        .for_each(|step| context.memory_mut(|memory| memory.move_focus(step)));
}

/// Enter then gives the answer that the question offers first.
pub fn is_coach_asking(session: &Session) -> bool {
    session.play().coach_warning().is_some()
        && session.boards().shown().target == Target::Game
        && session.screen().sheet_in_sight().is_none()
}

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |keys: &KeyboardShortcut| {
        keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
    };
    SHORTCUTS
        .iter()
        .find(|(keys, _)| matches(keys))
        .map(|(_, command)| command.clone())
}

/// The keys for `command` as a tooltip names them, such as `Ctrl+Z`.
pub fn name_for(context: &egui::Context, command: &Command) -> Option<String> {
    let command = if [
        ScreenCommand::CloseSheet.into(),
        AnalysisCommand::CloseScratch.into(),
    ]
    .contains(command)
    {
        &Command::Cancel
    } else {
        command
    };
    let (keys, _) = SHORTCUTS.iter().find(|(_, other)| other == command)?;
    Some(name(context, keys))
}
