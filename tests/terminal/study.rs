//! Fetching, insights, repertoires and lessons, from a script.

#[expect(dead_code, reason = "its troubles are for the tests beside the client")]
#[path = "../../src/online/tests/fake.rs"]
mod fake;

use std::process::Command;

use serde_json::{Value, json};

use self::fake::Fake;
use crate::Scratch;

const CARO: &str = "[Event \"Caro\"]\n\n1. e4 c6 {Solid.} 2. d4 d5 3. e5 Bf5 *\n";

fn states(answers: &[String]) -> Vec<Value> {
    let parsed = answers.iter().map(|line| serde_json::from_str(line));
    parsed.flatten().collect()
}

fn fetch(scratch: &Scratch, site: &Fake) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_tabiya"))
        .args([
            "fetch",
            "lichess",
            "Ada",
            "-o",
            "ada.pgn",
            "--data-dir",
            "data",
        ])
        .env("TABIYA_LICHESS_URL", &site.url)
        .current_dir(scratch.0.path())
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
fn a_second_fetch_adds_only_the_new_games_and_insights_counts_them_all() {
    let (scratch, site) = (Scratch::new(), Fake::start(5));
    assert!(fetch(&scratch, &site).starts_with("Added 5 games"));
    site.play(2);
    assert!(fetch(&scratch, &site).starts_with("Added 2 games"));
    let run = scratch.run(&["insights", "ada.pgn", "--player", "ada", "--json"], "");
    let insights: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(
        insights["results"],
        json!({"won": 0, "drawn": 0, "lost": 7})
    );
    assert_eq!(insights["findings"], json!([]));
}

#[cfg(unix)]
#[test]
fn a_token_is_private_is_never_printed_and_goes_to_the_site() {
    use std::os::unix::fs::PermissionsExt;

    let (scratch, site) = (Scratch::new(), Fake::start(1));
    let said = scratch.answers("account token lip_secret; account; set; json");
    let file = scratch.0.path().join("data/lichess-token");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    assert!(!(said.concat() + &fetch(&scratch, &site)).contains("lip_secret"));
    assert!(site.state().requests.concat().contains("bearer lip_secret"));
}

#[test]
fn each_game_says_where_it_left_the_repertoire_and_who_left_it() {
    let scratch = Scratch::new();
    let game = |moves| format!("[White \"Bo\"]\n[Black \"Ada\"]\n\n{moves} 1-0\n\n");
    let games = ["1. e4 c6 2. d4 e6", "1. e4 c6 2. Nf3", "1. d4 c6 2. e4 d5"].map(game);
    scratch.write("caro.pgn", CARO.as_bytes());
    scratch.write("games.pgn", games.concat().as_bytes());
    let call = "repertoire caro.pgn --color black --games games.pgn --player Ada --json";
    let run = scratch.run(&Vec::from_iter(call.split(' ')), "");
    assert_eq!(
        serde_json::from_str::<Value>(&run.out).unwrap(),
        json!({"positions": 3, "conflicts": 0, "games": [
            {"game": 1, "ply": 4, "by": "me", "played": "e6", "expected": ["d5"]},
            {"game": 2, "ply": 3, "by": "opponent", "played": "Nf3", "expected": ["d4"]},
            {"game": 3, "ply": null, "by": null, "played": null, "expected": []},
        ]})
    );
}

#[test]
fn a_line_is_shown_then_asked_and_only_what_was_missed_comes_back() {
    let scratch = Scratch::new();
    scratch.write("caro.pgn", CARO.as_bytes());
    let answers =
        scratch.answers("repertoire add caro.pgn black; drill; c6; d5; Bf5; c6; e6; d5; Bf5; json");
    assert_eq!(answers[1], "New: play 1… c6. Solid.");
    assert!(
        answers
            .iter()
            .any(|it| it.contains("Your move here is 2… d5"))
    );
    assert_eq!(
        states(&answers)[0]["exercise"],
        json!({"kind": "line", "state": "solved"})
    );

    let later = scratch.answers("repertoire add caro.pgn black; today; json");
    assert_eq!(states(&later)[0]["moves"], json!(["e4", "c6", "d4"]));
}

#[test]
fn a_lesson_goes_on_in_the_next_run_at_the_step_that_is_not_done() {
    let scratch = Scratch::new();
    let first = states(&scratch.answers("lesson rook; Rxc6; json"));
    assert_eq!(
        first[0]["exercise"],
        json!({"kind": "lesson", "state": "solved"})
    );
    assert_eq!(
        states(&scratch.answers("lesson rook; json"))[0]["squares"]["b2"],
        "WR"
    );
}

#[test]
fn a_study_of_the_users_own_is_a_course() {
    let scratch = Scratch::new();
    scratch.write("caro.pgn", CARO.as_bytes());
    let answers = scratch.answers("lesson add caro.pgn; lesson chapter 1; e4; d4; e5; json");
    assert_eq!(
        states(&answers)[0]["exercise"],
        json!({"kind": "lesson", "state": "solved"})
    );
}

#[test]
fn another_of_the_repertoires_answers_is_right_and_the_line_goes_on() {
    let scratch = Scratch::new();
    scratch.write(
        "two.pgn",
        format!("{CARO}\n[Event \"French\"]\n\n1. e4 e6 2. d4 d5 *\n").as_bytes(),
    );
    let answers =
        scratch.answers("repertoire add two.pgn black; drill; e6; json; drill chapter 2; json");
    assert!(
        answers
            .iter()
            .any(|it| it.starts_with("Also in your repertoire"))
    );
    assert_eq!(states(&answers)[0]["moves"], json!(["e4", "c6", "d4"]));
}

#[test]
fn a_mistyped_command_does_not_print_a_token() {
    let said = Scratch::new().answers("token lip_secret; acount token lip_secret");
    assert!(
        said.len() == 2 && !said.concat().contains("secret"),
        "{said:?}"
    );
}

#[test]
fn insights_counts_a_game_once_and_names_those_that_it_cannot_read() {
    let (scratch, site) = (Scratch::new(), Fake::start(3));
    fetch(&scratch, &site);
    scratch.write("bad.pgn", b"[White \"Ada\"]\n\n1. e4 Ke2 1-0\n");
    let run = scratch.run(
        &[
            "insights", "ada.pgn", "ada.pgn", "bad.pgn", "--player", "Ada",
        ],
        "",
    );
    assert!(run.out.starts_with("Ada: 3 games"), "{}", run.out);
    assert!(run.err.contains("bad.pgn: 1 game left out"), "{}", run.err);
}
