//! How a window of any shape is shared between the board and the panel.

use super::geometry::{Geometry, Point, Rect};

// Sizes in points, which are pixels at a scale of 1.
const PANEL_WIDTH: (f32, f32) = (280.0, 900.0);
/// Beside the board, a panel this wide has room for two columns of cards.
const WIDE_PANEL: f32 = 620.0;
const PANEL_HEIGHT: (f32, f32) = (440.0, 640.0);
/// Below a board this wide, the panel has room for two columns and so needs less height.
pub const TWO_COLUMN_WIDTH: f32 = 580.0;
const TWO_COLUMN_HEIGHT: f32 = 260.0;
const LEAST_PAGE: (f32, f32) = (1080.0, 660.0);
const LEAST_PAGE_ALONE: (f32, f32) = (560.0, 480.0);
/// What a page has to the right of its board, and above it.
const PAGE_CORNER: (f32, f32) = (20.0, 57.0);
const DRAWER_WIDTH: f32 = 344.0;
const DRAWER_HEIGHT: f32 = 300.0;
/// The board shrinks for the open drawer down to this, and is covered by it beyond that.
const LEAST_BOARD: f32 = 240.0;
const DRAWER_BUTTON: f32 = 32.0;
const DRAWER_BUTTON_MARGIN: f32 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub width: i32,
    pub height: i32,
    /// Pixels to a point in the panel.
    pub scale: f32,
    pub panel: PanelPlace,
    origin: Point,
    square: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PanelPlace {
    /// Beside or below the board.
    Fixed(Rect),
    /// Behind `button`, to open as `drawer`. `spare` is what the board leaves while it is shut.
    Folded {
        button: Rect,
        drawer: Rect,
        spare: Rect,
    },
}

impl Layout {
    pub fn new(width: i32, height: i32, display_scale: f32) -> Self {
        let scale = fitting_scale(width, height, display_scale);
        let mut layout = Self::board_alone(width, height, scale);
        layout.panel = match layout.make_room_for_panel() {
            Some(rect) => PanelPlace::Fixed(rect),
            None => layout.make_room_for_drawer(),
        };
        layout
    }

    /// With the panel enlarged by `zoom`, but not so far that it would have to fold.
    pub fn zoomed(width: i32, height: i32, display_scale: f32, zoom: f32) -> Self {
        let at = |zoom: f32| Self::new(width, height, display_scale * zoom);
        let is_fixed = |layout: &Self| matches!(layout.panel, PanelPlace::Fixed(_));
        let smaller =
            std::iter::successors(Some(zoom), |it| (*it > 1.0).then(|| (it - 0.125).max(1.0)));
        smaller.map(at).find(is_fixed).unwrap_or_else(|| at(zoom))
    }

    fn board_alone(width: i32, height: i32, scale: f32) -> Self {
        let square = width.min(height) / 8;
        Self {
            width,
            height,
            scale,
            square,
            origin: Point {
                x: (width - 8 * square) / 2,
                y: (height - 8 * square) / 2,
            },
            panel: PanelPlace::Fixed(Rect::default()),
        }
    }

    pub fn geometry(self, flipped: bool) -> Geometry {
        Geometry {
            origin: self.origin,
            square: self.square,
            flipped,
        }
    }

    /// The layout with the board shrunk into what the open drawer leaves, if that is enough.
    pub fn beside_drawer(self) -> Option<Self> {
        let PanelPlace::Folded { drawer, .. } = self.panel else {
            return None;
        };
        let (width, height) = if drawer.y > 0 {
            (self.width, drawer.y)
        } else {
            (drawer.x, self.height)
        };
        (width.min(height) >= self.pixels(LEAST_BOARD)).then(|| {
            let Self { origin, square, .. } = Self::board_alone(width, height, self.scale);
            Self {
                origin,
                square,
                ..self
            }
        })
    }

    pub fn is_panel_beside_board(self) -> bool {
        self.width > self.height
    }

    /// With all the window for the panel, and a small board in its top right corner or out of sight.
    pub fn as_page(self, has_board: bool) -> Option<Self> {
        let (right, top) = (self.pixels(PAGE_CORNER.0), self.pixels(PAGE_CORNER.1));
        let square = (self.width * 23 / 100).min(self.height * 42 / 100) / 8;
        let least = if has_board {
            LEAST_PAGE
        } else {
            LEAST_PAGE_ALONE
        };
        let has_room = self.width >= self.pixels(least.0) && self.height >= self.pixels(least.1);
        (has_room && matches!(self.panel, PanelPlace::Fixed(_))).then_some(Self {
            square,
            origin: Point {
                x: self.width - if has_board { right + 8 * square } else { 0 },
                y: top,
            },
            panel: PanelPlace::Fixed(Rect::new(0, 0, self.width, self.height)),
            ..self
        })
    }

