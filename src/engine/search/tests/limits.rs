//! The search does what it is asked, and no more.

use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::engine::search::TimeLeft;

fn assert_playable(root: &Root, report: &Report) {
    assert!(!report.lines.is_empty());
    for line in &report.lines {
        assert!(!line.moves.is_empty());
        let played = line
            .moves
            .iter()
            .try_fold(root.position().clone(), |position, &m| {
                position.play(m).ok()
            });
        assert!(played.is_some(), "{line:?}");
    }
}

#[test]
fn a_node_limit_is_kept_and_gives_the_same_answer_each_time() {
    let root = root(TANGLE, "");
    let limits = Limits {
        nodes: Some(5_000),
        ..Limits::default()
    };
    let mut searcher = Searcher::new(1, 1);
    let first = run(&mut searcher, &root, &limits);
    searcher.clear();
    let second = run(&mut searcher, &root, &limits);
    assert_eq!((first.nodes, first.lines), (second.nodes, second.lines));
    assert!((5_000..5_050).contains(&first.nodes));
}

#[test]
fn there_is_a_move_however_early_the_search_ends() {
    let root = root("kq1qq1qq/qq6/8/8/8/8/6QQ/QQ1QQ1QK w", "");
    let none = Limits::default;
    for limits in [
        to_depth(0),
        Limits {
            nodes: Some(0),
            ..none()
        },
        Limits {
            move_time: Some(Duration::ZERO),
            lines: 3,
            ..none()
        },
        Limits {
            clock: Some(TimeLeft::default()),
            ..none()
        },
    ] {
        assert_playable(&root, &search(&root, &limits));
    }
    let stopped = Searcher::new(0, 2).search(&root, &none(), &AtomicBool::new(true), &mut |_| {});
    assert_playable(&root, &stopped);
}

#[test]
fn a_finished_game_has_no_line() {
    for over in ["7k/6Q1/6K1/8/8/8/8/8 b", "7k/5Q2/6K1/8/8/8/8/8 b"] {
        assert_eq!(search(&root(over, ""), &Limits::default()).lines, []);
    }
}

#[test]
fn several_lines_begin_differently_and_come_best_first() {
    let root = root(TANGLE, "");
    for (asked, given) in [(0, 1), (4, 4), (99, 48)] {
        let report = search(
            &root,
            &Limits {
                lines: asked,
                ..to_depth(3)
            },
        );
        assert_playable(&root, &report);
        let firsts: HashSet<_> = report.lines.iter().map(|line| line.moves[0]).collect();
        assert_eq!(firsts.len(), given);
        assert!(report.lines.is_sorted_by(|a, b| a.score >= b.score));
    }
}

#[test]
fn only_the_given_moves_are_searched() {
    let root = root(TANGLE, "");
    let blunder = legal(root.position(), "f3f6");
    let report = search(
        &root,
        &Limits {
            only: vec![blunder],
            lines: 2,
            ..to_depth(3)
        },
    );
    assert_eq!(
        Vec::from_iter(report.lines.iter().map(|line| line.moves[0])),
        [blunder]
    );
    assert!(report.lines[0].score.centipawns() < -300);
}

#[test]
fn several_threads_report_each_depth_once() {
    let root = root(TANGLE, "");
    let mut depths = Vec::new();
    let mut note = |report: &Report| depths.push(report.depth);
    let report =
        Searcher::new(1, 3).search(&root, &to_depth(5), &AtomicBool::new(false), &mut note);
    assert_playable(&root, &report);
    assert_eq!(depths, [1, 2, 3, 4, 5]);
}

#[test]
fn a_search_that_is_cut_short_keeps_the_line_of_its_move() {
    // After the fork the score climbs with each depth, so it keeps beating its window.
    let root = root("r3k3/8/8/3N4/8/8/4P3/4K3 w", "");
    for nodes in (2_000..12_000).step_by(500) {
        let limits = Limits {
            nodes: Some(nodes),
            ..Limits::default()
        };
        assert!(search(&root, &limits).lines[0].moves.len() >= 3, "{nodes}");
    }
}
