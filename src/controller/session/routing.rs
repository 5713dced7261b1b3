//! Hands each command, and each result of a job, to the part that it is for.

use super::Session;
use crate::coach::service::News;
use crate::controller::analysis::AnalysisCommand;
use crate::controller::command::Command;
use crate::controller::files::FileCommand;
use crate::controller::hand::Hand;
use crate::controller::job::{DiskJob, Done, Job, Ticket};
use crate::controller::library::{LibraryCommand, Pick};
use crate::controller::parse::parse;
use crate::controller::preferences::PreferenceCommand;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::{Sheet, Tab};
use crate::pgn;

impl Session {
    pub(super) fn route(&mut self, command: Command) -> Answer {
        let reply = match command {
            Command::Typed(line) => {
                let Some(command) = parse(&line)? else {
                    return Ok(Reply::Quiet);
                };
                return self.typed(command);
            }
            Command::New(start, terms) => self.start(start, terms)?,
            Command::Play(command) if self.editor.is_some() => self.play_in_editor(command)?,
            Command::Annotate(_) | Command::Browse(_) | Command::Replay(_)
                if self.editor.is_some() =>
            {
                return Err(Refusal::Editing);
            }
            Command::Play(command) if self.screen.tab == Tab::Play => self.play_command(command)?,
            Command::Play(command) => self.play_outside_game(command)?,
            Command::Annotate(annotation) => self.annotate(annotation)?,
            Command::Browse(step) => {
                self.contest.premove = None;
                self.play_on_board_mut().browse(step)
            }
            Command::Editor(command) => self.edit(command)?,
            Command::Replay(command) => return self.steer_replay(command),
            Command::Contest(command) => return self.contest_command(command),
            Command::Prefer(PreferenceCommand::RemoveEngine(name)) if self.is_playing(&name) => {
                return Err(Refusal::EngineInUse);
            }
            Command::Prefer(command) => {
                self.notice = None;
                return self.preferences.run(command, &mut self.jobs);
            }
            Command::File(command) => return self.file(command),
            Command::Tab(tab) => return self.open_tab(tab),
            Command::Analyse(command) => return self.analyse(command),
            Command::Review(command) => return self.review(command),
            Command::Train(command) => return self.train(command),
            Command::Library(command) => return self.library_command(command),
            Command::Explore(command) => return self.explorer_command(command),
            Command::Pointer(event) => return self.point(event),
            Command::Screen(command) => return Ok(self.screen_command(command)),
            Command::Show(query) => return Ok(Reply::Show(query)),
            Command::Tick(now) => return self.tick(now),
            Command::Cancel => return Ok(self.cancel()),
            Command::Quit => return Ok(Reply::Quit),
        };
        self.settle();
        Ok(reply)
    }

    pub(super) fn route_result(&mut self, done: Done) -> Answer {
        match done {
            Done::Thought(ticket, result) => self.thought(ticket, result),
            Done::Coached(ticket, news) => self.coached(ticket, news),
            Done::Training(done) => self.take_training(done),
            Done::Library(done) => self.take_library_result(done),
            Done::Pieces(ticket, result) => self.preferences.take_pieces(ticket, result),
            Done::Examined(ticket, result) => self.preferences.take_description(ticket, result),
            Done::Loaded(ticket, result) => self.loaded(ticket, result),
            Done::Listed(text, games) => Ok(self.listed(text, games)),
            Done::Saved(result) => self.saved(result),
            Done::PictureSaved(result) => result.map(Reply::PictureSaved).map_err(Refusal::Failed),
            Done::Picked(purpose, path) => self.picked(purpose, path),
            Done::Folder(purpose, result) => {
                self.files.browser = Some((purpose, result.map_err(Refusal::Failed)?));
                self.screen.open(Some(Sheet::Browser));
                Ok(Reply::Quiet)
            }
            Done::Copied(result) => result.map(|()| Reply::Copied).map_err(Refusal::Failed),
            Done::Pasted(result) => self.pasted(result.map_err(Refusal::Failed)?),
            Done::Warning(warning) => {
                self.warning = warning;
                Ok(Reply::Quiet)
            }
        }
    }

