//! The games of a collection and the explorer's moves, in words that the panel and the console share.

use shakmaty::Color;

use crate::controller::library::messages::{Games, LibraryRefusal, LibraryReply};
use crate::controller::library::shelves::{Shelf, ShelfState};
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::engine::book;
use crate::index::{Branch, Row, Sort, is_builtin};
use crate::index::{Entrant, Pairing};
use crate::model::notation::san_of;
use crate::model::tags::known_date;
use crate::model::words::{counted, grouped, printable, side};
use crate::storage::collection::changes::Added;
use crate::storage::game_file::Kept;
use crate::view::failure;
use crate::view::phrases::collection_name;
use crate::view::wording::{Help, Said, file_name, is_not};

/// How many the console lists.
const MOST_LISTED: usize = 20;

#[rustfmt::skip]
pub const HELP: Help = &[
    ("library", "lists the collections, or acts on the one shown"),
    ("find", "lists its games by player, event, opening or year"),
    ("filter", "narrows that list"),
    ("sort", "orders it; again, the other way"),
    ("select", "chooses games of the list"),
    ("open", "opens the game chosen last, or the one next to the open game"),
    ("crosstable", "gives the standings of the tournament in the list"),
    ("explore", "lists the moves played from here"),
];

pub fn reply(session: &Session, reply: &LibraryReply) -> Said {
    let games = |count: &usize| counted(*count, "game");
    let of_file = |path, text: String| Said::notice(format!("{}: {text}", file_name(path)));
    let one = |added, duplicates| {
        addition(Added {
            added,
            duplicates,
            faulty: 0,
        })
    };
    match reply {
        LibraryReply::Collections => Said::sheet("Collections", collections(session)),
        LibraryReply::Crosstable => Said::sheet("Crosstable", crosstable(session)),
        LibraryReply::Games => Said::plain(listing(session)),
        LibraryReply::Chosen(count) => Said::plain(format!("{} chosen", games(count))),
        LibraryReply::Branches => Said::plain(branches(session)).spelt_out(),
        LibraryReply::Kept(path, Kept::Added) => of_file(path, one(1, 0)),
        LibraryReply::Kept(path, Kept::WasThere) => of_file(path, one(0, 1)),
        LibraryReply::Kept(path, Kept::Grown) => of_file(
            path,
            "Saved the new moves and notes in the game that was there.".into(),
        ),
        LibraryReply::Imported(path, added) => of_file(path, addition(*added)),
        LibraryReply::Exported(path, count) => {
            Said::notice(format!("Exported {} to {}.", games(count), file_name(path)))
        }
        LibraryReply::Deleted(path, count) => Said::notice(format!(
            "Deleted {} from {}.",
            games(count),
            file_name(path)
        )),
        LibraryReply::Restored(count) => Said::notice(format!("Put back {}.", games(count))),
        LibraryReply::Reviewed {
            games: count,
            mistakes,
        } if *mistakes == 0 => Said::notice(format!("Reviewed {}.", games(count))),
        LibraryReply::Reviewed {
            games: count,
            mistakes,
        } => Said::notice(format!(
            "Reviewed {}: {} to practise in Train.",
            games(count),
            counted(*mistakes, "mistake")
        )),
    }
}

pub fn count_found(session: &Session) -> Option<String> {
    let found = session
        .library()
        .listing()
        .found
        .as_ref()
        .filter(|_| session.boards().tab() == Tab::Library)?;
    Some(counted(found.hits.len(), "game"))
}

/// The game of the list that is on the board.
pub fn chosen_game(session: &Session) -> Option<String> {
    let listing = session.library().listing();
    let row = listing
        .selection
        .row
        .filter(|_| session.boards().tab() == Tab::Library)?;
    let found = listing.found.as_ref()?;
    let game = found
        .collection
        .index
        .row(found.hits.get(row)?.game as usize);
    let (place, all) = (row + 1, found.hits.len());
    Some(format!(
        "{place} of {all}: {}, {}, {}",
        players(&game, None),
        game.result,
        facts(&game)
    ))
}

pub fn refusal(refusal: &LibraryRefusal) -> String {
    match refusal {
        LibraryRefusal::NotARow(word) => is_not(word, "a row of the list, counted from 1"),
        LibraryRefusal::NoCollection => {
            "there is no collection chosen; type library add FILE".into()
        }
        LibraryRefusal::NotInLibrary => "there is no such file in the library".into(),
        LibraryRefusal::Missing(path) => format!("{} is not there", path.display()),
        LibraryRefusal::NotReadToTheEnd => "the file has not been read to its end yet".into(),
        LibraryRefusal::NoList => "there is no list of games".into(),
        LibraryRefusal::NoSuchRow => "there is no such game in the list".into(),
        LibraryRefusal::NoTournament => {
            "the list is not the whole of one event with numbered rounds; type filter event NAME"
                .into()
        }
        LibraryRefusal::Date(reason) => reason.to_string(),
        LibraryRefusal::NothingChosen => "there is no game chosen in the list".into(),
        LibraryRefusal::NoMoveInGame => "there is no move in the open game".into(),
        LibraryRefusal::NoDeletion => "there is no deletion to take back".into(),
        LibraryRefusal::NothingToStop => "there is nothing to stop".into(),
        LibraryRefusal::StillChanging => "the last change is still being written".into(),
        LibraryRefusal::ReviewsFailed(it, done) => {
            format!("{}, after {}", failure::text(it), counted(*done, "game"))
        }
        LibraryRefusal::Exercising => {
            "an exercise is on the board; type play to go back to the game".into()
        }
        LibraryRefusal::NoSuchMove => "there is no such move here".into(),
    }
}

