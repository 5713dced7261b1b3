//! How collections, cards, repertoires and fetches stand, in the words that several features show.

use std::path::Path;
use std::sync::Arc;

use shakmaty::{Chess, Move};

use super::wording::{file_name, line};
use crate::coach::repertoire::{Chapter, Course, Departure, Leaver, Repertoire};
use crate::coach::train::Day;
use crate::controller::online::Fetch;
use crate::controller::online::messages::Source;
use crate::controller::session::Session;
use crate::model::account::Account;
use crate::model::game::Game;
use crate::model::notation::{position_before, printed_san};
use crate::model::tree::Tree;
use crate::model::words::{counted, grouped, printable};
use crate::storage::fetched;

/// With no file, that which the library shows.
pub fn collection_name(session: &Session, path: Option<&Path>) -> String {
    match path.or(session.library().listing().path.as_deref()) {
        Some(path) if session.context().world.is_my_games(path) => "My games".to_owned(),
        Some(path) if session.context().world.is_own_file(path) => "Drafts".to_owned(),
        Some(path)
            if session
                .context()
                .world
                .folder()
                .is_some_and(|it| fetched::holds(it, path)) =>
        {
            file_name(&path.with_extension(""))
        }
        Some(path) => file_name(path),
        None => "No collection".to_owned(),
    }
}

/// Such as `about 6 minutes`.
pub fn time_to_review(session: &Session) -> Option<String> {
    let left = session
        .library()
        .reviews()
        .headway
        .time_left(session.context().world.now)?;
    Some(match left.as_secs().div_ceil(60) as usize {
        ..=1 => "a minute".to_owned(),
        minutes @ ..120 => format!("about {minutes} minutes"),
        minutes => format!("about {} hours", minutes / 60),
    })
}

/// How the cards stand, in one line.
pub fn cards(session: &Session) -> String {
    let (progress, today) = (session.training().progress(), session.context().world.day());
    let all = counted(progress.cards().count(), "card");
    match (progress.due(today).len(), progress.next_due(today)) {
        (0, Some(next)) => format!("{all}; the next is due {}", when(next, today)),
        (0, None) => "No cards yet".to_owned(),
        (due, _) => format!("{all}, {due} due today"),
    }
}

/// `today`, `tomorrow` or `in 3 days`.
pub fn when(day: Day, today: Day) -> String {
    match day.0.saturating_sub(today.0) {
        ..=0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        days => format!("in {days} days"),
    }
}

/// Such as `12 known, 3 due, 400 to learn`.
pub fn progress(session: &Session, courses: &[Arc<Course>]) -> String {
    let it = Course::due(
        courses,
        session.training().progress(),
        session.context().world.day(),
    );
    format!(
        "{} known, {} due, {} to learn",
        grouped(it.known),
        grouped(it.due),
        grouped(it.unseen)
    )
}

pub fn chapter_name(it: &Chapter) -> String {
    match it.name.as_str() {
        "" => format!("Chapter {}", it.number),
        name => printable(name),
    }
}

/// Such as `4… Bf5 or 4… Nd7`.
pub fn either(position: &Chess, moves: &[Move]) -> String {
    const MOST: usize = 3;
    let names = Vec::from_iter(moves.iter().take(MOST).map(|&m| line(position, &[m])));
    match moves.len().saturating_sub(MOST) {
        0 => names.join(" or "),
        more => format!("{} or {more} more", names.join(", ")),
    }
}

pub fn departure(tree: &Tree, left: Option<&Departure>) -> String {
    let Some(it) = left else {
        return "It ended inside the repertoire.".to_owned();
    };
    let (played, expected) = (
        printed_san(tree, it.node),
        either(position_before(tree, it.node), &it.expected),
    );
    match it.by {
        Leaver::Me => format!("You left the repertoire with {played}. It plays {expected}."),
        Leaver::Opponent => format!("Your opponent left the repertoire with {played}."),
        Leaver::End => format!("The repertoire ends before {played}."),
    }
}

/// The repertoire for the side that the user played in `game`, if there is one.
pub fn own_repertoire<'a>(session: &'a Session, game: &Game) -> Option<&'a Repertoire> {
    let color = session
        .settings()
        .own_sides(game.tags())
        .find(|&is_own| is_own)?;
    let repertoire = &*session.repertoire().course(color).repertoire;
    (repertoire.positions() > 0 && repertoire.has(game.tree()[Tree::ROOT].position()))
        .then_some(repertoire)
}

pub fn of_own_game(session: &Session, game: &Game) -> Option<String> {
    let left = own_repertoire(session, game)?.departure(game.tree());
    Some(departure(game.tree(), left.as_ref()))
}

pub fn account_name(account: &Account) -> String {
    format!("{} on {}", account.name.as_str(), account.site.name())
}

pub fn headway(fetch: &Fetch) -> String {
    let name = source_name(&fetch.source);
    match fetch.headway {
        None => format!("Asking for {name}…"),
        Some(it) if let Some(share) = it.share => format!("Fetching {name}, {:.0}%", 100.0 * share),
        Some(it) => format!("Fetching {name}: {}", counted(it.received, "game")),
    }
}

pub fn source_name(source: &Source) -> String {
    match source {
        Source::Account(account, _) => account_name(account),
        Source::Maia(maia) => format!("Maia {} (1.3 MB)", maia.rating()),
        Source::Tables(..=4) => "the tables for four pieces (4.3 MB)".to_owned(),
        Source::Tables(_) => "the tables for five pieces (984 MB)".to_owned(),
        Source::Tournaments(year) => format!("the tournaments of {year}"),
    }
}
