//! The files in `games/`, held to their right reading.

use serde_json::Value;

use crate::support::*;

fn assert_read_as(name: &str, records: &[Value], games: &[Value]) {
    assert_eq!(records.len(), games.len(), "{name}");
    for (record, game) in records.iter().zip(games) {
        for field in ["fen", "plies", "status", "result"] {
            assert!(
                game[field].is_null() || record[field] == game[field],
                "{name}: {record}"
            );
        }
        for field in ["cause", "token", "move", "line"] {
            assert_eq!(record["error"][field], game["error"][field], "{name}");
        }
        for (tag, value) in game["tags"].as_object().into_iter().flatten() {
            assert_eq!(&record["tags"][tag], value, "{name}");
        }
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn every_file_has_an_expected_reading() {
    let count = |folder| samples_folder().join(folder).read_dir().unwrap().count();
    assert_eq!(samples().len(), count("typed") + count("edge"));
}

#[test]
fn every_file_is_read_right() {
    for (name, games) in samples() {
        let run = run(&mut tabiya(&["check", "--json", &name]), "");
        assert_read_as(&name, &run.records(), &games);
        let has_error = games.iter().any(|game| !game["error"].is_null());
        assert_eq!(run.code, Some(has_error.into()), "{name}");
    }
}

#[test]
fn converting_loses_nothing_and_changes_nothing_the_second_time() {
    for (name, games) in good_samples() {
        let text = converted(&name);
        assert_read_as(
            &name,
            &run(&mut tabiya(&["check", "--json", "-"]), &text).records(),
            &games,
        );
        for comment in games
            .iter()
            .filter_map(|game| game["comments"].as_array())
            .flatten()
        {
            assert!(
                on_one_line(&text).contains(&on_one_line(comment.as_str().unwrap())),
                "{name}"
            );
        }
        assert_eq!(
            run(&mut tabiya(&["convert", "-"]), &text).out,
            text,
            "{name}"
        );
    }
}

#[test]
fn every_side_line_is_kept() {
    let is_move =
        |word: &&str| word.starts_with(|first: char| first.is_alphabetic() || first == '-');
    for (name, games) in good_samples() {
        if let [game] = &games[..]
            && let Some(nodes) = game["nodes"].as_u64()
        {
            let text = converted(&name);
            let (_, moves) = text.split_once("\n\n").unwrap();
            assert_eq!(
                moves.split_whitespace().filter(is_move).count() as u64,
                nodes,
                "{name}"
            );
        }
    }
}
