//! Who is in the game, and where.

use serde::Serialize;

use super::arrays::ByPosition;
use super::order::BySlot;
use super::position::{LineupRole, Position};

/// A player's row on his team's roster, once it is sorted by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PlayerIndex(pub u8);

impl PlayerIndex {
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// Some of one team's players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerSet([u64; 2]);

impl PlayerSet {
    pub const NONE: PlayerSet = PlayerSet([0; 2]);
    pub const ALL: PlayerSet = PlayerSet([u64::MAX; 2]);

    /// A bit for each player, the lowest first.
    pub fn from_bits(bits: [u8; 16]) -> PlayerSet {
        let bits = u128::from_le_bytes(bits);
        PlayerSet([bits as u64, (bits >> 64) as u64])
    }

    pub fn has(&self, player: PlayerIndex) -> bool {
        self.0[player.get() / 64 % 2] >> (player.0 % 64) & 1 != 0
    }

    pub fn add(&mut self, player: PlayerIndex) {
        self.0[player.get() / 64 % 2] |= 1 << (player.0 % 64);
    }

    pub fn or(self, other: PlayerSet) -> PlayerSet {
        PlayerSet([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }

    pub fn remove(&mut self, player: PlayerIndex) {
        self.0[player.get() / 64 % 2] &= !(1 << (player.0 % 64));
    }

    pub fn and(self, other: PlayerSet) -> PlayerSet {
        PlayerSet([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }

    pub fn without(self, other: PlayerSet) -> PlayerSet {
        PlayerSet([self.0[0] & !other.0[0], self.0[1] & !other.0[1]])
    }

    pub fn count(self) -> usize {
        (self.0[0].count_ones() + self.0[1].count_ones()) as usize
    }

    pub fn meets(self, other: PlayerSet) -> bool {
        self.0[0] & other.0[0] | self.0[1] & other.0[1] != 0
    }

    /// Each word of bits, with the player that its lowest stands for.
    pub fn words(self) -> [(u8, u64); 2] {
        [(0, self.0[0]), (64, self.0[1])]
    }

    pub fn players(self) -> impl Iterator<Item = PlayerIndex> {
        let mut bits = u128::from(self.0[1]) << 64 | u128::from(self.0[0]);
        std::iter::from_fn(move || {
            let player = (bits != 0).then(|| PlayerIndex(bits.trailing_zeros() as u8))?;
            bits &= bits - 1;
            Some(player)
        })
    }
}

impl FromIterator<PlayerIndex> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = PlayerIndex>>(players: I) -> PlayerSet {
        let mut set = PlayerSet::NONE;
        players.into_iter().for_each(|player| set.add(player));
        set
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Lineup {
    pub order: BySlot<PlayerIndex>,
    pub roles: BySlot<LineupRole>,
    pub field: ByPosition<PlayerIndex>,
}

impl Lineup {
    pub fn new(
        order: BySlot<PlayerIndex>,
        roles: BySlot<LineupRole>,
        pitcher: PlayerIndex,
    ) -> Lineup {
        let mut lineup = Lineup { order, roles, field: ByPosition::new(|_| pitcher) };
        lineup.slots().for_each(|slot| lineup.put(slot, order[slot], roles[slot]));
        lineup
    }

    #[inline]
    pub fn slots(&self) -> std::ops::Range<usize> {
        0..self.order.len()
    }

    /// The man who bats so many places before this one, with the order going round.
    #[inline]
    pub fn batter_before(&self, slot: usize, places: usize) -> PlayerIndex {
        self.order[(slot + self.order.len() - places) % self.order.len()]
    }

    pub fn put(&mut self, slot: usize, player: PlayerIndex, role: LineupRole) {
        (self.order[slot], self.roles[slot]) = (player, role);
        if let LineupRole::Field(at) = role {
            self.field[at] = player;
        }
    }

    pub fn fielder(&self, at: Position) -> PlayerIndex {
        self.field[at]
    }

    pub fn pitcher(&self) -> PlayerIndex {
        self.fielder(Position::Pitcher)
    }

    pub fn slot_of(&self, player: PlayerIndex) -> Option<usize> {
        self.order.iter().position(|&batter| batter == player)
    }

    /// Whether he is in the order.
    #[inline]
    pub fn bats(&self, player: PlayerIndex) -> bool {
        self.order.iter().fold(false, |found, &batter| found | (batter == player))
    }

    pub fn slot_at(&self, role: LineupRole) -> Option<usize> {
        self.roles.iter().position(|&held| held == role)
    }

    pub fn players(&self) -> PlayerSet {
        let mut players: PlayerSet = self.order.iter().copied().collect();
        players.add(self.pitcher());
        players
    }
}
