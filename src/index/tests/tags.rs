//! Searching and sorting by what the tags say.

use shakmaty::Color;

use super::{found, index_of};
use crate::index::{Ending, Index, Query, Sort, Speed, crosstable, names, search};
use crate::model::date::Date;

const GAMES: &str = r#"
[White "Hübner, Robert"] [Black "Tal, Mikhail"] [Event "Biel Open"] [Date "1976.07.11"]
[WhiteElo "2585"] [BlackElo "2615"] 1. e4 e5 2. Nf3 Nc6 3. Bb5 1-0

[White "Tal, Mikhail"] [Black "Карпов"] [Event "Open Biel"] [Date "1987.??.??"]
[WhiteElo "2620"] [ECO "Z99"] [Opening "Own name"] 1. d4 1/2-1/2

[White "Tabiya level 3"] [Black "?"] 1. f3 e5 2. g4 Qh4# *

[White "ann"] [Black "Annabel"] [Date "1976.12.01"] 1. e4 e5 2. Ke3 *
"#;

fn games() -> Index {
    index_of(GAMES)
}

fn text(text: &str) -> Query {
    Query {
        text: text.to_owned(),
        ..Query::default()
    }
}

#[test]
fn a_row_falls_back_on_what_the_moves_say() {
    let index = games();
    let [first, second, third, fourth] = [0, 1, 2, 3].map(|game| index.row(game));
    assert_eq!(
        (first.eco, first.opening, first.plies),
        ("C60", "Ruy Lopez", 5)
    );
    assert_eq!((second.eco, second.opening), ("Z99", "Own name"));
    assert_eq!((second.white_elo, second.black_elo), (Some(2620), None));
    assert_eq!((third.black, third.result, third.error), ("", "0-1", None));
    assert!(
        fourth
            .error
            .unwrap()
            .starts_with("line 10, move 2. \"Ke3\"")
    );
    assert_eq!(
        found(
            &index,
            Query {
                only_faulty: true,
                ..text("")
            }
        ),
        [3]
    );
    assert_eq!(index.commonest_player(), Some("Tal, Mikhail"));
}

#[test]
fn every_word_must_match_somewhere() {
    let index = games();
    for (words, expected) in [
        ("", &[0, 1, 2, 3][..]),
        ("HUBNER tal", &[0]),
        ("кАРПОВ", &[1]),
        ("open biel", &[0, 1]),
        ("\"open biel\"", &[1]),
        ("1976", &[0, 3]),
        ("19", &[]),
        ("c60 lópez", &[0]),
        ("utf", &[]),
    ] {
        assert_eq!(found(&index, text(words)), expected, "{words}");
    }
    let player = |name: &str| {
        found(
            &index,
            Query {
                player: Some(name.to_owned()),
                ..text("")
            },
        )
    };
    assert_eq!(player("Mikhail Tal"), [0, 1]);
    assert!(player("Robert Tal").is_empty() && player("Biel").is_empty());
}

#[test]
fn colour_and_rating_are_those_of_the_player_named() {
    let index = games();
    assert_eq!(
        found(
            &index,
            Query {
                color: Some(Color::Black),
                ..text("biel tal")
            }
        ),
        [0]
    );
    assert_eq!(
        found(
            &index,
            Query {
                least_rating: Some(2616),
                ..text("tal")
            }
        ),
        [1]
    );
    assert_eq!(
        found(
            &index,
            Query {
                least_rating: Some(2500),
                ..text("")
            }
        ),
        [0]
    );
    assert_eq!(
        found(
            &index,
            Query {
                result: Some(Ending::Draw),
                ..text("tal")
            }
        ),
        [1]
    );
}

#[test]
fn own_games_bear_a_whole_name_or_face_the_computer() {
    let index = games();
    let own = || Query {
        own_names: vec!["Ann".to_owned()],
        ..text("")
    };
    assert_eq!(
        found(
            &index,
            Query {
                only_own: true,
                ..own()
            }
        ),
        [2, 3]
    );
    assert_eq!(
        found(
            &index,
            Query {
                color: Some(Color::White),
                ..own()
            }
        ),
        [3]
    );
    assert_eq!(
        found(
            &index,
            Query {
                color: Some(Color::Black),
                ..own()
            }
        ),
        [2]
    );
}

