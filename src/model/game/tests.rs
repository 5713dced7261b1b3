use super::*;
use crate::model::tree::Visit;
use crate::model::{fen, notation};

/// A game with these moves played from the start position.
pub fn game_of(moves: &str) -> Game {
    let mut game = Game::default();
    play(&mut game, moves);
    game
}

pub fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        let m = notation::read_move(game.position(), text).unwrap();
        game.play(m).unwrap();
    }
}

/// The whole tree, such as `e4 ( d4 ) e5`.
pub fn outline(game: &Game) -> String {
    let words = game.tree().walk().map(|visit| match visit {
        Visit::Move(id) => notation::san(game.tree(), id),
        Visit::EnterSideLine => "(".to_owned(),
        Visit::LeaveSideLine => ")".to_owned(),
    });
    words.collect::<Vec<_>>().join(" ")
}

fn go_to_ply(game: &mut Game, ply: usize) {
    let node = game.tree().line_after(Tree::ROOT).take(ply).last();
    game.go_to(node.unwrap_or(Tree::ROOT));
}

fn ending(game: &Game) -> String {
    game.outcome().unwrap().to_string()
}

const SHUFFLE: &str = "Nf3 Nf6 Ng1 Ng8 ";

#[test]
fn a_different_move_becomes_the_main_line_while_the_game_goes_on() {
    let mut game = game_of("e4 e5 Nf3");
    go_to_ply(&mut game, 1);
    play(&mut game, "c5 Nc3");
    assert_eq!(outline(&game), "e4 c5 ( e5 Nf3 ) Nc3");
    go_to_ply(&mut game, 1);
    play(&mut game, "e5");
    assert_eq!(outline(&game), "e4 e5 ( c5 Nc3 ) Nf3");
}

#[test]
fn a_finished_game_keeps_its_main_line() {
    let mut game = game_of("f3 e5 g4 Qh4#");
    go_to_ply(&mut game, 2);
    play(&mut game, "e4 Nc6");
    assert_eq!(outline(&game), "f3 e5 g4 ( e4 Nc6 ) Qh4#");
    assert_eq!(ending(&game), "Black wins by checkmate");
}

#[test]
fn playing_on_after_a_resignation_is_a_side_line() {
    let mut game = game_of("e4 e5");
    game.resign(Color::White).unwrap();
    play(&mut game, "Nf3");
    game.go_to(game.end());
    play(&mut game, "d4");
    assert_eq!(outline(&game), "e4 e5 ( e5 Nf3 ( d4 ) )");
    assert_eq!(ending(&game), "Black wins by resignation");
}

#[test]
fn undo_takes_the_move_back_and_redo_restores_it() {
    let mut game = game_of("e4 e5");
    go_to_ply(&mut game, 0);
    assert!(game.undo());
    assert_eq!((outline(&game).as_str(), game.cursor()), ("e4", game.end()));
    assert!(game.redo());
    assert_eq!(outline(&game), "e4 e5");
    assert!(!game.redo());
}

#[test]
fn undo_takes_back_a_resignation() {
    let mut game = game_of("e4");
    game.resign(Color::Black).unwrap();
    assert_eq!(game.draw(), Err(GameOver));
    game.undo();
    assert_eq!((game.result(), outline(&game).as_str()), ("*", "e4"));
}

#[test]
fn threefold_repetition_needs_a_claim_and_fivefold_does_not() {
    let mut game = game_of(&SHUFFLE.repeat(2));
    assert_eq!(game.claimable_draw(), Some(Status::ThreefoldRepetition));
    assert_eq!(game.result(), "*");
    game.draw().unwrap();
    assert_eq!(ending(&game), "Draw by threefold repetition");

    let game = game_of(&SHUFFLE.repeat(4));
    assert_eq!(ending(&game), "Draw by fivefold repetition");
    assert_eq!(game.check_can_move(), Err(GameOver));
}

#[test]
fn a_lost_castling_right_makes_a_different_position() {
    let game = game_of("e4 e5 Ke2 Ke7 Ke1 Ke8 Ke2 Ke7 Ke1 Ke8");
    assert_eq!(game.status(), Status::Ongoing);
}

