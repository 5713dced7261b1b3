//! The console's lines from standard input.

use std::io::{self, BufReader};

use crate::controller::parse::LONGEST_LINE;
use crate::platform::lines;

/// A line that is too long is cut just past the limit, for the parser to refuse.
pub fn standard_input() -> impl Iterator<Item = String> {
    lines::bounded(BufReader::new(io::stdin()), LONGEST_LINE).map_while(Result::ok)
}
