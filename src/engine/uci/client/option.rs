//! The options that an engine declares.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionInfo {
    pub name: String,
    pub default: String,
    pub kind: OptionKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionKind {
    Check,
    Spin { min: i64, max: i64 },
    Combo(Vec<String>),
    Text,
}

/// How UCI writes a text with nothing in it.
pub(super) const EMPTY: &str = "<empty>";
pub(super) const CHESS960: &str = "UCI_Chess960";
pub(super) const LINES: &str = "MultiPV";
pub(super) const ANALYSING: &str = "UCI_AnalyseMode";

/// Options that follow from how the engine is used, not from the user's taste.
const MANAGED: [&str; 5] = [CHESS960, "Ponder", LINES, ANALYSING, "UCI_Opponent"];

impl OptionInfo {
    /// Reads the words after `option`. A button has no value, and gives `None`.
    pub(super) fn parse(words: &[&str]) -> Option<Self> {
        let words = words.strip_prefix(&["name"])?;
        let name_end = words.windows(2).position(|pair| {
            matches!(
                pair,
                ["type", "check" | "spin" | "combo" | "string" | "button"]
            )
        })?;
        let (name, [_, kind, fields @ ..]) = words.split_at(name_end) else {
            return None;
        };
        let bound = |key| values(fields, key).next()?.parse().ok();
        let kind = match *kind {
            "check" => OptionKind::Check,
            "spin" => OptionKind::Spin {
                min: bound("min").unwrap_or(i64::MIN),
                max: bound("max").unwrap_or(i64::MAX),
            },
            "combo" => OptionKind::Combo(values(fields, "var").collect()),
            "string" => OptionKind::Text,
            _ => return None,
        };
        let default = match (&kind, fields) {
            // A text may hold any word, keywords too.
            (OptionKind::Text, ["default", text @ ..]) => Some(text.join(" ")),
            _ => values(fields, "default").next(),
        };
        (!name.is_empty()).then(|| Self {
            name: name.join(" "),
            default: default.filter(|text| text != EMPTY).unwrap_or_default(),
            kind,
        })
    }

    /// UCI does not tell names apart by letter case.
    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_managed(&self) -> bool {
        MANAGED.iter().any(|name| self.is_named(name))
    }
}

impl OptionKind {
    /// What it accepts, in words.
    pub fn values(&self) -> String {
        match self {
            Self::Check => "true or false".to_owned(),
            Self::Spin { min, max } => format!("a whole number from {min} to {max}"),
            Self::Combo(choices) => choices.join(" or "),
            Self::Text => "one line of text".to_owned(),
        }
    }

    pub fn accepts(&self, value: &str) -> bool {
        match self {
            Self::Check => matches!(value, "true" | "false"),
            Self::Spin { min, max } => value.parse().is_ok_and(|n| (*min..=*max).contains(&n)),
            Self::Combo(choices) => choices.iter().any(|one| one.eq_ignore_ascii_case(value)),
            Self::Text => true,
        }
    }
}

/// What follows each `key`, up to the next keyword.
fn values<'a>(fields: &'a [&'a str], key: &'a str) -> impl Iterator<Item = String> {
    fields
        .chunk_by(|_, next| !matches!(*next, "default" | "min" | "max" | "var"))
        .filter_map(move |field| field.strip_prefix(&[key]))
        .map(|words| words.join(" "))
}
