//! `tabiya convert`: any games that can be read, as standard PGN.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use super::input;
use super::output::cannot_write;
use crate::pgn::{self, Entry};
use crate::storage::Draft;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of games; - is standard input
    file: PathBuf,
    /// Write to this file, not to standard output. It may be FILE itself
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
}

pub fn run(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let source = &arguments.file;
    let cut_short = match &arguments.output {
        Some(target) if target.as_os_str() != "-" => {
            convert_to_file(source, target).map_err(|error| {
                match error.downcast::<io::Error>() {
                    Ok(error) => cannot_write(target, &error).into(),
                    Err(other) => other,
                }
            })?
        }
        _ => convert(source, io::stdout().lock())?,
    };
    match cut_short {
        0 => Ok(()),
        count => Err(format!("games written only up to their fault: {count}").into()),
    }
}

/// Returns how many games could not be read whole.
fn convert(source: &Path, out: impl Write) -> Result<usize, Box<dyn Error>> {
    let mut out = BufWriter::new(out);
    let mut cut_short = 0;
    for entry in input::games(source)? {
        let Entry {
            number,
            mut game,
            error,
            ..
        } = entry?;
        if let Some(error) = error {
            cut_short += 1;
            super::report(&input::describe(source, number, &error));
            game = error.note_in(&game);
        }
        writeln!(out, "{}", pgn::write(&game))?;
    }
    out.flush()?;
    Ok(cut_short)
}

/// A file that is there is replaced at once or not at all, and never by games cut short: it
/// could be the source, under any name or on standard input, and so their only whole copy.
fn convert_to_file(source: &Path, target: &Path) -> Result<usize, Box<dyn Error>> {
    let old = fs::metadata(target).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return convert(source, File::create(target)?);
    }
    let mut draft = Draft::begin(target)?;
    let cut_short = convert(source, &mut draft)?;
    if cut_short > 0 && old.is_some() {
        let name = input::name(target);
        return Err(format!(
            "{name} is left as it was: fix the games above, or write to a new file"
        )
        .into());
    }
    draft.publish()?;
    Ok(cut_short)
}
