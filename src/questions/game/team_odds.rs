//! One team's chance of winning, and its price.

use crate::league::Team;
use crate::questions::proportion::share_with_interval;

/// One side of a game's odds, or of a series'.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TeamOdds {
    /// The team's id.
    pub team: String,
    /// Its share of the wins, from 0 to 1.
    pub p_win: f64,
    /// The low end of the 95% interval on that share.
    pub ci_low: f64,
    /// The high end.
    pub ci_high: f64,
    /// Its mean runs.
    pub runs: f64,
    /// Its name, with its year if the other team's differs.
    pub name: String,
    /// The fair American price: the stake that wins 100 on a favourite, or what 100 wins on an underdog.
    pub moneyline: f64,
}

impl TeamOdds {
    /// `runs` is for one game.
    pub(crate) fn new(team: &Team, wins: u64, trials: u64, runs: f64) -> TeamOdds {
        let [p_win, ci_low, ci_high] = share_with_interval(wins, trials);
        let odds = p_win / (1.0 - p_win);
        let moneyline = (if p_win > 0.5 { -100.0 * odds } else { 100.0 / odds }).round();
        TeamOdds {
            team: team.id.clone(),
            name: team.name.clone(),
            p_win,
            ci_low,
            ci_high,
            runs,
            moneyline,
        }
    }
}
