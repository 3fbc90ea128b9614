//! Lineups in which more or fewer than nine bat, fielders change places, and a pitcher's rest is a rule.

use super::game_plan::GamePlan;
use crate::baseball::{
    BySlot, Lineup, LineupRole, ORDER_LENGTH, PlayerIndex, PlayerSet, Position, SHORTEST_ORDER,
};
use crate::league::{Batters, Rating, Team};
use crate::manager::club::Club;
use crate::manager::fitness::Fitness;
use crate::personnel::assign;

/// On the scale of `worth::fit_at`: what it adds to stay where he is, and what it costs to be hurt or pitching.
const STAYS: f64 = 2.0;
const CANNOT_FIELD: f64 = 10_000.0;
/// What a game out of the field adds to his claim to the next.
const SAT_OUT: f64 = 0.5;

impl Club {
    /// Eight of these men take the field, and the rest only bat. `claim` is added to how well a position suits the man in a place.
    pub fn place_the_fielders(
        &self,
        men: BySlot<PlayerIndex>,
        pitcher: PlayerIndex,
        claim: impl Fn(usize, Position) -> f64,
    ) -> BySlot<LineupRole> {
        let weights = |(slot, man): (usize, PlayerIndex)| {
            // With only eight there, the pitcher is given the position that is left empty.
            let weight = |at| match man == pitcher {
                true => {
                    -CANNOT_FIELD
                        * (1.0
                            + f64::from(!matches!(at, Position::LeftField | Position::RightField)))
                }
                false => self.fits[man.get()][at] + claim(slot, at),
            };
            LineupRole::DH_LAST.map(|role| (256.0 * role.position().map_or(0.0, weight)) as i64)
        };
        let (weights, mut roles) =
            (Vec::from_iter(men.into_iter().enumerate().map(weights)), men.map(|_| LineupRole::DH));
        for (&at, slot) in Position::BEHIND_THE_PITCHER
            .iter()
            .zip(assign(&weights, Position::BEHIND_THE_PITCHER.len()))
        {
            roles[slot] = at.into();
        }
        roles
    }

    /// With a new pitcher, who bats as the pitcher or else as an extra hitter. As few move as need to.
    pub fn move_the_fielders(
        &self,
        order: BySlot<PlayerIndex>,
        roles: BySlot<LineupRole>,
        (pitcher, bats_as_the_pitcher): (PlayerIndex, bool),
        hurt: PlayerSet,
    ) -> BySlot<LineupRole> {
        let claim = |slot: usize, at: Position| {
            STAYS * f64::from(roles[slot] == at.into())
                - CANNOT_FIELD / 2.0 * f64::from(hurt.has(order[slot]))
        };
        let mut roles = self.place_the_fielders(order, pitcher, claim);
        if let Some(slot) =
            order.iter().position(|&man| man == pitcher).filter(|_| bats_as_the_pitcher)
        {
            roles[slot] = LineupRole::PITCHER;
        }
        roles
    }
}

impl GamePlan {
    /// With a rested starter, and without the hurt men whom a long order can spare.
    #[cold]
    pub fn by_amateur_rules(
        &self,
        hurt: PlayerSet,
        club: &Club,
        fitness: &Fitness,
        day: u16,
    ) -> GamePlan {
        let (lineup, mut pitcher) = (self.lineup, self.lineup.pitcher());
        let is_ready = |man| {
            !hurt.has(man) && (club.rules.pitch_limit.is_none() || fitness.is_rested(man, day))
        };
        if !is_ready(pitcher) && !self.is_named {
            let can_leave_the_field = |man| {
                lineup.bats(man)
                    && lineup.order.len() > SHORTEST_ORDER
                    && club.bullpen.two_way_players.has(man)
            };
            let can_start =
                |man| is_ready(man) && (can_leave_the_field(man) || !self.unavailable().has(man));
            let starter = club.bullpen.starters.iter().copied().find(|&man| can_start(man));
            pitcher =
                starter.or_else(|| club.bullpen.first_pitcher_where(can_start)).unwrap_or(pitcher);
        }
        let mut men = Vec::from_iter(lineup.order.into_iter().zip(lineup.roles));
        if let Some(slot) = self.pitchers_slot.filter(|_| !lineup.bats(pitcher)) {
            men[usize::from(slot)].0 = pitcher;
        }
        while let Some(slot) =
            men.iter().position(|man| hurt.has(man.0)).filter(|_| men.len() > ORDER_LENGTH)
        {
            men.remove(slot);
        }
        if pitcher == lineup.pitcher() && men.len() == lineup.order.len() {
            return *self;
        }
        let (order, roles) =
            (men.iter().map(|man| man.0).collect(), men.iter().map(|man| man.1).collect());
        let roles =
            club.move_the_fielders(order, roles, (pitcher, self.pitchers_slot.is_some()), hurt);
        let plan = GamePlan::new(club, Lineup::new(order, roles, pitcher), self.roster);
        GamePlan { starters: plan.starters.or(self.starters), ..plan }
    }
}

