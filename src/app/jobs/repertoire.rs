//! Changes the repertoires, reads them, and holds them against the user's games.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use shakmaty::{ByColor, Chess, Color};

use super::online;
use crate::app::mailbox::Mailbox;
use crate::coach::repertoire::{Course, Habits, Leaver, Repertoire, Scope, gaps, starter};
use crate::coach::review::{HASH_MB, judge_last_move};
use crate::controller::repertoire::messages::{
    Change, Changed, RepertoireDone, RepertoireJob, Survey,
};
use crate::controller::shared::work::{Failure, JobResult};
use crate::engine::analyst::{Analyst, Choice};
use crate::index::{self, Query, Sort};
use crate::model::date;
use crate::model::notation::position_before;
use crate::model::position::PositionKey;
use crate::model::tree::Tree;
use crate::pgn;
use crate::storage::collection::{self, Collection};
use crate::storage::game_file::read_whole;
use crate::storage::{Stamp, full_path, repertoire as file};

pub fn perform(job: &RepertoireJob, folder: Option<&Path>, mailbox: &Mailbox) {
    let folder = || folder.ok_or(Failure::NoDataFolder);
    if let Some((color, it)) = &job.change {
        mailbox.answer(RepertoireDone::Changed, || {
            Ok((*color, change(*color, it, job, folder()?, mailbox)?))
        });
    }
    mailbox.answer(RepertoireDone::Surveyed, || survey(job, folder()?, mailbox));
}

fn change(
    color: Color,
    change: &Change,
    job: &RepertoireJob,
    folder: &Path,
    mailbox: &Mailbox,
) -> JobResult<Changed> {
    let (path, stop) = (&file::path(folder, color), mailbox.stop());
    match change {
        Change::Import(from) => {
            return Ok(Changed::Imported(
                file::import(path, &full_path(from), stop)?.added,
            ));
        }
        Change::Fetch(link) => {
            let text = link.fetch(&online::client(Some(folder), mailbox))?;
            return Ok(Changed::Imported(
                file::import_text(path, &text, stop)?.added,
            ));
        }
        Change::FromOwnGames => {
            let mut habits = Habits::default();
            for collection in collections(job, folder, mailbox) {
                each_game(&collection, color, job, |_, tree| habits.add(tree));
            }
            let mut analyst = Analyst::start(&Choice::Builtin, HASH_MB, stop)?;
            let made = starter(color, &habits, |it| judge_last_move(it, &mut analyst, stop))?;
            if let Some((chapter, _)) = &made {
                file::import_text(path, pgn::write(chapter).as_bytes(), stop)?;
            }
            return Ok(Changed::Started(made.map(|it| it.1)));
        }
        Change::Add(line) => file::add_line(path, line)?,
        Change::TakeOut(lines) => file::take_out(path, lines)?,
        Change::Choose(number, is_used) => file::choose(path, *number, *is_used)?,
    }
    Ok(Changed::Edited)
}

fn survey(job: &RepertoireJob, folder: &Path, mailbox: &Mailbox) -> JobResult<Option<Box<Survey>>> {
    let paths = ByColor::new_with(|color| file::path(folder, color));
    let stamp = Stamp::of(paths.iter().chain(&job.collections), &job.own.own_names);
    if job.stamp.as_ref() == Some(&stamp) {
        return Ok(None);
    }
    let load = |color| {
        let unreadable = |error| Failure::Unreadable(paths[color].clone(), Arc::new(error));
        file::load(folder, color).map(Arc::new).map_err(unreadable)
    };
    let repertoires: ByColor<Arc<Repertoire>> = ByColor {
        white: load(Color::White)?,
        black: load(Color::Black)?,
    };
    let courses = |habits: ByColor<Habits>| {
        let sides = repertoires.clone().zip(habits);
        sides.map(|(it, habits)| Arc::new(Course::new(it, habits.into(), &Scope::All)))
    };
    mailbox.post(RepertoireDone::Read(courses(ByColor::default())));

    let used = Vec::from_iter(repertoires.iter().filter(|it| it.positions() > 0));
    let (mut habits, mut departures, mut forgotten) =
        (ByColor::<Habits>::default(), Vec::new(), Vec::new());
    for collection in
        collections(job, folder, mailbox).take(if used.is_empty() { 0 } else { usize::MAX })
    {
        let (mut left, mut latest) = (Vec::new(), HashMap::new());
        for repertoire in &used {
            each_game(&collection, repertoire.color, job, |game, tree| {
                habits[repertoire.color].add(tree);
                if let Some(it) = repertoire.departure(tree) {
                    left.push((game, it.by));
                    if it.by == Leaver::Me {
                        latest
                            .entry(PositionKey::of(position_before(tree, it.node)))
                            .or_insert(game);
                    }
                }
            });
        }
        forgotten.extend(with_starts(&collection, latest));
        departures.push((collection.path, left));
    }
    let courses = courses(habits);
    let is_wanted = |it: &Course| !it.is_empty() && !mailbox.ticket.is_stale();
    Ok(Some(Box::new(Survey {
        gaps: courses
            .as_ref()
            .map(|it| if is_wanted(it) { gaps(it) } else { Vec::new() }),
        courses,
        departures,
        forgotten,
        stamp,
    })))
}

/// One that cannot be read says so in the Library.
fn collections(
    job: &RepertoireJob,
    folder: &Path,
    mailbox: &Mailbox,
) -> impl Iterator<Item = Collection> {
    let open = |path: &_| {
        collection::open(
            Path::new(path),
            Some(folder),
            mailbox.stop(),
            &mut |_, _| (),
        )
    };
    job.collections.iter().flat_map(open)
}

/// The user's own with this colour that start as usual, the newest first.
fn each_game(
    collection: &Collection,
    color: Color,
    job: &RepertoireJob,
    mut each: impl FnMut(u32, &Tree),
) {
    let query = Query {
        color: Some(color),
        only_own: true,
        sort: Sort::Date,
        ..(*job.own).clone()
    };
    for hit in index::search(&collection.index, &query) {
        let game = collection.index.main_line(hit.game as usize);
        if *game.tree()[Tree::ROOT].position() == Chess::new() {
            each(hit.game, game.tree());
        }
    }
}

/// The index has no time of day, so those few games are read.
fn with_starts(
    collection: &Collection,
    games: HashMap<PositionKey, u32>,
) -> Vec<(PositionKey, i64)> {
    let keys: HashMap<u32, PositionKey> =
        games.into_iter().map(|(key, game)| (game, key)).collect();
    let (mut numbers, mut starts) = (Vec::from_iter(keys.keys().copied()), Vec::new());
    numbers.sort_unstable();
    let read = collection.read_games(&numbers, |game, text| {
        let start = read_whole(text).and_then(|it| date::start_of(it.tags()));
        starts.push((keys[&game], start.unwrap_or(0)));
        JobResult::Ok(())
    });
    // A file that has just changed is surveyed again.
    read.map_or(Vec::new(), |()| starts)
}
