//! The bracket. Its rounds have fixed dates, so a team that wins quickly gets the rest.

use super::qualifying::{Field, Qualifiers};
use super::round::{Honours, Round};
use super::series::{PlayoffGame, play_a_series};
use crate::baseball::{BySide, Side};
use crate::league::{HomeField, League, SeriesDesignatedHitter, TeamIndex};
use crate::season::standings::Standings;

/// The fewest days off after the regular season, and before the World Series. Other rounds have one between them.
const LONG_BREAK: u16 = 2;

/// `play` plays one game and says who won.
pub fn play(
    league: &League,
    field: Field,
    standings: &Standings,
    play: impl FnMut(PlayoffGame) -> Side,
) -> Vec<Honours> {
    let (format, first_day) = (&league.settings.playoffs, field.days.max(LONG_BREAK));
    let mut playoffs =
        Playoffs { league, standings, play, first_day, day: first_day, honours: field.honours };
    let (mut champions, mut last_day) = (Vec::new(), first_day);
    for qualifiers in field.leagues {
        playoffs.day = first_day;
        let (mut seeds, has_byes) = match qualifiers {
            Qualifiers::Seeded(seeds) => (seeds, true),
            Qualifiers::ByHalves(divisions) => (playoffs.play_for_the_divisions(&divisions), false),
        };
        seeds.sort_by_key(|&team| !playoffs.has_its_turn(team, Round::League(1)));
        for (seed, team) in (1..).zip(&seeds) {
            let honours = &mut playoffs.honours[team.get()];
            (honours.playoffs, honours.seed) = (true, seed);
            honours.bye =
                has_byes && usize::from(seed) <= seeds.len().next_power_of_two() - seeds.len();
        }
        champions.extend(playoffs.bracket(&seeds, &format.rounds, Round::League));
        last_day = last_day.max(playoffs.day);
    }
    champions.iter().for_each(|team| playoffs.honours[team.get()].pennant = true);
    let mut champions = standings.rank(league, &champions);
    champions.sort_by_key(|&team| !playoffs.has_its_turn(team, Round::WorldSeries(1)));
    playoffs.day = last_day + u16::from(last_day > first_day) * (LONG_BREAK - 1);
    if let Some(winner) = playoffs.bracket(&champions, &[format.world_series], Round::WorldSeries) {
        playoffs.honours[winner.get()].title = true;
    }
    playoffs.honours
}

struct Playoffs<'a, F> {
    league: &'a League,
    standings: &'a Standings,
    play: F,
    /// Of the first round, and of the next to be played.
    first_day: u16,
    day: u16,
    honours: Vec<Honours>,
}

