//! The accuracy report as sheets and as text.

use serde_json::{Value, json};

use super::formats::{Cell, Kind, Sheet, terminal};
use crate::questions::Origin;
use crate::questions::{Accuracy, Entry, Figure};
use crate::report::publish::Report;

const CAUTION: &str = "Fitted figures were steered toward the real ones by the import, so they show only that the fit worked. Runs and \
    wins were never fitted, and are the real test. A season's odds reflect the luck of the games, not doubt about the ratings.";

fn fitted(figure: &Figure) -> Cell {
    if figure.fitted { "yes" } else { "no" }.into()
}

pub const SHEETS: [&str; 5] = ["league", "summary", "teams", "batters", "pitchers"];

impl Report for Accuracy {
    fn about(&self) -> Value {
        json!({ "name": self.league_name, "rules": self.rules, "seed": self.seed, "seasons": self.seasons, "caution": CAUTION })
    }

    fn tables(&self) -> Vec<Sheet> {
        sheets(self).into()
    }

    fn text(&self) -> String {
        let Accuracy { league_name, rules, seed, seasons, .. } = self;
        let title = format!(
            "{league_name}: {}, {rules} rules, seed {seed}",
            terminal::count(*seasons, "season")
        );
        terminal::paragraph(&title) + "\n" + &text(&sheets(self))
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn file_prefix(&self) -> &'static str {
        "accuracy_"
    }
}

fn sheets(accuracy: &Accuracy) -> [Sheet; 5] {
    let columns = [
        ("real", Kind::Statistic),
        ("simulated", Kind::Statistic),
        ("difference_percent", Kind::Rate),
        ("fitted", Kind::Text),
    ];
    let mut league = Sheet::new("league", &["figure"], columns);
    for figure in &accuracy.league {
        let difference = figure
            .real
            .zip(figure.simulated)
            .map(|(real, simulated)| 100.0 * (simulated / real - 1.0));
        league.push(
            &[&figure.name],
            [figure.real.into(), figure.simulated.into(), difference.into(), fitted(figure)],
        );
    }
    let mut summary =
        Sheet::new("summary", &["figure"], [("value", Kind::Statistic), ("fitted", Kind::Text)]);
    accuracy.summary.iter().for_each(|figure| {
        summary.push(&[&figure.name], [figure.simulated.into(), fitted(figure)])
    });
    [
        league,
        summary,
        entries("teams", &accuracy.teams),
        entries("batters", &accuracy.batters),
        entries("pitchers", &accuracy.pitchers),
    ]
}

fn entries(name: &'static str, entries: &[Entry]) -> Sheet {
    let pair = |figure: &Figure| {
        let kind = if figure.name == "OPS" { Kind::Average } else { Kind::Count };
        [(format!("real_{}", figure.name), kind), (figure.name.clone(), kind)]
    };
    let mut sheet = Sheet::new(
        name,
        &["team", "id", "name"],
        entries.iter().take(1).flat_map(|entry| &entry.figures).flat_map(pair),
    );
    for entry in entries {
        sheet.push(
            &[&entry.team, &entry.who.id, &entry.who.name],
            entry.figures.iter().flat_map(|figure| [figure.real, figure.simulated]),
        );
    }
    sheet.of_means = true;
    sheet
}

fn text([league, summary, teams, batters, pitchers]: &[Sheet; 5]) -> String {
    let mut parts = vec![
        terminal::extract(
            league,
            &["figure:Per team-game", "real", "simulated", "difference_percent:diff %", "fitted"],
            &league.rows,
        ),
        terminal::extract(
            teams,
            &[
                "name:Teams (not fitted)",
                "real_W:real W",
                "W",
                "real_R:real R",
                "R",
                "real_RA:real RA",
                "RA",
            ],
            &teams.rows,
        ),
    ];
    let players: [(&Sheet, &str, &[&str]); 2] = [
        (
            batters,
            "real_PA",
            &["name:Busiest batters", "team", "real_PA:real PA", "PA", "real_OPS:real OPS", "OPS"],
        ),
        (
            pitchers,
            "real_BFP",
            &[
                "name:Busiest pitchers",
                "team",
                "real_BFP:real BFP",
                "BFP",
                "real_SO%:real SO%",
                "SO%",
                "real_BB%:real BB%",
                "BB%",
            ],
        ),
    ];
    for (sheet, work, columns) in players.into_iter().filter(|(sheet, ..)| !sheet.rows.is_empty()) {
        parts.push(terminal::extract(sheet, columns, sheet.rows_by(work).into_iter().take(8)));
    }
    parts.extend([
        terminal::extract(
            summary,
            &["figure:All teams and regulars", "value", "fitted"],
            &summary.rows,
        ),
        terminal::paragraph(CAUTION),
    ]);
    parts.join("\n")
}
