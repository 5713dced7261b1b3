//! The games of a collection and the explorer's moves, in words that the panel and the console share.

use shakmaty::Color;

use crate::controller::explorer::Games;
use crate::controller::library::{Shelf, ShelfState};
use crate::controller::session::Session;
use crate::engine::book;
use crate::index::{BUILTIN_NAME, Branch, Row};
use crate::model::notation::san_of;
use crate::model::tags::known_date;
use crate::model::words::{counted, grouped, printable, side};

/// How many the console lists.
const MOST_LISTED: usize = 20;

/// Such as `Tal (2705) – Petrosian (2645)`.
/// With `most_letters`, each name is cut to that and has no rating, so that both show.
pub fn players(row: &Row<'_>, most_letters: Option<usize>) -> String {
    let player = |name: &str, rating: Option<u16>, color, opponent: &str| {
        let unnamed = if opponent.starts_with(BUILTIN_NAME) {
            "You"
        } else {
            side(color)
        };
        let name = printable(if name.is_empty() { unnamed } else { name });
        match (most_letters, rating) {
            (Some(most), _) if name.chars().count() > most => name
                .chars()
                .take(most.saturating_sub(1))
                .chain(['…'])
                .collect(),
            (None, Some(rating)) => format!("{name} ({rating})"),
            _ => name,
        }
    };
    format!(
        "{} – {}",
        player(row.white, row.white_elo, Color::White, row.black),
        player(row.black, row.black_elo, Color::Black, row.white)
    )
}

/// The date, the opening and the event, or else why the game cannot be read.
pub fn facts(row: &Row<'_>) -> String {
    let (date, opening) = (known_date(row.date), format!("{} {}", row.eco, row.opening));
    let facts: Vec<&str> = [&date, opening.trim(), row.event]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect();
    printable(row.error.unwrap_or(&facts.join(" · ")))
}

pub fn result(result: &str) -> String {
    result
        .replace("1/2", "½")
        .replace('-', "–")
        .replace('*', "")
}

/// Such as `12 of 4,075 games`.
pub fn tally(session: &Session) -> String {
    let library = session.library();
    let all = library
        .found
        .as_ref()
        .map_or(0, |found| found.collection.index.len());
    match library.hits().len() {
        hits if hits == all => counted(all, "game"),
        hits => format!("{} of {}", grouped(hits), counted(all, "game")),
    }
}

/// Why the list lacks some of the file's games, if it does.
pub fn missing_games(shelf: &Shelf) -> Option<String> {
    if shelf.state == ShelfState::Stopped {
        return Some("only part was read".to_owned());
    }
    let cause = shelf.collection.as_ref()?.cut_short.as_ref()?;
    Some(format!("the last games are missing: {}", printable(cause)))
}

/// What the explorer is counting.
pub fn explored(session: &Session) -> String {
    match &session.explorer().games {
        Games::Masters => format!("{} master games, up to the year 2000", grouped(book::GAMES)),
        Games::Own(color) => format!("Your games as {}", side(*color)),
        Games::Collection(path) => session.collection_name(path),
    }
}

/// White's wins, the draws and Black's wins, as shares of the games that have a result.
pub fn shares(branch: &Branch) -> [f32; 3] {
    let counts = [branch.white_wins, branch.draws, branch.black_wins];
    counts.map(|count| count as f32 / counts.iter().sum::<u32>().max(1) as f32)
}

pub(super) fn listing(session: &Session) -> String {
    let found = session.library().found.iter();
    let rows = found.flat_map(|found| {
        found
            .hits
            .iter()
            .map(|hit| found.collection.index.row(hit.game as usize))
    });
    let lines = (1..=MOST_LISTED).zip(rows).map(|(number, row)| {
        format!(
            "\n{number}) {} {}, {}",
            players(&row, None),
            row.result,
            facts(&row)
        )
    });
    let shelf = session
        .shown_collection()
        .and_then(|path| session.library().shelf(path));
    let gap = shelf.and_then(missing_games).map(|gap| format!(" ({gap})"));
    std::iter::once(tally(session) + &gap.unwrap_or_default())
        .chain(lines)
        .collect()
}

pub(super) fn branches(session: &Session) -> String {
    let lines = session.explorer().branches.iter().flatten().map(|branch| {
        let [white, draws, black] = shares(branch).map(|share| 100.0 * share);
        let (san, games) = (
            san_of(session.on_board().position(), branch.played),
            counted(branch.games as usize, "game"),
        );
        format!("\n{san}: {games}, White {white:.0}%, drawn {draws:.0}%, Black {black:.0}%")
    });
    let lines: String = lines.collect();
    explored(session)
        + if lines.is_empty() {
            ": no move from here"
        } else {
            &lines
        }
}

pub(super) fn collections(session: &Session) -> String {
    let lines = session
        .collections()
        .map(|path| printable(&path.to_string_lossy()));
    lines
        .reduce(|text, line| text + "\n" + &line)
        .unwrap_or_else(|| "none".to_owned())
}
