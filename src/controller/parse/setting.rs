//! The words of `set`.

use super::{ParseError, Parsed, file_and_options, is};
use crate::controller::command::Query;
use crate::controller::preferences::PreferenceCommand;
use crate::controller::setting::{Setting, Switch};
use crate::settings::appearance::{BoardTheme, ZOOMS};

pub fn set(words: &[&str], text: &str) -> Parsed {
    let Some(name) = words.first() else {
        return Ok(Some(Query::Settings.into()));
    };
    let value = text[name.len()..].trim();
    let not = |expected| ParseError::NotA(value.to_owned(), expected);
    let setting = match name.to_lowercase().as_str() {
        "board" => {
            let theme = BoardTheme::ALL
                .into_iter()
                .find(|theme| is(value, theme.name()));
            Setting::Board(theme.ok_or_else(|| not("green, brown, grey or contrast"))?)
        }
        "zoom" => {
            let zoom = value.trim_end_matches('%').trim().parse().ok();
            let zoom = zoom.filter(|zoom| (ZOOMS[0]..=ZOOMS[ZOOMS.len() - 1]).contains(zoom));
            Setting::Zoom(zoom.ok_or_else(|| not("a percentage from 75 to 200"))?)
        }
        "pieces" if is(value, "builtin") => Setting::Pieces(None),
        "pieces" => Setting::Pieces(Some(
            file_and_options(value, |_| false)?
                .0
                .ok_or_else(|| not("a folder, or builtin"))?,
        )),
        word => {
            let switch = Switch::ALL.into_iter().find(|switch| switch.word() == word);
            let unknown =
                || ParseError::NotA((*name).to_owned(), "a setting; type set for the list");
            let is_on = [("on", true), ("off", false)]
                .into_iter()
                .find(|it| is(value, it.0));
            Setting::Turn(
                switch.ok_or_else(unknown)?,
                is_on.ok_or_else(|| not("on or off"))?.1,
            )
        }
    };
    Ok(Some(PreferenceCommand::Set(setting).into()))
}
