//! Reviews several games, one after another, for their mistakes.

use std::sync::atomic::Ordering;

use crate::app::mailbox::Mailbox;
use crate::coach::review::{Review, Subject, most_threads, review_game};
use crate::coach::train::Mistake;
use crate::controller::library::messages::{Batch, LibraryDone};
use crate::controller::shared::work::JobResult;
use crate::storage::game_file::{Loaded, rewrite};

pub fn review(batch: &Batch, mailbox: &Mailbox) -> JobResult<()> {
    let (stop, mut written) = (mailbox.stop(), Ok(()));
    let is_stopped = || stop.load(Ordering::Relaxed);
    // Once a review has been written, the index no longer says where the games are.
    let wanted = batch.games.iter().take_while(|_| !is_stopped());
    let loaded = wanted.map(|&(game, own)| Ok((batch.collection.load(game as usize)?, own)));
    // A core is left for the window.
    let threads = most_threads().saturating_sub(1);
    for (Loaded { mut game, home, .. }, own) in loaded.collect::<JobResult<Vec<_>>>()? {
        let (subject, stored) = (Subject::of(&game), Review::stored_in(&game));
        let mut review = Review::new(subject.clone(), batch.engine.name());
        if let Some(stored) = stored.filter(Review::is_complete) {
            review = stored;
        } else {
            let on_finding = &mut |finding| review.take(finding);
            match review_game(&subject, &batch.engine, threads, stop, on_finding) {
                Err(_) if is_stopped() => break,
                reviewed => reviewed?,
            }
            if batch.is_kept && home.is_whole && !Review::is_newer_in(&game) {
                review.write_into(&mut game);
                // A game that was edited meanwhile still gives its cards, as do those after it.
                match rewrite(&home, &game) {
                    Ok(new) => {
                        mailbox.post(LibraryDone::ReviewKept(review.clone().into(), home, new))
                    }
                    Err(error) => written = written.and(Err(error.into())),
                }
            }
        }
        mailbox.post(LibraryDone::Reviewed(Mistake::all_in(&game, &review, own)));
    }
    written
}
