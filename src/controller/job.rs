//! Work that waits on a disk, a dialog, an engine or a device, and what comes of it.

use shakmaty::Chess;

use super::analysis::messages::{AnalysisDone, AnalysisJob};
use super::files::messages::{FileDone, FileJob};
use super::insights::messages::{InsightDone, InsightJob};
use super::library::messages::{LibraryDone, LibraryJob};
use super::online::messages::{OnlineDone, OnlineJob};
use super::play::messages::{PlayDone, PlayJob};
use super::repertoire::messages::{RepertoireDone, RepertoireJob};
use super::review::messages::{ReviewDone, ReviewJob};
use super::settings::messages::{SettingsDone, SettingsJob};
use super::shared::warnings::Stored;
use super::shared::work::Failure;
use super::shared::wraps;
use super::training::messages::{TrainDone, TrainJob};
use crate::engine::tables::Tables;

#[derive(Clone, Debug)]
pub enum Job {
    Sound(Cue),

    Play(PlayJob),
    Analysis(AnalysisJob),
    /// What the endgame tables say.
    Probe(Tables, Box<Chess>),
    Review(ReviewJob),
    Training(TrainJob),
    Library(LibraryJob),
    Files(FileJob),
    Online(OnlineJob),
    Insights(InsightJob),
    Repertoire(RepertoireJob),
    Settings(SettingsJob),
}

wraps!(Job:
    Play(PlayJob), Analysis(AnalysisJob), Review(ReviewJob), Training(TrainJob),
    Library(LibraryJob), Files(FileJob), Settings(SettingsJob), Online(OnlineJob), Insights(InsightJob), Repertoire(RepertoireJob),
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Capture,
    Check,
    End,
    LowTime,
}

#[derive(Clone, Debug)]
pub enum Done {
    /// Why changes are not being kept, or `None` once they are again.
    Trouble(Stored, Option<Failure>),
    /// Any other trouble in the background.
    Warning(Failure),

    Play(PlayDone),
    Analysis(AnalysisDone),
    Review(ReviewDone),
    Training(TrainDone),
    Library(LibraryDone),
    Files(FileDone),
    Online(OnlineDone),
    Insights(InsightDone),
    Repertoire(RepertoireDone),
    Settings(SettingsDone),
}

wraps!(Done:
    Play(PlayDone), Analysis(AnalysisDone), Review(ReviewDone), Training(TrainDone),
    Library(LibraryDone), Files(FileDone), Settings(SettingsDone), Online(OnlineDone), Insights(InsightDone), Repertoire(RepertoireDone),
);