#[test]
fn each_rule_gives_its_status() {
    for (start, last, status) in [
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "Ra2", Status::FiftyMoves),
        (
            "7k/8/6K1/8/8/8/8/R7 w - - 149 80",
            "Ra2",
            Status::SeventyFiveMoves,
        ),
        ("7k/8/6K1/8/8/8/8/R7 w - - 149 80", "Ra8", Status::Checkmate),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "Qf7", Status::Stalemate),
        (
            "7k/8/8/8/8/8/r7/KN6 w",
            "Kxa2",
            Status::InsufficientMaterial,
        ),
    ] {
        let mut game = Game::new(fen::read(start).unwrap());
        play(&mut game, last);
        assert_eq!(game.status(), status);
        assert_eq!(game.outcome().is_some(), status != Status::FiftyMoves);
    }
}

#[test]
fn a_draw_with_no_claim_is_agreed() {
    let mut game = game_of("e4");
    game.draw().unwrap();
    assert_eq!(ending(&game), "Draw by agreement");
}

fn inherited(moves: &str, origin: Origin) -> Game {
    Game::from_parts(game_of(moves).tree().clone(), Tags::default(), origin)
}

#[test]
fn an_opened_game_keeps_its_main_line_and_can_go_on_from_its_end() {
    let mut game = inherited("e4 e5", Origin::Opened);
    play(&mut game, "Nf3");
    go_to_ply(&mut game, 1);
    play(&mut game, "c5");
    assert_eq!(outline(&game), "e4 e5 ( c5 ) Nf3");
}

#[test]
fn undo_only_steps_back_through_an_opened_game() {
    let mut game = inherited("e4 e5", Origin::Opened);
    assert!(game.undo() && game.undo() && !game.undo());
    assert_eq!(
        (outline(&game).as_str(), game.cursor()),
        ("e4 e5", Tree::ROOT)
    );
    assert!(game.redo() && game.redo() && !game.redo());
}

#[test]
fn undo_takes_back_moves_from_before_a_restart() {
    let mut game = inherited("e4 e5", Origin::Played);
    assert!(game.undo());
    assert_eq!(outline(&game), "e4");
    assert!(game.redo());
    assert_eq!(outline(&game), "e4 e5");
}

#[test]
fn a_typed_comment_is_one_step_to_undo() {
    let mut game = game_of("e4");
    ["B", "Be", "Best"]
        .into_iter()
        .for_each(|text| game.set_comment(text));
    game.undo();
    assert_eq!(
        (game.notes().text().as_str(), outline(&game).as_str()),
        ("", "e4")
    );
    game.redo();
    assert_eq!(game.notes().text(), "Best");
}

#[test]
fn a_line_can_be_promoted_and_deleted() {
    let mut game = inherited("e4 e5 Nf3", Origin::Opened);
    go_to_ply(&mut game, 1);
    play(&mut game, "c5");
    assert!(game.promote_line() && !game.promote_line());
    assert_eq!(outline(&game), "e4 c5 ( e5 Nf3 )");
    game.delete_from_here();
    assert_eq!(outline(&game), "e4 e5 Nf3");
}

#[test]
fn a_date_is_put_in_pgn_form_unless_day_and_month_could_be_swapped() {
    let mut game = Game::default();
    for (typed, kept) in [
        ("2024-3-9", "2024.03.09"),
        ("1985", "1985.??.??"),
        ("", "????.??.??"),
        ("01/02/2024", "01/02/2024"),
    ] {
        game.set_tag("Date", typed);
        assert_eq!(game.tags().get("Date"), Some(kept));
    }
}

#[test]
fn resigning_against_a_bare_king_is_a_draw() {
    let start = crate::model::fen::read("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1").unwrap();
    let endings = Color::ALL.map(|loser| {
        let mut game = Game::new(start.clone());
        game.resign(loser).unwrap();
        ending(&game)
    });
    let draw = "Draw by resignation against insufficient material";
    assert_eq!(endings, [draw, "White wins by resignation"]);
}

#[test]
fn termination_is_standard_and_the_exact_reason_has_its_own_tag() {
    let tags_after = |moves: &str, end: fn(&mut Game) -> Result<(), GameOver>| {
        let mut game = game_of(moves);
        end(&mut game).unwrap();
        ["Termination", "TerminationDetails"].map(|it| game.tags().get(it).unwrap().to_owned())
    };
    let resigned = tags_after("e4", |game| game.resign(Color::Black));
    assert_eq!(resigned, ["normal", "resignation"]);
    let flagged = tags_after("e4", |game| game.lose_on_time(Color::Black));
    assert_eq!(flagged, ["time forfeit", "time"]);
    assert_eq!(tags_after("e4", Game::draw), ["normal", "agreement"]);
    let claimed = tags_after(&SHUFFLE.repeat(2), Game::draw);
    assert_eq!(claimed, ["normal", "threefold repetition"]);
}