#[test]
fn what_is_unknown_sorts_last_in_both_directions() {
    let index = games();
    for (sort, forwards, backwards) in [
        (Sort::File, [0, 1, 2, 3], [3, 2, 1, 0]),
        (Sort::Date, [1, 3, 0, 2], [0, 3, 1, 2]),
        (Sort::White, [3, 0, 2, 1], [1, 2, 0, 3]),
        (Sort::Black, [3, 1, 0, 2], [0, 1, 3, 2]),
        (Sort::Rating, [1, 0, 2, 3], [0, 1, 2, 3]),
        (Sort::Length, [1, 3, 2, 0], [0, 2, 3, 1]),
    ] {
        let order = |is_reversed| {
            found(
                &index,
                Query {
                    sort,
                    is_reversed,
                    ..text("")
                },
            )
        };
        assert_eq!(
            [order(false), order(true)],
            [forwards, backwards],
            "{sort:?}"
        );
    }
}

#[test]
fn copies_of_a_game_have_one_key() {
    let index = index_of(
        "[White \"Réti\"] 1. e4 e5 1-0\n[White \"RETI\"] [Event \"x\"] 1. e2e4 {!} e5 (1... c5) 1-0
         [White \"Réti\"] 1. e4 e6 1-0\n[White \"Réti\"] [Round \"2\"] 1. e4 e5 1-0",
    );
    let is_copy = |game| index.same_game_key(game) == index.same_game_key(0);
    assert_eq!([1, 2, 3].map(is_copy), [true, false, false]);
}

#[test]
fn a_rematch_at_another_time_is_no_copy() {
    let index =
        index_of("[UTCTime \"10:00:00\"] 1. e4 e5 1-0\n[UTCTime \"10:05:00\"] 1. e4 e5 1-0");
    assert!(index.same_game_key(0) != index.same_game_key(1));
}

#[test]
fn the_colour_is_that_of_the_name_with_most_of_the_words() {
    let index = index_of("[White \"Botvinnik, Mikhail\"] [Black \"Tal, Mikhail\"] 1. e4 *");
    let count = |color| {
        found(
            &index,
            Query {
                color: Some(color),
                ..text("mikhail tal")
            },
        )
        .len()
    };
    assert_eq!(Color::ALL.map(count), [0, 1]);
}

/// Games with these tags, newest first.
fn newest_first(games: &[&str], is_reversed: bool) -> Vec<u32> {
    let index = index_of(&(games.join(" *\n") + " *"));
    let query = Query {
        sort: Sort::Date,
        is_reversed,
        ..text("")
    };
    found(&index, query)
}

#[test]
fn dates_in_any_usual_form_are_sorted_and_found() {
    let dates = [
        "1991.05.01",
        "17.09.2022",
        "2005-06-30",
        "3 Jan 2010",
        "?",
        "20220918",
    ];
    let games = dates.map(|date| format!("[Date \"{date}\"]"));
    let games = games.each_ref().map(String::as_str);
    assert_eq!(newest_first(&games, false), [5, 1, 3, 2, 0, 4]);
    assert_eq!(
        found(&index_of(&games.join(" *\n")), text("2022.09")),
        [1, 5]
    );
}

#[test]
fn the_other_dates_of_a_file_tell_day_from_month() {
    let (one, other) = ("[Date \"03/04/2024\"]", "[Date \"04/03/2024\"]");
    assert_eq!(
        newest_first(&[one, other, "[Date \"12/25/2023\"]"], false),
        [1, 0, 2]
    );
    assert_eq!(
        newest_first(&[one, other, "[Date \"25/12/2023\"]"], false),
        [0, 1, 2]
    );
}

#[test]
fn games_of_one_day_are_sorted_by_their_time() {
    let games = [
        r#"[Date "2024.05.01"]"#,
        r#"[Date "2024.05.01"] [Time "1:00:00 p.m."]"#,
        r#"[Date "2024.05.01"] [UTCDate "2024.05.02"] [UTCTime "01:00:00"]"#,
        r#"[Date "2024.05.01"] [UTCTime "08:00:00"]"#,
        r#"[Date "2024.04.30"] [UTCTime "23:00:00"]"#,
    ];
    assert_eq!(newest_first(&games, false), [2, 1, 3, 0, 4]);
    assert_eq!(newest_first(&games, true), [4, 3, 1, 2, 0]);
}

const LEAGUE: &str = r#"
[Event "League"] [Round "1.1"] [White "Ann"] [Black "Annabel"] [Date "2025.11.02"] [TimeControl "180+2"] 1. e4 1-0
[Event "League"] [Round "1.2"] [White "Cy"] [Black "Di"] [Date "2025.??.??"] [TimeControl "40/7200"] 1. e4 1/2-1/2
[Event "League"] [Round "2.1"] [White "Di"] [Black "Ann"] [Date "2026.01.10"] [TimeControl "600"] 1. e4 1-0
[Event "League"] [Round "2.2"] [White "Annabel"] [Black "Cy"] 1. d4 *
"#;

#[test]
fn a_whole_name_a_result_a_speed_and_dates_each_narrow_the_list() {
    let (index, any) = (index_of(LEAGUE), Query::default);
    let ann = || Query {
        whole_name: Some("ann".to_owned()),
        ..any()
    };
    let date = |text| Date::typed(text).ok();
    let own_names = vec!["Di".to_owned()];
    for (query, games) in [
        (ann(), &[0, 2][..]),
        (
            Query {
                has_won: Some(false),
                ..ann()
            },
            &[2],
        ),
        (
            Query {
                has_won: Some(true),
                color: Some(Color::Black),
                ..ann()
            },
            &[],
        ),
        (
            Query {
                has_won: Some(true),
                own_names,
                ..any()
            },
            &[2],
        ),
        (
            Query {
                speed: Some(Speed::Blitz),
                ..any()
            },
            &[0],
        ),
        (
            Query {
                speed: Some(Speed::Classical),
                ..any()
            },
            &[1],
        ),
        (
            Query {
                since: date("2025.12"),
                ..any()
            },
            &[1, 2],
        ),
        (
            Query {
                until: date("2025"),
                ..any()
            },
            &[0, 1],
        ),
    ] {
        assert_eq!(found(&index, query.clone()), games, "{query:?}");
    }
}

#[test]
fn names_complete_with_the_busiest_first() {
    let index = index_of(&format!("{LEAGUE}\n[White \"Annabel\"] 1. c4 *"));
    let offered = names(&index, &search(&index, &text("an")), "an", 5);
    assert_eq!(offered, [("Annabel".to_owned(), 3), ("Ann".to_owned(), 2)]);
}

#[test]
fn only_the_whole_of_one_event_has_a_crosstable() {
    let table =
        |index: &Index| crosstable(index, &search(index, &Query::default()), &Query::default());
    let league = table(&index_of(LEAGUE)).unwrap();
    let standings = league.players.iter().map(|it| {
        let opponents = Vec::from_iter(it.games.iter().map(|game| game.opponent));
        (it.name.as_str(), it.half_points, opponents)
    });
    assert_eq!(
        Vec::from_iter(standings),
        [
            ("Di", 3, vec![2, 1]),
            ("Ann", 2, vec![3, 0]),
            ("Cy", 1, vec![0, 3]),
            ("Annabel", 0, vec![1, 2])
        ]
    );
    assert_eq!(table(&index_of(&LEAGUE.replacen("League", "Cup", 1))), None);
    assert_eq!(table(&index_of(&LEAGUE.replace("2026", "2031"))), None);
    let (index, part) = (index_of(LEAGUE), text("ann"));
    assert_eq!(crosstable(&index, &search(&index, &part), &part), None);
}
