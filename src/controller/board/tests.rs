use shakmaty::Square;

use super::hand::Hand;
use crate::controller::command::Command;
use crate::controller::editor::messages::{EditorCommand, Tool};
use crate::controller::play::messages::PlayCommand;
use crate::controller::reply::Refusal;
use crate::controller::session::Session;
use crate::controller::shared::geometry::Point;
use crate::controller::shared::input::{Pointer, Question};
use crate::controller::shared::layout::Layout;
use crate::controller::shared::screen::{ScreenCommand, Sheet};
use crate::controller::tests::table::*;
use crate::model::notes::Ink;

fn notice(session: &Session) -> Option<String> {
    match session.screen().notice.clone()? {
        Err(Refusal::Illegal(reason)) => Some(reason.to_string()),
        other => panic!("{other:?}"),
    }
}

#[test]
fn clicks_select_reselect_let_go_and_move() {
    let mut session = session_in_window();
    for (clicks, selected) in [
        ("e2", Some(Square::E2)),
        ("g1", Some(Square::G1)),
        ("g1", None),
        ("e2 e5", None),
    ] {
        click(&mut session, clicks);
        assert_eq!(session.board().hand().selected(), selected, "{clicks}");
    }
    click(&mut session, "e2 e4 e7 e5");
    assert_eq!(moves(&session), "e4 e5");
}

#[test]
fn a_slip_over_a_border_is_a_click_until_it_is_three_pixels() {
    for (slip, played) in [(2, ""), (3, "e3")] {
        let mut session = session_in_window();
        let e2 = session.geometry().rect_of(Square::E2);
        drag(
            &mut session,
            Point { x: e2.x, y: e2.y },
            Point {
                x: e2.x,
                y: e2.y - slip,
            },
        );
        assert_eq!(moves(&session), played);
        assert_eq!(
            session.board().hand().selected().is_some(),
            played.is_empty()
        );
    }
}

#[test]
fn a_refused_move_says_why() {
    let mut session = session_at("4r1k1/8/8/8/8/8/4N3/4K3 w");
    click(&mut session, "e2 e4");
    assert!(
        notice(&session)
            .unwrap()
            .starts_with("a knight does not move that way")
    );
    click(&mut session, "e2 c3");
    assert_eq!(
        notice(&session).unwrap(),
        "the knight is pinned to its king by the rook on e8"
    );
    click(&mut session, "e1");
    assert_eq!(notice(&session), None);
}

#[test]
fn a_rook_that_cannot_be_castled_with_is_selected() {
    let mut session = session_at("5rk1/8/8/8/8/8/8/4K2R w K");
    click(&mut session, "e1 h1");
    assert_eq!(session.board().hand().selected(), Some(Square::H1));
    assert_eq!(
        notice(&session).unwrap(),
        "the king would castle through check: the rook on f8 attacks f1"
    );
}

#[test]
fn the_picker_promotes_or_changes_nothing() {
    for (choice, played) in [
        ("e1", "e1=Q+"),
        ("e2", "e1=N"),
        ("e3", "e1=R+"),
        ("e4", "e1=B"),
        ("e5", ""),
    ] {
        let mut session = session_at("k7/8/8/8/8/8/4p3/K7 b");
        click(&mut session, &format!("e2 e1 {choice}"));
        assert_eq!(
            (moves(&session).as_str(), session.board().hand()),
            (played, Hand::Empty)
        );
    }
}

#[test]
fn a_typed_move_empties_the_hand() {
    let mut session = session_in_window();
    click(&mut session, "e2");
    session.run(command("d4")).unwrap();
    assert_eq!(session.board().hand(), Hand::Empty);
}

#[test]
fn touching_the_board_withdraws_a_resignation() {
    let mut session = session_in_window();
    session.run(PlayCommand::Ask(Question::Resign)).unwrap();
    click(&mut session, "e2");
    assert_eq!(
        (session.screen().question, session.game().result()),
        (None, "*")
    );
}

#[test]
fn the_open_drawer_keeps_clicks_from_the_board_under_it() {
    let mut session = Session::default();
    session
        .run(ScreenCommand::Resized(Layout::new(520, 520, 1.0)))
        .unwrap();
    session.run(ScreenCommand::ToggleDrawer).unwrap();
    click(&mut session, "h2");
    assert_eq!(
        (session.board().hand(), session.screen().drawer_open),
        (Hand::Empty, true)
    );
    click(&mut session, "a2");
    assert_eq!(
        (
            session.board().hand().selected(),
            session.screen().drawer_open
        ),
        (Some(Square::A2), false)
    );
}

#[test]
fn a_click_on_a_banner_leaves_its_question_open() {
    let mut session = session_in_window();
    let banner = session.geometry().rect_of(Square::E2);
    session.run(PlayCommand::Ask(Question::DrawOffer)).unwrap();
    session.run(ScreenCommand::Banner(Some(banner))).unwrap();
    click(&mut session, "e2");
    assert_eq!(
        (session.screen().question, session.board().hand()),
        (Some(Question::DrawOffer), Hand::Empty)
    );
}

#[test]
fn the_right_button_draws_an_arrow_and_draws_it_away() {
    let mut session = session_in_window();
    let (from, to) = (centre(&session, Square::G1), centre(&session, Square::F3));
    for comments in [&["[%cal Rg1f3]"][..], &[]] {
        session.run(Pointer::RightPress(from, Ink::Red)).unwrap();
        session.run(Pointer::RightRelease(to)).unwrap();
        assert_eq!(session.game().notes().after, comments);
    }
}

#[test]
fn the_editor_moves_places_and_drops_pieces() {
    let mut session = session_at("4k3/8/8/8/8/8/8/R3K2R w KQ");
    session.run(EditorCommand::Open).unwrap();
    let [a1, a5, h1] = [Square::A1, Square::A5, Square::H1].map(|square| centre(&session, square));
    drag(&mut session, a1, a5);
    drag(&mut session, h1, Point { x: 900, y: 10 });
    session
        .run(EditorCommand::Choose(Tool::Place(
            shakmaty::Color::Black.pawn(),
        )))
        .unwrap();
    session
        .run(Pointer::Release(Point { x: 900, y: 10 }))
        .unwrap();
    click(&mut session, "b7 c7 c7");
    assert_eq!(session.boards().fen(), "4k3/1p6/8/R7/8/8/8/4K3 w - - 0 1");
}

#[test]
fn the_board_shrinks_for_the_drawer_and_grows_again_when_its_errand_is_done() {
    let mut session = Session::default();
    let side = |session: &Session| session.geometry().bounds().width;
    session
        .run(ScreenCommand::Resized(Layout::new(800, 600, 1.0)))
        .unwrap();
    session.run(ScreenCommand::Open(Sheet::Menu)).unwrap();
    click(&mut session, "h2");
    assert_eq!(
        (side(&session), session.board().hand().selected()),
        (456, Some(Square::H2))
    );
    session.run(Command::Typed("new".to_owned())).unwrap();
    assert_eq!(side(&session), 600);

    session.run(ScreenCommand::ToggleDrawer).unwrap();
    session.run(Command::Typed("new".to_owned())).unwrap();
    assert_eq!(side(&session), 456, "a drawer that the user opened stays");
}

#[test]
fn a_review_opens_the_drawer_only_where_its_words_have_no_other_place() {
    for (width, opens) in [(600, true), (800, false)] {
        let mut table = Table::new("e4");
        table
            .session
            .run(ScreenCommand::Resized(Layout::new(width, 600, 1.0)))
            .unwrap();
        table.say("review").unwrap();
        assert_eq!(table.session.screen().drawer_open, opens, "{width}");
    }
}
