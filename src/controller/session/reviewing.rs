//! Making the review of the open game, and going through its mistakes.

use shakmaty::{ByColor, Color};

use super::Session;
use crate::coach::review::{Review, Subject, Verdict};
use crate::coach::service::{Lane, News, Task};
use crate::coach::train::{Event, Mistake};
use crate::controller::analysis::Pane;
use crate::controller::exercise;
use crate::controller::job::Job;
use crate::controller::reply::{Answer, Lesson, Refusal, Reply};
use crate::controller::reviewing::{ReviewCommand, Reviewing};
use crate::controller::screen::Tab;
use crate::controller::training::TrainCommand;
use crate::model::game::{Game, Origin};
use crate::model::notation::{self, position_before};
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree};

use crate::storage::game_file::Home;

const NO_REVIEW: Refusal = Refusal::Nothing("no review of this game yet");

impl Session {
    /// The sides that the user played in the open game, as far as that is known.
    pub fn own_sides(&self) -> ByColor<bool> {
        let known = self.preferences.settings.own_sides(self.game().tags());
        let computer = self
            .contest
            .computer
            .as_ref()
            .map(|computer| computer.color());
        ByColor::new_with(|color| {
            known[color] || self.reviewing.claimed[color] || computer == Some(!color)
        })
    }

    pub(super) fn review(&mut self, command: ReviewCommand) -> Answer {
        if self.editor.is_some() {
            return Err(Refusal::Editing);
        }
        match command {
            ReviewCommand::Open | ReviewCommand::Again => {
                self.open_review(command == ReviewCommand::Again)
            }
            ReviewCommand::Stop if self.stop_review() => Ok(Reply::Noted),
            ReviewCommand::Stop => Err(Refusal::Nothing("no review being made")),
            ReviewCommand::NextMistake if self.screen.tab == Tab::Train => {
                self.train(TrainCommand::Next)
            }
            ReviewCommand::NextMistake | ReviewCommand::PreviousMistake => {
                let ply = self.neighbouring_mistake(command == ReviewCommand::NextMistake)?;
                self.show_reviewed(ply);
                Ok(Reply::Lesson(Lesson::Mistake))
            }
            ReviewCommand::Why => {
                self.reviewing
                    .verdict(self.game().cursor())
                    .ok_or(Refusal::Nothing("no verdict on this move"))?;
                self.show_reviewed(self.ply_in_review());
                Ok(Reply::Lesson(Lesson::Verdict))
            }
            ReviewCommand::ShowLine => self.show_line(),
            ReviewCommand::TryAgain => {
                self.error_shown()?;
                self.retry(self.ply_in_review())
            }
            ReviewCommand::Claim(claimed) => {
                self.reviewing.claimed = ByColor::new_with(|color| claimed == Some(color));
                for color in Color::ALL {
                    if let Some(name) = self.play.game().tags().player(color) {
                        self.preferences
                            .settings
                            .set_own_name(name, claimed == Some(color));
                    }
                }
                self.make_cards();
                Ok(Reply::Noted)
            }
        }
    }

    /// Runs after every command, so that the review is always that of the game as it stands.
    pub(super) fn steer_review(&mut self) {
        let (game, now) = (
            self.play.game(),
            (self.play.game_id(), self.play.revision()),
        );
        let before = self.reviewing.read_at.replace(now);
        if before == Some(now) {
            return;
        }
        let nodes: Vec<NodeId> = game.tree().line_after(Tree::ROOT).collect();
        let is_same_game = before.is_some_and(|(id, _)| id == now.0);
        if !is_same_game || nodes != self.reviewing.nodes {
            self.stop_review();
        }
        if !is_same_game {
            self.reviewing = Reviewing {
                read_at: Some(now),
                ..Reviewing::default()
            };
            self.analysis.latest = None;
            self.training
                .exercise
                .take_if(|it| matches!(it.task, exercise::Task::Retry(..)));
        }
        self.reviewing.nodes = nodes;
        if !self.reviewing.is_running() {
            self.reviewing.review = Review::stored_in(self.game());
        }
    }

    pub(super) fn take_review_news(&mut self, news: News) -> Answer {
        match news {
            News::Finding(finding) => {
                if let Some(review) = &mut self.reviewing.review {
                    review.take(finding);
                }
                Ok(Reply::Quiet)
            }
            News::Failed(problem) => {
                self.stop_review();
                Err(Refusal::Failed(problem))
            }
            _ => self.finish_review(),
        }
    }

    /// `false` if none was being made.
    pub(super) fn stop_review(&mut self) -> bool {
        let was_running = self.reviewing.running.take().is_some();
        if was_running {
            self.jobs.push(Job::StopCoach(Lane::Review));
            self.reviewing.review = Review::stored_in(self.game());
        }
        was_running
    }

    pub(super) fn show_reviewed(&mut self, ply: usize) {
        self.return_to_game();
        self.open_pane(Pane::Review);
        self.play.go_to(self.reviewing.node_at(ply));
        self.settle();
    }

    pub(super) fn retry(&mut self, ply: usize) -> Answer {
        let node = self.reviewing.node_at(ply);
        let mistake = self
            .reviewing
            .verdict(node)
            .and_then(|verdict| Mistake::at(self.game(), node, verdict));
        let mistake = mistake.ok_or(Refusal::Nothing("no better move to find here"))?;
        self.play.go_to(node);
        Ok(self.start_exercise(exercise::Task::Retry(mistake, ply)))
    }

