use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::sync::atomic::AtomicBool;

use flate2::write::GzEncoder;
use tempfile::TempDir;
use xxhash_rust::xxh3::xxh3_64;

use super::*;
use crate::index::tests::index_of;
use crate::storage::game_file::{self, Consent};
use crate::storage::testing::opened;

const ONE: &str = "[White \"Ann\"]\n\n1. e4 {Best by test} e5 1-0\n\n";
const TWO: &str = "[White \"Bob\"]\n\n1. d4 Ke7 0-1\n\n";

struct Site {
    folder: TempDir,
    path: PathBuf,
}

impl Site {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("games.pgn");
        fs::write(&path, bytes).unwrap();
        Self { folder, path }
    }

    /// The collection, and whether any of the file had to be parsed.
    fn open(&self) -> (Collection, bool) {
        let (never, mut was_parsed) = (AtomicBool::new(false), false);
        let read = open(&self.path, Some(self.folder.path()), &never, &mut |_, _| {
            was_parsed = true
        });
        (read.unwrap(), was_parsed)
    }

    fn append(&self, bytes: impl AsRef<[u8]>) {
        let mut file = File::options().append(true).open(&self.path).unwrap();
        file.write_all(bytes.as_ref()).unwrap();
    }

    fn cache(&self) -> PathBuf {
        let mut caches = fs::read_dir(self.folder.path().join("cache")).unwrap();
        caches.next().unwrap().unwrap().path()
    }

    /// Changes a text in the cache, and mends the checksums.
    fn forge_cache(&self, old: &str, new: &str) {
        let mut bytes = fs::read(self.cache()).unwrap();
        let at = memchr::memmem::find(&bytes, old.as_bytes()).unwrap();
        bytes.splice(at..at + old.len(), new.bytes());
        let parts = Vec::from_iter(bytes.splitn(3, |&it| it == b'\n'));
        let (header, index) = (
            str::from_utf8(parts[1]).unwrap(),
            &parts[2][size_of::<u64>()..],
        );
        let checksum = Index::from_bytes(index.to_vec().into()).unwrap().checksum();
        let header = format!("{}:{checksum}}}\n", header.rsplit_once(':').unwrap().0);
        let seal = xxh3_64(header.as_bytes()).to_le_bytes();
        fs::write(
            self.cache(),
            [parts[0], b"\n", header.as_bytes(), &seal, index].concat(),
        )
        .unwrap();
    }
}

fn whites(collection: &Collection) -> Vec<&str> {
    let index = &collection.index;
    (0..index.len()).map(|game| index.row(game).white).collect()
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::none());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn zstandard(text: &str) -> Vec<u8> {
    zstd::encode_all(text.as_bytes(), 1).unwrap()
}

#[test]
fn the_cache_spares_the_parsing_until_it_is_forgotten() {
    let site = Site::with(ONE);
    assert_eq!([site.open().1, site.open().1], [true, false]);
    forget(&site.path, site.folder.path());
    assert!(site.open().1);
    assert_eq!(fs::read_to_string(&site.path).unwrap(), ONE);
}

#[test]
fn a_change_is_seen_even_with_the_old_length_and_time() {
    let site = Site::with(ONE);
    site.open();
    let time = fs::metadata(&site.path).unwrap().modified().unwrap();
    let mut file = File::create(&site.path).unwrap();
    file.write_all(ONE.replace("Ann", "Eve").as_bytes())
        .unwrap();
    file.set_modified(time).unwrap();
    assert_eq!(whites(&site.open().0), ["Eve"]);
}

#[test]
fn a_cache_that_is_damaged_cut_or_of_another_version_is_rebuilt() {
    let site = Site::with(ONE);
    site.open();
    let whole = fs::read(site.cache()).unwrap();
    for at in (0..whole.len()).step_by(17) {
        let mut damaged = whole.clone();
        damaged[at] ^= 1;
        for bytes in [&damaged, &whole[..at]] {
            fs::write(site.cache(), bytes).unwrap();
            assert!(site.open().1);
            assert_eq!(fs::read(site.cache()).unwrap(), whole);
        }
    }
    site.forge_cache("index 5", "index 4");
    assert!(site.open().1);
}

