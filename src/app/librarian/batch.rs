//! Reviews several games, one after another, for their mistakes.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::app::mailbox::Mailbox;
use crate::coach::review::{Review, Subject, most_threads, review_game};
use crate::coach::train::Mistake;
use crate::controller::library::{Batch, LibraryDone};
use crate::model::words::counted;
use crate::storage::game_file::{Loaded, rewrite};

pub fn review(batch: &Batch, stop: &AtomicBool, mailbox: &Mailbox) {
    let (mut games, mut mistakes) = (0, 0);
    let result = each_review(batch, stop, mailbox, |found| {
        (games, mistakes) = (games + 1, mistakes + found.len());
        mailbox.post(LibraryDone::Reviewed(found));
    });
    let summary = format!(
        "Reviewed {}: {} to practise in Train.",
        counted(games, "game"),
        counted(mistakes, "mistake")
    );
    let result = match result {
        Err(problem) if !stop.load(Ordering::Relaxed) => {
            Err(format!("{problem}, after {}", counted(games, "game")))
        }
        _ => Ok(summary),
    };
    mailbox.post(LibraryDone::BatchEnded(result));
}

fn each_review(
    batch: &Batch,

    stop: &AtomicBool,
    mailbox: &Mailbox,
    mut report: impl FnMut(Vec<Mistake>),
) -> Result<(), String> {
    // Once a review has been written, the index no longer says where the games are.
    let wanted = batch
        .games
        .iter()
        .take_while(|_| !stop.load(Ordering::Relaxed));
    let loaded: Result<Vec<Loaded>, _> = wanted
        .map(|&(game, _)| batch.collection.load(game as usize))
        .collect();
    let mut written = Ok(());
    // A core is left for the window.
    let threads = most_threads().saturating_sub(1);
    for (Loaded { mut game, home, .. }, &(_, own)) in loaded
        .map_err(|error| error.to_string())?
        .into_iter()
        .zip(&batch.games)
    {
        let review = match Review::stored_in(&game).filter(Review::is_complete) {
            Some(stored) => stored,
            None => {
                let subject = Subject::of(&game);
                let mut review = Review::new(subject.clone(), batch.engine.name());
                review_game(&subject, &batch.engine, threads, stop, &mut |finding| {
                    review.take(finding)
                })
                .map_err(|error| error.to_string())?;
                if batch.is_kept && home.is_whole && !Review::is_newer_in(&game) {
                    review.write_into(&mut game);
                    // A game that was edited meanwhile still gives its cards, as do those after it.
                    let rewritten = rewrite(&home, &game).map(|new| {
                        let (review, old) = (review.clone().into(), home);
                        mailbox.post(LibraryDone::ReviewKept { review, old, new });
                    });
                    written = written.and(rewritten.map_err(|error| error.to_string()));
                }
                review
            }
        };
        report(Mistake::all_in(&game, &review, own));
    }
    written
}
