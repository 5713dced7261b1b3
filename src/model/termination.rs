//! The tags that say why a game ended: PGN's `Termination`, and ours for the exact reason.

use super::outcome::Reason;
use super::tags::Tags;

const TERMINATION: &str = "Termination";
const DETAILS: &str = "TerminationDetails";

/// Those values of the PGN standard that a game played here can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Termination {
    Normal,
    TimeForfeit,
    Adjudication,
    RulesInfraction,
    Abandoned,
}

impl Termination {
    pub fn record(self, details: &str, tags: &mut Tags) {
        tags.set(TERMINATION, self.value());
        tags.set(DETAILS, details);
    }

    fn value(self) -> &'static str {
        match self {
            Self::Normal => "normal",
            Self::TimeForfeit => "time forfeit",
            Self::Adjudication => "adjudication",
            Self::RulesInfraction => "rules infraction",
            Self::Abandoned => "abandoned",
        }
    }
}

pub(super) fn is_in(tags: &Tags) -> bool {
    tags.get(TERMINATION).is_some()
}

pub(super) fn erase(tags: &mut Tags) {
    tags.remove(TERMINATION);
    tags.remove(DETAILS);
}

/// Chess.com and Tabiya 0.1 have a sentence in `Termination`, such as "Ada won on time".
pub(super) fn reason_in(tags: &Tags) -> Reason {
    let text = match tags.get(TERMINATION).unwrap_or_default() {
        text if text == Termination::TimeForfeit.value() => return Reason::Time,
        text if text == Termination::Normal.value() => tags.get(DETAILS).unwrap_or_default(),
        sentence => without_name(sentence, tags),
    };
    let text = text.to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphanumeric());
    let reason = words.find_map(|word| match word {
        "resignation" | "resign" | "resigns" | "resigned" => Some(Reason::Resignation),
        "agreement" | "agreed" => Some(Reason::Agreement),
        "time" | "timeout" => Some(Reason::Time),
        _ => None,
    });
    reason.unwrap_or(Reason::Unstated)
}

/// A player may be called anything, and the tags may have been changed since.
fn without_name<'a>(sentence: &'a str, tags: &Tags) -> &'a str {
    let after_name = |tag| sentence.strip_prefix(tags.get(tag)?)?.strip_prefix(' ');
    let after_verb = sentence.rsplit_once(" won ").map(|(_, how)| how);
    after_verb
        .or_else(|| after_name("White"))
        .or_else(|| after_name("Black"))
        .unwrap_or(sentence)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sentence_gives_its_reason_and_a_name_gives_none() {
        for (sentence, reason) in [
            ("timeless99 won - game abandoned", Reason::Unstated),
            ("On_Time won by resignation", Reason::Resignation),
            ("I-resign won on time", Reason::Time),
            ("time-lord abandoned the game", Reason::Unstated),
            (
                "Game drawn by timeout vs insufficient material",
                Reason::Time,
            ),
            ("Time forfeit", Reason::Time),
            ("Normal", Reason::Unstated),
            ("White wins by resignation", Reason::Resignation),
            ("Draw by agreement", Reason::Agreement),
        ] {
            let mut tags = Tags::default();
            tags.set("Black", "time-lord");
            tags.set(TERMINATION, sentence);
            assert_eq!(reason_in(&tags), reason, "{sentence}");
        }
    }
}
