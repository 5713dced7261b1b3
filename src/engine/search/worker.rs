//! One thread's state as it walks the tree.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use shakmaty::{Move, Position};

use super::Root;
use super::budget::Budget;
use super::correction::Correction;
use super::history::{History, Precedents, Step};
use super::node::Node;
use super::table::{Entry, Table};
use crate::engine::eval::Evaluator;
use crate::engine::score::{MATE, MOST_CENTIPAWNS, SLOWEST_MATE};

pub const MAX_PLY: usize = 120;
pub const INFINITY: i32 = MATE + 1;
pub const DRAW: i32 = 0;
/// How often the clock and the stop signal are looked at.
const NODES_A_POLL: u64 = 512;

pub fn is_mate(value: i32) -> bool {
    value.abs() >= SLOWEST_MATE
}

pub fn mated_at(ply: usize) -> i32 {
    ply as i32 - MATE
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub struct Memory {
    pub history: History,
    pub correction: Correction,
    pub evaluator: Evaluator,
}

/// What the threads of a search have in common.
pub struct Shared<'a> {
    pub table: &'a Table,
    pub nodes: AtomicU64,
}

/// What is known at one ply of the line being searched.
#[derive(Clone, Default)]
pub struct Frame {
    /// The move being tried. A pass has none.
    pub step: Option<Step>,
    /// The corrected evaluation. A position in check has none.
    pub eval: Option<i32>,
    pub killer: Option<Move>,
    /// A move left out, to learn whether any other is as good.
    pub excluded: Option<Move>,
    /// The best play found from here.
    pub line: Vec<Move>,
}

pub struct Worker<'a> {
    pub root: &'a Root,
    pub memory: &'a mut Memory,
    pub table: &'a Table,
    pub budget: Budget,
    pub frames: Vec<Frame>,
    /// How many plies below the root the search is.
    pub ply: usize,
    pub root_depth: i32,
    pub nodes: u64,
    /// Once set, every value on the way back to the root is meaningless.
    pub aborted: bool,
    /// The keys of all positions before the current one, in the game and in the search.
    keys: Vec<u64>,
    polled_nodes: &'a AtomicU64,
    stop: &'a AtomicBool,
}

impl<'a> Worker<'a> {
    pub fn new(
        root: &'a Root,
        memory: &'a mut Memory,
        shared: &'a Shared,
        budget: Budget,
        stop: &'a AtomicBool,
    ) -> Self {
        Self {
            root,
            memory,
            table: shared.table,
            budget,
            frames: vec![Frame::default(); MAX_PLY + 2],
            ply: 0,
            root_depth: 0,
            nodes: 0,
            aborted: false,
            keys: root.past.clone(),
            polled_nodes: &shared.nodes,
            stop,
        }
    }

    pub fn frame(&mut self) -> &mut Frame {
        &mut self.frames[self.ply]
    }

    pub fn frame_before(&self, plies: usize) -> Option<&Frame> {
        Some(&self.frames[self.ply.checked_sub(plies)?])
    }

    /// Runs `search` one ply below `parent`, after the move `m` or after a pass.
    pub fn below(
        &mut self,
        parent: &Node,
        m: Option<Move>,
        search: impl FnOnce(&mut Self) -> i32,
    ) -> i32 {
        self.frame().step = m.map(|m| Step::new(parent.position.turn(), m));
        self.keys.push(parent.key);
        self.ply += 1;
        self.count_node();
        let value = search(self);
        self.ply -= 1;
        self.keys.pop();
        value
    }

    /// Makes `m`, and the line just found below it, the best play from here.
    pub fn adopt_line(&mut self, m: Move) {
        let (upper, lower) = self.frames.split_at_mut(self.ply + 1);
        let line = &mut upper[self.ply].line;
        line.clear();
        line.push(m);
        line.extend_from_slice(&lower[0].line);
    }

    pub fn context(&self, node: &Node) -> Precedents {
        Precedents {
            mover: node.position.turn(),
            earlier: [1, 2, 4].map(|plies| self.frame_before(plies)?.step),
        }
    }

    /// The evaluation as the table keeps it.
    pub fn raw_eval(&mut self, node: &Node, entry: Option<Entry>) -> i32 {
        match entry {
            Some(entry) => entry.eval,
            None if node.in_check => DRAW,
            None => self
                .memory
                .evaluator
                .evaluate(&node.position)
                .clamp(-MOST_CENTIPAWNS, MOST_CENTIPAWNS),
        }
    }

    /// An advantage fades as the fifty-move rule draws near, which urges progress.
    pub fn corrected_eval(&self, node: &Node, raw: i32) -> i32 {
        let idle_plies = node.position.halfmoves().min(100) as i32;
        raw * (256 - idle_plies) / 256 + self.memory.correction.of(node)
    }

    /// The value of a node that is not to be searched at all.
    pub fn final_value(&mut self, node: &Node) -> Option<i32> {
        if self.aborted || self.is_drawn(node) {
            return Some(DRAW);
        }
        (self.ply >= MAX_PLY).then(|| self.raw_eval(node, None))
    }

    fn is_drawn(&self, node: &Node) -> bool {
        let position = &node.position;
        (position.halfmoves() >= 100 && !position.is_checkmate())
            || (position.board().pawns().is_empty() && position.is_insufficient_material())
            || self.is_repeated(node)
    }

    /// What recurs within the search can be made to recur again. A position from the game
    /// itself has to stand for the third time.
    fn is_repeated(&self, node: &Node) -> bool {
        let mut repeats = (4..=node.reversible_plies)
            .step_by(2)
            .filter(|plies| self.keys[self.keys.len() - plies] == node.key);
        repeats
            .next()
            .is_some_and(|plies| plies <= self.ply || repeats.next().is_some())
    }

    /// The nodes of all threads.
    pub fn all_nodes(&self) -> u64 {
        self.polled_nodes.load(Relaxed) + self.nodes % NODES_A_POLL
    }

    pub fn is_told_to_stop(&self) -> bool {
        self.stop.load(Relaxed)
    }

    fn count_node(&mut self) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_A_POLL) {
            self.polled_nodes.fetch_add(NODES_A_POLL, Relaxed);
            self.aborted |= self.is_told_to_stop() || self.budget.is_out_of_time();
        }
        self.aborted |= self.root_depth > 1 && self.budget.is_out_of_nodes(self.all_nodes());
    }
}
