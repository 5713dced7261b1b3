//! A user's own file of lessons.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use thiserror::Error;

use super::pgn_input::PgnInput;
use crate::coach::lessons::{self, CourseError, Lesson};

#[derive(Debug, Error)]
#[error("{0} is no course: {1}")]
pub struct NoCourse(PathBuf, Box<CourseError>);

pub fn read(path: &Path) -> Result<Vec<Arc<Lesson>>, NoCourse> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let input = PgnInput::open(path).map_err(|it| CourseError::Unreadable(it.kind()));
    let lessons = input.and_then(|it| lessons::read(it, Some(&name)));
    lessons.map_err(|it| NoCourse(path.to_owned(), it.into()))
}
