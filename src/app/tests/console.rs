use shakmaty::Square;

use crate::controller::command::Command;
use crate::controller::files::messages::{FileCommand, FileDone, Opened, Place};
use crate::controller::job::Done;
use crate::controller::reply::Reply;
use crate::controller::session::Session;
use crate::controller::shared::places::Tab;
use crate::controller::shared::warnings::Stored;
use crate::controller::shared::work::Ticket;
use crate::controller::tests::table::*;
use crate::controller::workspace;
use crate::model::game::tests::game_of;
use crate::model::game::{Game, Origin};
use crate::model::notation;
use crate::storage::game_file::Consent;
use crate::view::answer;
use crate::view::failure::warnings;

fn typed(session: &mut Session, lines: &str) {
    for line in lines.split(';') {
        session.run(Command::Typed(line.to_owned())).unwrap();
    }
}

fn refusal(session: &mut Session, line: &str) -> String {
    let before = (
        session.boards().fen(),
        session.boards().open.revision(),
        session.boards().setup.is_some(),
    );
    let refusal = answer::refusal(&session.run(Command::Typed(line.to_owned())).unwrap_err());
    assert_eq!(
        (
            session.boards().fen(),
            session.boards().open.revision(),
            session.boards().setup.is_some()
        ),
        before,
        "{line}"
    );
    refusal
}

#[test]
fn every_way_to_write_a_move_plays_it() {
    let mut session = Session::default();
    typed(&mut session, "FROM G1 TO F3; B8 C6; e2e4; e7 to e5; 3. Bb5");
    assert_eq!(moves(&session), "Nf3 Nc6 e4 e5 Bb5");
    typed(
        &mut session,
        "fen 8/P7/8/8/8/8/8/k3K3 w; from a7 to a8 rook",
    );
    assert_eq!(moves(&session), "a8=R+");
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let mut session = Session::default();
    for (line, reason) in [
        ("at J9", "\"J9\" is not a square"),
        ("at", "write it as: at C1"),
        ("place green queen d5", "\"green\" is not white or black"),
        ("remove e4", "there is no piece on e4"),
        ("undo now", "write it as: undo"),
        ("load \"a b.pgn", "closing quote"),
        ("load a.pgn 0", "counted from 1"),
        ("tag FEN 8/8", "\"FEN\" is not White, Black"),
        ("tag Result 2-0", "\"2-0\" is not 1-0"),
        ("dance", "not a move or a command"),
        (&"e".repeat(70_000), "longer than"),
    ] {
        assert!(refusal(&mut session, line).contains(reason), "{reason}");
    }
}

#[test]
fn a_file_name_may_have_spaces_with_or_without_quotes() {
    let open = |name: &str, number| FileCommand::Open(Place::File(name.into()), number).into();
    assert_eq!(
        command("load \"My games 2\" 3"),
        open("My games 2", Some(3))
    );
    assert_eq!(
        command(r"LOAD C:\Old Games\a.pgn"),
        open(r"C:\Old Games\a.pgn", None)
    );
    assert_eq!(command("load 2024"), open("2024", None));
    let consent = Consent {
        changed: true,
        utf8: true,
    };
    assert_eq!(
        command("save a b.pgn anyway utf8"),
        FileCommand::SaveTo("a b.pgn".into(), consent).into()
    );
}

#[test]
fn the_next_move_starts_a_game_from_a_set_up_position_or_says_what_is_wrong() {
    let mut session = Session::default();
    typed(
        &mut session,
        "e4; clear; place white king e1; place white rook h1",
    );
    assert!(refusal(&mut session, "O-O").ends_with("Black has no king"));
    typed(&mut session, "place black king a8");
    assert!(refusal(&mut session, "Nf3").contains("no knight"));
    typed(&mut session, "O-O");
    assert_eq!(session.boards().fen(), "k7/8/8/8/8/8/8/5RK1 b - - 1 1");
    let replaced = workspace::take_replaced(&mut session);
    assert_eq!(
        notation::line_to(replaced[0].open.game.tree(), replaced[0].open.game.end()),
        ["e4"]
    );
}

#[test]
fn undo_walks_back_out_of_the_editor() {
    let mut session = Session::default();
    typed(&mut session, "e4; remove d1; undo");
    assert!(
        session
            .boards()
            .shown()
            .pieces
            .piece_at(Square::D1)
            .is_some()
    );
    typed(&mut session, "undo");
    assert_eq!(
        (session.boards().setup.is_none(), moves(&session).as_str()),
        (true, "e4")
    );
}

#[test]
fn a_replay_keeps_its_pace_and_stops_at_the_end() {
    let mut session = Session::default();
    typed(&mut session, "e4; e5; replay");
    let due = session.next_tick().unwrap();
    assert_eq!(session.run(Command::Tick(due / 2)), Ok(Reply::Quiet));
    session.run(Command::Tick(due)).unwrap();
    assert_eq!(
        (moves(&session).as_str(), session.next_tick()),
        ("e4", Some(due * 2))
    );
    session.run(Command::Tick(due * 2)).unwrap();
    assert_eq!(
        (moves(&session).as_str(), session.next_tick()),
        ("e4 e5", None)
    );
}

#[test]
fn a_load_that_answers_after_a_new_game_is_dropped() {
    let mut session = Session::default();
    typed(&mut session, "load slow.pgn");
    let (ticket, _) = session.take_jobs(|_| true).remove(0);
    typed(&mut session, "new; e4");
    let opened = Opened {
        game: game_of("d4"),
        error: None,
        home: None,
        has_others: false,
    };
    assert_eq!(
        session.finish(&ticket, FileDone::Loaded(Ok(opened.into()))),
        Ok(Reply::Quiet)
    );
    assert_eq!(moves(&session), "e4");
}

#[test]
fn only_a_move_that_is_accepted_leaves_the_library_for_an_opened_game() {
    let tree = game_of("d4").tree().clone();
    let workspace = workspace_with(Game::from_parts(tree, Default::default(), Origin::Opened));
    let mut table = Table::restored(workspace);
    table.say("tab library").unwrap();
    assert!(table.say("Ke7").is_err());
    assert_eq!(table.session.boards().tab(), Tab::Library);
    table.say("d5").unwrap();
    assert_eq!(table.session.boards().tab(), Tab::Play);
}

#[test]
fn typed_words_never_become_a_command_in_the_notes() {
    let mut table = Table::new("e4;comment [%x 1] a;comment [%x 1] ab");
    assert_eq!(table.session.game().notes().text(), "[ %x 1] ab");
    table.say("comment;arrow g1 f3 red;arrow d4").unwrap();
    assert_eq!(
        table.session.game().notes().after,
        ["[%csl Gd4] [%cal Rg1f3]"]
    );
}

#[test]
fn one_warning_neither_hides_nor_clears_another() {
    let mut session = Session::default();
    let mut hear = |done| {
        session.finish(&Ticket::default(), done).unwrap();
        warnings(&session)
    };
    hear(Done::Trouble(Stored::Games, Some(failure("no autosave"))));
    assert_eq!(
        hear(Done::Warning(failure("no settings"))).unwrap(),
        "no autosave; no settings"
    );
    assert_eq!(
        hear(Done::Trouble(Stored::Games, None)).unwrap(),
        "no settings"
    );
}
