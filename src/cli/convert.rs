//! `tabiya convert`: any games that can be read, as standard PGN.

use std::collections::HashSet;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::input::{self, InputError};
use super::output::cannot_write;
use crate::app::mailbox::print_warning;
use crate::coach::review::Review;
use crate::model::words::printable;
use crate::pgn::{self, Entry, Reader};
use crate::storage::collection::changes::standard_form;
use crate::storage::game_file::{SaveError, change};
use crate::storage::{is_same_file, keep_original};

type Failure = Box<dyn Error>;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of games; - is standard input
    file: PathBuf,
    /// Add the games to this file, and print nothing. If it is FILE itself, convert that in place
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Leave out the records that only Tabiya reads, for games that go to someone else
    #[arg(long)]
    clean: bool,
}

/// How many games had a fault, and how many of those were read only up to it.
#[derive(Clone, Copy, Default)]
struct Faults {
    all: usize,
    cutting: usize,
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    let source = &arguments.file;
    let faults = match arguments
        .output
        .as_deref()
        .filter(|it| it.as_os_str() != "-")
    {
        None => print(arguments, io::stdout().lock())?,
        Some(target) if input::is_device(target) => print(
            arguments,
            File::create(target).map_err(|error| cannot_write(target, &error))?,
        )?,
        Some(target) if is_same_file(source, target) => convert_in_place(arguments)?,
        Some(target) => add_to(arguments, target)?,
    };
    match faults {
        Faults { all: 0, .. } => Ok(()),
        Faults { all, cutting: 0 } => {
            Err(format!("games written whole, with a fault: {all}").into())
        }
        Faults { cutting, .. } => {
            Err(format!("games written only up to their fault: {cutting}").into())
        }
    }
}

/// Gives `write` each game with the text above it, and at last the text below them all.
fn convert(
    Arguments {
        file: source,
        clean,
        ..
    }: &Arguments,
    mut write: impl FnMut(&str, Option<&str>) -> Result<(), Failure>,
) -> Result<Faults, Failure> {
    let mut reader = Reader::new(input::open(source)?);
    reader.take_text_between();
    let (mut faults, mut has_games) = (Faults::default(), false);
    while let Some(entry) = reader.next() {
        let entry = entry.map_err(|error| InputError::Unreadable(input::name(source), error))?;
        let Entry {
            number,
            mut game,
            error,
            ..
        } = entry;
        if let Some(error) = error {
            faults.all += 1;
            faults.cutting += usize::from(error.cuts_game_short());
            super::report(&input::describe(source, number, &error));
            game = error.note_in(&game);
        }
        if *clean {
            game = Review::cleaned(&game);
        }
        write(
            &escaped(&reader.take_text_between()),
            Some(&pgn::write(&game)),
        )?;
        has_games = true;
    }
    if !has_games {
        return Err(InputError::NoGame(input::name(source)).into());
    }
    write(&escaped(&reader.take_text_between()), None)?;
    Ok(faults)
}

/// PGN has one place for text that is no game's: a line that starts with `%`.
fn escaped(text: &str) -> String {
    let lines = text
        .split(['\n', '\r'])
        .map(|line| line.trim_start_matches('\u{feff}').trim());
    let escape = |line: &str| {
        let mark = if line.starts_with('%') { "" } else { "% " };
        format!("{mark}{}\n", printable(&line.replace('\t', " ")))
    };
    lines.filter(|line| !line.is_empty()).map(escape).collect()
}

fn joined(above: &str, game: Option<&str>) -> String {
    game.map_or(above.to_owned(), |game| format!("{above}{game}\n"))
}

fn print(source: &Arguments, out: impl Write) -> Result<Faults, Failure> {
    let mut out = BufWriter::new(out);
    let faults = convert(source, |above, game| {
        Ok(out.write_all(joined(above, game).as_bytes())?)
    })?;
    out.flush()?;
    Ok(faults)
}

/// The games that the target has already are left out, so that a second run adds nothing.
fn add_to(source: &Arguments, target: &Path) -> Result<Faults, Failure> {
    let mut faults = Faults::default();
    change(target, |document, edits| {
        edits.use_unicode();
        let forms =
            (0..document.game_count()).map(|index| Ok(standard_form(&document.text(index)?)));
        let present: HashSet<u64> = forms.collect::<io::Result<_>>()?;
        let (end, mut is_new) = (document.length(), true);
        faults = convert(source, |above, game| {
            is_new = game.map_or(is_new, |game| {
                present.is_empty() || !present.contains(&standard_form(game))
            });
            match game {
                _ if end == 0 => edits.splice(0..0, joined(above, game).as_bytes())?,
                Some(game) if is_new => edits.append_below(above, game)?,
                None if is_new => edits.append_text(above)?,
                _ => {}
            }
            Ok(())
        })?;
        Ok::<_, Failure>(())
    })?;
    Ok(faults)
}

/// The file is its games' only copy, so it is never replaced by games cut short.
fn convert_in_place(source: &Arguments) -> Result<Faults, Failure> {
    let (path, mut faults) = (&source.file, Faults::default());
    change(path, |document, edits| {
        let end = document.length();
        edits.splice(0..end, io::empty())?;
        faults = convert(source, |above, game| {
            Ok(edits.splice(end..end, joined(above, game).as_bytes())?)
        })?;
        if faults.cutting > 0 {
            let name = input::name(path);
            return Err(format!(
                "{name} is left as it was: fix the games above, or write to a new file"
            )
            .into());
        } else if faults.all > 0 || document.has_guesses() {
            let copy = keep_original(path).map_err(SaveError::at(path))?;
            print_warning(&format!(
                "some of the text was in doubt, so the original is kept as {}",
                copy.display()
            ));
        }
        Ok::<_, Failure>(())
    })?;
    Ok(faults)
}
