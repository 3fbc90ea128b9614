//! Seasons as a page: a yearbook for one, and odds for many.

use askama::Template;

use crate::report::formats::html::PageHeading;
use crate::report::formats::{Cell, Sheet, Table};
use crate::report::season::leaders::{self, leaders};
use crate::report::season::player_odds;
use crate::report::season::race_chart::{RaceChart, race_charts};
use crate::report::season::sheets::LineSheets;
use crate::report::season::sheets::SeasonSheets;
use crate::report::season::standings;
use crate::report::season::yearbook::{self, BracketRound};
use crate::run::in_standings_order;
use crate::run::{SeasonReport, TeamReport};

/// As many as fit a desktop's width. The CSV files have the rest.
const BATTING: &str = "G PA AB R H 2B 3B HR RBI BB HBP SO SB CS GIDP AVG OBP SLG OPS wOBA OPS+";
const PITCHING: &str = "W L G GS CG SHO SV HLD IP H R ER HR BB SO ERA WHIP FIP ERA+";
const TEAM_PITCHING: &str =
    "W L CG SHO SV IP p_H:H p_R:R team_ER:ER p_HR:HR p_BB:BB p_SO:SO ERA WHIP FIP ERA+ E DP";

/// One team's wins, as a histogram 100 wide and 20 high.
struct Spread {
    name: String,
    abbreviation: String,
    outline: String,
    range: String,
}

struct Spreads {
    teams: Vec<Spread>,
    /// Each win total on the axis, and its place in percent.
    ticks: Vec<(usize, String)>,
}

struct YearbookParts {
    races: Vec<RaceChart>,
    bracket: Vec<BracketRound>,
    no_hitters: Option<Vec<String>>,
    feats: Vec<(&'static str, Vec<String>)>,
    streaks: Vec<Table>,
}

struct ClubSection {
    name: String,
    summary: String,
    tables: [Table; 2],
}

#[derive(Template)]
#[template(path = "season.html")]
struct SeasonPage<'a> {
    heading: &'a PageHeading,
    chances: Option<Table>,
    scores: Option<Table>,
    divisions: Vec<Table>,
    margins: Option<String>,
    postseason_odds: Vec<Table>,
    spreads: Option<Spreads>,
    yearbook: Option<YearbookParts>,
    leaders_title: &'a str,
    leaders: Vec<Table>,
    clubs: Vec<ClubSection>,
    long_tables: Vec<Table>,
}

pub fn season_page(
    heading: &PageHeading,
    report: &SeasonReport,
    sheets: &SeasonSheets,
    scores: Option<Table>,
) -> askama::Result<String> {
    let is_one = report.seasons == 1;
    let clubs = in_standings_order(report).into_iter().filter(|_| is_one);
    SeasonPage {
        heading,
        scores,
        chances: player_odds::chances(report),
        divisions: standings::standings(report),
        margins: standings::margins(report),
        postseason_odds: standings::postseason_odds(report),
        spreads: (!is_one).then(|| spreads(report)),
        yearbook: report.yearbook.as_ref().map(|book| YearbookParts {
            races: race_charts(report, book),
            bracket: yearbook::bracket(report, book),
            no_hitters: yearbook::no_hitters(report, book),
            feats: yearbook::feats(report, book),
            streaks: yearbook::streaks(report, book)
                .into_iter()
                .filter(|list| !list.rows.is_empty())
                .collect(),
        }),
        leaders_title: leaders::title(report),
        leaders: leaders(report, 5).into_iter().filter(|list| !list.rows.is_empty()).collect(),
        clubs: clubs.filter_map(|team| Some(club_section(team, sheets.lines.as_ref()?))).collect(),
        long_tables: sheets.lines.iter().flat_map(|lines| long_tables(report, lines)).collect(),
    }
    .render()
}

