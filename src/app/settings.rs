//! Carries this program's changes of the settings to the file that all share.

use super::mailbox::{Alarm, Mailbox};
use crate::controller::job::Stored;
use crate::settings::Settings;
use crate::storage::settings_file::SettingsFile;
use crate::storage::{Queue, RETRY_INTERVAL};

/// It is sent the settings after each change from `written`, and tries until they are written.
pub fn writer(file: SettingsFile, mut written: Settings, mailbox: Mailbox) -> Queue<Settings> {
    let mut alarm = Alarm::new(Stored::Settings, mailbox);
    let (mut wanted, mut is_behind) = (written.clone(), file.is_behind());
    Queue::in_batches(move |mut changes, is_last| {
        changes.pop().into_iter().for_each(|latest| wanted = latest);
        let result = if wanted != written || is_behind {
            file.change(&written, &wanted)
        } else {
            Ok(())
        };
        alarm.set(result.as_ref().err().map(ToString::to_string));
        if result.is_ok() {
            (written, is_behind) = (wanted.clone(), false);
        } else if is_last && wanted != written {
            file.shelter(&written, &wanted)
                .iter()
                .for_each(|it| super::warn_of_shelter(it));
        }
        result.is_err().then_some(RETRY_INTERVAL)
    })
}
