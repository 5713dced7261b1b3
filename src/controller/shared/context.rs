//! What a feature is handed: the boards, the screen and the settings, and the way out for its jobs
//! and events. No feature's own state is in reach of it.

use std::borrow::Cow;
use std::path::PathBuf;

use shakmaty::{Chess, Color, Move, Position, Square};

use super::boards::{Boards, Solving, Topic};
use super::event::{Event, Watch};
use super::places::{Pane, Tab};
use super::screen::Screen;
use super::seats::Terms;
use super::work::{Failure, Pending, Ticket};
use super::working_game::WorkingGame;
use super::world::World;
use crate::controller::job::{Cue, Job};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::engine::uci::client::Spec;
use crate::model::game::{Game, GameOver, ID_TAG, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::settings::Settings;
use crate::storage::game_file::OpenGame;

#[derive(Debug, Default)]
pub struct Context {
    pub world: World,
    pub settings: Settings,
    pub boards: Boards,
    pub screen: Screen,
    /// What the window would show in its own good time, a typed command waits for and answers with.
    pub is_typed: bool,
    jobs: Vec<(Ticket, Job)>,
    events: Vec<Event>,
    watch: Watch,
}

impl Context {
    pub fn new(world: World, settings: Settings) -> Self {
        let mut cx = Self {
            world,
            settings,
            ..Self::default()
        };
        let game = cx.new_game(Chess::new(), &Tags::default());
        cx.boards.open = WorkingGame::new(OpenGame::homeless(game), false);
        cx
    }

    /// The open game, which an aside may be hiding.
    pub fn game(&self) -> &Game {
        self.boards.open.game()
    }

    pub fn on_board(&self) -> &Game {
        self.boards.current().game()
    }

    /// The game on the board or, for a set-up, the game that would start from it.
    pub fn game_shown(&self) -> Result<Cow<'_, Game>, Refusal> {
        Ok(match &self.boards.setup {
            Some(setup) => Cow::Owned(self.new_game(setup.draft().position()?, &Tags::default())),
            None => Cow::Borrowed(self.on_board()),
        })
    }

    /// Those of an opened game that was left unfinished against the computer.
    pub fn terms_to_resume(&self) -> Option<Terms> {
        let (game, home) = (self.game(), self.boards.open.home.as_ref());
        let is_unfinished = game.is_opened() && game.outcome().is_none();
        let terms = Terms::of_tags(game.tags(), &self.settings.engines);
        terms.filter(|_| is_unfinished && home.is_none_or(|home| home.is_whole))
    }

    pub fn engine(&self, name: &str) -> Result<&Spec, Failure> {
        let unknown = || Failure::UnknownEngine(name.to_owned());
        self.settings.engine(name).ok_or_else(unknown)
    }

    /// My games, and then the files that were added.
    pub fn collections(&self) -> impl Iterator<Item = &PathBuf> {
        self.world.my_games.iter().chain(&self.settings.collections)
    }

    /// Whether the board has a game that goes on against the computer or a clock.
    pub fn is_playing(&self) -> bool {
        self.boards.tab() == Tab::Play && self.boards.open.terms.is_at_stake(self.game())
    }

    /// The square that a click would reach now.
    pub fn hovered(&self) -> Option<Square> {
        self.screen.hovered(self.boards.current().flipped)
    }

    /// Starts a job that is wanted for as long as the result is held.
    #[must_use]
    pub fn start(&mut self, job: impl Into<Job>) -> Pending {
        let pending = Pending::default();
        self.jobs.push((pending.ticket(), job.into()));
        pending
    }

    /// Starts a job that is never called off.
    pub fn send(&mut self, job: impl Into<Job>) {
        self.jobs.push((Ticket::default(), job.into()));
    }

    pub fn take_jobs(&mut self, which: impl Fn(&Job) -> bool) -> Vec<(Ticket, Job)> {
        self.jobs.retain(|(ticket, _)| !ticket.is_stale());
        self.jobs.extract_if(.., |(_, job)| which(job)).collect()
    }

    pub fn emit(&mut self, event: impl Into<Event>) {
        self.events.push(event.into());
    }

    /// What has changed comes first, so that a request finds every feature up to date.
    pub fn take_events(&mut self) -> Vec<Event> {
        let mut events = self
            .watch
            .changes(&self.boards, &self.screen, &self.settings);
        events.append(&mut self.events);
        events
    }

    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.muted {
            self.send(Job::Sound(cue));
        }
    }

    /// For the last move on the board.
    pub fn sound_move(&mut self) {
        let node = &self.on_board().tree()[self.on_board().cursor()];
        self.sound(match node.played() {
            _ if node.position().is_check() => Cue::Check,
            Some(m) if m.is_capture() => Cue::Capture,
            _ => Cue::Move,
        });
    }

    /// What was under way for the last position is over once the board shows another.
    pub fn settle(&mut self) {
        self.screen.settle();
        self.emit(Event::Settled);
    }

    /// Brings a tab into sight, with the aside that it has.
    pub fn show_tab(&mut self, tab: Tab) {
        if tab != Tab::Play && tab != self.boards.tab() {
            self.screen.make_room_for_words();
        }
        self.screen.sheet = None;
        self.screen.page_tab = tab.is_page().then_some(tab);
        self.boards.show(tab);
        self.settle();
    }

    /// The terminal has no tabs, so there a game goes on as it was.
    pub fn show_pane(&mut self, pane: Pane) {
        self.screen.pane = pane;
        if !self.world.is_terminal {
            self.show_tab(Tab::Analyse);
        }
    }

    /// Goes to a tab as a click on it does.
    pub fn open_tab(&mut self, tab: Tab) -> Answer {
        if tab != Tab::Play {
            self.keep_setup()?;
        }
        let is_at_stake = self.boards.open.terms.is_at_stake(self.game());
        match tab {
            _ if tab == self.boards.tab() => {}
            Tab::Analyse if self.screen.pane != Pane::Explorer => self.screen.pane = Pane::Review,
            // A side line from the analysis is no place to go on against a clock or the computer.
            Tab::Play if is_at_stake => self.boards.open.go_to_end(),
            _ => {}
        }
        self.boards.asides.remove(&Tab::Analyse);
        self.show_tab(tab);
        if tab.is_page() {
            // There the arrow keys go through a list.
            self.screen.cursor = None;
            self.screen.open(None);
        }
        Ok(Reply::Position)
    }

    /// For commands that are about the open game, wherever the user gave them.
    pub fn return_to_game(&mut self) {
        if self.boards.aside().is_some() {
            match self.boards.asides.remove(&Tab::Analyse) {
                Some(scratch) if scratch.origin == Tab::Analyse => self.show_tab(Tab::Analyse),
                _ => self.show_tab(Tab::Play),
            }
        }
    }

    /// Puts `game` on a board of its own in the Analyse tab.
    pub fn open_scratch(&mut self, game: Game, topic: Topic) {
        let flipped = self.boards.current().flipped;
        self.boards.put_aside(Tab::Analyse, game, topic, flipped);
        self.show_tab(Tab::Analyse);
    }

    /// Does that with the exercise on the board, once it is over.
    pub fn explore_exercise(&mut self) -> Answer {
        match self.boards.aside().map(|aside| &aside.topic) {
            Some(Topic::Exercise(Solving::Over)) => self.screen.pane = Pane::Engine,
            Some(Topic::Exercise(_)) => return Err(Refusal::Solving),
            _ => return Err(Refusal::NoExercise),
        }
        self.open_scratch(self.on_board().snapshot(), Topic::Explored);
        Ok(Reply::Position)
    }

    /// Adds legal moves at the cursor, as one step of the history.
    pub fn try_moves(&mut self, moves: &[Move]) -> Answer {
        let (is_open, board) = (self.boards.aside().is_none(), self.boards.current_mut());
        let is_at_stake = board.terms.is_at_stake(board.game());
        let is_end_fixed = is_at_stake || is_open && board.game().is_opened();
        board.edit(|game| game.explore(moves, is_end_fixed))?;
        self.sound_move();
        self.settle();
        let last = self.on_board().cursor();
        // In a terminal the game goes on meanwhile, and its next move must not be made in the line.
        if is_at_stake && self.boards.tab() == Tab::Play {
            self.boards.open.go_to_end();
        }
        Ok(Reply::Moved(last))
    }

    /// Puts the open game away. `is_unsaved` is whether the next one exists nowhere else.
    pub fn replace_game(&mut self, game: Game, is_unsaved: bool) {
        self.return_to_game();
        let next = WorkingGame::new(OpenGame::homeless(game), is_unsaved);
        self.boards.replace(next);
        self.screen.sheet = None;
        self.screen.put_drawer_away();
        self.settle();
    }

    pub fn start_game(&mut self, position: Chess, terms: Terms, mut tags: Tags) -> Answer {
        if terms.computer().is_some() && position.is_game_over() {
            return Err(GameOver.into());
        }
        terms.write_into(&mut tags);
        let game = self.new_game(position.clone(), &tags);
        // The position goes on as the new game, and is not put away as well.
        let set_up = self.boards.setup.take_if(|it| it.is_of(&position));
        // A bare position, pasted in the Analyse tab, is there to be analysed.
        if terms.is_at_stake(&game) || position == Chess::new() {
            self.show_tab(Tab::Play);
        }
        self.replace_game(game, set_up.is_some());
        self.seat(terms);
        Ok(Reply::NewGame)
    }

    /// Between friends, with no clock.
    pub fn start_from(&mut self, position: Chess) -> Answer {
        self.start_game(position, Terms::default(), Tags::default())
    }

    /// Sets the open game's terms, and turns the board to the user.
    pub fn seat(&mut self, terms: Terms) {
        let open = &mut self.boards.open;
        open.flipped = terms.computer().map_or(open.flipped, Color::is_white);
        open.terms = terms;
        self.screen.cursor = self.screen.cursor.map(|_| self.boards.home_square());
    }

    /// A set-up is work that must not be lost, and most likely what is wanted in another tab.
    pub fn keep_setup(&mut self) -> Result<(), Refusal> {
        if self.boards.check_no_touched_setup().is_err() {
            self.start_from(self.boards.position_to_play()?)?;
        }
        Ok(())
    }

    fn new_game(&self, position: Chess, own_tags: &Tags) -> Game {
        // A diagram that was made playable keeps its text, and its tags but for these.
        const LEFT_BEHIND: [&str; 5] = ["FEN", "SetUp", "Result", "Date", ID_TAG];
        let setup = self.boards.setup.as_ref().filter(|it| it.is_of(&position));
        let diagram = setup.and_then(|setup| setup.diagram.as_ref());
        let inherited = diagram.iter().flat_map(|it| it.tags().iter());
        let mut tags = Tags::default();
        if let Some(today) = self.world.today() {
            tags.set("Date", today);
        }
        let kept = inherited.filter(|(name, _)| !LEFT_BEHIND.contains(name));
        for (name, value) in kept.chain(own_tags.iter()) {
            tags.set(name, value);
        }
        let mut game = Game::from_parts(Tree::new(position), tags, Origin::Played);
        if let Some(diagram) = diagram {
            game.set_comment(&diagram.notes().text());
        }
        game
    }
}
