//! What the settings say.

use crate::controller::session::Session;
use crate::controller::settings::messages::{Listed, SettingsRefusal, SettingsReply};
use crate::model::words::{printable, quoted};
use crate::settings::appearance::BoardTheme;
use crate::settings::switch::Switch;
use crate::view::wording::{Help, Said, is_not, on_or_off};

#[rustfmt::skip]
pub const HELP: Help = &[
    ("set", "lists the settings, or changes one"),
    ("mute", "turns the sound off or on"),
    ("coach", "turns coach mode on or off: it offers a take-back after a blunder"),
    ("engine", "lists or changes the other engines"),
    ("me", "lists or sets the names under which you play"),
];

pub fn reply(session: &Session, reply: &SettingsReply) -> Said {
    let names = &session.settings().own_names;
    match reply {
        SettingsReply::List(Listed::Settings) => Said::sheet("Settings", settings(session)),
        SettingsReply::List(Listed::Engines) => Said::sheet("Other engines", engines(session)),
        SettingsReply::List(Listed::OwnNames) if names.is_empty() => {
            Said::sheet("Your names", "none".into())
        }
        SettingsReply::List(Listed::OwnNames) => {
            Said::sheet("Your names", printable(&names.join("; ")))
        }
        SettingsReply::Tables => Said::notice(tables(session)),
        SettingsReply::Muted(is_muted) => {
            Said::notice(format!("Sound is {}", on_or_off(!is_muted)))
        }
        SettingsReply::CoachMode(is_on) => {
            Said::notice(format!("Coach mode is {}", on_or_off(*is_on)))
        }
    }
}

pub fn refusal(refusal: &SettingsRefusal) -> String {
    match refusal {
        SettingsRefusal::NotASetting(word) => is_not(word, "a setting; type set for the list"),
        SettingsRefusal::NotATheme(word) => is_not(word, "green, brown, grey or contrast"),
        SettingsRefusal::NotASkill(word) => is_not(word, "new, beginner, casual, club or strong"),
        SettingsRefusal::NotAZoom(word) => is_not(word, "a percentage from 75 to 200"),
        SettingsRefusal::NotALineCount(word) => is_not(word, "a number from 1 to 5"),
        SettingsRefusal::NotAFolder(word) => is_not(word, "a folder, or builtin"),
        SettingsRefusal::NotTables(word) => is_not(word, "a folder, or none"),
        SettingsRefusal::NotOnOrOff(word) => is_not(word, "on or off"),
        SettingsRefusal::EngineInUse => "that engine is playing the open game".into(),
        SettingsRefusal::NoEngineChosen => {
            "there is no engine chosen: type engine add PATH first".into()
        }
        SettingsRefusal::NoSuchOption { engine, option } => {
            format!("{engine} has no option {}", quoted(option))
        }
        SettingsRefusal::OutOfRange(it) => format!("{} must be {}", it.name, it.kind.values()),
    }
}

pub fn tables(session: &Session) -> String {
    match session.context().world.tables.pieces() {
        0 => "With them, endings get their exact result.".into(),
        pieces => format!("Endings of up to {pieces} pieces get their exact result."),
    }
}

pub fn theme_name(theme: BoardTheme) -> &'static str {
    match theme {
        BoardTheme::Green => "Green",
        BoardTheme::Brown => "Brown",
        BoardTheme::Grey => "Grey",
        BoardTheme::Contrast => "Contrast",
    }
}

/// Each line could be typed after `set`.
fn settings(session: &Session) -> String {
    let settings = session.settings();
    let look = &settings.appearance;
    let pieces = look
        .pieces
        .as_ref()
        .map_or("builtin".into(), |it| it.to_string_lossy());
    let switches = Switch::ALL.map(|it| {
        format!(
            "\n{} {}",
            it.key(),
            if it.is_on(settings) { "on" } else { "off" }
        )
    });
    format!(
        "board {}\npieces {}\nzoom {}\nlines {}\ntablebases {}{}",
        look.board.key(),
        printable(&pieces),
        look.zoom,
        settings.analysis_lines.get(),
        printable(
            &settings
                .tablebases
                .as_ref()
                .map_or("none".into(), |it| it.to_string_lossy())
        ),
        switches.concat()
    )
}

fn engines(session: &Session) -> String {
    let lines = session.settings().engines.iter().map(|engine| {
        let options: String = engine
            .options
            .iter()
            .map(|(name, value)| format!(", {name}={value}"))
            .collect();
        printable(&format!(
            "{}: {}{options}",
            engine.name,
            engine.command_line()
        ))
    });
    lines
        .reduce(|text, line| text + "\n" + &line)
        .unwrap_or_else(|| "none".to_owned())
}
