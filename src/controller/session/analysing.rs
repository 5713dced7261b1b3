//! Keeping the engine on the position in sight, and only on that.

use shakmaty::Position;

use super::Session;
use crate::coach::evaluation::Evaluation;
use crate::coach::review::Subject;
use crate::coach::service::{Lane, News, Task};
use crate::controller::analysis::{AnalysisCommand, LINES, Pane, Scratch, Search};
use crate::controller::aside::{Aside, BoardId};
use crate::controller::job::{Job, Ticket};
use crate::controller::reply::{Answer, Lesson, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::engine::search::Report;
use crate::model::game::{Game, GameOver};
use crate::model::tree::NodeId;

impl Session {
    /// What the bar shows.
    pub fn evaluation(&self) -> Option<Evaluation> {
        let position = self.on_board().position();
        if position.is_game_over() {
            Some(Evaluation::of_mate(position).unwrap_or(Evaluation::Centipawns(0)))
        } else {
            self.reviewed_evaluation().or(self.analysis.latest)
        }
    }

    /// Whether the review, and not the engine, speaks for the position on the board.
    pub fn shows_review(&self) -> bool {
        self.screen.tab == Tab::Analyse
            && self.analysis.pane == Pane::Review
            && self.aside().is_none()
            && self.reviewing.review.is_some()
            && self.reviewing.ply_of(self.game().cursor()).is_some()
    }

    pub(super) fn analyse(&mut self, command: AnalysisCommand) -> Answer {
        if self.editor.is_some() {
            return Err(Refusal::Editing);
        }
        match command {
            AnalysisCommand::Open(pane) => self.open_pane(pane),
            AnalysisCommand::Report => return self.report(false),
            AnalysisCommand::ToggleThreat if self.analysis.shows_threat() => {
                (self.analysis.threat_at, self.analysis.is_awaited) = (None, false);
            }
            AnalysisCommand::Threat | AnalysisCommand::ToggleThreat => return self.report(true),
            AnalysisCommand::SwitchEngine => {
                self.preferences.switch_analyst()?;
                self.analysis.search = None;
                self.jobs.push(Job::StopCoach(Lane::Analysis));
                return Ok(Reply::EngineReady(
                    self.preferences.analyst().name().to_owned(),
                ));
            }
            AnalysisCommand::PlayLine { index, plies } => {
                let search = self.analysis.search.as_ref().filter(|it| !it.is_threat);
                let line = search.and_then(|search| search.report.lines.get(index));
                let line = line.ok_or(Refusal::Nothing(
                    "no such line; type analyse to see the lines",
                ))?;
                let moves: Vec<_> = line.moves.iter().take(plies).copied().collect();
                return self.try_moves(&moves).inspect(|_| self.settle());
            }
            AnalysisCommand::CloseScratch => {
                let scratch = self.analysis.scratch.as_ref();
                let origin = scratch
                    .ok_or(Refusal::Nothing("no line being shown"))?
                    .origin;
                self.switch_board(origin, |session| session.analysis.scratch = None);
                return Ok(Reply::Position);
            }
        }
        Ok(Reply::Quiet)
    }

    /// The terminal has no tabs, so there a game goes on as it was.
    pub(super) fn open_pane(&mut self, pane: Pane) {
        self.analysis.pane = pane;
        if !self.world.is_terminal {
            self.switch_board(Tab::Analyse, |_| {});
        }
    }

    pub(super) fn open_scratch(&mut self, game: Game, title: String, caption: String) {
        let aside = Aside::new(self.ticket(), game, self.screen.flipped);
        let scratch = Scratch {
            aside,
            title,
            caption,
            origin: self.screen.tab,
        };
        self.switch_board(Tab::Analyse, |session| {
            session.analysis.scratch = Some(scratch)
        });
    }

    /// Runs after every command.
    pub(super) fn steer_analysis(&mut self) {
        let spot = self.spot();
        self.analysis.threat_at.take_if(|asked| *asked != spot);
        let is_threat = self.analysis.threat_at.is_some();
        let is_in_sight = self.screen.tab == Tab::Analyse && !self.shows_review();
        let is_wanted = (is_in_sight || self.analysis.is_awaited)
            && self.editor.is_none()
            && !self.on_board().position().is_game_over();
        self.analysis.is_awaited &= is_wanted;
        let dropped = self.analysis.search.take_if(|search| {
            (search.spot, search.is_threat) != (spot, is_threat) || !is_wanted && !search.is_final
        });
        if is_wanted && self.analysis.search.is_none() {
            self.start_search(is_threat);
        } else if dropped.is_some() {
            self.jobs.push(Job::StopCoach(Lane::Analysis));
        }
    }

    pub(super) fn take_analysis(&mut self, ticket: Ticket, news: News) -> Answer {
        let Some(search) = self
            .analysis
            .search
            .as_mut()
            .filter(|it| it.ticket == ticket)
        else {
            return Ok(Reply::Quiet);
        };
        match news {
            News::Analysis { report, is_final } => {
                (search.report, search.is_final) = (report, is_final)
            }
            News::Failed(problem) => (search.failure, search.is_final) = (Some(problem), true),
            _ => {}
        }
        if let Some(best) = search.best().filter(|_| !search.is_threat) {
            self.analysis.latest = Some(search.evaluation(best));
        }
        self.answer_if_final()
    }

    fn report(&mut self, is_threat: bool) -> Answer {
        let position = self.on_board().position();
        if position.is_game_over() {
            return Err(GameOver.into());
        } else if self.exercise().is_some_and(|exercise| !exercise.is_over()) {
            return Err(Refusal::Solving);
        } else if is_threat && position.is_check() {
            return Err(Refusal::Nothing(
                "no threat to look for: the king is in check",
            ));
        }
        if self.exercise().is_some() {
            self.analyse_exercise()?;
        }
        self.open_pane(Pane::Engine);
        self.analysis.threat_at = is_threat.then(|| self.spot());
        self.analysis.is_awaited = true;
        // Asking again is the way to try an engine that has failed.
        self.analysis.search.take_if(|it| it.failure.is_some());
        self.steer_analysis();
        self.answer_if_final()
    }

    fn answer_if_final(&mut self) -> Answer {
        let search = self.analysis.search.as_ref();
        match search
            .filter(|search| search.is_final && std::mem::take(&mut self.analysis.is_awaited))
        {
            Some(Search {
                failure: Some(problem),
                ..
            }) => Err(Refusal::Failed(problem.clone())),
            Some(_) => Ok(Reply::Lesson(Lesson::Analysis)),
            None => Ok(Reply::Quiet),
        }
    }

    fn start_search(&mut self, is_threat: bool) {
        let game = self.on_board();
        let passed = game
            .position()
            .clone()
            .swap_turn()
            .ok()
            .filter(|_| is_threat);
        let position = passed.clone().unwrap_or_else(|| game.position().clone());
        let task = match passed {
            Some(start) => Task::Analyse {
                subject: Subject {
                    start,
                    moves: Vec::new(),
                },
                lines: 1,
            },
            None => Task::Analyse {
                subject: Subject::up_to(game, game.cursor()),
                lines: LINES,
            },
        };
        let ticket = self.ticket();
        self.ask_coach(ticket, task);
        self.analysis.search = Some(Search {
            ticket,
            spot: self.spot(),
            position,
            is_threat,
            report: Report::default(),
            is_final: false,
            failure: None,
        });
    }

    pub(super) fn ask_coach(&mut self, ticket: Ticket, task: Task) {
        self.jobs
            .push(Job::Coach(ticket, self.preferences.analyst(), task.into()));
    }

    fn reviewed_evaluation(&self) -> Option<Evaluation> {
        let review = self
            .reviewing
            .review
            .as_ref()
            .filter(|_| self.shows_review())?;
        review.evaluation(self.reviewing.ply_of(self.game().cursor())?)
    }

    fn spot(&self) -> (BoardId, NodeId) {
        (self.board_id(), self.on_board().cursor())
    }
}
