//! How the game is being shown.

use shakmaty::{Color, Square};

use super::command::Query;
use super::geometry::{Geometry, Point, Rect};
use super::layout::{Layout, Panel};
use super::reply::Reply;

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenCommand {
    Flip,
    ToggleDrawer,
    /// Opens the sheet, or shuts it if it is open.
    Toggle(Sheet),
    Open(Sheet),
    CloseSheet,
    Resized(Layout),
    /// Where a banner with buttons lies over the board, if one does.
    Banner(Option<Rect>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Play,
    Analyse,
    Train,
    Library,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Play, Self::Analyse, Self::Train, Self::Library];

    pub fn name(self) -> &'static str {
        match self {
            Self::Play => "Play",
            Self::Analyse => "Analyse",
            Self::Train => "Train",
            Self::Library => "Library",
        }
    }
}

/// What opens in place, over the panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    NewGame {
        from_here: bool,
    },
    Settings,
    Keys,
    About,
    Engines,
    Annotate,
    Details,
    /// Those of a pasted text.
    Games,
    Collections,
    Filters,
    Browser,
    /// The long answer to a typed command.
    Output(Query),
}

#[derive(Clone, Debug, Default)]
pub struct Screen {
    /// `None` with no window.
    pub layout: Option<Layout>,
    pub tab: Tab,
    pub flipped: bool,
    /// How the open game stood, while another is on the board.
    pub(super) game_flipped: Option<bool>,
    /// The last size that was not the full screen's.
    pub(super) windowed_size: Option<(i32, i32)>,
    pub drawer_open: bool,
    /// Whether the user opened the drawer itself, and not just something in it.
    is_drawer_wanted: bool,
    pub sheet: Option<Sheet>,
    pub pointer: Option<Point>,
    pub banner: Option<Rect>,
    /// Whether the user has waved away the banner for this position.
    pub is_banner_dismissed: bool,
}

impl Screen {
    /// The side whose pieces start at the bottom.
    pub fn bottom(&self) -> Color {
        Color::from_black(self.flipped)
    }

    pub(super) fn is_game_flipped(&self) -> bool {
        self.game_flipped.unwrap_or(self.flipped)
    }

    pub fn geometry(&self) -> Geometry {
        let layout = self.layout_beside_drawer().or(self.layout);
        layout.map_or_else(Geometry::default, |layout| layout.geometry(self.flipped))
    }

    fn layout_beside_drawer(&self) -> Option<Layout> {
        self.layout.filter(|_| self.drawer_open)?.beside_drawer()
    }

    pub fn is_board_under_drawer(&self) -> bool {
        self.drawer_open && self.layout_beside_drawer().is_none()
    }

    /// Shuts the drawer if it lies over the board.
    pub(super) fn uncover_board(&mut self) {
        self.drawer_open &= !self.is_board_under_drawer();
    }

    /// Opens the drawer beside the board, if the window has no other place for words.
    pub(super) fn make_room_for_words(&mut self) {
        if self
            .layout
            .is_some_and(|it| it.lacks_strip() && it.beside_drawer().is_some())
        {
            self.open(None);
        }
    }

    /// Gives the board its full size again, unless the user wants the drawer beside it.
    pub(super) fn put_drawer_away(&mut self) {
        self.drawer_open &= self.is_drawer_wanted;
        self.uncover_board();
    }

    /// The square that a click would reach now.
    pub fn hovered(&self) -> Option<Square> {
        let point = self.pointer.filter(|&point| !self.is_covered(point))?;
        self.geometry().square_at(point)
    }

    pub(super) fn is_covered(&self, point: Point) -> bool {
        self.banner.is_some_and(|banner| banner.contains(point))
            || self
                .layout
                .is_some_and(|layout| layout.covers(point, self.drawer_open))
    }

    pub(super) fn run(&mut self, command: ScreenCommand) -> Reply {
        match command {
            ScreenCommand::Flip => {
                self.flipped = !self.flipped;
                return Reply::Flipped;
            }
            ScreenCommand::ToggleDrawer => {
                self.drawer_open = !self.drawer_open && self.is_folded();
                self.is_drawer_wanted = self.drawer_open;
            }
            ScreenCommand::Toggle(sheet) if self.sheet_in_sight() == Some(&sheet) => {
                self.sheet = None
            }
            ScreenCommand::Toggle(sheet) | ScreenCommand::Open(sheet) => self.open(Some(sheet)),
            ScreenCommand::CloseSheet => self.sheet = None,
            ScreenCommand::Resized(layout) => {
                let is_first = self.layout.replace(layout).is_none();
                self.drawer_open = self.is_folded()
                    && (self.drawer_open
                        || is_first && (self.sheet.is_some() || self.tab == Tab::Library));
            }
            ScreenCommand::Banner(banner) => self.banner = banner,
        }
        Reply::Quiet
    }

    /// Brings the panel into sight, with `sheet` over it.
    pub(super) fn open(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.is_drawer_wanted &= self.drawer_open;
        self.drawer_open = self.is_folded();
    }

    /// Shuts the innermost thing that is open.
    pub(super) fn shut_one(&mut self) {
        if self.sheet.take().is_none() && !std::mem::take(&mut self.drawer_open) {
            self.is_banner_dismissed |= self.banner.is_some();
        }
    }

    pub fn sheet_in_sight(&self) -> Option<&Sheet> {
        self.sheet.as_ref().filter(|_| self.is_panel_in_sight())
    }

    pub fn is_panel_in_sight(&self) -> bool {
        self.drawer_open || !self.is_folded()
    }

    fn is_folded(&self) -> bool {
        self.layout
            .is_some_and(|layout| matches!(layout.panel, Panel::Folded { .. }))
    }
}
