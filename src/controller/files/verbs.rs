//! The words that load and save.

use super::messages::{FileCommand, FileRefusal, Place};
use crate::controller::shared::syntax::{Parsed, Verb, file_and_options, is, verb};
use crate::online::Link;
use crate::storage::game_file::Consent;

pub const VERBS: &[Verb] = &[verb("load FILE [N]", load), verb("save FILE", save)];

fn load(_: &[&str], text: &str) -> Parsed {
    if let Some(link) = Link::read(text) {
        return Ok(Some(FileCommand::Fetch(link).into()));
    }
    let (path, options) = file_and_options(text, |word| word.parse::<usize>().is_ok())?;
    let number = match options[..] {
        [] => None,
        [word] if let Ok(number @ 1..) = word.parse() => Some(number),
        [word] => return Err(FileRefusal::NotAGameNumber(word.to_owned()).into()),
        _ => return Ok(None),
    };
    Ok(path.map(|path| FileCommand::Open(Place::File(path), number).into()))
}

fn save(_: &[&str], text: &str) -> Parsed {
    let is_option = |word: &str| is(word, "anyway") || is(word, "utf8");
    let (path, options) = file_and_options(text, is_option)?;
    let has = |option| options.iter().any(|word| is(word, option));
    let consent = Consent {
        changed: has("anyway"),
        utf8: has("utf8"),
    };
    let path = path.filter(|_| options.iter().all(|word| is_option(word)));
    Ok(path.map(|path| FileCommand::SaveTo(path, consent).into()))
}
