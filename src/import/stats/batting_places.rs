//! A usual place in the order for each regular, which a table does not give.
//!
//! Without one, the fit could not settle his games: each change to them may move him, and so change his turns.

use crate::baseball::Hand;
use crate::import::ratings::turns_per_game;
use crate::import::real_season::RealSeason;
use crate::input::Result;
use crate::league::{Count, League};
use crate::rules::Rules;
use crate::season::{Conditions, prepare};

/// From the order that the manager would write, knowing each man's plate appearances in a game.
pub fn assign(league: &mut League, season: &RealSeason) -> Result<()> {
    if !season.settings.rules.batters.is_nine() {
        assign_by_turns(league, season);
        return Ok(());
    }
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for (player, real) in players.zip(season.players()) {
        player.turns_per_start = turns_per_game(real, season.settings.rules.innings);
    }
    let prepared = prepare(league, &Rules::open("tuned")?, &Conditions::default())?;
    for team in league.indices() {
        let lineup = prepared
            .best_plans_of(team)
            .plan(0, Hand::Right, league.has_designated_hitter(team))
            .lineup;
        for (place, batter) in lineup.order.into_iter().enumerate() {
            let player = &mut league.teams[team.get()].players[batter.get()];
            player.places.0[place] = f64::from(player.plays_the_field());
        }
    }
    Ok(())
}

/// The more turns a man had in a game, the higher he batted.
fn assign_by_turns(league: &mut League, season: &RealSeason) {
    for (team, real) in league.teams.iter_mut().zip(&season.teams) {
        let games = season.games_of(real);
        let turns = |man: usize| {
            real.players[man].counts.plate_appearances()
                / real.players[man].counts[Count::Games].unwrap_or(games).max(1.0)
        };
        let mut men = Vec::from_iter((0..real.players.len()).filter(|&man| turns(man) > 0.0));
        men.sort_by(|&a, &b| turns(b).total_cmp(&turns(a)));
        men.into_iter()
            .take(season.settings.rules.batters.most())
            .enumerate()
            .for_each(|(place, man)| team.players[man].places.0[place] = 1.0);
    }
}
