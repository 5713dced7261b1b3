//! How fast a game was played.

use super::account::Site;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Speed {
    Bullet,
    Blitz,
    Rapid,
    Classical,
    Correspondence,
}

impl Speed {
    pub const ALL: [Self; 5] = [
        Self::Bullet,
        Self::Blitz,
        Self::Rapid,
        Self::Classical,
        Self::Correspondence,
    ];

    /// By the time for 40 moves, with the site's limits, and Lichess's for any other game.
    pub fn of_control(control: &str, site: Option<Site>) -> Option<Self> {
        match control.split_once('/') {
            Some(("1", _)) => return Some(Self::Correspondence),
            Some(_) => return Some(Self::Classical),
            None if (control, site) == ("-", Some(Site::Lichess)) => {
                return Some(Self::Correspondence);
            }
            None => {}
        }
        let (base, increment) = control.split_once('+').unwrap_or((control, "0"));
        let seconds = |text: &str| text.parse::<f32>().ok();
        Some(match (seconds(base)? + 40.0 * seconds(increment)?, site) {
            (..180.0, _) => Self::Bullet,
            (..480.0, _) | (..600.0, Some(Site::Chesscom)) => Self::Blitz,
            (..1500.0, _) | (_, Some(Site::Chesscom)) => Self::Rapid,
            _ => Self::Classical,
        })
    }

    /// As it is typed, and in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Bullet => "bullet",
            Self::Blitz => "blitz",
            Self::Rapid => "rapid",
            Self::Classical => "classical",
            Self::Correspondence => "correspondence",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_site_has_limits_of_its_own() {
        let on = |control| Site::ALL.map(|site| Speed::of_control(control, Some(site)));
        assert_eq!(on("300+5"), [Some(Speed::Rapid), Some(Speed::Blitz)]);
        assert_eq!(on("1800"), [Some(Speed::Classical), Some(Speed::Rapid)]);
        assert_eq!(on("-"), [Some(Speed::Correspondence), None]);
        assert_eq!(on("1/86400"), [Some(Speed::Correspondence); 2]);
    }
}
