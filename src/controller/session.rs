//! Holds the features, and hands each its commands, results and events.

use std::time::Duration;

use super::analysis::Analysis;
use super::analysis::messages::AnalysisCommand;
use super::board::BoardControl;
use super::command::Command;
use super::editor::Editor;
use super::files::Files;
use super::insights::Insights;
use super::job::{Done, Job};
use super::library::Library;
use super::online::Online;
use super::online::messages::OnlineCommand;
use super::parse::parse;
use super::play::Play;
use super::repertoire::Repertoires;
use super::repertoire::messages::RepertoireCommand;
use super::reply::{Answer, Reply};
use super::review::Reviewer;
use super::review::messages::ReviewCommand;
use super::settings::SettingsEditor;
use super::shared::boards::Boards;
use super::shared::context::Context;
use super::shared::event::Event;
use super::shared::geometry::Geometry;
use super::shared::places::Tab;
use super::shared::screen::{Screen, ScreenCommand, Sheet};
use super::shared::setup::Setup;
use super::shared::shown::{MoveCommand, Target};
use super::shared::trial;
use super::shared::work::Ticket;
use super::shared::working_game::WorkingGame;
use super::shared::world::World;
use super::training::Training;
use super::training::messages::TrainCommand;
use crate::model::game::Game;
use crate::settings::Settings;

#[derive(Debug)]
pub struct Session {
    cx: Context,
    board: BoardControl,
    play: Play,
    editor: Editor,
    analysis: Analysis,
    review: Reviewer,
    training: Training,
    library: Library,
    files: Files,
    insights: Insights,
    online: Online,
    repertoire: Repertoires,
    settings_editor: SettingsEditor,
}

impl Default for Session {
    fn default() -> Self {
        Self::new(World::default(), Settings::default())
    }
}

impl Session {
    pub fn new(world: World, settings: Settings) -> Self {
        let cx = Context::new(world, settings);
        Self::of_parts(cx, Play::default(), Files::default())
    }

    pub(super) fn of_parts(mut cx: Context, play: Play, files: Files) -> Self {
        let mut session = Self {
            board: BoardControl::default(),
            play,
            editor: Editor::default(),
            analysis: Analysis::default(),
            review: Reviewer::default(),
            training: Training::default(),
            library: Library::new(&cx),
            files,
            insights: Insights::default(),
            online: Online::default(),
            repertoire: Repertoires::default(),
            settings_editor: SettingsEditor::new(&mut cx),
            cx,
        };
        // The features have yet to hear of the game.
        session.with_consequences(Ok(Reply::Quiet)).ok();
        session
    }

    pub fn run(&mut self, command: impl Into<Command>) -> Answer {
        let answer = self.route(command.into());
        self.with_consequences(answer)
    }

    /// Takes the result of a job, unless nobody waits for it any more.
    pub fn finish(&mut self, ticket: &Ticket, done: impl Into<Done>) -> Answer {
        let cx = &mut self.cx;
        let answer = match done.into() {
            _ if ticket.is_stale() => Ok(Reply::Quiet),
            Done::Play(done) => self.play.finish(done, cx),
            Done::Analysis(done) => self.analysis.finish(done),
            Done::Review(done) => self.review.finish(done, cx),
            Done::Training(done) => self.training.finish(done, cx),
            Done::Library(done) => self.library.finish(done, cx),
            Done::Insights(done) => self.insights.finish(done, cx),
            Done::Repertoire(done) => self.repertoire.finish(done, cx),
            Done::Online(done) => self.online.finish(done, cx),
            Done::Files(done) => self.files.finish(done, cx),
            Done::Settings(done) => self.settings_editor.finish(done, cx),
            Done::Trouble(stored, trouble) => {
                cx.screen.warnings.set_trouble(stored, trouble);
                Ok(Reply::Quiet)
            }
            Done::Warning(warning) => {
                cx.screen.warnings.add(warning);
                Ok(Reply::Quiet)
            }
        };
        self.with_consequences(answer)
    }

    pub fn take_jobs(&mut self, which: impl Fn(&Job) -> bool) -> Vec<(Ticket, Job)> {
        self.cx.take_jobs(which)
    }

    pub(super) fn take_replaced(&mut self) -> Vec<(WorkingGame, Option<Setup>)> {
        std::mem::take(&mut self.cx.boards.replaced)
    }

    /// Whether the last command has a job that has yet to answer it.
    pub fn is_busy(&self) -> bool {
        self.play.awaits_hint()
            || self.analysis.is_busy()
            || self.review.is_busy()
            || self.training.is_busy(&self.cx)
            || self.library.is_busy(&self.cx)
            || self.insights.is_busy()
            || self.online.is_busy()
            || self.repertoire.is_busy()
            || self.files.is_busy()
            || self.settings_editor.is_busy()
    }

