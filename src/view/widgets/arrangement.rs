//! Where the parts of the panel go, in one column or two.

use egui::{Rect, vec2};

use super::cut::Cut;
use crate::controller::shared::layout::TWO_COLUMN_WIDTH;

pub const COMMAND_BOX_HEIGHT: f32 = 38.0;

pub struct Arrangement {
    pub header: Rect,
    pub game: GameParts,
    /// For the other tabs, in place of the game and its actions.
    pub columns: Columns,
    /// In the left margin.
    pub bar: Rect,
    pub actions: Rect,
    pub command_box: Rect,
    /// Where a sheet or the editor goes.
    pub sheet: Rect,
    /// All but the margins.
    pub whole: Rect,
    /// Whether that leaves the players and the buttons in sight.
    pub has_two_columns: bool,
}

pub struct GameParts {
    pub top_player: Rect,
    pub bottom_player: Rect,
    pub moves: Rect,
}

/// The room between the header and the command box, and beside them where the panel is wide.
#[derive(Clone, Copy)]
pub struct Columns {
    main: Rect,
    beside: Option<Rect>,
    pub gap: f32,
}

impl Columns {
    /// The first card: a column of its own, or else `height` as far as that leaves `rest`.
    pub fn first(&mut self, height: f32, rest: f32) -> Rect {
        const LEAST: f32 = 100.0;
        match self.beside {
            Some(_) => self.main,
            None => self.main.cut_top(
                height.min(self.main.height() - rest - self.gap).max(LEAST),
                self.gap,
            ),
        }
    }

    pub fn first_width(&self) -> f32 {
        self.main.width()
    }

    /// What the first card leaves.
    pub fn second(&self) -> Rect {
        self.beside.unwrap_or(self.main)
    }

    /// Gives up the strip where suggestions for the command box go.
    pub fn end_above(&mut self, strip: Rect) {
        self.main.max.y = strip.min.y - self.gap;
    }
}

impl Arrangement {
    /// A panel that `is_beside` the board has height enough for one column.
    pub fn new(panel: Rect, is_beside: bool) -> Self {
        let is_roomy = panel.height() >= 660.0 && panel.width() >= 380.0;
        let (margin, gap) = if is_roomy {
            (vec2(20.0, 15.0), 10.0)
        } else {
            (vec2(12.0, 10.0), 8.0)
        };
        let mut column = panel.shrink2(margin);
        let has_two_columns = !is_beside && panel.width() >= TWO_COLUMN_WIDTH;
        let beside =
            has_two_columns.then(|| column.cut_right((column.width() * 0.45).round(), gap));
        let header = column.cut_top(32.0, gap);
        let command_box = column.cut_bottom(COMMAND_BOX_HEIGHT, gap);
        let sheet = beside.unwrap_or(column);
        let columns = Columns {
            main: column,
            beside,
            gap,
        };
        let bar = panel
            .with_max_x(panel.min.x + margin.x)
            .shrink2(vec2(margin.x / 4.0, margin.y));
        let actions = column.cut_bottom(36.0, gap);
        let player = match beside {
            Some(_) => ((column.height() - gap) / 2.0).min(88.0).floor(),
            None if is_roomy => 64.0,
            None if panel.height() >= 540.0 => 52.0,
            None => 34.0,
        };
        let top_player = column.cut_top(player, gap);
        let bottom_player = if has_two_columns {
            column.cut_top(player, gap)
        } else {
            column.cut_bottom(player, gap)
        };
        let game = GameParts {
            top_player,
            bottom_player,
            moves: beside.unwrap_or(column),
        };
        Self {
            header,
            game,
            columns,
            bar,
            actions,
            command_box,
            sheet,
            whole: panel.shrink2(margin),
            has_two_columns,
        }
    }
}
