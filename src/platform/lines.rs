//! Lines from a pipe or a file, in bounded memory.

use std::io::{self, BufRead, Read};
use std::iter;

/// Each without its `\n`. One of more than `longest` bytes is cut just past that, so that the
/// caller can tell.
pub fn bounded(
    mut input: impl BufRead,
    longest: usize,
) -> impl Iterator<Item = io::Result<String>> {
    let mut next = move || {
        let mut line = Vec::new();
        let mut head = input.by_ref().take(longest as u64 + 1);
        let length = head.read_until(b'\n', &mut line)?;
        if line.pop_if(|last| *last == b'\n').is_none() && length > longest {
            input.skip_until(b'\n')?;
        }
        Ok((length > 0).then(|| String::from_utf8_lossy(&line).into_owned()))
    };
    iter::from_fn(move || next().transpose())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_and_the_next_is_whole() {
        let lines: Vec<_> = bounded(&b"abc\nabcdefg\n\n\xff"[..], 3).flatten().collect();
        assert_eq!(lines, ["abc", "abcd", "", "\u{fffd}"]);
    }
}