    /// When a tick would next change something.
    pub fn next_tick(&self) -> Option<Duration> {
        let cx = &self.cx;
        let times = [self.play.due(cx), self.board.due(cx), self.training.due(cx)];
        times.into_iter().flatten().min()
    }

    fn route(&mut self, command: Command) -> Answer {
        let cx = &mut self.cx;
        let (tab, target) = (cx.boards.tab(), cx.boards.shown().target);
        match command {
            Command::Typed(line) => {
                let command = parse(&line)?;
                cx.is_typed = true;
                let answer = command.map_or(Ok(Reply::Quiet), |it| self.route(it));
                let answer = self.with_consequences(answer);
                self.cx.is_typed = false;
                answer
            }
            Command::Move(command) => match (target, &command, cx.boards.aside()) {
                (_, MoveCommand::Play(it), _) if self.board.is_replacing() => {
                    self.board.replace(it, cx)
                }
                (Target::Setup, ..) => self.editor.take(command, cx),
                (Target::Exercise, ..) => self.training.take(command, cx),
                (Target::Study, MoveCommand::Play(_), _) | (.., Some(_)) => {
                    self.analysis.take(command, cx)
                }
                _ => self.play.take(command, cx),
            },
            Command::Pointer(event) => match cx.screen.point(event, cx.boards.current().flipped) {
                square if target == Target::Setup => Ok(self.editor.point(event, square, cx)),
                square => self.board.point(event, square, cx),
            },
            Command::Choose(square) if target == Target::Setup => {
                Ok(self.editor.choose(square, cx))
            }
            Command::Choose(square) => self.board.choose(square, cx),
            Command::Tab(Tab::Train) if self.training.exercise().is_none() => {
                cx.keep_setup()?;
                self.repertoire.run(RepertoireCommand::OpenTrain, cx)
            }
            Command::Tab(tab) => cx.open_tab(tab),
            Command::Screen(command) => {
                if let ScreenCommand::Toggle(Sheet::Annotate | Sheet::Details) = command {
                    cx.return_to_game();
                }
                let is_full_screen = cx.settings.appearance.full_screen;
                cx.screen.run(command, &cx.boards, is_full_screen);
                Ok(Reply::Quiet)
            }
            Command::Tick(now) => self.tick(now),
            Command::Cancel => Ok(self.cancel()),
            Command::Help => Ok(Reply::Help),
            Command::Quit => Ok(Reply::Quit),

            Command::Board(command) => self.board.run(command, cx),
            Command::Play(command) => self.play.run(command, cx),
            Command::Editor(command) => self.editor.run(command, cx),
            Command::Analysis(command) => self.analysis.run(command, cx),
            // One key and one word go to the next mistake and to the next exercise.
            Command::Review(ReviewCommand::NextMistake) if tab == Tab::Train => {
                self.training.run(TrainCommand::Next, cx)
            }
            Command::Review(command) => self.review.run(command, cx),
            Command::Training(command) => self.training.run(command, cx),
            Command::Library(command) => self.library.run(command, cx),
            Command::Insights(command) => {
                self.insights
                    .run(command, self.library.listing().path.clone(), cx)
            }
            Command::Repertoire(command) => self.repertoire.run(command, cx),
            Command::Online(command) => self.online.run(command, cx),
            Command::Files(command) => self.files.run(command, cx),
            Command::Settings(command) => self.settings_editor.run(command, cx),
        }
    }

    /// Hands out the events. A command with nothing to say answers with what they come to.
    fn with_consequences(&mut self, mut answer: Answer) -> Answer {
        while let events = self.cx.take_events()
            && !events.is_empty()
        {
            for event in events {
                let heard = self.deliver(event);
                if answer == Ok(Reply::Quiet) {
                    answer = heard;
                }
            }
        }
        answer
    }

