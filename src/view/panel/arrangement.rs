//! Where the parts of the panel go, in one column or two.

use egui::{Rect, vec2};

use super::command_box;
use super::cut::Cut;
use crate::controller::layout::TWO_COLUMN_WIDTH;

pub struct Arrangement {
    pub header: Rect,
    pub game: GameParts,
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

impl Arrangement {
    pub fn new(panel: Rect) -> Self {
        let is_roomy = panel.height() >= 660.0 && panel.width() >= 380.0;
        let (margin, gap) = if is_roomy {
            (vec2(20.0, 15.0), 10.0)
        } else {
            (vec2(12.0, 10.0), 8.0)
        };
        let mut column = panel.shrink2(margin);
        let has_two_columns = panel.width() >= TWO_COLUMN_WIDTH;
        let beside =
            has_two_columns.then(|| column.cut_right((column.width() * 0.45).round(), gap));
        let header = column.cut_top(32.0, gap);
        let command_box = column.cut_bottom(command_box::HEIGHT, gap);
        let sheet = beside.unwrap_or(column);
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
            actions,
            command_box,
            sheet,
            whole: panel.shrink2(margin),
            has_two_columns,
        }
    }
}
