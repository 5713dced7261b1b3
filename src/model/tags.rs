//! A game's tags: names, event, date, result and whatever else a file says.

use shakmaty::Color;

/// Name and value pairs, in the order that they were first set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|tag| tag.0 == name).map(|tag| tag.1)
    }

    /// The value, unless it only says that it is not known, as `?` and `????.??.??` do.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name)
            .filter(|value| !value.trim_matches(['?', '.', '-', ' ']).is_empty())
    }

    pub fn player(&self, color: Color) -> Option<&str> {
        self.known(player_tag(color))
    }

    pub fn rating(&self, color: Color) -> Option<&str> {
        self.known(color.fold_wb("WhiteElo", "BlackElo"))
    }

    pub fn set_player(&mut self, color: Color, name: impl Into<String>) {
        self.set(player_tag(color), name);
    }

    /// The side that a study wants at the bottom of the board.
    pub fn orientation(&self) -> Option<Color> {
        let side = self.get("Orientation")?.trim();
        side.to_ascii_lowercase().parse().ok()
    }

    /// The name of a study's chapter. Older exports of Lichess have it only in the event, after
    /// the study's name.
    pub fn chapter(&self) -> Option<&str> {
        let in_event = || {
            let is_study = self
                .get("Site")
                .is_some_and(|it| it.contains("lichess.org/study/"));
            Some(self.get("Event").filter(|_| is_study)?.split_once(": ")?.1)
        };
        self.known("ChapterName").or_else(in_event)
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        match self.0.iter_mut().find(|tag| tag.0 == name) {
            Some(tag) => tag.1 = value.into(),
            None => self.0.push((name.to_owned(), value.into())),
        }
    }

    pub fn remove(&mut self, name: &str) {
        self.0.retain(|tag| tag.0 != name);
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (&**name, &**value))
    }
}

pub fn player_tag(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}

/// As much of a PGN date as is known: `2024.??.??` is `2024`.
pub fn known_date(date: &str) -> String {
    date.replace(".??", "").replace('?', "")
}
