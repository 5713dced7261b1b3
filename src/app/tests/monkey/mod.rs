//! Random input of every kind, with workers that answer late, twice or not at all.

mod actions;
mod engines;
mod lines;
mod panel;
mod promises;
mod sandbox;
mod staff;

use std::collections::{BTreeSet, VecDeque};
use std::env;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use fastrand::Rng;
use shakmaty::Position;

use self::panel::Panel;
use self::promises::{Cause, Standing};
use self::sandbox::Sandbox;
use self::staff::Staff;
use crate::app::driver::tell;
use crate::controller::analysis::messages::AnalysisReply;
use crate::controller::command::Command;
use crate::controller::files::messages::FileReply;
use crate::controller::job::Done;
use crate::controller::library::messages::LibraryReply;
use crate::controller::play::messages::PlayReply;
use crate::controller::reply::{Answer, Reply};
use crate::controller::review::messages::ReviewReply;
use crate::controller::session::Session;
use crate::controller::shared::boards::Topic;
use crate::controller::shared::shown::Target;
use crate::controller::shared::work::Ticket;
use crate::controller::shared::world::World;
use crate::controller::training::exercise::Stage;
use crate::model::notation;
use crate::settings::Settings;
use crate::view::answer;
use crate::view::text_board::Style;

const SEEDS: u64 = 100;
const COMMANDS_A_SEED: usize = 1_000;
const STEPS_SHOWN: usize = 12;

type Milestone = (&'static str, fn(&Session, &Reply) -> bool);

/// A monkey that is refused all day proves nothing, so it has to get this far.
#[rustfmt::skip]
const MILESTONES: [Milestone; 10] = [
    ("a move by the computer", is_computers_move),
    ("a premove", |_, reply| *reply == PlayReply::Premoved.into()),
    ("an analysis", |_, reply| *reply == AnalysisReply::Lines.into()),
    ("a reviewed mistake", |_, reply| *reply == ReviewReply::Mistake.into()),
    ("a shown line", |session, _| matches!(topic(session), Some(Topic::Line { .. }))),
    ("a solved exercise", |session, _| session.training().exercise().is_some_and(|it| it.stage == Stage::Solved)),
    ("a preview", |session, _| matches!(topic(session), Some(Topic::Listed(_)))),
    ("a deletion", |_, reply| matches!(reply, Reply::Library(LibraryReply::Deleted(..)))),
    ("an opened game", |_, reply| matches!(reply, Reply::Files(FileReply::Opened(..)))),
    ("a saved game", |_, reply| matches!(reply, Reply::Files(FileReply::Saved(..)))),
];

fn topic(session: &Session) -> Option<&Topic> {
    Some(&session.boards().aside()?.topic)
}

/// In the game itself, nobody else can move for its seat.
fn is_computers_move(session: &Session, reply: &Reply) -> bool {
    let (&Reply::Moved(node), Target::Game) = (reply, session.boards().shown().target) else {
        return false;
    };
    let mover = notation::position_before(session.game().tree(), node).turn();
    session.game().is_live()
        && node == session.game().end()
        && session.boards().open.terms.computer() == Some(mover)
}

#[test]
fn a_hundred_thousand_random_commands_break_no_promise() {
    let (mut panel, mut reached, mut failed) = (Panel::new(), BTreeSet::new(), Vec::new());
    let first = env::var("TABIYA_FIRST_SEED").map_or(0, |seed| seed.parse().unwrap());
    for seed in first..first + SEEDS {
        let sandbox = Sandbox::new();
        let mut monkey = Monkey::new(seed, &sandbox);
        if panic::catch_unwind(AssertUnwindSafe(|| monkey.romp(&mut panel))).is_err() {
            eprintln!("The last steps of seed {seed}:");
            for step in &monkey.steps {
                eprintln!("  {:.200}", format!("{step:?}"));
            }
            failed.push(seed);
            panel = Panel::new();
        }
        reached.append(&mut monkey.reached);
    }
    assert!(failed.is_empty(), "seeds {failed:?} failed");
    assert_eq!(reached, MILESTONES.map(|(name, _)| name).into());
}

#[derive(Clone, Debug)]
enum Step {
    Run(Command),
    Finish(Ticket, Done),
}

struct Monkey<'a> {
    luck: Rng,
    sandbox: &'a Sandbox,
    session: Session,
    is_terminal: bool,
    now: Duration,
    staff: Staff<'a>,
    standing: Standing,
    commands: usize,
    steps: VecDeque<Step>,
    reached: BTreeSet<&'static str>,
}

