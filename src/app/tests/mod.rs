mod crash;
mod disk;
mod keeping;
mod monkey;
mod opening;
mod sample_folder;

use std::iter;
use std::path::Path;

use super::data_folder::DataFolder;
use super::driver::Driver;
use crate::controller::session::World;
use crate::platform::waker::Waker;

/// All of a launch but the window.
fn launch(data_dir: &Path) -> Driver {
    let (data_folder, session) = DataFolder::restore(Some(data_dir.to_owned()), World::default());
    Driver::new(session, data_folder, false, Waker::default())
}

fn warning(driver: &mut Driver) -> Option<String> {
    let results: Vec<_> = iter::from_fn(|| driver.next_result()).collect();
    results.into_iter().for_each(|done| driver.finish(done));
    driver.session.warning()
}
