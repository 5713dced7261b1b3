//! What a puzzle is about, by Lichess's themes.

use crate::coach::motif::Motif;
use crate::model::words::capitalised;

/// Lichess's keys for a puzzle's length, outcome, source and stage, which teach nothing.
const NOISE: [&str; 14] = [
    "oneMove",
    "short",
    "long",
    "veryLong",
    "equality",
    "advantage",
    "crushing",
    "mate",
    "master",
    "masterVsMaster",
    "superGM",
    "opening",
    "middlegame",
    "endgame",
];

/// The themes that can be chosen for practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Theme {
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    RemovedDefender,
    TrappedPiece,
    Deflection,
    Attraction,
    Interference,
    Clearance,
    XRay,
    InBetweenMove,
    Sacrifice,
    Promotion,
    BackRankMate,
    SmotheredMate,
    ArabianMate,
    AnastasiaMate,
    BodenMate,
    HookMate,
    MateIn1,
    MateIn2,
    MateIn3,
    QuietMove,
    DefensiveMove,
    PawnEndgame,
    RookEndgame,
}

impl Theme {
    /// Tactics, then mates, then the rest.
    pub const ALL: [Self; 29] = [
        Self::HangingPiece,
        Self::Fork,
        Self::Pin,
        Self::Skewer,
        Self::DiscoveredAttack,
        Self::DoubleCheck,
        Self::RemovedDefender,
        Self::TrappedPiece,
        Self::Deflection,
        Self::Attraction,
        Self::Interference,
        Self::Clearance,
        Self::XRay,
        Self::InBetweenMove,
        Self::Sacrifice,
        Self::Promotion,
        Self::BackRankMate,
        Self::SmotheredMate,
        Self::ArabianMate,
        Self::AnastasiaMate,
        Self::BodenMate,
        Self::HookMate,
        Self::MateIn1,
        Self::MateIn2,
        Self::MateIn3,
        Self::QuietMove,
        Self::DefensiveMove,
        Self::PawnEndgame,
        Self::RookEndgame,
    ];

    /// Lichess's name for it.
    pub fn key(self) -> &'static str {
        match self {
            Self::HangingPiece => "hangingPiece",
            Self::Fork => "fork",
            Self::Pin => "pin",
            Self::Skewer => "skewer",
            Self::DiscoveredAttack => "discoveredAttack",
            Self::DoubleCheck => "doubleCheck",
            Self::RemovedDefender => "capturingDefender",
            Self::TrappedPiece => "trappedPiece",
            Self::Deflection => "deflection",
            Self::Attraction => "attraction",
            Self::Interference => "interference",
            Self::Clearance => "clearance",
            Self::XRay => "xRayAttack",
            Self::InBetweenMove => "intermezzo",
            Self::Sacrifice => "sacrifice",
            Self::Promotion => "promotion",
            Self::BackRankMate => "backRankMate",
            Self::SmotheredMate => "smotheredMate",
            Self::ArabianMate => "arabianMate",
            Self::AnastasiaMate => "anastasiaMate",
            Self::BodenMate => "bodenMate",
            Self::HookMate => "hookMate",
            Self::MateIn1 => "mateIn1",
            Self::MateIn2 => "mateIn2",
            Self::MateIn3 => "mateIn3",
            Self::QuietMove => "quietMove",
            Self::DefensiveMove => "defensiveMove",
            Self::PawnEndgame => "pawnEndgame",
            Self::RookEndgame => "rookEndgame",
        }
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::HangingPiece => "Hanging piece",
            Self::Fork => "Fork",
            Self::Pin => "Pin",
            Self::Skewer => "Skewer",
            Self::DiscoveredAttack => "Discovered attack",
            Self::DoubleCheck => "Double check",
            Self::RemovedDefender => "Removed defender",
            Self::TrappedPiece => "Trapped piece",
            Self::Deflection => "Deflection",
            Self::Attraction => "Attraction",
            Self::Interference => "Interference",
            Self::Clearance => "Clearance",
            Self::XRay => "X-ray",
            Self::InBetweenMove => "In-between move",
            Self::Sacrifice => "Sacrifice",
            Self::Promotion => "Promotion",
            Self::BackRankMate => "Back-rank mate",
            Self::SmotheredMate => "Smothered mate",
            Self::ArabianMate => "Arabian mate",
            Self::AnastasiaMate => "Anastasia's mate",
            Self::BodenMate => "Boden's mate",
            Self::HookMate => "Hook mate",
            Self::MateIn1 => "Mate in 1",
            Self::MateIn2 => "Mate in 2",
            Self::MateIn3 => "Mate in 3",
            Self::QuietMove => "Quiet move",
            Self::DefensiveMove => "Defensive move",
            Self::PawnEndgame => "Pawn endgame",
            Self::RookEndgame => "Rook endgame",
        }
    }

    /// What to look for, in one sentence.
    pub fn tip(self) -> &'static str {
        match self {
            Self::HangingPiece => "Look for a piece that has no defender, or too few.",
            Self::Fork => "Look for one move that attacks two things at once.",
            Self::Pin => {
                "Look for a piece that cannot move without exposing a better one behind it."
            }
            Self::Skewer => {
                "Attack a valuable piece so that it has to move and give up the one behind it."
            }
            Self::DiscoveredAttack => {
                "Move one piece out of another's way, so that both make a threat."
            }
            Self::DoubleCheck => {
                "Give check with two pieces at once, so that the king has to move."
            }
            Self::RemovedDefender => "Capture the piece that guards what you want to take.",
            Self::TrappedPiece => "Look for a piece with no safe square, and attack it.",
            Self::Deflection => "Force a piece away from the square or piece that it has to guard.",
            Self::Attraction => {
                "Lure a piece, often the king, to a square where your next move hits it."
            }
            Self::Interference => "Put a piece between a defender and what it defends.",
            Self::Clearance => {
                "Move a piece with a threat, to free its square or line for another."
            }
            Self::XRay => "Look for a piece that attacks or defends right through an enemy piece.",
            Self::InBetweenMove => {
                "Before the obvious move, look for a check or threat that has to be answered."
            }
            Self::Sacrifice => "Give up material to force something worth more.",
            Self::Promotion => "Find a way to bring a pawn to the last rank.",
            Self::BackRankMate => "Look for a king that its own pieces shut in on its first rank.",
            Self::SmotheredMate => {
                "A king with its own pieces all round it cannot escape a knight's check."
            }
            Self::ArabianMate => {
                "A knight guards the rook beside the cornered king, and its last free square."
            }
            Self::AnastasiaMate => {
                "A knight shuts the king in on the edge. Open that file for a rook."
            }
            Self::BodenMate => {
                "Two bishops on crossing diagonals mate a king that its own pieces hem in."
            }
            Self::HookMate => {
                "A pawn guards the knight, and the knight guards the rook that mates."
            }
            Self::MateIn1 => "Try each check, and find the one that leaves no way out.",
            Self::MateIn2 => {
                "Start with checks and captures, and find one where every reply allows mate."
            }
            Self::MateIn3 => "Picture where the king would be mated, then force it there.",
            Self::QuietMove => {
                "Look for a move with no check or capture whose threat cannot be met."
            }
            Self::DefensiveMove => {
                "See what your opponent threatens, and find the one move that holds."
            }
            Self::PawnEndgame => {
                "Count the moves in each race, and use your king to keep the other one out."
            }
            Self::RookEndgame => {
                "Look for a check that wins time, or for a rook trade that leaves a won pawn ending."
            }
        }
    }

    pub(super) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.key() == key)
    }

    /// By its label or its key, whatever the case, spaces and hyphens.
    pub fn named(name: &str) -> Option<Self> {
        let is_name = |other| letters(other).eq(letters(name));
        Self::ALL
            .into_iter()
            .find(|theme| is_name(theme.label()) || is_name(theme.key()))
    }

    /// The theme whose puzzles come nearest to practising it.
    pub fn for_motif(motif: Motif) -> Option<Self> {
        Some(match motif {
            Motif::HangingPiece | Motif::BadExchange => Self::HangingPiece,
            Motif::Fork => Self::Fork,
            Motif::Pin => Self::Pin,
            Motif::Skewer => Self::Skewer,
            Motif::DiscoveredAttack => Self::DiscoveredAttack,
            Motif::RemovedDefender => Self::RemovedDefender,
            Motif::TrappedPiece => Self::TrappedPiece,
            Motif::BackRankMate => Self::BackRankMate,
            Motif::Mate => Self::MateIn2,
            Motif::Promotion => Self::Promotion,
            // A win is kept from stalemate by mating cleanly, and from a perpetual by defending.
            Motif::Stalemate => Self::MateIn1,
            Motif::Repetition | Motif::Threat => Self::DefensiveMove,
            Motif::Combination => Self::InBetweenMove,
            Motif::PassedPawn => Self::Promotion,
            Motif::ActiveKing | Motif::Opposition | Motif::Zugzwang => Self::PawnEndgame,
            // No puzzle teaches the rest as well as the user's own positions do.
            _ => return None,
        })
    }
}

