//! Another program reads what Tabiya writes as the same games.

use std::process::Command;

use crate::support::*;

/// Has pgn-extract read `text` and write it again, and expects Tabiya to find no change.
fn assert_survives_pgn_extract(name: &str, text: &str) {
    let mut command = Command::new("pgn-extract");
    command.args(["--quiet", "-s", "--allownullmoves", "-w100000"]);
    let peer = run(&mut command, text);
    assert_eq!(peer.err, "", "{name}");
    let again = run(&mut tabiya(&["convert", "-"]), &peer.out);
    assert_eq!(words(&again.out), words(text), "{name}");
}

/// pgn-extract puts tags in its own order, joins paragraphs, and leaves out titles.
fn words(text: &str) -> (Vec<&str>, Vec<&str>) {
    let (mut tags, moves): (Vec<_>, Vec<_>) = text
        .lines()
        .filter(|line| !line.starts_with('%'))
        .partition(|line| line.starts_with('['));
    tags.sort_unstable();
    (
        tags,
        moves.into_iter().flat_map(str::split_whitespace).collect(),
    )
}

#[test]
#[ignore = "needs pgn-extract; tests/run runs it"]
fn pgn_extract_reads_every_converted_sample_the_same() {
    for (name, _) in good_samples() {
        assert_survives_pgn_extract(&name, &converted(&name));
    }
}

#[test]
#[ignore = "needs pgn-extract; tests/run runs it"]
fn text_does_not_break_out_for_pgn_extract() {
    let comment = "} 1-0 { %a [Event \"x\"] ; (".repeat(30);
    let text = format!("[White \"\\\"] \\\\\"]\n1. e4 ; {comment}\ne5 *");
    assert_survives_pgn_extract("comment", &run(&mut tabiya(&["convert", "-"]), &text).out);
}
