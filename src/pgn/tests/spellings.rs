//! The ways in which people write one and the same thing.

use super::*;

#[test]
fn move_numbers_and_separators() {
    assert_all_read_as(
        &["1. e4 e5 2. Nf3 *"],
        &[
            "1) e4 e5 2) Nf3",
            "1.) e4 e5 2.) Nf3",
            "1: e4 e5 2: Nf3",
            "1- e4 e5 2- Nf3",
            "1.-e4 e5 2.- Nf3",
            "01. e4 e5 02. Nf3",
            "1e4 e5 2Nf3",
            "1 . e4 e5 2 . Nf3",
            "1. e4 1. ... e5 2. Nf3 ...",
            "1.e4 1…e5 2.Nf3",
            "1. e4\n1. e5\n2. Nf3",
            "1.\ne4\ne5\n2.\nNf3",
            "1\ne4\ne5\n2\nNf3",
            "1. e4, e5, 2. Nf3.",
            "1. e4 - e5 2. Nf3",
            "1. e4 e5; 2. Nf3;",
            "1;e4;e5\n2;Nf3;\n3;;",
            "No,White,Black\n1,e4,e5\n2,Nf3,\n3,,",
            "| # | White | Black |\n|---|---|---|\n| 1 | e4 | e5 |\n| 2 | Nf3 | |",
            "1.\u{a0}e4\u{2009}e5\u{200b} 2.\u{202f}Nf3\u{3000}",
            "1. e4 e5\r2. Nf3\r\u{1a}",
            "% 1. d4 {\n1. e4 e5\n2. Nf3*",
            "```\n1. e4 e5 2. Nf3 *\n```",
        ],
    );
}

#[test]
fn moves_with_spaces_in_them() {
    assert_all_read_as(
        &["1. e4 d5 2. exd5 Nf6 *"],
        &[
            "e2 e4 d7 d5 e4 d5 Ng8 f6",
            "1. E2 E4, D7 D5 2. E4 D5, G8 F6",
            "1. e2 - e4 d7 – d5 2. e4 x d5 Ng8 - f6",
            "1. e4 d5 2. e x d5 Nf6",
        ],
    );
}

#[test]
fn promotion_en_passant_and_castling() {
    let from = |fen: &str, moves: &str| {
        let games = moves.split('|').map(|it| format!("[FEN \"{fen}\"] {it}"));
        games.collect::<Vec<_>>()
    };
    assert_all_read_as(
        &["1. b8=R+ *"],
        &from(
            "4k3/1P6/8/8/8/8/8/4K3 w",
            "b8R|b8(R)+|b8 (R)|b8 = R|b8 =R+|b8 R|b7 b8 r|b8/R ch",
        ),
    );
    assert_all_read_as(
        &["1. exd6 *"],
        &from(
            "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
            "exd6 ep|exd6 (e.p.)|exd6(ep)|e5:d6 E.P.|exd6 e. p.",
        ),
    );
    assert_all_read_as(
        &["1. O-O *"],
        &from(
            "4k3/8/8/8/8/8/8/4K2R w K",
            "1.0-0|1 0–0|OO|\u{41e}-\u{41e}|e1 g1|0-0*|O - O|0 - 0",
        ),
    );
}

#[test]
fn results() {
    let after_moves = |results: &str| {
        let games = results.split('|').map(|it| format!("1. e4 e5 2. d4 {it}"));
        games.collect::<Vec<_>>()
    };
    assert_all_read_as(
        &["1. e4 e5 2. d4 1-0"],
        &after_moves(
            "1:0|1 - 0|1—0|1--0|(1-0)|1-0.|resigns|Black resigns. 1-0|White wins|+1-0|\n\n1-0\n1-0",
        ),
    );
    assert_all_read_as(
        &["1. e4 e5 2. d4 1/2-1/2"],
        &after_moves("1/2|½|½–½|½ : ½|0.5-0.5|0,5:0,5|1/2 - 1/2|Draw|draw agreed"),
    );
    assert_eq!(outline("[Result \"0:1\"] 1. e4 *"), ["1. e4 0-1"]);
    assert_eq!(outline("[Result \"*\"] 1. e4 0-1"), ["1. e4 0-1"]);
}

