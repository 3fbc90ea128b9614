//! The reports of a check and of an import, which sets the figures that it read beside those that its league plays.

use serde_json::{Value, json};

use super::formats::{Kind, Sheet, Table, terminal};
use crate::import::{LinePair, ReadAndPlayed};
use crate::input::Result;
use crate::league::League;
use crate::league::{Count, Counts};
use crate::output::{Contents, Destination, Staging, Written};
use crate::questions::Origin;
use crate::questions::{Checked, Imported, READ_AND_PLAYED, write_a_league};
use crate::report::publish::Report;

/// How many of the busiest batters, and pitchers, the terminal shows.
const SHOWN: [usize; 2] = [5, 3];

fn roster_places(league: &League) -> usize {
    league.teams.iter().map(|team| team.players.len()).sum()
}

impl Report for Checked {
    fn about(&self) -> Value {
        json!({ "faults": self.faults.to_json(), "warnings": self.warnings() })
    }

    fn tables(&self) -> Vec<Sheet> {
        Vec::new()
    }

    fn text(&self) -> String {
        let Some(league) = self.league.as_ref().filter(|_| self.faults.faults().is_empty()) else {
            return format!("{}\n", self.faults);
        };
        let warnings = match self.warnings().len() {
            0 => String::new(),
            count => format!(", {}", terminal::count(count as u64, "warning")),
        };
        format!(
            "{}: {} teams, {} roster places, no faults{warnings}\n",
            league.name(),
            league.teams.len(),
            roster_places(league)
        )
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }
}

impl Report for Imported {
    fn about(&self) -> Value {
        json!({ "out": self.folder, "teams": self.league.teams.len(), "players": roster_places(&self.league), "notes": self.notes, "warnings": self.warnings() })
    }

    fn tables(&self) -> Vec<Sheet> {
        self.read_and_played.iter().map(sheet).collect()
    }

    fn text(&self) -> String {
        let beside =
            self.read_and_played.as_ref().map_or(String::new(), |check| text(check) + "\n");
        let done = self
            .folder
            .as_ref()
            .map_or("Made a league".to_owned(), |folder| format!("Wrote {folder}"));
        format!(
            "{beside}{done}: {} teams, {} roster places\n",
            self.league.teams.len(),
            roster_places(&self.league)
        )
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Writes the league's folder, which without `force` must be empty.
    fn write_to(&self, Destination { folder, force, .. }: &Destination) -> Result<Written> {
        self.add_to(Staging::new(
            folder,
            Contents::League,
            *force,
            self.origin.inputs.files.clone(),
        )?)
    }
}

impl Imported {
    pub(crate) fn add_to(&self, folder: Staging) -> Result<Written> {
        let mut files = self.files.clone();
        files.extend(
            self.tables().iter().map(|table| (READ_AND_PLAYED.to_owned(), table.to_csv().into())),
        );
        write_a_league(folder, &files)
    }
}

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

fn sheet(check: &ReadAndPlayed) -> Sheet {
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

fn text(check: &ReadAndPlayed) -> String {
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
        [false, true].map(table).into_iter().filter(|table| !table.rows.is_empty()),
    ))
}
