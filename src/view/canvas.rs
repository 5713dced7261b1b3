//! Smooth shapes, letters and pieces on a square picture. Lengths are fractions of its side.

use egui::{Color32, Vec2};
use image::RgbaImage;
use resvg::tiny_skia::{
    self, ColorU8, FillRule, FilterQuality, GradientStop, LineJoin, Paint, PathBuilder, Pixmap,
    PixmapPaint, Point, RadialGradient, Rect, SpreadMode, Stroke, Transform,
};
use resvg::usvg;
use shakmaty::{ByColor, ByRole, Piece};
use skrifa::instance::Size;
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{FontRef, MetadataProvider};

use super::theme;
use crate::settings::pieces::Picture;

macro_rules! piece_set {
    ($color:literal) => {
        ByRole {
            pawn: include_str!(concat!("../../assets/pieces/", $color, "P.svg")),
            knight: include_str!(concat!("../../assets/pieces/", $color, "N.svg")),
            bishop: include_str!(concat!("../../assets/pieces/", $color, "B.svg")),
            rook: include_str!(concat!("../../assets/pieces/", $color, "R.svg")),
            queen: include_str!(concat!("../../assets/pieces/", $color, "Q.svg")),
            king: include_str!(concat!("../../assets/pieces/", $color, "K.svg")),
        }
    };
}

const PIECES: ByColor<ByRole<&str>> = ByColor {
    white: piece_set!("w"),
    black: piece_set!("b"),
};

pub struct Canvas {
    pixmap: Pixmap,
    side: f32,
}

impl Canvas {
    pub fn new(side: u32) -> Self {
        Self::spanning(side, [1, 1])
    }

    /// A picture of several squares, each of `side` pixels.
    pub fn spanning(side: u32, [columns, rows]: [u32; 2]) -> Self {
        let side = side.max(1);
        let pixmap = Pixmap::new(side * columns, side * rows).expect("no side is zero");
        Self {
            pixmap,
            side: side as f32,
        }
    }

    /// The picture with straight alpha, which is what textures and image files hold.
    pub fn into_image(self) -> RgbaImage {
        let (width, height) = (self.pixmap.width(), self.pixmap.height());
        RgbaImage::from_vec(width, height, self.pixmap.take_demultiplied())
            .expect("four bytes a pixel")
    }

    /// `piece`, centred, at `size`.
    pub fn piece(&mut self, piece: Piece, size: f32) {
        let svg = usvg::Tree::from_str(
            PIECES[piece.color][piece.role],
            &usvg::Options::default(),
            &usvg::Resolvers::default(),
        )
        .expect("the built-in pieces are valid SVG");
        self.drawing(&svg, size);
    }

    /// A piece of the user's, centred, at `size`.
    pub fn picture(&mut self, picture: &Picture, size: f32) {
        let image = match picture {
            Picture::Drawing(svg) => return self.drawing(svg, size),
            Picture::Pixels(image) => image,
        };
        let Some(mut pixmap) = Pixmap::new(image.width(), image.height()) else {
            return;
        };
        for (to, from) in pixmap.pixels_mut().iter_mut().zip(image.pixels()) {
            *to = ColorU8::from_rgba(from[0], from[1], from[2], from[3]).premultiply();
        }
        let paint = PixmapPaint {
            quality: FilterQuality::Bicubic,
            ..PixmapPaint::default()
        };
        let transform = self.fitting([image.width() as f32, image.height() as f32], size);
        self.pixmap
            .draw_pixmap(0, 0, pixmap.as_ref(), &paint, transform, None);
    }

    fn drawing(&mut self, svg: &usvg::Tree, size: f32) {
        let transform = self.fitting([svg.size().width(), svg.size().height()], size);
        resvg::render(svg, transform, &mut self.pixmap.as_mut());
    }

    /// Centres a picture, with its longer side at `size`.
    fn fitting(&self, [width, height]: [f32; 2], size: f32) -> Transform {
        let scale = self.side * size / width.max(height);
        let [left, top] = [width, height].map(|length| (self.side - scale * length) / 2.0);
        Transform::from_scale(scale, scale).post_translate(left, top)
    }

    pub fn disc(&mut self, radius: f32, color: Color32) {
        self.fill(PathBuilder::from_circle(0.5, 0.5, radius), &paint(color));
    }

    pub fn ring(&mut self, radius: f32, width: f32, color: Color32) {
        let circle = PathBuilder::from_circle(0.5, 0.5, radius);
        self.stroke(
            circle,
            Stroke {
                width,
                ..Stroke::default()
            },
            color,
        );
    }

