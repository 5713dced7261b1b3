//! Starting a game, and putting the last one away.

use shakmaty::{Board, CastlingMode, Chess, Color, Position, Setup};

use super::Session;
use crate::controller::command::Start;
use crate::controller::contest::{Against, Contest, Terms};
use crate::controller::job::Job;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::screen::Tab;
use crate::model::game::{Game, GameOver, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::model::words::side;

use crate::settings::OwnSide;
use crate::storage::sitting::{Computer, Sitting};

impl Session {
    pub(super) fn start(&mut self, start: Start, terms: Terms) -> Answer {
        let position = match start {
            Start::Standard => Chess::new(),
            Start::Chess960 => self.random_chess960(),
            Start::From(position) => *position,
            Start::Here => self.game_shown()?.position().clone(),
        };
        if terms.against.is_some() && position.is_game_over() {
            return Err(GameOver.into());
        }
        let computer = terms
            .against
            .map(|against| self.seat(against))
            .transpose()?;
        let mut tags = self.new_tags();
        if let Some(computer) = &computer {
            tags.set(side(computer.color()), computer.name());
        }
        terms
            .time
            .iter()
            .for_each(|time| tags.set("TimeControl", time.tag()));
        // The position goes on as the new game, and is not put away as well.
        let is_set_up = self
            .editor
            .take_if(|it| it.draft().position().as_ref() == Ok(&position))
            .is_some();
        // A bare position, pasted in the Analyse tab, is there to be analysed.
        if computer.is_some() || terms.time.is_some() || position == Chess::new() {
            self.open_tab(Tab::Play)?;
        }
        self.replace_game(
            Game::from_parts(Tree::new(position), tags, Origin::Played),
            is_set_up,
        );
        self.screen.flipped = computer
            .as_ref()
            .map_or(self.screen.flipped, |computer| computer.plays_white);
        self.screen.put_drawer_away();
        self.contest = Contest {
            computer,
            time: terms.time,
            ..Contest::default()
        };
        Ok(Reply::NewGame)
    }

    pub(super) fn rematch(&mut self) -> Answer {
        let against = self.contest.computer.clone().map(|computer| Against {
            side: if computer.plays_white {
                OwnSide::White
            } else {
                OwnSide::Black
            },
            level: (!computer.match_me).then_some(computer.level),
            engine: computer.engine,
            match_me: computer.match_me,
        });
        let is_friendly = against.is_none();
        let start = Start::From(self.game().tree()[Tree::ROOT].position().clone().into());
        let names = Color::ALL
            .map(|color| Some((side(!color), self.game().tags().player(color)?.to_owned())));
        let reply = self.start(
            start,
            Terms {
                against,
                time: self.contest.time,
            },
        )?;
        let computer = self
            .contest
            .computer
            .as_ref()
            .map(|computer| side(computer.color()));
        let mut tags = self.game().tags().clone();
        for (seat, name) in names
            .into_iter()
            .flatten()
            .filter(|(seat, _)| Some(*seat) != computer)
        {
            tags.set(seat, name);
        }
        self.play.replace(
            Game::from_parts(self.game().tree().clone(), tags, Origin::Played),
            false,
        );
        // Two friends keep their chairs, so the board turns.
        self.screen.flipped ^= is_friendly;
        Ok(reply)
    }

    /// The opponent and the clock of an opened game that was left unfinished against the computer.
    pub fn sitting_to_resume(&self) -> Option<Sitting> {
        let is_whole = self.files.home.as_ref().is_none_or(|home| home.is_whole);
        let game =
            Some(self.game()).filter(|it| is_whole && it.is_opened() && it.outcome().is_none())?;
        Sitting::of_tags(game.tags(), &self.preferences.settings.engines)
    }

    /// Plays on in a copy, and so leaves the game's file as it is, unless that is My games.
    pub(super) fn resume_sitting(&mut self, sitting: Sitting) -> Answer {
        let (tree, tags) = (self.game().tree().clone(), self.game().tags().clone());
        self.open_tab(Tab::Play)?;
        let entry = self
            .files
            .home
            .clone()
            .filter(|it| self.is_my_games(&it.path));
        self.replace_game(Game::from_parts(tree, tags, Origin::Played), false);
        self.files.home = entry;
        self.screen.flipped = sitting.computer.as_ref().is_some_and(|it| it.plays_white);
        self.contest = Contest {
            is_paused: false,
            ..Contest::resumed(sitting, self.game())
        };
        self.screen.put_drawer_away();
        self.settle();
        Ok(Reply::Paused(false))
    }

    pub(super) fn new_game(&self, start: Chess) -> Game {
        Game::from_parts(Tree::new(start), self.new_tags(), Origin::Played)
    }

    pub(super) fn replace_game(&mut self, game: Game, is_unsaved: bool) {
        self.return_to_game();
        self.editor.take_if(|editor| editor.is_untouched());
        self.replaced.push(self.workspace());
        (self.editor, self.files.loading) = (None, None);
        self.play.replace(game, is_unsaved);
        self.jobs.extend(
            std::mem::take(&mut self.contest)
                .asked
                .map(|_| Job::StopThinking),
        );
        (self.files.home, self.files.listing, self.screen.sheet) = (None, None, None);
    }

    /// A board that has waited overnight starts its game on the new day.
    pub(super) fn keep_date_current(&mut self) {
        let game = self.game();
        if self.files.home.is_none()
            && !self.play.is_unsaved()
            && game.is_blank()
            && game.is_live()
            && let Some(today) = self
                .world
                .today()
                .filter(|it| game.tags().get("Date") != Some(it))
        {
            let mut tags = game.tags().clone();
            tags.set("Date", today);
            self.play
                .restart(Game::from_parts(game.tree().clone(), tags, Origin::Played));
        }
    }

    fn new_tags(&self) -> Tags {
        let mut tags = Tags::default();
        self.world
            .today()
            .iter()
            .for_each(|today| tags.set("Date", today));
        tags
    }

    fn seat(&mut self, against: Against) -> Result<Computer, Refusal> {
        let engine = against
            .engine
            .map(|name| self.preferences.engine(&name).map(|it| it.name.clone()))
            .transpose()?;
        Ok(Computer {
            plays_white: against.side == OwnSide::Black
                || against.side == OwnSide::Random && self.world.luck.bool(),
            level: against
                .level
                .unwrap_or(self.preferences.settings.new_game.level),
            match_me: against.match_me && engine.is_none(),
            engine,
            counted: false,
        })
    }

    fn random_chess960(&mut self) -> Chess {
        let board = Board::chess960(self.world.luck.u32(0..960));
        let setup = Setup {
            castling_rights: board.rooks(),
            board,
            ..Setup::initial()
        };
        setup
            .position(CastlingMode::Chess960)
            .expect("every Chess960 start is playable")
    }
}
