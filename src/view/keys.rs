//! Keyboard shortcuts. They use Ctrl or non-letter keys, since letters are for typing moves.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::controller::command::{Browse, Command, PlayCommand, ScreenCommand};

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
        (ctrl(Key::N), PlayCommand::New.into()),
        (ctrl(Key::F), ScreenCommand::Flip.into()),
        (ctrl(Key::B), ScreenCommand::ToggleDrawer.into()),
        (ctrl(Key::Q), Command::Quit),
    ]
}

/// Takes the shortcuts out of egui's input, in the order pressed.
pub fn take_pressed(context: &egui::Context, commands: &mut Vec<Command>) {
    context.input_mut(|input| {
        input.events.retain(|event| {
            let command = command_for(event);
            let is_other = command.is_none();
            commands.extend(command);
            is_other
        });
    });
}

fn command_for(event: &egui::Event) -> Option<Command> {
    let egui::Event::Key {
        key,
        modifiers,
        pressed: true,
        ..
    } = event
    else {
        return None;
    };
    let matches = |keys: &KeyboardShortcut| {
        keys.logical_key == *key && modifiers.matches_exact(keys.modifiers)
    };
    shortcuts()
        .into_iter()
        .find(|(keys, _)| matches(keys))
        .map(|(_, command)| command)
}

/// The keys for `command` as a tooltip names them, such as `Ctrl+Z`.
pub fn name_for(context: &egui::Context, command: &Command) -> Option<String> {
    let (keys, _) = shortcuts()
        .into_iter()
        .find(|(_, other)| other == command)?;
    Some(keys.format(&egui::ModifierNames::NAMES, context.os().is_mac()))
}
