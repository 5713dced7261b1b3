//! Copying a game from a score sheet.

use super::table::*;
use crate::controller::board::messages::{BoardRefusal, BoardReply};
use crate::controller::reply::Refusal;
use crate::model::game::tests::outline;

#[test]
fn a_line_is_one_step_and_one_with_a_slip_plays_nothing() {
    let mut table = Table::new("1. e4 e5 2.Nf3");
    assert_eq!(outline(table.session.game()), "e4 e5 Nf3");
    assert!(matches!(
        table.say("Nc6 Bb5 Bb5"),
        Err(Refusal::InLine(2, _))
    ));
    table.say("b8 c6").unwrap();
    assert_eq!(outline(table.session.game()), "e4 e5 Nf3 Nc6");
    table.say("undo; undo").unwrap();
    assert!(table.session.game().is_blank());
    assert!(table.say("from e4 to e5").is_err() && table.say("e4 to e5").is_err());
    assert!(Table::new("new white").say("e4 e5").is_err());
}

#[test]
fn moves_go_on_after_a_result_that_was_typed_first() {
    let mut table = Table::new("enter; tag Result ½–½; e4 e5; Nf3; back; Bc4");
    assert_eq!(outline(table.session.game()), "e4 e5 Bc4 ( Nf3 )");
    assert_eq!(table.session.game().result(), "1/2-1/2");
    table.say("tag Result *; resign; tag Result 0-1").unwrap();
    assert_eq!(
        table.session.game().outcome().unwrap().to_string(),
        "Black wins"
    );
    let refusal = Table::new("new 5+0").say("tag Result 1-0");
    assert_eq!(refusal, Err(BoardRefusal::NotFree.into()));
}

#[test]
fn a_replaced_move_keeps_the_later_ones_with_their_comments() {
    let mut table =
        Table::new("e4 e5 Nf3 d6 Bc4; comment Aiming at f7; Be7; start; forward; forward");
    assert_eq!(table.say("replace e6"), Ok(BoardReply::Replaced(0).into()));
    assert_eq!(outline(table.session.game()), "e4 e6 Nf3 d6 Bc4 Be7");
    table.say("end; back").unwrap();
    assert_eq!(table.session.game().notes().text(), "Aiming at f7");
    table.say("undo").unwrap();
    assert_eq!(outline(table.session.game()), "e4 e5 Nf3 d6 Bc4 Be7");
}

#[test]
fn moves_that_no_longer_fit_stay_in_a_side_line() {
    let mut table = Table::new("e4 e5 Nf3 Nc6 Nxe5 Nxe5; start; forward; forward; replace");
    assert_eq!(table.say("c5"), Ok(BoardReply::Replaced(0).into()));
    assert_eq!(outline(table.session.game()), "e4 c5 Nf3 Nc6 Ne5 Nxe5");
    assert_eq!(
        table.say("forward; replace Nc3"),
        Ok(BoardReply::Replaced(2).into())
    );
    assert_eq!(
        outline(table.session.game()),
        "e4 c5 Nc3 ( Nf3 Nc6 Ne5 Nxe5 ) Nc6"
    );
}

#[test]
fn a_replacement_takes_over_no_side_line_and_makes_up_no_pawn_move() {
    let table = Table::new("e4 c5 Nf3; back; back; e5; comment Mine; replace c5");
    assert_eq!(outline(table.session.game()), "e4 c5 ( c5 Nf3 )");
    assert_eq!(table.session.game().notes().text(), "Mine");
    let mut table = Table::new("d4 a6 e4 d5 exd5; back");
    assert_eq!(table.say("replace a5"), Ok(BoardReply::Replaced(1).into()));
}

#[test]
fn analysis_does_not_lengthen_a_game_that_has_a_result() {
    let table = Table::new("e4 e5; tag Result 1-0; tab analyse; Nf3");
    assert_eq!(outline(table.session.game()), "e4 e5 ( e5 Nf3 )");
}
