//! Hands each command, and each result of a job, to the part that it is for.

use super::Session;
use crate::coach::service::News;

use crate::controller::command::Command;

use crate::controller::job::{Done, Ticket};
use crate::controller::library::LibraryCommand;
use crate::controller::parse::parse;
use crate::controller::preferences::PreferenceCommand;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::reviewing::ReviewCommand;
use crate::controller::screen::{Sheet, Tab};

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
            Done::EngineLoading(ticket, is_loading) => Ok(self.engine_loading(ticket, is_loading)),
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
            Done::Rewritten { old, new } => {
                self.take_rewritten(&old, new);
                Ok(Reply::Quiet)
            }
            Done::SavingTrouble(stored, trouble) => {
                self.warnings.set_trouble(stored, trouble);
                Ok(Reply::Quiet)
            }
            Done::Warning(warning) => {
                self.warnings.add(warning);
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
}
