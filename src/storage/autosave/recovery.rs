//! Gathering, at launch, what earlier windows left.

use std::cmp::Reverse;
use std::fs;
use std::mem;
use std::path::Path;

use super::format::Record;
use super::news::AutosaveError;
use super::slot::Slot;
use super::state::State;
use crate::storage::refuge::Refuge;
use crate::storage::toml_file::Unusable;

#[derive(Default)]
pub struct Recovered {
    /// The latest workspace, with the games of all the others waiting to be filed.
    pub state: State,
    /// Where that workspace was, unless that is in the refuge.
    pub slot: Option<Slot>,
    /// Where the others were. These can go once `state` is on disk.
    pub absorbed: Vec<Slot>,
    /// What to tell the user of files that could not be used.
    pub notices: Vec<AutosaveError>,
}

pub fn recover(data_dir: &Path, refuge: &Refuge) -> Recovered {
    let mut recovered = Recovered::default();
    let mut slots = Slot::claim_left_behind(data_dir, refuge);
    slots.sort_by_cached_key(|slot| {
        Reverse(fs::metadata(slot.path()).and_then(|it| it.modified()).ok())
    });
    let mut unusable = Vec::new();
    for slot in slots {
        let read = Record::read(slot.path());
        match read.and_then(|record| State::from_record(record).ok_or(Unusable::Damaged)) {
            Ok(state) if recovered.slot.is_none() && recovered.absorbed.is_empty() => {
                recovered.state = state;
                if slot.path().starts_with(data_dir) {
                    recovered.slot = Some(slot);
                } else {
                    recovered.absorbed.push(slot);
                }
            }
            Ok(state) => {
                recovered.state.absorb(state);
                recovered.absorbed.push(slot);
            }
            Err(fault) => unusable.push((slot, fault)),
        }
    }
    // Such a file stays for good, so the user hears of it once and not at every launch.
    let reported_before = mem::take(&mut recovered.state.reported);
    for (slot, fault) in unusable {
        if !reported_before.contains(&slot.name()) {
            let notice = AutosaveError::Unusable(slot.path().to_owned(), fault);
            recovered.notices.push(notice);
        }
        recovered.state.reported.push(slot.name());
    }
    let damaged = recovered.state.damaged_ids();
    if let Some(slot) = &recovered.slot
        && damaged.iter().any(|id| !reported_before.contains(id))
    {
        recovered
            .notices
            .push(AutosaveError::DamagedGame(slot.path().to_owned()));
    }
    recovered.state.reported.extend(damaged);
    recovered
}
