//! The user's own pieces: a folder of SVG or PNG files, named `wK` to `bP`.

mod drawing;

use std::error::Error;
use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::{ImageFormat, RgbaImage};
use resvg::usvg;
use shakmaty::{ByColor, ByRole, Color, Piece, Role};

use super::reason::reason;

const MOST_BYTES: u64 = 2 << 20;
const MOST_PIXELS: u32 = 4096;
/// A larger picture is shrunk once, here, so that resizing the window stays quick.
const KEPT_PIXELS: u32 = 512;

#[derive(Debug)]
pub enum Picture {
    Drawing(Box<usvg::Tree>),
    Pixels(RgbaImage),
}

#[derive(Debug)]
pub struct PieceSet {
    pub folder: PathBuf,
    pictures: ByColor<ByRole<Option<Picture>>>,
}

impl PieceSet {
    /// `path` is the folder, or any file in it. Letter case is free.
    pub fn read(path: &Path) -> Result<Self, String> {
        let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
        let entries = fs::read_dir(folder)
            .map_err(|error| format!("cannot read {}: {}", folder.display(), reason(&error)))?;
        let files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        let mut set = Self {
            folder: folder.to_owned(),
            pictures: ByColor::default(),
        };
        for (color, role) in Color::ALL
            .into_iter()
            .flat_map(|color| Role::ALL.map(|role| (color, role)))
        {
            let stem = format!("{}{}", color.char(), role.upper_char());
            let named = |extension| {
                let name = format!("{stem}.{extension}");
                files.iter().find(|file| {
                    file.file_name()
                        .is_some_and(|it| it.eq_ignore_ascii_case(&name))
                })
            };
            let file = named("svg").or_else(|| named("png"));
            let file = file
                .ok_or_else(|| format!("{} has no {stem}.svg or {stem}.png", folder.display()))?;
            let picture = read_picture(file)
                .map_err(|error| format!("cannot use {}: {error}", file.display()))?;
            set.pictures[color][role] = Some(picture);
        }
        Ok(set)
    }

    pub fn picture(&self, piece: Piece) -> Option<&Picture> {
        self.pictures[piece.color][piece.role].as_ref()
    }
}

fn read_picture(file: &Path) -> Result<Picture, Box<dyn Error>> {
    let metadata = fs::metadata(file)?;
    if !metadata.is_file() || metadata.len() > MOST_BYTES {
        return Err(format!("it is not a file of at most {} MiB", MOST_BYTES >> 20).into());
    }
    if file
        .extension()
        .is_some_and(|it| it.eq_ignore_ascii_case("svg"))
    {
        return Ok(Picture::Drawing(drawing::read(&fs::read(file)?)?.into()));
    }
    let mut reader = image::io::Reader::with_format(Cursor::new(fs::read(file)?), ImageFormat::Png);
    let mut limits = image::io::Limits::default();
    (limits.max_image_width, limits.max_image_height) = (Some(MOST_PIXELS), Some(MOST_PIXELS));
    reader.limits(limits);
    let image = reader.decode()?;
    let is_large = image.width().max(image.height()) > KEPT_PIXELS;
    Ok(Picture::Pixels(
        if is_large {
            image.thumbnail(KEPT_PIXELS, KEPT_PIXELS)
        } else {
            image
        }
        .into_rgba8(),
    ))
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_set_may_mix_formats_and_cases_and_a_missing_or_broken_piece_is_named() {
        let folder = TempDir::new().unwrap();
        let file = |name: &str| folder.path().join(name);
        for role in Role::ALL {
            let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>"#;
            fs::write(file(&format!("w{}.svg", role.upper_char())), svg).unwrap();
            RgbaImage::new(600, 30)
                .save(file(&format!("b{}.png", role.char())))
                .unwrap();
        }
        let set = PieceSet::read(&file("wK.svg")).unwrap();
        assert_eq!(set.folder, folder.path());
        assert!(
            matches!(set.picture(Color::Black.king()), Some(Picture::Pixels(it)) if it.width() == KEPT_PIXELS)
        );
        fs::write(file("bq.png"), "no picture").unwrap();
        assert!(
            PieceSet::read(folder.path())
                .unwrap_err()
                .contains("bq.png")
        );
        fs::remove_file(file("wN.svg")).unwrap();
        assert!(
            PieceSet::read(folder.path())
                .unwrap_err()
                .ends_with("has no wN.svg or wN.png")
        );
    }
}
