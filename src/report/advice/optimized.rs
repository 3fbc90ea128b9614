//! The strategy that a search found, and what it is worth.

use std::path::Path;

use serde_json::{Value, json};

use super::strategy_file;
use crate::league::Team;
use crate::questions::{Estimate, Optimized};
use crate::report::comparison;
use crate::report::formats::{Kind, Sheet, sheets_as_json, terminal};

const TOGETHER: &str = "all together";

pub fn strategy(team: &Team, best: &Optimized) -> String {
    strategy_file::text(&format!("{}: the best strategy found.", team.id), &best.toml)
}

fn rows(best: &Optimized) -> impl Iterator<Item = (&str, Estimate)> {
    best.changes.iter().map(|(label, wins)| (label.as_str(), *wins)).chain([(TOGETHER, best.wins)])
}

fn verdict(team: &Team, best: &Optimized) -> String {
    let (gain, margin) = (best.wins.difference, best.wins.margin.unwrap_or(0.0));
    let found = match gain > margin {
        _ if best.changes.is_empty() => {
            format!("No change seemed to gain anything for {}.", team.abbreviation)
        }
        true => format!(
            "The strategy gains {} {gain:.2} wins a season, give or take {margin:.2}.",
            team.abbreviation
        ),
        false => format!("Fresh dice did not confirm a gain for {}.", team.abbreviation),
    };
    [found]
        .into_iter()
        .chain(comparison::leans_on(best.assumed_costs.iter()))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn json(team: &Team, best: &Optimized, seed: u64) -> Value {
    let mut sheet = Sheet::new(
        "changes",
        &["change"],
        ["diff", "se", "ci_low", "ci_high"].map(|name| (name, Kind::Statistic)),
    );
    for (label, Estimate { difference, standard_error, margin, .. }) in rows(best) {
        let [low, high] = [-1.0, 1.0].map(|sign| margin.map(|margin| difference + sign * margin));
        sheet.push(&[label], [Some(difference), standard_error, low, high]);
    }
    let about = json!({
        "team": team.id,
        "seed": seed,
        "seasons": best.seasons,
        "gain_wins_per_season": best.wins.difference,
        "gain_wins_se": best.wins.standard_error,
        "verdict": verdict(team, best),
        "strategy": strategy(team, best),
    });
    sheets_as_json(about, [&sheet])
}

/// `saved` is where the strategy was written, if it was.
pub fn text(team: &Team, best: &Optimized, seed: u64, saved: Option<&Path>) -> String {
    let row = |(label, wins): (&str, Estimate)| {
        vec![
            label.to_owned(),
            format!("{:+.2}", wins.difference),
            format!("{:.2}", wins.margin.unwrap_or(0.0)),
        ]
    };
    let method = format!(
        "These figures are from {} seasons of dice that the search never saw. Each change is measured alone, so they need not \
         add up. Together they change the runs by {:+.1}, and the runs allowed by {:+.1}.",
        best.seasons, best.runs.difference, best.runs_allowed.difference
    );
    [
        terminal::paragraph(&format!(
            "{}: the best of {} changes tried, seed {seed}",
            team.name, best.tried
        )),
        terminal::table(["", "wins", "give or take"], rows(best).map(row), 1),
        terminal::paragraph(&verdict(team, best)),
        terminal::paragraph(&method),
        strategy_file::offer(&strategy(team, best), saved),
    ]
    .join("\n")
}
