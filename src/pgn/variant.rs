//! What a `Variant` tag says of the rules.

use shakmaty::CastlingMode;

/// The names of ordinary chess that other programs know too.
const STANDARD: [&str; 5] = ["Standard", "Chess", "Classical", "Normal", "From Position"];

/// `None` for a game that is neither standard chess nor Chess960.
pub fn castling_mode(name: &str) -> Option<CastlingMode> {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    let key: String = letters.flat_map(char::to_lowercase).collect();
    match key.strip_suffix("chess").unwrap_or(&key) {
        "" | "standard" | "classical" | "normal" | "regular" | "orthodox" | "fromposition"
        | "odds" => Some(CastlingMode::Standard),
        "chess960" | "960" | "fischerandom" | "fischerrandom" | "frc" | "wildfr" | "freestyle" => {
            Some(CastlingMode::Chess960)
        }
        _ => None,
    }
}

/// The tag to write for a game under `mode` whose own tag is `stated`.
pub fn name(mode: CastlingMode, stated: Option<&str>) -> Option<&str> {
    match mode {
        CastlingMode::Chess960 => Some("Chess960"),
        CastlingMode::Standard => {
            stated.filter(|name| STANDARD.iter().any(|it| it.eq_ignore_ascii_case(name)))
        }
    }
}
