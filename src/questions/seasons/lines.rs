//! Players' lines, from the same columns as the CSV files.

use crate::run::{Named, SeasonReport};
use crate::scoring::figures;
use crate::scoring::{BATTING, Batting, Column, PITCHING, Pitching, PlayerStats};

/// One player's batting for one team in the regular season. Counts are means per season. Rates come
/// from the totals, and are `None` where they are undefined.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BattingLine {
    /// His id.
    pub player_id: String,
    /// His name.
    pub name: String,
    /// The team's id.
    pub team: String,
    /// Games.
    pub games: f64,
    /// Plate appearances.
    pub plate_appearances: f64,
    /// At-bats.
    pub at_bats: f64,
    /// Runs.
    pub runs: f64,
    /// Hits.
    pub hits: f64,
    /// Doubles.
    pub doubles: f64,
    /// Triples.
    pub triples: f64,
    /// Home runs.
    pub home_runs: f64,
    /// Runs batted in.
    pub runs_batted_in: f64,
    /// Walks, with the intentional ones.
    pub walks: f64,
    /// Times hit by a pitch.
    pub hit_by_pitch: f64,
    /// Strikeouts.
    pub strikeouts: f64,
    /// Stolen bases.
    pub steals: f64,
    /// Times caught stealing.
    pub caught_stealing: f64,
    /// Batting average.
    pub average: Option<f64>,
    /// On-base percentage.
    pub on_base: Option<f64>,
    /// Slugging percentage.
    pub slugging: Option<f64>,
    /// Weighted on-base average, scaled so that the league's equals its on-base percentage.
    pub woba: Option<f64>,
}

impl BattingLine {
    pub(super) fn all(report: &SeasonReport) -> Vec<BattingLine> {
        each_line(
            report,
            &BATTING,
            |stats| stats[Batting::Games] > 0,
            |team, player, figure| {
                let count = |name| figure(name).unwrap_or(0.0);
                BattingLine {
                    player_id: player.id.clone(),
                    name: player.name.clone(),
                    team: team.to_owned(),
                    games: count("G"),
                    plate_appearances: count("PA"),
                    at_bats: count("AB"),
                    runs: count("R"),
                    hits: count("H"),
                    doubles: count("2B"),
                    triples: count("3B"),
                    home_runs: count("HR"),
                    runs_batted_in: count("RBI"),
                    walks: count("BB"),
                    hit_by_pitch: count("HBP"),
                    strikeouts: count("SO"),
                    steals: count("SB"),
                    caught_stealing: count("CS"),
                    average: figure("AVG"),
                    on_base: figure("OBP"),
                    slugging: figure("SLG"),
                    woba: figure("wOBA"),
                }
            },
        )
    }
}

/// One player's pitching for one team in the regular season. Counts are means per season. Rates come
/// from the totals, and are `None` where they are undefined.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PitchingLine {
    /// His id.
    pub player_id: String,
    /// His name.
    pub name: String,
    /// The team's id.
    pub team: String,
    /// Games.
    pub games: f64,
    /// Starts.
    pub starts: f64,
    /// Complete games.
    pub complete_games: f64,
    /// Wins.
    pub wins: f64,
    /// Losses.
    pub losses: f64,
    /// Saves.
    pub saves: f64,
    /// Innings, as a plain decimal.
    pub innings: f64,
    /// Batters faced.
    pub batters_faced: f64,
    /// Hits allowed.
    pub hits: f64,
    /// Runs allowed.
    pub runs: f64,
    /// Earned runs.
    pub earned_runs: f64,
    /// Home runs allowed.
    pub home_runs: f64,
    /// Walks, with the intentional ones.
    pub walks: f64,
    /// Strikeouts.
    pub strikeouts: f64,
    /// Earned run average.
    pub era: Option<f64>,
    /// Walks and hits for each inning.
    pub whip: Option<f64>,
    /// Fielding independent pitching, centred on the league's ERA.
    pub fip: Option<f64>,
}

impl PitchingLine {
    pub(super) fn all(report: &SeasonReport) -> Vec<PitchingLine> {
        each_line(
            report,
            &PITCHING,
            |stats| stats[Pitching::Games] > 0,
            |team, player, figure| {
                let count = |name| figure(name).unwrap_or(0.0);
                PitchingLine {
                    player_id: player.id.clone(),
                    name: player.name.clone(),
                    team: team.to_owned(),
                    games: count("G"),
                    starts: count("GS"),
                    complete_games: count("CG"),
                    wins: count("W"),
                    losses: count("L"),
                    saves: count("SV"),
                    innings: count("IP"),
                    batters_faced: count("BFP"),
                    hits: count("H"),
                    runs: count("R"),
                    earned_runs: count("ER"),
                    home_runs: count("HR"),
                    walks: count("BB"),
                    strikeouts: count("SO"),
                    era: figure("ERA"),
                    whip: figure("WHIP"),
                    fip: figure("FIP"),
                }
            },
        )
    }
}

/// `line` is given the team's id, the player, and a way to look up his figures by column name.
fn each_line<T>(
    report: &SeasonReport,
    columns: &[Column],
    appeared: fn(&PlayerStats) -> bool,
    line: impl Fn(&str, &Named, &dyn Fn(&str) -> Option<f64>) -> T,
) -> Vec<T> {
    let (league, mut lines) = (report.stats(), Vec::new());
    for team in &report.teams {
        for (player, stats) in team.player_stats().filter(|(_, stats)| appeared(stats)) {
            let values: Vec<_> = figures(columns, stats, &league, report.seasons).collect();
            lines.push(line(&team.id, player, &|name| {
                values[columns.iter().position(|column| column.name == name)?]
            }));
        }
    }
    lines
}
