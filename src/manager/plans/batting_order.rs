//! The order that men bat in: each in his usual place if that is known, and otherwise by the era's custom.

use std::cell::RefCell;
use std::collections::BTreeMap;

use crate::baseball::{Component, LONGEST_ORDER, LineupRole, PlayerIndex, PlayerSet};
use crate::league::{Player, Team};
use crate::manager::club::Club;
use crate::personnel::{Talent, assign};
use crate::rules::manager::BattingOrderModel;

pub struct BattingOrder<'a> {
    club: &'a Club,
    hitters: Vec<Hitter>,
    /// The same nine often start again.
    known: RefCell<BTreeMap<PlayerSet, Vec<PlayerIndex>>>,
}

struct Hitter {
    /// His worth as a hitter, at the top of the order, and as a man to drive in runs.
    bat: f64,
    table_setter: f64,
    power: f64,
    /// The place, from 0, that his plate appearances in a start point to, and how far that is trusted.
    by_turns: (f64, f64),
    /// How well each place suits him, in millionths, if his roster says where he bats.
    places: Option<[i64; LONGEST_ORDER]>,
}

impl Hitter {
    fn new(player: &Player, talent: &Talent, model: &BattingOrderModel) -> Hitter {
        let (rates, catches) = (&player.batting, player.main_role() == LineupRole::CATCHER);
        let home_runs = rates[Component::HomeRun];
        let bat = talent.batting + model.per_catcher.0 * f64::from(catches);
        // His rates count for as much as the manager believes his season.
        let table_setter = rates.on_base() + talent.batting - rates.woba()
            + model.leadoff_per_speed.0 * f64::from(player.speed as u8)
            + model.leadoff_per_home_run.0 * home_runs
            + model.leadoff_per_catcher.0 * f64::from(catches);
        let games = player.places.games();
        let mean =
            (0..).zip(player.places.0).map(|(place, count)| f64::from(place) * count).sum::<f64>()
                / games;
        let place = |place: usize| {
            let near = |(other, games): (usize, &f64)| {
                games * model.share_for_the_next_place.0.powi(place.abs_diff(other) as i32)
            };
            let suits = player
                .places
                .0
                .iter()
                .enumerate()
                .filter(|played| *played.1 > 0.0)
                .map(near)
                .sum::<f64>()
                / games
                - model.weight_of_distance.0 * (place as f64 - mean).powi(2);
            (suits * 1e6) as i64
        };
        let power = bat + model.cleanup_per_home_run.0 * home_runs;
        let by_turns = (4.0 - talent.extra_turns / model.turns_a_place.0, talent.trust_in_turns);
        Hitter {
            by_turns,
            bat,
            table_setter,
            power,
            places: (games > 0.0).then(|| std::array::from_fn(place)),
        }
    }
}

impl<'a> BattingOrder<'a> {
    pub fn new(team: &Team, club: &'a Club) -> BattingOrder<'a> {
        let hitters = team.players.iter().zip(&club.personnel.talents);
        let hitters =
            hitters.map(|(player, talent)| Hitter::new(player, talent, &club.model.batting_order));
        BattingOrder { club, hitters: hitters.collect(), known: RefCell::default() }
    }

    pub fn arrange(&self, batters: &mut [PlayerIndex]) {
        let mut known = self.known.borrow_mut();
        let order = known.entry(batters.iter().copied().collect()).or_insert_with(|| {
            self.work_out(batters);
            batters.to_vec()
        });
        batters.copy_from_slice(order);
    }

    fn work_out(&self, batters: &mut [PlayerIndex]) {
        self.by_custom(batters);
        self.by_turns(batters);
        if batters.iter().all(|batter| self.hitters[batter.get()].places.is_none()) {
            return;
        }
        let pull = (self.club.model.batting_order.weight_of_custom.0 * 1e6) as i64;
        let weights = |(customary, batter): (i64, &PlayerIndex)| {
            let own = self.hitters[batter.get()].places.unwrap_or_default();
            std::array::from_fn(|place| own[place] - pull * (place as i64 - customary).pow(2))
        };
        let weights: Vec<[_; LONGEST_ORDER]> = (0..).zip(&*batters).map(weights).collect();
        let order = assign(&weights, batters.len()).map(|customary| batters[customary]);
        batters.copy_from_slice(&order[..weights.len()]);
    }

    /// Moves each man from his customary place toward the one that gives him his plate appearances.
    fn by_turns(&self, batters: &mut [PlayerIndex]) {
        let place = |(customary, &batter): (usize, &PlayerIndex)| {
            let (place, trust) = self.hitters[batter.get()].by_turns;
            (trust * place + (1.0 - trust) * customary as f64, batter)
        };
        let mut places: Vec<_> = batters.iter().enumerate().map(place).collect();
        places.sort_by(|a, b| a.0.total_cmp(&b.0));
        // Plate appearances tell the top of the order from the bottom, but not a slugger from a leadoff man.
        let weight = self.club.model.batting_order.places_per_point.0;
        let mut bring_forward = |place: usize, among: usize, worth: &dyn Fn(&Hitter) -> f64| {
            let cost = |rank: &usize| {
                places[*rank].0 - weight * worth(&self.hitters[places[*rank].1.get()])
            };
            let best = (place..among).min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(place);
            places[place..=best].rotate_right(1);
        };
        if batters.iter().any(|batter| self.hitters[batter.get()].by_turns.1 > 0.0) {
            bring_forward(0, batters.len(), &|hitter| hitter.table_setter);
            if self.club.personnel.customs.best_hitter_bats.0 == 3 {
                bring_forward(1, 4, &|hitter| -hitter.power);
            }
        }
        batters.iter_mut().zip(places).for_each(|(batter, (_, next))| *batter = next);
    }

    fn by_custom(&self, batters: &mut [PlayerIndex]) {
        let hitter = |batter: PlayerIndex| &self.hitters[batter.get()];
        batters.sort_by(|&a, &b| hitter(b).bat.total_cmp(&hitter(a).bat).then(a.cmp(&b)));
        let mut bring_forward = |place: usize, worth: fn(&Hitter) -> f64| {
            let best = (place..batters.len())
                .rev()
                .max_by(|&a, &b| worth(hitter(batters[a])).total_cmp(&worth(hitter(batters[b]))));
            batters[place..=best.unwrap_or(place)].rotate_right(1);
        };
        // The best hitter is now first, and the next three are chosen in this order.
        bring_forward(1, |hitter| hitter.table_setter);
        bring_forward(2, |hitter| hitter.power);
        let bats_second = self.club.personnel.customs.best_hitter_bats.0 == 2;
        bring_forward(
            3,
            if bats_second { |hitter| hitter.bat } else { |hitter| hitter.table_setter },
        );
        let [best, leadoff, cleanup, other] = [0, 1, 2, 3].map(|place| batters[place]);
        let top = if bats_second {
            [leadoff, best, other, cleanup]
        } else {
            [leadoff, other, best, cleanup]
        };
        batters[..4].copy_from_slice(&top);
    }
}
