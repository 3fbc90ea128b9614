//! A series: each side's odds, each length's, and each game's.

use super::many_games::{ODDS_COLUMNS, odds_sheet};
use crate::questions::{ManySeries, Series, share_with_interval};
use crate::report::formats::{Cell, Kind, Sheet, terminal};

pub const SHEETS: [&str; 3] = ["odds", "lengths", "games"];

pub fn sheets(series: &Series, played: &ManySeries) -> [Sheet; 3] {
    let (times, games_played) = (played.times(), played.game_wins.values().sum::<u64>());
    let odds = odds_sheet(
        [0, 1].map(|seed| {
            (
                series.team(seed),
                share_with_interval(played.wins(seed), times),
                played.runs[seed] as f64 / games_played as f64,
            )
        }),
        times,
    );
    let mut lengths = Sheet::new(
        "lengths",
        &["team"],
        [("games", Kind::Whole), ("p", Kind::Sampled(times)), ("name", Kind::Text)],
    );
    let (needed, score) = (series.wins_needed(), series.format.score);
    for seed in [0, 1] {
        for games in needed + score[1 - seed]..2 * needed {
            let share =
                played.endings.get(&(seed, games)).map_or(0.0, |&own| own as f64 / times as f64);
            let team = series.team(seed);
            lengths.push::<Cell>(
                &[&team.id],
                [f64::from(games).into(), share.into(), team.name.as_str().into()],
            );
        }
    }
    let columns = [("game", Kind::Whole), ("day", Kind::Whole)].into_iter();
    let columns =
        columns.chain(["host", "higher_starter", "lower_starter"].map(|name| (name, Kind::Text)));
    let mut games = Sheet::new(
        "games",
        &[],
        columns.chain(["p_played", "p_higher_wins"].map(|name| (name, Kind::Sampled(times)))),
    );
    for game in &series.games {
        let wins = [0, 1].map(|seed| {
            played.game_wins.get(&(game.number, seed)).map_or(0.0, |&wins| wins as f64)
        });
        let [higher, lower] =
            [0, 1].map(|seed| series.team(seed).player(game.starters[seed]).name.as_str());
        let when = [game.number.into(), game.day + 1].map(|count| Cell::from(f64::from(count)));
        let who = [["higher", "lower"][game.host], higher, lower].map(Cell::from);
        let shares =
            [(wins[0] + wins[1]) / times as f64, wins[0] / (wins[0] + wins[1])].map(Cell::from);
        games.push(&[], when.into_iter().chain(who).chain(shares));
    }
    [odds, lengths, games]
}

pub fn text(series: &Series, [odds, lengths, games]: &[Sheet; 3]) -> String {
    let (teams, needed) = ([0, 1].map(|seed| series.team(seed)), series.wins_needed());
    let ends =
        series.games.iter().map(|game| game.number).filter(|&number| {
            number >= needed + series.format.score[0].min(series.format.score[1])
        });
    let mut shares = lengths.rows.iter().map(|row| lengths.show(row, lengths.column("p")));
    let by_length = [0, 1].map(|seed| {
        let can_win = |games: u8| games >= needed + series.format.score[1 - seed];
        let cells = ends
            .clone()
            .map(|games| can_win(games).then(|| shares.next()).flatten().unwrap_or_default());
        [teams[seed].name.clone()].into_iter().chain(cells).collect()
    });
    let most_wins = series.format.score[0].max(series.format.score[1]);
    let by_game = (0..).zip(&series.games).zip(&games.rows).map(|((place, game), row)| {
        let show = |name| games.show(row, games.column(name));
        let is_sure = place < needed - most_wins;
        vec![
            format!("{} at {}", game.number, teams[game.host].abbreviation),
            show("higher_starter"),
            show("lower_starter"),
            show("day"),
            if is_sure { Kind::Probability.show(1.0, false) } else { show("p_played") },
            show("p_higher_wins"),
        ]
    });
    let [higher, lower] = teams.map(|team| team.abbreviation.as_str());
    [
        terminal::extract(odds, &ODDS_COLUMNS, &odds.rows),
        terminal::table(
            ["Wins it in".to_owned()].into_iter().chain(ends.map(|games| games.to_string())),
            by_length,
            1,
        ),
        terminal::table(
            ["Game", higher, lower, "day", "played", &format!("{higher} wins")],
            by_game,
            3,
        ),
    ]
    .join("\n")
}
