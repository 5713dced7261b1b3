//! Piece letters that are not English.

use super::*;

const ENGLISH: &str = "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Bxc6 dxc6 5. O-O Qd6 6. Re1 Kd8 *";

/// `ENGLISH` with other letters for king, queen, rook, bishop and knight.
fn spelled(letters: &str) -> String {
    let letters: Vec<_> = letters.split(' ').collect();
    let spell = |it: char| "KQRBN".find(it).map_or(it.into(), |at| letters[at].into());
    Vec::<String>::from_iter(ENGLISH.chars().map(spell)).concat()
}

#[test]
fn a_game_is_read_in_the_letters_that_make_it_legal() {
    let letters = [
        "K D T L S",
        "K D T L P",
        "R D T F C",
        "R D T A C",
        "R D T B C",
        "R D T N C",
        "K H W G S",
        "K D V S J",
        "K V B F H",
        "K D T L R",
        "Ş V K F A",
        "Кр Ф Л С К",
        "Kp Ф Л C K",
    ];
    assert_all_read_as(&[ENGLISH], &letters.map(spelled));
    assert_eq!(outline("1. E4 SF6 2. LC4"), ["1. e4 Nf6 2. Bc4 *"]);
    let cyrillic_files = spelled("Кр Ф Л С К").replace('e', "е").replace('c', "с");
    assert_eq!(outline(cyrillic_files.replace('x', ":")), [ENGLISH]);
}

#[test]
fn promotions_marks_and_side_lines_are_in_those_letters_too() {
    assert_all_read_as(
        &["1. b8=Q+ *"],
        &["b8=D", "b8D+", "b8(D)", "b8 = Ф"]
            .map(|it| format!("[FEN \"4k3/1P6/8/8/8/8/8/4K3\"] {it}")),
    );
    assert_eq!(
        outline("1. e4 (1. Sf3!N Sf6 2. Tg1) e5"),
        ["1. e4 (1. Nf3 $1 $146 Nf6 2. Rg1) 1... e5 *"]
    );
    let (moves, _) = kept_with_fault("1. Sf3 (1. Sf4) Sf6");
    assert_eq!(moves, "1. Nf3 {Not read: 1. Sf4} 1... Nf6 *");
}

#[test]
fn p_is_the_knight_where_pawn_moves_have_no_letter() {
    assert_eq!(outline("1. Pf3 Pc6 2. d4"), ["1. Nf3 Nc6 2. d4 *"]);
    assert_eq!(outline("1. Pe4 Pe5 2. Pf3"), ["1. e4 e5 2. f3 *"]);
    assert_eq!(outline("1. Pe4 e5 2. Nf3"), ["1. e4 e5 2. Nf3 *"]);
}

#[test]
fn a_capital_is_a_file_only_where_no_such_piece_can_move() {
    assert_eq!(outline("1. D4 E5 2. Dxe5"), ["1. d4 e5 2. dxe5 *"]);
    assert_eq!(
        outline("1. e4 e5 2. d4 h6 3. Dh5 a6 4. Dxe5+"),
        ["1. e4 e5 2. d4 h6 3. Qh5 a6 4. Qxe5+ *"]
    );
}

#[test]
fn with_no_legal_reading_or_with_two_the_letters_are_named() {
    for (text, language) in [
        ("1. Sf3 Nf6", "German"),
        ("1. Cf3 Cf6 2. Cf5", "French"),
        ("1. e4 e5 2. Pf3 Pc6 3. Ke3", "Dutch"),
        // A German knight, or a Czech bishop.
        ("1. e4 e5 2. Se2", "German"),
        // The bishop cannot take, though the b-pawn can.
        ("1. b4 c5 2. Lxc5", "German"),
        ("1. e4 e5 2. d4 h6 3. Qh5 a6 4. Dxe5", "German"),
    ] {
        let message = entries(text).remove(0).error.unwrap().to_string();
        assert!(
            message.contains(&format!("looks like {language}")),
            "{message}"
        );
    }
}

#[test]
fn a_slip_in_english_is_not_read_as_another_language() {
    assert_all_read_as(&["illegal_move"], &["1. e4 e5 2. Re2", "1. Kf3"]);
}
