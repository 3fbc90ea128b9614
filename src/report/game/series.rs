//! A series: each side's odds, each length's, and each game's.

use serde_json::{Value, json};

use super::many_games::{ODDS_COLUMNS, odds_sheet};
use crate::questions::{Origin, SeriesOdds};
use crate::report::formats::{Cell, Kind, Sheet, terminal};
use crate::report::publish::{PARTIAL, Report};

pub const SHEETS: [&str; 3] = ["odds", "lengths", "games"];

impl Report for SeriesOdds {
    fn about(&self) -> Value {
        let (format, partial) = (&self.plan.format, self.origin.is_partial);
        json!({ "seed": self.seed, "rules": self.rules, "best_of": format.at_the_higher_seeds.len(), "score": format.score, "times": self.times, "partial": partial })
    }

    fn tables(&self) -> Vec<Sheet> {
        sheets(self).into()
    }

    fn text(&self) -> String {
        let SeriesOdds { higher, lower, times, rules, seed, plan, origin, .. } = self;
        let (best_of, [won, lost]) = (plan.format.at_the_higher_seeds.len(), plan.format.score);
        let from = if won + lost == 0 { String::new() } else { format!(" from {won}-{lost}") };
        let partial = if origin.is_partial { PARTIAL } else { "" };
        let heading = format!(
            "{} and {}, best of {best_of}{from}: {times} series, {rules} rules, seed {seed}{partial}",
            higher.name, lower.name
        );
        terminal::paragraph(&heading) + "\n" + &text(self)
    }

    fn origin(&self) -> &Origin {
        &self.origin
    }

    fn file_prefix(&self) -> &'static str {
        "series_"
    }
}

fn sheets(result: &SeriesOdds) -> [Sheet; 3] {
    let (series, played, times) = (&result.plan, &result.played, result.times);
    let odds = odds_sheet([&result.higher, &result.lower], times);
    let mut lengths = Sheet::new(
        "lengths",
        &["team"],
        [("games", Kind::Whole), ("p", Kind::Sampled(times)), ("name", Kind::Text)],
    );
    let (needed, score) = (series.wins_needed(), series.format.score);
    for seed in [0, 1] {
        for games in needed + score[1 - seed]..2 * needed {
            let share = played
                .endings
                .get(&(seed, games))
                .map_or(0.0, |&count| count as f64 / times as f64);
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

fn text(result: &SeriesOdds) -> String {
    let (series, [odds, lengths, games]) = (&result.plan, &sheets(result));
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
