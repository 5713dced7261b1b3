//! The words that build and drill a repertoire.

use super::messages::{Change, Drill, Listed, RepertoireCommand};
use crate::controller::shared::syntax::{
    Parsed, Verb, alone, color, file_and_options, is, read_as, verb,
};
use crate::online::Link;

pub const VERBS: &[Verb] = &[
    verb(
        "repertoire [add FILE black|black|start black|keep|drop|gaps|fill 1|conflicts|chapters|use 1|skip 1]",
        repertoire,
    ),
    verb("drill [white|black|here|chapter 1]", |words, _| {
        read_as(RepertoireCommand::Drill(match words {
            [] => Drill::Whole(None),
            [word] if is(word, "here") => Drill::Here,
            [word] => Drill::Whole(Some(color(word)?)),
            [word, number]
                if is(word, "chapter")
                    && let Ok(number) = number.parse() =>
            {
                Drill::Chapter(number)
            }
            _ => return Ok(None),
        }))
    }),
    verb("today", |words, _| {
        alone(words, RepertoireCommand::Drill(Drill::Today))
    }),
];

fn repertoire(words: &[&str], text: &str) -> Parsed {
    let Some((action, rest)) = words.split_first() else {
        return read_as(RepertoireCommand::Report);
    };
    let number = rest
        .first()
        .and_then(|it| it.parse::<usize>().ok())
        .filter(|&it| it > 0);
    read_as(match (action.to_lowercase().as_str(), rest, number) {
        ("add", ..) => return add(text[action.len()..].trim()),
        ("white" | "black", [], _) => RepertoireCommand::Show(color(action)?),
        ("start", [side], _) => RepertoireCommand::Change(Some(color(side)?), Change::FromOwnGames),
        (action @ ("keep" | "drop"), [], _) => RepertoireCommand::Line(action == "keep"),
        ("gaps", [], _) => RepertoireCommand::List(Listed::Gaps),
        ("conflicts", [], _) => RepertoireCommand::List(Listed::Conflicts),
        ("chapters", [], _) => RepertoireCommand::List(Listed::Chapters),
        ("fill", [_], Some(number)) => RepertoireCommand::Fill(number - 1),
        (action @ ("use" | "skip"), [_], Some(number)) => {
            RepertoireCommand::Change(None, Change::Choose(number, action == "use"))
        }
        _ => return Ok(None),
    })
}

fn add(text: &str) -> Parsed {
    let (Some(path), options) = file_and_options(text, |word| color(word).is_ok())? else {
        return Ok(None);
    };
    let [side] = options[..] else { return Ok(None) };
    let link = path.to_str().and_then(Link::read);
    let change = link.map_or(Change::Import(path), Change::Fetch);
    read_as(RepertoireCommand::Change(Some(color(side)?), change))
}
