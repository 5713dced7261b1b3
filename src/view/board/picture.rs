//! A scene drawn without a display: a position as PNG, and a game as GIF.

use std::collections::HashMap;
use std::io::Cursor;
use std::sync::Arc;

use image::codecs::gif::{GifEncoder, Repeat};
use image::{Delay, Frame, ImageFormat, ImageResult, Rgba, RgbaImage, imageops};

use super::scene::{Item, Scene};
use crate::controller::shared::geometry::{Geometry, Point};
use crate::model::tree::{Node, NodeId, Tree};
use crate::settings::appearance::BoardTheme;
use crate::settings::pieces::PieceSet;
use crate::view::sprite::Sprite;

/// In pixels.
pub const PNG_SIDE: u16 = 800;
pub const GIF_SIDE: u16 = 480;

pub struct Painter {
    geometry: Geometry,
    board: BoardTheme,
    pieces: Option<Arc<PieceSet>>,
    sprites: HashMap<Sprite, RgbaImage>,
}

impl Painter {
    /// The picture's side is the largest multiple of 8 within `side`.
    pub fn new(side: u16, flipped: bool) -> Self {
        let geometry = Geometry {
            origin: Point::default(),
            square: i32::from(side / 8).max(1),
            flipped,
        };
        Self {
            geometry,
            board: BoardTheme::default(),
            pieces: None,
            sprites: HashMap::new(),
        }
    }

    /// With the user's own board and pieces.
    pub fn dressed(self, board: BoardTheme, pieces: Option<Arc<PieceSet>>) -> Self {
        Self {
            board,
            pieces,
            ..self
        }
    }

    pub fn png(&mut self, node: &Node) -> ImageResult<Vec<u8>> {
        let mut file = Cursor::new(Vec::new());
        self.paint(node).write_to(&mut file, ImageFormat::Png)?;
        Ok(file.into_inner())
    }

    /// A frame for each position of the main line, resting on the last before it starts again.
    pub fn gif(&mut self, tree: &Tree) -> ImageResult<Vec<u8>> {
        const MOVE_MS: u32 = 1000;
        const LAST_MS: u32 = 4000;
        // How many pixels the palette skips for each that it learns from.
        const PALETTE_SPEED: i32 = 20;
        let mut file = Vec::new();
        let mut encoder = GifEncoder::new_with_speed(&mut file, PALETTE_SPEED);
        encoder.set_repeat(Repeat::Infinite)?;
        let frame = |id: NodeId| {
            let delay = tree[id].next().map_or(LAST_MS, |_| MOVE_MS);
            Frame::from_parts(
                self.paint(&tree[id]),
                0,
                0,
                Delay::from_numer_denom_ms(delay, 1),
            )
        };
        encoder.encode_frames(
            std::iter::once(Tree::ROOT)
                .chain(tree.line_after(Tree::ROOT))
                .map(frame),
        )?;
        drop(encoder);
        Ok(file)
    }

    fn paint(&mut self, node: &Node) -> RgbaImage {
        let side = self.geometry.bounds().width.unsigned_abs();
        let mut picture = RgbaImage::new(side, side);
        for item in Scene::of_node(self.geometry, self.board, node).items {
            match item {
                Item::Fill(rect, color) => {
                    let (width, height) = (rect.width.unsigned_abs(), rect.height.unsigned_abs());
                    let patch =
                        RgbaImage::from_pixel(width, height, Rgba(color.to_srgba_unmultiplied()));
                    imageops::overlay(&mut picture, &patch, rect.x.into(), rect.y.into());
                }
                Item::Sprite { sprite, rect, .. } => {
                    let image = self.sprites.entry(sprite).or_insert_with(|| {
                        sprite.render_with(rect.width.unsigned_abs(), self.pieces.as_deref())
                    });
                    imageops::overlay(&mut picture, image, rect.x.into(), rect.y.into());
                }
            }
        }
        // Blending rounds the opacity down, and a picture of a board has no holes.
        picture.pixels_mut().for_each(|pixel| pixel[3] = u8::MAX);
        picture
    }
}
