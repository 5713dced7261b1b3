use std::path::PathBuf;
use std::{fs, thread};

use shakmaty::CastlingSide;
use tempfile::TempDir;

use super::import::import_up_to;
use super::*;
use crate::coach::motif::Motif;
use crate::coach::train::table::Row;
use crate::coach::train::{Day, Grade, ProgressEvent, Theme};
use crate::storage::pgn_input::tests::zip;
use crate::storage::refuge::Refuge;

const FIRST_FORMAT: &str = include_str!("../../../tests/data/training-version-1.toml");
const CHRISTMAS_2026: Day = Day(20_812);

fn solve(id: &str) -> ProgressEvent {
    ProgressEvent::Puzzle {
        id: id.to_owned(),
        rating: 1200,
        grade: Grade::Solved,
    }
}

fn record(data_dir: &Path, events: &[ProgressEvent]) -> Result<Progress, String> {
    ProgressFile::in_folder(data_dir)
        .record(events)
        .map_err(|error| error.to_string())
}

fn warning(loaded: &Loaded) -> Option<String> {
    loaded.warnings.first().map(ToString::to_string)
}

fn folder_with(progress: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("training.toml"), progress).unwrap();
    folder
}

fn line(id: &str) -> String {
    format!("{id},6k1/p4ppp/8/8/8/8/8/4R1K1 b - - 0 1,a7a6 e1e8,600,80,90,100,mateIn1,url\n")
}

fn source(folder: &TempDir, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.path().join("source.csv");
    fs::write(&path, bytes).unwrap();
    path
}

fn imported_mates(puzzles: &Puzzles) -> usize {
    puzzles.count(Some(Theme::MateIn1)) - Puzzles::default().count(Some(Theme::MateIn1))
}

#[test]
fn the_first_format_reads_whole_and_keeps_its_due_dates_in_the_second() {
    let loaded = load(folder_with(FIRST_FORMAT).path());
    assert_eq!(warning(&loaded), None);
    let progress = loaded.progress;
    assert_eq!(
        (progress.rating(), progress.solved(), progress.attempted()),
        (1235, 2, 4)
    );
    assert_eq!(
        (progress.cards().count(), progress.costs()[1].motif),
        (2, Motif::Promotion)
    );
    let [chess960] = progress.due(CHRISTMAS_2026)[..] else {
        panic!("one card is due");
    };
    assert_eq!(
        chess960.mistake.played.castling_side(),
        Some(CastlingSide::KingSide)
    );
    let written = toml::to_string_pretty(&format::Record::of(&progress)).unwrap();
    let dates = |text: &str| {
        Vec::from_iter(
            text.lines()
                .filter(|it| it.starts_with("due"))
                .map(str::to_owned),
        )
    };
    assert_eq!(dates(&written), dates(FIRST_FORMAT));
    assert_eq!(load(folder_with(&written).path()).progress, progress);
}

#[test]
fn windows_that_record_at_once_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let data_dir = &folder.path().join("yet to be made");
    assert_eq!(warning(&load(data_dir)), None);
    thread::scope(|scope| {
        for window in 0..3 {
            scope.spawn(move || {
                for puzzle in 0..5 {
                    record(data_dir, &[solve(&format!("{window}-{puzzle}"))]).unwrap();
                }
            });
        }
    });
    let merged = record(data_dir, &[solve("last")]).unwrap();
    assert_eq!(merged.solved(), 16);
    assert_eq!(load(data_dir).progress, merged);
}

#[test]
fn damaged_or_newer_progress_is_named_and_never_overwritten() {
    for (right, wrong, fault) in [
        ("version = 1", "version = 3", "newer version"),
        ("version = 1", "", "damaged"),
        ("[[cards]]", "[[cards", "damaged"),
        ("g8f6", "g8g6", "damaged"),
        ("2026-12-28", "soon", "damaged"),
        ("95.0", "nan", "damaged"),
    ] {
        let text = FIRST_FORMAT.replace(right, wrong);
        let folder = folder_with(&text);
        let refusal = record(folder.path(), &[solve("new")]).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
        assert_eq!(warning(&load(folder.path())), Some(refusal));
        assert_eq!(
            fs::read_to_string(folder.path().join("training.toml")).unwrap(),
            text
        );
    }
}

#[test]
fn a_card_that_would_not_read_back_is_left_out() {
    let folder = folder_with(FIRST_FORMAT);
    let mut mistake = load(folder.path()).progress.deck.remove(0).mistake;
    mistake.played = mistake.best_line[1];
    let progress = record(
        folder.path(),
        &[ProgressEvent::DropCard(Box::new(mistake)), solve("new")],
    )
    .unwrap();
    assert_eq!((progress.cards().count(), progress.solved()), (2, 3));
    assert_eq!(warning(&load(folder.path())), None);
}

#[test]
fn progress_in_the_refuge_joins_what_another_window_has_recorded() {
    let folder = folder_with(FIRST_FORMAT);
    let refuge = Refuge(vec![folder.path().join("refuge")]);
    let file = ProgressFile(ProgressFile::in_folder(folder.path()).0.with_refuge(refuge));
    fs::write(&file.0.path, "damaged").unwrap();
    file.shelter(&[solve("at closing")]).unwrap();
    fs::write(&file.0.path, FIRST_FORMAT).unwrap();
    assert_eq!(file.read().unwrap().rating(), 1235);

    record(folder.path(), &[solve("meanwhile")]).unwrap();
    assert_eq!(file.record(&[]).unwrap().solved(), 4);
    assert!(!file.is_behind());
    assert_eq!(load(folder.path()).progress.solved(), 4);
}

