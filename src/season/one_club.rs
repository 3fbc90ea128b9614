//! Plays some clubs' games again and again, against one season of the rest of the league.
//!
//! An opponent comes to each series as tired and as hurt as it was in that season. Only one thing is lost: what a
//! rerun series does to its bullpen is not carried into its games with others. A variant that touches only some of
//! the clubs reruns only those, against the baseline's season of the others.

use super::forecast::DrawnClub;
use super::meeting::Substitute;
use super::plan::SeasonPlan;
use super::prepared::PreparedLeague;
use super::standings::Record;
use super::under_way::{PlayMode, Season};
use crate::baseball::{BySide, PlayerIndex, Side, StreamKey};
use crate::game::{Luck, SwingsLuck};
use crate::league::TeamIndex;
use crate::manager::{Card, Fitness};
use crate::scoring::Book;

/// A club as it comes to a game.
pub(super) struct Arrival {
    team: TeamIndex,
    fitness: Fitness,
    drawn: Option<DrawnClub>,
}

impl Arrival {
    fn of(season: &Season<'_>, team: TeamIndex) -> Arrival {
        Arrival {
            team,
            fitness: season.fitness[team.get()].clone(),
            drawn: season.drawn.get(team.get()).cloned(),
        }
    }

    fn restore(&self, season: &mut Season<'_>) {
        season.fitness[self.team.get()].clone_from(&self.fitness);
        if let Some(drawn) = &self.drawn {
            season.drawn[self.team.get()].clone_from(drawn);
        }
    }
}

pub struct RestOfTheLeague<'a> {
    /// Those whose games are rerun.
    pub(super) clubs: &'a [TeamIndex],
    /// At its end, with those games left out of the standings.
    season: Season<'a>,
    /// Each of those games' number in the plan, and the opponent if it comes from playing someone else.
    pub(super) games: Vec<(usize, Option<Arrival>)>,
    /// Those whose last game is not rerun, as they come to the playoffs.
    at_the_end: Vec<Arrival>,
}

/// What one rerun is played with.
#[derive(Clone, Copy)]
pub struct Rerun<'a> {
    pub prepared: &'a PreparedLeague,
    pub plan: &'a SeasonPlan,
    pub dice: StreamKey,
    /// A man of the first club who plays with another card.
    pub replaced: Option<&'a (PlayerIndex, Card)>,
    /// Those of the league's rerun clubs whose games it plays.
    pub clubs: &'a [TeamIndex],
}

pub struct RerunSeason<'a> {
    /// As it comes to the playoffs, with the rerun games left out of the standings.
    pub(super) season: Season<'a>,
    /// By rerun game: the runs, and the home team's result less its luck.
    pub(super) results: Vec<(BySide<u16>, f32)>,
    swings: Vec<SwingsLuck>,
    /// By rerun game, if they are kept: the teams that begin a series with it.
    arrivals: Vec<Vec<Arrival>>,
    /// By team, with its luck in wins, runs and runs allowed. Only those of its own clubs are whole.
    pub records: Vec<(Record, [f64; 3])>,
}

