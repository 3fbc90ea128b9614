//! A season report as sheets.

use super::player_odds;
use crate::baseball::{Keyword, Position};
use crate::report::formats::{Kind, Sheet};
use crate::run::Par;
use crate::run::{SeasonReport, TeamReport};
use crate::run::{division_name, in_standings_order};
use crate::scoring::figures;
use crate::scoring::{
    BATTING, Batting, Column, FIELDING, Fielding, PITCHING, Pitching, PlayerStats, TeamCount,
};

const WHO: [&str; 3] = ["player_id", "name", "team"];
const TEAM_COUNTS: [(&str, TeamCount); 6] = [
    ("DP", TeamCount::DoublePlays),
    ("TP", TeamCount::TriplePlays),
    ("LOB", TeamCount::LeftOnBase),
    ("placed_runners", TeamCount::PlacedRunners),
    ("team_ER", TeamCount::EarnedRuns),
    ("injuries", TeamCount::Injuries),
];

/// Those that `--per-season` writes for each season.
pub const SHEETS: [&str; 5] = ["standings", "batting", "pitching", "fielding", "team_totals"];

/// All that a run writes.
pub fn sheet_names(odds_only: bool, player_odds: bool, chances: bool) -> Vec<&'static str> {
    let usual = SHEETS.map(|name| (name, name == "standings" || !odds_only));
    let more = [
        ("rounds", true),
        ("player_ranges", player_odds),
        ("leaders", player_odds),
        ("chances", chances),
    ];
    usual.into_iter().chain(more).filter(|sheet| sheet.1).map(|sheet| sheet.0).collect()
}

