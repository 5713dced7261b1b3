//! Reads the `go` command.

use std::time::Duration;

use shakmaty::{Chess, Position};

use crate::engine::score::Score;
use crate::engine::search::{Limits, TimeLeft};
use crate::model::position::uci_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Answer when a limit is met.
    Play,
    /// Answer only after `stop`.
    Infinite,
    /// Think on the opponent's time until `stop`, or play after `ponderhit`.
    Ponder,
}

pub struct Go {
    pub mode: Mode,
    pub limits: Limits,
    /// The search is over once it finds this score.
    pub goal: Option<Score>,
}

impl Go {
    /// What cannot be read is left out. A negative number, such as an overdrawn clock, is zero.
    pub fn read(words: &[&str], position: &Chess) -> Self {
        let after =
            |name: &'static str| words.iter().skip_while(move |&&word| word != name).skip(1);
        let number = |name| {
            after(name)
                .next()?
                .parse::<i64>()
                .ok()
                .map(|n| n.max(0).unsigned_abs())
        };
        let small = |name| number(name).map(|n| u8::try_from(n).unwrap_or(u8::MAX));
        let time = |name| number(name).map(Duration::from_millis);

        let (own, increment) = position
            .turn()
            .fold_wb(("wtime", "winc"), ("btime", "binc"));
        let clock = time(own).map(|own| TimeLeft {
            own,
            increment: time(increment).unwrap_or_default(),
            moves_to_go: small("movestogo").filter(|&moves| moves > 0).map(u32::from),
        });
        let mate = small("mate").map(|moves| moves.max(1));
        // Reductions hide a mate for some plies beyond its length.
        let mate_depth = mate.map(|moves| moves.saturating_mul(4).saturating_add(12));
        let mode = match () {
            () if words.contains(&"ponder") => Mode::Ponder,
            () if words.contains(&"infinite") => Mode::Infinite,
            () => Mode::Play,
        };
        Self {
            mode,
            limits: Limits {
                depth: small("depth").or(mate_depth),
                nodes: number("nodes"),
                move_time: time("movetime"),
                clock,
                lines: 1,
                only: after("searchmoves")
                    .filter_map(|word| uci_move(position, word))
                    .collect(),
            },
            goal: mate.map(|moves| Score::from_mate_in(moves.into())),
        }
    }

    pub fn has_limit(&self) -> bool {
        let Limits {
            depth,
            nodes,
            move_time,
            clock,
            ..
        } = self.limits;
        depth.is_some() || nodes.is_some() || move_time.is_some() || clock.is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::fen;

    fn read(command: &str) -> Go {
        let black_to_move = fen::read("4k3/8/8/8/8/8/4P3/4K3 b").unwrap();
        Go::read(&command.split(' ').collect::<Vec<_>>(), &black_to_move)
    }

    #[test]
    fn the_clock_is_the_movers() {
        let clock = TimeLeft {
            own: Duration::from_millis(2),
            increment: Duration::from_millis(4),
            moves_to_go: Some(5),
        };
        assert_eq!(
            read("wtime 1 btime 2 winc 3 binc 4 movestogo 5")
                .limits
                .clock,
            Some(clock)
        );
    }

    #[test]
    fn odd_numbers_are_brought_into_range_or_left_out() {
        let limits = read("btime -20 depth 999 nodes many movetime").limits;
        assert_eq!(limits.clock, Some(TimeLeft::default()));
        assert_eq!(
            (limits.depth, limits.nodes, limits.move_time),
            (Some(255), None, None)
        );
    }
}
