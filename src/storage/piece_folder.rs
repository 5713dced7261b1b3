//! A folder of SVG or PNG files, named `wK` to `bP`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use shakmaty::{ByColor, Color, Role};
use thiserror::Error;

use super::reason::reason;
use crate::settings::pieces::{MOST_BYTES, Picture, PictureError, PieceSet};

#[derive(Debug, Error)]
pub enum PieceSetError {
    #[error("cannot read {0}: {reason}", reason = reason(.1))]
    Unreadable(PathBuf, io::Error),
    #[error("{0} has no {1}.svg or {1}.png")]
    Missing(PathBuf, String),
    #[error("cannot use {0}: {1}")]
    Unusable(PathBuf, PictureError),
}

/// `path` is the folder, or any file in it. Letter case is free.
pub fn read(path: &Path) -> Result<PieceSet, PieceSetError> {
    let folder = path.parent().filter(|_| path.is_file()).unwrap_or(path);
    let entries = fs::read_dir(folder)
        .map_err(|error| PieceSetError::Unreadable(folder.to_owned(), error))?;
    let files: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    let mut set = PieceSet {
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
        let file = file.ok_or_else(|| PieceSetError::Missing(folder.to_owned(), stem.clone()))?;
        let picture =
            read_picture(file).map_err(|error| PieceSetError::Unusable(file.clone(), error))?;
        set.pictures[color][role] = Some(picture);
    }
    Ok(set)
}

fn read_picture(file: &Path) -> Result<Picture, PictureError> {
    let metadata = fs::metadata(file)?;
    if !metadata.is_file() || metadata.len() > MOST_BYTES {
        return Err(PictureError::TooLarge);
    }
    match file.extension() {
        Some(it) if it.eq_ignore_ascii_case("svg") => Picture::of_svg(&fs::read(file)?),
        _ => Picture::of_png(&fs::read(file)?),
    }
}

#[cfg(test)]
mod tests {
    use image::RgbaImage;
    use tempfile::TempDir;

    use super::*;
    use crate::settings::pieces::KEPT_PIXELS;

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
        let set = read(&file("wK.svg")).unwrap();
        assert_eq!(set.folder, folder.path());
        assert!(
            matches!(set.picture(Color::Black.king()), Some(Picture::Pixels(it)) if it.width() == KEPT_PIXELS)
        );
        fs::write(file("bq.png"), "no picture").unwrap();
        assert!(
            read(folder.path())
                .unwrap_err()
                .to_string()
                .contains("bq.png")
        );
        fs::remove_file(file("wN.svg")).unwrap();
        assert!(
            read(folder.path())
                .unwrap_err()
                .to_string()
                .ends_with("has no wN.svg or wN.png")
        );
    }
}
