//! `tabiya search`: the games that match, as PGN, or their number.

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use shakmaty::{Chess, Color};
use tempfile::NamedTempFile;

use super::input::{self, InputError};
use crate::index::{self, Ending, Query};
use crate::model::fen;
use crate::pgn::{self, Reader};
use crate::storage::collection::{self, Collection, OpenError};

#[derive(clap::Args)]
pub struct Arguments {
    /// Files of games, plain or compressed; - is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Games that reach this position, by any order of moves. Its move counters are ignored
    #[arg(long, value_parser = fen::read)]
    fen: Option<Chess>,
    /// Games of a player whose name holds these words. Case and accents do not matter
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// The side that this player had
    #[arg(long, requires = "player", value_name = "white|black", value_parser = color)]
    color: Option<Color>,
    /// Games with each of these words in a player, the event, the opening, its code or the year
    #[arg(long, value_name = "WORDS")]
    text: Option<String>,
    /// Games that ended so
    #[arg(long, value_name = "1-0|0-1|1/2-1/2", value_parser = ending)]
    result: Option<Ending>,
    /// The least rating of the player that is named, or else of both
    #[arg(long, value_name = "ELO")]
    min_rating: Option<u16>,
    /// Print only how many games match
    #[arg(long)]
    count: bool,
}

pub fn run(arguments: &Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let data_dir = crate::storage::data_dir(data_dir);
    let query = arguments.query();
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut found, mut faults) = (0, 0);
    for path in &arguments.files {
        let games = match Games::open(path, data_dir.as_deref()) {
            Ok(games) => games,
            Err(error) => {
                super::report(&error);
                faults += 1;
                continue;
            }
        };
        faults += report_faults(path, &games.collection);
        let hits = index::search(&games.collection.index, &query);
        found += hits.len();
        if !arguments.count {
            let numbers: Vec<u32> = hits.iter().map(|hit| hit.game).collect();
            print(path, &games.collection, &numbers, &mut out)?;
        }
    }
    if arguments.count {
        writeln!(out, "{found}")?;
    }
    out.flush()?;
    match faults {
        0 => Ok(()),
        count => Err(format!("games or files that could not be searched whole: {count}").into()),
    }
}

impl Arguments {
    fn query(&self) -> Query {
        Query {
            text: self.text.clone().unwrap_or_default(),
            player: self.player.clone(),
            result: self.result,
            color: self.color,
            least_rating: self.min_rating,
            position: self.fen.clone(),
            ..Query::default()
        }
    }
}

fn color(text: &str) -> Result<Color, &'static str> {
    text.to_lowercase().parse().or(Err("write white or black"))
}

fn ending(text: &str) -> Result<Ending, &'static str> {
    let ending = Ending::ALL.into_iter().find(|it| it.as_str() == text);
    ending.ok_or("write 1-0, 0-1 or 1/2-1/2")
}

struct Games {
    collection: Collection,
    /// Standard input is read twice, to index it and to print from it, so it is kept here.
    _copy: Option<NamedTempFile>,
}

impl Games {
    fn open(path: &Path, data_dir: Option<&Path>) -> Result<Self, InputError> {
        let unreadable = |error| InputError::Unreadable(input::name(path), error);
        let copy = input::is_stream(path)
            .then(|| input::open(path))
            .transpose()?
            .map(copy_of);
        let copy = copy.transpose().map_err(unreadable)?;
        let file = copy.as_ref().map_or(path, NamedTempFile::path);
        let data_dir = data_dir.filter(|_| copy.is_none());
        let opened = collection::open(file, data_dir, &AtomicBool::new(false), &mut |_, _| {});
        let collection = opened.map_err(|error| match error {
            OpenError::Missing(_) => unreadable(io::Error::other("there is no such file")),
            OpenError::Unreadable(_, reason) => unreadable(io::Error::other(reason)),
            OpenError::Cancelled(_) => unreadable(io::ErrorKind::Interrupted.into()),
        })?;
        if collection.index.is_empty() && collection.cut_short.is_none() {
            return Err(InputError::NoGame(input::name(path)));
        }
        Ok(Self {
            collection,
            _copy: copy,
        })
    }
}

fn copy_of(mut stream: impl io::Read) -> io::Result<NamedTempFile> {
    let mut copy = NamedTempFile::new()?;
    io::copy(&mut stream, &mut copy)?;
    Ok(copy)
}

/// Every fault is told, since the part of a game that was not read might have matched.
fn report_faults(path: &Path, collection: &Collection) -> usize {
    let (name, index) = (input::name(path), &collection.index);
    let faulty = Query {
        only_faulty: true,
        ..Query::default()
    };
    for game in index::search(index, &faulty)
        .iter()
        .map(|hit| hit.game as usize)
    {
        let error = index.row(game).error.unwrap_or_default();
        super::report(&format!("{name}, game {}, {error}", game + 1));
    }
    if let Some(reason) = &collection.cut_short {
        super::report(&format!("cannot read the rest of {name}: {reason}"));
    }
    index.faulty() + usize::from(collection.cut_short.is_some())
}

/// As standard PGN: a game's own text, with no tags or no result, could run into the next.
fn print(
    path: &Path,
    collection: &Collection,
    games: &[u32],
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let printed = collection.read_games(games, |game, text| -> Result<(), Box<dyn Error>> {
        let place = collection.index.extent(game as usize).place();
        let Some(entry) = Reader::resume(text.as_bytes(), place).next().transpose()? else {
            return Ok(());
        };
        let noted = entry.error.map(|error| error.note_in(&entry.game));
        let text = pgn::write(&noted.unwrap_or(entry.game));
        Ok(writeln!(out, "{text}")?)
    });
    printed.map_err(|error| match error.downcast_ref() {
        Some(OpenError::Unreadable(_, reason)) => {
            InputError::Unreadable(input::name(path), io::Error::other(reason.clone())).into()
        }
        _ => error,
    })
}