fn long_tables(report: &SeasonReport, sheets: &LineSheets) -> Vec<Table> {
    let lines = |title: &str, sheet: &Sheet, columns: &str, order| {
        let (title, columns): (_, Vec<_>) =
            (format!("{title}{}", super::for_the_games_left(report)), columns.split(' ').collect());
        let mut table = Table::of_sheet(&title, sheet, &columns, sheet.rows_by(order));
        let place = usize::from(sheet.name != "team_totals");
        for entry in table.rows.iter_mut().map(|row| &mut row[place]) {
            if let Some(team) = report.teams.iter().find(|team| team.id == entry.shown) {
                *entry = if place == 0 {
                    standings::team_name(team)
                } else {
                    team.abbreviation().into()
                };
            }
        }
        table
    };
    let mut tables = vec![
        lines("Team batting", &sheets.team_totals, &BATTING.replacen("G", "team:Team", 1), "R"),
        lines(
            "Team pitching and fielding",
            &sheets.team_totals,
            &format!("team:Team {TEAM_PITCHING}"),
            "W",
        ),
    ];
    tables.extend(player_odds::range_tables(report));
    tables.push(lines("Batting", &sheets.batting, &format!("name:Name team:Team {BATTING}"), "PA"));
    tables.push(lines(
        "Pitching",
        &sheets.pitching,
        &format!("name:Name team:Team {PITCHING}"),
        "IP",
    ));
    tables
}

fn club_section(team: &TeamReport, sheets: &LineSheets) -> ClubSection {
    let table = |title, sheet: &Sheet, columns: &str, work| {
        let columns: Vec<_> = ["name:Name"].into_iter().chain(columns.split(' ')).collect();
        let is_listed = |row: &&Vec<Cell>| {
            row[sheet.column("team")] == team.id.as_str().into()
                && (sheet.name == "pitching" || row[sheet.column(work)].number() > Some(0.0))
        };
        Table::of_sheet(title, sheet, &columns, sheet.rows_by(work).into_iter().filter(is_listed))
    };
    let own = &team.finishes;
    ClubSection {
        name: team.name.clone(),
        summary: format!("{}-{}", own.wins(), own.losses),
        tables: [
            table("Batting", &sheets.batting, BATTING, "PA"),
            table("Pitching", &sheets.pitching, PITCHING, "IP"),
        ],
    }
}

fn spreads(report: &SeasonReport) -> Spreads {
    let mut teams = in_standings_order(report);
    teams.sort_by_key(|team| std::cmp::Reverse(team.finishes.wins()));
    let low = teams
        .iter()
        .map(|team| team.finishes.wins_percentile(1))
        .min()
        .unwrap_or(0)
        .saturating_sub(3);
    let high = teams.iter().map(|team| team.finishes.wins_percentile(99)).max().unwrap_or(0) + 4;
    let x = |wins: f64| 100.0 * (wins - low as f64) / (high - low) as f64;
    let tallest =
        teams.iter().flat_map(|team| &team.finishes.by_wins).max().map_or(1.0, |&most| most as f64);
    let spread = |team: &&TeamReport| {
        let finishes = &team.finishes;
        let step = |wins: usize| {
            format!(
                "V{:.1}H{:.1}",
                20.0 - 19.0 * finishes.by_wins.get(wins).map_or(0.0, |&n| n as f64) / tallest,
                x(wins as f64 + 1.0)
            )
        };
        Spread {
            name: team.name.clone(),
            abbreviation: team.abbreviation().to_owned(),
            outline: format!("M0 20{}V20Z", (low..high).map(step).collect::<String>()),
            range: format!("{}–{}", finishes.wins_percentile(5), finishes.wins_percentile(95)),
        }
    };
    let step = [5, 10, 20, 50].into_iter().find(|step| high - low <= 6 * step).unwrap_or(100);
    Spreads {
        teams: teams.iter().map(spread).collect(),
        ticks: (low + 1..high - 1)
            .filter(|wins| wins % step == 0)
            .map(|wins| (wins, format!("{:.1}", x(wins as f64 + 0.5))))
            .collect(),
    }
}
