use std::cell::RefCell;
use std::sync::atomic::Ordering;
use std::time::Duration;

use shakmaty::{ByColor, Chess};

use super::*;
use crate::engine::levels::Level;
use crate::engine::score::Score;
use crate::engine::tables::Tables;
use crate::engine::uci::client::fake::Fake;
use crate::engine::uci::client::{Spec, find_stockfish};
use crate::model::fen;

const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

fn request(player: Player) -> Request {
    Request {
        start: Chess::new(),
        moves: Vec::new(),
        player,
        clocks: None,
        seed: 0,
        tables: Tables::default(),
    }
}

fn at(position: &str, player: Player) -> Request {
    Request {
        start: fen::read(position).unwrap(),
        ..request(player)
    }
}

fn external(fake: &Fake) -> Player {
    Player::External(Spec::at(&fake.path))
}

fn level(number: u8) -> Player {
    Player::Builtin(Level::new(number).unwrap())
}

fn ask(players: &mut Players, request: Request) -> Result<Option<Decision>, PlayerError> {
    players.decide(&request, &AtomicBool::new(false), drop)
}

fn decision(players: &mut Players, request: Request) -> Decision {
    ask(players, request).unwrap().unwrap()
}

#[test]
fn the_builtin_engine_opens_from_its_book_and_then_searches() {
    let players = &mut Players::default();
    assert_eq!(decision(players, request(level(10))).score, None);
    assert_eq!(
        decision(players, at(MATE_IN_ONE, level(3)))
            .best
            .to_string(),
        "Ra1-a8"
    );
}

#[test]
fn a_finished_game_is_not_put_to_an_engine() {
    let fake = Fake::new("sound");
    let mated = at("R6k/8/6K1/8/8/8/8/8 b - - 0 1", external(&fake));
    assert_eq!(ask(&mut Players::default(), mated).unwrap(), None);
    assert_eq!(fake.count("started"), 0);
}

#[test]
fn an_engine_starts_afresh_after_a_failure() {
    let (fake, players) = (Fake::new("crashing"), &mut Players::default());
    for _ in 0..2 {
        let error = ask(players, request(external(&fake))).unwrap_err();
        assert_eq!(error.to_string(), "the engine \"crashing\" stopped running");
    }
    assert_eq!(fake.count("started"), 2);
}

#[test]
fn a_change_of_player_or_options_ends_the_engine_before() {
    let (fake, players) = (Fake::new("sound"), &mut Players::default());
    for (best, shown) in [("e2e4", "e2-e4"), ("d2d4", "d2-d4")] {
        let mut spec = Spec::at(&fake.path);
        spec.options.insert("Move".to_owned(), best.to_owned());
        assert_eq!(
            decision(players, request(Player::External(spec)))
                .best
                .to_string(),
            shown
        );
    }
    assert_eq!(
        (fake.count("started"), fake.count("started beside")),
        (2, 0)
    );
    decision(players, request(level(1)));
    assert!(!fake.is_running());
}

#[test]
fn an_engine_is_told_both_clocks() {
    let fake = Fake::new("sound");
    let clocks = Some(Clocks {
        left: ByColor {
            white: Duration::from_secs(60),
            black: Duration::ZERO,
        },
        increment: Duration::from_secs(2),
    });
    decision(
        &mut Players::default(),
        Request {
            clocks,
            ..request(external(&fake))
        },
    );
    assert_eq!(fake.count("go wtime 60000 btime 1 winc 2000 binc 2000"), 1);
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn stockfish_answers_the_request_after_one_that_was_stopped() {
    let players = &mut Players::default();
    let stockfish = Player::External(Spec::at(&find_stockfish().unwrap()));
    let stop = AtomicBool::new(false);
    let once_loaded = |is_loading: bool| stop.store(!is_loading, Ordering::Relaxed);
    players
        .decide(&request(stockfish.clone()), &stop, once_loaded)
        .ok();
    assert_eq!(
        decision(players, at(MATE_IN_ONE, stockfish)).score,
        Some(Score::from_mate_in(1))
    );
}

#[test]
fn loading_is_announced_only_when_an_engine_is_started() {
    let (fake, players, heard) = (
        Fake::new("sound"),
        &mut Players::default(),
        RefCell::new(Vec::new()),
    );
    for _ in 0..2 {
        let hear = |is_loading| heard.borrow_mut().push(is_loading);
        players
            .decide(&request(external(&fake)), &AtomicBool::new(false), hear)
            .unwrap();
        assert_eq!(*heard.borrow(), [true, false]);
    }
}