    /// What the window would show in its own good time, a typed command waits for and answers with.
    fn typed(&mut self, command: Command) -> Answer {
        use LibraryCommand::{Add, Refine, Show, TogglePosition};
        let wants_review = matches!(
            command,
            Command::Review(ReviewCommand::Open | ReviewCommand::Again)
        );
        let wants_list = matches!(
            command,
            Command::Library(Show(_) | Add(_) | Refine(_) | TogglePosition)
        );
        let wants_moves = matches!(command, Command::Explore(_));
        let reply = self.route(command)?;
        if wants_list || wants_moves {
            self.refresh_shelves();
        }
        self.reviewing.is_awaited |= wants_review;
        self.library.is_awaited |= wants_list;
        Ok(reply)
    }

    fn coached(&mut self, ticket: Ticket, news: News) -> Answer {
        if self.reviewing.running == Some(ticket) {
            self.take_review_news(news)
        } else if self.is_judging(ticket) {
            self.take_judgement(news)
        } else if self
            .contest
            .guard
            .as_ref()
            .is_some_and(|guard| guard.ticket == ticket)
        {
            Ok(self.take_guards_verdict(news))
        } else {
            self.take_analysis(ticket, news)
        }
    }

    fn file(&mut self, command: FileCommand) -> Answer {
        self.screen.sheet.take_if(|sheet| *sheet == Sheet::Menu);
        match command {
            FileCommand::Open(place, number) => self.open(place, number),
            FileCommand::List(place) => self.list(place),
            FileCommand::Save => return self.save(),
            FileCommand::SaveTo(path, consent) => return self.save_to(path, consent),
            FileCommand::Pick(purpose) => self.jobs.push(Job::Pick {
                purpose,
                suggested: self.suggested_path(purpose),
            }),
            FileCommand::Visit(path) => {
                let purpose = self.files.browser.as_ref().map(|&(purpose, _)| purpose);
                self.jobs
                    .extend(purpose.map(|purpose| Job::Disk(DiskJob::Visit { purpose, path })));
            }
            FileCommand::CopyFen => self.jobs.push(Job::Copy(self.fen())),
            FileCommand::CopyPgn => self
                .jobs
                .push(Job::Copy(pgn::write(self.game_shown()?.as_ref()))),
            FileCommand::CopyText(text) => self.jobs.push(Job::Copy(text)),
            FileCommand::Paste => self.jobs.push(Job::Paste),
        }
        Ok(Reply::Quiet)
    }

    /// One thing at a time, innermost first.
    fn cancel(&mut self) -> Reply {
        let had_notice = self.notice.take().is_some();
        let was_something = std::mem::take(&mut self.hand) != Hand::Empty
            || self.sketch.take().is_some()
            || self.contest.premove.take().is_some()
            || self.play.withdraw_question()
            || self.files.question.take().is_some()
            || self.replay.pause()
            || had_notice
            || self.screen.sheet.is_none() && self.warning.take().is_some();
        let is_bare = self.screen.sheet.is_none();
        let was_coaching = !was_something
            && is_bare
            && (self.screen.tab == Tab::Analyse
                && self.analyse(AnalysisCommand::CloseScratch).is_ok()
                || self.screen.tab == Tab::Library
                    && self.library.preview.is_some()
                    && self
                        .library_command(LibraryCommand::Pick(Pick::None))
                        .is_ok()
                || self.stop_review()
                || self.world.is_terminal && self.library_command(LibraryCommand::Stop).is_ok()
                || std::mem::take(&mut self.analysis.is_awaited));
        if !was_something && !was_coaching {
            self.editor
                .take_if(|editor| is_bare && editor.is_untouched());
            self.screen.shut_one();
        }
        Reply::Quiet
    }
}
