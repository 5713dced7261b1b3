//! What a step asks for.

/// The value of a step's `Goal` tag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    /// The author's moves, or any that the engine finds as good.
    #[default]
    Best,
    /// The author's moves, and no others.
    Exact,
    /// One move each.
    Any,
    Check,
    Mate,
    Stalemate,
    /// All the other side's men but the king. That side moves only to capture, or to leave a check.
    Capture,
    /// These are played out against the best defence: to mate, to a safe promotion, or for so many moves.
    Win,
    Promote,
    Draw(usize),
}

impl Goal {
    pub fn read(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        Some(match Vec::from_iter(text.split_whitespace())[..] {
            [] | ["best"] => Self::Best,
            ["exact"] => Self::Exact,
            ["any"] => Self::Any,
            ["check"] => Self::Check,
            ["mate"] => Self::Mate,
            ["stalemate"] => Self::Stalemate,
            ["capture"] => Self::Capture,
            ["win"] => Self::Win,
            ["promote"] => Self::Promote,
            ["draw", moves] => Self::Draw(moves.parse().ok().filter(|&it| it > 0)?),
            _ => return None,
        })
    }

    pub fn is_played_out(self) -> bool {
        matches!(self, Self::Win | Self::Promote | Self::Draw(_))
    }
}
