//! Opening and saving games, choosing files, and the clipboard.

pub mod messages;
mod saving;
pub mod verbs;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shakmaty::Color;

use self::messages::Summary;
use self::messages::{
    FaultyGame, FileCommand, FileDone, FileJob, FileRefusal, FileReply, Folder, Opened, Picked,
    PictureRequest, Place,
};
use self::saving::Save;
use crate::coach::review::Review;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Request;
use crate::controller::shared::places::Tab;
use crate::controller::shared::purpose::Purpose;
use crate::controller::shared::screen::Sheet;
use crate::controller::shared::setup::Setup;
use crate::controller::shared::shown::Target;
use crate::controller::shared::work::Pending;
use crate::controller::shared::working_game::WorkingGame;
use crate::model::fen;
use crate::model::game::{Game, GameId};
use crate::model::tree::Tree;
use crate::online::Link;
use crate::pgn;
use crate::storage::collection::Collection;
use crate::storage::game_file::{Consent, Home};
use crate::storage::pgn_input::is_compressed;

const MOST_RECENT_FILES: usize = 6;

#[derive(Debug)]
struct Loading {
    place: Place,
    number: Option<usize>,
    /// From the library: the ply that the board showed, and whether Black was at the bottom.
    view: Option<(usize, bool)>,
    /// A script that loads a file goes on to work on the end of its first game.
    is_scripted: bool,
    _job: Pending,
}

/// The games of a pasted text.
#[derive(Debug)]
pub struct PastedGames {
    pub place: Place,
    /// `None` while they are being read.
    pub games: Option<Arc<[Summary]>>,
    _job: Pending,
}

#[derive(Debug, Default)]
pub struct Files {
    /// The latest first.
    recent: Vec<PathBuf>,
    /// The last game that was opened from among others, with their place and its number.
    origin: Option<(GameId, Place, usize)>,
    pasted: Option<PastedGames>,
    browser: Option<Folder>,
    loading: Option<Loading>,
    fetching: Option<Pending>,
    saving: Option<Save>,
}

impl Files {
    pub fn recent(&self) -> &[PathBuf] {
        &self.recent
    }

    pub fn pasted(&self) -> Option<&PastedGames> {
        self.pasted.as_ref()
    }

    pub fn browser(&self) -> Option<&Folder> {
        self.browser.as_ref()
    }

    /// Whether a load or a save has yet to answer.
    pub fn is_busy(&self) -> bool {
        self.loading.is_some() || self.fetching.is_some() || self.saving.is_some()
    }

    /// Where the open game is, and its number, if there are other games there.
    pub fn place_among_others(&self, cx: &Context) -> Option<(Place, usize)> {
        let origin = self.origin.clone().filter(|it| it.0 == cx.boards.open.id());
        let origin = origin.map(|(_, place, number)| (place, number));
        let Some(home) = &cx.boards.open.home else {
            return origin;
        };
        let entry = (Place::File(home.path.clone()), home.number);
        Some(entry).filter(|it| home.number > 1 || origin.as_ref() == Some(it))
    }

    /// A file name made of the players' names, in the folder used last.
    pub fn suggested_path(&self, purpose: Purpose, cx: &Context) -> PathBuf {
        let name = |color| {
            let letters = cx.game().tags().player(color)?.split(',').next()?.chars();
            let letters = letters.filter(|&it| it.is_alphanumeric() || it == ' ');
            Some(String::from_iter(letters.take(40)))
        };
        let stem = match name(Color::White).zip(name(Color::Black)) {
            _ if purpose == Purpose::Export => "games".to_owned(),
            Some((white, black)) => format!("{white} - {black}"),
            None => "game".to_owned(),
        };
        let folder = self.recent.first().and_then(|path| path.parent());
        let path = folder.unwrap_or("~".as_ref()).join(stem);
        path.with_added_extension(purpose.extensions().first().unwrap_or(&""))
    }

    pub(super) fn with_recent(recent: &[PathBuf], cx: &Context) -> Self {
        let mut files = Self::default();
        recent.iter().rev().for_each(|it| files.remember(it, cx));
        files
    }

