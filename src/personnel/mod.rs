//! Who is with each club, how good the manager thinks him, and how much he is to play.

mod assignment;
mod dated_moves;
mod depth_chart;
mod moves;
mod playing_time;
mod relief_weights;
mod roster_places;
mod spot;
mod stints;
mod talent;
pub mod worth;

pub use assignment::assign;
pub use depth_chart::{BACKUPS, make_depth_charts};
pub use moves::make_moves;
pub use playing_time::{PlayingTime, designated_hitter_share, games_a_turn};
pub use relief_weights::relief_weights;
pub use roster_places::RosterPlaces;
pub use spot::{Spot, earlier_saves};
pub use stints::{Availability, GameDays, Stint, availability};
pub use talent::Talent;
pub use worth::DepthOrder;

use crate::baseball::{PlayerIndex, PlayerSet};
use crate::input::Fingerprint;
use crate::league::{Customs, League, Player, Team, TeamIndex};
use crate::rules::manager::ManagerModel;
use playing_time::Season;
use roster_places::set_games_active;
use stints::part_timers;

#[derive(Clone, Debug)]
pub struct Personnel {
    pub customs: Customs,
    /// If so, a pitcher needs a day less between any two outings.
    pub is_short_rest_usual: bool,
    /// In its league's season, and in the one that its roster's figures are for.
    pub games: f64,
    pub games_in_the_figures: f64,
    /// These three are by player.
    stints: Vec<Stint>,
    pub talents: Vec<Talent>,
    pub playing_time: Vec<PlayingTime>,
    /// Before September, and in it.
    pub places: [RosterPlaces; 2],
    /// Those who take a pitcher's place on the roster.
    pub pitchers: PlayerSet,
    part_timers: PlayerSet,
    /// By his whole season's work.
    pub busiest_first: Vec<PlayerIndex>,
    pub at_the_end: Availability,
}

impl Personnel {
    pub fn new(
        league: &League,
        index: TeamIndex,
        stints: &[Stint],
        model: &ManagerModel,
    ) -> Personnel {
        let (team, customs) = (league.team(index), league.settings.customs);
        let talent = |(player, stint)| Talent::new(league, team, player, stint, &model.talent);
        let talents: Vec<_> = team.players.iter().zip(stints).map(talent).collect();
        let days = GameDays::of_the_roster(league, index);
        let games = days.days.len() as f64;
        let available = availability(&team.players, stints, &days, PlayerSet::NONE);
        let games_here =
            |(player, _)| available.iter().filter(|game| game.here.has(player)).count() as f64;
        let games_here: Vec<_> = team.roster().map(games_here).collect();
        let season =
            Season { league, team, talents: &talents, games, games_here: &games_here, model };
        let (mut playing_time, games_in_the_figures) =
            (season.playing_time(), games * season.length_of_the_figures());
        let part_timers = part_timers(team, games_in_the_figures, &model.roster);
        let last_day = GameDays { days: days.days.last().copied().into_iter().collect(), ..days };
        let relievers = playing_time.iter().map(|time| time.relief_games).sum::<f64>() / games;
        let places = RosterPlaces::new(league.settings.roster, relievers, &model.roster);
        let each_game: Vec<_> =
            days.days.iter().map(|&day| places[usize::from(days.is_september(day))]).collect();
        set_games_active(team, &mut playing_time, &each_game, &model.roster);
        Personnel {
            customs,
            is_short_rest_usual: customs.short_rest.0 >= model.rotation.short_rest_is_usual_from.0,
            pitchers: team.players_where(Player::is_a_pitcher),
            busiest_first: busiest_first(team, &talents),
            at_the_end: availability(&team.players, stints, &last_day, part_timers)
                .pop()
                .unwrap_or_default(),
            stints: stints.to_vec(),
            games,
            games_in_the_figures,
            talents,
            playing_time,
            places,
            part_timers,
        }
    }

    /// For each of these games.
    pub fn availability(&self, team: &Team, days: &GameDays) -> Vec<Availability> {
        availability(&team.players, &self.stints, days, self.part_timers)
    }

    /// All that its plans and its cards take from other teams' rosters.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&(&self.stints, &self.talents))
    }
}

fn busiest_first(team: &Team, talents: &[Talent]) -> Vec<PlayerIndex> {
    let games = |player: &PlayerIndex| {
        let Talent { starts, pitching_starts, relief_games, .. } = talents[player.get()];
        starts + pitching_starts + relief_games
    };
    let mut players: Vec<_> = team.roster().map(|(index, _)| index).collect();
    players.sort_by(|a, b| games(b).total_cmp(&games(a)));
    players
}
