//! The lessons to choose from: Tabiya's, and those of the user's own files.

use std::path::PathBuf;
use std::sync::Arc;

use super::messages::{TrainJob, TrainReply};
use crate::coach::lessons::{BUNDLED, Lesson};
use crate::controller::reply::{Answer, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::work::JobResult;

#[derive(Debug, Default)]
pub struct Syllabus {
    own: Vec<(PathBuf, Vec<Arc<Lesson>>)>,
    /// How many files are being read, and whether the last of them has just been chosen.
    reading: usize,
    is_adding: bool,
}

impl Syllabus {
    pub fn lessons(&self) -> impl Iterator<Item = &Arc<Lesson>> + Clone {
        BUNDLED.iter().chain(self.own.iter().flat_map(|it| &it.1))
    }

    pub fn sections(&self) -> Vec<Vec<&Arc<Lesson>>> {
        let all = Vec::from_iter(self.lessons());
        all.chunk_by(|a, b| a.section == b.section)
            .map(<[_]>::to_vec)
            .collect()
    }

    /// The file of a lesson that is the user's.
    pub fn file_of(&self, lesson: &Arc<Lesson>) -> Option<&PathBuf> {
        let mut own = self.own.iter();
        Some(
            &own.find(|it| it.1.iter().any(|it| Arc::ptr_eq(it, lesson)))?
                .0,
        )
    }

    pub fn after(&self, lesson: &Lesson) -> Option<&Arc<Lesson>> {
        self.lessons().skip_while(|it| it.key != lesson.key).nth(1)
    }

    pub(super) fn is_reading(&self) -> bool {
        self.reading > 0
    }

    pub(super) fn read_kept(&mut self, cx: &mut Context) {
        for path in cx.settings.courses.clone() {
            self.reading += 1;
            cx.send(TrainJob::ReadCourse(path));
        }
    }

    pub(super) fn add(&mut self, path: PathBuf, cx: &mut Context) {
        (self.reading, self.is_adding) = (self.reading + 1, true);
        cx.send(TrainJob::ReadCourse(path));
    }

    pub(super) fn forget(&mut self, path: &PathBuf, cx: &mut Context) {
        self.own.retain(|it| it.0 != *path);
        cx.settings.courses.retain(|it| it != path);
    }

    /// A file that has gone since, or gone wrong, is named, and tried again at the next launch.
    pub(super) fn take(
        &mut self,
        path: PathBuf,
        read: JobResult<Vec<Arc<Lesson>>>,
        cx: &mut Context,
    ) -> Answer {
        self.reading -= 1;
        let is_new = self.reading == 0 && std::mem::take(&mut self.is_adding);
        let lessons = read?;
        self.forget(&path, cx);
        // The settings file can hold only a path that is text.
        cx.settings.courses.extend(path.to_str().map(PathBuf::from));
        let reply = TrainReply::Course(lessons.len());
        self.own.push((path, lessons));
        Ok(if is_new { reply.into() } else { Reply::Quiet })
    }
}
