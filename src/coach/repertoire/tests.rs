use std::sync::Arc;

use shakmaty::{Chess, Color, Move};

use super::*;
use crate::coach::evaluation::Evaluation;
use crate::coach::review::{Class, Verdict};
use crate::coach::train::{Day, Grade, Progress, ProgressEvent};
use crate::coach::why::Explanation;
use crate::model::game::tests::game_of;
use crate::model::notation::san_of;
use crate::model::position::{PositionKey, along};
use crate::model::tree::Tree;
use crate::pgn::{self, Reader};

fn black(text: &str) -> Repertoire {
    let entries = Vec::from_iter(Reader::new(text.as_bytes()).map(Result::unwrap));
    Repertoire::of(Color::Black, &entries)
}

fn moves(line: &str) -> Vec<Move> {
    let game = game_of(line);
    let tree = game.tree();
    tree.line_after(Tree::ROOT)
        .filter_map(|it| tree[it].played())
        .collect()
}

fn sans(start: &Chess, line: &[Move]) -> Vec<String> {
    along(start, line)
        .iter()
        .zip(line)
        .map(|(it, &m)| san_of(it, m))
        .collect()
}

fn answers(repertoire: &Repertoire, line: &str) -> Vec<String> {
    let game = game_of(line);
    let edges = repertoire.moves_in(game.position()).iter();
    edges.map(|it| san_of(game.position(), it.played)).collect()
}

fn habits(games: &[(&str, usize)]) -> Arc<Habits> {
    let mut habits = Habits::default();
    for (line, times) in games {
        (0..*times).for_each(|_| habits.add(game_of(line).tree()));
    }
    habits.into()
}

/// With `!` after a move that is shown, and `?` after one that is asked. Those are then solved.
fn drill(course: &Arc<Course>, progress: &mut Progress, day: i32) -> Option<String> {
    let line = Course::next_line(
        std::slice::from_ref(course),
        progress,
        Day(day),
        Pacing::Daily,
    )?;
    let mut words = sans(&line.start, &line.moves);
    for ((word, mode), position) in words
        .iter_mut()
        .zip(&line.modes)
        .zip(along(&line.start, &line.moves))
    {
        let (sign, grade) = match mode {
            Mode::Played => continue,
            Mode::Asked => ('?', Grade::Solved),
            Mode::Shown | Mode::Fresh => ('!', Grade::Helped),
        };
        word.push(sign);
        progress.apply(&ProgressEvent::Line(
            PositionKey::of(&position),
            grade,
            Day(day),
        ));
    }
    Some(words.join(" "))
}

#[test]
fn a_transposition_is_one_entry_and_different_answers_are_a_conflict() {
    let it = black("1. e4 c6 2. d4 d5 3. e5 Bf5 *\n\n1. d4 c6 2. e4 d5 3. e5 c5 (3... Bf5) *");
    assert_eq!((it.positions(), it.conflicts.len()), (4, 1));
    assert_eq!(answers(&it, "e4 c6 d4 d5 e5"), ["Bf5", "c5"]);
}

#[test]
fn a_bad_move_of_ones_own_is_no_answer_in_any_chapter_and_a_gambit_stays() {
    let it = black(
        "1. e4 e5 (1... f6 2. d4 g5) 2. Nf3 f5?! 3. Nxe5? Qf6 (3... Nc6?!) *\n\n1. e4 f6? {Weak} *",
    );
    assert_eq!(answers(&it, "e4"), ["e5"]);
    assert_eq!(answers(&it, "e4 e5 Nf3 f5 Nxe5"), ["Qf6"]);
    assert_eq!((it.positions(), it.conflicts.len()), (3, 0));
}

#[test]
fn model_games_exercises_and_faulty_chapters_are_left_out_unless_chosen() {
    let from = |line: &str| {
        format!(
            "[FEN \"{}\"]\n\n",
            crate::model::fen::write(game_of(line).position())
        )
    };
    let model = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n\n1. c4 e5 1-0\n\n";
    let text = format!(
        "{}2. d4 d5 *\n\n{model}{}1... d5 *\n\n1. f4 Ke3 *\n\n1. e4 c6 *\n\n[{CHOICE_TAG} \"yes\"]\n{model}",
        from("e4 c6"),
        from("b3"),
    );
    let it = black(&text);
    let kinds = Vec::from_iter(it.chapters.iter().map(|it| (it.kind, it.is_used)));
    let (lines, left_out) = ((Kind::Lines, true), |kind| (kind, false));
    assert_eq!(
        kinds,
        [
            lines,
            left_out(Kind::ModelGame),
            left_out(Kind::Exercise),
            left_out(Kind::Faulty),
            lines,
            (Kind::ModelGame, true)
        ]
    );
    assert_eq!(it.positions(), 3);
}

