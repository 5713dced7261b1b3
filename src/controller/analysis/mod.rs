//! Keeping the engine on the position in sight, and only on that.

pub mod messages;
#[cfg(test)]
mod tests;
pub mod verbs;

use shakmaty::{Chess, Move, Position};

use self::messages::{AnalysisCommand, AnalysisDone, AnalysisJob, AnalysisRefusal, AnalysisReply};
use crate::coach::consultant::Effort;
use crate::coach::evaluation::Evaluation;
use crate::coach::review::Subject;
use crate::controller::job::Job;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::places::{Pane, Tab};
use crate::controller::shared::shown::{MoveCommand, Target};
use crate::controller::shared::trial;
use crate::controller::shared::work::JobResult;
use crate::controller::shared::work::{Failure, Pending};
use crate::engine::analyst::Choice;
use crate::engine::search::{Line, Report};
use crate::engine::tables::{Exact, Fate, Tables};
use crate::model::game::{GameId, GameOver};
use crate::model::tree::NodeId;

/// A position of some game on the board.
type Address = (GameId, NodeId);

/// One search, running or done.
#[derive(Debug)]
pub struct Search {
    address: Address,
    /// Until it has ended.
    job: Option<Pending>,
    pub engine: Choice,
    /// For a threat, with the other side to move.
    pub position: Chess,
    pub is_threat: bool,
    pub effort: Effort,
    lines: usize,
    pub report: Report,
    /// The newest report, while the lines are held.
    held: Option<Report>,
    pub failure: Option<Failure>,
}

impl Search {
    pub fn is_final(&self) -> bool {
        self.job.is_none()
    }

    pub fn is_held(&self) -> bool {
        self.held.is_some()
    }

    pub fn best(&self) -> Option<&Line> {
        self.report.lines.first()
    }

    pub fn evaluation(&self, line: &Line) -> Evaluation {
        Evaluation::of(line.score, self.position.turn())
    }

    /// A search that is extended starts again from the first depth, which is no news.
    fn take(&mut self, report: Report) {
        let newest = self.held.as_mut().unwrap_or(&mut self.report);
        if self.effort == Effort::Usual || report.depth >= newest.depth {
            *newest = report;
        }
    }

    fn hold(&mut self, is_held: bool) {
        if let Some(newest) = self.held.take() {
            self.report = newest;
        }
        self.held = is_held.then(|| self.report.clone());
    }

    fn start(is_threat: bool, effort: Effort, cx: &mut Context) -> Self {
        let (game, engine) = (cx.on_board(), cx.settings.live_analyst());
        let wanted = cx.settings.analysis_lines.get();
        let (position, subject, lines) = match game.position().clone().swap_turn() {
            Ok(start) if is_threat => (
                start.clone(),
                Subject {
                    start,
                    moves: Vec::new(),
                },
                1,
            ),
            _ => (
                game.position().clone(),
                Subject::up_to(game, game.cursor()),
                wanted,
            ),
        };
        let job = AnalysisJob {
            engine: engine.clone(),
            subject: subject.into(),
            lines,
            effort,
        };
        Self {
            address: address(cx),
            job: Some(cx.start(job)),
            engine,
            position,
            is_threat,
            effort,
            lines: wanted,
            report: Report::default(),
            held: None,
            failure: None,
        }
    }
}

#[derive(Debug, Default)]
pub struct Analysis {
    search: Option<Search>,
    /// The position whose threat was asked for.
    threat_at: Option<Address>,
    /// Whether each search goes on until it is stopped.
    is_endless: bool,
    /// Whether a command waits for the end of the search.
    is_awaited: bool,
    /// Whether the review speaks for the position on the board.
    is_reviewed: bool,
    /// Stands until there is a newer one, so that the bar does not jump between two moves.
    latest: Option<Evaluation>,
    /// For the position on the board, if it has few enough pieces.
    probe: Option<Probe>,
}

#[derive(Debug)]
struct Probe {
    of: (Address, Tables),
    _job: Pending,
    result: Option<JobResult<Option<Exact>>>,
}

impl Analysis {
    pub fn search(&self) -> Option<&Search> {
        self.search.as_ref()
    }

    /// What the tables say of the position on the board, or which of them is at fault.
    pub fn exact(&self) -> Option<Result<&Exact, &Failure>> {
        self.probe
            .as_ref()?
            .result
            .as_ref()?
            .as_ref()
            .map(Option::as_ref)
            .transpose()
    }

    pub fn shows_threat(&self) -> bool {
        self.search().is_some_and(|search| search.is_threat)
    }

