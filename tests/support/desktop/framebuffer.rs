//! Reads Xvfb's screen from the XWD file in which the server keeps it.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use image::{Rgb, RgbImage};

// Positions of the XWD header's big-endian 32-bit fields.
const HEADER_SIZE: usize = 0;
const WIDTH: usize = 4;
const HEIGHT: usize = 5;
const BYTES_PER_ROW: usize = 12;
const COLORMAP_ENTRIES: usize = 19;
const FIELDS: usize = 25;

const BYTES_PER_COLORMAP_ENTRY: u32 = 12;
const BYTES_PER_PIXEL: usize = 4;

/// The live pixels of a screen. Reading them costs the X server nothing.
pub struct Framebuffer {
    file: File,
    width: u32,
    height: u32,
    first_row_offset: u32,
    bytes_per_row: u32,
}

impl Framebuffer {
    pub(super) fn open(path: &Path) -> Self {
        let mut file = File::open(path).expect("Xvfb creates its framebuffer file");
        let mut header = [[0; 4]; FIELDS];
        file.read_exact(header.as_flattened_mut())
            .expect("an XWD header");
        let header = header.map(u32::from_be_bytes);
        Self {
            file,
            width: header[WIDTH],
            height: header[HEIGHT],
            first_row_offset: header[HEADER_SIZE]
                + header[COLORMAP_ENTRIES] * BYTES_PER_COLORMAP_ENTRY,
            bytes_per_row: header[BYTES_PER_ROW],
        }
    }

    /// One row of pixels, from the left.
    pub fn row(&self, y: u32) -> Vec<Rgb<u8>> {
        let offset = self.first_row_offset + y * self.bytes_per_row;
        let mut pixels = vec![[0; BYTES_PER_PIXEL]; self.width as usize];
        let mut file = &self.file;
        file.seek(SeekFrom::Start(offset.into()))
            .and_then(|_| file.read_exact(pixels.as_flattened_mut()))
            .expect("the row is on the screen");
        pixels
            .into_iter()
            .map(|[blue, green, red, _]| Rgb([red, green, blue]))
            .collect()
    }

    /// The whole screen.
    pub fn screenshot(&self) -> RgbImage {
        let mut bytes = Vec::new();
        for y in 0..self.height {
            for pixel in self.row(y) {
                bytes.extend_from_slice(&pixel.0);
            }
        }
        RgbImage::from_raw(self.width, self.height, bytes).expect("every row is whole")
    }
}