#[test]
fn after_an_append_only_the_end_is_read_again() {
    let padded = TWO.to_owned() + &" ".repeat(20_000) + "\n";
    let old = ONE.to_owned() + &padded.repeat(70) + "[White \"Cy\"]\n\n1. c4 {open";
    let new = " still} e5 *\n\n".to_owned() + TWO;
    let site = Site::with(&old);
    let (before, _) = site.open();
    // Only the cache knows this name, so it shows where the first game came from.
    site.forge_cache("Ann", "Zoe");
    site.append(&new);
    assert!(
        !before.is_current()
            && before
                .load(0)
                .unwrap_err()
                .to_string()
                .contains("has changed")
    );

    let (after, expected) = (site.open().0.index, index_of(&(old + &new)));
    assert_eq!((after.row(0).white, after.len()), ("Zoe", expected.len()));
    for game in 1..after.len() {
        assert_eq!(
            (after.row(game), after.extent(game)),
            (expected.row(game), expected.extent(game))
        );
    }
}

#[test]
fn a_longer_file_with_another_start_is_no_append() {
    let site = Site::with(ONE);
    site.open();
    fs::write(&site.path, [TWO, ONE].concat()).unwrap();
    assert_eq!(whites(&site.open().0), ["Bob", "Ann"]);
}

#[test]
fn a_game_loads_as_it_does_from_the_start_in_any_encoding_or_packing() {
    let (first, rest) = ([ONE, TWO].concat(), ONE.replace("Ann", "Jörg Müller"));
    let text = [&*first, &rest].concat();
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let skippable_frame = b"\x50\x2a\x4d\x18\x00\x00\x00\x00".to_vec();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
        utf16,
        [gzip(&first), gzip(&rest)].concat(),
        [skippable_frame, zstandard(&first), zstandard(&rest)].concat(),
    ] {
        let site = Site::with(bytes);
        let (collection, _) = site.open();
        assert_eq!(whites(&collection), ["Ann", "Bob", "Jörg Müller"]);
        for game in 0..3 {
            let sought = collection.load(game).unwrap();
            let read = game_file::load(&site.path, game + 1).unwrap();
            assert_eq!((sought.home, sought.error), (read.home, read.error));
        }
        let mut texts = Vec::new();
        let keep = |_, text: &str| {
            texts.push(text.to_owned());
            Ok::<_, OpenError>(())
        };
        collection.read_games(&[2, 1], keep).unwrap();
        assert_eq!(texts, [rest.trim_end(), TWO.trim_end()]);
    }
}

#[test]
fn a_compressed_file_that_is_cut_short_gives_its_games_so_far() {
    for pack in [gzip, zstandard] {
        let last = pack(TWO);
        let site = Site::with([&pack(ONE), &last[..7]].concat());
        for (collection, _) in [site.open(), site.open()] {
            assert_eq!(whites(&collection), ["Ann"]);
            assert_eq!(
                collection.cut_short.unwrap(),
                "the compressed data is cut short"
            );
        }
        site.append(&last[7..]);
        let (collection, _) = site.open();
        assert_eq!(
            (whites(&collection), &collection.cut_short),
            (vec!["Ann", "Bob"], &None)
        );
    }
}

#[test]
fn a_compressed_file_is_never_saved_into() {
    let site = Site::with(gzip(ONE));
    let (collection, _) = site.open();
    let loaded = collection.load(0).unwrap();
    let saved = game_file::save(&site.path, &opened(loaded), Consent::default());
    assert!(collection.is_compressed && saved.unwrap_err().to_string().contains("compressed"));
    assert_eq!(fs::read(&site.path).unwrap(), gzip(ONE));
}

#[test]
fn only_the_file_itself_is_needed() {
    let site = Site::with(ONE);
    // No folder can be made inside a file.
    let unwritable = Some(site.path.as_path());
    let opened = |path, stop| open(path, unwritable, &AtomicBool::new(stop), &mut |_, _| {});
    let gone = site.path.with_file_name("gone.pgn");
    assert_eq!(whites(&opened(&site.path, false).unwrap()), ["Ann"]);
    assert!(matches!(
        opened(&site.path, true),
        Err(OpenError::Cancelled(_))
    ));
    assert!(matches!(opened(&gone, false), Err(OpenError::Missing(_))));
    assert!(matches!(
        opened(site.folder.path(), false),
        Err(OpenError::Unreadable(..))
    ));
}

impl Collection {
    /// Of a file that is on no disk.
    pub fn of_index(path: &Path, index: Index) -> Self {
        Self {
            path: path.to_owned(),
            index,
            cut_short: None,
            file: Fingerprint::of(""),
            is_compressed: false,
        }
    }
}
