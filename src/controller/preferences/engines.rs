//! The list of other engines, and which one analyses.

use super::{Preferences, STOCKFISH};
use crate::controller::job::Ticket;
use crate::controller::reply::{Answer, Refusal, Reply};
use crate::engine::analyst::Choice;
use crate::engine::uci::client::{Description, Spec};
use crate::model::words::quoted;

impl Preferences {
    /// The engine of this name, or else the only one whose name starts so, in any letter case.
    pub fn engine(&self, name: &str) -> Result<&Spec, Refusal> {
        let engines = &self.settings.engines;
        let starting: Vec<&Spec> = engines
            .iter()
            .filter(|it| it.name.to_lowercase().starts_with(&name.to_lowercase()))
            .collect();
        let only = starting.first().copied().filter(|_| starting.len() == 1);
        engines
            .iter()
            .find(|it| it.name == name)
            .or_else(|| engines.iter().find(|it| it.name.eq_ignore_ascii_case(name)))
            .or(only)
            .ok_or_else(|| Refusal::UnknownEngine(name.to_owned()))
    }

    /// The engine that analyses and reviews. Options that weaken an opponent are left behind.
    pub fn analyst(&self) -> Choice {
        let stockfish = self.stockfish().filter(|_| !self.settings.builtin_analysis);
        stockfish.map_or(Choice::Builtin, |spec| {
            Choice::External(Spec {
                options: Default::default(),
                ..spec.clone()
            })
        })
    }

    pub fn stockfish(&self) -> Option<&Spec> {
        self.settings
            .engines
            .iter()
            .find(|engine| engine.name.starts_with(STOCKFISH))
    }

    pub(in crate::controller) fn switch_analyst(&mut self) -> Result<(), Refusal> {
        self.stockfish()
            .ok_or(Refusal::Nothing("no Stockfish to switch to"))?;
        self.settings.builtin_analysis = !self.settings.builtin_analysis;
        Ok(())
    }

    pub(in crate::controller) fn take_description(
        &mut self,
        ticket: Ticket,
        result: Result<(Spec, Description), String>,
    ) -> Answer {
        if self
            .examining
            .take_if(|awaited| *awaited == ticket)
            .is_none()
        {
            return Ok(Reply::Quiet);
        }
        let (spec, description) = result.map_err(Refusal::Failed)?;
        let is_found_stockfish = self.found_stockfish.as_ref() == Some(&spec.path);
        self.settings.stockfish_removed &= !is_found_stockfish;
        // Games played against it name it as it was first listed.
        let name = if is_found_stockfish {
            STOCKFISH
        } else {
            &description.name
        };
        let name = self.add_engine(name, spec.clone());
        self.examined = Some((spec, description));
        Ok(Reply::EngineReady(name))
    }

    /// Returns the name that the engine has in the list, where no two are alike.
    pub(super) fn add_engine(&mut self, name: &str, spec: Spec) -> String {
        let engines = &mut self.settings.engines;
        if let Some(known) = engines.iter().find(|engine| engine.is_same_engine(&spec)) {
            return known.name.clone();
        }
        let mut free = name.to_owned();
        for number in 2.. {
            if engines.iter().all(|engine| engine.name != free) {
                break;
            }
            free = format!("{name} ({number})");
        }
        engines.push(Spec {
            name: free.clone(),
            ..spec
        });
        free
    }

    pub(super) fn remove_engine(&mut self, name: &str) -> Result<(), Refusal> {
        let Spec { name, path, .. } = self.engine(name)?.clone();
        let settings = &mut self.settings;
        settings.engines.retain(|engine| engine.name != name);
        settings.new_game.engine.take_if(|chosen| *chosen == name);
        settings.stockfish_removed |= self.found_stockfish == Some(path);
        self.examined = None;
        Ok(())
    }

    pub(super) fn set_option(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let (examined, description) = self.examined.as_ref().ok_or(Refusal::Nothing(
            "no engine chosen: type engine add PATH first",
        ))?;
        let option = description
            .options
            .iter()
            .find(|option| option.is_named(name));
        let option = option.ok_or_else(|| {
            Refusal::Failed(format!(
                "{} has no option {}",
                description.name,
                quoted(name)
            ))
        })?;
        if !value.is_empty() && !option.kind.accepts(value) {
            let expected = option.kind.values();
            return Err(Refusal::Failed(format!(
                "{} must be {expected}",
                option.name
            )));
        }
        for engine in self
            .settings
            .engines
            .iter_mut()
            .filter(|engine| engine.is_same_engine(examined))
        {
            if value.is_empty() {
                engine.options.remove(&option.name);
            } else {
                engine.options.insert(option.name.clone(), value.to_owned());
            }
        }
        Ok(())
    }
}
