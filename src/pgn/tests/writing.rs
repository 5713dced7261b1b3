use super::*;
use crate::model::fen;
use crate::model::notes::words_of;
use crate::pgn::limits::COMMENT_BYTES;

#[test]
fn a_game_with_no_tags_gets_the_seven_and_its_position() {
    let start = "bnrqkrnb/pppppppp/8/8/8/8/PPPPPPPP/BNRQKRNB b KQkq - 0 9";
    let expected = format!(
        "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"?\"]\n\
         [Black \"?\"]\n[Result \"*\"]\n[Variant \"Chess960\"]\n[SetUp \"1\"]\n[FEN \"{start}\"]\n\n*\n"
    );
    assert_eq!(write(&Game::new(fen::read(start).unwrap())), expected);
}

#[test]
fn unknown_tags_and_commands_survive() {
    let text = write(&only_game("[Odd \"1\"] e4 {[%odd 1,2] one\n\n two}"));
    assert!(
        text.ends_with("[Odd \"1\"]\n\n1. e4 {[%odd 1,2] one\n\ntwo} *\n"),
        "{text}"
    );
}

#[test]
fn a_tag_cannot_break_out() {
    let mut game = Game::default();
    game.set_tag("a\"] b", "\"]\n[Black \"x\\\u{1b}");
    assert!(write(&game).contains("\n[a___b \"\\\"] [Black \\\"x\\\\\u{fffd}\"]\n"));
}

#[test]
fn a_comment_cannot_break_out() {
    let comment = "} 1-0 { %escape [Event \"x\"] ".repeat(40);
    let mut game = only_game("e4");
    game.set_comment(&comment);
    let text = write(&game);
    let (_, moves) = text.split_once("\n\n").unwrap();
    assert_eq!(moves.matches('}').count(), 1);
    assert!(
        moves
            .lines()
            .all(|line| !line.starts_with(['%', '[']) && line.chars().count() < 80)
    );
    assert_eq!(only_game(&text).notes().after, [comment.trim()]);
}

#[test]
fn a_comment_past_the_limit_is_written_in_parts() {
    let mut game = only_game("e4");
    game.set_comment(&"%é} word ".repeat(COMMENT_BYTES / 8));
    assert!(words_of(&only_game(write(&game)).notes().after) == game.notes().text());
}

#[test]
fn tags_whose_names_are_made_safe_alike_keep_their_own_values() {
    let mut game = Game::default();
    game.set_tag("Año", "1");
    game.set_tag("Aço", "2");
    let read = only_game(write(&game));
    let values = ["A_o", "A_o_2"].map(|name| read.tags().get(name));
    assert_eq!(values, [Some("1"), Some("2")]);
}