type Adjusted = (&'static str, fn(&Par, &PlayerStats) -> Option<f64>);

const OPS_PLUS: Adjusted = ("OPS+", Par::ops_plus);
const ERA_PLUS: Adjusted = ("ERA+", Par::era_plus);

#[derive(Clone, Debug)]
pub struct SeasonSheets {
    standings: Sheet,
    /// A run for the odds alone has none.
    pub lines: Option<LineSheets>,
    /// The rounds, and any odds of players and chances.
    others: Vec<Sheet>,
}

#[derive(Clone, Debug)]
pub struct LineSheets {
    pub batting: Sheet,
    pub pitching: Sheet,
    fielding: Sheet,
    pub team_totals: Sheet,
}

impl SeasonSheets {
    pub fn new(report: &SeasonReport) -> SeasonSheets {
        let league = report.stats();
        let of_report = |sheet: Sheet| Sheet { of_means: report.seasons > 1, ..sheet };
        let line_sheets = || LineSheets {
            batting: of_report(lines(report, "batting", &BATTING, OPS_PLUS, &league, |stats| {
                stats[Batting::Games] > 0
            })),
            pitching: of_report(lines(report, "pitching", &PITCHING, ERA_PLUS, &league, |stats| {
                stats[Pitching::Games] > 0
            })),
            fielding: of_report(fielding(report)),
            team_totals: of_report(team_totals(report, &league)),
        };
        SeasonSheets {
            standings: of_report(standings(report)),
            lines: (!report.odds_only).then(line_sheets),
            others: [rounds(report)].into_iter().chain(player_odds::sheets(report)).collect(),
        }
    }

    pub fn all(self) -> Vec<Sheet> {
        let lines = self
            .lines
            .into_iter()
            .flat_map(|lines| [lines.batting, lines.pitching, lines.fielding, lines.team_totals]);
        [self.standings].into_iter().chain(lines).chain(self.others).collect()
    }
}

/// In standings order, each under its name.
pub fn divisions(report: &SeasonReport) -> Vec<(String, Vec<&TeamReport>)> {
    let title = |team: &TeamReport| {
        format!("{} {}", team.league, division_name(&team.division)).trim().to_owned()
    };
    let teams = in_standings_order(report);
    teams
        .chunk_by(|a, b| title(a) == title(b))
        .map(|teams| (title(teams[0]), teams.to_vec()))
        .collect()
}

fn standings(report: &SeasonReport) -> Sheet {
    let counts = ["W", "L", "R", "RA", "W_sd"].map(|name| (name, Kind::Count));
    let odds = ["p_division", "p_playoffs", "p_pennant", "p_title"]
        .map(|name| (name, Kind::Sampled(report.seasons)));
    let columns = counts
        .into_iter()
        .chain([("W_p05", Kind::Whole), ("W_p95", Kind::Whole)])
        .chain(odds)
        .chain(["W_now", "L_now"].map(|name| (name, Kind::Whole)))
        .chain(["p_bye", "p_wild_card"].map(|name| (name, Kind::Sampled(report.seasons))))
        .chain([("T", Kind::Count)])
        .chain(["p_playoffs_se", "p_title_se"].map(|name| (name, Kind::Statistic)));
    let mut sheet = Sheet::new("standings", &["team", "name", "league", "division"], columns);
    let mean = |total: u64| Some(total as f64 / report.seasons as f64);
    for team in in_standings_order(report) {
        let finishes = &team.finishes;
        let means =
            [finishes.wins(), finishes.losses, finishes.runs, finishes.runs_allowed].map(mean);
        let spread = [
            finishes.wins_deviation(),
            Some(finishes.wins_percentile(5) as f64),
            Some(finishes.wins_percentile(95) as f64),
        ];
        sheet.push(
            &[&team.id, &team.name, &team.league, &team.division],
            means
                .into_iter()
                .chain(spread)
                .chain(finishes.odds().map(Some))
                .chain(team.record_now.map(|games| Some(f64::from(games))))
                .chain(
                    [
                        finishes.postseasons.map(|counts| counts.byes),
                        finishes.postseasons.map(|counts| counts.wild_cards),
                    ]
                    .map(|seasons| mean(seasons?)),
                )
                .chain([Some(team.mean_ties(report.seasons))])
                .chain(finishes.errors()),
        );
    }
    sheet
}

fn rounds(report: &SeasonReport) -> Sheet {
    let mut sheet =
        Sheet::new("rounds", &["team", "round"], [("p_reach", Kind::Sampled(report.seasons))]);
    let (rounds, leagues) = (report.rounds(), report.leagues().len());
    for team in in_standings_order(report) {
        for &(place, round) in &rounds {
            let reached = team
                .finishes
                .postseasons
                .map(|_| team.finishes.playoffs())
                .map(|tallies| tallies.share(tallies.reached[place]));
            sheet.push(&[&team.id, &round.names(leagues)[0]], [reached]);
        }
    }
    sheet
}

pub fn headings(columns: &[Column]) -> impl Iterator<Item = (&'static str, Kind)> {
    columns.iter().map(|column| (column.name, column.format.into()))
}

fn lines(
    report: &SeasonReport,
    name: &'static str,
    columns: &[Column],
    (adjusted, adjust): Adjusted,
    league: &PlayerStats,
    appeared: fn(&PlayerStats) -> bool,
) -> Sheet {
    let of_the_rest = &columns[..if report.has_lines_so_far() { columns.len() } else { 0 }];
    let own = headings(columns)
        .chain([(adjusted, Kind::Whole)])
        .map(|(name, kind)| (name.to_owned(), kind));
    let mut sheet = Sheet::new(
        name,
        &WHO,
        own.chain(headings(of_the_rest).map(|(name, kind)| (format!("rest_{name}"), kind))),
    );
    let so_far = PlayerStats::sum(
        report.teams.iter().flat_map(|team| &team.so_far).flat_map(|lines| &lines.player_stats),
    );
    let rest_of_the_league = league.without(&so_far, report.seasons);
    for (team, par) in report.teams.iter().zip(Par::all(report)) {
        for (row, (player, stats)) in
            team.player_stats().enumerate().filter(|(_, (_, stats))| appeared(stats))
        {
            let rest = team
                .so_far
                .as_ref()
                .map(|lines| stats.without(&lines.player_stats[row], report.seasons))
                .unwrap_or_default();
            let whole =
                figures(columns, stats, league, report.seasons).chain([adjust(&par, stats)]);
            sheet.push(
                &[&player.id, &player.name, &team.id],
                whole.chain(figures(of_the_rest, &rest, &rest_of_the_league, report.seasons)),
            );
        }
    }
    sheet
}

fn fielding(report: &SeasonReport) -> Sheet {
    let mut sheet = Sheet::new(
        "fielding",
        &[&WHO[..], &["POS"]].concat(),
        FIELDING.map(|(name, _)| (name, Kind::Count)),
    );
    for team in &report.teams {
        for (player, stats) in team.player_stats() {
            for at in Position::ALL.into_iter().filter(|&at| stats[(at, Fielding::Games)] > 0) {
                let counts =
                    FIELDING.map(|(_, count)| stats[(at, count)] as f64 / report.seasons as f64);
                sheet.push(&[&player.id, &player.name, &team.id, at.word()], counts);
            }
        }
    }
    sheet
}

/// A pitching column whose name batting has too starts with `p_`.
fn team_totals(report: &SeasonReport, league: &PlayerStats) -> Sheet {
    let pitching_name = |name: &str| {
        if BATTING.iter().any(|column| column.name == name) {
            format!("p_{name}")
        } else {
            name.to_owned()
        }
    };
    let fielding: Vec<_> =
        FIELDING.into_iter().filter(|(name, _)| !["G", "DP"].contains(name)).collect();
    let counts = fielding.iter().map(|&(name, _)| name).chain(TEAM_COUNTS.map(|(name, _)| name));
    let columns = (headings(&BATTING).map(|(name, kind)| (name.to_owned(), kind)))
        .chain(headings(&PITCHING).map(|(name, kind)| (pitching_name(name), kind)))
        .chain(counts.map(|name| (name.to_owned(), Kind::Count)))
        .chain([OPS_PLUS, ERA_PLUS].map(|(name, _)| (name.to_owned(), Kind::Whole)));
    let mut sheet = Sheet::new("team_totals", &["team"], columns);
    for (team, par) in report.teams.iter().zip(Par::all(report)) {
        let mut stats = team.stats();
        // These are the team's own, not the sum of its players'.
        stats[Batting::Games] = team.totals[TeamCount::Games];
        stats[Pitching::Shutouts] = team.totals[TeamCount::Shutouts];
        let counts = fielding
            .iter()
            .map(|&(_, count)| stats.fielding(count))
            .chain(TEAM_COUNTS.map(|(_, count)| team.totals[count]));
        let lines = figures(&BATTING, &stats, league, report.seasons).chain(figures(
            &PITCHING,
            &stats,
            league,
            report.seasons,
        ));
        sheet.push(
            &[&team.id],
            lines
                .chain(counts.map(|count| Some(count as f64 / report.seasons as f64)))
                .chain([par.ops_plus(&stats), None]),
        );
        // Rule 9.16(i): a run can be earned for a reliever and not for his team.
        stats[Pitching::EarnedRuns] = team.totals[TeamCount::EarnedRuns];
        sheet.set_in_last_row("ERA", stats.earned_run_average());
        sheet.set_in_last_row(ERA_PLUS.0, par.era_plus(&stats));
    }
    sheet
}
