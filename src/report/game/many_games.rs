//! Many games between two teams: the odds, the spread of scores and the average box score.

use crate::baseball::{BySide, Side};
use crate::league::Team;
use crate::questions::{GameOdds, TeamOdds};
use crate::report::formats::{Cell, Entry, Kind, Sheet, Table};
use crate::report::season::sheets::headings;
use crate::scoring::figures;
use crate::scoring::{BATTING, Batting, PITCHING, Pitching, PlayerStats, Totals};
use crate::season::Exhibition;

/// Scores from here up share a row.
const MANY_RUNS: u16 = 10;
/// What is added to the home team's runs.
pub const RUN_LINES: [f64; 6] = [-3.5, -2.5, -1.5, 1.5, 2.5, 3.5];
const TOTALS_SHOWN: usize = 6;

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

pub const SHEETS: [&str; 6] = ["odds", "runs", "batting", "pitching", "totals", "run_lines"];
pub const ODDS_COLUMNS: [&str; 6] =
    ["name:", "p_win:wins", "ci_low:95% from", "ci_high:to", "moneyline", "R:runs a game"];

pub fn odds_sheet(teams: [&TeamOdds; 2], trials: u64) -> Sheet {
    let chances = [
        ("p_win", Kind::Sampled(trials)),
        ("ci_low", Kind::Probability),
        ("ci_high", Kind::Probability),
    ];
    let more = [("R", Kind::Rate), ("moneyline", Kind::Signed)];
    let mut odds = Sheet::new("odds", &["team", "name"], chances.into_iter().chain(more));
    for team in teams {
        odds.push(
            &[&team.team, &team.name],
            [team.p_win, team.ci_low, team.ci_high, team.runs, team.moneyline],
        );
    }
    odds
}

/// In the order of [`SHEETS`]. Totals and lines are half numbers, so that none can be tied.
pub fn sheets(result: &GameOdds) -> [Sheet; 6] {
    let (teams, games) = (result.setting.teams(), &result.played);
    let odds = odds_sheet([&result.away, &result.home], result.games);
    let sampled = Kind::Sampled(games.games());
    let mut runs = Sheet::new("runs", &["runs"], ["away", "home"].map(|name| (name, sampled)));
    for scored in 0..=MANY_RUNS {
        let label = format!("{scored}{}", if scored == MANY_RUNS { "+" } else { "" });
        runs.push(
            &[&label],
            Side::BOTH.map(|side| games.share(|score| score[side].min(MANY_RUNS) == scored)),
        );
    }
    let mut totals = Sheet::new("totals", &[], [("total", Kind::Count), ("p_over", sampled)]);
    let mean = Side::BOTH.map(|side| games.mean_runs(side)).iter().sum::<f64>();
    for total in 0..=(2 * MANY_RUNS).max((2.0 * mean) as u16) {
        totals.push(
            &[],
            [
                f64::from(total) + 0.5,
                games.share(|score| score[Side::Away] + score[Side::Home] > total),
            ],
        );
    }
    let mut run_lines =
        Sheet::new("run_lines", &[], [("line", Kind::Signed), ("p_home_covers", sampled)]);
    for line in RUN_LINES {
        let covers =
            games.share(|score| f64::from(score[Side::Home]) + line > f64::from(score[Side::Away]));
        run_lines.push(&[], [line, covers]);
    }
    let [batting, pitching] = box_sheets(teams, &games.totals, games.games());
    [odds, runs, batting, pitching, totals, run_lines]
}

