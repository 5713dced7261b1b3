//! Keyboard shortcuts. They use Ctrl or non-letter keys, since letters are for typing moves.

use egui::{Event, Key, KeyboardShortcut, Modifiers};

use crate::controller::analysis::AnalysisCommand;
use crate::controller::command::{Browse, Command, PlayCommand};
use crate::controller::contest::ContestCommand;
use crate::controller::editor::EditorCommand;
use crate::controller::files::{FileCommand, Purpose};
use crate::controller::preferences::PreferenceCommand;
use crate::controller::replay::ReplayCommand;
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::{ScreenCommand, Sheet, Tab};

pub const NEW_GAME: ScreenCommand = ScreenCommand::Toggle(Sheet::NewGame { from_here: false });

const fn bare(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::NONE, key)
}

const fn ctrl(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND, key)
}

const fn ctrl_shift(key: Key) -> KeyboardShortcut {
    KeyboardShortcut::new(Modifiers::COMMAND.plus(Modifiers::SHIFT), key)
}

/// Where a command has several keys, its tooltip names the first.
fn shortcuts() -> Vec<(KeyboardShortcut, Command)> {
    vec![
        (bare(Key::Home), Browse::First.into()),
        (bare(Key::ArrowUp), Browse::First.into()),
        (bare(Key::ArrowLeft), Browse::Back.into()),
        (bare(Key::ArrowRight), Browse::Forward.into()),
        (bare(Key::End), Browse::Last.into()),
        (bare(Key::ArrowDown), Browse::Last.into()),
        (bare(Key::Escape), Command::Cancel),
        (ctrl(Key::Z), PlayCommand::Undo.into()),
        (ctrl(Key::Y), PlayCommand::Redo.into()),
        (ctrl_shift(Key::Z), PlayCommand::Redo.into()),
        (bare(Key::Space), ReplayCommand::Toggle.into()),
        (bare(Key::F10), ScreenCommand::Toggle(Sheet::Menu).into()),
        (ctrl(Key::N), NEW_GAME.into()),
        (ctrl(Key::Num1), Tab::Play.into()),
        (ctrl(Key::Num2), Tab::Analyse.into()),
        (ctrl(Key::Num3), Tab::Train.into()),
        (ctrl(Key::Num4), Tab::Library.into()),
        (ctrl(Key::R), ReviewCommand::Open.into()),
        (bare(Key::PageDown), ReviewCommand::NextMistake.into()),
        (ctrl(Key::ArrowRight), ReviewCommand::NextMistake.into()),
        (bare(Key::PageUp), ReviewCommand::PreviousMistake.into()),
        (ctrl(Key::ArrowLeft), ReviewCommand::PreviousMistake.into()),
        (ctrl_shift(Key::R), ReviewCommand::TryAgain.into()),
        (ctrl(Key::L), ReviewCommand::ShowLine.into()),
        (ctrl(Key::T), AnalysisCommand::ToggleThreat.into()),
        (ctrl(Key::H), ContestCommand::Hint.into()),
        (ctrl(Key::P), ContestCommand::Pause.into()),
        (ctrl(Key::M), PreferenceCommand::ToggleMute.into()),
        (ctrl(Key::O), FileCommand::Pick(Purpose::Open).into()),
        (ctrl(Key::S), FileCommand::Save.into()),
        (ctrl_shift(Key::S), FileCommand::Pick(Purpose::Save).into()),
        (ctrl(Key::C), FileCommand::CopyPgn.into()),
        (ctrl_shift(Key::C), FileCommand::CopyFen.into()),
        (ctrl(Key::V), FileCommand::Paste.into()),
        (ctrl(Key::E), EditorCommand::Open.into()),
        (ctrl(Key::I), ScreenCommand::Toggle(Sheet::Details).into()),
        (ctrl(Key::K), ScreenCommand::Toggle(Sheet::Annotate).into()),
        (ctrl(Key::F), ScreenCommand::Flip.into()),
        (ctrl(Key::B), ScreenCommand::ToggleDrawer.into()),
        (ctrl(Key::Q), Command::Quit),
    ]
}

/// Takes the shortcuts out of egui's input, in the order pressed. A text field keeps the keys
/// that edit text, and the command box keeps Esc while it has something to clear.
pub fn take_pressed(context: &egui::Context, has_command: bool, commands: &mut Vec<Command>) {
    let is_typing = context.text_edit_focused();
    let has_focus = context.memory(|memory| memory.focused().is_some());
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
                Key::Space if has_focus => {}
                Key::Escape if has_command => {}
                _ => {
                    return command_for(key, modifiers)
                        .map(|command| commands.push(command))
                        .is_none();
                }
            }
            true
        });
    });
}

fn command_for(key: Key, modifiers: Modifiers) -> Option<Command> {
    let matches = |keys: &KeyboardShortcut| {
        keys.logical_key == key && modifiers.matches_exact(keys.modifiers)
    };
    shortcuts()
        .into_iter()
        .find(|(keys, _)| matches(keys))
        .map(|(_, command)| command)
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
    let (keys, _) = shortcuts()
        .into_iter()
        .find(|(_, other)| other == command)?;
    Some(keys.format(&egui::ModifierNames::NAMES, context.os().is_mac()))
}
