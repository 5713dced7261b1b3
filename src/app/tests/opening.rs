//! What is on the board after a text is pasted or a line is typed.

use crate::controller::command::Command;
use crate::controller::files::messages::{FileDone, FileReply};
use crate::controller::reply::{Answer, Reply};
use crate::controller::session::Session;
use crate::model::fen;

const ENDGAME: &str = "4k3/8/8/8/8/8/4P3/4K3";

fn paste(session: &mut Session, text: &str) -> Answer {
    super::hear(session, FileDone::Pasted(Ok(text.to_owned())))
}

#[test]
fn a_position_is_pasted_as_epd_or_as_an_address() {
    for text in [
        format!("{ENDGAME} b - - bm Kd7; id \"a\";\n"),
        format!("{ENDGAME} b - - bm Kd7;\n{ENDGAME} w - - bm e4;\n"),
        format!("https://lichess.org/analysis/{ENDGAME}_b_-_-_0_1?color=black"),
    ] {
        let mut session = Session::default();
        paste(&mut session, &text).unwrap();
        let fen = fen::write(session.game().position());
        assert_eq!(fen, format!("{ENDGAME} b - - 0 1"), "{text}");
    }
}

#[test]
fn the_orientation_tag_turns_the_board() {
    let mut session = Session::default();
    for (tag, is_flipped) in [
        ("[Orientation \"black\"]", true),
        ("", true),
        ("[Orientation \"White\"]", false),
    ] {
        paste(&mut session, &format!("{tag} 1. e4")).unwrap();
        assert_eq!(session.boards().current().flipped, is_flipped, "{tag}");
    }
}

#[test]
fn a_diagram_is_shown_with_its_text() {
    const FEN: &str = "8/pp6/8/8/3P4/8/8/8 w - - 0 1";
    let mut session = Session::default();
    let text = format!("[White \"Isolani\"] [FEN \"{FEN}\"] {{Blockade d5.}} *");
    assert!(matches!(
        paste(&mut session, &text),
        Ok(Reply::Files(FileReply::OpenedDiagram))
    ));
    let editor = session.boards().setup.as_ref().unwrap();
    assert_eq!(editor.draft().fen(), FEN);
    assert_eq!(
        crate::view::wording::diagram_caption(editor),
        ["Isolani", "Blockade d5."]
    );

    for line in ["place white king g1", "place black king g8", "play"] {
        session.run(Command::Typed(line.to_owned())).unwrap();
    }
    let written = crate::pgn::write(session.game());
    assert!(
        written.contains("[White \"Isolani\"]") && written.contains("{Blockade d5.}"),
        "{written}"
    );
}

#[test]
fn a_game_opens_whole_in_spite_of_a_fault_in_a_side_line() {
    let mut session = Session::default();
    let answer = paste(&mut session, "1. e4 (1. e5) e5");
    assert!(
        matches!(answer, Ok(Reply::Files(FileReply::OpenedWithFault(it))) if it.error.to_string().contains("\"e5\""))
    );
    let written = crate::pgn::write(session.game());
    assert!(written.ends_with("1. e4 {Not read: 1. e5} 1... e5 *\n"));
}

#[test]
fn a_typed_date_is_stored_as_pgn_has_it_or_refused() {
    let mut session = Session::default();
    for (date, is_taken) in [
        ("25.12.2026", true),
        ("31.11.2026", false),
        ("01/02/2026", false),
    ] {
        let answer = session.run(Command::Typed(format!("tag Date {date}")));
        assert_eq!(answer.is_ok(), is_taken, "{date}");
        assert_eq!(session.game().tags().get("Date"), Some("2026.12.25"));
    }
}
