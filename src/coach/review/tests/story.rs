//! The story of a game, and the clock's part in it.

use std::time::Duration;

use super::rules::scripted;
use super::*;
use crate::coach::why::wording;
use crate::engine::score::Score;
use crate::model::clock::spent;
use crate::model::tree::Tree;

/// With White's lead after each ply.
fn told(game: &Game, leads: &[i32]) -> String {
    let subject = Subject::of(game);
    let lead = |ply: usize| Score::from_centipawns(leads[ply] * subject.mover(ply).fold_wb(1, -1));
    let (review, _) = scripted(&subject, 1, |it| (lead(it.ply), false));
    wording::story(&review.story(game, Default::default()).unwrap())
}

#[test]
fn it_names_the_opening_the_turn_and_a_lesson() {
    let game = read("1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0");
    let story = told(&game, &[0, 0, 0, 0, 900, 900]);
    assert!(
        story.starts_with("The opening was the King's Knight Opening. The game turned at 2… Qh4"),
        "{story}"
    );
    assert!(story.contains("after it White was winning."), "{story}");
}

#[test]
fn a_loss_on_time_is_the_lesson_of_a_level_game() {
    let game = read(
        "[Termination \"Time forfeit\"]\n[Result \"0-1\"]\n\n1. e4 c5 2. a3 a6 3. h3 h6 4. b3 b6 0-1",
    );
    assert_eq!(
        told(&game, &[0; 9]),
        "Both sides came out of the Sicilian Defense about level. No one move decided the game, but White lost on time. For White to remember: the clock cost most, so keep some time for the end."
    );
}

#[test]
fn a_moves_time_follows_from_the_clocks_and_the_increment() {
    let game = read(
        "[TimeControl \"300+3\"]\n\n1. e4 {[%clk 0:05:00]} e5 {[%clk 0:04:53]} 2. Nf3 {[%clk 0:05:02]} Nc6 {[%clk 0:00:09]} 3. a3 {[%emt 0:00:40]} a6 {[%clk 0:00:10]} 4. h3 *",
    );
    let nodes: Vec<_> = game.tree().line_after(Tree::ROOT).collect();
    let seconds = nodes
        .iter()
        .map(|&it| spent(&game, it).map(|it| it.as_secs()));
    assert_eq!(
        Vec::from_iter(seconds),
        [
            Some(0),
            Some(10),
            Some(1),
            Some(287),
            Some(40),
            Some(2),
            None
        ]
    );
    let said = |ply: usize| Pace::of(&game, nodes[ply]).map(wording::pace);
    assert_eq!(said(2).unwrap(), "Played in 1 s, with 5:00 on the clock.");
    assert_eq!(said(3), None);
    assert_eq!(
        Pace::of(&game, nodes[5]),
        Some(Pace::Pressed {
            left: Duration::from_secs(9)
        })
    );
}
