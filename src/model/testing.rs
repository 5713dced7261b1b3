//! What the tests of every layer share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run, so a failure recurs and needs no file to remember it.
pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
