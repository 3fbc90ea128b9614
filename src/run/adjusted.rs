//! OPS+ and ERA+, in which 100 is the average of a man's own league in his own parks.
//!
//! OPS+ = 100 x (OBP / league's OBP + SLG / league's SLG - 1) / parks, where the league's leave out its pitchers
//!
//! ERA+ = 100 x league's ERA x parks / ERA

use super::report::{SeasonReport, TeamReport};
use crate::scoring::PlayerStats;

/// What one team's men are measured against.
pub struct Par {
    batters: PlayerStats,
    pitchers: PlayerStats,
    parks: Option<f64>,
}

impl Par {
    /// By team.
    pub fn all(report: &SeasonReport) -> Vec<Par> {
        let of_league = |name| {
            let teams = report.teams.iter().filter(move |team| team.league == name);
            let men = teams.flat_map(|team| &team.totals.player_stats);
            let batters =
                men.clone().filter(|man| 2 * man.plate_appearances() > man.batters_faced());
            (name, [PlayerStats::sum(batters), PlayerStats::sum(men)])
        };
        let leagues: std::collections::BTreeMap<_, _> =
            report.leagues().into_iter().map(of_league).collect();
        let par = |team: &TeamReport| {
            let [batters, pitchers] = leagues[team.league.as_str()].clone();
            Par { batters, pitchers, parks: team.runs_for_its_parks() }
        };
        report.teams.iter().map(par).collect()
    }

    pub fn ops_plus(&self, stats: &PlayerStats) -> Option<f64> {
        let ratios = stats.on_base()? / self.batters.on_base()?
            + stats.slugging()? / self.batters.slugging()?;
        Some((100.0 * (ratios - 1.0) / self.parks?).round())
    }

    pub fn era_plus(&self, stats: &PlayerStats) -> Option<f64> {
        let own = stats.earned_run_average().filter(|&era| era > 0.0)?;
        Some((100.0 * self.pitchers.earned_run_average()? * self.parks? / own).round())
    }
}
