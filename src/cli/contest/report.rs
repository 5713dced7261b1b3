//! What a match prints.

use std::io::{self, Write};

use crate::engine::contest::{Contest, Forfeit, Played, Tally};

pub fn show_progress(played: &Played, tally: &Tally, games: usize) {
    let name = |tag| played.game.tags().get(tag).unwrap_or_default();
    // A match goes on even when nobody is watching.
    let _ = writeln!(
        io::stderr(),
        "[{}/{games}] {} - {}: {} ({}); so far {tally}",
        tally.games(),
        name("White"),
        name("Black"),
        played.game.result(),
        played.ending.cause,
    );
}

pub fn summarise(contest: &Contest, tally: &Tally) -> io::Result<()> {
    let names = contest.contestants.each_ref().map(|one| one.name());
    let mut out = io::stdout().lock();
    writeln!(out, "{} against {}: {tally}", names[0], names[1])?;
    writeln!(out, "Elo difference: {}", tally.elo())?;
    for (contestant, name) in names.into_iter().enumerate() {
        let count = |kind| tally.forfeits(contestant, kind);
        writeln!(
            out,
            "{name}: illegal moves {}, crashes {}, losses on time {}",
            count(Forfeit::IllegalMove),
            count(Forfeit::Crash),
            count(Forfeit::Time),
        )?;
    }
    Ok(())
}
