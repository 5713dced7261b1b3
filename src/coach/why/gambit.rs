//! A move that starts a gambit which has a name.

use shakmaty::Chess;

use crate::model::opening;

/// `past` ends with the position before the move.
pub fn offered(past: &[Chess], after: &Chess) -> Option<&'static str> {
    let name = opening::of(after)?.name;
    let gambit = name.rsplit([':', ',']).next()?.trim();
    let is_known = |position| opening::of(position).is_some_and(|it| it.name.contains(gambit));
    let is_gambit = gambit.ends_with("Gambit") || gambit.ends_with("Countergambit");
    (is_gambit && !past.iter().any(is_known)).then_some(gambit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::why::tests::play;
    use crate::model::position::along;

    #[test]
    fn a_gambit_is_named_once() {
        let named = |moves| {
            let line = along(&Chess::new(), &play(&mut Chess::new(), moves));
            line.split_last()
                .and_then(|(after, past)| offered(past, after))
        };
        assert_eq!(named("e4 e5 Nf3 f5"), Some("Latvian Gambit"));
        assert_eq!(named("e4 e5 Nf3 Nc6 Bc4 Bc5 b4"), Some("Evans Gambit"));
        assert_eq!(named("e4 e5 f4 exf4"), None);
    }
}