/// The themes that can be chosen come first, in their order.
pub(super) fn labels(keys: &[String]) -> Vec<String> {
    let chosen = Theme::ALL
        .into_iter()
        .filter(|theme| keys.iter().any(|key| key == theme.key()))
        .map(|theme| theme.label().to_owned());
    let others = keys
        .iter()
        .filter(|key| Theme::from_key(key).is_none() && !NOISE.contains(&key.as_str()))
        .map(|key| in_words(key));
    chosen.chain(others).collect()
}

/// "Mate in 4" for `mateIn4`.
fn in_words(key: &str) -> String {
    match key {
        "underPromotion" => return "Underpromotion".to_owned(),
        "attackingF2F7" => return "Attack on f2 or f7".to_owned(),
        _ => {}
    }
    let mut words = String::new();
    for letter in key.chars().filter(|c| c.is_alphanumeric()) {
        if letter.is_ascii_uppercase() || letter.is_ascii_digit() {
            words.push(' ');
        }
        words.push(letter.to_ascii_lowercase());
    }
    capitalised(words.trim_start())
}

/// What is left of a name without its case and punctuation.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars()
        .filter(|c| c.is_alphanumeric())
        .map(|c| c.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_theme_is_found_however_its_name_is_typed() {
        for name in [
            "back rank mate",
            "Back-Rank  Mate",
            "backRankMate",
            "back_rank_mate",
        ] {
            assert_eq!(Theme::named(name), Some(Theme::BackRankMate), "{name}");
        }
        for theme in Theme::ALL {
            assert_eq!(
                [theme.label(), theme.key()].map(Theme::named),
                [Some(theme); 2]
            );
        }
        assert_eq!(["", "mate in", "forks"].map(Theme::named), [None; 3]);
    }

    #[test]
    fn labels_put_tactics_first_and_leave_out_noise() {
        let keys = [
            "crushing",
            "kingsideAttack",
            "mateIn4",
            "sacrifice",
            "master",
            "fork",
            "short",
        ];
        assert_eq!(
            labels(&keys.map(str::to_owned)),
            ["Fork", "Sacrifice", "Kingside attack", "Mate in 4"]
        );
    }
}
