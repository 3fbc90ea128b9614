//! Who is in the game, and where.

use super::{Position, Post};

/// A player's row on his team's roster, once it is sorted by id.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerIndex(pub u8);

impl PlayerIndex {
    pub fn get(self) -> usize {
        usize::from(self.0)
    }
}

/// Some of one team's players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSet(u128);

impl PlayerSet {
    pub const NONE: PlayerSet = PlayerSet(0);

    /// A bit for each player, the lowest first.
    pub fn from_bits(bits: [u8; 16]) -> PlayerSet {
        PlayerSet(u128::from_le_bytes(bits))
    }

    pub fn has(self, player: PlayerIndex) -> bool {
        self.0 >> (player.0 & 127) & 1 != 0
    }

    pub fn add(&mut self, player: PlayerIndex) {
        self.0 |= 1 << (player.0 & 127);
    }

    pub fn remove(&mut self, player: PlayerIndex) {
        self.0 &= !(1 << (player.0 & 127));
    }

    pub fn or(self, other: PlayerSet) -> PlayerSet {
        PlayerSet(self.0 | other.0)
    }

    pub fn meets(self, other: PlayerSet) -> bool {
        self.0 & other.0 != 0
    }

    pub fn players(mut self) -> impl Iterator<Item = PlayerIndex> {
        std::iter::from_fn(move || {
            let player = (self.0 != 0).then(|| PlayerIndex(self.0.trailing_zeros() as u8))?;
            self.remove(player);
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    /// The batting order.
    pub order: [PlayerIndex; 9],
    /// By place in the order.
    pub posts: [Post; 9],
    /// By scorer's number. The place before the pitcher's is a spare.
    pub field: [PlayerIndex; 10],
}

impl Lineup {
    pub fn new(order: [PlayerIndex; 9], posts: [Post; 9], pitcher: PlayerIndex) -> Lineup {
        let mut lineup = Lineup { order, posts, field: [pitcher; 10] };
        (0..9).for_each(|slot| lineup.put(slot, order[slot], posts[slot]));
        lineup
    }

    pub fn put(&mut self, slot: usize, player: PlayerIndex, post: Post) {
        (self.order[slot], self.posts[slot]) = (player, post);
        if let Post::Field(at) = post {
            self.field[usize::from(at.number())] = player;
        }
    }

    pub fn fielder(&self, at: Position) -> PlayerIndex {
        self.field[usize::from(at.number())]
    }

    pub fn pitcher(&self) -> PlayerIndex {
        self.fielder(Position::Pitcher)
    }

    pub fn slot_of(&self, player: PlayerIndex) -> Option<usize> {
        self.order.iter().position(|&batter| batter == player)
    }

    pub fn slot_at(&self, post: Post) -> Option<usize> {
        self.posts.iter().position(|&held| held == post)
    }

    pub fn players(&self) -> PlayerSet {
        self.order.into_iter().chain([self.pitcher()]).collect()
    }
}
