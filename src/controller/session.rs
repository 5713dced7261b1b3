//! Routes each command to the state machine that it is for.

use super::command::{Command, PlayCommand, Pointer, ScreenCommand};
use super::geometry::{Geometry, Point, Rect};
use super::hand::Hand;
use super::layout::{Layout, Panel};
use super::play::Play;
use super::reply::{Answer, Refusal, Reply};
use crate::model::game::Game;

/// How the game is being shown.
#[derive(Clone, Copy, Debug, Default)]
pub struct Screen {
    /// `None` with no window.
    pub layout: Option<Layout>,
    pub flipped: bool,
    pub drawer_open: bool,
    pub pointer: Option<Point>,
    pub banner: Option<Rect>,
    /// Whether the user has waved away the banner for this position.
    pub is_banner_dismissed: bool,
}

impl Screen {
    pub fn geometry(self) -> Geometry {
        let geometry = self.layout.map(|layout| layout.geometry(self.flipped));
        geometry.unwrap_or_default()
    }

    /// The square that a click at `point` would reach.
    pub fn square_at(self, point: Point) -> Option<shakmaty::Square> {
        self.geometry()
            .square_at(point)
            .filter(|_| !self.is_covered(point))
    }

    fn is_covered(self, point: Point) -> bool {
        self.banner.is_some_and(|banner| banner.contains(point))
            || self
                .layout
                .is_some_and(|layout| layout.covers(point, self.drawer_open))
    }

    fn run(&mut self, command: ScreenCommand) -> Reply {
        match command {
            ScreenCommand::Flip => {
                self.flipped = !self.flipped;
                return Reply::Flipped;
            }
            ScreenCommand::ToggleDrawer => self.drawer_open = !self.drawer_open,
            ScreenCommand::Resized(layout) => self.layout = Some(layout),
            ScreenCommand::Banner(banner) => self.banner = banner,
        }
        self.drawer_open &= matches!(
            self.layout,
            Some(Layout {
                panel: Panel::Folded { .. },
                ..
            })
        );
        Reply::Quiet
    }
}

#[derive(Clone, Debug, Default)]
pub struct Session {
    play: Play,
    hand: Hand,
    screen: Screen,
    /// Why the last move by mouse was refused.
    notice: Option<Refusal>,
}

impl Session {
    pub fn play(&self) -> &Play {
        &self.play
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn hand(&self) -> Hand {
        self.hand
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn notice(&self) -> Option<&Refusal> {
        self.notice.as_ref()
    }

    pub fn run(&mut self, command: impl Into<Command>) -> Answer {
        let reply = match command.into() {
            Command::Play(command) => self.play.run(command)?,
            Command::Browse(step) => self.play.browse(step),
            Command::Pointer(event) => {
                return self
                    .point(event)
                    .inspect_err(|reason| self.notice = Some(reason.clone()));
            }
            Command::Cancel => self.cancel(),
            Command::Screen(command) => return Ok(self.screen.run(command)),
            Command::Show(query) => return Ok(Reply::Show(query)),
            Command::Quit => return Ok(Reply::Quit),
        };
        self.screen.is_banner_dismissed &= reply == Reply::Quiet;
        self.hand = Hand::Empty;
        self.notice = None;
        Ok(reply)
    }

    fn point(&mut self, event: Pointer) -> Answer {
        let (Pointer::Press(point) | Pointer::Move(point) | Pointer::Release(point)) = event;
        let square = self.screen.square_at(point);
        self.screen.pointer = Some(point);
        let gesture = match event {
            Pointer::Press(_) => {
                self.notice = None;
                self.screen.drawer_open &= self.screen.is_covered(point);
                if square.is_some() {
                    self.play.withdraw_question();
                }
                let square = square.filter(|_| self.game().check_can_move().is_ok());
                self.hand.press(self.play.game().position(), square, point)
            }
            Pointer::Move(_) => {
                self.hand.travel(point);
                Ok(None)
            }
            Pointer::Release(_) => self
                .hand
                .release(self.play.game().position(), square, point),
        };
        gesture?.map_or(Ok(Reply::Quiet), |attempt| {
            self.run(PlayCommand::Move(attempt))
        })
    }

    /// One thing at a time, innermost first.
    fn cancel(&mut self) -> Reply {
        if self.hand == Hand::Empty && !self.play.withdraw_question() {
            self.screen.is_banner_dismissed = self.screen.banner.is_some();
            self.screen.drawer_open = false;
        }
        Reply::Quiet
    }
}
