//! What is open around the board, and what it has to say.

use std::sync::Arc;

use shakmaty::Square;

use super::boards::Boards;
use super::geometry::{Geometry, Point, Rect};
use super::input::{Pointer, Question};
use super::layout::{Layout, PanelPlace};
use super::places::{Pane, Tab};
use super::warnings::Warnings;
use crate::controller::reply::{Answer, Reply};
use crate::settings::pieces::PieceSet;

#[derive(Clone, Debug, PartialEq)]
pub enum ScreenCommand {
    ToggleDrawer,
    /// Opens the sheet, or shuts it if it is open.
    Toggle(Sheet),
    Open(Sheet),
    CloseSheet,
    Resized(Layout),
    /// Gives the keys to the board.
    ToBoard,
    Cursor(Square),
    /// Where a banner with buttons lies over the board, if one does.
    Banner(Option<Rect>),
    /// Puts an answer where the user sees it.
    Tell(Box<Answer>),
}

/// What opens in place, over the panel.
#[derive(Clone, Debug, PartialEq)]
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
    Online,
    Browser,
    /// The long answer to a typed command.
    Output(Box<Reply>),
}

#[derive(Debug, Default)]
pub struct Screen {
    /// `None` with no window.
    pub layout: Option<Layout>,
    /// The last size that was not the full screen's.
    pub windowed_size: Option<(i32, i32)>,
    /// The tab in sight, if it would take the whole window.
    pub(super) page_tab: Option<Tab>,
    pub drawer_open: bool,
    /// Whether the user opened the drawer itself, and not just something in it.
    is_drawer_wanted: bool,
    pub pane: Pane,
    pub sheet: Option<Sheet>,
    pointer: Option<Point>,
    /// The square that the keys are on, while the board is played with them.
    pub cursor: Option<Square>,
    pub banner: Option<Rect>,
    /// Whether the user has waved away the banner for this position.
    pub is_banner_dismissed: bool,
    /// The last answer that the window had reason to show.
    pub notice: Option<Answer>,
    pub question: Option<Question>,
    pub warnings: Warnings,
    /// The user's own, once they have been read.
    pub pieces: Option<Arc<PieceSet>>,
}

impl Screen {
    pub fn geometry(&self, flipped: bool) -> Geometry {
        let layout = self.page().or(self.layout_beside_drawer()).or(self.layout);
        layout.map_or_else(Geometry::default, |layout| layout.geometry(flipped))
    }

    /// The layout, while the tab in sight takes the whole window.
    pub fn page(&self) -> Option<Layout> {
        self.layout?.as_page(self.page_tab? == Tab::Library)
    }

    pub fn has_room_for_page(&self) -> bool {
        self.layout.and_then(|it| it.as_page(true)).is_some()
    }

    pub fn is_board_under_drawer(&self) -> bool {
        self.drawer_open && self.layout_beside_drawer().is_none()
    }

    pub fn sheet_in_sight(&self) -> Option<&Sheet> {
        self.sheet.as_ref().filter(|_| self.is_panel_in_sight())
    }

    /// Whether Analyse has room for the notation beside the engine and the explorer.
    pub fn is_wide(&self) -> bool {
        self.layout.is_some_and(Layout::has_wide_panel)
    }

    /// In the Analyse tab.
    pub fn shows_explorer(&self) -> bool {
        self.pane == Pane::Explorer || self.is_wide()
    }

    pub fn is_panel_in_sight(&self) -> bool {
        self.drawer_open || !self.is_folded()
    }