impl<'a> Monkey<'a> {
    fn new(seed: u64, sandbox: &'a Sandbox) -> Self {
        let mut luck = Rng::with_seed(seed);
        let is_terminal = seed % 5 == 4;
        let world = World {
            luck: luck.fork(),
            is_terminal,
            is_scripted: is_terminal,
            my_games: Some(sandbox.my_games()),
            stockfish: Some("stockfish".into()),
            ..World::default()
        };
        let session = Session::new(world, Settings::default());
        Self {
            staff: Staff::new(sandbox, luck.fork()),
            standing: Standing::of(&session),
            luck,
            sandbox,
            session,
            is_terminal,
            now: Duration::ZERO,
            commands: 0,
            steps: VecDeque::new(),
            reached: BTreeSet::new(),
        }
    }

    fn romp(&mut self, panel: &mut Panel) {
        if !self.is_terminal {
            let resize = actions::resize(&mut self.luck);
            self.take(Step::Run(resize));
        }
        while self.commands < COMMANDS_A_SEED {
            let (session, luck) = (&self.session, &mut self.luck);
            let commands = match luck.u8(..100) {
                0..30 => {
                    self.hear_a_worker();
                    continue;
                }
                30..38 => {
                    let longest = if luck.u8(..20) == 0 { 400_000 } else { 2_000 };
                    self.now += Duration::from_millis(luck.u64(..longest));
                    vec![Command::Tick(self.now)]
                }
                38 if !self.is_terminal => panel.click(session, luck),
                39..70 if !self.is_terminal => actions::in_window(session, self.sandbox, luck),
                _ => vec![Command::Typed(lines::any(session, self.sandbox, luck))],
            };
            for command in commands {
                self.commands += 1;
                self.take(Step::Run(command));
            }
            if self.luck.u8(..200) == 0 {
                self.let_all_settle();
            }
        }
        self.let_all_settle();
    }

    fn hear_a_worker(&mut self) {
        for (ticket, done) in self.staff.answer_one() {
            self.take(Step::Finish(ticket, done));
        }
    }

    /// A console reads no further line while the session is busy, so that has to end by itself.
    fn let_all_settle(&mut self) {
        for _ in 0..1_000 {
            if self.staff.has_work() {
                self.hear_a_worker();
            } else if self.session.is_busy() {
                self.now += Duration::from_secs(1);
                self.take(Step::Run(Command::Tick(self.now)));
            } else {
                return;
            }
            if !self.session.is_busy() {
                return;
            }
        }
        panic!("the session waits for ever");
    }

    fn take(&mut self, step: Step) {
        self.steps.push_back(step.clone());
        self.steps
            .drain(..self.steps.len().saturating_sub(STEPS_SHOWN));
        let (cause, answer) = match step {
            Step::Run(tick @ Command::Tick(_)) => (Cause::World, self.session.run(tick)),
            Step::Run(command) => (Cause::User, self.session.run(command)),
            Step::Finish(ticket, done) => (Cause::World, self.session.finish(&ticket, done)),
        };
        self.put_into_words(&answer);
        self.standing.follow(&mut self.session, cause, &answer);
        if !self.is_terminal {
            tell(&mut self.session, answer);
            self.standing
                .follow(&mut self.session, Cause::World, &Ok(Reply::Quiet));
        }
        self.staff.take_on(self.session.take_jobs(|_| true));
    }

    fn put_into_words(&mut self, answer: &Answer) {
        let text = answer::text(&self.session, answer, Style::Plain).unwrap_or_default();
        assert!(!text.contains('\u{1b}'), "an escape code in {text:?}");
        match answer {
            Ok(reply) => {
                let passed = MILESTONES.iter().filter(|(_, is)| is(&self.session, reply));
                self.reached.extend(passed.map(|(name, _)| name));
            }
            Err(_) => assert!(
                text.starts_with("error: ") && !text.contains('\n'),
                "{text:?}"
            ),
        }
    }
}
