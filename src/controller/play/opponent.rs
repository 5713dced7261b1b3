//! The computer in its seat: asking it for a move, and its manners. Scores are in centipawns, from
//! its own side.

use std::time::Duration;

use shakmaty::{ByColor, Move, Position};

use super::messages::{PlayJob, PlayReply};
use super::pace::Moment;
use super::timer::MoveTimer;
use crate::coach::review::Subject;
use crate::controller::shared::context::Context;
use crate::controller::shared::seats::Seat;
use crate::controller::shared::work::{Failure, JobResult, Pending};
use crate::controller::shared::working_game::WorkingGame;
use crate::engine::eval;
use crate::engine::players::{Clocks, Decision, Player, Request};
use crate::engine::score::Score;
use crate::model::game::Game;
use crate::model::tree::NodeId;
use crate::storage::networks;

/// Below this rating it plays on to the end, since beginners want the mate.
const RATING_THAT_RESIGNS: u16 = 1400;
const HOPELESS: i32 = -1000;
const HOPELESS_MOVES: usize = 3;

#[derive(Debug, Default)]
pub struct Opponent {
    pub turn: Option<Turn>,
    /// Whether it is to answer a draw offer with its move.
    is_draw_offered: bool,
    /// Where the user asked for a draw that their next move may let them claim.
    pub claims_from: Option<NodeId>,
    /// Its view of its last moves, the latest last.
    outlook: Vec<i32>,
}

#[derive(Debug)]
pub struct Turn {
    node: NodeId,
    /// When it was asked, and then the natural moment for its move.
    not_before: Duration,
    /// Its time left, and the increment, unless it is an engine that spends them itself.
    clock: Option<(Duration, Duration)>,
    decision: Option<Decision>,
    pub is_loading: bool,
    _job: Pending,
}

/// What it does with its turn.
pub enum Conduct {
    Resign,
    Draw,
    /// With whether it claims a draw after the move if it can, and whether it declines one by it.
    Move(Move, bool, bool),
}

impl Opponent {
    /// When the move that it has ready will be played.
    pub fn due(&self) -> Option<Duration> {
        let turn = self.turn.as_ref()?;
        turn.decision.map(|_| turn.not_before)
    }

    /// Keeps the seat whose turn it is at work, exactly while the game `is_under_way`.
    pub fn follow(
        &mut self,
        is_under_way: bool,
        timer: &MoveTimer,
        cx: &mut Context,
    ) -> JobResult<()> {
        let (open, game, now) = (&cx.boards.open, cx.game(), cx.world.now);
        let (node, color) = (game.end(), game.side_to_play());
        self.turn.take_if(|turn| !is_under_way || turn.node != node);
        let player = match &open.terms.seats[color] {
            _ if !is_under_way || self.turn.is_some() => return Ok(()),
            Seat::Person => return Ok(()),
            Seat::Level(level) => Player::Builtin(*level),
            Seat::Maia(maia) => Player::Maia(networks::path(
                cx.world.folder().ok_or(Failure::NoDataFolder)?,
                *maia,
            )),
            Seat::Engine(name) => {
                Player::External(cx.settings.with_tables(cx.engine(name)?.clone()))
            }
        };
        let left = ByColor::new_with(|color| timer.left(open, color, now));
        let clocks = open.terms.time.map(|time| Clocks {
            left: left.map(Option::unwrap_or_default),
            increment: time.bonus(),
        });
        let is_paced = !matches!(player, Player::External(_));
        let job = PlayJob::Think(request(node, player, clocks, cx));
        self.turn = Some(Turn {
            node,
            not_before: now,
            clock: clocks
                .filter(|_| is_paced)
                .map(|it| (it.left[color], it.increment)),
            decision: None,
            is_loading: false,
            _job: cx.start(job),
        });
        Ok(())
    }

    pub fn take_decision(&mut self, decision: Decision, cx: &mut Context) {
        let (Some(turn), luck) = (&mut self.turn, cx.world.luck.f32()) else {
            return;
        };
        let node = &cx.game().tree()[turn.node];
        let swing = |score: Score| {
            self.outlook
                .last()
                .map_or(0, |last| score.centipawns() - last)
        };
        let moment = Moment {
            position: node.position(),
            last_move: node.played(),
            chosen: decision.best,
            swing: decision.score.map(swing),
            clock: turn.clock,
        };
        turn.not_before += moment.pause(luck) * u32::from(!cx.world.is_scripted);
        turn.decision = Some(decision);
    }

    /// `None` until it has decided, and the moment has come.
    pub fn take_turn(&mut self, open: &WorkingGame, now: Duration) -> Option<Conduct> {
        self.due().filter(|&due| due <= now)?;
        let Decision { best, score } = self.turn.take()?.decision?;
        let (game, score) = (open.game(), score.map(|score| score.centipawns()));
        self.outlook.extend(score);
        let is_offered = std::mem::take(&mut self.is_draw_offered);
        let claims = score.is_some_and(|score| score <= 0);
        let agrees = is_offered && score.is_some_and(|score| is_drawish(game, score));
        Some(if self.resigns(&open.terms.seats[game.side_to_play()]) {
            Conduct::Resign
        } else if agrees || claims && game.claimable_draw().is_some() {
            Conduct::Draw
        } else {
            Conduct::Move(best, claims, is_offered)
        })
    }

    /// `None` if the draw is agreed, or the user's to claim.
    pub fn answer_draw_offer(&mut self, open: &WorkingGame) -> Option<PlayReply> {
        let game = open.game();
        let at_a_glance = || -eval::evaluate(game.tree()[game.end()].position());
        let score = self.outlook.last().copied().unwrap_or_else(at_a_glance);
        if game.claimable_draw().is_some() {
            None
        } else if open.terms.is_computers_turn(game) {
            // It has yet to see what the user's last move allows.
            self.is_draw_offered = true;
            Some(PlayReply::DrawOffered)
        } else if is_drawish(game, score) {
            None
        } else if game.can_claim_by_moving() {
            self.claims_from = Some(game.end());
            Some(PlayReply::DrawClaimAnnounced)
        } else {
            Some(PlayReply::DrawDeclined)
        }
    }

    fn resigns(&self, seat: &Seat) -> bool {
        let is_weak = seat.rating().is_some_and(|it| it < RATING_THAT_RESIGNS);
        let lately = self.outlook.last_chunk::<HOPELESS_MOVES>();
        !is_weak && lately.is_some_and(|scores| scores.iter().all(|&score| score <= HOPELESS))
    }
}

/// For a move in the open game's position at `at`.
pub fn request(
    at: NodeId,
    player: Player,
    clocks: Option<Clocks>,
    cx: &mut Context,
) -> Box<Request> {
    let (start, moves) = Subject::up_to(cx.game(), at).for_engine_at_end();
    Box::new(Request {
        start,
        moves,
        player,
        clocks,
        seed: cx.world.luck.u64(..),
        tables: cx.world.tables.clone(),
    })
}

/// It takes a draw when it is worse, or when a level game has been played out a while.
fn is_drawish(game: &Game, score: i32) -> bool {
    let end = game.tree()[game.end()].position();
    let is_played_out = end.fullmoves().get() >= 20 || end.board().occupied().count() <= 14;
    score <= -100 || score <= 50 && is_played_out
}
