//! Layout by cutting strips off a rectangle.

use egui::Rect;

/// Each method removes a strip, and then `gap`, from one side and returns the strip.
pub trait Cut {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y((self.min.y + height).min(self.max.y));
        self.min.y = (strip.max.y + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y((self.max.y - height).max(self.min.y));
        self.max.y = (strip.min.y - gap).max(self.min.y);
        strip
    }

    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x((self.min.x + width).min(self.max.x));
        self.min.x = (strip.max.x + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x((self.max.x - width).max(self.min.x));
        self.max.x = (strip.min.x - gap).max(self.min.x);
        strip
    }
}

/// The strip of `area` that is `height` high, around its middle.
pub fn middle(area: Rect, height: f32) -> Rect {
    Rect::from_center_size(
        area.center(),
        egui::vec2(area.width(), height.min(area.height())),
    )
}
