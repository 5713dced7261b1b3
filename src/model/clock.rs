//! Chess clocks.
//!
//! Each move carries the time that its player had left, as `%clk`. So the clocks of any position
//! follow from the tree, and taking a move back takes its time back too. All that runs is the
//! time spent on the move being thought about.

use std::fmt;
use std::time::Duration;

use shakmaty::{Color, Position};

use super::game::Game;
use super::notes::Notes;
use super::tree::{NodeId, Tree};

/// Tenths of a second show below this.
const TENTHS_BELOW: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct TimeControl {
    pub seconds: u32,
    pub increment: u32,
}

impl TimeControl {
    const MOST_MINUTES: u32 = 600;
    const MOST_INCREMENT: u32 = 600;

    /// Reads minutes and seconds of increment, as `5+3` or `0.5+0`.
    pub fn read(text: &str) -> Option<Self> {
        let (minutes, increment) = text.split_once('+')?;
        let seconds = (minutes.trim().replace(',', ".").parse::<f64>().ok()? * 60.0).round();
        let increment = increment
            .trim()
            .parse()
            .ok()
            .filter(|&it| it <= Self::MOST_INCREMENT)?;
        (1.0..=f64::from(Self::MOST_MINUTES * 60))
            .contains(&seconds)
            .then_some(Self {
                seconds: seconds as u32,
                increment,
            })
    }

    /// The reverse of [`Self::tag`].
    pub fn from_tag(text: &str) -> Option<Self> {
        let (seconds, increment) = text.split_once('+')?;
        let minutes = f64::from(seconds.parse::<u32>().ok()?) / 60.0;
        Self::read(&format!("{minutes}+{increment}"))
    }

    /// The value of PGN's `TimeControl` tag.
    pub fn tag(self) -> String {
        format!("{}+{}", self.seconds, self.increment)
    }

    pub fn bonus(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }

    /// The time below which a player is warned.
    pub fn low(self) -> Duration {
        let usual = (self.start() / 6).clamp(TENTHS_BELOW, Duration::from_secs(30));
        usual.min(self.start() / 2)
    }

    /// What `color` had on reaching `node`.
    pub fn left_at(self, tree: &Tree, node: NodeId, color: Color) -> Duration {
        recorded(tree, node, color).unwrap_or(self.start())
    }

    fn start(self) -> Duration {
        Duration::from_secs(self.seconds.into())
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}+{}",
            (f64::from(self.seconds) / 0.6).round() / 100.0,
            self.increment
        )
    }
}

/// Time that adds up while it runs. The moments given to it come from a monotonic clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stopwatch {
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(banked: Duration) -> Self {
        Self {
            banked,
            running_since: None,
        }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(self, now: Duration) -> Duration {
        self.banked.saturating_add(
            self.running_since
                .map_or(Duration::ZERO, |since| now.saturating_sub(since)),
        )
    }

    pub fn set_running(&mut self, runs: bool, now: Duration) {
        *self = Self {
            banked: self.elapsed(now),
            running_since: runs.then_some(now),
        };
    }
}

/// The time on the last move of `color` on the way to `node`.
pub fn recorded(tree: &Tree, node: NodeId, color: Color) -> Option<Duration> {
    let mut own_moves = tree
        .ancestry(node)
        .filter(|&id| tree[id].position().turn() != color);
    own_moves.find_map(|id| left_after(tree, id))
}

/// The time on the move to `node` itself.
pub fn left_after(tree: &Tree, node: NodeId) -> Option<Duration> {
    read_reading(tree[node].notes().values("clk").next()?)
}

/// How long the move to `node` took, if the game says so or its clocks do.
pub fn spent(game: &Game, node: NodeId) -> Option<Duration> {
    let (tree, control) = (
        game.tree(),
        game.tags().get("TimeControl").unwrap_or_default(),
    );
    let reading = |name| read_reading(tree[node].notes().values(name).next()?);
    let by_clocks = || {
        let left = reading("clk")?;
        // Of several periods, the first: `40/5400+30:1800+30`.
        let period = control.split(':').next()?.rsplit('/').next()?;
        let (start, bonus) = period.split_once('+').unwrap_or((period, "0"));
        let seconds = |text: &str| text.trim().parse().ok().map(Duration::from_secs);
        let (parent, mover) = (tree[node].parent()?, !tree[node].position().turn());
        let is_first = tree[parent].position().fullmoves().get() == 1;
        let had = recorded(tree, parent, mover).or(seconds(start).filter(|_| is_first))?;

        // Lichess adds nothing for a side's first move.
        let bonus = seconds(bonus)
            .filter(|_| !is_first || left != had)
            .unwrap_or_default();
        had.checked_add(bonus)?.checked_sub(left)
    };
    reading("emt").or_else(by_clocks)
}

pub fn record(notes: &mut Notes, left: Duration) {
    // To the nearest tenth, but never to none: the move was made in time.
    let in_tenths = ((left.as_millis() + 50) / 100).max(1);
    let (seconds, tenths) = (in_tenths / 10, in_tenths % 10);
    let fraction = if tenths > 0 {
        format!(".{tenths}")
    } else {
        String::new()
    };
    notes.set_value(
        "clk",
        &format!(
            "{}:{:02}:{:02}{fraction}",
            seconds / 3600,
            seconds / 60 % 60,
            seconds % 60
        ),
    );
}

/// As a clock's face shows it: `1:05:00`, `4:07` or `0:09.4`.
pub fn face(left: Duration) -> String {
    let (seconds, minutes) = (left.as_secs() % 60, left.as_secs() / 60);
    match minutes {
        _ if left < TENTHS_BELOW => format!("0:{seconds:02}.{}", left.subsec_millis() / 100),
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// How long until the [`face`] of a running clock changes.
pub fn until_change(left: Duration) -> Duration {
    let step = if left < TENTHS_BELOW { 100 } else { 1000 };
    Duration::from_millis(u64::from(left.subsec_millis() % step) + 1)
}

fn read_reading(text: &str) -> Option<Duration> {
    let seconds = text.split(':').try_fold(0.0, |sum, part| {
        Some(sum * 60.0 + part.parse::<f64>().ok()?)
    })?;
    Some(Duration::from_millis(u64::from(
        (seconds * 1000.0).round() as u32
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_is_minutes_and_seconds() {
        assert_eq!(
            TimeControl::read("0,5+2"),
            Some(TimeControl {
                seconds: 30,
                increment: 2
            })
        );
        assert_eq!(TimeControl::read("15+10").unwrap().to_string(), "15+10");
        for wrong in ["5", "0+0", "-1+0", "nan+0", "601+0", "5+601"] {
            assert_eq!(TimeControl::read(wrong), None, "{wrong}");
        }
    }

    #[test]
    fn a_face_shows_tenths_under_ten_seconds() {
        let faces =
            [3_900_000, 247_900, 10_000, 9_450].map(|millis| face(Duration::from_millis(millis)));
        assert_eq!(faces, ["1:05:00", "4:07", "0:10", "0:09.4"]);
    }
}