    pub(super) fn run(&mut self, command: FileCommand, cx: &mut Context) -> Answer {
        cx.screen.shut(&Sheet::Menu);
        match command {
            FileCommand::Open(place, number) => {
                let _job = cx.start(FileJob::Load(place.clone(), number.unwrap_or(1)));
                self.loading = Some(Loading {
                    place,
                    number,
                    view: None,
                    is_scripted: cx.is_typed || cx.world.is_terminal,
                    _job,
                });
            }
            FileCommand::Fetch(link) => {
                self.fetching = Some(cx.start(FileJob::Fetch(link)));
                cx.screen.notice = Some(Ok(FileReply::Fetching.into()));
            }
            FileCommand::List(place) => self.list(place, cx),
            FileCommand::Save => {
                let home = cx.boards.open.home.clone();
                let command = match home.filter(|it| !is_compressed(&it.path, &[])) {
                    Some(home) if cx.boards.setup.is_none() => {
                        FileCommand::SaveTo(home.path, Consent::default())
                    }
                    _ => FileCommand::Pick(Purpose::Save),
                };
                return self.run(command, cx);
            }
            // A second save would not know where the first one had put the game.
            FileCommand::SaveTo(..) if self.saving.is_some() => {
                return Err(FileRefusal::StillSaving.into());
            }
            FileCommand::SaveTo(path, consent) => {
                (self.saving, cx.screen.notice) = (Some(Save::of_board(path, consent, cx)?), None);
            }
            FileCommand::SavePicture(purpose, path) => {
                cx.send(FileJob::Picture(Box::new(PictureRequest {
                    path,
                    purpose,
                    game: cx.game_shown()?.snapshot(),
                    flipped: cx.boards.current().flipped,
                    board: cx.settings.appearance.board,
                    pieces: cx.screen.pieces.clone(),
                })))
            }
            FileCommand::Pick(purpose) => {
                cx.send(FileJob::Pick(purpose, self.suggested_path(purpose, cx)))
            }
            FileCommand::Visit(path) if let Some(folder) = &self.browser => {
                cx.send(FileJob::Visit(folder.purpose, path))
            }
            FileCommand::Visit(_) => {}
            FileCommand::CopyFen => cx.send(FileJob::Copy(cx.boards.fen())),
            FileCommand::CopyPgn => {
                let game = Review::cleaned(cx.game_shown()?.as_ref());
                cx.send(FileJob::Copy(pgn::write(&game)));
            }
            FileCommand::CopyText(text) => cx.send(FileJob::Copy(text)),
            FileCommand::Paste => cx.send(FileJob::Paste),
        }
        Ok(Reply::Quiet)
    }

    pub(super) fn finish(&mut self, done: FileDone, cx: &mut Context) -> Answer {
        match done {
            FileDone::Loaded(result) if let Some(loading) = self.loading.take() => {
                return self.open(loading, *result?, cx);
            }
            FileDone::Fetched(text) => {
                (self.fetching, cx.screen.notice) = (None, None);
                return self.run(FileCommand::Open(Place::Text(text?), None), cx);
            }
            FileDone::Listed(result) if let Some(pasted) = &mut self.pasted => {
                pasted.games = Some(result?)
            }
            FileDone::Saved(result) if let Some(save) = self.saving.take() => {
                let saved = result?.inspect(|home| self.remember(&home.path, cx));
                return save.end(saved, cx);
            }
            FileDone::Loaded(_) | FileDone::Listed(_) | FileDone::Saved(_) => {}
            FileDone::Rewritten(old, new) => cx.boards.open.follow_rewrite(&old, new),
            FileDone::PictureSaved(result) => return Ok(FileReply::PictureSaved(result?).into()),
            FileDone::Picked(result) => self.take_picked(result?, cx),
            FileDone::Copied(result) => return Ok(result.map(|()| FileReply::Copied)?.into()),
            FileDone::Pasted(result) => return self.paste(result?, cx),
        }
        Ok(Reply::Quiet)
    }

    /// `view` is the number of plies to show, and whether Black is at the bottom.
    pub(super) fn open_listed(
        &mut self,
        collection: Collection,
        game: usize,
        view: (usize, bool),
        cx: &mut Context,
    ) {
        self.loading = Some(Loading {
            place: Place::File(collection.path.clone()),
            number: Some(game + 1),
            view: Some(view),
            is_scripted: false,
            _job: cx.start(FileJob::LoadListed(collection, game)),
        });
    }

    /// It yields to a save that is under way.
    pub(super) fn save_quietly(&mut self, cx: &mut Context) {
        self.saving = self.saving.take().or_else(|| Save::silent(cx));
    }

    /// Another game has taken the board.
    pub(super) fn follow_replacement(&mut self, cx: &mut Context) {
        (self.loading, self.fetching) = (None, None);
        let is_draft = |(left, _): &(WorkingGame, _)| {
            let is_from_elsewhere = left
                .home
                .as_ref()
                .is_some_and(|it| !cx.world.is_own_file(&it.path));
            is_from_elsewhere && left.is_unsaved() && left.game().is_opened()
        };
        if cx.boards.replaced.last().is_some_and(is_draft) && cx.world.drafts.is_some() {
            cx.screen.notice = Some(Ok(FileReply::Drafted.into()));
        }
    }

