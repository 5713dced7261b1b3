//! Plays a line out, to see that its material is won, is kept, and is owed to the move in question.

use shakmaty::{ByRole, Chess, Move, Role};

use super::defence::{is_offered, sure_gain};
use super::find::ending;
use super::finding::{Draw, DrawKind, Finding, Mate, Tactic};
use super::future::Future;
use super::haul::Haul;
use super::probe::Probe;
use super::settle::exchange_on;
use crate::engine::score::Score;
use crate::model::material::gain_of;

/// How far a beginner can be asked to follow, in plies.
const HORIZON: usize = 9;
/// For how many plies material has to stay won. Further on, an engine's line is mostly guesswork.
const KEPT_FOR: usize = 6;
/// In centipawns.
const LEAST_WORTH_OF_A_PAWN: i32 = 35;
const USUAL_WORTH_OF_A_PAWN: i32 = 80;
/// Engines score a draw within this many centipawns of zero.
const DEAD_LEVEL: i32 = 5;

/// What a line's winnings are measured against.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    /// The defender's move before the line, if what it captured has to be paid for.
    pub paid: Option<Move>,
    /// What the attacker wins even if the mover chooses the other line, in pawns.
    pub anyway: i32,
    /// The kinds of piece that the attacker takes in that other line.
    pub taken_anyway: ByRole<bool>,
    /// Whether the line's first move would win nothing in the other line.
    pub is_first_move_new: bool,
    /// How far apart the engine scores the two lines, in centipawns.
    pub gap: Option<i32>,
}

/// Material that is won and kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Win {
    pub haul: Haul,
    /// How much of the line it takes.
    pub plies: usize,
    /// The ply of the capture or promotion that it comes from.
    pub prize: usize,
    /// Whether all of it changes hands on one square.
    pub is_one_exchange: bool,
    /// Whether another defence may lose less than `haul`, though still something.
    pub is_vague: bool,
    /// Whether the line's prize was put there to be taken, and so is not worth naming.
    pub is_offered: bool,
}

impl Win {
    /// Whether it is a pawn or two, and far too little to account for `gap` centipawns.
    pub fn is_dwarfed_by(&self, gap: i32) -> bool {
        let net = self.haul.net();
        let is_pawns = self.haul.taken.iter().all(|&role| role == Role::Pawn);
        is_pawns && net <= 2 && gap > 2 * (net + 1) * USUAL_WORTH_OF_A_PAWN
    }
}

/// What `finding` wins, if its own capture is one that pays and not just a trade.
pub fn tactic(play: &Future, finding: &Finding, stakes: Stakes) -> Option<Win> {
    let cashing = play.get(finding.prize)?;
    let price = exchange_on(play.position(finding.prize + 1), cashing.to());
    let is_taken_back = play
        .get(finding.prize + 1)
        .is_some_and(|m| m.to() == cashing.to());
    let pays = gain_of(cashing) > price || !is_taken_back;
    win_at(play, finding.prize, stakes).filter(|win| pays && accounts_for(play, finding, win))
}

/// Whether `finding` is the source of `win`, and not a detail of a line that wins by other means.
fn accounts_for(play: &Future, finding: &Finding, win: &Win) -> bool {
    let (cashing, total) = (play.moves()[finding.prize], play.gain(win.plies));
    let won_before = play.gain(finding.key);
    // A piece that is only traded, with a pawn thrown in, did not hang.
    let is_a_trade =
        matches!(finding.tactic, Tactic::Hanging { .. }) && gain_of(cashing) > 1 && total <= 1;
    2 * gain_of(cashing) >= total && (won_before <= 1 || 2 * won_before < total) && !is_a_trade
}

/// `win`, if it also holds against the defences that the line leaves out.
pub fn defended(play: &Future, win: Win, stakes: Stakes, probe: &Probe) -> Option<Win> {
    if probe.is_blind() {
        return Some(win);
    }
    let sure = sure_gain(play, win.plies, probe);
    let lost = play.gain(win.plies) - sure.gain;
    let net = play.gain(win.plies) - stakes.paid.map_or(0, gain_of);
    // A count that leaves out what the tactic takes, or takes in much else, is an accident of the line.
    let target = play.moves()[win.prize]
        .capture()
        .filter(|_| win.haul.promoted.is_empty());
    let is_muddled = target.is_some_and(|it| !win.haul.taken.contains(&it))
        || win.plies > win.prize + 3 && win.haul.taken.len() > 1;
    // Whoever wins a piece has still won it if a pawn goes in return.
    let is_less = lost > i32::from(net >= 3 && win.haul.taken.len() == 1);
    let is_offered = is_offered(play, win.prize);
    let is_open = !sure.is_forced && (win.prize > 0 || win.haul.taken.len() > 1);
    let is_vague = is_less || is_open || is_muddled || is_offered;
    // A capture that is mostly paid for elsewhere is no plain gain.
    let is_repaid =
        win.prize == 0 && !win.is_one_exchange && 2 * sure.gain <= gain_of(play.moves()[0]);
    (lost < net && !is_repaid).then_some(Win {
        is_vague,
        is_offered,
        ..win
    })
}

