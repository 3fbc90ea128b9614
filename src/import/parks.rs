//! The major-league parks' factors for each event, from game logs.
//!
//! `data/parks.csv` has the years that `scripts/make_parks.py` was given. A replay of another year can bring its own log.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use serde::Deserialize;

use super::model::MODEL;
use crate::league::{GameInAPark, League, ParkEvents};

/// One club's year in its main park.
#[derive(Clone, Debug, Deserialize)]
pub struct ParkYear {
    year: i16,
    /// These two are Retrosheet's ids.
    team: String,
    park: String,
    turns: f64,
    /// 100 times each event's rate there, over its rate in the club's games on the road.
    ratios: [f64; 6],
}

static BUNDLED: LazyLock<Vec<ParkYear>> = LazyLock::new(|| {
    let mut rows = csv::Reader::from_reader(include_str!("../../data/parks.csv").as_bytes());
    rows.records()
        .map(|row| row?.deserialize(None))
        .collect::<Result<_, csv::Error>>()
        .expect("the tests read this file")
});

/// The years of a log that are not bundled.
pub fn from_a_log(year: i16, games: &[GameInAPark]) -> Vec<ParkYear> {
    let mut hosts: Vec<_> =
        games.iter().map(|game| &game.home).filter(|&team| park_id(team, year).is_none()).collect();
    hosts.sort_unstable();
    hosts.dedup();
    let total = |is_one: &dyn Fn(&&GameInAPark) -> bool, place: usize| {
        games.iter().filter(is_one).map(|game| game.counts[place]).sum::<f64>()
    };
    let of_the_host = |team: &String| {
        let at_home = || games.iter().filter(|game| game.home == *team);
        let park = &at_home()
            .max_by_key(|game| at_home().filter(|other| other.park == game.park).count())?
            .park;
        let here = |place| total(&|game| game.home == *team && game.park == *park, place);
        let away = |place| total(&|game| game.away == *team, place);
        let ratios = std::array::from_fn(|event| {
            100.0 * (here(event + 1) + 1.0) / (away(event + 1) * here(0) / away(0) + 1.0)
        });
        (here(0) * away(0) > 0.0).then(|| ParkYear {
            year,
            team: team.clone(),
            park: park.clone(),
            turns: here(0),
            ratios,
        })
    };
    hosts.into_iter().filter_map(of_the_host).collect()
}

/// Where a club plays is known before the season.
pub fn park_id(team: &str, year: i16) -> Option<&'static str> {
    BUNDLED.iter().find(|row| row.year == year && row.team == team).map(|row| row.park.as_str())
}

/// Those that a forecast of this year may use.
pub fn years_before(year: i16) -> RangeInclusive<i16> {
    year - MODEL.parks.years..=year - 1
}

/// For the park that a club has in a year, judged on these years. `runs` is its published factor.
pub fn events(
    (team, year): (&str, i16),
    runs: f64,
    years: RangeInclusive<i16>,
    more: &[ParkYear],
) -> Option<ParkEvents> {
    let (model, all) = (&MODEL.parks, || BUNDLED.iter().chain(more));
    let known = all().filter(|row| row.team == team && (year - 1..=year).contains(&row.year));
    let now = known.max_by_key(|row| row.year)?;
    let rows: Vec<_> =
        all().filter(|row| row.park == now.park && years.contains(&row.year)).collect();
    // A club that has gone to a new park leaves the published factor behind.
    let has_moved = rows.is_empty() && park_id(team, year - 1).is_some_and(|park| park != now.park);
    let factor = |event: usize| {
        let usual = model.turns[event]
            * model.powers[event]
            * libm::log(if has_moved { 1.0 } else { runs / 100.0 });
        let shown: f64 =
            rows.iter().map(|row| row.turns * libm::log(row.ratios[event] / 100.0)).sum();
        let turns = model.turns[event] + rows.iter().map(|row| row.turns).sum::<f64>();
        let [least, most] = ParkEvents::LIMITS;
        Some((100.0 * libm::exp((usual + shown) / turns)).round().clamp(least, most))
    };
    (has_moved || !rows.is_empty()).then(|| ParkEvents(std::array::from_fn(factor)))
}

/// Gives them to each major-league club whose park the logs have.
pub fn add(league: &mut League, more: &[ParkYear]) {
    let (year, rates) = (league.settings.year, league.settings.averages.rates());
    let reach = MODEL.parks.years / 2;
    let years = if league.is_forecast() { years_before(year) } else { year - reach..=year + reach };
    for team in &mut league.teams {
        team.park_events = events((&team.retro_id, year), team.park_factor, years.clone(), more)
            .unwrap_or_default();
        team.park_factor = team.park_events.runs(&rates).unwrap_or(team.park_factor);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn year_in(park: &str, year: i16, ratio: f64) -> ParkYear {
        ParkYear {
            year,
            team: "XXX".to_owned(),
            park: park.to_owned(),
            turns: 6000.0,
            ratios: [ratio; 6],
        }
    }

    #[test]
    fn a_forecast_judges_the_years_own_park_on_earlier_years_alone() {
        let home_runs = |more: &[ParkYear]| {
            events(("XXX", 2020), 100.0, years_before(2020), more).and_then(|park| park.0[3])
        };
        let (old, now) = (year_in("OLD", 2018, 150.0), year_in("OLD", 2020, 50.0));
        assert_eq!(home_runs(&[old.clone(), now]), Some(128.0));
        let back_home = [old, year_in("NEW", 2019, 50.0), year_in("OLD", 2020, 100.0)];
        assert_eq!(home_runs(&back_home), Some(128.0));
        // Globe Life Field opened in 2020.
        let new_park = events(("TEX", 2020), 115.0, years_before(2020), &[]).unwrap();
        assert_eq!(new_park.0, [Some(100.0); 6]);
    }
}
