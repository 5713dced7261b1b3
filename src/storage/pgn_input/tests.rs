use std::fs;
use std::io::Write;

use lzma_rust2::{XzOptions, XzWriter};
use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::pgn::Reader;
use crate::storage::reason::reason;

const ANN: &[u8] = b"[White \"Ann\"]\n\n1. e4 e5 *\n";
const BOB: &[u8] = b"[White \"Bob\"]\n\n1. d4 d5";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::default());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn zstandard(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

fn xz(bytes: &[u8]) -> Vec<u8> {
    let mut packer = XzWriter::new(Vec::new(), XzOptions::with_preset(0)).unwrap();
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn bzip2(bytes: &[u8]) -> Vec<u8> {
    let mut packer = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        let options = SimpleFileOptions::default();
        archive.start_file(*name, options).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each game's White, then any fault.
fn told(input: io::Result<impl Read>) -> Vec<String> {
    let white = |entry: pgn::Entry| entry.game.tags().get("White").unwrap_or("?").to_owned();
    match input {
        Ok(input) => Reader::new(input)
            .map(|entry| entry.map_or_else(|error| reason(&error), white))
            .collect(),
        Err(error) => vec![reason(&error)],
    }
}

fn from_file(name: &str, bytes: &[u8]) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(name), bytes).unwrap();
    told(PgnInput::open(&folder.path().join(name)))
}

/// A file and a pipe must agree.
#[track_caller]
fn read(bytes: &[u8]) -> Vec<String> {
    let piped = told(unpacked(io::Cursor::new(bytes.to_vec())));
    assert_eq!(piped, from_file("games.pgn", bytes));
    piped
}

#[test]
fn joined_streams_are_read_whole_and_a_cut_one_as_far_as_it_goes() {
    for pack in [gzip, zstandard, xz, bzip2] {
        assert_eq!(read(&[pack(ANN), pack(BOB)].concat()), ["Ann", "Bob"]);
        let cut = [&pack(ANN), &pack(BOB)[..7]].concat();
        assert_eq!(read(&cut), ["Ann", "the compressed data is cut short"]);
    }
}

#[test]
fn a_zip_gives_all_its_pgn_files_each_in_its_own_encoding() {
    let units = "\u{feff}[White \"Jörg\"]\n\n1. c4 *".encode_utf16();
    let utf16: Vec<u8> = units.flat_map(u16::to_le_bytes).collect();
    let recoded = |name, encoding: &'static encoding_rs::Encoding| {
        encoding
            .encode(&format!("[White \"{name}\"]\n\n1. c4 *"))
            .0
            .into_owned()
    };
    let archive = zip(&[
        ("readme.txt", b"1. Unpack it"),
        ("round 1/b.PGN", BOB),
        ("__MACOSX/round 1/._b.PGN", b"\0\x05\x16\x07"),
        ("empty.pgn", b""),
        ("c.pgn", &utf16),
        (
            "d.pgn",
            &recoded("Müller, Jürgen, Überlingen", encoding_rs::WINDOWS_1252),
        ),
        ("e.pgn", &recoded("Петров, Иван", encoding_rs::WINDOWS_1251)),
        ("a.pgn", &[b"\xef\xbb\xbf", ANN].concat()),
    ]);
    assert_eq!(
        read(&archive),
        [
            "Bob",
            "Jörg",
            "Müller, Jürgen, Überlingen",
            "Петров, Иван",
            "Ann"
        ]
    );
}

#[test]
fn a_zip_that_cannot_be_read_says_why() {
    let whole = zip(&[("a.pgn", ANN)]);
    let listing = memchr::memmem::find(&whole, b"PK\x01\x02").unwrap();
    let with = |offset: usize, byte| {
        let mut bytes = whole.clone();
        bytes[listing + offset] ^= byte;
        read(&bytes).pop().unwrap()
    };
    let (flags, method, checksum) = (8, 10, 16);
    assert!(with(flags, 1).contains("password"));
    assert!(with(method, 0x60).contains("rare method"));
    assert_eq!(with(checksum, 1), "the compressed data is damaged");
    assert_eq!(
        read(&whole[..listing]),
        ["the zip archive is cut short or damaged"]
    );
}

