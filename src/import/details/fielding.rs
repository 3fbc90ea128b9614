//! `--fielding`: the runs that each man has saved, in the innings that he played.

use std::collections::BTreeMap;

use super::rows::{self, figure, identity};
use crate::baseball::{ByPosition, ByRole, Position};
use crate::import::model::MODEL;
use crate::import::ratings::fielders::for_a_season;
use crate::import::stats::{TeamCell, Who, read_positions};
use crate::input::{Error, Result, Row, Source, columns_of};
use crate::league::{League, Listed, Player, Rating};

/// The first that is filled in counts.
const MEASURES: [&str; 3] = ["FRV", "DRS", "OAA"];

struct Line {
    runs: f64,
    games: Option<f64>,
    /// All are zero if they are not given.
    positions: ByRole<f64>,
    is_on_the_mound: bool,
}

fn read(row: &Row<'_>) -> Result<Option<Line>> {
    let [value, saved, outs] = MEASURES.map(|column| figure(row, column, -500.0, 500.0));
    let runs =
        value?.or(saved?).or(outs?.map(|outs| outs * MODEL.fielding.runs_an_out_above_average));
    let (games, positions) =
        (figure(row, "Inn", 0.0, 1e5)?.map(|innings| innings / 9.0), read_positions(row)?);
    let is_on_the_mound = Listed::named(row.text("Pos"))
        .is_some_and(|listed| listed.roles() == [Position::Pitcher.into()]);
    Ok(runs.map(|runs| Line { runs, games, positions, is_on_the_mound }))
}

pub fn apply(source: &Source, league: &mut League) -> Result<()> {
    let table = rows::open(
        source,
        &columns_of(&["players", "fielding_runs"], &[]),
        &MEASURES,
        &["field", "defen"],
    )?;
    let (mut faults, mut lines) = (Error::default(), BTreeMap::new());
    for (man, mut rows) in rows::by_player(&table, league, |_| true)? {
        // A traded man's total would count his runs twice.
        let is_a_sum =
            |row: &Row<'_>| Who::read(row).is_ok_and(|who| matches!(who.team, TeamCell::Several));
        if !rows.iter().all(is_a_sum) {
            rows.retain(|row| !is_a_sum(row));
        }
        lines.insert(
            man,
            rows.iter().filter_map(|row| faults.keep(read(row)).flatten()).collect::<Vec<_>>(),
        );
    }
    faults.or(())?;
    let is_a_forecast = league.is_forecast();
    let mut starts = BTreeMap::<_, f64>::new();
    league
        .everyone_mut()
        .for_each(|player| *starts.entry(identity(player)).or_default() += player[Rating::Starts]);
    for player in league.everyone_mut() {
        let games =
            if is_a_forecast { MODEL.fielding.games_if_unknown } else { starts[&identity(player)] };
        lines
            .get(&identity(player))
            .into_iter()
            .for_each(|lines| rate(player, lines, games, is_a_forecast));
    }
    Ok(())
}

/// `games` are his, for a line that has no innings.
fn rate(player: &mut Player, lines: &[Line], games: f64, is_a_forecast: bool) {
    let mut totals = ByPosition::<Option<(f64, f64)>>::default();
    for line in lines {
        // One for `OF`, or for no position, is shared among those that he plays.
        let weights = ByPosition::new(|at| match line.is_on_the_mound {
            true => f64::from(at == Position::Pitcher),
            false => {
                player.positions[at]
                    * f64::from(line.positions.most() == 0.0 || line.positions[at] > 0.0)
            }
        });
        let sum: f64 = weights.0.iter().sum();
        for (at, weight) in weights.pairs().filter(|&(_, weight)| weight > 0.0) {
            let own_games =
                line.games.map_or(games * weight / player.positions.total().max(sum), |games| {
                    games * weight / sum
                });
            let total = totals[at].get_or_insert_default();
            *total = (total.0 + line.runs * weight / sum, total.1 + own_games);
        }
    }
    let mut runs = player.fielding_runs;
    runs.0 = ByPosition::new(|at| {
        totals[at].map(|(runs, games)| for_a_season(runs, games, is_a_forecast)).or(runs.at(at))
    });
    player.set_fielding_runs(runs);
}
