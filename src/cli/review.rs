//! `tabiya review`: each game with a verdict on every move, as PGN or JSON.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use serde_json::{Value, json};
use shakmaty::{Move, Position};

use super::input;
use super::output::show_progress;
use crate::app::mailbox::print_warning;
use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::coach::review::{
    HASH_MB, Pace, Review, Subject, Verdict, most_threads, quick_name, review_game, review_quickly,
};
use crate::coach::why::wording;
use crate::engine::analyst::{Analyst, Choice};
use crate::engine::tables::Tables;
use crate::engine::uci::client::{EngineError, Fault, Invocation, find_program, find_stockfish};
use crate::model::game::Game;
use crate::model::notation::{position_before, san_of};
use crate::model::tree::{NodeId, Tree};
use crate::model::words::printable;
use crate::model::{clock, keys};
use crate::pgn;
use crate::storage::networks;
use crate::storage::reviews::ReviewStore;
use crate::storage::{self, settings_file::SettingsFile};
use crate::view::json;

#[derive(clap::Args)]
pub struct Arguments {
    /// A file of games; - is standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
    /// The fast pass for many games. Its results are kept in the data folder
    #[arg(long)]
    quick: bool,
    /// A UCI engine with any arguments, or builtin [default: the one that analyses in the window; with --quick, builtin]
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,
}

pub fn run(arguments: &Arguments, data_dir: Option<PathBuf>) -> Result<(), Box<dyn Error>> {
    let games = input::games(&arguments.file)?;
    let store = ReviewStore::new(storage::data_dir(data_dir.clone()).as_deref());
    let folder = storage::data_dir(data_dir);
    let mut settings = folder
        .as_deref()
        .map(|it| SettingsFile::in_folder(it).read().0)
        .unwrap_or_default();
    settings.offer_stockfish(find_stockfish().as_deref());
    let tables = settings.tablebases.as_deref().map(Tables::open).transpose();
    let tables = tables
        .inspect_err(|it| print_warning(&it.to_string()))
        .ok()
        .flatten()
        .unwrap_or_default();
    let choice = match &arguments.engine {
        Some(path) => engine_at(path),
        None if arguments.quick => Choice::Builtin,
        None => settings.analyst(),
    };
    let mut analyst = None;
    let mut review = |game: &Game, number| {
        let (subject, means) = (Subject::of(game), (&choice, &tables));
        let mut review = match arguments.quick {
            true => review_once(&subject, means, &mut analyst, &store)?,
            false => review(subject, means, number)?,
        };
        let network = folder
            .as_deref()
            .and_then(|it| networks::nearest(it, settings.rating_in(game.tags())));
        network.iter().for_each(|it| review.rate_ease(it));
        Ok::<_, EngineError>(review)
    };
    let _ = writeln!(io::stderr(), "Reviewing with {}", printable(choice.name()));
    let mut refused = 0;
    for entry in games {
        let entry = entry?;
        let number = entry.number;
        let reviewed = match input::playable(&arguments.file, entry) {
            Err(fault) => Err(fault),
            Ok(game) => match review(&game, number) {
                // Any other fault of the engine would recur in every game.
                Err(error) if error.fault == Fault::NoChess960 => Err(format!(
                    "{}, game {number}: {error}",
                    input::name(&arguments.file)
                )),
                other => Ok((other?, game)),
            },
        };
        match reviewed {
            Ok((review, game)) if arguments.json => {
                writeln!(
                    io::stdout(),
                    "{}",
                    json::line(&game_json(number, &game, &review))
                )?;
            }
            Ok((review, mut game)) => {
                review.write_into(&mut game);
                writeln!(io::stdout(), "{}", pgn::write(&game))?;
            }
            Err(reason) => {
                refused += 1;
                super::report(&reason);
            }
        }
    }
    match refused {
        0 => Ok(()),
        count => Err(format!("games left out: {count}").into()),
    }
}

/// A bare name is looked for among the installed programs first.
fn engine_at(path: &Path) -> Choice {
    let invocation = match path.to_str() {
        Some("builtin") => return Choice::Builtin,
        Some(text) => find_program(text).map_or(Invocation::Typed(text.to_owned()), Into::into),
        None => path.to_owned().into(),
    };
    Choice::External(invocation.resolve(Path::to_owned))
}

fn review(
    subject: Subject,
    means @ (choice, _): (&Choice, &Tables),
    number: usize,
) -> Result<Review, EngineError> {
    let (threads, never) = (most_threads(), AtomicBool::new(false));
    let mut review = Review::new(subject.clone(), choice.name());
    let done = review_game(&subject, means, threads, &never, &mut |finding| {
        review.take(finding);
        show_progress(&format!("Game {number}: {:.0}%", 100.0 * review.progress()));
    });
    show_progress("");
    done.map(|()| review)
}

/// Takes the review that is kept, if the same engine made it as quickly.
fn review_once(
    subject: &Subject,
    (choice, tables): (&Choice, &Tables),
    analyst: &mut Option<Analyst>,
    store: &ReviewStore,
) -> Result<Review, EngineError> {
    let (kept, never) = (store.get(subject), AtomicBool::new(false));
    if let Some(same) = kept.as_ref().filter(|it| it.engine == quick_name(choice)) {
        return Ok(same.clone());
    }
    let mut engine = analyst
        .take()
        .map_or_else(|| Analyst::start(choice, HASH_MB, &never), Ok)?;
    let review = review_quickly(subject, &mut engine, tables, &never)?;
    *analyst = Some(engine);
    if kept.is_none() && !subject.moves.is_empty() {
        // It is printed all the same.
        store.put(&review).ok();
    }
    Ok(review)
}

fn game_json(number: usize, game: &Game, review: &Review) -> Value {
    let nodes = game.tree().line_after(Tree::ROOT);
    let moves = nodes.zip(&review.verdicts).enumerate();
    let moves = moves
        .filter_map(|(index, (node, verdict))| move_json(index, game, node, verdict.as_ref()?));
    json!({
        "game": number,
        "engine": printable(&review.engine),
        "accuracy": json::accuracy(review),
        "story": review.story(game, Default::default()).as_ref().map(wording::story),
        "moves": Vec::from_iter(moves),
    })
}

fn move_json(index: usize, game: &Game, node: NodeId, verdict: &Verdict) -> Option<Value> {
    let (before, played) = (
        position_before(game.tree(), node),
        game.tree()[node].played()?,
    );
    let pace = Pace::of(game, node).filter(|_| verdict.class.is_error());
    let uci = |m: &Move| m.to_uci(before.castles().mode()).to_string();
    let line = |moves: &[Move]| moves.iter().map(uci).collect::<Vec<_>>();
    let why = &verdict.explanation;
    Some(json!({
        "ply": index + 1,
        "san": san_of(before, played),
        "class": verdict.class.key(),
        "best": verdict.best.as_ref().map(uci),
        "line": line(&why.line),
        "best_line": line(&why.best_line),
        "motif": why.motif.map(Motif::key),
        "text": why.text,
        "best_text": why.best_text,
        "seconds": clock::spent(game, node).map(|it| it.as_secs_f64()),
        "time_text": pace.map(wording::pace).unwrap_or_default(),
        "ease": why.ease.map(|it| json!({"rating": it.rating, "percent": it.percent})),
        "missed": why.is_missed,
        "drop": verdict.drop,
        "eval": match verdict.evaluation {
            Evaluation::Centipawns(lead) => json!({"centipawns": lead}),
            Evaluation::Mate { winner, moves } => json!({"mate": moves, "winner": keys::color(winner)}),
        },
    }))
}
