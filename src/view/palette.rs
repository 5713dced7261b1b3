//! The colours that the settings choose: the panel's, and the squares'.

use egui::Color32;

use crate::settings::appearance::{Appearance, BoardTheme};

pub struct Palette {
    pub is_light: bool,
    pub background: Color32,
    pub card: Color32,
    pub rule: Color32,
    pub raised: Color32,
    /// Behind the move shown, or a choice that is made.
    pub current: Color32,
    /// Behind a running clock, whose digits are in `background`.
    pub lit: Color32,
    pub text: Color32,
    pub quiet_text: Color32,
    pub comment_text: Color32,
    pub disabled_text: Color32,
    pub accent: Color32,
    pub warning_text: Color32,
    pub mistake_text: Color32,
    pub danger_text: Color32,
}

/// A colour by its meaning, for what is put together before it is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Accent,
    Warning,
    Mistake,
    Danger,
}

pub const DARK: Palette = Palette {
    is_light: false,
    background: hex(0x17191c),
    card: hex(0x22252a),
    rule: hex(0x31353c),
    raised: hex(0x3d424b),
    current: hex(0x304846),
    lit: hex(0xebe6d7),
    text: hex(0xe8e9eb),
    quiet_text: hex(0x959ba5),
    comment_text: hex(0xa9c9bf),
    disabled_text: hex(0x5b616b),
    accent: hex(0x5fb49c),
    warning_text: hex(0xe8c15a),
    mistake_text: hex(0xf0a05a),
    danger_text: hex(0xef7a76),
};

const LIGHT: Palette = Palette {
    is_light: true,
    background: hex(0xeceef0),
    card: hex(0xffffff),
    rule: hex(0xe1e4e8),
    raised: hex(0xcbd0d7),
    current: hex(0xcfe8df),
    lit: hex(0x2a2e35),
    text: hex(0x1b1e23),
    quiet_text: hex(0x575e69),
    comment_text: hex(0x2c6152),
    disabled_text: hex(0xa2a8b1),
    accent: hex(0x1a735b),
    warning_text: hex(0x7d6000),
    mistake_text: hex(0xa34e00),
    danger_text: hex(0xb82e2a),
};

impl Palette {
    /// Quiet text would be too faint on a lit ground.
    pub fn quiet_unless(&self, is_lit: bool) -> Color32 {
        if is_lit { self.text } else { self.quiet_text }
    }

    pub fn of(appearance: &Appearance) -> &'static Self {
        if appearance.light_panel {
            &LIGHT
        } else {
            &DARK
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Accent => self.accent,
            Tone::Warning => self.warning_text,
            Tone::Mistake => self.mistake_text,
            Tone::Danger => self.danger_text,
        }
    }
}

/// The light square and the dark one.
pub fn squares(theme: BoardTheme) -> [Color32; 2] {
    match theme {
        BoardTheme::Green => [0xebe6d7, 0x76968b],
        BoardTheme::Brown => [0xefdcbb, 0xb58b66],
        BoardTheme::Grey => [0xdedede, 0x999999],
        BoardTheme::Contrast => [0xffffff, 0x3d8be0],
    }
    .map(hex)
}

pub(super) const fn hex(rgb: u32) -> Color32 {
    let [_, r, g, b] = rgb.to_be_bytes();
    Color32::from_rgb(r, g, b)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::theme;

    fn contrast(one: Color32, other: Color32) -> f32 {
        let [a, b] = [one, other]
            .map(egui::Rgba::from)
            .map(|it| 0.2126 * it.r() + 0.7152 * it.g() + 0.0722 * it.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_meets_wcag_aa_contrast() {
        let mut pairs = vec![
            (Color32::WHITE, theme::BLUNDER_DISC),
            (theme::WHITE_SIDE, theme::DRAWN),
        ];
        for it in [DARK, LIGHT] {
            let inks = [
                it.text,
                it.quiet_text,
                it.comment_text,
                it.accent,
                it.warning_text,
                it.mistake_text,
                it.danger_text,
            ];
            pairs.extend(
                inks.iter()
                    .flat_map(|&ink| [(ink, it.card), (ink, it.background)]),
            );
            pairs.extend([it.current, it.raised].map(|ground| (it.text, ground)));
            pairs.push((it.background, it.lit));
        }
        pairs.extend(
            BoardTheme::ALL
                .into_iter()
                .flat_map(squares)
                .map(|square| (theme::SQUARE_LABEL, square)),
        );
        for (ink, ground) in pairs {
            assert!(contrast(ink, ground) >= 4.5, "{ink:?} on {ground:?}");
        }
    }

    #[test]
    fn the_high_contrast_board_tells_its_squares_apart_by_brightness() {
        let [light, dark] = squares(BoardTheme::Contrast);
        assert!(contrast(light, dark) >= 3.0);
    }
}