impl<F: FnMut(PlayoffGame) -> Side> Playoffs<'_, F> {
    /// In a split season. Gives the winners, the best first.
    fn play_for_the_divisions(&mut self, divisions: &[Vec<TeamIndex>]) -> Vec<TeamIndex> {
        let (rounds, later_rounds) = (
            &self.league.settings.playoffs.rounds[..1],
            divisions.len().next_power_of_two().ilog2() as u8,
        );
        let (mut winners, mut last_day) = (Vec::new(), self.day);
        for leaders in divisions {
            leaders.iter().for_each(|team| self.honours[team.get()].playoffs = true);
            self.day = self.first_day;
            winners
                .extend(self.bracket(leaders, rounds, |depth| Round::League(depth + later_rounds)));
            last_day = last_day.max(self.day);
        }
        self.day = last_day;
        winners.iter().for_each(|team| self.honours[team.get()].division = true);
        self.standings.rank(self.league, &winners)
    }

    /// Whether its league, or the division that it won, is to have the home field this year.
    fn has_its_turn(&self, team: TeamIndex, round: Round) -> bool {
        let (own, won_its_division) = (self.league.team(team), self.honours[team.get()].division);
        self.league.settings.playoffs.home_field_by_turn.iter().any(|name| match round {
            Round::WorldSeries(_) => own.is_in(name),
            _ => won_its_division && own.is_in_division(name),
        })
    }

    /// A fixed bracket, with byes for the top seeds. `rounds` ends with the last round's length.
    fn bracket(
        &mut self,
        seeds: &[TeamIndex],
        rounds: &[u8],
        round_at_depth: impl Fn(u8) -> Round,
    ) -> Option<TeamIndex> {
        let mut alive: Vec<usize> = (0..seeds.len().next_power_of_two()).collect();
        if let [first, _, .., last] = *seeds
            && seeds.len() == alive.len()
            && self.league.settings.playoffs.wild_card_avoids_its_division
            && matches!(round_at_depth(1), Round::League(_))
            && self.league.team(first).division == self.league.team(last).division
        {
            alive.swap(seeds.len() - 2, seeds.len() - 1);
        }
        while alive.len() > 1 {
            let games = rounds[rounds.len().saturating_sub(alive.len().ilog2() as usize)];
            let round = round_at_depth(alive.len().ilog2() as u8);
            for team in alive.iter().filter_map(|&seed| seeds.get(seed)) {
                let reached = self.honours[team.get()].reached.iter_mut().zip(Round::all());
                reached.for_each(|(reached, other)| *reached |= other == round);
            }
            let lower_half = alive.split_off(alive.len() / 2);
            for (survivor, other) in alive.iter_mut().zip(lower_half.into_iter().rev()) {
                let (higher, lower) = (other.min(*survivor), other.max(*survivor));
                let is_upset = lower < seeds.len()
                    && self.series(seeds[higher], seeds[lower], games, round) == seeds[lower];
                *survivor = if is_upset { lower } else { higher };
            }
            self.day = self.day_of(games - 1, games, round) + 2;
        }
        seeds.get(alive[0]).copied()
    }

    fn is_in_a_neutral_park(&self) -> bool {
        self.league.settings.playoffs.neutral_parks && self.day > self.first_day
    }

    /// Of a game, from 0, in the present round. A day off follows each change of host, as it does in a World Series in one park.
    fn day_of(&self, number: u8, games: u8, round: Round) -> u16 {
        let hosts = |number| self.league.settings.playoffs.hosts(games, number);
        let has_days_off = !self.is_in_a_neutral_park() || matches!(round, Round::WorldSeries(_));
        let days_off =
            (0..number).filter(|&earlier| has_days_off && hosts(earlier) != hosts(earlier + 1));
        self.day + u16::from(number) + days_off.count() as u16
    }

    /// Gives the winner.
    fn series(
        &mut self,
        higher: TeamIndex,
        lower: TeamIndex,
        games: u8,
        round: Round,
    ) -> TeamIndex {
        let league = self.league;
        let format = &league.settings.playoffs;
        let (by_lot, designated_hitter) = if matches!(round, Round::WorldSeries(_)) {
            (
                format.world_series_home_field == HomeField::Lot,
                format.world_series_designated_hitter,
            )
        } else {
            (
                format.home_field == HomeField::Lot && self.honours[lower.get()].division,
                SeriesDesignatedHitter::HomePark,
            )
        };
        let lower_wins_the_lot = by_lot
            && self.has_its_turn(higher, round) == self.has_its_turn(lower, round)
            && self.standings.lot(lower) > self.standings.lot(higher);
        let [host, visitor] = if lower_wins_the_lot { [lower, higher] } else { [higher, lower] };
        let in_a_neutral_park = self.is_in_a_neutral_park();
        let winner = play_a_series(games, [0, 0], |number| {
            let teams =
                BySide(if format.hosts(games, number) { [visitor, host] } else { [host, visitor] });
            let designated_hitter = match designated_hitter {
                SeriesDesignatedHitter::HomePark => league.has_designated_hitter(teams[Side::Home]),
                rule => rule == SeriesDesignatedHitter::Always,
            };
            let day = self.day_of(number, games, round);
            let game = PlayoffGame {
                teams,
                day,
                number,
                games,
                designated_hitter,
                round,
                in_a_neutral_park,
            };
            usize::from(teams[(self.play)(game)] == host)
        });
        [visitor, host][winner]
    }
}
