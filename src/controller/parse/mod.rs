//! From a typed line to a [`Command`]: one parser for the terminal, `--console` and the command box.

mod coach;
mod contest;
mod library;
mod setting;

use std::path::PathBuf;

use shakmaty::{Color, Piece, Role, Square};
use thiserror::Error;

pub use self::library::names_in;
use super::analysis::AnalysisCommand;
use super::command::{Annotation, Browse, Command, PlayCommand, Query, Start};
use super::contest::ContestCommand;
use super::editor::EditorCommand;
use super::files::{FileCommand, Place};
use super::library::LibraryCommand;
use super::preferences::PreferenceCommand;
use super::replay::ReplayCommand;
use super::reviewing::ReviewCommand;
use super::screen::ScreenCommand;
use super::training::TrainCommand;
use crate::model::date::{Date, DateError};
use crate::model::fen::{self, FenError};
use crate::model::notes::{Drawing, Ink, MOVE_GLYPHS, POSITION_GLYPHS};
use crate::model::words::{self, QUOTES, quoted};
use crate::storage::game_file::Consent;

/// In bytes.
pub const LONGEST_LINE: usize = 65_536;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum ParseError {
    #[error("the line is longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("write it as: {0}")]
    Usage(&'static str),
    #[error("{} is not {}", quoted(.0), .1)]
    NotA(String, &'static str),
    #[error("the file name's closing quote is missing")]
    OpenQuote,
    #[error(transparent)]
    Fen(#[from] FenError),
    #[error(transparent)]
    Date(#[from] DateError),
}

/// `None` when the words do not fit the usage.
type Parsed = Result<Option<Command>, ParseError>;

/// A command word, as `help` lists it and as it is read.
pub struct Verb {
    /// Starts with the word itself.
    pub usage: &'static str,
    pub meaning: &'static str,
    /// Takes the words after the verb, and the same as one text.
    read: fn(&[&str], &str) -> Parsed,
}

impl Verb {
    pub fn word(&self) -> &'static str {
        self.usage.split(' ').next().unwrap_or_default()
    }
}

const fn verb(
    usage: &'static str,
    meaning: &'static str,
    read: fn(&[&str], &str) -> Parsed,
) -> Verb {
    Verb {
        usage,
        meaning,
        read,
    }
}

#[rustfmt::skip]
pub const VERBS: &[Verb] = &[
    verb("from G1 to F3", "plays a move, as do Nf3, g1f3 and G1 F3", |words, _| Ok(from_to(words).map(|text| PlayCommand::TypedMove(text).into()))),
    verb("valid G1 F3", "says whether a move is legal, and why not", valid),
    verb("moves [G1]", "lists the legal moves", moves),
    verb("at C1", "names the piece on a square", |words, _| on_square(words, |square| Query::At(square).into())),
    verb("board [grid|words]", "shows the position", board),
    verb("fen [FEN]", "shows the position as a FEN, or starts from one", read_fen),
    verb("pgn", "shows the game as PGN", |words, _| alone(words, Query::Pgn)),
    verb("json", "shows the state as JSON", |words, _| alone(words, Query::Json)),
    verb("undo", "takes the move back", |words, _| alone(words, PlayCommand::Undo)),
    verb("redo", "plays it again", |words, _| alone(words, PlayCommand::Redo)),
    verb("start", "looks at the first position", |words, _| alone(words, Browse::First)),
    verb("back", "looks one move back", |words, _| alone(words, Browse::Back)),
    verb("forward", "looks one move on", |words, _| alone(words, Browse::Forward)),
    verb("other", "looks at another move in place of this one", |words, _| alone(words, Browse::OtherLine)),
    verb("end", "looks at the last position", |words, _| alone(words, Browse::Last)),
    verb("replay", "plays the game out from its start", |words, _| alone(words, ReplayCommand::FromStart)),
    verb("flip", "turns the board round", |words, _| alone(words, ScreenCommand::Flip)),
    verb("new [white|black|random] [level N] [match] [5+3] [960|here] [engine NAME]", "starts a game; with a colour, level or engine, against the computer", contest::new),
    verb("rematch", "plays again, with the colours swapped", |words, _| alone(words, ContestCommand::Rematch)),
    verb("hint", "names the piece to move; again, the move", |words, _| alone(words, ContestCommand::Hint)),
    verb("pause", "stops the clocks, or starts them again", |words, _| alone(words, ContestCommand::Pause)),
    verb("resume [builtin]", "goes on after a pause or an engine's fault, or in an opened game against the computer", contest::resume),
    verb("mute", "turns the sound off or on", |words, _| alone(words, PreferenceCommand::ToggleMute)),
    verb("engine [add PATH [ARGUMENTS]|set OPTION=VALUE|remove NAME]", "lists or changes the other engines", contest::engine),
    verb("resign", "gives up", |words, _| alone(words, PlayCommand::Resign)),
    verb("draw", "claims, offers or agrees a draw", |words, _| alone(words, PlayCommand::Draw)),
    verb("coach", "turns coach mode on or off: it offers a take-back after a blunder", |words, _| alone(words, PreferenceCommand::ToggleCoach)),
    verb("tab play|analyse|train|library", "goes to a tab", coach::tab),
    verb("analyse [switch]", "gives the three best lines; or switches between the engines", coach::analyse),
    verb("threat", "says what the other side threatens", |words, _| alone(words, AnalysisCommand::Threat)),
    verb("line 1", "adds one of those lines to the game", coach::line),
    verb("review [again|stop]", "judges every move of the game", coach::review),
    verb("next", "goes to the next mistake, or the next exercise", |words, _| alone(words, ReviewCommand::NextMistake)),
    verb("previous", "goes to the mistake before", |words, _| alone(words, ReviewCommand::PreviousMistake)),
    verb("why", "gives the verdict on the move shown", |words, _| alone(words, ReviewCommand::Why)),
    verb("show", "plays out the line behind that verdict", |words, _| alone(words, ReviewCommand::ShowLine)),
    verb("retry", "lets you look for a better move", |words, _| alone(words, ReviewCommand::TryAgain)),
    verb("mine white|black|none", "says which side you played, so that its mistakes become cards", coach::mine),
    verb("puzzle [THEME|easier|normal|harder]", "sets a puzzle", coach::puzzle),
    verb("card [drop]", "sets one of your own mistakes that is due; or gives it up", coach::card),
    verb("solution", "shows the answer", |words, _| alone(words, TrainCommand::Reveal)),
    verb("progress", "shows your rating, your cards and what costs you most", |words, _| alone(words, TrainCommand::Report)),
    verb("import FILE", "adds the puzzles of a Lichess CSV file", coach::import),
    verb("library [show|add|forget|import|export FILE] [keep|delete|restore|review|stop]", "lists the collections, or acts on the one shown", library::library),
    verb("find [TEXT]", "lists its games by player, event, opening or year", library::find),
    verb("filter position|1-0|draw|0-1|white|black|2000|mine|faulty|none", "narrows that list", library::filter),
    verb("sort file|date|white|black|rating|length", "orders it; again, the other way", library::sort),
    verb("select 1|also 2|all|none", "chooses games of the list", library::select),
    verb("open", "opens the game chosen last", |words, _| alone(words, LibraryCommand::Open)),
    verb("me [NAME; NAME|none]", "lists or sets the names under which you play", library::me),
    verb("explore [masters|white|black|FILE]", "lists the moves played from here", library::explore),
    verb("place black queen D5", "sets up a position; the next move starts a game from it", place),
    verb("remove D5", "takes a piece off", |words, _| on_square(words, |square| EditorCommand::Set(square, None).into())),
    verb("clear", "takes every piece off", |words, _| alone(words, EditorCommand::Clear)),
    verb("turn black", "sets the side to move", turn),
    verb("play", "starts a game from the position set up, or goes back to the open game", |words, _| alone(words, EditorCommand::Play)),
    verb("cancel", "leaves a set-up, a shown line or an exercise, and goes back to the game", |words, _| alone(words, EditorCommand::Close)),
    verb("comment [TEXT]", "sets or removes the move's comment", |_, text| Ok(Some(Annotation::Comment(text.to_owned()).into()))),
    verb("mark !?", "adds or removes a mark on the move", mark),
    verb("arrow G1 [F3] [red|blue|yellow]", "adds or removes an arrow, or a circle", arrow),
    verb("tag White TEXT", "sets a name, the Event, the Date or another tag", tag),
    verb("promote", "makes this side line the main line", |words, _| alone(words, Annotation::PromoteLine)),
    verb("delete", "deletes this move and all after it", |words, _| alone(words, Annotation::DeleteFromHere)),
    verb("load FILE [N]", "opens a file's first game, or game N", load),
    verb("save FILE", "saves the game, and keeps the file's other games", save),
    verb("set [NAME VALUE]", "lists the settings, or changes one", setting::set),
    verb("help", "shows this list", |words, _| alone(words, Query::Help)),
    verb("quit", "ends the program", |words, _| alone(words, Command::Quit)),
];

/// `None` for a blank line. A line that starts with no command word is taken for a move.
pub fn parse(line: &str) -> Result<Option<Command>, ParseError> {
    if line.len() > LONGEST_LINE {
        return Err(ParseError::TooLong);
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    let words: Vec<&str> = line.split_whitespace().collect();
    let Some((first, rest)) = words.split_first() else {
        return Ok(None);
    };
    let command = match VERBS
        .iter()
        .find(|verb| verb.word().eq_ignore_ascii_case(first))
    {
        Some(verb) => {
            (verb.read)(rest, line[first.len()..].trim())?.ok_or(ParseError::Usage(verb.usage))?
        }
        None => PlayCommand::TypedMove(move_text(&words)).into(),
    };
    Ok(Some(command))
}

pub fn is_move(line: &str) -> bool {
    matches!(
        parse(line),
        Ok(Some(Command::Play(PlayCommand::TypedMove(_))))
    )
}

fn alone(words: &[&str], command: impl Into<Command>) -> Parsed {
    Ok(words.is_empty().then(|| command.into()))
}

fn is(word: &str, expected: &str) -> bool {
    word.eq_ignore_ascii_case(expected)
}

fn square(word: &str) -> Result<Square, ParseError> {
    let square = word.to_ascii_lowercase().parse();
    square.map_err(|_| ParseError::NotA(word.to_owned(), "a square from a1 to h8"))
}

fn color(word: &str) -> Result<Color, ParseError> {
    let found = Color::ALL
        .into_iter()
        .find(|&color| is(word, words::color(color)));
    found.ok_or_else(|| ParseError::NotA(word.to_owned(), "white or black"))
}

fn role(word: &str) -> Result<Role, ParseError> {
    let found = Role::ALL
        .into_iter()
        .find(|&role| is(word, words::role(role)));
    found.ok_or_else(|| {
        ParseError::NotA(
            word.to_owned(),
            "a pawn, knight, bishop, rook, queen or king",
        )
    })
}

fn on_square(words: &[&str], command: fn(Square) -> Command) -> Parsed {
    match words {
        [word] => Ok(Some(command(square(word)?))),
        _ => Ok(None),
    }
}

/// The words of a move as notation, without a number or `to`, and with a promotion's name as its letter.
fn move_text(words: &[&str]) -> String {
    let unnumbered = |word: &&str| match word.trim_start_matches(char::is_numeric) {
        rest if rest.starts_with(['.', '…']) => rest.trim_start_matches(['.', '…']).to_owned(),
        _ => (*word).to_owned(),
    };
    let mut parts: Vec<String> = words.iter().map(unnumbered).collect();
    if words.len() > 2 && is(words[1], "to") {
        parts.remove(1);
    }
    if let [_, .., last] = parts.as_mut_slice()
        && let Ok(promotion) = role(last)
    {
        *last = promotion.upper_char().to_string();
    }
    parts.join(" ").trim().to_owned()
}

fn from_to(words: &[&str]) -> Option<String> {
    matches!(words, [_, to, _] | [_, to, _, _] if is(to, "to")).then(|| move_text(words))
}

fn valid(words: &[&str], _: &str) -> Parsed {
    Ok(match words {
        [] => None,
        [from, rest @ ..] if is(from, "from") => from_to(rest),
        _ => Some(move_text(words)),
    }
    .map(|text| Query::Valid(text).into()))
}

fn moves(words: &[&str], _: &str) -> Parsed {
    match words {
        [] => Ok(Some(Query::Moves(None).into())),
        _ => on_square(words, |square| Query::Moves(Some(square)).into()),
    }
}

fn board(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] if is(word, "words") => Ok(Some(Query::Words.into())),
        [word] if is(word, "grid") => Ok(Some(Query::Grid.into())),
        _ => alone(words, Query::Board),
    }
}

fn read_fen(_: &[&str], text: &str) -> Parsed {
    Ok(Some(match text.trim_matches(['"', '\'']) {
        "" => Query::Fen.into(),
        text => Start::From(fen::read(text)?.into()).into(),
    }))
}

fn place(words: &[&str], _: &str) -> Parsed {
    let (side, kind, target) = match words {
        [side, kind, target] => (side, kind, target),
        [side, kind, on, target] if is(on, "on") || is(on, "at") => (side, kind, target),
        _ => return Ok(None),
    };
    let piece = Piece {
        color: color(side)?,
        role: role(kind)?,
    };
    Ok(Some(
        EditorCommand::Set(square(target)?, Some(piece)).into(),
    ))
}

fn turn(words: &[&str], _: &str) -> Parsed {
    match words {
        [word] => Ok(Some(EditorCommand::Turn(color(word)?).into())),
        _ => Ok(None),
    }
}

fn arrow(words: &[&str], _: &str) -> Parsed {
    const INKS: [(&str, Ink); 4] = [
        ("green", Ink::Green),
        ("red", Ink::Red),
        ("blue", Ink::Blue),
        ("yellow", Ink::Yellow),
    ];
    let named = words.split_last().and_then(|(last, rest)| {
        INKS.into_iter()
            .find(|(name, _)| is(last, name))
            .map(|(_, ink)| (rest, ink))
    });
    let (squares, ink) = named.unwrap_or((words, Ink::Green));
    let (from, to) = match squares {
        [only] => (square(only)?, square(only)?),
        [from, to] => (square(from)?, square(to)?),
        _ => return Ok(None),
    };
    Ok(Some(
        Annotation::ToggleDrawing(Drawing { from, to, ink }).into(),
    ))
}

fn mark(_: &[&str], text: &str) -> Parsed {
    let typed = text.replace('-', "−");
    let glyph = MOVE_GLYPHS
        .iter()
        .chain(&POSITION_GLYPHS)
        .find(|glyph| glyph.1 == typed);
    Ok(glyph.map(|glyph| Annotation::ToggleGlyph(glyph.0).into()))
}

/// The result and the start position follow from the game, so they are not set as tags.
fn tag(_: &[&str], text: &str) -> Parsed {
    const NAMES: [&str; 9] = [
        "White",
        "Black",
        "Event",
        "Site",
        "Date",
        "Round",
        "WhiteElo",
        "BlackElo",
        "Annotator",
    ];
    let Some((name, value)) = text.split_once(char::is_whitespace) else {
        return Ok(None);
    };
    let known = NAMES.into_iter().find(|known| is(name, known));
    let expected = "White, Black, Event, Site, Date, Round, WhiteElo, BlackElo or Annotator";
    let name = known.ok_or_else(|| ParseError::NotA(name.to_owned(), expected))?;
    if name == "Date" {
        Date::typed(value.trim())?;
    }
    Ok(Some(
        Annotation::Tag(name.to_owned(), value.trim().to_owned()).into(),
    ))
}

fn load(_: &[&str], text: &str) -> Parsed {
    let (path, options) = file_and_options(text, |word| word.parse::<usize>().is_ok())?;
    let number = match options.as_slice() {
        [] => None,
        [word] => Some(
            word.parse()
                .ok()
                .filter(|&number| number > 0)
                .ok_or_else(|| {
                    ParseError::NotA((*word).to_owned(), "a game's number, counted from 1")
                })?,
        ),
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

/// A file name, in quotes or not, and the words after it. A backslash is part of the name.
fn file_and_options(
    text: &str,
    is_option: impl Fn(&str) -> bool,
) -> Result<(Option<PathBuf>, Vec<&str>), ParseError> {
    let in_quotes = QUOTES
        .iter()
        .find_map(|&(open, close)| Some((text.strip_prefix(open)?, close)));
    let (name, rest) = if let Some((inside, close)) = in_quotes {
        inside.rsplit_once(close).ok_or(ParseError::OpenQuote)?
    } else {
        let mut name = text;
        while let Some((start, _)) = name
            .rsplit_once(char::is_whitespace)
            .filter(|(_, last)| is_option(last))
        {
            name = start.trim_end();
        }
        text.split_at(name.len())
    };
    Ok((
        (!name.is_empty()).then(|| name.into()),
        rest.split_whitespace().collect(),
    ))
}
