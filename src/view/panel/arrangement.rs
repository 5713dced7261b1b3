//! Where the parts of the panel go, in one column or two.

use egui::{Rect, vec2};

use super::cut::Cut;
use crate::controller::layout::TWO_COLUMN_WIDTH;

pub struct Arrangement {
    pub header: Rect,
    pub top_player: Rect,
    pub bottom_player: Rect,
    pub moves: Rect,
    pub actions: Rect,
}

impl Arrangement {
    pub fn new(panel: Rect) -> Self {
        let is_roomy = panel.height() >= 620.0 && panel.width() >= 380.0;
        let (margin, gap) = if is_roomy {
            (vec2(20.0, 16.0), 10.0)
        } else {
            (vec2(12.0, 10.0), 8.0)
        };
        let mut column = panel.shrink2(margin);
        let has_two_columns = panel.width() >= TWO_COLUMN_WIDTH;
        let beside =
            has_two_columns.then(|| column.cut_right((column.width() * 0.44).round(), gap));
        let header = column.cut_top(32.0, gap);
        let actions = column.cut_bottom(36.0, gap);
        let player = match beside {
            Some(_) => ((column.height() - gap) / 2.0).min(88.0).floor(),
            None if is_roomy => 64.0,
            None => 50.0,
        };
        let top_player = column.cut_top(player, gap);
        let bottom_player = match beside {
            Some(_) => column.cut_top(player, gap),
            None => column.cut_bottom(player, gap),
        };
        Self {
            header,
            top_player,
            bottom_player,
            moves: beside.unwrap_or(column),
            actions,
        }
    }
}
