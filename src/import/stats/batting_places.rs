//! A usual place in the order for each regular, which a table does not give.
//!
//! Without one, the fit could not settle his games: each change to them may move him, and so change his turns.

use crate::baseball::Hand;
use crate::import::ratings::turns_per_game;
use crate::import::real_season::RealSeason;
use crate::input::Result;
use crate::league::League;
use crate::rules::Rules;
use crate::season::{Conditions, prepare};

/// From the order that the manager would write, knowing each man's plate appearances in a game.
pub fn assign(league: &mut League, season: &RealSeason) -> Result<()> {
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
