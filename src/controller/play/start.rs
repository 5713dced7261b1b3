//! Starting a game, and what its result does to the next one.

use shakmaty::{Board, CastlingMode, Chess, Color, Setup};

use super::messages::{Against, Start};
use crate::controller::reply::Answer;
use crate::controller::shared::context::Context;
use crate::controller::shared::places::Tab;
use crate::controller::shared::seats::{Seat, Terms};
use crate::controller::shared::working_game::WorkingGame;
use crate::engine::levels::Level;
use crate::model::clock::TimeControl;
use crate::model::game::{Game, Origin};
use crate::model::tags::Tags;
use crate::model::tree::Tree;
use crate::settings::OwnSide;

/// Names the engine that began a game which the built-in one finished.
const FIRST_ENGINE_TAG: &str = "TabiyaFirstEngine";

pub fn new_game(
    start: Start,
    against: Option<Against>,
    time: Option<TimeControl>,
    cx: &mut Context,
) -> Answer {
    let position = match start {
        Start::Standard => Chess::new(),
        Start::Chess960 => chess960(cx.world.luck.u32(0..960)),
        Start::Here => cx.game_shown()?.position().clone(),
    };
    let mut terms = Terms {
        time,
        ..Terms::default()
    };
    if let Some(it) = against {
        let is_white =
            it.side == OwnSide::Black || it.side == OwnSide::Random && cx.world.luck.bool();
        terms.match_me = it.match_me && it.engine.is_none();
        if let Some(level) = it.level.filter(|_| terms.match_me) {
            cx.settings.new_game.level = level;
        }
        terms.seats[Color::from_white(is_white)] = match it.engine {
            Some(name) => Seat::Engine(cx.engine(&name)?.name.clone()),
            None => Seat::Level(it.level.unwrap_or(cx.settings.new_game.level)),
        };
    }
    cx.start_game(position, terms, Tags::default())
}

pub fn from(position: Chess, own: Color, cx: &mut Context) -> Answer {
    let mut terms = Terms::default();
    terms.seats[!own] = Seat::Level(cx.settings.new_game.level);
    cx.start_game(position, terms, Tags::default())
}

pub fn rematch(cx: &mut Context) -> Answer {
    let (mut terms, mut tags) = (cx.boards.open.terms.clone(), Tags::default());
    terms.is_counted = false;
    terms.seats.swap();
    for color in Color::ALL {
        match (&mut terms.seats[color], cx.game().tags().player(!color)) {
            (Seat::Person, Some(name)) => tags.set_player(color, name),
            (Seat::Level(level), _) if terms.match_me => *level = cx.settings.new_game.level,
            (Seat::Engine(name), _) => drop(cx.engine(name)?),
            _ => {}
        }
    }
    let is_friendly = terms.computer().is_none();
    let reply = cx.start_game(cx.game().tree()[Tree::ROOT].position().clone(), terms, tags)?;
    // Two friends keep their chairs, so the board turns.
    cx.boards.open.flipped ^= is_friendly;
    Ok(reply)
}

/// Plays on in a copy, and so leaves the game's file as it is, unless that is My games.
pub fn play_on(terms: Terms, cx: &mut Context) {
    let (tree, tags) = (cx.game().tree().clone(), cx.game().tags().clone());
    let home = cx.boards.open.home.clone();
    cx.show_tab(Tab::Play);
    cx.replace_game(Game::from_parts(tree, tags, Origin::Played), false);
    cx.boards.open.home = home.filter(|it| cx.world.is_my_games(&it.path));
    cx.seat(terms);
}

/// The built-in engine takes the seat of another, in the tags too.
pub fn seat_builtin(open: &mut WorkingGame) {
    for color in Color::ALL {
        if let Seat::Engine(first) = open.terms.seats[color].clone() {
            open.terms.seats[color] = Seat::Level(Level::MAX);
            let terms = open.terms.clone();
            open.edit(|game| {
                game.annotate(|it| {
                    terms.write_into(it.tags());
                    it.tags().set(FIRST_ENGINE_TAG, first);
                })
            });
        }
    }
}

/// Moves the level after a "Match me" game, once.
pub fn count_result(cx: &mut Context) {
    let winner = cx.game().outcome().and_then(|outcome| outcome.winner);
    let terms = &mut cx.boards.open.terms;
    if let Some(computer) = terms.computer()
        && matches!(terms.seats[computer], Seat::Level(_))
        && terms.match_me
        && let Some(winner) = winner
        && !std::mem::replace(&mut terms.is_counted, true)
    {
        let step = if winner == computer { -1 } else { 1 };
        // A game that was taken up again may be from a level that the user has left since.
        let level = cx.settings.new_game.level;
        let next = Level::new(level.number().saturating_add_signed(step));
        cx.settings.new_game.level = next.unwrap_or(level);
    }
}

/// A board that has waited overnight starts its game on the new day.
pub fn keep_date_current(cx: &mut Context) {
    let (open, game) = (&cx.boards.open, cx.game());
    let is_untouched = open.home.is_none() && !open.is_unsaved() && game.is_blank();
    if is_untouched
        && game.is_live()
        && let Some(today) = cx.world.today()
        && game.tags().get("Date") != Some(&today)
    {
        let mut tags = game.tags().clone();
        tags.set("Date", today);
        let game = Game::from_parts(game.tree().clone(), tags, Origin::Played);
        cx.boards.open.restart(game);
    }
}

fn chess960(number: u32) -> Chess {
    let board = Board::chess960(number);
    let setup = Setup {
        castling_rights: board.rooks(),
        board,
        ..Setup::initial()
    };
    let position = setup.position(CastlingMode::Chess960);
    position.expect("every Chess960 start is playable")
}
