//! The strategy that a search found, and what it is worth.

use serde_json::{Value, json};

use super::strategy_file;
use crate::league::Team;
use crate::questions::Origin;
use crate::questions::{BestStrategy, Estimate};
use crate::report::comparison;
use crate::report::formats::{Kind, Sheet, terminal};
use crate::report::publish::Report;

const TOGETHER: &str = "all together";

impl BestStrategy {
    /// The text of a strategy file, for `--variant` or `--manager`.
    pub fn strategy(&self) -> String {
        strategy_file::text(&format!("{}: the best strategy found.", self.team.id), &self.toml)
    }
}

fn rows(best: &BestStrategy) -> impl Iterator<Item = (&str, Estimate)> {
    best.changes.iter().map(|(label, wins)| (label.as_str(), *wins)).chain([(TOGETHER, best.wins)])
}

fn verdict(team: &Team, best: &BestStrategy) -> String {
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

impl Report for BestStrategy {
    fn about(&self) -> Value {
        json!({
            "team": self.team.id,
            "seed": self.seed,
            "seasons": self.seasons,
            "gain_wins_per_season": self.wins.difference,
            "gain_wins_se": self.wins.standard_error,
            "verdict": verdict(&self.team, self),
            "strategy": self.strategy(),
        })
    }

    fn tables(&self) -> Vec<Sheet> {
        let mut sheet = Sheet::new(
            "changes",
            &["change"],
            ["diff", "se", "ci_low", "ci_high"].map(|name| (name, Kind::Statistic)),
        );
        for (label, Estimate { difference, standard_error, margin, .. }) in rows(self) {
            let [low, high] =
                [-1.0, 1.0].map(|sign| margin.map(|margin| difference + sign * margin));
            sheet.push(&[label], [Some(difference), standard_error, low, high]);
        }
        vec![sheet]
    }

    fn text(&self) -> String {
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
            self.seasons, self.runs.difference, self.runs_allowed.difference
        );
        [
            terminal::paragraph(&format!(
                "{}: the best of {} changes tried, seed {}",
                self.team.name, self.tried, self.seed
            )),
            terminal::table(["", "wins", "give or take"], rows(self).map(row), 1),
            terminal::paragraph(&verdict(&self.team, self)),
            terminal::paragraph(&method),
            strategy_file::offer(&self.strategy(), self.saved_as.as_deref()),
        ]
        .join("\n")
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }
}