    pub fn run(&mut self, command: ScreenCommand, boards: &Boards, is_full_screen: bool) {
        match command {
            ScreenCommand::ToggleDrawer => {
                self.drawer_open = !self.drawer_open && self.is_folded();
                self.is_drawer_wanted = self.drawer_open;
            }
            ScreenCommand::Toggle(sheet) => {
                // News of something else would only puzzle at the foot of another sheet.
                self.notice = None;
                match self.sheet_in_sight() {
                    Some(open) if *open == sheet => self.sheet = None,
                    _ => self.open(Some(sheet)),
                }
            }
            ScreenCommand::Open(sheet) => self.open(Some(sheet)),
            ScreenCommand::CloseSheet => self.sheet = None,
            ScreenCommand::Resized(layout) => {
                let is_first = self.layout.replace(layout).is_none();
                let has_to_show = is_first && (self.sheet.is_some() || boards.tab().is_page());
                self.drawer_open = self.is_folded() && (self.drawer_open || has_to_show);
                if !is_full_screen {
                    self.windowed_size = Some((layout.width, layout.height));
                }
            }
            ScreenCommand::ToBoard => {
                self.cursor.get_or_insert(boards.home_square());
                self.sheet = None;
                self.uncover_board();
            }
            ScreenCommand::Cursor(square) => self.cursor = Some(square),
            ScreenCommand::Banner(banner) => self.banner = banner,
            ScreenCommand::Tell(answer) => self.notice = Some(*answer),
        }
    }

    /// Follows the mouse, and returns the square that it is on.
    pub fn point(&mut self, event: Pointer, flipped: bool) -> Option<Square> {
        let (Pointer::Press(point)
        | Pointer::Move(point)
        | Pointer::Release(point)
        | Pointer::RightPress(point, _)
        | Pointer::RightRelease(point)) = event;
        self.pointer = Some(point);
        self.cursor.take_if(|_| matches!(event, Pointer::Press(_)));
        let square = self.hovered(flipped);
        if matches!(event, Pointer::Press(_)) && square.is_some() {
            self.uncover_board();
            self.drop_words();
        }
        square
    }

    pub(super) fn hovered(&self, flipped: bool) -> Option<Square> {
        let point = self.pointer?;
        let is_covered = self.banner.is_some_and(|banner| banner.contains(point))
            || self.layout?.covers(point, self.drawer_open);
        let square = self.geometry(flipped).square_at(point);
        square.filter(|_| !is_covered)
    }

    /// Brings the panel into sight, with `sheet` over it.
    pub fn open(&mut self, sheet: Option<Sheet>) {
        self.sheet = sheet;
        self.is_drawer_wanted &= self.drawer_open;
        self.drawer_open = self.is_folded();
    }

    pub fn shut(&mut self, sheet: &Sheet) {
        self.sheet.take_if(|open| open == sheet);
    }

    /// Shuts the innermost thing that is open.
    pub fn shut_one(&mut self) {
        if self.sheet.take().is_none() && !std::mem::take(&mut self.drawer_open) {
            self.is_banner_dismissed |= self.banner.is_some();
        }
    }

    /// The notice and the question. `false` if there was neither.
    pub fn drop_words(&mut self) -> bool {
        self.notice.take().is_some() | self.question.take().is_some()
    }

    /// Drops what was about the last position.
    pub fn settle(&mut self) {
        self.is_banner_dismissed = false;
        let is_passing = |sheet: &mut Sheet| matches!(sheet, Sheet::Menu | Sheet::Output(_));
        self.sheet.take_if(is_passing);
        self.drop_words();
    }

    /// Shuts the drawer if it lies over the board.
    pub fn uncover_board(&mut self) {
        self.drawer_open &= !self.is_board_under_drawer();
    }

    /// Opens the drawer beside the board, if the window has no other place for words.
    pub(super) fn make_room_for_words(&mut self) {
        let is_tight = |layout: Layout| layout.lacks_strip() && layout.beside_drawer().is_some();
        if self.layout.is_some_and(is_tight) {
            self.open(None);
        }
    }

    /// Gives the board its full size again, unless the user wants the drawer beside it.
    pub(super) fn put_drawer_away(&mut self) {
        self.drawer_open &= self.is_drawer_wanted;
        self.uncover_board();
    }

    fn layout_beside_drawer(&self) -> Option<Layout> {
        self.layout.filter(|_| self.drawer_open)?.beside_drawer()
    }

    fn is_folded(&self) -> bool {
        let panel = self.layout.map(|layout| layout.panel);
        matches!(panel, Some(PanelPlace::Folded { .. }))
    }
}