    fn open_review(&mut self, is_again: bool) -> Answer {
        let subject = Subject::of(self.game());
        if subject.moves.is_empty() {
            return Err(Refusal::Nothing("no move to review yet"));
        } else if Review::is_newer_in(self.game()) {
            return Err(Refusal::NewerReview);
        }
        self.show_reviewed(self.ply_in_review());
        if !is_again && self.reviewing.is_running() {
            return Ok(Reply::Quiet);
        } else if !is_again
            && self
                .reviewing
                .review
                .as_ref()
                .is_some_and(Review::is_complete)
        {
            self.make_cards();
            return Ok(Reply::Lesson(Lesson::Review));
        }
        let ticket = self.ticket();
        self.reviewing.review = Some(Review::new(
            subject.clone(),
            self.preferences.analyst().name(),
        ));
        self.reviewing.running = Some(ticket);
        self.ask_coach(ticket, Task::Review(subject));
        Ok(Reply::Quiet)
    }

    fn finish_review(&mut self) -> Answer {
        self.reviewing.running = None;
        let review = self.reviewing.review.clone().ok_or(NO_REVIEW)?;
        let was_saved = !self.play.is_unsaved();
        self.play.change(|game| {
            review.write_into(game);
            Ok(())
        })?;
        self.make_cards();
        // My games is Tabiya's to keep. Any other file changes only when the user saves.
        let home = self.files.home.as_ref().filter(|it| it.is_whole);
        let path = home
            .map(|it| &it.path)
            .filter(|path| self.is_my_games(path));
        let may_save = was_saved && self.editor.is_none() && !self.world.is_terminal;
        if let Some(path) = path.filter(|_| may_save).cloned() {
            self.save_silently(path);
        }
        Ok(Reply::Lesson(Lesson::Review))
    }

    /// The entry that got this review may be the open game's, whose next change would write over it.
    pub(super) fn adopt_review(&mut self, review: &Review, old: &Home, new: Home) -> Answer {
        let (game, home) = (self.game(), self.files.home.as_ref());
        let is_of_open_game = home.is_none_or(|it| self.is_my_games(&it.path))
            && !game.is_live()
            && review.subject == Subject::of(game);
        let has_its_own = self.reviewing.is_running()
            || Review::is_newer_in(game)
            || Review::stored_in(game).is_some_and(|it| it.is_complete());
        if is_of_open_game {
            self.take_rewritten(old, new);
        }
        if is_of_open_game && !has_its_own {
            let was_saved = !self.play.is_unsaved();
            self.play.change(|game| {
                review.write_into(game);
                Ok(())
            })?;
            if was_saved {
                self.play.mark_saved(self.play.revision());
            }
        }
        Ok(Reply::Quiet)
    }

    fn make_cards(&mut self) {
        let Some(review) = self
            .reviewing
            .review
            .as_ref()
            .filter(|_| !self.reviewing.is_running())
        else {
            return;
        };
        let mistakes = Mistake::all_in(self.game(), review, self.own_sides());
        if !mistakes.is_empty() {
            self.record(Event::Mistakes {
                mistakes,
                day: self.world.day(),
            });
        }
    }

    /// Where the cursor is on the main line, or where it left it.
    fn ply_in_review(&self) -> usize {
        let mut ancestry = self.game().tree().ancestry(self.game().cursor());
        ancestry
            .find_map(|node| self.reviewing.ply_of(node))
            .unwrap_or(0)
    }

    /// Goes round at either end.
    fn neighbouring_mistake(&self, is_next: bool) -> Result<usize, Refusal> {
        self.reviewing.review.as_ref().ok_or(NO_REVIEW)?;
        let (plies, here) = (
            self.reviewing.mistakes(self.own_sides()),
            self.ply_in_review(),
        );
        let found = if is_next {
            plies.iter().find(|&&ply| ply > here).or(plies.first())
        } else {
            plies.iter().rfind(|&&ply| ply < here).or(plies.last())
        };
        let none = if self.reviewing.is_running() {
            "no mistake so far"
        } else {
            "no mistake in this game"
        };
        found.copied().ok_or(Refusal::Nothing(none))
    }

    fn error_shown(&self) -> Result<&Verdict, Refusal> {
        let verdict = self.reviewing.verdict(self.game().cursor());
        let error = verdict.filter(|verdict| verdict.class.is_error());
        error.ok_or(Refusal::Nothing("no reviewed mistake at this move"))
    }

    /// Plays out the line that the explanation rests on. The other one is its side line.
    fn show_line(&mut self) -> Answer {
        let why = self.error_shown()?.explanation.clone();
        self.analysis.latest = self.evaluation();
        let (tree, node) = (self.game().tree(), self.game().cursor());
        let played: Vec<_> = tree[node].played().into_iter().chain(why.line).collect();
        let shows_better = why.is_missed || played.len() == 1;
        let mut lines = [played, why.best_line];
        if shows_better {
            lines.reverse();
        }
        let mut shown = Tree::new(position_before(tree, node).clone());
        for line in lines {
            line.into_iter()
                .fold(Tree::ROOT, |parent, m| shown.add(parent, m));
        }
        let first = shown[Tree::ROOT].next().filter(|_| !shows_better);
        let mut game = Game::from_parts(shown, Tags::default(), Origin::Opened);
        game.go_to(first.unwrap_or(Tree::ROOT));
        let relation = if shows_better { "Instead of" } else { "After" };
        let title = format!("{relation} {}", notation::printed_san(tree, node));
        self.open_scratch(game, title, why.text);
        self.play_out();
        Ok(Reply::Position)
    }
}
