//! A league's level of play: how good its men are, and how far apart.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{League, Player, Rating};
use crate::baseball::{Component, Rates, Work};
use crate::input::{Between, List, built_in, tables};

pub static MODEL: LazyLock<CarryModel> =
    LazyLock::new(|| built_in(include_str!("../../data/carry.toml")));

tables! {
    CarryModel {
        regular_batter: f64,
        regular_pitcher: f64,
        regular_sample: f64,
        fewest_regulars: usize,
        beyond_the_best: f64,
        most_strikeouts: f64,
        most_for_his_worth: f64,
        games: Games,
    }
    Games {
        batter: f64,
        starter: f64,
        reliever: f64,
        designated_hitter: f64,
        fewest_for_a_designated_hitter: f64,
    }
}

/// A batter's ratings that are not stated against his league's.
pub const HABITS: [Rating; 3] = [Rating::Steal, Rating::Bunt, Rating::DoublePlay];
/// The place of all his hits among a man's figures, after his rates.
pub const HITS: usize = Component::RATED.len();

type Figure = Between<0, 100_000>;

/// `[level]` in `league.toml`. A league has one there only if its players were carried from others.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub batters: Peers<{ HITS + 1 }>,
    pub pitchers: Peers<{ HITS + 1 }>,
    pub habits: Peers<{ HABITS.len() }>,
    /// The rate that few regular batters exceed.
    pub many_strikeouts: Figure,
    /// The greatest share of a club's games that one pitcher starts.
    pub most_starts: Figure,
}

/// The mean is of everyone, and the rest are of the regulars.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Peers<const N: usize> {
    pub mean: List<Figure, N>,
    /// Of the square roots, about that of the mean. It is 0 where it is not known.
    pub spread: List<Figure, N>,
    pub least: List<Figure, N>,
    pub most: List<Figure, N>,
}

pub fn figures(rates: &Rates) -> [f64; HITS + 1] {
    let hits = rates.0[..=Component::HomeRun as usize].iter().sum();
    std::array::from_fn(|place| rates.0.get(place).copied().unwrap_or(hits))
}

/// As a file keeps it.
fn rounded(figure: f64) -> Figure {
    Between((figure * 1e5).round() / 1e5)
}

impl<const N: usize> Peers<N> {
    /// Each man comes with his work, where 1 is the least that a regular has.
    fn new(
        men: &[(f64, &Player)],
        figures: impl Fn(&Player) -> [f64; N],
        otherwise: &Player,
    ) -> Peers<N> {
        let all: Vec<_> = men
            .iter()
            .map(|&(work, man)| (work, figures(man)))
            .chain([(1e-9, figures(otherwise))])
            .collect();
        let work: f64 = all.iter().map(|man| man.0).sum();
        let mean: [f64; N] = std::array::from_fn(|place| {
            all.iter().map(|(work, his)| work * his[place]).sum::<f64>() / work
        });
        let regulars: Vec<_> = all.iter().filter(|man| man.0 >= 1.0).map(|man| man.1).collect();
        let columns: [[f64; 3]; N] = std::array::from_fn(|place| {
            let values = || regulars.iter().map(|his| his[place]);
            let [least, most] = [values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max)];
            if regulars.len() < MODEL.fewest_regulars || least == most {
                return [0.0, 0.0, 100.0];
            }
            let squares: f64 =
                values().map(|value| (value.sqrt() - mean[place].sqrt()).powi(2)).sum();
            [(squares / regulars.len() as f64).sqrt(), least, most]
        });
        let [spread, least, most] =
            [0, 1, 2].map(|row| List(columns.map(|column| rounded(column[row]))));
        Peers { mean: List(mean.map(rounded)), spread, least, most }
    }
}

impl League {
    pub(crate) fn level(&self) -> Level {
        if let Some(level) = &self.settings.level {
            return level.clone();
        }
        let games = f64::from(self.settings.schedule.games);
        let [batters, pitchers] = Work::BOTH.map(|work| {
            let amount = |man: &Player| match (work, self.is_forecast()) {
                (Work::Batting, _) if man.is_a_pitcher() => 0.0,
                (Work::Pitching, _) if man.role.is_none() => 0.0,
                (Work::Batting, true) => {
                    man.projection.sample.map_or(1.0, |sample| sample / MODEL.regular_sample)
                }
                (Work::Pitching, true) => man
                    .projection
                    .pitching_sample
                    .map_or(1.0, |sample| sample / MODEL.regular_sample),
                (Work::Batting, false) => man[Rating::Starts] / games / MODEL.regular_batter,
                (Work::Pitching, false) => {
                    let faced = man[Rating::PitchingStarts] * man[Rating::Stamina]
                        + man[Rating::ReliefGames] * man[Rating::ReliefLength];
                    faced / games / MODEL.regular_pitcher
                }
            };
            Vec::from_iter(
                self.teams.iter().flat_map(|team| &team.players).map(|man| (amount(man), man)),
            )
        });
        let average = Player::average("", "", &self.settings.averages);
        let regulars = batters.iter().filter(|man| man.0 >= 1.0);
        let mut strikeouts: Vec<_> =
            regulars.map(|man| man.1.batting[Component::Strikeout]).collect();
        strikeouts.sort_by(f64::total_cmp);
        let batting = Peers::new(&batters, |man| figures(&man.batting), &average);
        let many = strikeouts.get((MODEL.most_strikeouts * strikeouts.len() as f64) as usize);
        let is_known = batting.spread[Component::Strikeout as usize].0 > 0.0;
        Level {
            many_strikeouts: rounded(many.copied().filter(|_| is_known).unwrap_or(1.0)),
            most_starts: rounded(
                pitchers
                    .iter()
                    .map(|man| man.1[Rating::PitchingStarts] / games)
                    .fold(MODEL.games.starter, f64::max)
                    .min(1.0),
            ),
            batters: batting,
            pitchers: Peers::new(&pitchers, |man| figures(&man.pitching), &average),
            habits: Peers::new(&batters, |man| HABITS.map(|rating| man[rating]), &average),
        }
    }
}
