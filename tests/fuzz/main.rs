//! The fuzz targets, here run on their seeds alone. `tests/fuzz/run` builds each as a program.

mod commands;
mod index;
mod pgn;
mod uci_client;
mod uci_server;

use std::fs;
use std::path::Path;

fn check_each_file(folder: &str, check: fn(&[u8])) {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    for entry in fs::read_dir(tests.join(folder)).unwrap() {
        check(&fs::read(entry.unwrap().path()).unwrap());
    }
}

#[test]
fn every_seed_passes_its_target() {
    check_each_file("fuzz/seeds/commands", commands::check);
    check_each_file("fuzz/seeds/index", index::check);
    check_each_file("fuzz/seeds/uci_client", uci_client::check);
    check_each_file("fuzz/seeds/uci_server", uci_server::check);
    check_each_file("pgn/games/edge", pgn::check);
    check_each_file("pgn/games/typed", pgn::check);
}
