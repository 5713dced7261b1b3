//! Games that are little more than a position: EPD, and diagrams that cannot be played.

use super::*;
use crate::model::fen;

#[test]
fn each_line_of_epd_is_a_game_that_keeps_its_operations() {
    const BOARD: &str = "6k1/5ppp/8/8/8/8/5PPP/R5K1";
    let read = entries(format!(
        "{BOARD} w - - bm Ra8#; id \"mate; 1\";\r\n{BOARD} b - - 2 9 ;D1 8\n\n{BOARD} w - - id \"3\""
    ));
    let summary = |entry: &Entry| {
        assert_eq!(entry.error, None);
        let (game, fen) = (&entry.game, fen::write(entry.game.position()));
        let name = game.tags().get("Event").unwrap_or("?");
        format!(
            "{name} |{} | {}",
            fen.strip_prefix(BOARD).unwrap(),
            movetext(game)
        )
    };
    assert_eq!(
        Vec::from_iter(read.iter().map(summary)),
        [
            "mate; 1 | w - - 0 1 | {bm Ra8#; id \"mate; 1\";} *",
            "? | b - - 2 9 | {D1 8} *",
            "3 | w - - 0 1 | {id \"3\"} *",
        ]
    );
}

#[test]
fn a_fen_tag_may_have_a_semicolon_or_come_from_an_address() {
    assert_all_read_as(
        &["1. e4 Ke7 *"],
        &[" w - - 0 1;", " w - -;", "_w_-_-_0_1"]
            .map(|rest| format!("[FEN \"4k3/8/8/8/8/8/4P3/4K3{rest}\"] 1. e4 Ke7")),
    );
}

#[test]
fn a_diagram_keeps_its_position_and_all_its_text() {
    const FEN: &str = "[FEN \"8/pp3ppp/4p3/8/3P4/8/PP3PPP/8 w - - 0 1\"]";
    let text = format!("{FEN}\n{{Blockade d5.}} 1. d5 {{Or this}} exd5 1-0 {{End}}");
    let (moves, message) = kept_with_fault(&text);
    assert_eq!(
        moves,
        "{Blockade d5.} {Not read: 1. d5 \"Or this\" exd5} {End} 1-0"
    );
    assert!(message.ends_with("has no king"), "{message}");
    let written = write(&entries(text)[0].game);
    assert!(written.contains(FEN), "{written}");
    assert_eq!(write(&entries(&written)[0].game), written);
}