    /// What the bar shows.
    pub fn evaluation(&self, cx: &Context) -> Option<Evaluation> {
        let position = cx.on_board().position();
        let ending = || Evaluation::of_mate(position).unwrap_or(Evaluation::Centipawns(0));
        position.is_game_over().then(ending).or(self.latest)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.is_awaited || self.probe.as_ref().is_some_and(|it| it.result.is_none())
    }

    pub(super) fn run(&mut self, command: AnalysisCommand, cx: &mut Context) -> Answer {
        cx.boards.check_no_setup()?;
        match command {
            AnalysisCommand::Open(pane) => cx.show_pane(pane),
            AnalysisCommand::Report => return self.report(false, cx),
            AnalysisCommand::Extend(effort) => return self.extend(effort, cx),
            AnalysisCommand::Hold(is_held) => {
                self.search.iter_mut().for_each(|it| it.hold(is_held))
            }
            AnalysisCommand::Stop => {
                let was_endless = std::mem::take(&mut self.is_endless);
                let search = self
                    .search
                    .as_mut()
                    .filter(|it| was_endless || !it.is_final());
                search.ok_or(AnalysisRefusal::NoSearch)?.job = None;
                self.is_awaited = true;
                return self.answer_if_final();
            }
            AnalysisCommand::ToggleThreat if self.shows_threat() => {
                self.threat_at = None;
                self.stop_waiting(cx);
            }
            AnalysisCommand::Threat | AnalysisCommand::ToggleThreat => {
                return self.report(true, cx);
            }
            AnalysisCommand::SwitchEngine => {
                cx.settings
                    .stockfish()
                    .ok_or(AnalysisRefusal::NoStockfish)?;
                cx.settings.builtin_analysis ^= true;
                return Ok(Reply::EngineReady(cx.settings.analyst().name().to_owned()));
            }
            AnalysisCommand::PlayLine { index, plies } => {
                return cx.try_moves(self.line(index, plies)?);
            }
            AnalysisCommand::TryLine { index, plies } => {
                return trial::start(self.line(index, plies)?, cx);
            }
            AnalysisCommand::KeepTrial if trial::is_shown(&cx.boards) => return trial::keep(cx),
            AnalysisCommand::KeepTrial => return Err(AnalysisRefusal::NoTrial.into()),
            AnalysisCommand::CloseScratch => {
                let scratch = cx.boards.asides.remove(&Tab::Analyse);
                cx.show_tab(scratch.ok_or(AnalysisRefusal::NoScratch)?.origin);
                return Ok(Reply::Position);
            }
        }
        Ok(Reply::Quiet)
    }

    /// On a board that is there to be studied.
    pub(super) fn take(&self, command: MoveCommand, cx: &mut Context) -> Answer {
        let is_back = match command {
            MoveCommand::Play(it) => {
                return cx.try_moves(&it.resolve_line(cx.on_board().position())?);
            }
            MoveCommand::Hint => return Err(Refusal::NothingToSolve),
            step => step == MoveCommand::Undo,
        };
        let answer = cx.boards.current_mut().step_history(is_back);
        answer.inspect(|_| cx.settle())
    }

    pub(super) fn finish(&mut self, done: AnalysisDone) -> Answer {
        match (done, &mut self.search) {
            (AnalysisDone::Probed(result), _) => self
                .probe
                .iter_mut()
                .for_each(|it| it.result = Some(result.clone())),
            (_, None) => {}
            (AnalysisDone::Progress(report), Some(it)) => it.take(report),
            (AnalysisDone::Ended(Ok(report)), Some(it)) => {
                it.take(report);
                it.job = None;
            }
            (AnalysisDone::Ended(Err(failure)), Some(it)) => {
                (it.failure, it.job) = (Some(failure), None)
            }
        }
        self.note_evaluation();
        self.answer_if_final()
    }

    /// The engine leaves a position that `is_reviewed` to the review, and the bar to its `score`.
    pub(super) fn follow(
        &mut self,
        is_reviewed: bool,
        score: Option<Evaluation>,
        cx: &mut Context,
    ) {
        self.is_reviewed = is_reviewed;
        self.look_up(cx);
        self.steer(cx);
        self.note_evaluation();
        self.latest = score.or(self.latest);
    }

    pub(super) fn forget_evaluation(&mut self) {
        self.latest = None;
    }

    /// `false` if no command was waiting.
    pub(super) fn stop_waiting(&mut self, cx: &mut Context) -> bool {
        let was_awaited = std::mem::take(&mut self.is_awaited);
        self.steer(cx);
        was_awaited
    }