/// The odds, the totals, the run lines and each side's runs, and then the average box score.
pub fn tables(result: &GameOdds) -> Vec<Table> {
    let (teams, games) = (result.setting.teams(), &result.played);
    let [odds, runs, batting, pitching, totals, run_lines] = sheets(result);
    let [away, home] = teams.0.map(|team| &team.abbreviation);
    let across = |title, [heading, label]: [&str; 2], sheet: &Sheet, rows: &[Vec<Cell>]| {
        let shares = rows
            .iter()
            .map(|row| Entry::chance(row[1].number().unwrap_or(0.0), sheet.columns[1].1));
        let headings =
            [heading.to_owned()].into_iter().chain(rows.iter().map(|row| sheet.show(row, 0)));
        Table {
            rows: vec![[label.into()].into_iter().chain(shares).collect()],
            ..Table::new(title, 1, headings)
        }
    };
    let middle = totals.rows.iter().take_while(|row| row[1].number() > Some(0.5)).count();
    let first = middle.saturating_sub(TOTALS_SHOWN / 2).min(totals.rows.len() - TOTALS_SHOWN);
    let mut scores: Vec<_> = games.scores.iter().collect();
    scores.sort_by_key(|(_, games)| std::cmp::Reverse(**games));
    let percent = |share: f64| Kind::Sampled(games.games()).show(share, false);
    let commonest = scores.iter().take(3).map(|([a, h], times)| {
        format!("{a}-{h} ({})", percent(**times as f64 / games.games() as f64))
    });
    let footnote = format!(
        "Commonest scores, {away} first: {}. One-run games: {}.",
        commonest.collect::<Vec<_>>().join(", "),
        percent(games.share(|score| score[Side::Away].abs_diff(score[Side::Home]) == 1))
    );
    let ties = games.share(|score| score[Side::Away] == score[Side::Home]);
    let ties = if ties > 0.0 { format!("Tied: {}.", percent(ties)) } else { String::new() };
    let columns = ["runs:Runs", &format!("away:{away}"), &format!("home:{home}")];
    let mut tables = vec![
        Table { footnote: ties, ..Table::of_sheet("Odds", &odds, &ODDS_COLUMNS, &odds.rows) },
        across(
            "Both teams' runs",
            ["Total", "over"],
            &totals,
            &totals.rows[first..][..TOTALS_SHOWN],
        ),
        across("Run lines", ["Run line", &format!("{home} covers")], &run_lines, &run_lines.rows),
        Table { footnote, ..Table::of_sheet("Each team's runs", &runs, &columns, &runs.rows) },
    ];
    let shown: [(Sheet, &[&str], f64); 2] = [
        (batting, &["PA", "AB", "R", "H", "HR", "RBI", "BB", "SO", "AVG"], 0.2),
        (pitching, &["IP", "H", "R", "ER", "BB", "SO", "W", "L", "ERA"], 0.1),
    ];
    for (side, word) in Side::BOTH.into_iter().zip(["away", "home"]) {
        for (mut sheet, columns, least) in shown.clone() {
            sheet
                .columns
                .iter_mut()
                .filter(|(_, kind)| *kind == Kind::Count)
                .for_each(|(_, kind)| *kind = Kind::Rate);
            let rows = sheet.rows.iter().filter(|row| {
                row[sheet.column("side")] == word.into()
                    && row[sheet.column(columns[0])].number() >= Some(least)
            });
            let (title, name) = (
                format!("{} {}", teams[side].name, sheet.name),
                format!("name:{} per game", teams[side].abbreviation),
            );
            tables.push(Table::of_sheet(
                &title,
                &sheet,
                &[&[name.as_str()], columns].concat(),
                rows,
            ));
        }
    }
    tables
}

/// Who pitches first for each side.
pub fn starters(exhibition: &Exhibition) -> String {
    let of_side = |side: Side| {
        let (team, starters) = (exhibition.team(side), exhibition.starters(side));
        let names: Vec<_> = starters.iter().map(|&man| team.player(man).name.as_str()).collect();
        match names[..] {
            [only] => format!("{only} starts for {}.", team.abbreviation),
            _ => format!(
                "The odds average over {} starters for {}, who take turns: {}.",
                names.len(),
                team.abbreviation,
                names.join(", ").trim_end_matches('.')
            ),
        }
    };
    let flags = Side::BOTH.into_iter().zip(["--away-starter", "--home-starter"]);
    let flags: Vec<_> = flags
        .filter(|&(side, _)| exhibition.starters(side).len() > 1)
        .map(|(_, flag)| flag)
        .collect();
    let hint = (!flags.is_empty()).then(|| format!(" Name one with {}.", flags.join(" or ")));
    Side::BOTH.map(of_side).join(" ") + &hint.unwrap_or_default()
}
