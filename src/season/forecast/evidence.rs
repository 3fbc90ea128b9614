//! What the games that count as played say about each club of a forecast.
//!
//! The engine plays those same games with everyone at his projection. That gives the runs to expect of them, with
//! the opponents and parks allowed for, to set beside the real ones.

use rayon::prelude::*;

use super::club_draw::{ClubEvidence, Evidence};
use super::draws::talent_uncertainty;
use crate::baseball::{ByWork, StreamKey, Work};
use crate::input::Result;
use crate::league::{Calendar, Fixture, League, TeamIndex};
use crate::rules::Rules;
use crate::scoring::Book;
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

        // How the whole league is scoring says nothing about one club.
        let level = real.records.iter().map(|record| f64::from(record.runs)).sum::<f64>()
            / runs.iter().map(|[scored, _]| scored).sum::<f64>().max(1.0);
        let club = |index: TeamIndex| {
            let (record, team) = (real.records[index.get()], prepared.league.team(index));
            let book = books[index.get()].widened();
            let evidence = |side: Work| {
                let work = book.player_stats.iter().map(|stats| match side {
                    Work::Batting => stats.plate_appearances() as f64,
                    Work::Pitching => stats.batters_faced() as f64,
                });
                let total = work.clone().sum::<f64>().max(1.0);
                let players = team.players.iter().zip(work).filter_map(|(player, work)| {
                    Some((talent_uncertainty(player, rules)[side].take()?, work / total))
                });
                let (real, expected) = (
                    ByWork([record.runs, record.runs_allowed])[side],
                    level * ByWork(runs[index.get()])[side],
                );
                let games = record.wins + record.losses + record.ties;
                (games > 0).then(|| ClubEvidence {
                    games: games.into(),
                    // A run is added to each, so that a first game's shutout has a logarithm.
                    surprise: libm::log((f64::from(real) + 1.0) / (expected + 1.0)),
                    players: players.collect(),
                })
            };
            ByWork::new(evidence)
        };
        Ok(Evidence(league.indices().map(club).collect()))
    }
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
