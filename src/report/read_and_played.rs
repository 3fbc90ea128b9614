//! An import's figures beside those that its league plays.

use super::formats::{Kind, Sheet, Table, terminal};
use crate::import::{LinePair, ReadAndPlayed};
use crate::league::{Count, Counts};

pub const FILE: &str = "read_and_played.csv";
/// How many of the busiest batters, and pitchers, the terminal shows.
const SHOWN: [usize; 2] = [5, 3];

type Figure = (&'static str, fn(&Counts) -> f64);

const BATTING: [Figure; 5] = [
    ("PA", Counts::plate_appearances),
    ("H", |line| line.get(Count::Hits)),
    ("HR", |line| line.get(Count::HomeRuns)),
    ("BB", |line| line.get(Count::Walks)),
    ("SO", |line| line.get(Count::Strikeouts)),
];
const PITCHING: [Figure; 5] = [
    ("IP", |line| line.get(Count::Outs) / 3.0),
    ("H", |line| line.get(Count::HitsAllowed)),
    ("HR", |line| line.get(Count::HomeRunsAllowed)),
    ("BB", |line| line.get(Count::WalksAllowed)),
    ("SO", |line| line.get(Count::StrikeoutsThrown)),
];

fn figures(is_pitching: bool) -> [Figure; 5] {
    if is_pitching { PITCHING } else { BATTING }
}

pub fn sheet(check: &ReadAndPlayed) -> Sheet {
    let mut sheet = Sheet::new(
        "read_and_played",
        &["team", "player_id", "name", "table", "stat"],
        [("read", Kind::Count), ("played", Kind::Count)],
    );
    for line in &check.lines {
        for (stat, figure) in figures(line.is_pitching) {
            let table = if line.is_pitching { "pitching" } else { "batting" };
            let rounded =
                [&line.read, &line.played].map(|counts| (10.0 * figure(counts)).round() / 10.0);
            sheet.push(&[&line.team, &line.id, &line.name, table, stat], rounded);
        }
    }
    sheet
}

pub fn text(check: &ReadAndPlayed) -> String {
    let table = |is_pitching: bool| {
        let (figures, mut regulars) =
            (figures(is_pitching), Vec::from_iter(check.regulars(is_pitching)));
        let size = |line: &LinePair| {
            line.trials(&line.read) * if is_pitching { 1.0 } else { line.woba(&line.read) }
        };
        regulars.sort_by(|a, b| size(b).total_cmp(&size(a)));
        let row = |name: &str, lines: &[&LinePair]| {
            let mean = |figure: &dyn Fn(&LinePair) -> f64| {
                lines.iter().map(|line| figure(line)).sum::<f64>() / lines.len() as f64
            };
            let cell = |(_, figure): Figure| {
                format!(
                    "{:.0} / {:.0}",
                    mean(&|line| figure(&line.read)),
                    mean(&|line| figure(&line.played))
                )
                .into()
            };
            [terminal::shorten(name, 24).into()].into_iter().chain(figures.map(cell)).collect()
        };
        let best = regulars
            .iter()
            .take(SHOWN[usize::from(is_pitching)])
            .map(|line| row(&line.name, &[line]));
        let title = if is_pitching { "Pitching" } else { "Batting" };
        Table {
            rows: best
                .chain((!regulars.is_empty()).then(|| row("The average regular", &regulars)))
                .collect(),
            footnote: format!(
                "As read / as played, on average in {} seasons. read_and_played.csv has everyone.",
                check.seasons
            ),
            ..Table::new(title, 1, [""].into_iter().chain(figures.map(|figure| figure.0)))
        }
    };
    Table::stacked(&Vec::from_iter(
        [false, true].map(table).into_iter().filter(|own| !own.rows.is_empty()),
    ))
}