    fn deliver(&mut self, event: Event) -> Answer {
        let cx = &mut self.cx;
        match event {
            Event::GameReplaced => {
                self.analysis.forget_evaluation();
                self.training.drop_retry(cx);
                self.files.follow_replacement(cx);
                self.library.recall_review(cx);
            }
            Event::GameEnded => {
                self.play.end(cx);
                self.library.follow(cx);
            }
            Event::GameChanged => {
                self.review.follow(cx);
                self.play.follow(cx);
                self.board.follow(cx);
            }
            Event::BoardChanged | Event::SettingsChanged => {
                trial::end_if_over(cx);
                self.play.follow(cx);
                self.board.follow(cx);
                self.editor.follow(cx);
                self.library.follow(cx);
                self.insights.follow(cx);
                self.training.follow(cx);
                self.repertoire.follow(cx);
                cx.emit(Event::ReviewChanged);
            }
            Event::ReviewChanged => {
                let (is_shown, evaluation) = (self.review.is_shown(cx), self.review.evaluation(cx));
                self.analysis.follow(is_shown, evaluation, cx);
            }
            Event::Settled => self.board.let_go(),
            Event::PlayOut => self.board.play_out(cx),
            Event::Premove(attempt) => self.board.set_premove(attempt, cx),
            Event::PremoveDue(attempt) => return self.play.take_premove(attempt, cx),
            Event::Mistakes(mistakes) => self.training.add_cards(mistakes, cx),
            Event::Retry(mistake, ply) => return Ok(self.training.retry(*mistake, ply, cx)),
            Event::RetryAfter(ply) => return self.review.retry_after(ply, cx),
            Event::Guessed(rating) => self.training.guess(rating, cx),
            Event::Courses(courses) => self.training.set_courses(courses),
            Event::Forgot(games) => self.training.forget(games, cx),
            Event::Reviewed(review) => self.library.keep_review(review, cx),
            Event::ReviewKept(review) => {
                self.review.adopt(&review, cx);
                self.insights.count_again(cx);
            }
            Event::ReviewAll(assignment) => self.library.review_all(assignment, cx),
            Event::Downloaded => return self.play.follow_download(cx),
            Event::SaveQuietly => self.files.save_quietly(cx),
            Event::FileWritten(path) => {
                self.library.reread_after_change(&path, cx);
                self.insights.gather_again(cx);
                self.repertoire.follow_files(cx);
            }
            Event::OpenListed(from, game, view) => self.files.open_listed(from, game, view, cx),
            Event::Request(request) => return self.route(request.into()),
        }
        Ok(Reply::Quiet)
    }

    /// Does at most one thing, so that each has an answer of its own.
    fn tick(&mut self, now: Duration) -> Answer {
        let cx = &mut self.cx;
        let before = std::mem::replace(&mut cx.world.now, now);
        let is_due = |time: Option<Duration>| time.is_some_and(|time| time <= now);
        match self.play.tick(before, cx)? {
            Reply::Quiet if is_due(self.board.due(cx)) => Ok(self.board.tick(cx)),
            Reply::Quiet if is_due(self.training.due(cx)) => Ok(self.training.tick(cx)),
            reply => Ok(reply),
        }
    }

    /// One thing at a time, innermost first.
    fn cancel(&mut self) -> Reply {
        let cx = &mut self.cx;
        let (had_words, is_bare) = (cx.screen.drop_words(), cx.screen.sheet.is_none());
        let is_done = self.board.cancel()
            || self.editor.cancel()
            || had_words
            || is_bare
                && (cx.screen.warnings.dismiss()
                    || cx.screen.cursor.take().is_some()
                    || self.analysis.run(AnalysisCommand::CloseScratch, cx).is_ok()
                    || cx.world.is_terminal && self.online.run(OnlineCommand::Stop, cx).is_ok()
                    || self.library.cancel(cx)
                    || self.review.run(ReviewCommand::Stop, cx).is_ok()
                    || self.analysis.stop_waiting(cx));
        if !is_done {
            cx.boards.setup.take_if(|it| is_bare && !it.is_touched());
            cx.screen.shut_one();
        }
        Reply::Quiet
    }
}

macro_rules! readable {
    ($($feature:ident: $kind:ty),* $(,)?) => {$(
        pub fn $feature(&self) -> &$kind {
            &self.$feature
        }
    )*};
}

/// What the view reads.
impl Session {
    readable!(
        board: BoardControl, play: Play, editor: Editor, analysis: Analysis, review: Reviewer,
        training: Training, library: Library, insights: Insights, online: Online, files: Files,
        repertoire: Repertoires, settings_editor: SettingsEditor,
    );

    pub fn context(&self) -> &Context {
        &self.cx
    }

    pub fn screen(&self) -> &Screen {
        &self.cx.screen
    }

    pub fn boards(&self) -> &Boards {
        &self.cx.boards
    }

    pub fn settings(&self) -> &Settings {
        &self.cx.settings
    }

    pub fn game(&self) -> &Game {
        self.cx.game()
    }

    pub fn on_board(&self) -> &Game {
        self.cx.on_board()
    }

    pub fn geometry(&self) -> Geometry {
        self.cx.screen.geometry(self.cx.boards.current().flipped)
    }
}
