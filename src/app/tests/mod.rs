mod console;
mod crash;
mod disk;
mod keeping;
mod monkey;
mod opening;
mod sample_folder;
mod workers;

use std::iter;
use std::path::{Path, PathBuf};

use super::data_folder::DataFolder;
use super::driver::Driver;
use super::mailbox::Mailbox;
use crate::controller::job::{Done, Job};
use crate::controller::reply::Answer;
use crate::controller::session::Session;
use crate::controller::shared::work::Ticket;
use crate::controller::shared::world::World;
use crate::platform::waker::Waker;
use crate::settings::Settings;

/// All of a launch but the window.
fn launch(data_dir: &Path) -> Driver {
    let (data_folder, session) = DataFolder::restore(Some(data_dir.to_owned()), World::default());
    Driver::new(session, data_folder, false, Waker::default())
}

fn warning(driver: &mut Driver) -> Option<String> {
    let results: Vec<_> = iter::from_fn(|| driver.next_result()).collect();
    results
        .into_iter()
        .for_each(|(ticket, done)| driver.finish(&ticket, done));
    crate::view::failure::warnings(&driver.session)
}

fn with_my_games(path: PathBuf) -> Session {
    let world = World {
        my_games: Some(path),
        ..World::default()
    };
    Session::new(world, Settings::default())
}

/// Takes a result, and then runs the jobs for files that follow from it.
fn hear(session: &mut Session, done: impl Into<Done>) -> Answer {
    let mut answer = session.finish(&Ticket::default(), done);
    let (mailbox, results) = Mailbox::new(|| {});
    for (ticket, job) in session.take_jobs(|job| matches!(job, Job::Files(_))) {
        if let Job::Files(job) = job {
            super::jobs::files::perform(job, &mailbox.for_job(ticket));
        }
        let (ticket, done) = results.recv().unwrap();
        answer = session.finish(&ticket, done);
    }
    answer
}
