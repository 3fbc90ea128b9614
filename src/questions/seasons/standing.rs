//! A team's row of the standings.

use crate::run::TeamReport;

/// A team's mean regular season, and its odds from 0 to 1.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The team's id.
    pub team: String,
    /// Its name.
    pub name: String,
    /// Its league, which may be empty.
    pub league: String,
    /// Its division, which may be empty.
    pub division: String,
    /// Mean wins.
    pub wins: f64,
    /// The 5th and 95th percentiles of its wins.
    pub wins_range: (usize, usize),
    /// Mean losses.
    pub losses: f64,
    /// Mean runs scored.
    pub runs: f64,
    /// Mean runs allowed.
    pub runs_allowed: f64,
    /// The share of seasons in which it won its division.
    pub p_division: f64,
    /// The share in which it made the playoffs.
    pub p_playoffs: f64,
    /// Its chance of winning its league.
    pub p_pennant: f64,
    /// Of winning the playoffs.
    pub p_title: f64,
    /// Its wins in the games that count as played, which `wins` includes.
    pub wins_now: u16,
    /// Its losses in them.
    pub losses_now: u16,
    /// The share of seasons in which it sat out the first round of the playoffs.
    pub p_bye: f64,
    /// The share in which it was a wild card.
    pub p_wild_card: f64,
    /// Mean ties.
    pub ties: f64,
    /// The standard error of `p_playoffs`, which one season does not give.
    pub p_playoffs_se: Option<f64>,
    /// That of `p_title`.
    pub p_title_se: Option<f64>,
}

impl Standing {
    pub(super) fn new(team: &TeamReport, seasons: u64) -> Standing {
        let (finishes, mean) = (&team.finishes, |total: u64| total as f64 / seasons as f64);
        let [p_division, p_playoffs, p_pennant, p_title] = finishes.odds();
        let postseasons = finishes.postseasons.unwrap_or_default();
        Standing {
            team: team.id.clone(),
            name: team.name.clone(),
            league: team.league.clone(),
            division: team.division.clone(),
            wins: mean(finishes.wins()),
            wins_range: (finishes.wins_percentile(5), finishes.wins_percentile(95)),
            losses: mean(finishes.losses),
            runs: mean(finishes.runs),
            runs_allowed: mean(finishes.runs_allowed),
            p_division,
            p_playoffs,
            p_pennant,
            p_title,
            wins_now: team.record_now[0],
            losses_now: team.record_now[1],
            p_bye: mean(postseasons.byes),
            p_wild_card: mean(postseasons.wild_cards),
            ties: team.mean_ties(seasons),
            p_playoffs_se: finishes.errors()[0],
            p_title_se: finishes.errors()[1],
        }
    }
}