/// Chooses the batters for each game in turn, where an order is not of nine. Each is in as many as his `starts` say.
pub struct Attendance {
    /// These three are by player.
    shares: Vec<f64>,
    owed: Vec<f64>,
    sat_out: Vec<f64>,
}

impl Attendance {
    pub fn new(team: &Team, club: &Club) -> Attendance {
        let starts =
            || team.players.iter().map(|man| man[Rating::Starts] * f64::from(!man.benched));
        let full = match club.rules.batters {
            Batters::All => starts().fold(1e-9, f64::max),
            Batters::Exactly(count) => starts().sum::<f64>().max(1e-9) / f64::from(count),
        };
        let shares: Vec<_> = starts().map(|starts| starts / full).collect();
        // So that they are not all away on the same days.
        let owed = (0..)
            .zip(&shares)
            .map(|(man, share)| {
                (1.0 - share).max(0.0).ceil() * ((f64::from(man) * 0.618).fract() - 0.5)
            })
            .collect();
        Attendance { sat_out: vec![0.0; shares.len()], owed, shares }
    }

    /// For a game that nobody misses.
    pub fn of_everyone(mut self) -> Attendance {
        self.owed = self.shares.iter().map(|&share| f64::from(share > 0.0)).collect();
        self
    }

    pub fn next(
        &mut self,
        club: &Club,
        active: PlayerSet,
        pitcher: PlayerIndex,
    ) -> Vec<(PlayerIndex, LineupRole)> {
        self.owed
            .iter_mut()
            .zip(&self.shares)
            .for_each(|(owed, share)| *owed = (*owed + share).clamp(-2.0, 2.0));
        let (most, hitters) =
            (club.rules.batters.most(), club.hitters.or(club.everyday_players).and(active));
        let claim = |man: PlayerIndex| {
            let tests =
                [active.has(man), hitters.has(man), club.everyday_players.has(man), man == pitcher];
            (tests, self.owed[man.get()])
        };
        // Eight batters are the eight fielders.
        let may_bat =
            |&man: &PlayerIndex| man != pitcher || (hitters.has(man) && most > SHORTEST_ORDER);
        let mut men: Vec<_> =
            (0..self.shares.len() as u8).map(PlayerIndex).filter(may_bat).collect();
        men.sort_by(|&a, &b| claim(b).partial_cmp(&claim(a)).unwrap_or(a.cmp(&b)));
        let is_there = |&&man: &&PlayerIndex| {
            let ([_, hits, is_named, pitches], owed) = claim(man);
            hits && (is_named || pitches || owed >= 0.5 || club.rules.batters != Batters::All)
        };
        let men: BySlot<_> = men
            .iter()
            .copied()
            .take(men.iter().filter(is_there).count().max(ORDER_LENGTH).min(most))
            .collect();
        let roles = club
            .place_the_fielders(men, pitcher, |slot, _| SAT_OUT * self.sat_out[men[slot].get()]);
        for (man, role) in men.into_iter().zip(roles) {
            self.owed[man.get()] -= 1.0;
            self.sat_out[man.get()] = if role == LineupRole::DH && man != pitcher {
                self.sat_out[man.get()] + 1.0
            } else {
                0.0
            };
        }
        men.into_iter().zip(roles).collect()
    }
}
