//! Lines of standard input, in bounded memory.

use std::io::{self, BufRead, BufReader, Read};

use crate::controller::parse::LONGEST_LINE;

/// A line that is too long is cut just past the limit, for the parser to refuse.
pub fn standard_input() -> impl Iterator<Item = String> {
    let mut input = BufReader::new(io::stdin());
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        let length = input
            .by_ref()
            .take(LONGEST_LINE as u64 + 1)
            .read_until(b'\n', &mut line)
            .ok()?;
        if line.pop_if(|last| *last == b'\n').is_none() && length > LONGEST_LINE {
            input.skip_until(b'\n').ok()?;
        }
        (length > 0).then(|| String::from_utf8_lossy(&line).into_owned())
    })
}
