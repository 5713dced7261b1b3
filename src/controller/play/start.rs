//! Starting a game, and what its result does to the next one.

use shakmaty::{Board, CastlingMode, Chess, Color, EnPassantMode, Piece, Position, Setup};

use super::messages::{Against, PlayRefusal, Start};
use crate::coach::train::Rating;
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
use crate::settings::{Odds, OwnSide};

/// Names the engine that began a game which the built-in one finished.
const FIRST_ENGINE_TAG: &str = "TabiyaFirstEngine";

pub fn new_game(
    start: Start,
    against: Option<Against>,
    time: Option<TimeControl>,
    cx: &mut Context,
) -> Answer {
    let mut position = match start {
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
        let color = Color::from_white(is_white);
        terms.match_me =
            it.match_me && it.engine.is_none() && it.maia.is_none() && it.odds.is_none();
        terms.seats[color] = match (it.engine, it.maia, it.level) {
            (Some(name), ..) => Seat::Engine(cx.engine(&name)?.name.clone()),
            (_, Some(maia), _) => Seat::Maia(maia),
            (.., Some(level)) => Seat::Level(level),
            _ if it.match_me => Seat::Level(cx.settings.even_level()),
            _ => Seat::Level(cx.settings.new_game.level),
        };
        if let Some(odds) = it.odds {
            position =
                without(&position, odds.role().of(color)).ok_or(PlayRefusal::NoPieceForOdds)?;
        }
    }
    cx.start_game(position, terms, Tags::default())
}

pub fn from(position: Chess, own: Color, cx: &mut Context) -> Answer {
    let mut terms = Terms::default();
    let chosen = &cx.settings.new_game;
    terms.seats[!own] = Seat::Level(if chosen.match_me {
        cx.settings.even_level()
    } else {
        chosen.level
    });
    cx.start_game(position, terms, Tags::default())
}

pub fn rematch(cx: &mut Context) -> Answer {
    let (mut terms, mut tags) = (cx.boards.open.terms.clone(), Tags::default());
    terms.is_counted = false;
    terms.seats.swap();
    for color in Color::ALL {
        match (&mut terms.seats[color], cx.game().tags().player(!color)) {
            (Seat::Person, Some(name)) => tags.set_player(color, name),
            (Seat::Level(level), _) if terms.match_me => *level = cx.settings.even_level(),
            (Seat::Engine(name), _) => drop(cx.engine(name)?),
            _ => {}
        }
    }
    let is_friendly = terms.computer().is_none();
    let start = cx.game().tree()[Tree::ROOT].position();
    // Odds go with the computer to its new colour.
    let given = |color: Color, odds: Odds| without(&Chess::new(), odds.role().of(color));
    let odds = terms.computer().and_then(|color| {
        given(
            color,
            Odds::ALL
                .into_iter()
                .find(|&it| given(!color, it).as_ref() == Some(start))?,
        )
    });
    let reply = cx.start_game(odds.unwrap_or(start.clone()), terms, tags)?;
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
        let seat = &open.terms.seats[color];
        if let Some(first) = seat.name().filter(|_| !matches!(seat, Seat::Level(_))) {
            open.terms.seats[color] =
                Seat::Level(seat.rating().and_then(Level::rated).unwrap_or(Level::MAX));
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

/// Moves the user's rating after a "Match me" game, once.
pub fn count_result(cx: &mut Context) {
    let (outcome, terms) = (cx.game().outcome(), &mut cx.boards.open.terms);
    if let Some((computer, outcome)) = terms.computer().zip(outcome)
        && let Seat::Level(level) = terms.seats[computer]
        && terms.match_me
        && !std::mem::replace(&mut terms.is_counted, true)
    {
        let before = cx
            .settings
            .rating
            .map_or(Rating::guessed(level.rating()), |_| {
                cx.settings.own_rating()
            });
        cx.settings.rating =
            Some(before.after_game(level.rating(), outcome.winner.map(|it| it != computer)));
    }
}

/// Takes off the one that stands furthest to the queen's side.
fn without(position: &Chess, piece: Piece) -> Option<Chess> {
    let square = position
        .board()
        .by_piece(piece)
        .into_iter()
        .min_by_key(|it| it.file())?;
    let mut setup = position.to_setup(EnPassantMode::Legal);
    setup.board.discard_piece_at(square);
    setup.castling_rights.discard(square);
    setup.position(position.castles().mode()).ok()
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
