//! Rest and injuries, carried from game to game.

use std::hint::black_box;

use wide::{CmpGt, i16x8};

use super::overwork::RecentWork;
use super::tactics::ExtraCalls;
use crate::baseball::{PlayerIndex, PlayerSet};

/// What a game takes out of a player.
#[derive(Clone, Copy, Debug)]
pub enum Workload {
    Pitched {
        pitcher: PlayerIndex,
        days_off: u8,
        /// What it adds to his recent work, and the days in which that fades by half.
        recent_work: RecentWork,
        fading_days: f32,
    },
    /// A man who is put on the injured list gives up his place on the roster.
    Hurt { player: PlayerIndex, days: u8, is_listed: bool },
}

/// A club's men on one day.
#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    hurt: PlayerSet,
    injured_list: PlayerSet,
    tired: PlayerSet,
    overworked: Vec<(PlayerIndex, f32)>,
}

/// What every game reads comes first.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct Fitness {
    hurt: PlayerSet,
    injured_list: PlayerSet,
    /// Those whose recent work has ever been excessive.
    hard_worked: PlayerSet,
    /// The first day on which one of the hurt is well again.
    next_return: u16,
    fading_days: f32,
    /// What defences remember of the club.
    pub recent_calls: ExtraCalls,
    /// Every [`Workload`] so far, if someone has asked for them to be kept.
    pub log: Option<Vec<Workload>>,
    rested_on: [u16; 128],
    /// The day after each pitcher's last outing, or 0.
    day_after: [u16; 128],
    /// As of that outing.
    recent_work: [RecentWork; 128],
    healed_on: [u16; 128],
}

impl Default for Fitness {
    fn default() -> Fitness {
        Fitness {
            rested_on: [0; 128],
            day_after: [0; 128],
            recent_work: [RecentWork::default(); 128],
            hard_worked: PlayerSet::NONE,
            fading_days: 1.0,
            recent_calls: ExtraCalls::default(),
            healed_on: [0; 128],
            hurt: PlayerSet::NONE,
            injured_list: PlayerSet::NONE,
            next_return: u16::MAX,
            log: None,
        }
    }
}

impl Fitness {
    #[inline]
    pub fn is_rested(&self, pitcher: PlayerIndex, day: u16) -> bool {
        self.rested_on[pitcher.get() % 128] <= day
    }

    #[inline]
    pub fn recent_work(&self, pitcher: PlayerIndex, day: u16) -> RecentWork {
        let days = (day + 1).saturating_sub(self.day_after[pitcher.get() % 128]);
        self.recent_work[pitcher.get() % 128].after(days, self.fading_days)
    }

    /// If not, his recent work need not be worked out.
    #[inline]
    pub fn has_been_overworked(&self, pitcher: PlayerIndex) -> bool {
        self.hard_worked.has(pitcher)
    }

    /// Reads a number from each cache line that a game with this many players may.
    #[inline]
    pub fn bring_into_the_cache(&self, players: usize) {
        black_box((self.next_return, self.log.is_some()));
        for player in (0..players).step_by(16).chain([players - 1]).map(|player| player % 128) {
            black_box((self.rested_on[player], self.day_after[player], self.recent_work[player]));
        }
    }

    #[inline(always)]
    pub fn record(&mut self, workload: Workload, day: u16) {
        self.apply(&[workload], day);
        self.log.iter_mut().for_each(|log| log.push(workload));
    }

    /// All that a game on this day can learn here, but for the recent calls.
    pub fn on(&mut self, day: u16) -> Condition {
        let mut tired = [0_u8; 16];
        for (bits, days) in tired.iter_mut().zip(self.rested_on.chunks_exact(8)) {
            let days = i16x8::from(std::array::from_fn(|place| days[place] as i16));
            *bits = days.cmp_gt(i16x8::splat(day as i16)).move_mask() as u8;
        }
        let excess = |pitcher| (pitcher, self.recent_work(pitcher, day).excess());
        let overworked =
            self.hard_worked.players().map(excess).filter(|worked| worked.1 > 0.0).collect();
        Condition {
            overworked,
            hurt: self.hurt_on(day),
            injured_list: self.injured_list,
            tired: PlayerSet::from_bits(tired),
        }
    }

    #[inline(always)]
    pub fn apply(&mut self, workload: &[Workload], day: u16) {
        for &workload in workload {
            match workload {
                Workload::Pitched { pitcher, days_off, recent_work, fading_days } => {
                    self.fading_days = fading_days;
                    let recent_work = RecentWork(self.recent_work(pitcher, day).0 + recent_work.0);
                    self.recent_work[pitcher.get() % 128] = recent_work;
                    if recent_work.excess() > 0.0 {
                        self.hard_worked.add(pitcher);
                    }
                    let again = self.day_after[pitcher.get() % 128] >= day.max(1);
                    // Nobody works three days running.
                    let days_off = u16::from(days_off.max(u8::from(again)));
                    (self.rested_on[pitcher.get() % 128], self.day_after[pitcher.get() % 128]) =
                        (day + 1 + days_off, day + 1);
                }
                Workload::Hurt { player, days, is_listed } => {
                    if is_listed {
                        self.injured_list.add(player);
                    }
                    self.hurt.add(player);
                    let healed_on = day + 1 + u16::from(days);
                    self.healed_on[player.get() % 128] = healed_on;
                    self.next_return = self.next_return.min(healed_on);
                }
            }
        }
    }

    /// Forgets all but the injuries.
    pub fn rest_everyone(&mut self) {
        let Fitness { healed_on, hurt, injured_list, next_return, .. } = *self;
        *self = Fitness { healed_on, hurt, injured_list, next_return, ..Fitness::default() };
    }

    /// Who is still out on this day.
    #[inline]
    pub fn hurt_on(&mut self, day: u16) -> PlayerSet {
        if self.next_return <= day {
            self.heal(day);
        }
        self.hurt
    }

    /// As of the last day that was asked about.
    pub fn injured_list(&self) -> PlayerSet {
        self.injured_list
    }

    #[cold]
    fn heal(&mut self, day: u16) {
        let healed_on = |player: PlayerIndex| self.healed_on[player.get() % 128];
        self.hurt = self.hurt.players().filter(|&player| healed_on(player) > day).collect();
        self.injured_list = self.injured_list.and(self.hurt);
        self.next_return = self.hurt.players().map(healed_on).min().unwrap_or(u16::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_man_is_out_for_his_own_days() {
        let (mut fitness, [short, long]) = (Fitness::default(), [3, 100].map(PlayerIndex));
        fitness.record(Workload::Hurt { player: long, days: 10, is_listed: true }, 5);
        fitness.record(Workload::Hurt { player: short, days: 2, is_listed: false }, 6);
        let hurt = [8, 9, 15, 16].map(|day| fitness.hurt_on(day).players().collect::<Vec<_>>());
        assert_eq!(hurt, [vec![short, long], vec![long], vec![long], vec![]]);
    }
}