    fn open(&mut self, loading: Loading, opened: Opened, cx: &mut Context) -> Answer {
        let Opened {
            mut game,
            error,
            home,
            has_others,
        } = opened;
        let place = home
            .as_ref()
            .map_or(loading.place, |it| Place::File(it.path.clone()));
        let (number, lists) = (
            loading.number.unwrap_or(1),
            has_others && loading.number.is_none(),
        );
        // At launch there is no layout yet, and the first game is a better start than none.
        if lists
            && !loading.is_scripted
            && cx.screen.layout.is_some()
            && matches!(place, Place::File(_))
        {
            home.iter().for_each(|home| self.remember(&home.path, cx));
            self.list(place, cx);
            return Ok(Reply::Quiet);
        }
        if game.tags().chapter().is_some() && !loading.is_scripted {
            game.go_to(Tree::ROOT);
        }
        let fault = error.map(|error| {
            Box::new(FaultyGame {
                place: place.clone(),
                number,
                error,
            })
        });
        let is_lost = |it: &&FaultyGame| it.error.cuts_game_short() && game.end() == Tree::ROOT;
        let answer = match fault.as_deref().filter(is_lost) {
            Some(fault) => Err(FileRefusal::Unreadable(fault.clone().into()).into()),
            None => {
                home.iter().for_each(|home| self.remember(&home.path, cx));
                let reply = match (put_on_board(game, home, loading.view, cx)?, fault) {
                    (Target::Setup, _) => FileReply::OpenedDiagram,
                    (_, Some(fault)) => FileReply::OpenedWithFault(fault),
                    (_, None) => FileReply::Opened(place.clone(), has_others.then_some(number)),
                };
                self.origin = has_others.then(|| (cx.boards.open.id(), place.clone(), number));
                self.pasted.take_if(|pasted| pasted.place != place);
                Ok(reply.into())
            }
        };
        if lists {
            self.list(place, cx);
        }
        answer
    }

    /// A file's games are in the Library, and those of a text in a sheet.
    fn list(&mut self, place: Place, cx: &mut Context) {
        match place.clone() {
            _ if cx.world.is_terminal => {}
            Place::File(path) => cx.emit(Request::ShowFile(path)),
            Place::Text(text) => {
                if self.pasted.as_ref().is_none_or(|it| it.place != place) {
                    self.pasted = Some(PastedGames {
                        place,
                        games: None,
                        _job: cx.start(FileJob::List(text)),
                    });
                }
                cx.screen.open(Some(Sheet::Games));
            }
        }
    }

    fn take_picked(&mut self, picked: Picked, cx: &mut Context) {
        match picked {
            Picked::File(purpose, path) => {
                match purpose {
                    Purpose::Pieces | Purpose::Tables => cx.screen.open(Some(Sheet::Settings)),
                    Purpose::Network => cx.screen.open(Some(Sheet::NewGame { from_here: false })),
                    Purpose::Engine => cx.screen.open(Some(Sheet::Engines)),
                    _ => cx.screen.shut(&Sheet::Browser),
                }
                cx.emit(Request::FileChosen(purpose, purpose.with_extension(path)));
            }
            Picked::Folder(folder) => {
                self.browser = Some(folder);
                cx.screen.open(Some(Sheet::Browser));
            }
            Picked::Nothing => {}
        }
    }

    fn paste(&mut self, text: String, cx: &mut Context) -> Answer {
        match fen::is_shaped_like_fen(&text).then(|| fen::read(&text)) {
            _ if let Some(link) = Link::read(&text) => self.run(FileCommand::Fetch(link), cx),
            Some(Ok(position)) => cx.start_from(position),
            // More lines may be more positions, or the moves from this one.
            Some(Err(error)) if text.trim().lines().count() == 1 => Err(error.into()),
            _ => self.run(
                FileCommand::Open(Place::Text(text.as_bytes().into()), None),
                cx,
            ),
        }
    }

    fn remember(&mut self, path: &Path, cx: &Context) {
        if !cx.world.is_own_file(path) {
            self.recent.retain(|other| other != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }
}

/// A diagram goes into the editor. Returns where a move would now go.
fn put_on_board(
    game: Game,
    home: Option<Home>,
    view: Option<(usize, bool)>,
    cx: &mut Context,
) -> Result<Target, Refusal> {
    let bottom = game.tags().orientation().map(Color::is_black);
    if let Some(setup) = Setup::of_diagram(&game) {
        cx.replace_game(Game::default(), false);
        cx.open_tab(Tab::Play)?;
        cx.screen.open(None);
        cx.boards.setup = Some(setup);
    } else {
        cx.replace_game(game, home.is_none());
        cx.boards.open.home = home;
        if let Some((ply, _)) = view {
            let node = cx.game().tree().line_after(Tree::ROOT).take(ply).last();
            cx.boards.open.go_to(node.unwrap_or(Tree::ROOT));
            // Analysis would give away the next move of a game that is to be played on.
            let goes_on = cx.terms_to_resume().is_some() && node == Some(cx.game().end());
            if !cx.world.is_terminal {
                cx.open_tab(if goes_on { Tab::Play } else { Tab::Analyse })?;
            }
        }
    }
    let flipped = bottom.or(view.map(|(_, flipped)| flipped));
    cx.boards.open.flipped = flipped.unwrap_or(cx.boards.open.flipped);
    Ok(cx.boards.shown().target)
}