    pub fn has_wide_panel(self) -> bool {
        self.is_panel_beside_board()
            && matches!(self.panel, PanelPlace::Fixed(panel) if panel.width >= self.pixels(WIDE_PANEL))
    }

    /// Whether the board leaves too little of the window for a sentence.
    pub fn lacks_strip(self) -> bool {
        const LEAST_STRIP: (f32, f32) = (140.0, 70.0);
        matches!(self.panel, PanelPlace::Folded { spare, .. }
            if spare.width < self.pixels(LEAST_STRIP.0) || spare.height < self.pixels(LEAST_STRIP.1))
    }

    /// Whether the drawer or its button hides `point`.
    pub fn covers(self, point: Point, drawer_open: bool) -> bool {
        match self.panel {
            PanelPlace::Fixed(_) => false,
            PanelPlace::Folded { drawer, .. } if drawer_open => drawer.contains(point),
            PanelPlace::Folded { button, .. } => button.contains(point),
        }
    }

    /// Centres the board and the panel together, if both fit.
    fn make_room_for_panel(&mut self) -> Option<Rect> {
        let board = 8 * self.square;
        let (right, below) = (self.width - board, self.height - board);
        let has_two_columns = self.width >= self.pixels(TWO_COLUMN_WIDTH);
        let least_height = if has_two_columns {
            TWO_COLUMN_HEIGHT
        } else {
            PANEL_HEIGHT.0
        };
        if right >= self.pixels(PANEL_WIDTH.0) {
            let width = right.min(self.pixels(PANEL_WIDTH.1));
            self.origin.x = (right - width) / 2;
            Some(Rect::new(self.origin.x + board, 0, width, self.height))
        } else if below >= self.pixels(least_height) {
            let height = below.min(self.pixels(PANEL_HEIGHT.1));
            self.origin.y = (below - height) / 2;
            Some(Rect::new(0, self.origin.y + board, self.width, height))
        } else {
            None
        }
    }

    /// Pushes the board aside where that frees a strip for the drawer's button.
    fn make_room_for_drawer(&mut self) -> PanelPlace {
        let board = 8 * self.square;
        let (side, margin) = (
            self.pixels(DRAWER_BUTTON),
            self.pixels(DRAWER_BUTTON_MARGIN),
        );
        let in_corner_of = |strip: Rect| {
            Rect::new(
                strip.x + strip.width - side - margin,
                strip.y + margin,
                side,
                side,
            )
        };
        let (spare, button);
        if self.width - board >= side + 2 * margin {
            self.origin.x = 0;
            spare = Rect::new(board, 0, self.width - board, self.height);
            button = in_corner_of(spare);
        } else if self.height - board >= side + 2 * margin {
            self.origin.y = 0;
            spare = Rect::new(0, board, self.width, self.height - board);
            button = in_corner_of(spare);
        } else {
            // The piece set leaves this much of a square's top corners empty.
            let side = self.square * 22 / 100;
            spare = Rect::default();
            button = Rect::new(self.origin.x + board - side, self.origin.y, side, side);
        }
        PanelPlace::Folded {
            button,
            drawer: self.drawer(),
            spare,
        }
    }

    /// At the foot of a tall window that has room for two columns, and else at the right.
    fn drawer(self) -> Rect {
        if self.height > self.width && self.width >= self.pixels(TWO_COLUMN_WIDTH) {
            let height = self.pixels(DRAWER_HEIGHT);
            Rect::new(0, self.height - height, self.width, height)
        } else {
            let width = self.pixels(DRAWER_WIDTH).min(self.width);
            Rect::new(self.width - width, 0, width, self.height)
        }
    }

    fn pixels(self, points: f32) -> i32 {
        (points * self.scale).round() as i32
    }
}

/// The display's scale, or less in a window too small for a whole panel. It shrinks in steps,
/// since each new scale draws every glyph again.
fn fitting_scale(width: i32, height: i32, display_scale: f32) -> f32 {
    let room = (width as f32 / PANEL_WIDTH.0).min(height as f32 / PANEL_HEIGHT.0);
    display_scale.min((room * 8.0).floor() / 8.0).max(0.5)
}
