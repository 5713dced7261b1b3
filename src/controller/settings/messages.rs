//! What the settings take and answer.

use std::path::PathBuf;
use std::sync::Arc;

use crate::controller::shared::work::JobResult;
use crate::engine::tables::Tables;
use crate::engine::uci::client::{Description, Invocation, OptionInfo, Spec};
use crate::settings::LineCount;
use crate::settings::NewGame;
use crate::settings::Skill;
use crate::settings::appearance::BoardTheme;
use crate::settings::pieces::PieceSet;
use crate::settings::switch::Switch;

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsCommand {
    /// Answers with a list, and changes nothing.
    List(Listed),
    Set(Setting),
    Choose(NewGame),
    ToggleMute,
    ToggleCoach,
    OwnNames(Vec<String>),
    /// Starts the program to learn its name and options, and adds it if it is new.
    Examine(Invocation),
    RemoveEngine(String),
    /// For the engine examined last. An empty value is the engine's own default.
    SetOption {
        name: String,
        value: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Listed {
    Settings,
    Engines,
    OwnNames,
}

/// Those that are one click or one typed word each.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Turn(Switch, bool),
    Toggle(Switch),
    Board(BoardTheme),
    Skill(Skill),
    /// In percent.
    Zoom(u16),
    Lines(LineCount),
    ZoomIn,
    ZoomOut,
    /// `None` for the built-in set.
    Pieces(Option<PathBuf>),
    /// Their folder, or any file in it.
    Tables(Option<PathBuf>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsReply {
    List(Listed),
    Muted(bool),
    CoachMode(bool),
    Tables,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SettingsRefusal {
    NotASetting(String),
    NotATheme(String),
    NotASkill(String),
    NotAZoom(String),
    NotALineCount(String),
    NotAFolder(String),
    NotTables(String),
    NotOnOrOff(String),
    EngineInUse,
    NoEngineChosen,
    NoSuchOption { engine: String, option: String },
    OutOfRange(Box<OptionInfo>),
}

#[derive(Clone, Debug)]
pub enum SettingsJob {
    Examine(Invocation),
    ReadPieces(PathBuf),
    OpenTables(PathBuf),
}

#[derive(Clone, Debug)]
pub enum SettingsDone {
    Examined(JobResult<(Spec, Description)>),
    Pieces(JobResult<Arc<PieceSet>>),
    Tables(JobResult<(PathBuf, Tables)>),
}
