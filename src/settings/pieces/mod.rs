//! The user's own pieces.

mod drawing;

use std::io::Cursor;
use std::path::PathBuf;

use image::{ImageFormat, RgbaImage};
use resvg::usvg;
use shakmaty::{ByColor, ByRole, Piece};

pub use self::drawing::{MOST_BYTES, PictureError};

const MOST_PIXELS: u32 = 4096;
/// A larger picture is shrunk once, here, so that resizing the window stays quick.
pub const KEPT_PIXELS: u32 = 512;

#[derive(Debug)]
pub enum Picture {
    Drawing(Box<usvg::Tree>),
    Pixels(RgbaImage),
}

#[derive(Debug)]
pub struct PieceSet {
    pub folder: PathBuf,
    pub pictures: ByColor<ByRole<Option<Picture>>>,
}

impl PieceSet {
    pub fn picture(&self, piece: Piece) -> Option<&Picture> {
        self.pictures[piece.color][piece.role].as_ref()
    }
}

impl Picture {
    pub fn of_svg(bytes: &[u8]) -> Result<Self, PictureError> {
        Ok(Self::Drawing(drawing::read(bytes)?.into()))
    }

    pub fn of_png(bytes: &[u8]) -> Result<Self, PictureError> {
        let mut reader = image::io::Reader::with_format(Cursor::new(bytes), ImageFormat::Png);
        let mut limits = image::io::Limits::default();
        (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS), Some(MOST_PIXELS));
        reader.limits(limits);
        let image = reader.decode()?;
        let is_large = image.width().max(image.height()) > KEPT_PIXELS;
        Ok(Self::Pixels(
            if is_large {
                image.thumbnail(KEPT_PIXELS, KEPT_PIXELS)
            } else {
                image
            }
            .into_rgba8(),
        ))
    }
}
