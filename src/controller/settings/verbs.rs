//! The words that list and change settings.

use super::messages::{Listed, Setting, SettingsCommand, SettingsRefusal};
use crate::controller::shared::syntax::{Parsed, Verb, alone, file, is, read_as, verb};
use crate::engine::uci::client::Invocation;
use crate::settings::Skill;
use crate::settings::appearance::{BoardTheme, ZOOMS};
use crate::settings::switch::Switch;

pub const VERBS: &[Verb] = &[
    verb("set [NAME VALUE]", set),
    verb("mute", |words, _| alone(words, SettingsCommand::ToggleMute)),
    verb("coach", |words, _| {
        alone(words, SettingsCommand::ToggleCoach)
    }),
    verb(
        "engine [add PATH [ARGUMENTS]|set OPTION=VALUE|remove NAME]",
        engine,
    ),
    verb("me [NAME; NAME|none]", |_, text| match text {
        "" => read_as(SettingsCommand::List(Listed::OwnNames)),
        _ if is(text, "none") => read_as(SettingsCommand::OwnNames(Vec::new())),
        _ => read_as(SettingsCommand::OwnNames(names_in(text))),
    }),
];

/// Semicolons part them, since a name may hold a comma.
pub fn names_in(text: &str) -> Vec<String> {
    let names = text.split(';').map(str::trim).filter(|it| !it.is_empty());
    names.map(str::to_owned).collect()
}

fn set(words: &[&str], text: &str) -> Parsed {
    let Some(&name) = words.first() else {
        return read_as(SettingsCommand::List(Listed::Settings));
    };
    let value = text[name.len()..].trim();
    let not = |what: fn(String) -> SettingsRefusal| what(value.to_owned());
    read_as(SettingsCommand::Set(match name.to_lowercase().as_str() {
        "board" => {
            let theme = BoardTheme::ALL.into_iter().find(|it| is(value, it.key()));
            Setting::Board(theme.ok_or(not(SettingsRefusal::NotATheme))?)
        }
        "skill" => Setting::Skill(
            Skill::ALL
                .into_iter()
                .find(|it| is(value, it.key()))
                .ok_or(not(SettingsRefusal::NotASkill))?,
        ),
        "zoom" => match value.trim_end_matches('%').trim().parse() {
            Ok(zoom) if (ZOOMS[0]..=ZOOMS[ZOOMS.len() - 1]).contains(&zoom) => Setting::Zoom(zoom),
            _ => return Err(not(SettingsRefusal::NotAZoom).into()),
        },
        "lines" => {
            let count = value
                .parse::<usize>()
                .ok()
                .and_then(|it| it.try_into().ok());
            Setting::Lines(count.ok_or(not(SettingsRefusal::NotALineCount))?)
        }
        "tablebases" if is(value, "none") => Setting::Tables(None),
        "tablebases" => Setting::Tables(Some(file(value)?.ok_or(not(SettingsRefusal::NotTables))?)),
        "pieces" if is(value, "builtin") => Setting::Pieces(None),
        "pieces" => Setting::Pieces(Some(file(value)?.ok_or(not(SettingsRefusal::NotAFolder))?)),
        key => match Switch::ALL.into_iter().find(|switch| switch.key() == key) {
            Some(switch) if is(value, "on") => Setting::Turn(switch, true),
            Some(switch) if is(value, "off") => Setting::Turn(switch, false),
            Some(_) => return Err(not(SettingsRefusal::NotOnOrOff).into()),
            None => return Err(SettingsRefusal::NotASetting(name.to_owned()).into()),
        },
    }))
}

fn engine(words: &[&str], text: &str) -> Parsed {
    let Some(action) = words.first() else {
        return read_as(SettingsCommand::List(Listed::Engines));
    };
    let rest = text[action.len()..].trim();
    read_as(match rest.split_once('=') {
        _ if rest.is_empty() => return Ok(None),
        Some((name, value)) if is(action, "set") => SettingsCommand::SetOption {
            name: name.trim().to_owned(),
            value: value.to_owned(),
        },
        _ if is(action, "add") => SettingsCommand::Examine(Invocation::Typed(rest.to_owned())),
        _ if is(action, "remove") => SettingsCommand::RemoveEngine(rest.to_owned()),
        _ => return Ok(None),
    })
}
