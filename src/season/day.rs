//! A league as it stands on one day, for that day's games.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::conditions::Conditions;
use super::entrant::Entrant;
use super::forecast::Evidence;
use super::today::Today;
use crate::baseball::{PlayerIndex, PlayerSet};
use crate::input::Result;
use crate::league::{League, Rating, TeamIndex};
use crate::manager::SHORT_GAP;
use crate::personnel::{
    GameDays, Stint, availability, games_a_turn, make_depth_charts, make_moves,
};
use crate::rules::Rules;

#[derive(Debug)]
pub struct Day {
    /// After its moves.
    league: Arc<League>,
    /// These three are by team.
    today: Vec<Today>,
    /// The busiest first.
    rotations: Vec<Vec<PlayerIndex>>,
    games_played: Vec<usize>,
}

impl Day {
    /// With no date in the conditions, it is the day after the last game that counts as played.
    pub fn new(league: &League, rules: &Rules, conditions: &Conditions) -> Result<Day> {
        let (evidence, mut league) = (Evidence::new(league, rules, conditions)?, league.clone());
        let calendar = conditions
            .real_calendar(&league)
            .map(|calendar| calendar.to_be_played(conditions.as_of, false));
        let date = conditions
            .as_of
            .or(conditions.so_far.as_ref().and_then(|so_far| so_far.today))
            .or_else(|| conditions.day_after_the_scores(&league));
        make_moves(&mut league, &conditions.moves, &BTreeMap::new())?;
        let ((opening_day, season_length), stints) = (league.season_dates(), Stint::all(&league));
        let day = date
            .map_or(i32::MAX, |date| (date - opening_day).get_days())
            .clamp(0, i32::from(season_length) - 1) as u16;
        let days = GameDays { opening_day, season_length, days: vec![day] };
        let today = |team: TeamIndex| {
            let here = availability(
                &league.team(team).players,
                &stints[team.get()],
                &days,
                PlayerSet::NONE,
            )[0]
            .here;
            let so_far = conditions.so_far.as_ref();
            Today {
                here,
                absent: so_far.map_or(PlayerSet::NONE, |so_far| so_far.absent[team.get()]),
                outings: so_far.map_or(Vec::new(), |so_far| so_far.outings[team.get()].clone()),
                evidence: evidence.of(team),
                ..Today::default()
            }
        };
        let (today, mut planned): (Vec<_>, _) =
            (league.indices().map(today).collect(), league.clone());
        make_depth_charts(&mut planned, &stints, rules);
        let rotation = |(team, today): (TeamIndex, &Today)| {
            let starts =
                |man: &PlayerIndex| planned.team(team).player(*man)[Rating::PitchingStarts];
            let mut men: Vec<_> = today
                .here
                .without(today.absent)
                .players()
                .filter(|man| starts(man) > 0.0)
                .collect();
            men.sort_by(|a, b| starts(b).total_cmp(&starts(a)));
            men.truncate(
                games_a_turn(&league.settings.customs, &rules.manager.rotation).round() as usize
            );
            men
        };
        let played = |team| {
            calendar.iter().flat_map(|calendar| calendar.record_of(team)).map(usize::from).sum()
        };
        Ok(Day {
            rotations: league.indices().zip(&today).map(rotation).collect(),
            games_played: league.indices().map(played).collect(),
            today,
            league: Arc::new(league),
        })
    }

    pub fn entrant(&self, team: TeamIndex) -> Entrant {
        Entrant {
            today: Some(self.today[team.get()].clone()),
            ..Entrant::new(Arc::clone(&self.league), team)
        }
    }

    /// Whether it knows when each of the club's pitchers last worked.
    pub fn knows_the_rest(&self, team: TeamIndex) -> bool {
        !self.today[team.get()].outings.is_empty()
    }

    /// The rested starter who has waited longest. Where that is not known, they are taken to have gone in turn since opening day.
    pub fn next_starter(&self, team: TeamIndex, barred: PlayerSet) -> Option<PlayerIndex> {
        let (today, rotation) = (&self.today[team.get()], &self.rotations[team.get()]);
        let is_free =
            |man: &PlayerIndex| today.here.without(today.absent).without(barred).has(*man);
        let latest: BTreeMap<_, _> =
            today.outings.iter().map(|outing| (outing.pitcher, outing)).collect();
        let is_rested = |man: &PlayerIndex| {
            latest.get(man).is_none_or(|outing| i32::from(outing.days_ago) >= SHORT_GAP)
        };
        let in_turn = rotation
            .iter()
            .copied()
            .cycle()
            .skip(self.games_played[team.get()])
            .take(rotation.len());
        let yet_to_pitch = in_turn.clone().filter(|man| !latest.contains_key(man));
        let mut waiting: Vec<_> = latest.values().filter(|outing| outing.is_a_start).collect();
        waiting.sort_by_key(|outing| u16::MAX - outing.days_ago);
        let ready = yet_to_pitch
            .chain(waiting.iter().map(|outing| outing.pitcher))
            .chain(in_turn.clone())
            .filter(is_rested);
        ready.chain(in_turn).find(is_free)
    }
}
