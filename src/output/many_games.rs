//! Many games between two teams: the odds, the spread of scores and the average box score.

use serde_json::Value;

use super::season::{figures, headings};
use super::{Kind, Sheet, sheets_as_json, terminal};
use crate::analysis::ManyGames;
use crate::baseball::{BySide, Side};
use crate::league::Team;
use crate::scoring::{BATTING, Batting, PITCHING, Pitching, PlayerStats, Totals};

/// Scores from here up share a row.
const MANY_RUNS: u16 = 10;

/// `batting` and `pitching`, per game.
pub fn box_sheets(teams: BySide<&Team>, totals: &BySide<Totals>, games: u64) -> [Sheet; 2] {
    let league = PlayerStats::sum(totals.0.iter().flat_map(|book| &book.player_stats));
    [("batting", &BATTING[..]), ("pitching", &PITCHING[..])].map(|(name, columns)| {
        let mut sheet = Sheet::new(name, &["player_id", "name", "team", "side"], headings(columns));
        for (side, word) in Side::BOTH.into_iter().zip(["away", "home"]) {
            let work = |stats: &PlayerStats| {
                if name == "batting" {
                    (stats.plate_appearances(), stats[Batting::Games])
                } else {
                    (stats.batters_faced(), stats[Pitching::Games])
                }
            };
            let mut players: Vec<_> = teams[side]
                .players
                .iter()
                .zip(&totals[side].player_stats)
                .filter(|(_, stats)| work(stats).1 > 0)
                .collect();
            players.sort_by_key(|(_, stats)| std::cmp::Reverse(work(stats)));
            for (player, stats) in players {
                sheet.push(
                    &[&player.id, &player.name, &teams[side].id, word],
                    figures(columns, stats, &league, games),
                );
            }
        }
        sheet
    })
}

struct GameSheets {
    odds: Sheet,
    runs: Sheet,
    batting: Sheet,
    pitching: Sheet,
}

/// `about` has the run's own keys.
pub fn json(about: Value, teams: BySide<&Team>, many_games: &ManyGames) -> Value {
    let GameSheets { odds, runs, batting, pitching } = sheets(teams, many_games);
    sheets_as_json(about, [&odds, &runs, &batting, &pitching])
}

fn sheets(teams: BySide<&Team>, many_games: &ManyGames) -> GameSheets {
    let chances = ["p_win", "ci_low", "ci_high"].map(|name| (name, Kind::Probability));
    let mut odds =
        Sheet::new("odds", &["team", "name"], chances.into_iter().chain([("R", Kind::Rate)]));
    for side in Side::BOTH {
        odds.push(
            &[&teams[side].id, &teams[side].name],
            many_games.win_probability(side).into_iter().chain([many_games.mean_runs(side)]),
        );
    }
    let mut runs =
        Sheet::new("runs", &["runs"], ["away", "home"].map(|name| (name, Kind::Probability)));
    for scored in 0..=MANY_RUNS {
        let label = format!("{scored}{}", if scored == MANY_RUNS { "+" } else { "" });
        runs.push(
            &[&label],
            Side::BOTH.map(|side| many_games.share(|score| score[side].min(MANY_RUNS) == scored)),
        );
    }
    let [batting, pitching] = box_sheets(teams, &many_games.totals, many_games.games());
    GameSheets { odds, runs, batting, pitching }
}

pub fn text(teams: BySide<&Team>, many_games: &ManyGames) -> String {
    let sheets = sheets(teams, many_games);
    let [away, home] = teams.0.map(|team| &team.abbreviation);
    let mut scores: Vec<_> = many_games.scores.iter().collect();
    scores.sort_by_key(|(_, games)| std::cmp::Reverse(**games));
    let percent = |share: f64| Kind::Probability.show(share, false);
    let commonest: Vec<_> = scores
        .iter()
        .take(3)
        .map(|([a, h], games)| {
            format!("{a}-{h} ({})", percent(**games as f64 / many_games.games() as f64))
        })
        .collect();
    let one_run =
        percent(many_games.share(|score| score[Side::Away].abs_diff(score[Side::Home]) == 1));
    let mut parts = vec![
        terminal::extract(
            &sheets.odds,
            &["name:", "p_win:wins", "ci_low:95% from", "ci_high:to", "R:runs"],
            &sheets.odds.rows,
        ),
        terminal::extract(
            &sheets.runs,
            &["runs:Runs", &format!("away:{away}"), &format!("home:{home}")],
            &sheets.runs.rows,
        ),
        terminal::paragraph(&format!(
            "Commonest scores, {away} first: {}. One-run games: {one_run}.",
            commonest.join(", ")
        )),
    ];
    let shown: [(&Sheet, &[&str], f64); 2] = [
        (&sheets.batting, &["PA", "AB", "R", "H", "HR", "RBI", "BB", "SO", "AVG"], 0.2),
        (&sheets.pitching, &["IP", "H", "R", "ER", "BB", "SO", "W", "L", "ERA"], 0.1),
    ];
    for (side, word) in Side::BOTH.into_iter().zip(["away", "home"]) {
        for (sheet, columns, least) in shown {
            let mut sheet = sheet.clone();
            sheet
                .columns
                .iter_mut()
                .filter(|(_, kind)| *kind == Kind::Count)
                .for_each(|(_, kind)| *kind = Kind::Rate);
            let rows = sheet.rows.iter().filter(|row| {
                row[sheet.column("side")] == word.into()
                    && row[sheet.column(columns[0])].number() >= Some(least)
            });
            let title = format!("name:{} per game", teams[side].abbreviation);
            parts.push(terminal::extract(&sheet, &[&[title.as_str()], columns].concat(), rows));
        }
    }
    parts.join("\n")
}
