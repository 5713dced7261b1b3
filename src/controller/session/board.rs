//! Which game is on the board: the open one, or an aside in its place.

use shakmaty::Move;

use super::Session;
use crate::controller::analysis::Pane;
use crate::controller::aside::{Aside, BoardId};
use crate::controller::command::{Annotation, PlayCommand};
use crate::controller::editor::EditorCommand;
use crate::controller::play::{Play, read_move};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::{ScreenCommand, Sheet, Tab};
use crate::controller::training::TrainCommand;
use crate::model::game::Game;
use crate::model::legality;

impl Session {
    pub fn aside(&self) -> Option<&Aside> {
        match self.screen.tab {
            Tab::Play => None,
            Tab::Analyse => self.analysis.scratch.as_ref().map(|it| &it.aside),
            Tab::Train => self.training.exercise.as_ref().map(|it| &it.aside),
            Tab::Library => self.library.preview.as_ref().map(|it| &it.aside),
        }
    }

    pub fn play_on_board(&self) -> &Play {
        self.aside().map_or(&self.play, |aside| &aside.play)
    }

    pub fn on_board(&self) -> &Game {
        self.play_on_board().game()
    }

    pub fn board_id(&self) -> BoardId {
        match self.aside() {
            Some(aside) => BoardId::Aside(aside.play.game_id()),
            None => BoardId::Open(self.play.game_id()),
        }
    }

    pub(super) fn play_on_board_mut(&mut self) -> &mut Play {
        let aside = match self.screen.tab {
            Tab::Play => None,
            Tab::Analyse => self.analysis.scratch.as_mut().map(|it| &mut it.aside),
            Tab::Train => self.training.exercise.as_mut().map(|it| &mut it.aside),
            Tab::Library => self.library.preview.as_mut().map(|it| &mut it.aside),
        };
        aside.map_or(&mut self.play, |aside| &mut aside.play)
    }

    pub(super) fn open_tab(&mut self, tab: Tab) -> Answer {
        // A set-up is work that must not be lost, and most likely what is to be analysed.
        if tab != Tab::Play && self.editor().is_some_and(|it| !it.is_untouched()) {
            self.edit(EditorCommand::Play)?;
        }
        match tab {
            Tab::Train if self.training.exercise.is_none() => {
                return self.train(TrainCommand::Open(self.training.page));
            }
            Tab::Analyse if self.screen.tab != tab && self.analysis.pane != Pane::Explorer => {
                let is_reviewed = self.reviewing.review.is_some();
                self.analysis.pane = if is_reviewed {
                    Pane::Review
                } else {
                    Pane::Engine
                };
            }
            // A side line from the analysis is no place to go on against a clock or the computer.
            Tab::Play if self.screen.tab != tab && self.is_contest_open() => {
                self.play.go_to(self.game().end());
            }
            _ => {}
        }
        self.switch_board(tab, |session| session.analysis.scratch = None);
        if tab == Tab::Library {
            self.screen.open(None);
        }
        Ok(Reply::Position)
    }

    /// Makes a `change` of what is on the board. Each game keeps its own way up.
    pub(super) fn switch_board(&mut self, tab: Tab, change: impl FnOnce(&mut Self)) {
        let (game_flipped, before) = (self.screen.is_game_flipped(), self.board_id());
        if tab != Tab::Play && tab != self.screen.tab {
            self.screen.make_room_for_words();
        }
        (self.screen.tab, self.screen.sheet, self.contest.premove) = (tab, None, None);
        self.editor.take_if(|_| tab != Tab::Play);
        self.analysis.scratch.take_if(|_| tab != Tab::Analyse);
        change(self);
        if self.board_id() != before {
            self.screen.game_flipped = self.aside().map(|_| game_flipped);
            self.screen.flipped = self.aside().map_or(game_flipped, |aside| aside.flipped);
        }
        self.settle();
    }

    /// For commands that are about the open game, wherever the user gave them.
    pub(super) fn return_to_game(&mut self) {
        let origin = self.analysis.scratch.as_ref().map(|it| it.origin);
        if self.aside().is_some() {
            let tab = origin
                .filter(|&tab| tab == Tab::Analyse)
                .unwrap_or(Tab::Play);
            self.switch_board(tab, |session| session.analysis.scratch = None);
        }
    }

    pub(super) fn annotate(&mut self, annotation: Annotation) -> Answer {
        if self.aside().is_some() && !matches!(annotation, Annotation::ToggleDrawing(_)) {
            return Err(Refusal::GameIsAside);
        }
        self.play_on_board_mut().annotate(annotation)
    }

    pub(super) fn screen_command(&mut self, command: ScreenCommand) -> Reply {
        if matches!(
            command,
            ScreenCommand::Toggle(Sheet::Annotate | Sheet::Details)
        ) {
            self.return_to_game();
        }
        if let ScreenCommand::Resized(layout) = command
            && !self.preferences.settings.appearance.full_screen
        {
            self.screen.windowed_size = Some((layout.width, layout.height));
        }
        // News of something else would only puzzle at the foot of another sheet.
        if matches!(command, ScreenCommand::Toggle(_)) {
            self.notice = None;
        }
        self.screen.run(command)
    }

    /// Outside the Play tab a move only tries something, and the main line stays.
    pub(super) fn play_outside_game(&mut self, command: PlayCommand) -> Answer {
        // A file of many games opens with their list, and its first game is played as any other.
        if self.screen.tab == Tab::Library && self.aside().is_none() && self.game().is_opened() {
            let reply = self.play_command(command)?;
            return self.open_tab(Tab::Play).and(Ok(reply));
        }
        let position = self.on_board().position();
        let m = match command {
            PlayCommand::Move(attempt) => legality::resolve(position, attempt)?,
            PlayCommand::TypedMove(text) => read_move(position, text)?,
            _ if self.aside().is_none() => return self.play_command(command),
            PlayCommand::Undo | PlayCommand::Redo if self.exercise().is_none() => {
                return self
                    .play_on_board_mut()
                    .step_history(command == PlayCommand::Undo);
            }
            _ => return Err(Refusal::GameIsAside),
        };
        match self.exercise() {
            Some(exercise) if !exercise.is_over() => self.attempt(m),
            _ => self.try_moves(&[m]),
        }
    }

    /// Adds legal moves at the cursor, as one step of the history.
    pub(super) fn try_moves(&mut self, moves: &[Move]) -> Answer {
        let is_end_fixed =
            self.aside().is_none() && (self.is_contest_open() || self.game().is_opened());
        self.play_on_board_mut()
            .change(|game| game.explore(moves, is_end_fixed))?;
        self.sound_move();
        let last = self.on_board().cursor();
        // In a terminal the game goes on meanwhile, and its next move must not be made in the line.
        if self.screen.tab == Tab::Play && self.is_contest_open() {
            self.play.go_to(self.game().end());
        }
        Ok(Reply::Moved(last))
    }

    /// Whether the open game goes on against the computer or a clock.
    pub fn is_contest_open(&self) -> bool {
        (self.contest.computer.is_some() || self.contest.time.is_some()) && self.game().is_live()
    }
}
