//! Who qualifies, and the bracket.

use super::Round;
use super::standings::Standings;
use crate::baseball::{BySide, Side};
use crate::league::{HomeField, League, SeriesDesignatedHitter, TeamIndex};

/// The [`PlayoffGame::number`] of a game that breaks a tie, which no series reaches.
const DECIDING_GAME: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Honours {
    pub division: bool,
    pub playoffs: bool,
    pub pennant: bool,
    pub title: bool,
    pub bye: bool,
    pub wild_card: bool,
    /// In its league's bracket, from 1. Otherwise 0.
    pub seed: u8,
    /// In the order of [`Round::all`]. A team with a bye reaches the round that it sits out.
    pub reached: [bool; Round::COUNT],
}

#[derive(Clone, Copy, Debug)]
pub struct PlayoffGame {
    pub teams: BySide<TeamIndex>,
    /// Days since the playoffs began.
    pub day: u16,
    /// Its place in its series, from 0.
    pub number: u8,
    pub designated_hitter: bool,
    pub round: Round,
}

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

/// `halves` are the standings of a split season. `play` plays one game and says who won.
pub fn play(
    league: &League,
    alignment: &Alignment,
    standings: &Standings,
    halves: Option<&[Standings; 2]>,
    play: impl FnMut(PlayoffGame) -> Side,
) -> Vec<Honours> {
    let (format, teams) = (&league.settings.playoffs, league.teams.len());
    let mut playoffs = Playoffs {
        league,
        standings,
        play,
        free_on: vec![0; teams],
        honours: vec![Honours::default(); teams],
    };
    let mut champions = Vec::new();
    for divisions in &alignment.0 {
        let seeds = match halves {
            Some(halves) => playoffs.seed_a_split_season(divisions, halves),
            None => playoffs.seed(divisions),
        };
        for (seed, team) in (1..).zip(&seeds) {
            let honours = &mut playoffs.honours[team.get()];
            (honours.playoffs, honours.seed) = (true, seed);
            honours.bye = halves.is_none()
                && usize::from(seed) <= seeds.len().next_power_of_two() - seeds.len();
        }
        champions.extend(playoffs.bracket(&seeds, &format.rounds, Round::League));
    }
    champions.iter().for_each(|team| playoffs.honours[team.get()].pennant = true);
    if let Some(winner) = playoffs.bracket(
        &standings.rank(league, &champions),
        &[format.world_series],
        Round::WorldSeries,
    ) {
        playoffs.honours[winner.get()].title = true;
    }
    playoffs.honours
}

struct Playoffs<'a, F> {
    league: &'a League,
    standings: &'a Standings,
    play: F,
    /// By team, the day of its last game or day of travel.
    free_on: Vec<u16>,
    honours: Vec<Honours>,
}