    fn look_up(&mut self, cx: &mut Context) {
        let (of, position) = (
            (address(cx), cx.world.tables.clone()),
            cx.on_board().position().clone(),
        );
        let is_covered =
            cx.boards.setup.is_none() && position.board().occupied().count() <= of.1.pieces();
        self.probe.take_if(|it| it.of != of || !is_covered);
        if is_covered && self.probe.is_none() {
            let _job = cx.start(Job::Probe(of.1.clone(), position.into()));
            self.probe = Some(Probe {
                of,
                _job,
                result: None,
            });
        }
    }

    fn steer(&mut self, cx: &mut Context) {
        let (address, engine) = (address(cx), cx.settings.live_analyst());
        self.threat_at.take_if(|asked| *asked != address);
        let is_threat = self.threat_at.is_some();
        let is_in_sight = cx.boards.tab() == Tab::Analyse && !self.is_reviewed
            || cx.world.is_terminal && self.is_endless;
        let lines = cx.settings.analysis_lines.get();
        let has_moves = cx.boards.setup.is_none() && !cx.on_board().position().is_game_over();
        let is_wanted = (is_in_sight || self.is_awaited) && has_moves;
        self.is_awaited &= is_wanted;
        self.search.take_if(|it| {
            let is_other = (it.address, it.is_threat, &it.engine) != (address, is_threat, &engine);
            is_other || it.lines != lines || !is_wanted && !it.is_final()
        });
        if is_wanted && self.search.is_none() {
            let effort = if self.is_endless && !is_threat {
                Effort::Endless
            } else {
                Effort::Usual
            };
            self.search = Some(Search::start(is_threat, effort, cx));
        }
    }

    fn note_evaluation(&mut self) {
        let search = self.search().filter(|search| !search.is_threat);
        let is_drawn = matches!(
            self.exact(),
            Some(Ok(Exact {
                fate: Fate::Draw,
                ..
            }))
        );
        let found = search.and_then(|search| Some(search.evaluation(search.best()?)));
        let found = is_drawn.then_some(Evaluation::Centipawns(0)).or(found);
        self.latest = found.or(self.latest);
    }

    fn line(&self, index: usize, plies: usize) -> Result<&[Move], AnalysisRefusal> {
        let search = self.search().filter(|it| !it.is_threat);
        let line = search.and_then(|search| search.report.lines.get(index));
        let moves = &line.ok_or(AnalysisRefusal::NoSuchLine)?.moves;
        Ok(&moves[..plies.min(moves.len())])
    }

    fn extend(&mut self, effort: Effort, cx: &mut Context) -> Answer {
        self.ask(false, cx)?;
        let mut search = Search::start(false, effort, cx);
        search.report = self.search.take().map(|it| it.report).unwrap_or_default();
        self.search = Some(search);
        self.is_endless = effort == Effort::Endless;
        self.is_awaited = !self.is_endless;
        Ok(if self.is_endless {
            AnalysisReply::Endless.into()
        } else {
            Reply::Quiet
        })
    }

    fn report(&mut self, is_threat: bool, cx: &mut Context) -> Answer {
        self.ask(is_threat, cx)?;
        self.answer_if_final()
    }

    fn ask(&mut self, is_threat: bool, cx: &mut Context) -> Result<(), Refusal> {
        let shown = cx.boards.shown();
        if shown.position.is_game_over() {
            return Err(GameOver.into());
        } else if is_threat && shown.position.is_check() {
            return Err(AnalysisRefusal::InCheck.into());
        } else if shown.target == Target::Exercise {
            cx.explore_exercise()?;
        }
        cx.show_pane(Pane::Engine);
        (self.threat_at, self.is_awaited) = (is_threat.then(|| address(cx)), true);
        // Asking again is the way to try an engine that has failed.
        self.search.take_if(|it| it.failure.is_some());
        self.steer(cx);
        Ok(())
    }

    /// An endless search answers with what it has.
    fn answer_if_final(&mut self) -> Answer {
        self.search
            .iter_mut()
            .filter(|_| self.is_awaited)
            .for_each(|it| it.hold(false));
        let has_answer =
            |it: &&Search| it.is_final() || it.effort == Effort::Endless && it.best().is_some();
        match self.search.as_ref().filter(has_answer) {
            Some(search) if std::mem::take(&mut self.is_awaited) => match &search.failure {
                Some(failure) => Err(failure.clone().into()),
                None => Ok(AnalysisReply::Lines.into()),
            },
            _ => Ok(Reply::Quiet),
        }
    }
}

fn address(cx: &Context) -> Address {
    (cx.boards.current().id(), cx.on_board().cursor())
}
