//! The statistics of one man's game, and the fantasy points that they earn.

use std::path::Path;

use crate::baseball::{Event, Work};
use crate::input::{Error, Inputs, Result, Source, Table};
use crate::scoring::{BATTING, Column, Format, PITCHING, Pitching, PlayerStats};

const SITES: [(&str, &str); 2] = [
    ("draftkings", include_str!("../../../data/fantasy/draftkings.csv")),
    ("fanduel", include_str!("../../../data/fantasy/fanduel.csv")),
];

const fn count(name: &'static str, value: fn(&PlayerStats, &PlayerStats) -> Option<f64>) -> Column {
    Column { name, format: Format::Count, value }
}

/// Beyond the columns of a box score.
const MORE_BATTING: [Column; 2] = [
    count("1B", |line, _| Some(line[Event::Single] as f64)),
    count("TB", |line, _| {
        Some(Event::HITS.iter().map(|&hit| line[hit] as f64 * f64::from(hit.hit_bases())).sum())
    }),
];
const MORE_PITCHING: [Column; 2] = [
    count("QS", |line, _| {
        Some(f64::from(line[Pitching::Outs] >= 18 && line[Pitching::EarnedRuns] <= 3))
    }),
    count("NH", |line, _| {
        Some(f64::from(line[Pitching::CompleteGames] > 0 && line.hits_allowed() == 0))
    }),
];

/// A count in one man's game.
#[derive(Clone, Copy, Debug)]
pub struct GameStat {
    pub work: Work,
    column: &'static Column,
}

impl GameStat {
    /// A pitcher's begin with `p_`.
    pub fn named(name: &str) -> Option<GameStat> {
        let lower = name.to_lowercase();
        let (work, name, columns): (_, _, [&'static [Column]; 2]) = match lower.strip_prefix("p_") {
            Some(name) => (Work::Pitching, name, [&PITCHING, &MORE_PITCHING]),
            None => (Work::Batting, lower.as_str(), [&BATTING, &MORE_BATTING]),
        };
        let column = columns.into_iter().flatten().find(|column| {
            column.format == Format::Count && column.name.eq_ignore_ascii_case(name)
        })?;
        Some(GameStat { work, column })
    }

    pub fn of(self, line: &PlayerStats) -> f64 {
        (self.column.value)(line, line).unwrap_or(0.0)
    }
}

/// The points for each statistic.
#[derive(Clone, Debug)]
pub struct Scoring {
    pub name: String,
    points: Vec<(GameStat, f64)>,
    pub inputs: Inputs,
}

impl Scoring {
    /// A site, or a table of `stat,points`.
    pub fn open(name: &str) -> Result<Scoring> {
        let source = match SITES.iter().find(|site| site.0.eq_ignore_ascii_case(name)) {
            Some((site, text)) => Source::new(*site, text),
            None => Source::read(Path::new(name)).map_err(|fault| {
                fault.help("name draftkings, fanduel or a table of stat,points")
            })?,
        };
        let (table, mut faults, mut points) = (
            Table::parse(&source, &["stat|statistic", "points|pts"], &[])?,
            Error::default(),
            Vec::<(GameStat, f64)>::new(),
        );
        table.warn_of_unknown_columns("the columns are stat and points");
        for row in table.rows() {
            let stat = faults.keep(row.parsed(
                "stat",
                "a count such as 1B, HR or TB, or with p_ before it a pitcher's, such as p_IP, p_W or p_ER",
                GameStat::named,
            ));
            let worth = faults
                .keep(row.required("points").and_then(|_| row.count("points", -1000.0..=1000.0)));
            let is_repeated = |stat: GameStat| {
                points.iter().any(|(other, _)| {
                    (other.work, other.column.name) == (stat.work, stat.column.name)
                })
            };
            if stat.is_some_and(is_repeated) {
                faults.push(row.fault("stat", "an earlier row has it too"));
            }
            points.extend(stat.zip(worth.flatten()));
        }
        if table.rows().len() == 0 {
            faults.push(table.fault("the table has no rows"));
        }
        faults.or(Scoring { name: name.to_owned(), points, inputs: source.inputs() })
    }

    /// In hundredths, so that they add up exactly. Only the kinds of work that `counts` are scored.
    pub fn hundredths(&self, line: &PlayerStats, counts: impl Fn(Work) -> bool) -> i32 {
        let points = self
            .points
            .iter()
            .filter(|(stat, _)| counts(stat.work))
            .map(|(stat, points)| stat.of(line) * points);
        (100.0 * points.sum::<f64>()).round() as i32
    }
}
