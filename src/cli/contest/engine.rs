//! An ENGINE argument of `tabiya match`, such as `level3` or `stockfish,UCI_Elo=1350`.

use std::env;
use std::error::Error;
use std::path::{self, Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use shakmaty::Position;

use crate::engine::contest::openings::Opening;
use crate::engine::contest::{Contestant, Program};
use crate::engine::uci::client::{Limit, OptionInfo, Spec, find_program};
use crate::model::words::{printable, quoted};

const DEFAULT_LIMIT: Limit = Limit::MoveTime(Duration::from_millis(100));
/// What makes a match fair, for the engines that have these options.
const DEFAULT_OPTIONS: [(&str, &str); 2] = [("Threads", "1"), ("OwnBook", "false")];

#[derive(Clone)]
pub struct EngineArgument {
    program: String,
    name: String,
    arguments: Vec<String>,
    options: Vec<(String, String)>,
}

impl EngineArgument {
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut parts = text.split(',');
        let mut engine = Self {
            program: parts.next().unwrap_or_default().to_owned(),
            name: printable(text),
            arguments: Vec::new(),
            options: Vec::new(),
        };
        if let Some(level) = engine.level() {
            engine.options.push(("Level".to_owned(), level.to_string()));
        }
        if let Some(rating) = engine.rating().map(str::to_owned) {
            engine.options.extend([
                ("UCI_LimitStrength".to_owned(), "true".to_owned()),
                ("UCI_Elo".to_owned(), rating),
            ]);
        }
        for part in parts {
            match part.split_once('=') {
                Some(("name", name)) => engine.name = printable(name),
                Some(("arg", argument)) => engine.arguments.push(argument.to_owned()),
                Some((name, value)) => engine.options.push((name.to_owned(), value.to_owned())),
                None => return Err(format!("{} is not of the form NAME=VALUE", quoted(part))),
            }
        }
        Ok(engine)
    }

    /// Runs the engine once, so that a mistake shows before the match, not as lost games.
    pub fn contestant(
        &self,
        limit: Option<Limit>,
        openings: &[Opening],
    ) -> Result<Contestant, Box<dyn Error>> {
        if self.program == "random" {
            self.check_options(&[])?;
            let name = self.name.clone();
            return Ok(Contestant::Random { name });
        }
        let program = self.program(limit)?;
        let mut engine = program.start(&AtomicBool::new(false))?;
        self.check_options(&engine.description().options)?;
        let mut starts = openings.iter().map(|opening| &opening.start);
        if let Some(start) = starts.find(|start| start.castles().mode().is_chess960()) {
            engine.new_game(start)?;
        }
        Ok(Contestant::Uci(program))
    }

    fn level(&self) -> Option<u8> {
        self.program.strip_prefix("level")?.parse().ok()
    }

    fn rating(&self) -> Option<&str> {
        self.program
            .strip_prefix("rating")
            .filter(|it| it.parse::<u16>().is_ok())
    }

    fn option(&self, name: &str) -> Option<&str> {
        let mut options = self.options.iter().rev();
        let found = options.find(|option| option.0.eq_ignore_ascii_case(name));
        found.map(|option| option.1.as_str())
    }

    fn program(&self, limit: Option<Limit>) -> Result<Program, Box<dyn Error>> {
        let (path, arguments) =
            if self.program == "builtin" || self.level().is_some() || self.rating().is_some() {
                (env::current_exe()?, vec!["uci".to_owned()])
            } else {
                (self.path()?, self.arguments.clone())
            };
        let options = DEFAULT_OPTIONS
            .into_iter()
            .filter(|(name, _)| self.option(name).is_none())
            .map(|(name, value)| (name.to_owned(), value.to_owned()))
            .chain(self.options.iter().cloned());
        let level = self.option("Level").and_then(|level| level.parse().ok());
        let is_ours = arguments == ["uci"];
        let limits_itself = is_ours
            && (matches!(level, Some(1..=9)) || self.option("UCI_LimitStrength") == Some("true"));
        Ok(Program {
            spec: Spec {
                name: self.name.clone(),
                options: options.collect(),
                ..Spec::with_arguments(&path, arguments)
            },
            limit: limit.unwrap_or(if limits_itself {
                Limit::Own
            } else {
                DEFAULT_LIMIT
            }),
        })
    }

    fn path(&self) -> Result<PathBuf, String> {
        let given = Path::new(&self.program);
        if self.program.contains(path::is_separator) {
            return Ok(given.to_owned());
        }
        find_program(&self.program)
            .or_else(|| given.is_file().then(|| given.to_owned()))
            .ok_or_else(|| format!("found no engine named {}", quoted(&self.program)))
    }

    /// Engines pass over a wrong option in silence, and the match would measure something else.
    fn check_options(&self, declared: &[OptionInfo]) -> Result<(), String> {
        let engine = quoted(&self.program);
        for (name, value) in &self.options {
            let option = declared.iter().find(|option| option.is_named(name));
            let (kind, name) = (option.map(|option| &option.kind), quoted(name));
            let kind = kind.ok_or(format!("the engine {engine} has no option {name} to set"))?;
            if !kind.accepts(value) {
                let values = kind.values();
                return Err(format!("the option {name} of {engine} takes {values}"));
            }
        }
        Ok(())
    }
}
