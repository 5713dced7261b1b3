//! Any typed lines get answers that cannot steer a terminal.

#![cfg_attr(not(test), no_main)]

use tabiya::internals::console_answers;

#[cfg(not(test))]
libfuzzer_sys::fuzz_target!(|input| check(input));

pub fn check(input: &[u8]) {
    for answer in console_answers(&String::from_utf8_lossy(input)) {
        let steers = |it: char| it.is_control() && it != '\n';
        assert!(!answer.contains(steers), "{answer:?}");
        assert!(!(answer.starts_with("error:") && answer.contains('\n')));
    }
}
