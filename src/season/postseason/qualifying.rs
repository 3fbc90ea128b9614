//! Who makes the playoffs, with the games that level teams play for a place.

use super::round::{Honours, Round};
use super::series::{PlayoffGame, play_a_series};
use crate::baseball::{BySide, Side};
use crate::league::{HomeField, League, TeamIndex};
use crate::season::standings::Standings;

/// The teams of each division of each league.
#[derive(Clone, Debug)]
pub struct Alignment(Vec<Vec<Vec<TeamIndex>>>);

impl Alignment {
    pub fn new(league: &League) -> Alignment {
        let divisions = league.divisions();
        let same_league = |a: &Vec<TeamIndex>, b: &Vec<TeamIndex>| {
            league.team(a[0]).league == league.team(b[0]).league
        };
        Alignment(divisions.chunk_by(same_league).map(<[_]>::to_vec).collect())
    }
}

/// One league's teams in the playoffs.
#[derive(Clone)]
pub enum Qualifiers {
    /// The first seed first.
    Seeded(Vec<TeamIndex>),
    /// For each division of a split season, the leaders of its two halves.
    ByHalves(Vec<Vec<TeamIndex>>),
}

/// Everyone in the playoffs.
#[derive(Clone)]
pub struct Field {
    pub leagues: Vec<Qualifiers>,
    pub honours: Vec<Honours>,
    /// How many the deciding games took.
    pub days: u16,
}

impl Field {
    /// `halves` are the standings of a split season. `play` plays one deciding game and says who won. Losing one
    /// does not count against a team in the race for another place.
    pub fn settle(
        league: &League,
        alignment: &Alignment,
        standings: &Standings,
        halves: Option<&[Standings; 2]>,
        play: impl FnMut(PlayoffGame) -> Side,
    ) -> Field {
        let teams = league.teams.len();
        let mut race = Race {
            league,
            play,
            free_on: vec![0; teams],
            honours: vec![Honours::default(); teams],
        };
        let qualify = |divisions: &Vec<Vec<TeamIndex>>| match halves {
            Some(halves) => Qualifiers::ByHalves(
                divisions.iter().map(|division| race.leaders(division, halves)).collect(),
            ),
            None => Qualifiers::Seeded(race.seeds(divisions, standings)),
        };
        let leagues = alignment.0.iter().map(qualify).collect();
        Field { leagues, honours: race.honours, days: race.free_on.into_iter().max().unwrap_or(0) }
    }
}

struct Race<'a, F> {
    league: &'a League,
    play: F,
    /// By team, the first day on which it has no deciding game.
    free_on: Vec<u16>,
    honours: Vec<Honours>,
}

