//! Coach mode: the computer holds its reply to a blunder, so that the user can take it back.

use super::Session;
use crate::coach::review::{Class, Subject, Verdict};
use crate::coach::service::{Lane, News, Task};
use crate::coach::train::{Event, Mistake};
use crate::controller::contest::Guard;
use crate::controller::job::Job;
use crate::controller::reply::{Lesson, Reply};

impl Session {
    /// The verdict on the user's last move, while the game waits for their word on it.
    pub fn blunder_warning(&self) -> Option<&Verdict> {
        self.contest.guard.as_ref()?.blunder.as_deref()
    }

    /// Has the move that the user has just made looked at.
    pub(super) fn guard_move(&mut self) {
        let game = self.game();
        let is_before_reply = self.contest.computer_in(game) == Some(game.side_to_play());
        if self.preferences.settings.coach && is_before_reply && game.cursor() == game.end() {
            let (node, subject) = (game.end(), Subject::up_to(game, game.end()));
            let ticket = self.ticket();
            self.ask_coach(ticket, Task::Judge(subject));
            self.contest.guard = Some(Guard {
                ticket,
                node,
                blunder: None,
            });
        }
    }

    /// Runs after every command. An exercise needs the same engine, so it ends the look too.
    pub(super) fn steer_guard(&mut self) {
        let (game, is_on) = (self.play.game(), self.preferences.settings.coach);
        let is_aside = self.aside().is_some();
        let is_stale = |guard: &mut Guard| {
            !is_on
                || guard.node != game.end()
                || !game.is_live()
                || is_aside && guard.blunder.is_none()
        };
        if self.contest.guard.take_if(is_stale).is_some() {
            self.jobs.push(Job::StopCoach(Lane::Judge));
        }
    }

    /// An engine that fails costs the warning, and not the game.
    pub(super) fn take_guards_verdict(&mut self, news: News) -> Reply {
        let (Some(guard), News::Judged(verdict)) = (self.contest.guard.take(), news) else {
            return Reply::Quiet;
        };
        if verdict.class != Class::Blunder {
            return Reply::Quiet;
        }
        let mistakes = Vec::from_iter(Mistake::at(self.game(), guard.node, &verdict));
        self.record(Event::Mistakes {
            mistakes,
            day: self.world.day(),
        });
        self.contest.guard = Some(Guard {
            blunder: Some(verdict),
            ..guard
        });
        (self.contest.premove, self.notice) = (None, None);
        self.screen.is_banner_dismissed = false;
        Reply::Lesson(Lesson::Warning)
    }
}
