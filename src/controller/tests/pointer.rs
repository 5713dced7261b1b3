use super::*;
use crate::controller::command::{PlayCommand, Question};
use crate::controller::hand::Hand;

fn notice(session: &Session) -> Option<String> {
    session.notice().map(ToString::to_string)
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
        assert_eq!(session.hand().selected(), selected, "{clicks}");
    }
    click(&mut session, "e2 e4 e7 e5");
    assert_eq!(moves(&session), "e4 e5");
}

#[test]
fn a_slip_over_a_border_is_a_click_until_it_is_three_pixels() {
    for (slip, played) in [(2, ""), (3, "e3")] {
        let mut session = session_in_window();
        let e2 = session.screen().geometry().rect_of(Square::E2);
        drag(
            &mut session,
            Point { x: e2.x, y: e2.y },
            Point {
                x: e2.x,
                y: e2.y - slip,
            },
        );
        assert_eq!(moves(&session), played);
        assert_eq!(session.hand().selected().is_some(), played.is_empty());
    }
}

#[test]
fn only_a_reason_that_is_easy_to_miss_is_told() {
    let mut session = session_at("4r1k1/8/8/8/8/8/4N3/4K3 w");
    click(&mut session, "e2 e4");
    assert_eq!(notice(&session), None);
    click(&mut session, "e2 c3");
    assert_eq!(
        notice(&session).unwrap(),
        "the knight is pinned to its king"
    );
    click(&mut session, "e1");
    assert_eq!(notice(&session), None);
}

#[test]
fn a_rook_that_cannot_be_castled_with_is_selected() {
    let mut session = session_at("5rk1/8/8/8/8/8/8/4K2R w K");
    click(&mut session, "e1 h1");
    assert_eq!(session.hand().selected(), Some(Square::H1));
    assert_eq!(
        notice(&session).unwrap(),
        "the king would castle through check"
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
            (moves(&session).as_str(), session.hand()),
            (played, Hand::Empty)
        );
    }
}

#[test]
fn a_typed_move_empties_the_hand() {
    let mut session = session_in_window();
    click(&mut session, "e2");
    session.run(command("d4")).unwrap();
    assert_eq!(session.hand(), Hand::Empty);
}

#[test]
fn touching_the_board_withdraws_a_resignation() {
    let mut session = session_in_window();
    session.run(PlayCommand::Ask(Question::Resign)).unwrap();
    click(&mut session, "e2");
    assert_eq!(
        (session.play().question(), session.game().result()),
        (None, "*")
    );
}

#[test]
fn the_open_drawer_keeps_clicks_from_the_board_under_it() {
    let mut session = Session::default();
    session
        .run(ScreenCommand::Resized(Layout::new(640, 640, 1.0)))
        .unwrap();
    session.run(ScreenCommand::ToggleDrawer).unwrap();
    click(&mut session, "h2");
    assert_eq!(
        (session.hand(), session.screen().drawer_open),
        (Hand::Empty, true)
    );
    click(&mut session, "a2");
    assert_eq!(
        (session.hand().selected(), session.screen().drawer_open),
        (Some(Square::A2), false)
    );
}

#[test]
fn a_click_on_a_banner_leaves_its_question_open() {
    let mut session = session_in_window();
    let banner = session.screen().geometry().rect_of(Square::E2);
    session.run(PlayCommand::Ask(Question::DrawOffer)).unwrap();
    session.run(ScreenCommand::Banner(Some(banner))).unwrap();
    click(&mut session, "e2");
    assert_eq!(
        (session.play().question(), session.hand()),
        (Some(Question::DrawOffer), Hand::Empty)
    );
}