    pub fn arrow(&mut self, from: Vec2, to: Vec2, color: Color32) {
        let along = (to - from).normalized();
        let (tail, neck) = (from + along * 0.28, to - along * 0.42);
        let (shaft, barb) = (along.rot90() * 0.085, along.rot90() * 0.24);
        let mut outline = PathBuilder::new();
        outline.move_to(to.x, to.y);
        for corner in [
            neck + barb,
            neck + shaft,
            tail + shaft,
            tail - shaft,
            neck - shaft,
            neck - barb,
        ] {
            outline.line_to(corner.x, corner.y);
        }
        self.fill(outline.finish(), &paint(color));
    }

    /// A border along the inside of the edges.
    pub fn frame(&mut self, width: f32, color: Color32) {
        self.stroke(
            Some(inset_square(0.0)),
            Stroke {
                width: 2.0 * width,
                ..Stroke::default()
            },
            color,
        );
    }

    pub fn rounded_square(&mut self, radius: f32, color: Color32) {
        let core = inset_square(radius);
        self.fill(Some(core.clone()), &paint(color));
        let rim = Stroke {
            width: 2.0 * radius,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };
        self.stroke(Some(core), rim, color);
    }

    /// `color` in the middle, fading out towards the corners.
    pub fn glow(&mut self, color: Color32) {
        let stop = |at, opacity| {
            let mut color = skia_color(color);
            color.apply_opacity(opacity);
            GradientStop::new(at, color)
        };
        let centre = Point::from_xy(0.5, 0.5);
        let stops = vec![stop(0.35, 1.0), stop(1.0, 0.0)];
        let gradient = RadialGradient::new(
            centre,
            0.0,
            centre,
            0.7,
            stops,
            SpreadMode::Pad,
            Transform::identity(),
        );
        if let Some(shader) = gradient {
            self.fill(
                Some(inset_square(0.0)),
                &Paint {
                    shader,
                    ..Paint::default()
                },
            );
        }
    }

    /// `letter` in semibold Inter, centred, with its baseline on a whole pixel.
    pub fn text(&mut self, text: &str, size: f32, color: Color32) {
        let font = FontRef::new(theme::INTER).expect("the built-in font is valid");
        let (pixels, weight) = (
            Size::new(size * self.side),
            font.axes().location([("wght", 600.0)]),
        );
        let (mut whole, mut x) = (PathBuilder::new(), 0.0);
        for id in text.chars().filter_map(|letter| font.charmap().map(letter)) {
            let mut pen = Pen(PathBuilder::new());
            let drawn = font.outline_glyphs().get(id).and_then(|outline| {
                outline
                    .draw(DrawSettings::unhinted(pixels, &weight), &mut pen)
                    .ok()
            });
            if let Some(glyph) =
                drawn.and_then(|_| pen.0.finish()?.transform(Transform::from_translate(x, 0.0)))
            {
                whole.push_path(&glyph);
            }
            x += font
                .glyph_metrics(pixels, &weight)
                .advance_width(id)
                .unwrap_or_default();
        }
        if let Some(path) = whole.finish() {
            let left = (self.side - path.bounds().left() - path.bounds().right()) / 2.0;
            let baseline = (self.side * (0.5 + 0.34 * size)).round();
            let upright = Transform::from_scale(1.0, -1.0).post_translate(left, baseline);
            self.pixmap
                .fill_path(&path, &paint(color), FillRule::Winding, upright, None);
        }
    }

    fn fill(&mut self, path: Option<tiny_skia::Path>, paint: &Paint<'_>) {
        if let Some(path) = path {
            let to_pixels = Transform::from_scale(self.side, self.side);
            self.pixmap
                .fill_path(&path, paint, FillRule::Winding, to_pixels, None);
        }
    }

    fn stroke(&mut self, path: Option<tiny_skia::Path>, stroke: Stroke, color: Color32) {
        self.fill(
            path.and_then(|path| path.stroke(&stroke, self.side)),
            &paint(color),
        );
    }
}

fn inset_square(inset: f32) -> tiny_skia::Path {
    let rect = Rect::from_ltrb(inset, inset, 1.0 - inset, 1.0 - inset);
    PathBuilder::from_rect(rect.expect("the inset is under a half"))
}

fn skia_color(color: Color32) -> tiny_skia::Color {
    let [r, g, b, a] = color.to_srgba_unmultiplied();
    tiny_skia::Color::from_rgba8(r, g, b, a)
}

fn paint(color: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(skia_color(color));
    paint
}

struct Pen(PathBuilder);

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        self.0.quad_to(cx, cy, x, y);
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.0.cubic_to(ax, ay, bx, by, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
