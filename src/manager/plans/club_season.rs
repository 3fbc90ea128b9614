//! What is known of one club's games before any of them is planned.

use crate::baseball::{Lineup, PlayerIndex, StreamKey};
use crate::league::Team;
use crate::manager::club::Club;
use crate::personnel::{Availability, GameDays};

/// What is known of one of a club's games before anything is planned.
#[derive(Clone, Copy, Debug)]
pub struct ClubGame {
    pub day: u16,
    pub is_september: bool,
    pub designated_hitter: bool,
    /// If it is to be played.
    pub real_lineup: Option<Lineup>,
    pub availability: Availability,
}

pub struct ClubSeason<'a> {
    pub team: &'a Team,
    pub club: &'a Club,
    pub games: Vec<ClubGame>,
    /// By player: his games in this calendar, for each in the season that his figures are for.
    scales: Vec<f64>,
    pub(super) stream_key: StreamKey,
}

impl<'a> ClubSeason<'a> {
    /// `games` says of each game whether it has a DH, and gives any real lineup.
    pub fn new(
        team: &'a Team,
        club: &'a Club,
        days: &GameDays,
        games: impl Iterator<Item = (bool, Option<Lineup>)>,
        stream_key: StreamKey,
    ) -> ClubSeason<'a> {
        let games = games.zip(&days.days).zip(club.personnel.availability(team, days));
        let games: Vec<_> = games
            .map(|(((designated_hitter, real_lineup), &day), availability)| ClubGame {
                day,
                is_september: days.is_september(day),
                designated_hitter,
                real_lineup,
                availability,
            })
            .collect();
        let scale = |(player, _): (PlayerIndex, _)| {
            let here = games.iter().filter(|game| game.availability.here.has(player)).count();
            here as f64 / club.personnel.playing_time[player.get()].games_here.max(1.0)
        };
        ClubSeason { team, club, scales: team.roster().map(scale).collect(), games, stream_key }
    }

    pub fn scale(&self, player: PlayerIndex) -> f64 {
        self.scales[player.get()]
    }
}