#[test]
fn a_game_leaves_from_the_last_position_that_is_known() {
    let it = black("1. e4 c6 2. d4 d5 3. e5 Bf5 *");
    let left = |line| it.departure(game_of(line).tree()).map(|it| (it.ply, it.by));
    assert_eq!(left("d4 c6 e4 d5 e5 c5 c3"), Some((6, Leaver::Me)));
    assert_eq!(left("e4 c6 Nc3 d5"), Some((3, Leaver::Opponent)));
    assert_eq!(left("e4 c6 d4 d5 e5 Bf5 h4"), Some((7, Leaver::End)));
    assert_eq!(left("e4 c6 d4"), None);
}

#[test]
fn what_is_taken_out_comes_back_whole_when_it_is_added_again() {
    let course = "1. e4 c6 2. d4 d5 3. e5 Bf5 *\n\n";
    let out =
        edit::with_last_move_marked(&edit::empty_chapter(edit::TAKEN_OUT), &moves("e4 c6 d4"));
    assert_eq!(
        black(&format!("{course}{}", pgn::write(&out))).positions(),
        1
    );
    let back = edit::with_line_unmarked(&out, &moves("e4 c6 d4 d5"));
    assert_eq!(
        black(&format!("{course}{}", pgn::write(&back))).positions(),
        3
    );
}

#[test]
fn a_drill_shows_the_likeliest_lines_first_and_then_asks_only_what_is_due() {
    let it = black("1. e4 c6 2. d4 (2. b3 d5) d5 3. e5 Bf5 *");
    let course = Arc::new(Course::new(
        it.into(),
        habits(&[("e4 c6 b3", 20)]),
        &Scope::All,
    ));
    let progress = &mut Progress::default();
    let day = |progress: &mut Progress, day| {
        Vec::from_iter(std::iter::from_fn(|| drill(&course, progress, day)))
    };
    assert_eq!(day(progress, 0), ["e4 c6! b3 d5!", "e4 c6 d4 d5! e5 Bf5!"]);
    assert_eq!(day(progress, 1), ["e4 c6? b3 d5?", "e4 c6 d4 d5? e5 Bf5?"]);
    assert_eq!(day(progress, 2), [""; 0]);

    let key = PositionKey::of(game_of("e4 c6 d4 d5 e5").position());
    for expected in [1, 0] {
        progress.apply(&ProgressEvent::Forgot(
            vec![(key, 2 * 24 * 60 * 60)],
            Day(2),
        ));
        assert_eq!(day(progress, 2), ["e4 c6 d4 d5 e5 Bf5?"][..expected]);
    }
}

#[test]
fn a_surprise_in_the_users_games_is_the_first_gap_and_a_transposition_is_none() {
    let it = black("1. e4 c6 2. d4 d5 *\n\n1. d4 c6 *");
    let course = Course::new(
        it.into(),
        habits(&[("e4 c6 Bc4", 3), ("d4 c6 e4", 9)]),
        &Scope::All,
    );
    let found = gaps(&course);
    assert_eq!(
        (&found[0].line, found[0].own_games),
        (&moves("e4 c6 Bc4"), 3)
    );
    assert!(
        found
            .iter()
            .all(|it| it.answer.is_some() && it.line != moves("d4 c6 e4"))
    );
}

#[test]
fn a_start_from_own_games_teaches_the_better_move_in_place_of_an_unsound_habit() {
    let games = habits(&[("e4 e5 Nf3 f6 Nxe5 fxe5", 5), ("d4 d5", 3), ("c4 a5", 2)]);
    let better = moves("e4 e5 Nf3 Nc6").pop();
    let judge = |_: &_| {
        Ok::<_, ()>(Some(Verdict {
            class: Class::Mistake,
            evaluation: Evaluation::Centipawns(150),
            drop: 12.0,
            best: better,
            explanation: Explanation::default(),
        }))
    };
    let (chapter, unsound) = starter(Color::Black, &games, judge).unwrap().unwrap();
    let it = black(&pgn::write(&chapter));
    assert_eq!((it.positions(), unsound), (3, 1));
    assert_eq!(answers(&it, "e4 e5 Nf3"), ["Nc6"]);
}

#[test]
fn the_lines_behind_a_second_answer_are_drilled_too() {
    let repertoire = black("1. e4 c6 2. d4 d5 *\n\n1. e4 e6 2. d4 d5 3. Nc3 Bb4 *");
    let positions = repertoire.positions();
    assert_eq!(
        Course::new(repertoire.into(), Arc::default(), &Scope::All).len(),
        positions
    );
}

#[test]
fn a_studys_chapter_counts_in_its_newest_form() {
    let chapter =
        |answer| format!("[ChapterURL \"https://lichess.org/study/a/b\"]\n\n1. e4 {answer} *\n\n");
    assert_eq!(
        answers(&black(&(chapter("c6") + &chapter("e6"))), "e4"),
        ["e6"]
    );
}

#[test]
fn a_chapter_that_only_a_bad_move_leads_to_is_left_out() {
    let fen = "rnbqkbnr/ppppp1pp/8/5p2/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2";
    let repertoire = black(&format!(
        "1. e4 c6 (1... f5?) *\n\n[FEN \"{fen}\"]\n\n2. exf5 Nf6 *"
    ));
    assert_eq!(repertoire.positions(), 1);
}
