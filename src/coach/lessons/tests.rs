use std::collections::HashSet;

use fastrand::Rng;
use shakmaty::Position;

use super::*;

fn course(text: &str) -> Result<Vec<Arc<Lesson>>, CourseError> {
    read(text.as_bytes(), Some("Mine"))
}

#[test]
fn each_bundled_lesson_has_a_name_of_its_own_and_words_for_every_step() {
    assert!(BUNDLED.len() >= 35);
    let keys: HashSet<_> = BUNDLED.iter().map(|it| &it.key).collect();
    assert_eq!(keys.len(), BUNDLED.len());
    for lesson in BUNDLED.iter() {
        assert_eq!(named(BUNDLED.iter(), &lesson.title), Some(lesson));
        for step in &lesson.steps {
            let texts = [&step.opening.text, &step.closing];
            assert!(texts.iter().all(|it| it.len() > 10), "{}", lesson.title);
        }
    }
}

#[test]
fn every_tactic_of_a_review_has_a_lesson() {
    let tactics = Motif::ALL.iter().filter(|it| it.is_tactic());
    let untaught = Vec::from_iter(tactics.filter(|&&it| for_motif(it).is_none()));
    assert!(untaught.is_empty(), "{untaught:?}");
}

#[test]
fn a_varied_ending_has_the_same_pieces_and_is_not_always_the_same() {
    let lesson = named(BUNDLED.iter(), "Mate with two bishops").unwrap();
    let (step, mut luck) = (lesson.steps.last().unwrap(), Rng::with_seed(1));
    let starts = Vec::from_iter((0..20).map(|_| vary::varied(step, &mut luck).0));
    for start in &starts {
        assert_eq!(start.board().material(), step.start.board().material());
        assert!(!start.is_game_over(), "the bishops are of both colours");
    }
    assert!(starts.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_plain_study_is_a_lesson_a_chapter_and_a_lesson_tag_groups_them() {
    let chapter = |tag: &str| format!("[Event \"Study\"]\n{tag}\n{{Begin.}} 1. e4 e5 2. Nf3 *\n\n");
    let sizes =
        |text: String| Vec::from_iter(course(&text).unwrap().iter().map(|it| it.steps.len()));
    assert_eq!(sizes(chapter("").repeat(2)), [1, 1]);
    assert_eq!(sizes(chapter("[Lesson \"Open\"]\n") + &chapter("")), [2]);
}

#[test]
fn a_course_that_cannot_be_done_names_its_chapter() {
    let second = |tags: &str| course(&format!("1. e4 *\n\n{tags}\n\n*\n")).unwrap_err();
    assert_eq!(second("[Goal \"mate\"]"), CourseError::OutOfReach(2));
    assert!(matches!(
        second("[Goal \"fly\"]"),
        CourseError::Tag { chapter: 2, .. }
    ));
    assert_eq!(course("{Only words.} *"), Err(CourseError::Empty));
}

#[test]
fn lessons_of_one_title_keep_their_progress_apart() {
    let lessons = course(&"[ChapterName \"Exercise\"]\n\n1. e4 *\n\n".repeat(2)).unwrap();
    assert_ne!(lessons[0].key, lessons[1].key);
}

#[test]
fn the_learner_is_not_asked_to_fall_into_a_trap() {
    let lessons = course("[Orientation \"black\"]\n\n1. e4 e5 2. Qh5 Ke7?? 3. Qxe5# *").unwrap();
    assert_eq!(lessons[0].steps[0].line.len(), 1);
}

#[test]
fn no_first_lesson_on_a_piece_is_solved_with_the_king() {
    for lesson in BUNDLED.iter().filter(|it| it.title != "The king") {
        for step in lesson.steps.iter().filter(|it| it.goal == Goal::Capture) {
            let moves = solo::solution(&step.start).unwrap();
            assert!(
                moves.iter().all(|it| it.role() != shakmaty::Role::King),
                "{}",
                lesson.title
            );
        }
    }
}

#[test]
fn without_tables_a_fortress_is_not_called_lost() {
    let cornered = crate::model::fen::read("K7/2P5/1q6/8/8/8/6k1/8 b - - 1 1").unwrap();
    let subject = crate::coach::review::Subject {
        start: cornered,
        moves: Vec::new(),
    };
    let defence = defend(&subject, &Default::default(), &Default::default());
    assert_eq!(defence.fate, crate::engine::tables::Fate::Draw);
}
