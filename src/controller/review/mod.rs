//! Making the review of the open game, and going through its mistakes.

pub mod messages;

#[cfg(test)]
mod tests;
pub mod verbs;

use shakmaty::{ByColor, Color};

use self::messages::{ReviewCommand, ReviewDone, ReviewJob, ReviewRefusal, ReviewReply};
use crate::coach::evaluation::Evaluation;
use crate::coach::review::{Class, Review, Story, Subject, Verdict};
use crate::coach::train::Mistake;
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::boards::Topic;
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::work::Pending;
use crate::model::game::{Game, GameId, Origin};
use crate::model::notation::{position_before, printed_san};
use crate::model::tags::Tags;
use crate::model::tree::{NodeId, Tree};

#[derive(Debug, Default)]
pub struct Reviewer {
    /// The game that all the rest is about.
    game_id: GameId,
    review: Option<Review>,
    /// The node that each move of the main line leads to.
    nodes: Vec<NodeId>,
    job: Option<Pending>,
    /// Whether a typed command waits for the end of the job.
    is_awaited: bool,
    claimed: ByColor<bool>,
}

impl Reviewer {
    /// As far as it has come.
    pub fn current(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// Whether the review, and not the engine, speaks for the position on the board.
    pub fn is_shown(&self, cx: &Context) -> bool {
        (cx.boards.tab(), cx.screen.pane) == (Tab::Analyse, Pane::Review)
            && cx.boards.aside().is_none()
            && self.review.is_some()
            && self.ply_of(cx.game().cursor()).is_some()
    }

    /// The position after `ply` moves of the main line.
    pub fn node_at(&self, ply: usize) -> NodeId {
        let last = self.nodes.iter().take(ply).next_back();
        last.copied().unwrap_or(Tree::ROOT)
    }

    /// How many moves lead to `node`, if it is on the main line.
    pub fn ply_of(&self, node: NodeId) -> Option<usize> {
        let mut line = [Tree::ROOT].iter().chain(&self.nodes);
        line.position(|&it| it == node)
    }

    /// On the move that leads to `node`.
    pub fn verdict(&self, node: NodeId) -> Option<&Verdict> {
        let index = self.ply_of(node)?.checked_sub(1)?;
        self.current()?.verdicts.get(index)?.as_ref()
    }

    pub fn story(&self, cx: &Context) -> Option<Story> {
        let review = self.current().filter(|_| !self.is_running())?;
        review.story(cx.game(), self.own_sides(cx))
    }

    /// The sides that the user played, as far as that is known.
    pub fn own_sides(&self, cx: &Context) -> ByColor<bool> {
        let known = cx.settings.own_sides(cx.game().tags());
        let computer = cx.boards.open.terms.computer();
        ByColor::new_with(|color| known[color] || self.claimed[color] || computer == Some(!color))
    }

    /// The plies of the mistakes and blunders: the user's own if there are any, else everyone's.
    pub fn mistakes(&self, cx: &Context) -> Vec<usize> {
        let (Some(review), own) = (self.current(), self.own_sides(cx)) else {
            return Vec::new();
        };
        let all = review.known().filter(|(_, it)| it.class >= Class::Mistake);
        let plies = all.map(|(index, _)| index + 1);
        let (owned, others): (Vec<_>, _) = plies.partition(|ply| own[review.mover(ply - 1)]);
        if owned.is_empty() { others } else { owned }
    }

    pub(super) fn evaluation(&self, cx: &Context) -> Option<Evaluation> {
        let review = self.current().filter(|_| self.is_shown(cx))?;
        review.evaluation(self.ply_of(cx.game().cursor())?)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_awaited && self.is_running()
    }

    pub(super) fn run(&mut self, command: ReviewCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_setup()?;
        match command {
            ReviewCommand::Open => self.open(false, cx),
            ReviewCommand::Again => self.open(true, cx),
            ReviewCommand::Stop if self.job.take().is_none() => {
                Err(ReviewRefusal::NotRunning.into())
            }
            ReviewCommand::Stop => {
                self.follow(cx);
                Ok(Reply::Noted)
            }
            ReviewCommand::NextMistake | ReviewCommand::PreviousMistake => {
                let ply = self.neighbouring_mistake(command == ReviewCommand::NextMistake, cx)?;
                self.show(ply, cx);
                Ok(ReviewReply::Mistake.into())
            }
            ReviewCommand::Why => {
                self.verdict(cx.game().cursor())
                    .ok_or(ReviewRefusal::NoVerdict)?;
                self.show(self.ply_reached(cx), cx);
                Ok(ReviewReply::Verdict.into())
            }
            ReviewCommand::Story => {
                self.story(cx).ok_or(ReviewRefusal::NoReview)?;
                self.show(0, cx);
                Ok(ReviewReply::Story.into())
            }
            ReviewCommand::ShowLine => Ok(show_line(self.error_shown(cx)?, cx)),
            ReviewCommand::TryAgain => {
                self.error_shown(cx)?;
                self.retry(self.ply_reached(cx), cx)
            }
            ReviewCommand::Claim(claimed) => {
                self.claimed = ByColor::new_with(|color| claimed == Some(color));
                for color in Color::ALL {
                    if let Some(name) = cx.boards.open.game().tags().player(color) {
                        cx.settings.set_own_name(name, self.claimed[color]);
                    }
                }
                self.make_cards(cx);
                Ok(Reply::Noted)
            }
        }
    }

    pub(super) fn finish(&mut self, done: ReviewDone, cx: &mut Context) -> Answer {
        cx.emit(Event::ReviewChanged);
        let review = self.review.as_mut().ok_or(ReviewRefusal::NoReview)?;
        match done {
            ReviewDone::Found(finding) => review.take(finding),
            ReviewDone::Ended(Err(failure)) => {
                self.job = None;
                self.follow(cx);
                return Err(failure.into());
            }
            ReviewDone::Ended(Ok(())) => {
                // My games is Tabiya's to keep. Any other file changes only when the user saves.
                let home = cx.boards.open.home.as_ref();
                let is_kept = home.is_some_and(|it| it.is_whole && cx.world.is_my_games(&it.path));
                if is_kept && !cx.boards.open.is_unsaved() && !cx.world.is_terminal {
                    cx.emit(Event::SaveQuietly);
                }
                cx.boards.open.edit(|game| review.write_into(game));
                cx.emit(Event::Reviewed(review.clone().into()));
                self.job = None;
                self.make_cards(cx);
                return Ok(ReviewReply::Summary.into());
            }
        }
        Ok(Reply::Quiet)
    }

    /// Keeps the review that of the game as it stands.
    pub(super) fn follow(&mut self, cx: &mut Context) {
        let (game, game_id) = (cx.game(), cx.boards.open.id());
        if self.game_id != game_id {
            *self = Self {
                game_id,
                ..Self::default()
            };
        }
        let nodes: Vec<NodeId> = game.tree().line_after(Tree::ROOT).collect();
        self.job.take_if(|_| nodes != self.nodes);
        self.nodes = nodes;
        if !self.is_running() {
            self.review = Review::stored_in(game);
        }
        cx.emit(Event::ReviewChanged);
    }

    /// Gives the open game a review that was kept apart, which is no change of the user's.
    pub(super) fn adopt(&self, review: &Review, cx: &mut Context) {
        let (game, is_complete) = (cx.game(), self.current().is_some_and(Review::is_complete));
        let has_its_own = is_complete || self.is_running() || Review::is_newer_in(game);
        let goes_on = game.is_live() || cx.terms_to_resume().is_some();
        if !has_its_own && !goes_on && !cx.world.is_terminal && review.subject == Subject::of(game)
        {
            let (was_saved, open) = (!cx.boards.open.is_unsaved(), &mut cx.boards.open);
            open.edit(|game| review.write_into(game));
            if was_saved {
                open.mark_saved();
            }
        }
    }

    /// Sets the next mistake as an exercise, or else goes back to the game.
    pub(super) fn retry_after(&self, done: usize, cx: &mut Context) -> Answer {
        match self.mistakes(cx).into_iter().find(|&ply| ply > done) {
            Some(ply) => self.retry(ply, cx),
            None if cx.world.is_terminal => cx.open_tab(Tab::Play),
            None => cx.open_tab(Tab::Analyse),
        }
    }

    fn retry(&self, ply: usize, cx: &mut Context) -> Answer {
        let (node, verdict) = (self.node_at(ply), self.verdict(self.node_at(ply)));
        let mistake = verdict.and_then(|verdict| Mistake::at(cx.game(), node, verdict));
        let mistake = mistake.ok_or(ReviewRefusal::NoBetterMove)?;
        cx.boards.open.go_to(node);
        cx.emit(Event::Retry(mistake.into(), ply));
        Ok(Reply::Quiet)
    }

    fn open(&mut self, is_again: bool, cx: &mut Context) -> Answer {
        let subject = Subject::of(cx.game());
        if subject.moves.is_empty() {
            return Err(ReviewRefusal::NoMoveYet.into());
        } else if Review::is_newer_in(cx.game()) {
            return Err(ReviewRefusal::Newer.into());
        }
        self.show(self.ply_reached(cx), cx);
        self.is_awaited = cx.is_typed || self.is_busy();
        if !is_again && self.is_running() {
            return Ok(Reply::Quiet);
        } else if !is_again && self.current().is_some_and(Review::is_complete) {
            self.make_cards(cx);
            return Ok(ReviewReply::Summary.into());
        }
        let engine = cx.settings.analyst();
        self.review = Some(Review::new(subject.clone(), engine.name()));
        let job = ReviewJob {
            subject: subject.into(),
            tables: cx.world.tables.clone(),
            rating: cx.settings.rating_in(cx.game().tags()),
            engine,
        };
        self.job = Some(cx.start(job));
        cx.emit(Event::ReviewChanged);
        Ok(Reply::Quiet)
    }

    fn show(&self, ply: usize, cx: &mut Context) {
        cx.return_to_game();
        cx.show_pane(Pane::Review);
        cx.boards.open.go_to(self.node_at(ply));
        cx.settle();
    }

    fn make_cards(&self, cx: &mut Context) {
        if let Some(review) = self.current().filter(|_| !self.is_running()) {
            let mistakes = Mistake::clearest_in(cx.game(), review, self.own_sides(cx));
            cx.emit(Event::Mistakes(mistakes));
        }
    }

    /// Where the cursor is on the main line, or where it left it.
    fn ply_reached(&self, cx: &Context) -> usize {
        let mut ancestry = cx.game().tree().ancestry(cx.game().cursor());
        ancestry.find_map(|node| self.ply_of(node)).unwrap_or(0)
    }

    /// Goes round at either end.
    fn neighbouring_mistake(&self, is_next: bool, cx: &Context) -> Result<usize, ReviewRefusal> {
        self.current().ok_or(ReviewRefusal::NoReview)?;
        let (plies, here) = (self.mistakes(cx), self.ply_reached(cx));
        let next = plies.iter().find(|&&ply| ply > here).or(plies.first());
        let previous = plies.iter().rfind(|&&ply| ply < here).or(plies.last());
        match if is_next { next } else { previous } {
            Some(&ply) => Ok(ply),
            None if self.is_running() => Err(ReviewRefusal::NoMistakeSoFar),
            None => Err(ReviewRefusal::NoMistake),
        }
    }

    fn error_shown(&self, cx: &Context) -> Result<&Verdict, ReviewRefusal> {
        let verdict = self.verdict(cx.game().cursor());
        let error = verdict.filter(|verdict| verdict.class.is_error());
        error.ok_or(ReviewRefusal::NoMistakeHere)
    }
}

/// Plays out the line that the explanation rests on. The other one is its side line.
fn show_line(verdict: &Verdict, cx: &mut Context) -> Reply {
    let (tree, node, why) = (cx.game().tree(), cx.game().cursor(), &verdict.explanation);
    let played: Vec<_> = tree[node]
        .played()
        .iter()
        .chain(&why.line)
        .copied()
        .collect();
    let is_better = why.is_missed || played.len() == 1;
    let mut lines = [&played, &why.best_line];
    if is_better {
        lines.reverse();
    }
    let mut shown = Tree::new(position_before(tree, node).clone());
    for line in lines {
        line.iter().fold(Tree::ROOT, |last, &m| shown.add(last, m));
    }
    let first = shown[Tree::ROOT].next().filter(|_| !is_better);
    let mut game = Game::from_parts(shown, Tags::default(), Origin::Opened);
    game.go_to(first.unwrap_or(Tree::ROOT));
    let topic = Topic::Line {
        played: printed_san(tree, node),
        is_better,
        why: why.text.clone(),
    };
    cx.open_scratch(game, topic);
    cx.emit(Event::PlayOut);
    Reply::Position
}