#[test]
fn imported_puzzles_outlive_their_file_and_are_not_doubled() {
    let folder = TempDir::new().unwrap();
    let illegal = line("c").replace("e1e8", "e1d8");
    let bundled = line(&Puzzles::bundled()[0].id);
    let csv = source(
        &folder,
        [line("a"), illegal, line("b"), line("a"), bundled].concat(),
    );
    let import = || import_puzzles(folder.path(), &csv).unwrap();
    let (first, _) = import();
    assert_eq!((first.added, first.known), (2, 2));
    let (line, fault) = first.first_fault.unwrap();
    assert_eq!(
        (line, &*fault.to_string()),
        (2, "the move e1d8 is not legal")
    );
    let (again, puzzles) = import();
    assert_eq!(
        (again.added, again.known, imported_mates(&puzzles)),
        (0, 4, 2)
    );
    fs::remove_file(csv).unwrap();
    assert_eq!(imported_mates(&load(folder.path()).puzzles), 2);
}

#[test]
fn a_byte_order_mark_is_no_part_of_the_first_id() {
    let text = format!("\u{feff}{}", line("a"));
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.into_bytes(), little, big] {
        let folder = TempDir::new().unwrap();
        import_puzzles(folder.path(), &source(&folder, bytes)).unwrap();
        assert_eq!(puzzle_file::read(folder.path()).0[0].id, "a");
    }
}

#[test]
fn an_import_stops_at_the_limit_over_all_files() {
    let folder = TempDir::new().unwrap();
    let import = |ids: [&str; 2]| {
        import_up_to(3, folder.path(), &source(&folder, ids.map(line).concat()))
            .unwrap()
            .0
    };
    assert_eq!(import(["a", "b"]).stopped, None);
    let (spread, full) = (import(["c", "d"]), import(["e", "f"]));
    assert_eq!((spread.added, spread.passed_over), (1, 1));
    assert_eq!(
        (full.added, full.stopped),
        (0, Some(Stop::Full { limit: 3 }))
    );
}

#[test]
fn past_the_limit_every_rating_and_theme_gets_its_share() {
    // Sorted by rating, and the rare theme comes last in each.
    let kinds = ["600", "1500", "2400"].map(|rating| [(rating, "fork", 500), (rating, "pin", 12)]);
    let mut table = String::new();
    for (rating, theme, count) in kinds.concat() {
        for number in 0..count {
            let row = line(&format!("{theme}-{number}-@")).replace(",600,", ",@,");
            table += &row.replace('@', rating).replace("mateIn1", theme);
        }
    }
    let folder = TempDir::new().unwrap();
    let (imported, _) = import_up_to(60, folder.path(), &source(&folder, table)).unwrap();
    assert_eq!((imported.added, imported.passed_over), (60, 1476));
    let (rows, _) = puzzle_file::read(folder.path());
    for (rating, theme, _) in kinds.concat() {
        let alike = |row: &&Row| row.rating.to_string() == rating && row.themes == theme;
        assert_eq!(rows.iter().filter(alike).count(), 10, "{rating} {theme}");
    }
}

#[test]
fn a_compressed_table_imports_as_it_was_downloaded() {
    // As `pzstd` writes: each frame follows one that holds its length, and a row may span two.
    let framed = |part: &[u8]| {
        let frame = zstd::encode_all(part, 1).unwrap();
        let length = (frame.len() as u32).to_le_bytes();
        [&b"\x50\x2a\x4d\x18\x04\0\0\0"[..], &length, &frame].concat()
    };
    let table = (line("a") + &line("b")).into_bytes();
    let zipped = zip(&[("licence.txt", b"CC0"), ("puzzles.csv", &table)]);
    for bytes in [table.chunks(50).flat_map(framed).collect(), zipped] {
        let folder = TempDir::new().unwrap();
        let (imported, _) = import_puzzles(folder.path(), &source(&folder, bytes)).unwrap();
        assert_eq!((imported.added, imported.refused), (2, 0));
    }
}

#[test]
fn an_import_gives_up_on_a_file_of_faults() {
    let folder = TempDir::new().unwrap();
    let csv = source(&folder, line("a") + &"bad\n".repeat(5000));
    let (imported, _) = import_puzzles(folder.path(), &csv).unwrap();
    assert_eq!(
        (imported.added, imported.refused, imported.stopped),
        (1, 1000, Some(Stop::TooManyFaults))
    );
}

#[test]
fn what_is_no_table_is_refused_by_name() {
    let folder = TempDir::new().unwrap();
    let archive = folder.path().join("lichess_db_puzzle.csv.zst");
    fs::write(&archive, b"\x28\xb5\x2f\xfd").unwrap();
    for (path, fault) in [
        (folder.path().to_owned(), "it is a folder"),
        (folder.path().join("absent.csv"), "no such file"),
        (
            source(&folder, "1. e4 e5 *"),
            "source.csv is not a Lichess puzzle CSV",
        ),
        (archive, "cut short"),
    ] {
        let refusal = import_puzzles(folder.path(), &path)
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn damaged_imported_puzzles_are_used_in_part_and_never_overwritten() {
    let folder = TempDir::new().unwrap();
    let (kept, text) = (puzzle_file::path(folder.path()), line("a") + "cut sho");
    fs::write(&kept, &text).unwrap();
    let loaded = load(folder.path());
    assert_eq!(imported_mates(&loaded.puzzles), 1);
    let refusal = import_puzzles(folder.path(), &source(&folder, line("b")))
        .unwrap_err()
        .to_string();
    assert!(refusal.contains("damaged at line 2"), "{refusal}");
    assert_eq!(warning(&loaded), Some(refusal));
    assert_eq!(fs::read_to_string(kept).unwrap(), text);
}
