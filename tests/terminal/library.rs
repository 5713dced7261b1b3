//! The library and the explorer in `tabiya console`.

use crate::Scratch;

const GAMES: &str = r#"[White "Réti, Richard"]
[Black "Bo"]
[Result "1-0"]

1. Nf3 d5 2. d4 {By transposition} Nf6 1-0

[White "Bo"]
[Black "Cy"]
[Result "0-1"]

1. d4 d5 2. Nf3 e6 0-1

[White "Cy"]
[Black "Di"]

1. e4 e5 2. Ke3 *
"#;

fn with_games() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("g.pgn", GAMES.as_bytes());
    scratch
}

fn last(scratch: &Scratch, commands: &str) -> String {
    scratch
        .answers(&format!("library show g.pgn; {commands}"))
        .pop()
        .unwrap()
}

#[test]
fn a_search_ignores_case_and_accents_and_a_faulty_game_is_listed_with_its_reason() {
    let scratch = with_games();
    assert!(last(&scratch, "find RETI").starts_with("1) Réti, Richard – Bo 1-0"));
    assert!(last(&scratch, "find bo; filter white").starts_with("1) Bo – Cy"));
    let faulty = last(&scratch, "filter faulty");
    assert!(
        faulty.starts_with("1) Cy – Di") && faulty.contains("Ke3"),
        "{faulty}"
    );
}

#[test]
fn a_position_is_found_through_a_transposition_and_its_game_opens_there_with_its_notes() {
    let scratch = with_games();
    let search = "d4; d5; Nf3; filter position; select 1; open";
    assert!(last(&scratch, &format!("{search}; json")).contains(r#""moves":["Nf3","d5","d4"]"#));
    assert!(
        scratch
            .answers(&format!("library show g.pgn; {search}; pgn"))
            .join(" ")
            .contains("By transposition")
    );
}

#[test]
fn the_explorer_counts_a_collection_and_the_users_games() {
    let scratch = with_games();
    let answers = scratch.answers("d4; d5; Nf3; explore g.pgn");
    assert!(
        answers.contains(&"Nf6: 1 game, White 100%, drawn 0%, Black 0%".to_owned()),
        "{answers:?}"
    );
    assert!(answers.contains(&"e6: 1 game, White 0%, drawn 0%, Black 100%".to_owned()));
    assert_eq!(
        last(&scratch, "library add g.pgn; me bo; explore black"),
        "Nf3: 1 game, White 100%, drawn 0%, Black 0%"
    );
    assert!(scratch.answers("explore")[1].starts_with("e4: "));
}

#[test]
fn a_deletion_is_taken_back_byte_for_byte() {
    let scratch = with_games();
    assert_eq!(
        last(&scratch, "select 2; library delete; find; library restore"),
        "Put back 1 game."
    );
    assert_eq!(scratch.read("g.pgn"), GAMES.as_bytes());
}

#[test]
fn an_export_imports_again_as_duplicates() {
    let scratch = with_games();
    assert_eq!(
        last(&scratch, "find bo; library export bo.pgn"),
        "Exported 2 games to bo.pgn."
    );
    assert!(last(&scratch, "library import bo.pgn").contains("Skipped 2 duplicates"));
    assert_eq!(scratch.read("g.pgn"), GAMES.as_bytes());
}

#[test]
fn only_the_users_games_are_reviewed_and_the_file_is_left_alone() {
    let scratch = with_games();
    assert!(
        last(&scratch, "me Réti, Richard; select all; library review")
            .starts_with("Reviewed 1 game")
    );
    assert_eq!(scratch.read("g.pgn"), GAMES.as_bytes());
}

#[test]
fn a_missing_file_is_named() {
    assert!(Scratch::new().answers("library add gone.pgn")[0].ends_with("gone.pgn is not there"));
}

#[test]
fn deleting_a_game_does_not_choose_its_copy() {
    let scratch = Scratch::new();
    scratch.write("g.pgn", b"1. e4 e5 *\n\n1. e4 {Mine} e5 *\n");
    assert!(last(&scratch, "select 1; library delete; library delete").starts_with("error:"));
    assert_eq!(scratch.read("g.pgn"), b"1. e4 {Mine} e5 *\n");
}

#[test]
fn the_list_follows_the_file_and_a_missing_one_is_no_empty_explorer() {
    let scratch = with_games();
    assert!(last(&scratch, "f4; save g.pgn; find").starts_with("4) "));
    assert_eq!(
        last(
            &scratch,
            "select 1; library delete; select 1; library delete"
        ),
        "Deleted 1 game from g.pgn."
    );
    assert!(last(&scratch, "explore gone.pgn").ends_with("gone.pgn is not there"));
}

#[test]
fn a_chosen_game_can_still_be_deleted_after_a_save_into_its_file() {
    let scratch = with_games();
    assert_eq!(
        last(&scratch, "select 1; f4; save g.pgn; library delete"),
        "Deleted 1 game from g.pgn."
    );
    let left = String::from_utf8(scratch.read("g.pgn")).unwrap();
    assert!(!left.contains("Réti") && left.contains("1. f4"), "{left}");
}
