//! Self-contained pages. The templates escape every name.

use askama::Template;

use super::comparison::ComparisonSheets;
use super::leaders::{Leaders, leaders};
use super::season::SeasonSheets;
use super::{Cell, Kind, Sheet, comparison, season, standings};
use crate::analysis::{Metric, PairedTotals};
use crate::baseball::Keyword;
use crate::files::Fingerprint;
use crate::simulation::SeasonReport;
use crate::spelling::printable;

const CHECKSUM: &str = "\n<!-- checksum ";

/// Takes out control characters, and adds the checksum that [`is_unedited`] looks for.
pub fn finish(page: &str) -> String {
    let page = printable(page);
    format!("{page}{CHECKSUM}{} -->\n", Fingerprint::of_bytes(page.as_bytes()))
}

/// Release 0.1.0 wrote no checksum, so for its pages the footer must do.
pub fn is_unedited(file: &str) -> bool {
    match file.rsplit_once(CHECKSUM) {
        Some((page, _)) => finish(page) == file,
        None => {
            file.contains(r#"<footer class="soft">Simulated by boxscore."#)
                && file.trim_end().ends_with("</html>")
        }
    }
}

/// What stands at the top and the foot of a page.
#[derive(Clone, Debug)]
pub struct PageHeading {
    pub title: String,
    pub subtitle: String,
    /// What a reader must know about the figures.
    pub notes: Vec<String>,
    pub credit: String,
}

struct Table {
    title: String,
    /// Each with whether it holds text.
    headings: Vec<(String, bool)>,
    rows: Vec<Vec<Entry>>,
}

struct Entry {
    shown: String,
    is_text: bool,
    /// How much of the cell a probability fills, in percent.
    fill: Option<u8>,
}

impl Table {
    /// Columns are `name` or `name:heading`.
    fn new(title: &str, sheet: &Sheet, columns: &[&str], rows: &[Vec<Cell>]) -> Table {
        let columns: Vec<_> = columns
            .iter()
            .map(|column| super::terminal::name_and_heading(column))
            .map(|(name, heading)| (sheet.column(name), heading))
            .collect();
        let kind = |place: usize| sheet.columns[place].1;
        let entry = |row: &Vec<Cell>, place: usize| Entry {
            shown: sheet.show(row, place),
            is_text: kind(place) == Kind::Text,
            fill: row[place]
                .number()
                .filter(|_| kind(place) == Kind::Probability)
                .map(|chance| (100.0 * chance).round() as u8),
        };
        Table {
            title: title.to_owned(),
            headings: columns
                .iter()
                .map(|&(place, heading)| (heading.to_owned(), kind(place) == Kind::Text))
                .collect(),
            rows: rows
                .iter()
                .map(|row| columns.iter().map(|&(place, _)| entry(row, place)).collect())
                .collect(),
        }
    }

    /// Every column but the ids, busiest first.
    fn of_players(title: &str, sheet: &Sheet, work: &str) -> Table {
        let rows: Vec<_> = sheet.rows_by(work).into_iter().cloned().collect();
        Table::new(
            title,
            sheet,
            &sheet
                .names()
                .filter(|name| !["player_id", "IPouts"].contains(name))
                .collect::<Vec<_>>(),
            &rows,
        )
    }
}

/// One team's wins, as a histogram 100 wide and 20 high.
struct Spread {
    name: String,
    outline: String,
    range: String,
}

#[derive(Template)]
#[template(path = "season.html")]
struct SeasonPage<'a> {
    heading: &'a PageHeading,
    divisions: Vec<Table>,
    spreads: Vec<Spread>,
    /// Each win total on the axis, and its place in percent.
    ticks: Vec<(usize, String)>,
    leaders: Vec<Leaders>,
    players: Vec<Table>,
}