impl<F: FnMut(PlayoffGame) -> Side> Playoffs<'_, F> {
    /// The division winners, then any runners-up who qualify as such, then the wild cards.
    fn seed(&mut self, divisions: &[Vec<TeamIndex>]) -> Vec<TeamIndex> {
        let (league, standings) = (self.league, self.standings);
        let (format, mut seeds) = (&league.settings.playoffs, Vec::new());
        for place in 0..format.places_per_division {
            let next: Vec<_> = divisions
                .iter()
                .flat_map(|division| self.qualifiers(standings, division, &seeds, 1))
                .collect();
            next.iter().for_each(|team| self.honours[team.get()].division = place == 0);
            seeds.extend(standings.rank(league, &next));
        }
        let places = usize::from(format.teams_per_league);
        let left = places.saturating_sub(seeds.len());
        let wild_cards = self.qualifiers(standings, &divisions.concat(), &seeds, left);
        wild_cards.iter().for_each(|team| self.honours[team.get()].wild_card = true);
        seeds.extend(wild_cards);
        seeds.truncate(places);
        seeds
    }

    /// As in 1981: a team that leads both halves meets the second half's runner-up.
    fn seed_a_split_season(
        &mut self,
        divisions: &[Vec<TeamIndex>],
        halves: &[Standings; 2],
    ) -> Vec<TeamIndex> {
        let (mut winners, later_rounds) =
            (Vec::new(), divisions.len().next_power_of_two().ilog2() as u8);
        for division in divisions {
            let mut leaders = self.qualifiers(&halves[0], division, &[], 1);
            leaders.extend(self.qualifiers(&halves[1], division, &leaders, 1));
            leaders.iter().for_each(|team| self.honours[team.get()].playoffs = true);
            winners.extend(self.bracket(
                &leaders,
                &self.league.settings.playoffs.rounds[..1],
                |depth| Round::League(depth + later_rounds),
            ));
        }
        winners.iter().for_each(|team| self.honours[team.get()].division = true);
        self.standings.rank(self.league, &winners)
    }

    /// The best of these teams, other than those already `taken`, for so many places.
    ///
    /// Of those level for the last place, the lowest two play first and the winner meets the next.
    fn qualifiers(
        &mut self,
        standings: &Standings,
        teams: &[TeamIndex],
        taken: &[TeamIndex],
        places: usize,
    ) -> Vec<TeamIndex> {
        let teams: Vec<_> = teams.iter().copied().filter(|team| !taken.contains(team)).collect();
        let mut ranked = standings.rank(self.league, &teams);
        if self.league.settings.playoffs.deciding_game && (1..ranked.len()).contains(&places) {
            let last = ranked[places - 1];
            let level = ranked[places..]
                .iter()
                .take_while(|&&team| standings.are_level(team, last))
                .count();
            for place in (places..places + level).rev() {
                let teams = BySide([ranked[place], ranked[place - 1]]);
                let (day, designated_hitter) = (
                    self.day_when_free(teams.0) + 1,
                    self.league.has_designated_hitter(teams[Side::Home]),
                );
                teams.0.iter().for_each(|team| self.free_on[team.get()] = day);
                let (number, round) = (DECIDING_GAME, Round::Tiebreaker);
                if (self.play)(PlayoffGame { teams, day, number, designated_hitter, round })
                    == Side::Away
                {
                    ranked.swap(place - 1, place);
                }
            }
        }
        ranked.truncate(places);
        ranked
    }

    /// A fixed bracket, with byes for the top seeds. `rounds` ends with the last round's length.
    fn bracket(
        &mut self,
        seeds: &[TeamIndex],
        rounds: &[u8],
        round_at_depth: impl Fn(u8) -> Round,
    ) -> Option<TeamIndex> {
        let mut alive: Vec<usize> = (0..seeds.len().next_power_of_two()).collect();
        while alive.len() > 1 {
            let games = rounds[rounds.len().saturating_sub(alive.len().ilog2() as usize)];
            let round = round_at_depth(alive.len().ilog2() as u8);
            for team in alive.iter().filter_map(|&seed| seeds.get(seed)) {
                let reached = self.honours[team.get()].reached.iter_mut().zip(Round::all());
                reached.for_each(|(reached, own)| *reached |= own == round);
            }
            let lower_half = alive.split_off(alive.len() / 2);
            for (survivor, other) in alive.iter_mut().zip(lower_half.into_iter().rev()) {
                let (higher, lower) = (other.min(*survivor), other.max(*survivor));
                let is_upset = lower < seeds.len()
                    && self.series(seeds[higher], seeds[lower], games, round) == seeds[lower];
                *survivor = if is_upset { lower } else { higher };
            }
        }
        seeds.get(alive[0]).copied()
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
        let lower_wins_the_lot = by_lot && self.standings.lot(lower) > self.standings.lot(higher);
        let [host, visitor] = if lower_wins_the_lot { [lower, higher] } else { [higher, lower] };
        let hosts = |number| format.hosts(games, number);
        let (mut day, mut wins) = (self.day_when_free([host, visitor]), [0, 0]);
        for number in 0..games {
            day += 1 + u16::from(number > 0 && hosts(number) != hosts(number - 1));
            let teams = BySide(if hosts(number) { [visitor, host] } else { [host, visitor] });
            let designated_hitter = match designated_hitter {
                SeriesDesignatedHitter::HomePark => league.has_designated_hitter(teams[Side::Home]),
                rule => rule == SeriesDesignatedHitter::Always,
            };
            let winner =
                teams[(self.play)(PlayoffGame { teams, day, number, designated_hitter, round })];
            wins[usize::from(winner == host)] += 1;
            if wins.contains(&(games / 2 + 1)) {
                break;
            }
        }
        (self.free_on[host.get()], self.free_on[visitor.get()]) = (day + 1, day + 1);
        if wins[1] > wins[0] { host } else { visitor }
    }

    fn day_when_free(&self, [one, other]: [TeamIndex; 2]) -> u16 {
        self.free_on[one.get()].max(self.free_on[other.get()])
    }
}
