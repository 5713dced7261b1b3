//! Where games begin and end.

use super::*;

const TITLES: [&str; 10] = [
    "Round 3, 12.03.2024",
    "2024 club championship (board 2)",
    "Game 2 - the b3 disaster",
    "1. Open games",
    "Carlsen – Anand 1-0",
    "B33 Sicilian\n=========",
    "# My games :-{",
    "[Club notes]",
    "Smith -- Jones\n\nHow f7 fell\nAnnotated by me",
    "*** Партия 1 ***",
];

#[test]
fn a_title_is_neither_a_game_nor_a_move() {
    let games = ["1. e4 e5 *", "1. d4 d5 *"];
    for (first, second) in [("", ""), ("[White \"A\"]\n", "[White \"B\"]\n")] {
        let [one, two] = games;
        let inputs =
            TITLES.map(|title| format!("{title}\n{first}{one}\n\n{title}\n\n{second}{two}"));
        assert_all_read_as(&games, &inputs);
    }
}

#[test]
fn a_line_above_tags_may_name_moves() {
    assert_all_read_as(
        &["1. d4 *"],
        &[
            "Ruy Lopez: 1.e4 e5 2.Nf3 Nc6 3.Bb5\n[White \"A\"]\n1. d4",
            "1.e4 openings\n\n[White \"A\"]\n1. d4",
            "Game 1 [White \"A\"] 1. d4",
            "[White \"A\"]\n\nWhite Black\n1. d4",
        ],
    );
}

#[test]
fn prose_between_tags_and_moves_is_kept_as_a_comment() {
    let text = "[White \"A\"]\n\nNotes by Ben, 1999\nNo. White Black\n1. d4";
    assert_all_read_as(&["{Notes by Ben, 1999} 1. d4 *"], &[text]);
    assert_all_read_as(
        &["*", "1. d4 *"],
        &["[White \"A\"]\n\nRound two\n[White \"B\"]\n1. d4"],
    );
}

#[test]
fn an_escaped_line_among_the_moves_is_kept_as_a_comment() {
    assert_all_read_as(
        &["1. e4 {d4 is better} 1... e5 *"],
        &["1. e4\r\n% d4 is better\r\ne5"],
    );
}

#[test]
fn a_game_needs_no_result() {
    assert_all_read_as(
        &["1. e4 e5 *", "1. d4 *"],
        &[
            "1. e4 e5\n1. d4",
            "1. e4 e5\n\nSecond game\n1. d4",
            "1. e4 e5 [White \"B\"] 1. d4",
            "[White \"A\"]\n1. e4 e5\n\nSecond game\n[White \"B\"]\n1. d4",
            "e4 e5 * d4",
        ],
    );
}

#[test]
fn games_with_only_tags_keep_their_own() {
    let read = entries("[White \"A\"]\n\n[Event \"E\"]\n[White \"B\"]\n[White \"C\"]\n1. e4");
    let tags: Vec<_> = read
        .iter()
        .map(|it| it.game.tags().iter().count())
        .collect();
    assert_eq!(tags, [1, 2, 1]);
}

#[test]
fn a_comment_after_the_result_stays_with_its_game() {
    assert_eq!(
        outline("1. e4 1-0 {time}\n{b} 1. d4"),
        ["1. e4 {time} 1-0", "{b} 1. d4 *"]
    );
    assert_eq!(
        outline("1. e4 1-0\n{time}\n\n1. d4"),
        ["1. e4 {time} 1-0", "1. d4 *"]
    );
}

#[test]
fn a_comment_may_quote_a_tag() {
    assert_eq!(
        outline("1. e4 {see\n[Event \"x\"]\n} e5"),
        ["1. e4 {see [Event \"x\"]} 1... e5 *"]
    );
}

#[test]
fn a_fault_leaves_the_next_game_whole() {
    for (fault, cause) in [
        ("{open", "unclosed_comment"),
        ("(1. d4", "unclosed_variation"),
        ("(1. d4 1-0", "unclosed_variation"),
        ("xx e5", "unreadable_move"),
    ] {
        let text = format!("1. e4 {fault}\n\n[White \"B\"]\n1. d4 {{fine}} *");
        assert_eq!(outline(text), [cause, "1. d4 {fine} *"]);
    }
}

#[test]
fn skipping_finds_the_same_games_as_reading() {
    let text = "Title\n1. e4 xx *\n[White \"A\"]\n\n[White \"B\"]\n1. d4 1-0 1. c4";
    let all = entries(text);
    assert_eq!(all.len(), 4);
    for (index, entry) in all.iter().enumerate() {
        let found = Reader::new(text.as_bytes()).nth(index).unwrap().unwrap();
        assert_eq!(
            (found.number, write(&found.game)),
            (index + 1, write(&entry.game))
        );
    }
    assert!(Reader::new(text.as_bytes()).nth(4).is_none());
}
