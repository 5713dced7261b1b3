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
