//! Plays some clubs' games again and again, against one season of the rest of the league.
//!
//! An opponent comes to each series as tired and as hurt as it was in that season. Only one thing is lost: what a
//! rerun series does to its bullpen is not carried into its games with others.

use super::forecast::DrawnClub;
use super::meeting::Substitute;
use super::plan::SeasonPlan;
use super::prepared::PreparedLeague;
use super::under_way::{PlayMode, Season, SeasonOutcome};
use crate::baseball::{PlayerIndex, Side, StreamKey};
use crate::game::Luck;
use crate::league::TeamIndex;
use crate::manager::{Card, Fitness};
use crate::scoring::Book;

/// A club as it comes to a game.
struct Arrival {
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
    clubs: &'a [TeamIndex],
    /// At its end, with those games left out of the standings.
    season: Season<'a>,
    /// Each of those games' number in the plan, and the opponent if it comes from playing someone else.
    games: Vec<(usize, Option<Arrival>)>,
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
    pub with_playoffs: bool,
}

/// A rerun season, with each club's luck in wins, runs and runs allowed.
pub type RerunOutcome = (SeasonOutcome, Vec<[f64; 3]>);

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

    /// The clubs start afresh, and in a forecast they draw their talent anew.
    pub fn rerun(
        &self,
        rerun: Rerun<'_>,
        [books, playoff_books]: [&mut [Book]; 2],
    ) -> RerunOutcome {
        let Rerun { prepared, plan, dice, .. } = rerun;
        let mut season = Season { prepared, plan, stream_key: dice, ..self.season.clone() };
        for team in self.clubs.iter().map(|team| team.get()) {
            season.fitness[team] = Fitness::default();
            if let Some(uncertainty) = prepared.uncertainty.get(team) {
                let model = &prepared.engine.umpire.model;
                season.drawn[team] =
                    uncertainty.draw(&prepared.clubs[team], model, dice, plan.calendar.days());
            }
        }
        let (first, drawn) = (self.clubs[0], season.drawn.get(self.clubs[0].get()));
        let usual = drawn.map_or(&*prepared.clubs[first.get()].cards, |drawn| &drawn.cards);
        let substitute = rerun.replaced.map(|replaced| Substitute::new(usual, first, replaced));
        let (mut luck, mut totals) = (Luck::default(), vec![[0.0; 3]; self.clubs.len()]);
        for (number, arrival) in &self.games {
            arrival.iter().for_each(|arrival| arrival.restore(&mut season));
            season.play(*number, books, &mut PlayMode::Measured(&mut luck, substitute.as_ref()));
            let (at_bat, teams) = (luck.take(&prepared.engine), plan.games[*number].teams);
            for side in Side::BOTH {
                if let Some(club) = self.clubs.iter().position(|&club| club == teams[side]) {
                    let (own, other) = (at_bat[side], at_bat[side.other()]);
                    let game = [own.wins - other.wins, own.runs, other.runs];
                    totals[club]
                        .iter_mut()
                        .zip(game)
                        .for_each(|(total, luck)| *total += f64::from(luck));
                }
            }
        }
        if !rerun.with_playoffs {
            let honours = vec![Default::default(); prepared.clubs.len()];
            return (
                SeasonOutcome { records: season.standings.records, honours, yearbook: None },
                totals,
            );
        }
        self.at_the_end.iter().for_each(|arrival| arrival.restore(&mut season));
        (season.finish([books, playoff_books], &mut PlayMode::Unwatched), totals)
    }
}
