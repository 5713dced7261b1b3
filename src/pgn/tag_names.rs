//! The tags that PGN gives a meaning.

/// The tags that every exported game has, in their order, each with its value for "unknown".
pub const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// The tags that say where a game starts, and under which rules.
const START: [&str; 3] = ["Variant", "SetUp", "FEN"];

/// The standard spelling of `name`, if it is one of these tags in any letter case.
pub fn standard(name: &str) -> Option<&'static str> {
    let mut names = ROSTER.iter().map(|tag| tag.0).chain(START);
    names.find(|known| known.eq_ignore_ascii_case(name))
}
