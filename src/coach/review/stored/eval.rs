//! An evaluation as `[%eval]` has it: `-4.36`, or `#-3` when Black mates in 3.

use shakmaty::Color;

use crate::coach::evaluation::Evaluation;

pub fn write(evaluation: Evaluation) -> String {
    match evaluation {
        Evaluation::Centipawns(lead) => format!("{:.2}", f64::from(lead) / 100.0),
        Evaluation::Mate { winner, moves } => format!("#{}{moves}", winner.fold_wb("", "-")),
    }
}

pub fn read(text: &str) -> Option<Evaluation> {
    // Some programs add the depth after a comma.
    let text = text.split(',').next()?;
    let Some(mate) = text.strip_prefix('#') else {
        let pawns = text.parse::<f64>().ok().filter(|it| it.abs() < 1e6)?;
        return Some(Evaluation::Centipawns((pawns * 100.0).round() as i32));
    };
    Some(Evaluation::Mate {
        winner: Color::from_black(mate.starts_with('-')),
        moves: mate.parse::<i32>().ok()?.unsigned_abs(),
    })
}
