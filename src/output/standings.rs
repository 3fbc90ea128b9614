//! Standings and league leaders, for people to read.

use super::leaders::leaders;
use super::{Cell, Sheet, terminal};
use crate::simulation::SeasonReport;

/// The standings' rows under the name of each division.
pub fn divisions(standings: &Sheet) -> Vec<(String, &[Vec<Cell>])> {
    let [league, division] = ["league", "division"].map(|name| standings.column(name));
    let title = |row: &[Cell]| {
        let division = match standings.show(row, division).as_str() {
            "E" => "East".to_owned(),
            "C" => "Central".to_owned(),
            "W" => "West".to_owned(),
            other => other.to_owned(),
        };
        format!("{} {division}", standings.show(row, league)).trim().to_owned()
    };
    standings
        .rows
        .chunk_by(|a, b| title(a) == title(b))
        .map(|rows| (title(&rows[0]), rows))
        .collect()
}

pub fn text(report: &SeasonReport, standings: &Sheet) -> String {
    let means = [
        "W",
        "L",
        "W_p05:5%",
        "W_p95:95%",
        "p_division:Div",
        "p_playoffs:Playoffs",
        "p_pennant:Pennant",
        "p_title:Title",
    ];
    let names: &[&str] = if standings.of_means { &means } else { &["W", "L", "R", "RA"] };
    let (columns, headings): (Vec<_>, Vec<_>) =
        names.iter().map(|name| terminal::name_and_heading(name)).unzip();
    let honour = |row: &[Cell]| {
        let honours =
            [("p_title", "champion"), ("p_pennant", "pennant"), ("p_playoffs", "playoffs")];
        honours
            .into_iter()
            .find(|(name, _)| row[standings.column(name)].number() == Some(1.0))
            .map_or("", |(_, word)| word)
    };
    let now = |row: &[Cell]| {
        ["W_now", "L_now"].map(|name| standings.show(row, standings.column(name))).join("-")
    };
    let mut rows = Vec::new();
    for (title, teams) in divisions(standings) {
        let last = (!standings.of_means).then_some("");
        rows.push(Vec::new());
        rows.push(
            [title.as_str()]
                .into_iter()
                .chain(report.is_under_way().then_some("Now"))
                .chain(headings.iter().copied())
                .chain(last)
                .map(str::to_owned)
                .collect(),
        );
        for team in teams {
            let show = |name: &&str| standings.show(team, standings.column(name));
            let cells = [show(&"name")]
                .into_iter()
                .chain(report.is_under_way().then(|| now(team)))
                .chain(columns.iter().map(show));
            rows.push(cells.chain(last.map(|_| honour(team).to_owned())).collect());
        }
    }
    let mut out = terminal::table(
        rows[1].clone(),
        rows.into_iter().skip(2).map(|row| if row.is_empty() { vec![String::new()] } else { row }),
        1,
    );
    let line = |[name, team, value]: &[String; 3]| {
        format!("{:<23} {:<5} {value:>6}", terminal::shorten(name, 23), terminal::shorten(team, 5))
    };
    for pair in
        leaders(report).chunks(2).filter(|pair| pair.iter().any(|list| !list.rows.is_empty()))
    {
        out += &format!("\n{:<40}{}\n", pair[0].title, pair[1].title);
        for place in 0..pair[0].rows.len().max(pair[1].rows.len()) {
            let [left, right] =
                [0, 1].map(|side| pair[side].rows.get(place).map(line).unwrap_or_default());
            out = out + format!("{left:<40}{right}").trim_end() + "\n";
        }
        out.extend(
            pair.iter().flat_map(|list| &list.footnote).map(|note| terminal::paragraph(note)),
        );
    }
    out
}
