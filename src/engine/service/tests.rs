use super::*;
use crate::engine::uci::client::fake::{Fake, wait_until};
use crate::engine::uci::client::find_stockfish;
use crate::model::fen;
use std::sync::mpsc::{self, Receiver};

type Reply = (u64, Result<Decision, String>);

const MATE_IN_ONE: &str = "7k/8/6K1/8/8/8/8/R7 w - - 0 1";

fn service() -> (Service, Receiver<Reply>) {
    let (sender, replies) = mpsc::channel();
    let service = Service::new(
        move |ticket, reply| drop(sender.send((ticket, reply))),
        |_, _| {},
    );
    (service, replies)
}

fn request(ticket: u64, player: Player) -> Request {
    Request {
        ticket,
        start: Chess::new(),
        moves: Vec::new(),
        player,
        clocks: None,
        seed: 0,
    }
}

fn external(fake: &Fake) -> Player {
    Player::External(Spec::at(&fake.path))
}

fn level(number: u8) -> Player {
    Player::Builtin(Level::new(number).unwrap())
}

/// The next reply, as its ticket and its move or message.
fn next(replies: &Receiver<Reply>) -> (u64, String) {
    let (ticket, reply) = replies.recv_timeout(Duration::from_secs(30)).unwrap();
    (
        ticket,
        reply.map_or_else(|message| message, |decision| decision.best.to_string()),
    )
}

#[test]
fn the_builtin_engine_opens_from_its_book_and_then_searches() {
    let (mut service, replies) = service();
    service.think(request(1, level(10)));
    assert_eq!(replies.recv().unwrap().1.unwrap().score, None);
    let start = fen::read(MATE_IN_ONE).unwrap();
    service.think(Request {
        start,
        ..request(2, level(3))
    });
    assert_eq!(next(&replies), (2, "Ra1-a8".to_owned()));
}

#[test]
fn a_finished_game_is_not_put_to_an_engine() {
    let (fake, (mut service, replies)) = (Fake::new("sound"), service());
    let start = fen::read("R6k/8/6K1/8/8/8/8/8 b - - 0 1").unwrap();
    service.think(Request {
        start,
        ..request(1, external(&fake))
    });
    assert_eq!(next(&replies).1, "there is no move to play");
    assert_eq!(fake.count("started"), 0);
}

#[test]
fn a_late_move_for_a_cancelled_request_is_dropped() {
    let (fake, (mut service, replies)) = (Fake::new("late"), service());
    service.think(request(1, external(&fake)));
    wait_until(|| fake.count("go movetime 1000") == 1);
    service.think(request(2, external(&fake)));
    assert_eq!(next(&replies), (2, "e2-e4".to_owned()));
    assert_eq!((fake.count("started"), fake.count("ucinewgame")), (1, 1));
}

#[test]
fn an_engine_starts_afresh_after_a_failure() {
    let (fake, (mut service, replies)) = (Fake::new("crashing"), service());
    for ticket in 1..=2 {
        service.think(request(ticket, external(&fake)));
        assert_eq!(
            next(&replies),
            (ticket, "the engine \"crashing\" stopped running".to_owned())
        );
    }
    assert_eq!(fake.count("started"), 2);
}

#[test]
fn cancelling_never_leaves_one_more_process() {
    for (fault, hangs_at) in [
        ("stubborn", "go"),
        ("never-ready", "isready"),
        ("mute", "uci"),
    ] {
        let (fake, (mut service, replies)) = (Fake::new(fault), service());
        for round in 1..=2 {
            (0..20).for_each(|ticket| service.think(request(ticket, external(&fake))));
            wait_until(|| fake.count(hangs_at) >= round);
            service.cancel();
        }
        drop(service);
        assert!(!fake.is_running());
        assert_eq!(fake.count("started beside"), 0);
        assert_eq!(replies.iter().count(), 0);
    }
}

#[test]
fn a_change_of_player_or_options_ends_the_engine_before() {
    let (fake, (mut service, replies)) = (Fake::new("sound"), service());
    for (best, shown) in [("e2e4", "e2-e4"), ("d2d4", "d2-d4")] {
        let mut spec = Spec::at(&fake.path);
        spec.options.insert("Move".to_owned(), best.to_owned());
        service.think(request(1, Player::External(spec)));
        assert_eq!(next(&replies).1, shown);
    }
    assert_eq!(
        (fake.count("started"), fake.count("started beside")),
        (2, 0)
    );
    service.think(request(2, level(1)));
    next(&replies);
    assert!(!fake.is_running());
}

#[test]
fn an_engine_is_told_both_clocks() {
    let (fake, (mut service, replies)) = (Fake::new("sound"), service());
    let clocks = Some(Clocks {
        left: ByColor {
            white: Duration::from_secs(60),
            black: Duration::ZERO,
        },
        increment: Duration::from_secs(2),
    });
    service.think(Request {
        clocks,
        ..request(1, external(&fake))
    });
    next(&replies);
    assert_eq!(fake.count("go wtime 60000 btime 1 winc 2000 binc 2000"), 1);
}

#[test]
#[ignore = "needs stockfish; tests/run runs it"]
fn stockfish_answers_only_the_last_request() {
    let (mut service, replies) = service();
    let stockfish = Player::External(Spec::at(&find_stockfish().unwrap()));
    service.think(request(1, stockfish.clone()));
    let start = fen::read(MATE_IN_ONE).unwrap();
    service.think(Request {
        start,
        ..request(2, stockfish)
    });
    let (ticket, reply) = replies.recv().unwrap();
    assert_eq!(
        (ticket, reply.unwrap().score),
        (2, Some(Score::from_mate_in(1)))
    );
}

#[test]
fn loading_is_announced_only_when_an_engine_is_started() {
    let (fake, (sender, news)) = (Fake::new("sound"), mpsc::channel());
    let for_loading = sender.clone();
    let mut service = Service::new(
        move |ticket, _| sender.send((ticket, None)).unwrap(),
        move |ticket, is_loading| for_loading.send((ticket, Some(is_loading))).unwrap(),
    );
    service.think(request(1, external(&fake)));
    let first: Vec<_> = news.iter().take(3).collect();
    assert_eq!(first, [(1, Some(true)), (1, Some(false)), (1, None)]);
    service.think(request(2, external(&fake)));
    assert_eq!(news.recv(), Ok((2, None)));
}
