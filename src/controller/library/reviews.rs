//! Reviewing many games in the background, and the reviews that are kept apart from their files.

use std::time::Duration;

use super::messages::{Batch, LibraryJob, LibraryRefusal, LibraryReply, ReviewNews};
use crate::coach::review::{Digests, Review, Subject};
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::places::Tab;
use crate::controller::shared::work::Pending;
use crate::settings::Assignment;

/// What is still to be done is in the settings, so that it goes on after a restart.
#[derive(Debug, Default)]
pub struct Reviews {
    pub digests: Digests,
    are_digests_current: bool,
    reading: Option<Pending>,
    recalling: Option<Pending>,
    /// The first of the assignments, while it is being worked on.
    running: Option<(Assignment, Pending)>,
    pub headway: Headway,
    /// For the answer at the end.
    games: usize,
    mistakes: usize,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Headway {
    /// Of the games of the assignment under way.
    pub left: usize,
    /// The number left at an earlier moment.
    earlier: Option<(usize, Duration)>,
}

impl Headway {
    /// `None` until a few games have shown the pace.
    pub fn time_left(self, now: Duration) -> Option<Duration> {
        let (left_then, then) = self.earlier?;
        let done = left_then.checked_sub(self.left).filter(|&it| it >= 5)?;
        Some(
            now.saturating_sub(then)
                .mul_f64(self.left as f64 / done as f64),
        )
    }
}

impl Reviews {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// The latest request comes first. One that is under way starts again, to take in new games.
    pub(super) fn assign(&mut self, assignment: Assignment, cx: &mut Context) {
        let waiting = &mut cx.settings.reviewing;
        waiting.retain(|it| *it != assignment);
        waiting.insert(0, assignment);
        self.running = None;
        self.follow(cx);
    }

    pub(super) fn follow(&mut self, cx: &mut Context) {
        let wanted = cx.settings.reviewing.first().filter(|_| !is_user_busy(cx));
        self.running
            .take_if(|(running, _)| Some(&*running) != wanted);
        if let Some(assignment) = wanted.filter(|_| self.running.is_none()).cloned() {
            let batch = Batch {
                assignment: assignment.clone(),
                settings: cx.settings.clone(),
                tables: cx.world.tables.clone(),
            };
            self.running = Some((assignment, cx.start(LibraryJob::Review(batch.into()))));
            self.headway.earlier = None;
        }
        let is_wanted = cx.boards.tab() == Tab::Library && self.reading.is_none();
        if is_wanted && !std::mem::replace(&mut self.are_digests_current, true) {
            self.reading = Some(cx.start(LibraryJob::Digests));
        }
    }

    /// A script's `load` gives the game as its file has it.
    pub(super) fn recall(&mut self, cx: &mut Context) {
        let game = cx.game();
        let is_wanted = game.is_opened() && !game.is_blank() && !cx.world.is_terminal;
        let subject = (is_wanted && Review::stored_in(game).is_none()).then(|| Subject::of(game));
        self.recalling = subject.map(|it| cx.start(LibraryJob::Recall(it.into())));
    }

    pub(super) fn take(&mut self, news: ReviewNews, cx: &mut Context) -> Answer {
        match news {
            ReviewNews::Digests(digests) => {
                self.reading = None;
                self.digests = digests?;
            }
            ReviewNews::Recalled(review) => cx.emit(Event::ReviewKept(review)),
            ReviewNews::Kept(review) => {
                self.are_digests_current = false;
                cx.emit(Event::ReviewKept(review));
            }
            ReviewNews::Left(left) => {
                self.headway.left = left;
                self.headway.earlier.get_or_insert((left, cx.world.now));
            }
            ReviewNews::Reviewed(mistakes) => {
                (self.games, self.mistakes) = (self.games + 1, self.mistakes + mistakes.len());
                cx.emit(Event::Mistakes(mistakes));
            }
            ReviewNews::Ended(result) => {
                let ended = self.running.take().map(|it| it.0);
                cx.settings
                    .reviewing
                    .retain(|it| Some(it) != ended.as_ref());
                result.map_err(|it| {
                    LibraryRefusal::ReviewsFailed(it, std::mem::take(&mut self.games))
                })?;
                if cx.settings.reviewing.is_empty() {
                    return Ok(self.summary());
                }
            }
        }
        Ok(Reply::Quiet)
    }

    /// `None` if there was nothing to stop.
    pub(super) fn stop(&mut self, cx: &mut Context) -> Option<Reply> {
        self.running = None;
        let had_work = !std::mem::take(&mut cx.settings.reviewing).is_empty();
        had_work.then(|| self.summary())
    }

    fn summary(&mut self) -> Reply {
        let [games, mistakes] = [&mut self.games, &mut self.mistakes].map(std::mem::take);
        LibraryReply::Reviewed { games, mistakes }.into()
    }
}

/// The user's own game and analysis get the whole machine.
fn is_user_busy(cx: &Context) -> bool {
    !cx.world.is_terminal && (cx.boards.tab() == Tab::Analyse || cx.is_playing())
}
