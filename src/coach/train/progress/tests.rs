use shakmaty::Chess;

use super::*;
use crate::coach::train::read_line;
use crate::model::fen;

fn mistake(uci: &str, motif: Option<Motif>, cost: f64) -> Mistake {
    let position = Chess::default();
    Mistake {
        played: read_line(&position, uci).unwrap()[0],
        best_line: read_line(&position, "e2e4").unwrap(),
        position,
        motif,
        is_missed: false,
        why: String::new(),
        cost,
        game: uci.to_owned(),
    }
}

impl Progress {
    fn add(&mut self, mistakes: &[&Mistake], day: i32) {
        let mistakes = mistakes.iter().copied().cloned().collect();
        self.apply(&ProgressEvent::Mistakes {
            mistakes,
            day: Day(day),
        });
    }

    fn practise(&mut self, mistake: &Mistake, grade: Grade, day: i32) {
        self.apply(&ProgressEvent::Card {
            mistake: Box::new(mistake.clone()),
            grade,
            day: Day(day),
        });
    }

    fn try_puzzle(&mut self, id: &str, grade: Grade) {
        self.apply(&ProgressEvent::Puzzle {
            id: id.to_owned(),
            rating: 1000,
            grade,
        });
    }

    fn queue(&self, day: i32) -> Vec<&str> {
        self.due(Day(day))
            .iter()
            .map(|card| card.mistake.game.as_str())
            .collect()
    }
}

#[test]
fn rests_grow_with_each_solve_and_a_failure_starts_them_again() {
    let (mut progress, card) = (Progress::default(), mistake("f2f3", None, 20.0));
    let mut today = 100;
    let mut rest_after = |grade| {
        progress.practise(&card, grade, today);
        let due = progress.deck[0].schedule.due.0;
        due - std::mem::replace(&mut today, due)
    };
    assert_eq!(
        [Grade::Solved; 5].map(&mut rest_after),
        [2, 11, 46, 163, 365]
    );
    let [failed, again, helped] = [Grade::Failed, Grade::Solved, Grade::Helped].map(rest_after);
    assert_eq!([failed, helped], [0, 1]);
    assert!((1..10).contains(&again), "{again}");
}

#[test]
fn new_cards_come_in_at_a_daily_pace_however_long_they_have_waited() {
    let pushes = ('a'..='h').flat_map(|file| [3, 4].map(|rank| format!("{file}2{file}{rank}")));
    let all = Vec::from_iter(pushes.map(|uci| mistake(&uci, None, 20.0)));
    let mut progress = Progress::default();
    progress.add(&Vec::from_iter(&all), 0);
    assert_eq!(progress.queue(30).len(), NEW_CARDS_A_DAY);
    for card in &all[..NEW_CARDS_A_DAY] {
        progress.practise(card, Grade::Solved, 30);
    }
    assert_eq!(
        [30, 31].map(|day| progress.queue(day).len()),
        [0, NEW_CARDS_A_DAY]
    );
}

#[test]
fn before_its_day_a_card_can_be_failed_but_not_advanced() {
    let (mut progress, card) = (Progress::default(), mistake("f2f3", None, 20.0));
    progress.practise(&card, Grade::Solved, 0);
    progress.practise(&card, Grade::Solved, 0);
    assert_eq!(progress.next_due(Day(0)), Some(Day(2)));
    progress.practise(&card, Grade::Failed, 0);
    assert_eq!(progress.queue(0), ["f2f3"]);
}

#[test]
fn old_and_dear_cards_come_first_and_failed_ones_take_turns_last() {
    let [old, cheap, dear] = [("a2a3", 10.0), ("b2b3", 15.0), ("c2c3", 40.0)]
        .map(|(uci, cost)| mistake(uci, None, cost));
    let mut progress = Progress::default();
    progress.practise(&old, Grade::Helped, 0);
    progress.practise(&cheap, Grade::Helped, 1);
    progress.practise(&dear, Grade::Helped, 1);
    assert_eq!(progress.queue(1), ["a2a3"]);
    assert_eq!(progress.queue(2), ["a2a3", "c2c3", "b2b3"]);
    progress.practise(&old, Grade::Failed, 2);
    progress.practise(&dear, Grade::Failed, 2);
    assert_eq!(progress.queue(2), ["b2b3", "a2a3", "c2c3"]);
    progress.practise(&cheap, Grade::Solved, 2);
    progress.practise(&old, Grade::Failed, 2);
    assert_eq!(progress.queue(2), ["c2c3", "a2a3"]);
}

#[test]
fn a_known_mistake_changes_nothing_whatever_its_game_and_move_number() {
    let (mut progress, card) = (Progress::default(), mistake("f2f3", None, 20.0));
    progress.practise(&card, Grade::Solved, 0);
    let before = progress.clone();
    let later = fen::write(&card.position).replace("0 1", "4 3");
    let again = Mistake {
        position: fen::read(&later).unwrap(),
        game: "another".to_owned(),
        ..card
    };
    progress.add(&[&again], 5);
    assert_eq!(progress, before);
}

#[test]
fn a_dropped_card_stays_dropped_and_still_counts_in_the_costs() {
    let pin = mistake("a2a3", Some(Motif::Pin), 30.0);
    let forks = ["b2b3", "c2c3"].map(|uci| mistake(uci, Some(Motif::Fork), 12.0));
    let mut progress = Progress::default();
    progress.apply(&ProgressEvent::DropCard(Box::new(pin.clone())));
    assert_eq!(progress.next_due(Day(0)), None);
    progress.add(
        &[&forks[0], &pin, &forks[1], &mistake("d2d3", None, 50.0)],
        1,
    );
    progress.practise(&pin, Grade::Failed, 1);
    assert_eq!(progress.queue(1), ["b2b3", "c2c3", "d2d3"]);
    let cost = |motif, count, points| Cost {
        motif,
        count,
        points,
    };
    assert_eq!(
        progress.costs(),
        [cost(Motif::Pin, 1, 30.0), cost(Motif::Fork, 2, 24.0)]
    );
}

#[test]
fn only_an_unhinted_first_attempt_moves_the_rating() {
    let mut progress = Progress::default();
    progress.try_puzzle("a", Grade::Helped);
    progress.try_puzzle("a", Grade::Solved);
    assert_eq!(progress.rating(), 1000);
    progress.try_puzzle("b", Grade::Failed);
    let lowered = progress.rating();
    progress.try_puzzle("b", Grade::Solved);
    assert!(lowered < 1000 && progress.rating() == lowered);
    progress.try_puzzle("c", Grade::Solved);
    assert!(progress.rating() > lowered);
    assert_eq!((progress.solved(), progress.attempted()), (1, 3));
}
