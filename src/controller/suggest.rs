//! What a half-typed line could become.

use shakmaty::{CastlingMode, Chess, Move, Position};

use super::parse::verbs;
use super::shared::syntax::Verb;
use crate::model::notation;

/// The legal moves that start as `typed` does, those in the case as typed first; then the commands.
pub fn completions(position: Option<&Chess>, typed: &str) -> Vec<String> {
    let typed = typed.trim_start();
    let mut found = position.map_or_else(Vec::new, |position| matching_moves(position, typed));
    found.sort_by_key(|san| (!san.starts_with(typed), san.clone()));
    let words = verbs()
        .map(Verb::word)
        .filter(|word| word.starts_with(&typed.to_lowercase()));
    found.extend(words.map(str::to_owned));
    found
}

fn matching_moves(position: &Chess, typed: &str) -> Vec<String> {
    let bare = |text: &str| {
        text.to_lowercase()
            .replace(['x', '-', '=', ' '], "")
            .replace('0', "o")
    };
    let start = bare(typed);
    // From-to needs a whole square, or every move on the file would match one letter.
    let fits_squares = |m: Move| {
        start.len() >= 2
            && m.to_uci(CastlingMode::Standard)
                .to_string()
                .starts_with(&start)
    };
    let moves = position
        .legal_moves()
        .into_iter()
        .map(|m| (m, notation::san_of(position, m)));
    let fitting = moves
        .filter(|(m, san)| !start.is_empty() && bare(san).starts_with(&start) || fits_squares(*m));
    fitting.map(|(_, san)| san).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_come_before_commands() {
        let suggested = |typed| completions(Some(&Chess::new()), typed).join(" ");
        assert_eq!(suggested("n"), "Na3 Nc3 Nf3 Nh3 new next");
        assert_eq!(suggested("G1"), "Nf3 Nh3");
        assert_eq!(suggested("e"), "e3 e4 end enter engine explore");
        assert_eq!(suggested("z"), "");
    }
}
