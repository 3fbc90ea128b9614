//! What the games that count as played say about each club of a forecast.
//!
//! The engine plays those same games with everyone at his projection. That gives the runs to expect of them, with
//! the opponents and parks allowed for, to set beside the real ones.

use rayon::prelude::*;

use super::club_draw::{ClubEvidence, Evidence};
use super::draws::talent_uncertainty;
use crate::baseball::{ByWork, StreamKey, Work};
use crate::input::Result;
use crate::league::{Calendar, Fixture, League, Team, TeamIndex};
use crate::rules::Rules;
use crate::scoring::{Book, Totals};
use crate::season::conditions::Conditions;
use crate::season::prepared::PreparedLeague;
use crate::season::season_key::SeasonKey;
use crate::season::standings::Standings;

impl Evidence {
    /// It does not depend on the seed or on any strategy, so every shard and every arm of a comparison has the same.
    pub fn new(league: &League, rules: &Rules, conditions: &Conditions) -> Result<Evidence> {
        let calendar =
            league.is_forecast().then(|| conditions.calendar_to_be_played(league)).flatten();
        let Some((calendar, _)) =
            calendar.filter(|(calendar, _)| calendar.played().next().is_some())
        else {
            return Ok(Evidence::default());
        };
        let mut real = Standings::new(league.teams.len(), StreamKey::root(0));
        calendar.played().for_each(|(fixture, runs)| real.add(fixture.day, fixture.teams, runs));
        let games = calendar.played().map(|(fixture, _)| Fixture::new(fixture.day, fixture.teams));
        let schedule = Some(Calendar::new(calendar.opening_day, games.collect()));
        let (moves, mut short) = (conditions.moves.clone(), league.clone());
        let again =
            Conditions { schedule, moves, talent_as_projected: true, ..Conditions::default() };
        // A tie in this short season is no reason for another game.
        short.settings.playoffs.deciding_game = false;
        let prepared = PreparedLeague::new(&short, rules, &again, &Evidence::default())?;
        let (runs, books) =
            play(&prepared, rules.forecast.clubs.seasons_for_expected_runs.0.into());

        let books: Vec<_> = books.iter().map(Book::widened).collect();
        // The men who really played are not quite those who did here.
        let for_who_played = |index: TeamIndex, side: Work| {
            let (team, simulated) = (prepared.league.team(index), &books[index.get()]);
            let real = conditions
                .so_far
                .as_ref()
                .and_then(|so_far| mean_woba(team, &so_far.lines[index.get()], side));
            let gain = real
                .zip(mean_woba(team, simulated, side))
                .map_or(0.0, |(real, simulated)| real - simulated);
            libm::exp(rules.forecast.clubs.runs_per_woba.0 * gain)
        };
        let seasons = f64::from(rules.forecast.clubs.seasons_for_expected_runs.0);
        let expected = |index: TeamIndex, side| {
            ByWork(runs[index.get()])[side] / seasons * for_who_played(index, side)
        };
        let scored: f64 = real.records.iter().map(|record| f64::from(record.runs)).sum();
        // How the whole league is scoring says nothing about one club.
        let levels = ByWork::new(|side| {
            (scored + 1.0)
                / (league.indices().map(|index| expected(index, side)).sum::<f64>() + 1.0)
        });
        let for_who_pitched =
            league.indices().map(|index| for_who_played(index, Work::Pitching)).sum::<f64>()
                / league.teams.len() as f64;
        let (lately, games) =
            scoring_lately(&calendar, rules.forecast.clubs.league_days_to_halve.0);
        let level = libm::log(lately * levels[Work::Batting] / for_who_pitched) * games
            / (games + rules.forecast.clubs.games_for_the_league.0);
        let club = |index: TeamIndex| {
            let (record, team) = (real.records[index.get()], prepared.league.team(index));

            let evidence = |side: Work| {
                let work = work(&books[index.get()], side);
                let total = work.clone().sum::<f64>().max(1.0);
                let players = team.players.iter().zip(work).filter_map(|(player, work)| {
                    Some((talent_uncertainty(player, rules)[side].take()?, work / total))
                });
                let (real, expected) = (
                    ByWork([record.runs, record.runs_allowed])[side],
                    levels[side] * expected(index, side),
                );
                let games = record.wins + record.losses + record.ties;
                (games > 0).then(|| ClubEvidence {
                    games: games.into(),
                    // A run is added to each, so that a first game's shutout has a logarithm.
                    surprise: libm::log((f64::from(real) + 1.0) / (expected + 1.0)),
                    players: players.collect(),
                    players_have_learned: conditions.so_far.is_some(),
                    level: if side == Work::Batting { level } else { 0.0 },
                })
            };
            ByWork::new(evidence)
        };
        Ok(Evidence(league.indices().map(club).collect()))
    }
}

/// The league's runs a game lately, over those of its whole season, and the games that this rests on.
fn scoring_lately(calendar: &Calendar, days_to_halve: f64) -> (f64, f64) {
    let last = calendar.played().last().map_or(0, |game| game.0.day);
    let [lately, all] = [days_to_halve, f64::INFINITY].map(|days| {
        let weighed = calendar.played().map(|(game, runs)| {
            (libm::exp2(-f64::from(last - game.day) / days), runs.0.map(f64::from))
        });
        weighed.fold([1.0, 0.0], |[sum, games], (weight, [away, home])| {
            [sum + weight * (away + home), games + weight]
        })
    });
    (lately[0] / lately[1] * all[1] / all[0], lately[1])
}

/// By player: plate appearances, or batters faced.
fn work(book: &Totals, side: Work) -> impl Iterator<Item = f64> + Clone {
    book.player_stats
        .iter()
        .map(move |stats| ByWork([stats.plate_appearances(), stats.batters_faced()])[side] as f64)
}

/// By their ratings.
fn mean_woba(team: &Team, book: &Totals, side: Work) -> Option<f64> {
    let (total, men) = (work(book, side).sum::<f64>(), team.players.iter().zip(work(book, side)));
    (total > 0.0).then(|| {
        men.map(|(man, work)| ByWork([man.batting, man.pitching])[side].woba() * work).sum::<f64>()
            / total
    })
}

/// By team, its runs and runs allowed in all the seasons, and its book.
fn play(prepared: &PreparedLeague, seasons: u64) -> (Vec<[f64; 2]>, Vec<Book>) {
    // One plan will do, and the seed is any that stays the same.
    let key = |season| SeasonKey { plan: SeasonKey::new(0, 0).plan, ..SeasonKey::new(0, season) };
    let play = |season| {
        let mut books = prepared.books();
        (prepared.play_seasons(&[key(season)], &mut books, &mut prepared.books()), books)
    };
    let (mut runs, mut all_books) = (vec![[0.0; 2]; prepared.clubs.len()], prepared.books());
    let seasons: Vec<_> = (0..seasons).into_par_iter().map(play).collect();
    for (outcomes, books) in seasons {
        for (runs, record) in runs.iter_mut().zip(&outcomes[0].records) {
            *runs = [runs[0] + f64::from(record.runs), runs[1] + f64::from(record.runs_allowed)];
        }
        all_books.iter_mut().zip(&books).for_each(|(total, book)| total.add(book));
    }
    (runs, all_books)
}
