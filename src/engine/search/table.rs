//! The transposition table: what earlier visits found out about a position.
//!
//! Threads share it with no lock. A slot holds its data and, beside it, the key xor the data,
//! so a slot torn by two writers matches no key.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use shakmaty::{Chess, Move, Position, Square};

use crate::engine::score::SLOWEST_MATE;

/// A move in 16 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShortMove(u16);

impl ShortMove {
    pub const NONE: Self = Self(0);

    pub fn of(m: Move) -> Self {
        let from = m.from().map_or(0, u16::from);
        let promotion = m.promotion().map_or(0, u16::from);
        Self(from | (u16::from(m.to()) << 6) | (promotion << 12))
    }

    /// The whole move, if it is legal.
    pub fn in_position(self, position: &Chess) -> Option<Move> {
        if self == Self::NONE {
            return None;
        }
        let [from, to] = [self.0, self.0 >> 6].map(|bits| Square::new(u32::from(bits & 63)));
        let is_this = |m: &&Move| Self::of(**m) == self;
        if position.us().contains(to) {
            // Castling is written as the king taking its own rook.
            return position.legal_moves().iter().find(is_this).copied();
        }
        let role = position.board().role_at(from)?;
        position
            .san_candidates(role, to)
            .iter()
            .find(is_this)
            .copied()
    }
}

/// How a stored value relates to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    /// Only the static evaluation is known.
    Unknown,
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: ShortMove,
    pub value: i32,
    pub bound: Bound,
    pub depth: i32,
    /// The static evaluation, before correction.
    pub eval: i32,
    /// Whether the position has been on a principal variation.
    pub was_principal: bool,
}

impl Entry {
    pub fn proves_at_least(&self, value: i32) -> bool {
        matches!(self.bound, Bound::AtLeast | Bound::Exact) && self.value >= value
    }

    pub fn proves_at_most(&self, value: i32) -> bool {
        matches!(self.bound, Bound::AtMost | Bound::Exact) && self.value <= value
    }

    /// `guess`, moved as far as this entry proves it wrong.
    pub fn refine(&self, guess: i32) -> i32 {
        let is_better = self.proves_at_least(guess) || self.proves_at_most(guess);
        if is_better { self.value } else { guess }
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.best.0)
            | (u64::from(self.value as u16) << 16)
            | (u64::from(self.eval as u16) << 32)
            | (u64::from(self.depth as u8) << 48)
            | ((self.bound as u64) << 56)
            | (u64::from(self.was_principal) << 58)
            | (u64::from(age) << AGE_SHIFT)
    }

    fn unpack(data: u64) -> Self {
        const BOUNDS: [Bound; 4] = [Bound::Unknown, Bound::AtMost, Bound::AtLeast, Bound::Exact];
        Self {
            best: ShortMove(data as u16),
            value: i32::from((data >> 16) as i16),
            eval: i32::from((data >> 32) as i16),
            depth: i32::from((data >> 48) as u8),
            bound: BOUNDS[(data >> 56) as usize & 3],
            was_principal: (data >> 58) & 1 == 1,
        }
    }
}

const AGE_SHIFT: u32 = 59;
const AGES: u8 = 1 << (64 - AGE_SHIFT);

#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self, key: u64) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then(|| Entry::unpack(data))
    }
}

/// One cache line.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    /// Counts searches, so that what is left from old ones is replaced first.
    age: u8,
}

impl Table {
    /// Takes less than `megabytes` if the system refuses that much.
    pub fn new(megabytes: usize) -> Self {
        let mut count = (megabytes.saturating_mul(1 << 20) / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        while count > 1 && buckets.try_reserve_exact(count).is_err() {
            count /= 2;
        }
        buckets.resize_with(count, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn clear(&mut self) {
        self.buckets.fill_with(Bucket::default);
        self.age = 0;
    }

    pub fn start_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut entry = self.slots(key).iter().find_map(|slot| slot.read(key))?;
        entry.value = hasten_mate(entry.value, -(ply as i32));
        Some(entry)
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let slots = self.slots(key);
        let known = slots.iter().find_map(|slot| Some((slot, slot.read(key)?)));
        let slot = match known {
            Some((slot, old)) => {
                let is_much_deeper = old.depth > entry.depth + 3;
                if is_much_deeper && entry.bound != Bound::Exact && self.staleness(slot) == 0 {
                    return;
                }
                if entry.best == ShortMove::NONE {
                    entry.best = old.best;
                }
                slot
            }
            None => slots
                .iter()
                .min_by_key(|slot| self.usefulness(slot))
                .unwrap_or(&slots[0]),
        };
        entry.value = hasten_mate(entry.value, ply as i32);
        let data = entry.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    fn slots(&self, key: u64) -> &[Slot; 4] {
        let index = (u128::from(key) * self.buckets.len() as u128) >> 64;
        &self.buckets[index as usize].0
    }

    fn staleness(&self, slot: &Slot) -> i32 {
        let age = (slot.data.load(Relaxed) >> AGE_SHIFT) as u8;
        i32::from(self.age.wrapping_sub(age) % AGES)
    }

    fn usefulness(&self, slot: &Slot) -> i32 {
        Entry::unpack(slot.data.load(Relaxed)).depth - 4 * self.staleness(slot)
    }
}

/// The search counts a mate from the root, and the table from the position itself.
fn hasten_mate(value: i32, plies: i32) -> i32 {
    if value.abs() >= SLOWEST_MATE {
        value + value.signum() * plies
    } else {
        value
    }
}
