//! The places in the window.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tab {
    #[default]
    Play,
    Analyse,
    Train,
    Library,
    You,
}

impl Tab {
    pub const ALL: [Self; 5] = [
        Self::Play,
        Self::Analyse,
        Self::Train,
        Self::Library,
        Self::You,
    ];

    /// Whether it takes the whole window, where there is room.
    pub fn is_page(self) -> bool {
        matches!(self, Self::Library | Self::You)
    }

    /// As it is typed, and in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Analyse => "analyse",
            Self::Train => "train",
            Self::Library => "library",
            Self::You => "you",
        }
    }
}

/// What the Analyse tab shows above the moves. The engine stands in for a review that is not there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    Review,
    #[default]
    Engine,
    Explorer,
}
