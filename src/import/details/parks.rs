//! `--parks`: each club's factors, by event and for runs.

use std::collections::BTreeMap;

use super::rows::{self, figure};
use crate::import::model::MODEL;
use crate::input::{Error, Result, Source, columns_of, key, warn_of_rows_left_out};
use crate::league::{League, ParkEvents};

/// Only FanGraphs has it, and its factors are halved, for a club's games on the road.
const HALVED: &str = "Basic (5yr)";
const RUNS: &str = "park_factor";

pub fn apply(source: &Source, league: &mut League) -> Result<()> {
    let needs = [&[RUNS, HALVED][..], &ParkEvents::COLUMNS].concat();
    let table = rows::open(source, &columns_of(&["parks"], &[]), &needs, &["park"])?;
    if !table.has("Team") {
        return Err(table.lacks("Team").into());
    }
    let mut rows = rows::of_the_years(&table, league)?;
    rows.sort_by_key(|row| row.0);
    let (mut faults, mut latest, mut by_hand, mut strangers) =
        (Error::default(), BTreeMap::new(), Vec::new(), Vec::new());
    for (year, row) in rows {
        match league.find_team_by_whole_words(row.text("Team")) {
            _ if !["", "all", "both"].contains(&key(row.text("side")).as_str()) => {
                by_hand.push(row)
            }
            Ok(team)
                if latest.insert(team, (year, row)).is_some_and(|earlier| earlier.0 == year) =>
            {
                faults.push(
                    row.fault("Team", "an earlier row is for the same team and year")
                        .help("keep one of them"),
                );
            }
            Ok(_) => {}
            Err(_) => strangers.push(row),
        }
    }
    warn_of_rows_left_out(&by_hand, "side", "rows for batters of one hand");
    warn_of_rows_left_out(&strangers, "Team", "rows that match no team of the league");
    if latest.is_empty() {
        faults.push(table.fault("no row is for a team of the league, and for all its batters"));
    }
    let ([least, most], rates) = (ParkEvents::LIMITS, league.settings.averages.rates());
    for (team, (_, row)) in latest {
        let mut factor = |column| {
            let factor = faults.keep(figure(&row, column, least, most)).flatten()?;
            Some(
                if table.has(HALVED) { 2.0 * factor - 100.0 } else { factor }
                    .round()
                    .clamp(least, most),
            )
        };
        let team = &mut league.teams[team.get()];
        team.park_events = ParkEvents(ParkEvents::COLUMNS.map(&mut factor));
        let runs =
            factor(RUNS).or(factor(HALVED)).map(|runs| MODEL.estimates.park_factors.clamp(runs));
        team.park_factor = team.park_events.runs(&rates).or(runs).unwrap_or(team.park_factor);
    }
    faults.or(())
}
