//! Type, and the colours that no setting changes.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{Color32, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Stroke};
use shakmaty::ByColor;

use super::palette::{Palette, hex};

pub const SQUARE_LABEL: Color32 = hex(0x17211e);
pub const LAST_MOVE: Color32 = hex(0xf0cf55);
pub const SELECTION: Color32 = hex(0x3b82c4);

pub const PREMOVE: Color32 = hex(0x8f7fd1);
pub const GREEN_INK: Color32 = hex(0x1f9d74);
pub const YELLOW_INK: Color32 = hex(0xe69b19);

/// Behind a small piece in the panel.
pub const CHIPS: ByColor<Color32> = ByColor {
    white: hex(0x5b616b),
    black: hex(0xb4bac3),
};
/// The two sides and the draws between them, in bars and graphs.
pub const WHITE_SIDE: Color32 = hex(0xebe6d7);
pub const DRAWN: Color32 = hex(0x5b616b);
/// Black's share of a bar or a graph.
pub const BLACK_SHARE: Color32 = hex(0x3d424b);
pub const BLACK_SIDE: Color32 = hex(0x17191c);
pub const DANGER: Color32 = hex(0xd9534f);
/// Dark enough for a white sign.
pub const BLUNDER_DISC: Color32 = hex(0xcc403c);

pub const CARD_RADIUS: f32 = 10.0;
pub const BUTTON_RADIUS: f32 = 8.0;

/// Inter, with every weight in one file.
pub const INTER: &[u8] = ttf_inter::REGULAR;

pub fn regular(size: f32) -> FontId {
    font(size, FontFamily::Proportional)
}

pub fn medium(size: f32) -> FontId {
    font(size, family("medium"))
}

pub fn semibold(size: f32) -> FontId {
    font(size, family("semibold"))
}

pub fn icons(size: f32) -> FontId {
    font(size, family("icons"))
}

/// A size that follows from the room in a tiny window can be zero or less, which egui cannot draw.
fn font(size: f32, family: FontFamily) -> FontId {
    FontId::new(size.max(1.0), family)
}

fn family(name: &str) -> FontFamily {
    FontFamily::Name(name.into())
}

/// Gives egui our fonts, and our look for the few parts that it draws itself.
pub fn install(context: &egui::Context) {
    context.set_fonts(fonts());
    context.set_theme(egui::Theme::Dark);
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.global_style_mut(|style| {
        // A frame is dear under software OpenGL, so nothing fades, glides or blinks.
        style.animation_time = 0.0;
        style.scroll_animation = egui::style::ScrollAnimation::none();
        style.visuals.text_cursor.blink = false;
        style.interaction.selectable_labels = false;
        style.override_font_id = Some(regular(13.0));
        style.spacing.menu_margin = egui::Margin::symmetric(9, 6);
        style.spacing.scroll = egui::style::ScrollStyle::floating();
        // egui would take a jump past a list's former end for a pull, and spring back from it.
        style.spacing.scroll.kinetic.rubber_band = false;
        style.spacing.scroll.bar_width = 8.0;
        style.spacing.scroll.floating_width = 4.0;
        style.spacing.scroll.dormant_handle_opacity = 0.3;
        style.spacing.scroll.active_background_opacity = 0.0;
        style.spacing.scroll.fade.strength = 0.0;
        style.visuals.popup_shadow = egui::Shadow::NONE;
    });
}

/// Colours those parts.
pub fn apply(ui: &mut egui::Ui, colors: &Palette) {
    if ui.visuals().override_text_color == Some(colors.text) {
        return;
    }
    ui.ctx().global_style_mut(|style| {
        let visuals = &mut style.visuals;
        let stock = if colors.is_light {
            egui::Visuals::light()
        } else {
            egui::Visuals::dark()
        };
        visuals.widgets = stock.widgets;
        visuals.override_text_color = Some(colors.text);
        visuals.selection.bg_fill = colors.current;
        visuals.selection.stroke.color = colors.text;
        visuals.text_cursor.stroke = Stroke::new(1.5, colors.accent);
        visuals.window_fill = colors.rule;
        visuals.window_stroke = Stroke::new(1.0, colors.raised);
    });
    ui.reset_style();
}

fn fonts() -> FontDefinitions {
    let inter = |weight: f32| {
        let coords = VariationCoords::new([(b"wght", weight)]);
        FontData::from_static(INTER).tweak(FontTweak {
            coords,
            hinting: Some(false),
            ..FontTweak::default()
        })
    };
    let lucide = FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(FontTweak {
        hinting: Some(false),
        ..FontTweak::default()
    });
    let mut fonts = FontDefinitions::empty();
    for (family, data) in [
        (FontFamily::Proportional, inter(400.0)),
        (FontFamily::Monospace, inter(400.0)),
        (family("medium"), inter(500.0)),
        (family("semibold"), inter(600.0)),
        (family("icons"), lucide),
    ] {
        fonts.font_data.insert(family.to_string(), Arc::new(data));
        fonts
            .families
            .insert(family.clone(), vec![family.to_string()]);
    }
    fonts
}
