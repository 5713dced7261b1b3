//! Gathering, at launch, what earlier windows left.

use std::mem;
use std::path::Path;

use super::format::Record;
use super::slot::Slot;
use super::state::State;

#[derive(Default)]
pub struct Recovered {
    /// The latest desk, with the games of all the others waiting for "My games".
    pub state: State,
    /// Where that desk was.
    pub slot: Option<Slot>,
    /// Where the others were. These can go once `state` is on disk.
    pub absorbed: Vec<Slot>,
    /// What to tell the user of files that could not be used.
    pub notices: Vec<String>,
}

pub fn recover(data_dir: &Path) -> Recovered {
    let mut recovered = Recovered::default();
    let mut unusable = Vec::new();
    for slot in Slot::claim_left_behind(data_dir) {
        match Record::read(slot.path()).and_then(State::from_record) {
            Ok(state) if recovered.slot.is_none() => {
                recovered.state = state;
                recovered.slot = Some(slot);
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
            let path = slot.path().display();
            let notice = format!("the autosave {path} {fault}, and has been left as it is");
            recovered.notices.push(notice);
        }
        recovered.state.reported.push(slot.name());
    }
    let damaged = recovered.state.damaged_ids();
    if let Some(slot) = &recovered.slot
        && damaged.iter().any(|id| !reported_before.contains(id))
    {
        let path = slot.path().display();
        let notice = format!("a game on its way to My games is damaged, and stays in {path}");
        recovered.notices.push(notice);
    }
    recovered.state.reported.extend(damaged);
    recovered
}
