use super::*;

const HEADER: &str = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl";
const FEN: &str = "6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1";

fn line() -> String {
    format!("abc,{FEN},a7a6 e1e8,1500,80,90,100,mate mateIn1,url")
}

fn row() -> Row {
    Row {
        id: "abc".to_owned(),
        fen: FEN.to_owned(),
        moves: "a7a6 e1e8".to_owned(),
        rating: 1500,
        themes: "mate mateIn1".to_owned(),
    }
}

fn read(text: &str) -> Vec<Line> {
    Rows::new(text.as_bytes())
        .unwrap()
        .map(Result::unwrap)
        .collect()
}

#[test]
fn every_way_of_saving_a_table_gives_the_same_row() {
    let (line, plain) = (line(), format!("{HEADER}\n{}\n", line()));
    let quoted = |line: &str| format!("\"{}\"\r\n", line.replace(',', "\",\""));
    for text in [
        plain.clone(),
        line.clone(),
        format!("{line},Sicilian_Defense,2024-01-01\n"),
        plain.replace('\n', "\r\n\r\n"),
        plain.replace('\n', "\r"),
        plain.replace(',', "\t"),
        plain.replace(',', " , "),
        plain.replace("1500", "1500.0"),
        plain.replace("1500", "1.50E+03"),
        plain.replace("1500", "\"1,500\""),
        format!("sep=;\n{};;;;\n", plain.replace(',', ";")),
        format!("My puzzles\n\n{plain}{HEADER}\n"),
        quoted(HEADER) + &quoted(&line),
        format!("themes,rating,moves,fen,Puzzle ID\nmate mateIn1,1500,a7a6 e1e8,{FEN},abc"),
        String::from_utf8(write(&[row()]).unwrap()).unwrap(),
    ] {
        let rows: Vec<_> = read(&text).into_iter().map(|line| line.row).collect();
        assert_eq!(rows, [Ok(row())], "{text:?}");
    }
}

#[test]
fn lines_are_numbered_as_in_an_editor() {
    let line = line();
    for end in ["\n", "\r\n"] {
        let text = [HEADER, "", &line, "", "", "bad", &line].join(end);
        let numbers: Vec<u64> = read(&text).iter().map(|line| line.number).collect();
        assert_eq!(numbers, [3, 6, 7], "{end:?}");
    }
}

#[test]
fn a_stray_quotation_mark_is_named_at_its_own_line() {
    let opened = line().replace("url", "\"url");
    for last in [line(), line().replace("url", "url\"")] {
        let lines = read(&[HEADER, &opened, &line(), &last].join("\n"));
        let lines: Vec<_> = lines
            .into_iter()
            .map(|line| (line.number, line.row))
            .collect();
        assert_eq!(lines, [(2, Err(RowFault::OpenQuote))]);
    }
}

#[test]
fn each_fault_in_a_row_is_named() {
    for (right, wrong, fault) in [
        ("abc", "", "the PuzzleId column is empty"),
        ("1500", "hard", "\"hard\" is not a rating"),
        ("1500", "-5", "\"-5\" is not a rating"),
        ("6k1", "8", "Black has no king"),
        ("e1e8", "e1d8", "the move e1d8 is not legal"),
        ("e1e8", "Re8#", "\"Re8#\" is not a move written like e2e4"),
        (" e1e8", "", "end with the solver's"),
    ] {
        let line = read(&format!("{HEADER}\n{}", line().replace(right, wrong))).remove(0);
        let message = line
            .row
            .and_then(|row| row.puzzle())
            .unwrap_err()
            .to_string();
        assert!(message.contains(fault), "{message}");
    }
}

#[test]
fn other_text_is_refused_from_its_start_alone() {
    let refusal = |text: &mut dyn Read| Rows::new(text).err().unwrap().to_string();
    assert_eq!(refusal(&mut &b" \n"[..]), "is empty");
    assert_eq!(
        refusal(&mut &b"PuzzleId,FEN,Rating"[..]),
        "has no Moves column"
    );
    assert!(refusal(&mut &b"[ProgressEvent \"?\"]\n\n1. e4 *"[..]).starts_with("is not a Lichess"));
    assert!(refusal(&mut io::repeat(0xff)).starts_with("is not a Lichess"));
}

#[test]
fn a_row_past_the_limit_is_a_fault_and_the_rest_is_read() {
    let (line, padding) = (line(), "x".repeat(2 * ROW_BYTES as usize));
    let lines = read(&format!("{HEADER}\n{line}{padding}\n{line}\n"));
    assert_eq!(
        (lines[0].number, &lines[0].row),
        (2, &Err(RowFault::TooLong))
    );
    assert_eq!(lines.last().unwrap().row, Ok(row()));
}
