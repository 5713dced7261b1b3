use shakmaty::{Color, Square};

use super::*;
use crate::coach::evaluation::Evaluation;
use crate::coach::motif::Motif;
use crate::coach::review::Class;
use crate::coach::why::Explanation;
use crate::model::game::tests::{game_of, outline, play};
use crate::model::notes::{Drawing, Ink};
use crate::model::suggestion;
use crate::pgn;

const MOVES: &str = "f3 e5 g4 Qh4#";
const SENTENCE: &str = "This allows 2… Qh4#, which is mate. Better was 2. e4.";
const ANNOTATED: &str = "{Mine} 1. f3 $5 {[%clk 0:01:00] Odd} e5 2. g4 $19 {[%cal Ge2e4] Oops} (2. h3 {Or so}) Qh4# 0-1";

fn read(text: &str) -> Game {
    let entry = pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap();
    assert_eq!(entry.error, None);
    entry.game
}

fn one_line(game: &Game) -> String {
    let text = pgn::write(game);
    let (_, moves) = text.split_once("\n\n").unwrap();
    moves.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn node(game: &Game, index: usize) -> NodeId {
    game.tree().line_after(Tree::ROOT).nth(index).unwrap()
}

fn our_line(game: &Game) -> NodeId {
    let others = game.tree()[node(game, 1)].children().iter();
    others
        .copied()
        .find(|&id| suggestion::starts_at(game.tree(), id))
        .unwrap()
}

/// A review of the fool's mate that has `better` in place of 2. g4.
fn review_with(better: &str) -> Review {
    let subject = Subject::of(&game_of(MOVES));
    let best_line = Subject::of(&game_of(&format!("f3 e5 {better}")))
        .for_engine_at_end()
        .1
        .split_off(2);
    let mate = |moves| Evaluation::Mate {
        winner: Color::Black,
        moves,
    };
    let plain = |index: usize, class, evaluation| Verdict {
        class,
        evaluation,
        drop: 0.0,
        best: subject.moves[index],
        explanation: Explanation::default(),
    };
    let blunder = Verdict {
        drop: 41.25,
        best: Some(best_line[0]),
        explanation: Explanation {
            motif: Some(Motif::Mate),
            best_text: String::new(),
            ease: None,
            is_missed: true,
            text: SENTENCE.to_owned(),
            arrows: vec![Drawing {
                from: Square::D8,
                to: Square::H4,
                ink: Ink::Red,
            }],
            line: Vec::from_iter(subject.moves[3]),
            best_line,
        },
        ..plain(2, Class::Blunder, mate(1))
    };
    let verdicts = [
        plain(0, Class::Inaccuracy, Evaluation::Centipawns(-57)),
        plain(1, Class::Book, Evaluation::Centipawns(-5)),
        blunder,
        plain(3, Class::Best, mate(0)),
    ];
    Review {
        subject,
        engine: "Some Fish 2".to_owned(),
        opening: Some(Evaluation::Centipawns(29)),
        verdicts: verdicts.map(Some).to_vec(),
    }
}

fn review() -> Review {
    review_with("e4 Nc6")
}

fn reviewed(mut game: Game) -> Game {
    review().write_into(&mut game);
    game
}

#[test]
fn a_file_of_version_1_is_written_and_read() {
    let text = "{[%tabiya 1 eval=0.29 engine=Some Fish 2]} \
        1. f3 $6 {[%eval -0.57] [%tabiya 1 f2f3 inaccuracy nag=6]} \
        1... e5 {[%eval -0.05] [%tabiya 1 e7e5 book]} \
        2. g4 $4 {[%eval #-1] [%tabiya 1 g2g4 blunder missed drop=41.25 best=e2e4 nag=4 \
        motif=mate arrows=Rd8h4 line=d8h4 best_line=e2e4,b8c6]} \
        {[%tabiya_text 11,48cb84da] This allows 2… Qh4#, which is mate. Better was 2. e4.} \
        (2. e4 {[%tabiya_line 610bc50a]} 2... Nc6) \
        2... Qh4# {[%tabiya 1 d8h4 best]} 0-1";
    assert_eq!(one_line(&reviewed(game_of(MOVES))), text);
    assert_eq!(Review::stored_in(&read(text)), Some(review()));
}

#[test]
fn writing_leaves_the_cursor_and_the_main_line_and_is_no_step_to_undo() {
    for mut game in [game_of("f3 e5 g4"), game_of(MOVES), read(ANNOTATED)] {
        game.go_to(node(&game, 0));
        let (mut unreviewed, subject, cursor) = (game.clone(), Subject::of(&game), game.cursor());
        review().write_into(&mut game);
        assert!(one_line(&game).contains(SENTENCE));
        assert_eq!((Subject::of(&game), game.cursor()), (subject, cursor));
        assert_eq!(game.can_undo(), unreviewed.can_undo());
        game.undo();
        unreviewed.undo();
        assert_eq!(Subject::of(&game), Subject::of(&unreviewed));
    }
}

#[test]
fn the_users_notes_stay() {
    let game = read(&pgn::write(&reviewed(read(ANNOTATED))));
    assert_eq!(Review::stored_in(&game), Some(review()));
    assert_eq!(outline(&game), "f3 e5 g4 ( h3 ) ( e4 Nc6 ) Qh4#");
    let notes = |index| game.tree()[node(&game, index)].notes();
    assert_eq!(game.tree()[Tree::ROOT].notes().text(), "Mine");
    assert_eq!(
        (notes(0).signs(), notes(0).values("clk").count()),
        ("!?".into(), 1)
    );
    assert_eq!(
        (notes(2).text(), notes(2).signs()),
        ("Oops".into(), "?? −+".into())
    );
    assert_eq!(notes(2).drawings().len(), 1);
}

#[test]
fn a_second_review_replaces_the_first() {
    let mut second = review_with("d4");
    let verdict = second.verdicts[2].as_mut().unwrap();
    (verdict.class, verdict.explanation.text) = (Class::Mistake, "Other words.".to_owned());
    let mut games = [
        read(ANNOTATED),
        read(&pgn::write(&reviewed(read(ANNOTATED)))),
    ];
    games.iter_mut().for_each(|game| second.write_into(game));
    assert_eq!(one_line(&games[0]), one_line(&games[1]));
}

#[test]
fn a_line_that_the_user_worked_on_or_is_in_stays() {
    let works: [fn(&mut Game); 4] = [
        |game| game.set_comment("I see"),
        |game| play(game, "Nc6 d4"),
        |game| play(game, "d5"),
        |game| game.edit_notes(|notes| notes.toggle_glyph(1)),
    ];
    for work in works {
        let mut game = reviewed(game_of(MOVES));
        game.go_to(our_line(&game));
        work(&mut game);
        game.go_to(Tree::ROOT);
        let worked_on = outline(&game);
        review_with("e4").write_into(&mut game);
        assert_eq!(outline(&game), worked_on);
    }
    let mut game = reviewed(game_of(MOVES));
    game.go_to(our_line(&game));
    review_with("d4").write_into(&mut game);
    assert_eq!(outline(&game), "f3 e5 g4 ( e4 Nc6 ) ( d4 ) Qh4#");
}

#[test]
fn the_comment_box_has_only_the_users_words_even_in_merged_comments() {
    let merged = one_line(&reviewed(read(ANNOTATED))).replace("} {", " ");
    let mut game = read(&merged.replace("2. e4.}", "2. e4. Indeed}"));
    game.go_to(node(&game, 2));
    assert_eq!(game.notes().text(), "Oops Indeed");
    for words in ["New words", "", SENTENCE] {
        game.set_comment(words);
        assert_eq!(game.notes().text(), words);
        assert_eq!(Review::stored_in(&game), Some(review()));
    }
}

#[test]
fn a_sentence_that_someone_reworded_is_theirs() {
    let text = one_line(&reviewed(game_of(MOVES))).replace("Better", "Wiser");
    let game = reviewed(read(&text));
    let notes = game.tree()[node(&game, 2)].notes();
    assert_eq!(notes.text(), SENTENCE.replace("Better", "Wiser"));
    assert_eq!(notes.remark(), SENTENCE);
}

#[test]
fn moves_that_were_added_or_changed_have_no_verdict() {
    let known = |game: &Game| -> Vec<bool> {
        let verdicts = Review::stored_in(game).unwrap().verdicts;
        verdicts.iter().map(Option::is_some).collect()
    };
    let mut game = reviewed(game_of("f3 e5 g4"));
    play(&mut game, "d5");
    assert_eq!(known(&game), [true, true, true, false]);
    let text = one_line(&reviewed(game_of(MOVES)));
    assert_eq!(
        known(&read(&text.replace("... e5", "... e6"))),
        [true, false, false, false]
    );
    assert_eq!(
        known(&read(&text.replace("line=d8h4", "line=a1a8"))),
        [true, true, false, false]
    );
    assert_eq!(known(&reviewed(game_of("f3 e6 g4"))), [true, false, false]);
}

#[test]
fn a_review_of_another_game_writes_nothing() {
    assert_eq!(one_line(&reviewed(game_of("e4"))), "1. e4 *");
}

#[test]
fn foreign_evaluations_and_newer_versions_are_no_review() {
    assert_eq!(Review::stored_in(&read("1. e4 {[%eval 0.17]} *")), None);
    let newer = one_line(&reviewed(game_of(MOVES))).replace("%tabiya 1", "%tabiya 2");
    assert_eq!(Review::stored_in(&read(&newer)), None);
}

#[test]
fn a_suggested_line_does_not_become_the_game_by_accident() {
    let live = || reviewed(game_of("f3 e5 g4")).snapshot();
    let mut game = live();
    game.go_to(node(&game, 1));
    play(&mut game, "e4");
    assert_eq!(outline(&game), "f3 e5 e4 ( g4 )");
    let mut games = [live(), live()];
    games[0].undo();
    games[1].delete_from_here();
    assert_eq!(games.each_ref().map(outline), ["f3 e5"; 2]);
}