fn addition(it: Added) -> String {
    let mut text = format!("Added {}.", counted(it.added, "game"));
    if it.duplicates > 0 {
        text += &format!(" Skipped {}.", counted(it.duplicates, "duplicate"));
    }
    if it.faulty > 0 {
        text += &format!(" {} cannot be read whole.", grouped(it.faulty));
    }
    text
}

pub fn sort_name(sort: Sort) -> &'static str {
    match sort {
        Sort::File => "File",
        Sort::Date => "Date",
        Sort::White => "White",
        Sort::Black => "Black",
        Sort::Rating => "Rating",
        Sort::Length => "Length",
        Sort::Result => "Result",
        Sort::Opening => "Opening",
        Sort::Round => "Round",
    }
}

/// Such as `Tal (2705) – Petrosian (2645)`.
/// With `most_letters`, each name is cut to that and has no rating, so that both show.
pub fn players(row: &Row<'_>, most_letters: Option<usize>) -> String {
    if !row.title.is_empty() && row.white.is_empty() {
        return printable(row.title);
    }
    let named = |color: Color| {
        let (name, rating) = (
            player(row, color),
            color.fold_wb(row.white_elo, row.black_elo),
        );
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
    Color::ALL.map(named).join(" – ")
}

pub fn player(row: &Row<'_>, color: Color) -> String {
    match color.fold_wb((row.white, row.black), (row.black, row.white)) {
        ("", opponent) if is_builtin(opponent) => "You".to_owned(),
        ("", _) => side(color).to_owned(),
        (name, _) => printable(name),
    }
}

/// Such as `4½`.
pub fn points(halves: u32) -> String {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".to_owned(),
        (whole, 1) => format!("{whole}½"),
        (whole, _) => whole.to_string(),
    }
}

/// The opponent's place, the colour and the result, as in `12w½`.
pub fn pairing(game: &Pairing) -> String {
    let result = game.half_points.map_or("*".to_owned(), points);
    format!("{}{}{result}", game.opponent + 1, game.color.char())
}

fn crosstable(session: &Session) -> String {
    let found = session.library().listing().found.iter();
    let players = found
        .flat_map(|it| &it.crosstable)
        .flat_map(|it| &it.players);
    let line = |(place, it): (usize, &Entrant)| {
        let games = Vec::from_iter(it.games.iter().map(pairing)).join(" ");
        format!(
            "{place}. {}, {}: {games}",
            printable(&it.name),
            points(it.half_points)
        )
    };
    Vec::from_iter((1..).zip(players).map(line)).join("\n")
}

/// What the library looks for, such as `Hart, Mira as White`.
pub fn search_name(session: &Session) -> String {
    let query = &session.library().listing().query;
    let subject = query
        .whole_name
        .as_deref()
        .or(Some(query.text.trim()).filter(|it| !it.is_empty()));
    let subject = subject.map_or_else(|| collection_name(session, None), printable);
    let color = query
        .color
        .map(|it| format!(" as {}", side(it)))
        .unwrap_or_default();
    let is_narrower = query.filter_count() > usize::from(query.color.is_some());
    format!(
        "{subject}{color}{}",
        if is_narrower { ", filtered" } else { "" }
    )
}

pub fn facts(row: &Row<'_>) -> String {
    let (date, opening) = (known_date(row.date), format!("{} {}", row.eco, row.opening));
    let facts: Vec<&str> = [&date, opening.trim(), row.event]
        .into_iter()
        .filter(|it| !it.is_empty())
        .collect();
    printable(row.error.unwrap_or(&facts.join(" · ")))
}

/// Such as `12 of 4,075 games`.
pub fn tally(session: &Session) -> String {
    let library = session.library().listing();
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
    if matches!(shelf.state, ShelfState::Stopped) {
        return Some("only part was read".to_owned());
    }
    let cause = shelf.collection.as_ref()?.cut_short.as_ref()?;
    Some(format!("the last games are missing: {}", printable(cause)))
}

/// What the explorer is counting.
pub fn explored(session: &Session) -> String {
    match &session.library().explorer().games {
        Games::Masters => format!("{} master games, up to the year 2000", grouped(book::GAMES)),
        Games::Own(color) => format!("Your games as {}", side(*color)),
        Games::Search => search_name(session),
        Games::Collection => collection_name(session, None),
        Games::File(path) => collection_name(session, Some(path)),
    }
}

/// White's wins, the draws and Black's wins, as shares of the games that have a result.
pub fn shares(branch: &Branch) -> [f32; 3] {
    let counts = [branch.white_wins, branch.draws, branch.black_wins];
    counts.map(|count| count as f32 / counts.iter().sum::<u32>().max(1) as f32)
}

fn listing(session: &Session) -> String {
    let found = session.library().listing().found.iter();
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
    let shelf = session.library().shelf();
    let gap = shelf.and_then(missing_games).map(|gap| format!(" ({gap})"));
    std::iter::once(tally(session) + &gap.unwrap_or_default())
        .chain(lines)
        .collect()
}

fn branches(session: &Session) -> String {
    let lines = session
        .library()
        .explorer()
        .branches
        .iter()
        .flatten()
        .map(|branch| {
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

fn collections(session: &Session) -> String {
    let lines = session
        .context()
        .collections()
        .map(|path| printable(&path.to_string_lossy()));
    lines
        .reduce(|text, line| text + "\n" + &line)
        .unwrap_or_else(|| "none".to_owned())
}
