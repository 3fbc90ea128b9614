//! One club of a league of mixed years: a real one, or one that was drafted.

use crate::baseball::{ByWork, LineupRole};
use crate::input::slug;
use crate::league::{
    CARRY_MODEL, Carry, League, ParkEvents, Player, Rating, Role, Team, TeamIndex,
};

/// With its own park and its own manager's habits. It has `games` to play in the `era`.
pub fn carried(from: &League, index: TeamIndex, era: &League, games: u16) -> Team {
    let (team, year, carry) = (from.team(index), from.settings.year, Carry::new(from, era));
    let own_games = from.scheduled_games(index);
    let park_events = carry.park(team.park_events);
    let id = format!("{}{year}", slug(&team.abbreviation, "-"));
    Team {
        abbreviation: id.clone(),
        id,
        retro_id: String::new(),
        name: format!("{year} {}", team.name),
        league: String::new(),
        division: String::new(),
        relief_games: team
            .relief_games
            .map(|calls| calls * f64::from(games) / f64::from(own_games.max(1))),
        park_events,
        park_factor: park_events.runs(&era.settings.averages.rates()).unwrap_or(team.park_factor),
        players: team
            .players
            .iter()
            .map(|man| carry.for_a_season(man, year, [own_games, games]))
            .collect(),
        ..team.clone()
    }
}

/// In a neutral park, with the era's usual habits. Its games and its batting order are left to the depth chart.
pub fn drafted(name: &str, mut players: Vec<Player>, era: &League) -> Team {
    for man in &mut players {
        (man.projection.chart_sets_starts, man.projection.chart_sets_pitching) =
            (!man.is_a_pitcher(), man.role.is_some());
        // An old-time ace may have led his club in saves too.
        if man[Rating::PitchingStarts] > man[Rating::ReliefGames] {
            man.role = Some(Role::Long);
        } else if man.role == Some(Role::MopUp) && !man.is_a_pitcher() {
            (man.role, man.projection.chart_sets_pitching) = (None, false);
        }
        if man.is_a_pitcher() {
            (man.positions, man.fielding_runs) = Default::default();
        }
        Rating::PLAYING_TIME.into_iter().for_each(|games| man[games] = 0.0);
        (man.places, man.turns_per_start, man[Rating::SaveChances]) =
            (Default::default(), None, 1.0);
    }
    let mean = |habit: usize| {
        era.teams.iter().map(|team| team.habits[habit]).sum::<f64>() / era.teams.len() as f64
    };
    Team {
        id: slug(name, "-"),
        retro_id: String::new(),
        name: name.to_owned(),
        abbreviation: slug(name, "-"),
        league: String::new(),
        division: String::new(),
        park: String::new(),
        park_factor: 100.0,
        park_events: ParkEvents::default(),
        habits: std::array::from_fn(mean),
        relief_games: None,
        runs_factors: ByWork([1.0; 2]),
        players,
    }
}

/// For a league with a DH. The starts that a club lacks go to the best of its batters who have days to spare.
pub fn add_designated_hitters(team: &mut Team, games: f64) {
    let model = &CARRY_MODEL.games;
    let mut lacking = LineupRole::WITH_A_DH.len() as f64 * games
        - team.players.iter().map(|man| man[Rating::Starts]).sum::<f64>();
    let mut batters: Vec<_> = team.players.iter_mut().filter(|man| !man.is_a_pitcher()).collect();
    batters.sort_by(|a, b| b.batting.woba().total_cmp(&a.batting.woba()));
    batters.sort_by_key(|man| man[Rating::Starts] < model.fewest_for_a_designated_hitter * games);
    for man in batters {
        let (own, total) = (man[Rating::Starts], man.positions.total().max(1e-9));
        let more = lacking.min(model.designated_hitter * games - own).floor();
        if more >= 1.0 {
            man.positions = man.positions.map(|time| time / total * own.max(1.0));
            man.positions[LineupRole::DH] += more;
            man[Rating::Starts] += more;
            man[Rating::PinchHits] = man[Rating::PinchHits].min(games - man[Rating::Starts]);
            lacking -= more;
        }
    }
}
