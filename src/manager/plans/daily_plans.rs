//! One club's plans for a calendar: its rotation first, then its active rosters, then its lineups.

use super::active_roster::active_rosters;
use super::club_season::{ClubGame, ClubSeason};
use super::game_plan::{GamePlan, Roster};
use super::lineups::LineupMaker;
use super::rotation::{Start, rotation};
use crate::baseball::{Hand, PlayerSet, Purpose};

impl ClubSeason<'_> {
    pub fn starts(&self) -> Vec<Start> {
        rotation(self, self.stream_key.at(Purpose::Rotation, 0))
    }

    /// `opponents` has the hand of the other team's starter in each game.
    pub fn plans(&self, starts: &[Start], opponents: &[Hand]) -> Vec<GamePlan> {
        let rosters = active_rosters(self, starts, self.stream_key);
        let active: Vec<_> = rosters.iter().map(|roster| roster.players).collect();
        let mut lineups =
            LineupMaker::for_a_season(self, &active, self.stream_key.at(Purpose::Batting, 0));
        let model = &self.club.model.rotation;
        let plan = |(number, game): (usize, &ClubGame)| {
            let starting_within = |days: u8| -> PlayerSet {
                let coming = self.games.iter().zip(starts).skip(number + 1);
                let soon = coming.take_while(|(later, _)| later.day <= game.day + u16::from(days));
                soon.map(|(_, start)| start.pitcher).collect()
            };
            let Start { pitcher, short_rest } = starts[number];
            let lineup = game
                .real_lineup
                .unwrap_or_else(|| lineups.next(number, pitcher, opponents[number]));
            let (personnel, active) = (&self.club.personnel, active[number]);
            let starting_soon = starting_within(model.most_days.0);
            let days_kept =
                model.days_kept_from_relief.0.saturating_sub(personnel.is_short_rest_usual.into());
            let mut resting = starting_within(days_kept).and(personnel.pitchers);
            if self.club.bullpen.is_deep && !personnel.is_short_rest_usual {
                resting = resting.or(rosters[number].rotation);
            }
            let minors = game.availability.on_call.without(active).without(starting_soon);
            let roster = Roster {
                active,
                rotation: rosters[number].rotation.or(starting_soon),
                resting,
                minors,
            };
            GamePlan {
                is_named: game.real_lineup.is_some(),
                short_rest,
                ..GamePlan::new(self.club, lineup, roster)
            }
        };
        self.games.iter().enumerate().map(plan).collect()
    }
}
