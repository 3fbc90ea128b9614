//! The scores of the day on which a season was stopped.

use crate::baseball::Side;
use crate::questions::Evening;
use crate::report::formats::{Cell, Entry, Kind, Sheet, Table, terminal};
use crate::run::SeasonReport;
use crate::season::GameRecord;

pub const SHEET: &str = "scores";

pub fn sheet(evening: &Evening, report: &SeasonReport) -> Sheet {
    let figures = ["away_R", "home_R", "innings", "game"].map(|name| (name, Kind::Whole));
    let mut sheet = Sheet::new(SHEET, &["date", "away", "home"], figures);
    for game in &evening.games {
        let GameRecord { teams, result, .. } = &game.record;
        let [away, home] = teams.0.map(|team| report.teams[team.get()].id.as_str());
        let counts = result.runs.0.into_iter().chain([result.innings]).map(f64::from);
        sheet.push(
            &[&game.date.to_string(), away, home],
            counts.chain([game.number as f64]).map(Cell::from),
        );
    }
    sheet
}

pub fn table(evening: &Evening, report: &SeasonReport) -> Option<Table> {
    let row = |number: u64, GameRecord { teams, result, .. }: &GameRecord| {
        let team = |side: Side| &report.teams[teams[side].get()];
        let [away, home] =
            Side::BOTH.map(|side| format!("{} {}", team(side).abbreviation(), result.runs[side]));
        let length = if result.innings == result.scheduled_innings {
            String::new()
        } else {
            format!(" ({})", result.innings)
        };
        let won = result.winner();
        let [winner, loser] = result.decisions.map_or_else(Default::default, |pitchers| {
            [(won, pitchers.win), (won.other(), pitchers.loss)]
                .map(|(side, man)| team(side).players[man.get()].name.clone())
        });
        [number.to_string(), format!("{away} at {home}{length}"), winner, loser]
            .map(Entry::from)
            .into()
    };
    (!evening.games.is_empty()).then(|| Table {
        rows: evening.games.iter().map(|game| row(game.number, &game.record)).collect(),
        ..Table::new(
            &evening.date.strftime("%A %-d %B").to_string(),
            4,
            ["Game", "Score", "Won", "Lost"],
        )
    })
}

pub fn text(evening: &Evening, report: &SeasonReport) -> String {
    table(evening, report).map_or("There were no games that day.\n".to_owned(), |table| {
        format!("{}\n{}", table.title, Table { title: String::new(), ..table.clone() }.text())
    }) + "\n"
}

pub fn how_to_go_on(evening: &Evening, seed: u64) -> String {
    let next = evening.next.map_or("The season is over.".to_owned(), |date| {
        format!("Go on with --seed {seed} --until {date}.")
    });
    "\n".to_owned()
        + &terminal::paragraph(&format!("{next} With that seed, --show-game N prints a box score."))
}
