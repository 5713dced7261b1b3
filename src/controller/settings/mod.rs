//! Changing the settings, and trying the engines and pieces that they name.

pub mod messages;
#[cfg(test)]
mod tests;
pub mod verbs;

use std::path::PathBuf;

use self::messages::{
    Setting, SettingsCommand, SettingsDone, SettingsJob, SettingsRefusal, SettingsReply,
};
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::controller::shared::context::Context;
use crate::controller::shared::event::Event;
use crate::controller::shared::seats::Seat;
use crate::controller::shared::work::Pending;
use crate::engine::tables::Tables;
use crate::engine::uci::client::{Description, Spec};

#[derive(Debug, Default)]
pub struct SettingsEditor {
    /// The engine whose options are open.
    examined: Option<(Spec, Description)>,
    examining: Option<Pending>,
    reading_pieces: Option<Pending>,
    /// With whether the user asked for it, and awaits a word.
    opening_tables: Option<(Pending, bool)>,
}

impl SettingsEditor {
    pub fn examined(&self) -> Option<&(Spec, Description)> {
        self.examined.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.examining.is_some() || self.reading_pieces.is_some() || self.opening_tables.is_some()
    }

    pub(super) fn new(cx: &mut Context) -> Self {
        cx.settings.offer_stockfish(cx.world.stockfish.as_deref());
        let mut editor = Self::default();
        if !cx.world.is_terminal {
            editor.set(Setting::Pieces(cx.settings.appearance.pieces.clone()), cx);
        }
        let folder = cx.settings.tablebases.clone();
        editor.opening_tables = folder.map(|it| (cx.start(SettingsJob::OpenTables(it)), false));
        editor
    }

    pub(super) fn run(&mut self, command: SettingsCommand, cx: &mut Context) -> Answer {
        let (settings, mut reply) = (&mut cx.settings, Reply::Noted);
        match command {
            SettingsCommand::List(listed) => return Ok(SettingsReply::List(listed).into()),
            SettingsCommand::Set(setting) => reply = self.set(setting, cx),
            SettingsCommand::Choose(new_game) => settings.new_game = new_game,
            SettingsCommand::ToggleMute => {
                settings.muted ^= true;
                reply = SettingsReply::Muted(settings.muted).into();
            }
            SettingsCommand::ToggleCoach => {
                settings.coach ^= true;
                reply = SettingsReply::CoachMode(settings.coach).into();
            }
            SettingsCommand::OwnNames(names) => {
                settings.own_names.clear();
                names.iter().for_each(|it| settings.set_own_name(it, true));
            }
            SettingsCommand::Examine(engine) => {
                self.examining = Some(cx.start(SettingsJob::Examine(engine)));
                reply = Reply::Quiet;
            }
            SettingsCommand::RemoveEngine(name) => self.remove_engine(&name, cx)?,
            SettingsCommand::SetOption { name, value } => {
                self.set_option(name, value.trim(), cx)?
            }
        }
        cx.screen.notice = None;
        Ok(reply)
    }

    /// An engine or a set that cannot be used changes nothing.
    pub(super) fn finish(&mut self, done: SettingsDone, cx: &mut Context) -> Answer {
        match done {
            SettingsDone::Examined(result) => {
                self.examining = None;
                let (spec, description) = self.examined.insert(result?);
                let name = match cx.world.stockfish.as_ref() == Some(&spec.path) {
                    true => cx.settings.add_stockfish(spec.clone()),
                    false => cx.settings.add_engine(&description.name, spec.clone()),
                };
                Ok(Reply::EngineReady(name))
            }
            SettingsDone::Tables(result) => {
                let is_asked = self.opening_tables.take().is_some_and(|it| it.1);
                let (folder, tables) = result?;
                cx.world.tables = tables;
                cx.emit(Event::BoardChanged);
                let folder = folder.to_str().map(PathBuf::from);
                cx.settings.tablebases = folder;
                Ok(if is_asked {
                    SettingsReply::Tables.into()
                } else {
                    Reply::Quiet
                })
            }
            SettingsDone::Pieces(result) => {
                self.reading_pieces = None;
                let set = cx.screen.pieces.insert(result?);
                // The settings file can hold only a path that is text.
                cx.settings.appearance.pieces = set.folder.to_str().map(PathBuf::from);
                Ok(Reply::Noted)
            }
        }
    }

    fn set(&mut self, setting: Setting, cx: &mut Context) -> Reply {
        let look = &mut cx.settings.appearance;
        match setting {
            Setting::Turn(switch, is_on) => switch.turn(&mut cx.settings, is_on),
            Setting::Toggle(switch) => {
                return self.set(Setting::Turn(switch, !switch.is_on(&cx.settings)), cx);
            }
            Setting::Skill(skill) => {
                skill.apply(&mut cx.settings);
                cx.emit(Event::Guessed(skill.rating()));
            }
            Setting::Board(theme) => look.board = theme,
            Setting::Zoom(percent) => look.zoom = percent,
            Setting::Lines(count) => cx.settings.analysis_lines = count,
            Setting::ZoomIn => look.step_zoom(true),
            Setting::ZoomOut => look.step_zoom(false),
            Setting::Tables(None) => {
                (cx.settings.tablebases, cx.world.tables, self.opening_tables) =
                    (None, Tables::default(), None)
            }
            Setting::Tables(Some(path)) => {
                self.opening_tables = Some((cx.start(SettingsJob::OpenTables(path)), true));
                return Reply::Quiet;
            }
            Setting::Pieces(None) => {
                (look.pieces, cx.screen.pieces, self.reading_pieces) = (None, None, None)
            }
            Setting::Pieces(Some(path)) => {
                self.reading_pieces = Some(cx.start(SettingsJob::ReadPieces(path)));
                return Reply::Quiet;
            }
        }
        Reply::Noted
    }

    fn remove_engine(&mut self, name: &str, cx: &mut Context) -> Result<(), Refusal> {
        let Spec { name, path, .. } = cx.engine(name)?.clone();
        let (seats, seat) = (&cx.boards.open.terms.seats, Seat::Engine(name.clone()));
        if cx.game().is_live() && seats.iter().any(|it| *it == seat) {
            return Err(SettingsRefusal::EngineInUse.into());
        }
        cx.settings.engines.retain(|engine| engine.name != name);
        cx.settings.new_game.engine.take_if(|it| *it == name);
        cx.settings.stockfish_removed |= cx.world.stockfish == Some(path);
        self.examined = None;
        Ok(())
    }

    fn set_option(
        &self,
        option: String,
        value: &str,
        cx: &mut Context,
    ) -> Result<(), SettingsRefusal> {
        let (examined, description) = self.examined().ok_or(SettingsRefusal::NoEngineChosen)?;
        let Some(option) = description.options.iter().find(|it| it.is_named(&option)) else {
            let engine = description.name.clone();
            return Err(SettingsRefusal::NoSuchOption { engine, option });
        };
        if !value.is_empty() && !option.kind.accepts(value) {
            return Err(SettingsRefusal::OutOfRange(option.clone().into()));
        }
        let engines = cx.settings.engines.iter_mut();
        for engine in engines.filter(|engine| engine.is_same_engine(examined)) {
            match value {
                "" => engine.options.remove(&option.name),
                _ => engine.options.insert(option.name.clone(), value.to_owned()),
            };
        }
        Ok(())
    }
}