/// The mate in `play`, if the engine agrees that the defender can do no better.
pub fn mate(play: &Future, mate_in: Option<i32>) -> Option<Mate> {
    ending::mate(play).filter(|mate| mate.moves == 1 || i32::try_from(mate.moves).ok() == mate_in)
}

/// The draw in `play`, if the engine agrees that neither side has better.
pub fn draw(play: &Future, past: &[Chess], score: Score) -> Option<Draw> {
    let is_dead_level = score.centipawns().abs() <= DEAD_LEVEL;
    // A draw that is on the board needs no second opinion.
    let is_final = |draw: &Draw| draw.plies == 0 && draw.kind != DrawKind::Repetition;
    let is_near = |draw: &Draw| draw.plies <= HORIZON || draw.kind != DrawKind::Repetition;
    ending::draw(play, past).filter(|draw| (is_dead_level && is_near(draw)) || is_final(draw))
}

/// What the attacker has won once the capture at `prize` and its exchanges are over.
fn win_at(play: &Future, prize: usize, stakes: Stakes) -> Option<Win> {
    let mut pauses = play
        .pauses(prize + 1)
        .take_while(|&it| it <= prize + HORIZON);
    let plies = pauses.find(|&plies| kept(play, plies) >= play.gain(plies) - slack(play, plies))?;
    let haul = Haul::of(stakes.paid, &play.moves()[..plies]);
    let lasting = kept(play, plies);
    let net = lasting - stakes.paid.map_or(0, gain_of);
    // Where both lines cost material, the engine has to say that this loss is a further one.
    let is_another_loss = play.moves()[prize]
        .capture()
        .is_some_and(|role| !stakes.taken_anyway[role])
        && stakes.gap >= Some(USUAL_WORTH_OF_A_PAWN * net);
    let is_owed_to_the_move = 2 * (lasting - stakes.anyway) >= net
        || is_another_loss
        || prize == 0 && stakes.is_first_move_new;
    let is_cashed = play.gain(plies) > play.gain(prize);
    // If the engine thinks little of a big win, the material comes back beyond the line's end.
    let is_believed = stakes
        .gap
        .is_none_or(|gap| gap >= LEAST_WORTH_OF_A_PAWN * net);
    let mut captures = play.moves()[..plies].iter().filter(|m| m.is_capture());
    let is_one_exchange = captures.all(|m| m.to() == play.moves()[prize].to());
    (net > 0 && is_owed_to_the_move && is_cashed && is_believed && !play.backfires()).then_some(
        Win {
            haul,
            plies,
            prize,
            is_one_exchange,
            is_vague: false,
            is_offered: false,
        },
    )
}

/// The most that the line wins within the horizon, by whatever means.
pub fn biggest_win(play: &Future, stakes: Stakes) -> Option<Win> {
    let prizes = (0..play.len().min(HORIZON)).step_by(2);
    let wins = prizes
        .filter(|&ply| gain_of(play.moves()[ply]) > 0)
        .filter_map(|ply| win_at(play, ply, stakes))
        .filter(|win| win.haul.net() > 1 || explains_by_itself(win, stakes));
    // One more pawn is not worth a longer line.
    wins.reduce(|first, later| match later.haul.net() - first.haul.net() {
        2.. => later,
        _ => first,
    })
}

/// A lone pawn is no reason if it falls only after a while, or if far more is at stake.
fn explains_by_itself(pawn: &Win, stakes: Stakes) -> bool {
    pawn.plies <= 4 && stakes.gap <= Some(4 * USUAL_WORTH_OF_A_PAWN)
}

/// The kinds of piece that `moves` capture within the horizon.
pub fn roles_taken<'a>(moves: impl Iterator<Item = &'a Move>) -> ByRole<bool> {
    let mut taken = ByRole::default();
    for role in moves.take(HORIZON.div_ceil(2)).filter_map(|m| m.capture()) {
        taken[role] = true;
    }
    taken
}

/// What the attacker stays ahead by after `plies`. What is given up and won back counts as kept.
fn kept(play: &Future, plies: usize) -> i32 {
    let soon = play.pauses(plies).take_while(|&it| it <= plies + KEPT_FOR);
    let least = soon.map(|it| play.gain(it)).min().unwrap_or(0);
    least.max(play.gain(play.len())).min(play.gain(plies))
}

/// Whoever wins a piece has still won it after dropping a pawn or two elsewhere.
fn slack(play: &Future, plies: usize) -> i32 {
    match play.gain(plies) {
        5.. => 2,
        2.. => 1,
        _ => 0,
    }
}
