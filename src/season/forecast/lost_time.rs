//! The days that each man misses, hurt or sent down.
//!
//! His share of the season is `most` x u^p, where u is uniform and p gives it his own mean. So most men miss
//! little, and a few miss nearly everything. The days come in a few spells, which may run off the end of the
//! season and on at its start.

use super::stream_number;
use crate::baseball::{PlayerIndex, PlayerSet, Purpose, StreamKey};
use crate::league::Team;
use crate::rules::forecast::LostTimeModel;

/// What one club can expect.
#[derive(Clone, Debug)]
pub struct LostTime {
    /// Each man's stream, his `most` and his power p.
    players: Vec<(PlayerIndex, u64, [f32; 2])>,
    days_a_spell: f32,
}

/// One club's in one season.
#[derive(Clone, Debug)]
pub struct Absences {
    /// A day, a man, and whether he leaves or comes back on it. The last are first.
    changes: Vec<(u16, bool, PlayerIndex)>,
    away: PlayerSet,
}

impl LostTime {
    pub fn new(team: &Team, model: &LostTimeModel) -> LostTime {
        let players = team.roster().filter_map(|(index, player)| {
            let mean = player.projection.lost_time.unwrap_or(model.blank.0);
            let most = model.most.0.max(mean);
            let curve = [most, most / mean - 1.0].map(|figure| figure as f32);
            (mean > 0.0 && !player.benched).then(|| (index, stream_number(player), curve))
        });
        LostTime { players: players.collect(), days_a_spell: model.days_a_spell.get() }
    }

    /// For a season of so many days. Whoever is away on the last stays away for the playoffs.
    pub fn draw(&self, season: StreamKey, days: u16) -> Absences {
        let (mut changes, days) = (Vec::with_capacity(4 * self.players.len()), u32::from(days));
        for &(player, stream, [most, power]) in &self.players {
            let mut dice = season.at(Purpose::LostTime, stream).dice();
            let lost = (most * libm::powf(dice.roll().unit(), power) * days as f32).round() as u32;
            let spells = (lost as f32 / self.days_a_spell * dice.roll().unit()) as u32 + 1;
            let first = dice.roll().below(days as usize) as u32;
            for spell in (0..spells).filter(|_| lost > 0) {
                let length = (spell + 1) * lost / spells - spell * lost / spells;
                let start = (first + spell * days / spells) % days;
                changes.push((start as u16, true, player));
                if start + length > days {
                    changes.push((0, true, player));
                }
                if start + length != days {
                    changes.push((((start + length) % days) as u16, false, player));
                }
            }
        }
        changes.sort_unstable_by(|a, b| b.cmp(a));
        Absences { changes, away: PlayerSet::NONE }
    }
}

impl Absences {
    /// The days must come in order.
    #[inline]
    pub fn on(&mut self, day: u16) -> PlayerSet {
        while let Some((_, leaves, player)) = self.changes.pop_if(|change| change.0 <= day) {
            if leaves { self.away.add(player) } else { self.away.remove(player) }
        }
        self.away
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::league::League;
    use crate::rules::Rules;

    #[test]
    fn a_man_is_away_for_his_own_share_of_any_day() {
        let mut team = League::open("1927").unwrap().teams.remove(0);
        let shares = [0.0, 0.1, 0.4];
        (0..3).for_each(|row| team.players[row].projection.lost_time = Some(shares[row]));
        let lost_time = LostTime::new(&team, &Rules::open("tuned").unwrap().forecast.lost_time);
        let mut away = [[0.0; 3]; 3];
        for seed in 0..10_000 {
            let mut absences = lost_time.draw(StreamKey::root(seed), 180);
            for (day, away) in [0, 90, 200].into_iter().zip(&mut away) {
                let men = absences.on(day);
                (0..3)
                    .for_each(|row| away[row] += 1e-4 * f64::from(men.has(PlayerIndex(row as u8))));
            }
        }
        let is_near = |day: &[f64; 3]| {
            day.iter().zip(shares).all(|(seen, share)| (seen - share).abs() < 0.015)
        };
        assert!(away.iter().all(is_near) && away[1][0] == 0.0, "{away:?}");
    }
}
