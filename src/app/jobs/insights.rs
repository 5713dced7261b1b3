//! The jobs of the You page.

use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use shakmaty::Color;

use crate::app::mailbox::Mailbox;
use crate::coach::insights::{Played, Report, Spot};
use crate::coach::review::{Digests, Review, Subject};
use crate::coach::train::Mistake;
use crate::controller::insights::messages::{Gathered, Gathering, InsightDone, InsightJob};
use crate::controller::shared::work::JobResult;
use crate::index::{self, Query};
use crate::model::tree::Tree;
use crate::storage::collection::{self, Collection, OpenError};
use crate::storage::game_file::read_whole;
use crate::storage::reviews::ReviewStore;

/// How many games' text is held at a time.
const CHUNK: usize = 4096;

pub fn perform(job: InsightJob, folder: Option<&Path>, store: &ReviewStore, mailbox: &Mailbox) {
    match job {
        InsightJob::Gather(it) => {
            mailbox.answer(InsightDone::Gathered, || gather(&it, folder, mailbox))
        }
        InsightJob::Count(it, filter) => mailbox.answer(InsightDone::Counted, || {
            if !store.is_read() {
                let sketch = Report::of(&it.games, filter, &Digests::default());
                mailbox.post(InsightDone::Sketched(sketch.into()));
            }
            Ok(Report::of(&it.games, filter, &store.digests()).into())
        }),
        InsightJob::Fetch(collection, spots) => mailbox.answer(InsightDone::Fetched, || {
            let mistakes = spots.iter().map(|it| mistake(&collection, it, store));
            mistakes.filter_map(Result::transpose).collect()
        }),
    }
}

fn gather(
    wanted: &Gathering,
    folder: Option<&Path>,
    mailbox: &Mailbox,
) -> JobResult<Option<Arc<Gathered>>> {
    if let Some(same) = wanted
        .before
        .as_ref()
        .filter(|it| it.collection.is_current())
    {
        return Ok(Some(same.clone()));
    }
    for file in &wanted.files {
        let collection = match collection::open(file, folder, mailbox.stop(), &mut |_, _| ()) {
            Err(OpenError::Missing(_)) => continue,
            Err(_) if !wanted.takes_anyone => continue,
            opened => opened?,
        };
        let commonest = (wanted.takes_anyone && wanted.player.is_none())
            .then(|| collection.index.commonest_player());
        let commonest = commonest.flatten().map(|it| Some(it.to_owned()));
        for player in [wanted.player.clone()].into_iter().chain(commonest) {
            let games = match games_of(&collection, player.as_deref(), &wanted.own, mailbox) {
                // A fetch has just added to it.
                Err(_) if !collection.is_current() => return gather(wanted, folder, mailbox),
                games => games?,
            };
            if !games.is_empty() {
                return Ok(Some(Arc::new(Gathered {
                    collection,
                    player,
                    games,
                })));
            }
        }
    }
    Ok(None)
}

fn games_of(
    collection: &Collection,
    player: Option<&str>,
    own: &Query,
    mailbox: &Mailbox,
) -> JobResult<Vec<Played>> {
    let mut sides = Vec::new();
    for color in Color::ALL {
        let query = Query {
            color: Some(color),
            whole_name: player.map(str::to_owned),
            only_own: player.is_none(),
            ..own.clone()
        };
        let hits = index::search(&collection.index, &query);
        sides.extend(hits.into_iter().map(|it| (it.game, color)));
    }
    sides.sort_by_key(|it| it.0);
    sides.dedup_by_key(|it| it.0);
    let mut games = Vec::new();
    for chunk in sides
        .chunks(CHUNK)
        .take_while(|_| !mailbox.ticket.is_stale())
    {
        let (numbers, mut texts) = (Vec::from_iter(chunk.iter().map(|it| it.0)), Vec::new());
        collection.read_games(&numbers, |_, text| {
            texts.push(text.to_owned());
            JobResult::Ok(())
        })?;
        let played =
            |(&(number, color), text): (&_, String)| Played::of(&read_whole(&text)?, color, number);
        games.par_extend(chunk.par_iter().zip(texts).filter_map(played));
    }
    Ok(games)
}

fn mistake(
    collection: &Collection,
    spot: &Spot,
    store: &ReviewStore,
) -> JobResult<Option<Mistake>> {
    let (game, index) = (
        collection.load(spot.game as usize)?.game,
        spot.judged.index.into(),
    );
    let noted = Review::stored_in(&game).filter(Review::is_complete);
    let review = noted.or_else(|| store.get(&Subject::of(&game)));
    let verdict = review.and_then(|it| it.verdicts.into_iter().nth(index)?);
    let node = game.tree().line_after(Tree::ROOT).nth(index);
    Ok(node
        .zip(verdict)
        .and_then(|(node, it)| Mistake::at(&game, node, &it)))
}