impl<'a> RestOfTheLeague<'a> {
    pub fn play(
        prepared: &'a PreparedLeague,
        plan: &'a SeasonPlan,
        dice: StreamKey,
        clubs: &'a [TeamIndex],
        books: &mut [Book],
    ) -> RestOfTheLeague<'a> {
        let (mut season, mut games) = (Season::new(prepared, plan, dice), Vec::new());
        let mut has_played_others = vec![true; prepared.clubs.len()];
        for (number, game) in plan.games.iter().enumerate() {
            let is_rerun = game.teams.0.iter().any(|team| clubs.contains(team));
            if is_rerun {
                let arrives =
                    |team: &TeamIndex| !clubs.contains(team) && has_played_others[team.get()];
                games.push((
                    number,
                    game.teams.0.into_iter().find(arrives).map(|team| Arrival::of(&season, team)),
                ));
                season.play_uncounted(number, books, &mut PlayMode::Unwatched);
            } else {
                season.play(number, books, &mut PlayMode::Unwatched);
            }
            game.teams.0.iter().for_each(|team| has_played_others[team.get()] = !is_rerun);
        }
        let others = prepared
            .league
            .indices()
            .filter(|team| !clubs.contains(team) && has_played_others[team.get()]);
        let at_the_end = others.map(|team| Arrival::of(&season, team)).collect();
        RestOfTheLeague { clubs, season, games, at_the_end }
    }

    /// The clubs start afresh, and in a forecast they draw their talent anew. If they are not all the rerun clubs, the
    /// others' games are those of `baseline`, which must then have kept its arrivals.
    pub fn rerun<'r>(
        &self,
        rerun: Rerun<'r>,
        baseline: Option<&RerunSeason<'r>>,
        keeps_arrivals: bool,
        books: &mut [Book],
    ) -> RerunSeason<'r>
    where
        'a: 'r,
    {
        let Rerun { prepared, plan, dice, clubs, .. } = rerun;
        let mut season = Season { prepared, plan, stream_key: dice, ..self.season.clone() };
        for team in clubs.iter().map(|team| team.get()) {
            season.fitness[team] = Fitness::default();
            if let Some(uncertainty) = prepared.uncertainty.get(team) {
                let model = &prepared.engine.umpire.model;
                season.drawn[team] =
                    uncertainty.draw(&prepared.clubs[team], model, dice, plan.calendar.days());
            }
        }
        let for_other_clubs = baseline.filter(|_| clubs != self.clubs);
        let (first, drawn) = (clubs[0], season.drawn.get(clubs[0].get()));
        let usual = drawn.map_or(&*prepared.clubs[first.get()].cards, |drawn| &drawn.cards);
        let substitute = rerun.replaced.map(|replaced| Substitute::new(usual, first, replaced));
        let mut records =
            Vec::from_iter(season.standings.records.iter().map(|&record| (record, [0.0; 3])));
        let (mut luck, mut results, mut arrivals) =
            (Luck::default(), Vec::with_capacity(self.games.len()), Vec::new());
        let (mut last_opponents, mut swings) =
            (vec![None; records.len()], Vec::with_capacity(self.games.len()));
        for (place, (number, arrival)) in self.games.iter().enumerate() {
            let teams = plan.games[*number].teams;
            match for_other_clubs {
                Some(baseline) if !teams.0.iter().any(|team| clubs.contains(team)) => {
                    results.push(baseline.results[place]);
                    swings.push(baseline.swings[place]);
                    continue;
                }
                Some(baseline) => {
                    let opponents = baseline.arrivals[place]
                        .iter()
                        .filter(|arrival| !clubs.contains(&arrival.team));
                    opponents.for_each(|arrival| arrival.restore(&mut season));
                }
                None => arrival.iter().for_each(|arrival| arrival.restore(&mut season)),
            }
            if keeps_arrivals {
                let arrives = |side: &Side| {
                    let opponent = Some(teams[side.other()]);
                    std::mem::replace(&mut last_opponents[teams[*side].get()], opponent) != opponent
                        || arrival.is_some()
                };
                arrivals.push(
                    Side::BOTH
                        .into_iter()
                        .filter(arrives)
                        .map(|side| Arrival::of(&season, teams[side]))
                        .collect(),
                );
            }
            let runs = season.play_uncounted(
                *number,
                books,
                &mut PlayMode::Measured(&mut luck, substitute.as_ref()),
            );
            let (at_bat, of_swings) =
                luck.take(&prepared.engine, baseline.map(|baseline| &baseline.swings[place]));
            swings.push(of_swings);
            for side in Side::BOTH {
                let ((record, totals), own, other) =
                    (&mut records[teams[side].get()], at_bat[side], at_bat[side.other()]);
                record.add(runs[side], runs[side.other()]);
                totals
                    .iter_mut()
                    .zip([own.wins - other.wins, own.runs, other.runs])
                    .for_each(|(total, luck)| *total += f64::from(luck));
            }
            results.push((
                runs,
                f32::from(runs[Side::Home] > runs[Side::Away]) - at_bat[Side::Home].wins
                    + at_bat[Side::Away].wins,
            ));
        }
        self.at_the_end.iter().for_each(|arrival| arrival.restore(&mut season));
        if let Some(baseline) = for_other_clubs {
            let others = prepared.league.indices().filter(|team| !clubs.contains(team));
            others.for_each(|team| Arrival::of(&baseline.season, team).restore(&mut season));
        }
        RerunSeason { season, results, swings, arrivals, records }
    }
}
