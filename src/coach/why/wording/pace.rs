//! The clock's part in an error.

use std::time::Duration;

use crate::coach::review::Pace;
use crate::model::clock::face;

pub fn pace(pace: Pace) -> String {
    match pace {
        Pace::Hasty { spent, left } => format!(
            "Played in {}, with {} on the clock.",
            seconds(spent),
            face(left)
        ),
        Pace::Pressed { left } => format!("Played with only {} on the clock.", seconds(left)),
    }
}

/// `4 s`, `0.6 s` or `2:05`.
pub fn seconds(time: Duration) -> String {
    match time.as_millis() {
        1..950 => format!("{:.1} s", time.as_secs_f32().max(0.1)),
        ..59_500 => format!("{:.0} s", time.as_secs_f32()),
        _ => face(time + Duration::from_millis(500)),
    }
}