#[test]
fn a_bomb_is_refused_before_its_first_game() {
    let mebibyte = ANN.repeat((1 << 20) / ANN.len());
    let streams = [gzip, zstandard, xz, bzip2].map(|pack| pack(&mebibyte).repeat(200));
    let zipped = zip(&[("a.pgn", &mebibyte.repeat(120))]);
    for bomb in streams.into_iter().chain([zipped]) {
        let refusal = unpacked(io::Cursor::new(bomb)).err().unwrap();
        assert!(reason(&refusal).contains("more than 100 times its size"));
    }
}

#[test]
fn a_bomb_behind_real_games_ends_the_reading() {
    let mut rng = fastrand::Rng::with_seed(1);
    let varied = (0..200_000).flat_map(|_| [rng.alphabetic() as u8; 8]);
    let start = zstandard(&[ANN, &varied.collect::<Vec<_>>()].concat());
    let bomb = zstandard(&vec![b' '; 1 << 20]).repeat(2000);
    let mut text = unpacked(io::Cursor::new([start, bomb].concat())).unwrap();
    let refusal = io::copy(&mut text, &mut io::sink()).unwrap_err();
    assert!(reason(&refusal).contains("times its size"));
}

#[test]
fn what_is_not_pgn_is_named() {
    let word = zip(&[
        ("[Content_Types].xml", b"<Types/>"),
        ("_rels/.rels", b"<Relationships/>"),
        ("word/document.xml", b"<w:document/>"),
    ]);
    let mut rng = fastrand::Rng::with_seed(1);
    let noise: Vec<u8> = (0..999).map(|_| rng.u8(..)).collect();
    let files: [(&[u8], &str); 15] = [
        (b"%PDF-1.4\n1 0 obj", "it is a PDF document, not PGN"),
        (PNG, "a picture"),
        (&word, "a Word document"),
        (b"{\\rtf1\\ansi 1. e4}", "an RTF document"),
        (b"\n<!DOCTYPE html><title>404</title>", "a web page"),
        (b"7z\xbc\xaf\x27\x1c\0\x04", "a 7z archive, not PGN; unpack"),
        (b"Rar!\x1a\x07\x01\0", "a rar archive"),
        (b"Scid.si\0\x01\x90", "a Scid database"),
        (b"\0\0\x2c\0\x2e\x01\0\0", "a ChessBase database"),
        (&noise, "binary data"),
        (&gzip(PNG), "a picture in a compressed file"),
        (&xz(&gzip(ANN)), "a gz archive in a compressed file"),
        (&zip(&[("a.txt", b"Hello")]), "with no PGN file in it"),
        (&zip(&[]), "with no PGN file in it"),
        (&zip(&[("a.cbv", b"\x08\0")]), "a ChessBase database in"),
    ];
    for (bytes, kind) in files {
        let told = read(bytes);
        assert!(told.len() == 1 && told[0].contains(kind), "{told:?}");
    }
    assert!(from_file("Mega.CBV", b"\x08\0abc")[0].contains("ChessBase"));
    assert!(from_file("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0")[0].contains("Word"));
    assert_eq!(
        foreign_kind(Path::new("a.pgn"), &gzip(ANN)),
        Some(Foreign::Packed)
    );
    assert!(from_file("base.sg5", b"abc")[0].contains("Scid"));
}

#[test]
fn pgn_is_not_mistaken_for_something_else() {
    let zeros = [0; 4096];
    for bytes in [
        [b"BM Open 2026\n\n", ANN].concat(),
        [b"{From the %PDF-file}\n\n", ANN].concat(),
        [b"Title\n\n", ANN, &zeros, b"\x1a"].concat(),
        Vec::new(),
    ] {
        assert_eq!(foreign_kind(Path::new("a.pgn"), &bytes), None);
    }
    assert_eq!(from_file("misnamed.cbh", ANN), ["Ann"]);
}
