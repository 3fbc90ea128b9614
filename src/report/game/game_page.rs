//! One game as a page, with its win probability, or many games' odds.

use askama::Template;

use super::box_score;
use super::narrative::Remark;
use crate::baseball::{BySide, Side};
use crate::league::Team;
use crate::report::formats::html::PageHeading;
use crate::report::formats::{Entry, Kind, Table};
use crate::season::GameRecord;

/// Places are in percent of the chart's width and height, and the home team's certain win is at the top.
struct WinChart {
    teams: [String; 2],
    points: String,
    /// Each one's number, its start and its middle.
    innings: Vec<(u16, String, String)>,
    /// Each one's start, its width and its words.
    plays: Vec<(String, String, String)>,
}

#[derive(Template)]
#[template(path = "game.html")]
struct GamePage<'a> {
    heading: &'a PageHeading,
    line_score: Option<Table>,
    chart: Option<WinChart>,
    tables: Vec<Table>,
    footnotes: String,
    plays: Option<Table>,
}

pub fn many_games_page(heading: &PageHeading, tables: Vec<Table>) -> askama::Result<String> {
    GamePage {
        heading,
        line_score: None,
        chart: None,
        tables,
        footnotes: String::new(),
        plays: None,
    }
    .render()
}

/// `at_the_start` is the home team's chance before the first pitch.
pub fn game_page(
    heading: &PageHeading,
    teams: BySide<&Team>,
    record: &GameRecord,
    remarks: &[Remark],
    at_the_start: f64,
) -> askama::Result<String> {
    let plays: Vec<_> = remarks.iter().filter(|remark| remark.kind == "play").collect();
    let (home, x) = (&teams[Side::Home].abbreviation, |plays_done: f64| {
        format!("{:.2}", 100.0 * plays_done / plays.len() as f64)
    });
    let chances: Vec<_> =
        [at_the_start].into_iter().chain(plays.iter().map(|play| play.p_home_win)).collect();
    let points = (0..)
        .zip(&chances)
        .map(|(done, chance)| format!("{},{:.1} ", x(f64::from(done)), 100.0 * (1.0 - chance)));
    let mut done = 0.0;
    let inning = |remarks: &[&Remark]| {
        done += remarks.len() as f64;
        (remarks[0].inning, x(done - remarks.len() as f64), x(done - remarks.len() as f64 / 2.0))
    };
    let words = |play: &Remark| {
        format!("{} {home} {}", play.text, Kind::Probability.show(play.p_home_win, false))
    };
    let chart = WinChart {
        teams: teams.0.map(|team| team.abbreviation.clone()),
        points: points.collect(),
        innings: plays.chunk_by(|a, b| a.inning == b.inning).map(inning).collect(),
        plays: (0..)
            .zip(&plays)
            .map(|(done, play)| (x(f64::from(done)), x(1.0), words(play)))
            .collect(),
    };
    let row = |remark: &Remark| {
        let half = if remark.half == "top" { "Top" } else { "Bot" };
        vec![
            format!("{half}\u{a0}{}", remark.inning).into(),
            remark.text.as_str().into(),
            Entry::chance(remark.p_home_win, Kind::Probability),
        ]
    };
    GamePage {
        heading,
        line_score: Some(box_score::line_table(teams, record, 0..record.result.innings.into())),
        chart: Some(chart),
        tables: box_score::tables(teams, record),
        footnotes: box_score::footnotes(teams, record),
        plays: Some(Table {
            rows: remarks.iter().map(row).collect(),
            ..Table::new("Play by play", 2, ["Inning", "Play", home])
        }),
    }
    .render()
}
