use std::sync::{Arc, LazyLock};

use fastrand::Rng;

use super::*;
use crate::coach::motif::Motif;
use crate::coach::review::{Class, Digest, Judged, Subject};
use crate::model::game::Game;
use crate::pgn::Reader;

#[rustfmt::skip]
const OPENINGS: [&str; 14] = [
    "1. e4 c5", "1. e4 e6", "1. e4 c6", "1. e4 d5", "1. e4 Nf6", "1. e4 e5 2. f4", "1. e4 e5 2. Nc3", "1. d4 f5",
    "1. e4 e5 2. Nf3 Nc6 3. Bb5", "1. e4 e5 2. Nf3 Nc6 3. Bc4", "1. e4 e5 2. Nf3 Nf6", "1. d4 d5 2. c4 c6", "1. c4", "1. f4",
];

fn game(text: &str) -> Game {
    Reader::new(text.as_bytes()).next().unwrap().unwrap().game
}

fn played(text: &str, color: Color) -> Played {
    Played::of(&game(text), color, 0).unwrap()
}

/// Results drawn by the ratings, but so much lower for Black in the Sicilian.
fn account(seed: u64, games: u32, handicap: f64) -> Vec<Played> {
    static STARTS: LazyLock<[Played; 14]> =
        LazyLock::new(|| OPENINGS.map(|it| played(&format!("{it} 1-0"), Color::White)));
    let mut luck = Rng::with_seed(seed);
    let draw = |number| {
        let is_planted = number < 140;
        let opening = if is_planted { 0 } else { luck.usize(1..14) };
        let mut game = Played {
            number,
            color: Color::from_white(!is_planted && luck.bool()),
            rating: Some(1500),
            // One opening meets far stronger players, which is no weakness.
            opponents_rating: Some(luck.u16(1350..1650) + if opening == 1 { 250 } else { 0 }),
            ..STARTS[opening].clone()
        };
        let par = game.par().unwrap() - if is_planted { handicap } else { 0.0 };
        game.half_points = [-0.02, 0.02]
            .map(|draws| par + draws)
            .iter()
            .filter({
                let roll = luck.f64();
                move |&&it| roll < it
            })
            .count() as u8;
        game
    };
    (0..games).map(draw).collect()
}

fn blamed(games: &[Played]) -> Vec<&'static str> {
    let findings = Report::of(games, Filter::default(), &Digests::default()).findings;
    let name = |it: Finding| match it.weakness {
        Weakness::Opening(_, name, _) => Some(name),
        _ => None,
    };
    findings.into_iter().filter_map(name).collect()
}

#[test]
fn luck_blames_an_opening_in_at_most_one_account_in_ten() {
    let accounts = (0..200).map(|seed| account(seed, 1000, 0.0));
    let blaming = accounts.filter(|it| !blamed(it).is_empty()).count();
    assert!(blaming <= 20, "{blaming} of 200");
}

#[test]
fn an_opening_20_points_below_par_in_140_games_is_found() {
    let accounts = (0..100).map(|seed| account(seed, 1000, 0.2));
    let found = accounts.filter(|it| blamed(it).contains(&"Sicilian Defense"));
    assert!(found.count() >= 90);
}

#[test]
fn too_few_games_give_no_finding_however_they_went() {
    assert_eq!(blamed(&account(1, 29, 1.0)), [""; 0]);
}

#[test]
fn only_finished_games_count_and_each_site_and_speed_has_its_own_rating() {
    assert!(Played::of(&game("1. e4 *"), Color::White, 0).is_none());
    let on = |site: &str, control: &str, rating: u16| {
        let tags = format!("[Site \"{site}\"][TimeControl \"{control}\"][WhiteElo \"{rating}\"]");
        let text = format!("{tags}[Date \"2024.01.02\"][Termination \"Time forfeit\"] 1. e4 0-1");
        [(); 2].map(|()| played(&text, Color::White))
    };
    let games = [
        on("https://lichess.org/abcdefgh", "180+0", 1800),
        on("https://lichess.org/abcdefgh", "600+0", 1900),
        on("Chess.com", "180", 1400),
    ];
    let report = Report::of(&games.concat(), Filter::default(), &Digests::default());
    let ratings = report
        .ratings
        .iter()
        .map(|it| [it.points[0].1, it.points[1].1]);
    assert_eq!(Vec::from_iter(ratings), [[1800; 2], [1900; 2], [1400; 2]]);
    assert_eq!((report.all.lost, report.lost_on_time.len()), (6, 6));
}

#[test]
fn the_costliest_motif_is_a_finding_whatever_the_opponents_do() {
    let text = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 0-1";
    let games = Vec::from_iter((0..40).map(|number| Played {
        number,
        ..played(text, Color::White)
    }));
    let kinds = |blunders: &[u16]| {
        let moves = blunders.iter().map(|&index| Judged {
            index,
            mover: Color::from_white(index % 2 == 0),
            class: Class::Blunder,
            motif: Some(Motif::Fork),
            is_missed: false,
            ease: None,
            drop: 30.0,
            chances: 20.0,
        });
        let digest = Digest {
            accuracy: ByColor::default(),
            moves: moves.collect(),
        };
        let digests = Arc::new([(Subject::of(&game(text)).key(), digest.into())].into());
        let findings = Report::of(&games, Filter::default(), &digests).findings;
        findings
            .into_iter()
            .find_map(|it| match (it.weakness, it.practice) {
                (Weakness::Motif(_, is_own), Practice::Mistakes(spots)) => {
                    Some((is_own, spots.len()))
                }
                _ => None,
            })
    };
    assert_eq!(kinds(&[0, 1, 2]), Some((true, 10)));
    assert_eq!(kinds(&[1, 2]), Some((false, 10)));
    assert_eq!(kinds(&[1, 2, 3]), Some((false, 10)));
    assert_eq!(kinds(&[1]), None);
}