#[test]
fn marks_become_glyphs() {
    assert_all_read_as(
        &["1. e4 $5 $18 e5 $10 *"],
        &[
            "e4!?+- e5=",
            "e4 !? +− e5 =",
            "e4$5$18 e5 $10",
            "e4⁉ +– e5 =",
        ],
    );
}

#[test]
fn printed_marks_never_end_a_game() {
    for (third_move, written) in [
        ("3. a3N", "3. a3 $146 a6"),
        ("3. a3 N", "3. a3 $146 a6"),
        ("3. a3 (TN)", "3. a3 $146 a6"),
        ("3. Nc3!TN+=", "3. Nc3 $1 $146 $14 a6"),
        ("3. a3 N!", "3. a3 $146 $1 a6"),
        ("3. a3 (D)", "3. a3 $201 a6"),
        ("3. a3 D", "3. a3 $201 a6"),
        ("3. a3 [#]", "3. a3 $201 a6"),
        ("3. a3~", "3. a3 $13 a6"),
        ("3. a3 =/~ ⊕ <=>", "3. a3 $44 $138 $132 a6"),
        ("RR 3. a3", "3. a3 $145 a6"),
        ("⌓3.a3", "3. a3 $142 a6"),
        ("3. a3⊥", "3. a3 {⊥} 3... a6"),
        ("3. a3 (=)", "3. a3 {Draw offered} 3... a6"),
    ] {
        assert_eq!(
            outline(format!("1. e4 e5 2. Nf3 Nc6 {third_move} a6")),
            [format!("1. e4 e5 2. Nf3 Nc6 {written} *")],
            "{third_move}"
        );
    }
}

#[test]
fn a_piece_letter_is_not_taken_for_a_mark() {
    assert_all_read_as(&["unreadable_move"], &["1. e4 N f6", "1. Nf3 d5 2. N c3"]);
    assert_all_read_as(
        &["1. b8=N *"],
        &["b8N", "b8 N", "b8 (N)"].map(|it| format!("[FEN \"4k3/1P6/8/8/8/8/8/4K2R\"] {it}")),
    );
}

#[test]
fn three_dashes_are_a_null_move_but_not_on_a_line_between_games() {
    assert_eq!(outline("1. e4 --- 2. d4"), ["1. e4 -- 2. d4 *"]);
    assert_all_read_as(
        &["1. e4 *", "1. d4 *"],
        &["1. e4 *\n---\n1. d4", "1. e4\n---\n[White \"B\"]\n1. d4"],
    );
}

#[test]
fn comments_stay_with_their_moves() {
    let text = "{a} 1. e4 {b} {c} ({d} 1. d4 {e}) {f} 1... e5 (1... c5 {1-0}) {g} *";
    let read = only_game(text.replace("{1-0}", "1-0"));
    assert_eq!(
        movetext(&read),
        text.replace("(1... c5 {1-0}) {g}", "{g} (1... c5 {1-0})")
    );
}

#[test]
fn tags() {
    for (tag, value) in [
        ("[White “Ada L”]", "Ada L"),
        ("[White „Ada“]", "Ada"),
        ("[White \"Ada”]", "Ada"),
        ("[white 'O'Kelly']", "O'Kelly"),
        ("[ White  \"Ada\" ]", "Ada"),
        ("[White: Ada]", "Ada"),
        ("[White\u{a0}\"Ada\"", "Ada"),
        ("[White \"Ada]", "Ada"),
        ("[White \"A \"B\" C\"]", "A \"B\" C"),
        ("[White \"C:\\games\\\"]", "C:\\games\\"),
        ("[White \"{a} ; (b)\"][Black \"c\"]", "{a} ; (b)"),
    ] {
        let game = only_game(format!("{tag}\n1. e4"));
        assert_eq!(game.tags().get("White"), Some(value), "{tag}");
    }
}

#[test]
fn a_fen_needs_no_tag() {
    let fen = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 7";
    assert_eq!(only_game(fen).tags().get("FEN"), Some(fen));
    assert_all_read_as(
        &["7... Kd7 *"],
        &[
            format!("{fen} Kd7"),
            format!("{}\nKd7", fen.replace(' ', "_")),
            format!("FEN: {fen}\n\n7... Kd7"),
            format!("\"{fen}\"\nKd7"),
        ],
    );
}