impl<F: FnMut(PlayoffGame) -> Side> Race<'_, F> {
    /// The division winners, then any runners-up who qualify as such, then the wild cards.
    fn seeds(&mut self, divisions: &[Vec<TeamIndex>], standings: &Standings) -> Vec<TeamIndex> {
        let (league, mut seeds) = (self.league, Vec::new());
        let format = &league.settings.playoffs;
        let places = usize::from(format.teams_per_league);
        for place in 0..format.places_per_division {
            let mut next = Vec::new();
            for division in divisions {
                let ranked = self.ranked(standings, division, &seeds);
                let is_in_anyway = |&team: &TeamIndex| {
                    let is_no_worse = |other: &&TeamIndex| {
                        standings.percentage(**other) >= standings.percentage(team)
                    };
                    let rivals = divisions.iter().map(|division| {
                        division.iter().filter(is_no_worse).count().saturating_sub(1)
                    });
                    rivals.sum::<usize>() + divisions.len() <= places
                };
                match ranked
                    .first()
                    .filter(|team| !format.deciding_game_when_both_are_in && is_in_anyway(team))
                {
                    Some(&first) => next.push(first),
                    None => next.extend(self.best(standings, ranked, 1)),
                }
            }
            next.iter().for_each(|team| self.honours[team.get()].division = place == 0);
            seeds.extend(standings.rank(league, &next));
        }
        let rest = self.ranked(standings, &divisions.concat(), &seeds);
        let wild_cards = self.best(standings, rest, places.saturating_sub(seeds.len()));
        wild_cards.iter().for_each(|team| self.honours[team.get()].wild_card = true);
        seeds.extend(wild_cards);
        seeds.truncate(places);
        seeds
    }

    /// As in 1981: a team that leads both halves meets the second half's runner-up.
    fn leaders(&mut self, division: &[TeamIndex], halves: &[Standings; 2]) -> Vec<TeamIndex> {
        let mut leaders = Vec::new();
        for half in halves {
            leaders.extend(self.best(half, self.ranked(half, division, &leaders), 1));
        }
        leaders
    }

    fn ranked(
        &self,
        standings: &Standings,
        teams: &[TeamIndex],
        taken: &[TeamIndex],
    ) -> Vec<TeamIndex> {
        let teams: Vec<_> = teams.iter().copied().filter(|team| !taken.contains(team)).collect();
        standings.rank(self.league, &teams)
    }

    /// The first so many, once those who are level for the last place have played for it.
    fn best(
        &mut self,
        standings: &Standings,
        mut ranked: Vec<TeamIndex>,
        places: usize,
    ) -> Vec<TeamIndex> {
        if self.league.settings.playoffs.deciding_game && (1..ranked.len()).contains(&places) {
            let last = ranked[places - 1];
            let is_level = |team: &TeamIndex| standings.are_level(*team, last);
            let level: Vec<_> = ranked.iter().copied().filter(is_level).collect();
            let ahead = ranked.iter().take_while(|team| !is_level(team)).count();
            let winners = self.play_off(standings, level, places - ahead);
            ranked.retain(|team| !is_level(team) || winners.contains(team));
        }
        ranked.truncate(places);
        ranked
    }

    /// Level teams, the best by the tiebreakers first, play in pairs for so many places. An odd one sits a round
    /// out: the best if the losers go home, and the worst if they get another game.
    fn play_off(
        &mut self,
        standings: &Standings,
        mut teams: Vec<TeamIndex>,
        places: usize,
    ) -> Vec<TeamIndex> {
        if teams.len() <= places {
            return teams;
        }
        let (pairs, is_odd) = (teams.len() / 2, teams.len() % 2 == 1);
        let losers_play_again = places > pairs;
        let odd_one = is_odd.then(|| teams.remove(if losers_play_again { 2 * pairs } else { 0 }));
        let (winners, losers): (Vec<_>, Vec<_>) = (0..pairs)
            .map(|pair| self.decide(standings, teams[pair], teams[2 * pairs - 1 - pair]))
            .unzip();
        match losers_play_again {
            true => [
                winners,
                self.play_off(
                    standings,
                    odd_one.into_iter().chain(losers).collect(),
                    places - pairs,
                ),
            ]
            .concat(),
            false => self.play_off(standings, odd_one.into_iter().chain(winners).collect(), places),
        }
    }

    /// Gives the winner and the loser. In a best of three, the team with the home field is host for the last two.
    fn decide(
        &mut self,
        standings: &Standings,
        better: TeamIndex,
        other: TeamIndex,
    ) -> (TeamIndex, TeamIndex) {
        let (league, format) = (self.league, &self.league.settings.playoffs);
        let loses_the_lot = format.deciding_game_home_field == HomeField::Lot
            && standings.lot(other) > standings.lot(better);
        let [host, visitor] = if loses_the_lot { [other, better] } else { [better, other] };
        let is_a_series = format.deciding_series.iter().any(|name| league.team(host).is_in(name));
        let first_day = self.free_on[host.get()].max(self.free_on[visitor.get()]);
        let games = if is_a_series { 3 } else { 1 };
        let winner = play_a_series(games, [0, 0], |number| {
            let teams =
                BySide(if is_a_series && number == 0 { [host, visitor] } else { [visitor, host] });
            let (day, designated_hitter) =
                (first_day + u16::from(number), league.has_designated_hitter(teams[Side::Home]));
            let game = PlayoffGame {
                games,
                teams,
                day,
                number,
                designated_hitter,
                round: Round::Tiebreaker,
                in_a_neutral_park: false,
            };

            (self.free_on[host.get()], self.free_on[visitor.get()]) = (day + 1, day + 1);
            usize::from(teams[(self.play)(game)] == host)
        });
        if winner == 1 { (host, visitor) } else { (visitor, host) }
    }
}
