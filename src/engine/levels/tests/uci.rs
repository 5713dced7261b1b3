use crate::engine::uci::server::serve;

fn answer(commands: &str) -> String {
    let mut output = Vec::new();
    serve(commands.as_bytes(), &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

#[test]
fn a_weak_level_keeps_its_own_limit_and_gives_a_score() {
    let said = answer("setoption name Level value 1\ngo depth 99\n");
    assert_eq!(said.matches(" score cp ").count(), 1, "{said}");
    assert!(said.contains("bestmove "));
}

#[test]
fn the_book_is_used_only_when_asked_for() {
    assert!(answer("go depth 1\n").starts_with("info "));
    assert!(answer("setoption name OwnBook value true\ngo depth 1\n").starts_with("bestmove "));
}

#[test]
fn searchmoves_comes_before_the_level_and_the_book() {
    let options = "setoption name Level value 1\nsetoption name OwnBook value true";
    let said = answer(&format!("{options}\ngo depth 1 searchmoves h2h4\n"));
    assert!(said.contains("bestmove h2h4"), "{said}");
}

#[test]
fn a_rating_counts_only_while_the_strength_is_limited() {
    let rated = "setoption name UCI_Elo value 400\n";
    let depth_3 =
        |options: &str| answer(&format!("{options}go depth 3\n")).contains("info depth 3");
    assert!(
        depth_3(rated)
            && !depth_3(&format!(
                "{rated}setoption name UCI_LimitStrength value true\n"
            ))
    );
}

#[test]
fn a_file_that_is_no_network_or_table_is_named_and_changes_nothing() {
    let said = answer(
        "setoption name MaiaFile value no  such.gz\nsetoption name SyzygyPath value nowhere\ngo depth 2\n",
    );
    assert!(
        said.contains("no  such.gz") && said.contains("nowhere") && said.contains("info depth 2"),
        "{said}"
    );
}
