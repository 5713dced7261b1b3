//! Plays out captures at the leaves, so that nothing is evaluated in the middle of an exchange.

use super::exchange::{exchange_wins, immediate_gain};
use super::node::Node;
use super::picker::Picker;
use super::table::{Bound, Entry, ShortMove};
use super::visit::{Found, Window};
use super::worker::{Worker, mated_at};
use crate::engine::score::SLOWEST_MATE;

/// The most that a capture is thought to gain beyond its material.
const POSITIONAL_GAIN: i32 = 160;

impl Worker<'_> {
    pub fn quiesce(&mut self, node: &Node, window: Window) -> i32 {
        self.frame().line.clear();
        if let Some(value) = self.final_value(node) {
            return value;
        }
        let entry = self.table.probe(node.key, self.ply);
        let is_principal = window.beta - window.alpha > 1;
        if let Some(entry) = entry.filter(|entry| !is_principal && window.is_decided_by(entry)) {
            return entry.value;
        }

        let eval = self.raw_eval(node, entry);
        let standing = if node.in_check {
            mated_at(self.ply)
        } else {
            let corrected = self.corrected_eval(node, eval);
            entry
                .filter(|entry| entry.value.abs() < SLOWEST_MATE)
                .map_or(corrected, |entry| entry.refine(corrected))
        };
        let stands_pat = standing >= window.beta;
        let Found { value, best } = if stands_pat {
            Found {
                value: standing,
                best: None,
            }
        } else {
            self.try_captures(node, window, standing)
        };
        let adds_nothing = stands_pat && entry.is_some();
        if !self.aborted && !adds_nothing {
            let bound = match window.bound_of(value) {
                _ if stands_pat => Bound::Unknown,
                Bound::AtLeast => Bound::AtLeast,
                _ => Bound::AtMost,
            };
            let best = best.map_or(ShortMove::NONE, ShortMove::of);
            let was_principal = entry.is_some_and(|entry| entry.was_principal);
            self.table.store(
                node.key,
                self.ply,
                Entry {
                    best,
                    value,
                    bound,
                    depth: 0,
                    eval,
                    was_principal,
                },
            );
        }
        value
    }

    /// Tries to beat the `standing` value with a capture, or in check with any move.
    fn try_captures(&mut self, node: &Node, mut window: Window, standing: i32) -> Found {
        let position = &node.position;
        let mut picker = if node.in_check {
            Picker::all(None, None, self.context(node))
        } else {
            Picker::good_noisy(self.context(node))
        };
        let mut found = Found {
            value: standing,
            best: None,
        };
        window.alpha = window.alpha.max(standing);
        while let Some(m) = picker.next(position, &self.memory.history) {
            let hope = standing + POSITIONAL_GAIN;
            if !node.in_check && hope <= window.alpha {
                if hope + immediate_gain(m) <= window.alpha {
                    found.value = found.value.max(hope + immediate_gain(m));
                    continue;
                }
                if !exchange_wins(position, m, 1) {
                    found.value = found.value.max(hope);
                    continue;
                }
            }
            let child = node.after(m);
            let value = self.below(node, Some(m), |worker| {
                -worker.quiesce(&child, window.for_opponent())
            });
            found.value = found.value.max(value);
            if value > window.alpha {
                found.best = Some(m);
                window.alpha = value;
            }
            if value >= window.beta || self.aborted {
                break;
            }
            // One way out of mate is enough.
            if found.value > -SLOWEST_MATE {
                picker.skip_quiet();
            }
        }
        found
    }
}