pub fn season_page(
    heading: &PageHeading,
    report: &SeasonReport,
    sheets: &SeasonSheets,
) -> askama::Result<String> {
    let mut columns = vec![
        "name:Team",
        "W",
        "L",
        "p_playoffs:Playoffs",
        "p_title:Title",
        "p_division:Division",
        "p_pennant:Pennant",
    ];
    if report.is_under_way() {
        columns.splice(1..1, ["W_now:W now", "L_now:L now"]);
    }
    let mut teams = season::in_standings_order(report);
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
    let spread = |team: &&crate::simulation::TeamReport| {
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
            outline: format!("M0 20{}V20Z", (low..high).map(step).collect::<String>()),
            range: format!("{}–{}", finishes.wins_percentile(5), finishes.wins_percentile(95)),
        }
    };
    let step = [5, 10, 20, 50].into_iter().find(|step| high - low <= 6 * step).unwrap_or(100);
    SeasonPage {
        heading,
        divisions: standings::divisions(&sheets.standings)
            .into_iter()
            .map(|(title, rows)| Table::new(&title, &sheets.standings, &columns, rows))
            .collect(),
        spreads: teams.iter().map(spread).collect(),
        ticks: (low + 1..high - 1)
            .filter(|wins| wins % step == 0)
            .map(|wins| (wins, format!("{:.1}", x(wins as f64 + 0.5))))
            .collect(),
        leaders: leaders(report),
        players: vec![
            Table::of_players("Batting", &sheets.batting, "PA"),
            Table::of_players("Pitching", &sheets.pitching, "IP"),
        ],
    }
    .render()
}

/// One metric's intervals, with places in percent of the plot's width and zero in the middle.
struct Plot {
    title: &'static str,
    reach: String,
    intervals: Vec<Interval>,
}

struct Interval {
    name: String,
    /// The low end, the estimate and the high end.
    places: [String; 3],
    label: String,
}

#[derive(Template)]
#[template(path = "comparison.html")]
struct ComparisonPage<'a> {
    heading: &'a PageHeading,
    verdicts: Vec<String>,
    plots: Vec<Plot>,
    tables: Vec<Table>,
}

pub fn comparison_page(
    heading: &PageHeading,
    comparison: &PairedTotals,
    sheets: &ComparisonSheets,
) -> askama::Result<String> {
    let variants = 1..comparison.strategies.len();
    let plot = |metric| {
        let (title, scale) = comparison::label(metric);
        let estimates = variants.clone().map(|variant| comparison.estimate(variant, metric));
        let ends: Vec<_> = estimates
            .map(|estimate| {
                [-1.0, 0.0, 1.0].map(|sign| {
                    scale * (estimate.difference + sign * estimate.margin.unwrap_or(0.0))
                })
            })
            .collect();
        let reach = 1.1 * ends.iter().flatten().fold(0.01_f64, |most, end| most.max(end.abs()));
        let interval = |(variant, ends): (usize, [f64; 3])| Interval {
            name: comparison.strategies[variant].name.clone(),
            places: ends.map(|end| format!("{:.1}", 50.0 + 50.0 * end / reach)),
            label: format!("{:+.2} ± {:.2}", ends[1], ends[2] - ends[1]),
        };
        Plot {
            title,
            reach: format!("{reach:.2}"),
            intervals: variants.clone().zip(ends).map(interval).collect(),
        }
    };
    let table = |(title, sheet): (&str, &Sheet)| {
        Table::new(title, sheet, &sheet.names().collect::<Vec<_>>(), &sheet.rows)
    };
    ComparisonPage {
        heading,
        verdicts: variants
            .clone()
            .flat_map(|variant| {
                let clubs = [comparison].into_iter().chain(&comparison.other_clubs);
                clubs.map(move |club| comparison::verdict(club, variant))
            })
            .collect(),
        plots: Metric::values().map(plot).collect(),
        tables: [
            ("All figures", &sheets.compare),
            ("Other clubs", &sheets.other_clubs),
            ("Calls a season", &sheets.tactics),
        ]
        .into_iter()
        .filter(|(_, sheet)| !sheet.rows.is_empty())
        .map(table)
        .collect(),
    }
    .render()
}
