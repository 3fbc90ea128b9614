//! What a plain table does not say: how pitchers were used, and where batters play.

use crate::baseball::{ByRole, FULL_GAME_INNINGS, LineupRole, ORDER_LENGTH, Position};
use crate::import::model::MODEL;
use crate::import::ratings::spread_over_the_positions;
use crate::import::real_season::{RealPlayer, RealTeam};
use crate::input::some_of;
use crate::league::Count;

/// The season that the figures are for.
#[derive(Clone, Copy)]
pub struct Length {
    pub games: f64,
    pub innings: f64,
}

impl Length {
    /// The games that his plate appearances come to.
    fn games_of(self, player: &RealPlayer) -> f64 {
        player.counts.plate_appearances()
            / (MODEL.first_ratings.turns_per_start * self.innings / f64::from(FULL_GAME_INNINGS))
    }
}

/// What had to be assumed.
#[derive(Default)]
pub struct Guesses {
    outings: bool,
    unplaced: Vec<String>,
    catchers: Vec<String>,
}

impl Guesses {
    /// Gives games to pitchers who have only innings, and positions to batters who have none.
    pub fn fill(&mut self, team: &mut RealTeam, length: Length) {
        let mut unplaced = Vec::new();
        for player in &mut team.players {
            if player.counts[Count::Outs].is_some() {
                self.fill_outings(player, length);
            }
        }
        let mut placed = Vec::new();
        for player in &mut team.players {
            let (games, given) = (length.games_of(player), player.games_in_lineup());
            if given > 0.0 {
                // A fielder who seldom batted still played there.
                let games = games.max(player.get(Count::Games) / 10.0).max(1.0);
                player.set_positions(player.positions().map(|share| share * games / given));
                placed.push(player);
            } else if games
                > MODEL.tables.games_batting_per_game_pitched * player.get(Count::GamesPitched)
            {
                unplaced.push(player);
            }
        }
        let room = settle_positions(placed, length);
        self.unplaced.extend(
            unplaced
                .iter()
                .filter(|player| player.counts.plate_appearances() >= MODEL.tables.least_projection)
                .map(|player| player.name.clone()),
        );
        // Free agents need no catcher.
        if !team.id.is_empty() {
            self.choose_catchers(&mut unplaced, room[LineupRole::CATCHER], length);
        }
        let anywhere = |player: &&mut RealPlayer| {
            ByRole::new(|role| {
                length.games_of(player) / 8.0 * f64::from(role != LineupRole::CATCHER)
            })
        };
        let mut games: Vec<_> = unplaced.iter().map(anywhere).collect();
        spread_over_the_positions(&mut games, room.map(|room| room.max(length.games / 10.0)));
        unplaced.into_iter().zip(games).for_each(|(player, games)| player.set_positions(games));
        team.players.iter_mut().for_each(share_out_his_errors);
    }

    fn fill_outings(&mut self, player: &mut RealPlayer, Length { games, innings }: Length) {
        let (model, own, outings) =
            (&MODEL.tables, player.get(Count::Outs), player.counts[Count::GamesPitched]);
        self.outings |= outings.is_none() || player.counts[Count::PitchingStarts].is_none();
        let is_a_starter = outings
            .map_or(own > model.starters_share_of_outs * 3.0 * innings * games, |outings| {
                own > model.starters_outs_per_inning * innings * outings
            });
        let a_start = model.start_outs_per_inning * innings;
        let guess = if is_a_starter { (own / a_start).min(outings.unwrap_or(games)) } else { 0.0 };
        let starts = *player.counts[Count::PitchingStarts].get_or_insert(guess);
        let outings =
            outings.unwrap_or(starts + (own - a_start * starts).max(0.0) / model.relief_outs);
        player.counts[Count::GamesPitched] = Some(outings.max(starts).max(0.1));
    }

    /// Takes the slowest men, so that a centre fielder is not among them.
    fn choose_catchers(
        &mut self,
        unplaced: &mut Vec<&mut RealPlayer>,
        mut open: f64,
        length: Length,
    ) {
        let model = &MODEL.catchers;
        let speed = |player: &RealPlayer| {
            let ran = player.get(Count::Steals)
                + player.get(Count::CaughtStealing)
                + model.steals_for_a_triple * player.get(Count::Triples);
            let is_unlikely =
                length.games_of(player) > model.everyday * length.games || player.pitched();
            (ran + model.steals_mixed_in)
                / (player.counts.plate_appearances() + model.turns_mixed_in)
                + f64::from(is_unlikely)
        };
        unplaced.sort_by(|a, b| speed(b).total_cmp(&speed(a)).then(b.id.cmp(&a.id)));
        let lacks_them = open > (1.0 - model.too_few) * length.games;
        while lacks_them
            && open > (1.0 - model.enough) * length.games
            && let Some(player) = unplaced.pop()
        {
            let games = length.games_of(player);
            player.fielding[Position::Catcher].games = games.min(open);
            player.games_as_dh = (games - open).max(0.0);
            open -= games;
            self.catchers.push(player.name.clone());
        }
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        let notes = [
            self.outings.then(|| "G or GS is not given for some pitchers: assumed from their innings".to_owned()),
            (!self.unplaced.is_empty()).then(|| format!(
                "Pos is not given for these batters: assumed that they play anywhere but catcher, unless --players says where: {}",
                some_of(&self.unplaced, 3)
            )),
            (!self.catchers.is_empty()).then(|| format!("catchers are not given: assumed that they are the slowest runners: {}", some_of(&self.catchers, 6))),
        ];
        notes.into_iter().flatten()
    }
}

fn share_out_his_errors(player: &mut RealPlayer) {
    let (errors, all) = (
        player.get(Count::Errors),
        player.fielding.0.iter().map(|at| at.games).sum::<f64>().max(1e-9),
    );
    player.fielding.0.iter_mut().for_each(|at| at.errors = errors * at.games / all);
}

/// A two-way player bats as his own DH when he starts, so others must play his position, the usual DH among them.
pub fn cover_for_the_pitchers(team: &mut RealTeam, length: Length, has_designated_hitter: bool) {
    let mut batters: Vec<_> =
        team.players.iter_mut().filter(|player| player.games_in_lineup() > 0.0).collect();
    let scale = ORDER_LENGTH as f64 * length.games
        / batters.iter().map(|player| player.games_in_lineup()).sum::<f64>();
    let starts = |player: &RealPlayer| (scale * player.games_in_lineup()).min(length.games);
    let on_the_mound = |player: &RealPlayer| {
        player.get(Count::PitchingStarts).min(starts(player))
            * f64::from(!player.is_mainly_a_pitcher())
    };
    let in_the_field = |player: &&mut RealPlayer| {
        let (games, own, anywhere) = (
            (starts(player) - on_the_mound(player)).max(1.0),
            player.positions(),
            MODEL.tables.anywhere,
        );
        ByRole::new(|role| {
            games
                * ((1.0 - anywhere) * own[role] / player.games_in_lineup()
                    + anywhere / 8.0 * f64::from(role != LineupRole::CATCHER))
        })
    };
    let (mut games, mut room): (Vec<_>, _) =
        (batters.iter().map(in_the_field).collect(), ByRole::new(|_| length.games));
    room[LineupRole::DH] = f64::from(has_designated_hitter)
        * (length.games - batters.iter().map(|player| on_the_mound(player)).sum::<f64>());
    spread_over_the_positions(&mut games, room);
    for (player, mut games) in batters.iter_mut().zip(games) {
        // A position that comes to less than a game is not one that he plays.
        let least = games.most().min(1.0);
        games = games.map(|games| if games >= least { games } else { 0.0 });
        games[LineupRole::DH] += on_the_mound(player) * f64::from(has_designated_hitter);
        player.set_positions(games);
        share_out_his_errors(player);
    }
}

/// A list of positions gives only their order, so each man leans toward those that his club has room at. Gives the games
/// that are left at each.
fn settle_positions(players: Vec<&mut RealPlayer>, length: Length) -> ByRole<f64> {
    let (mut games, mut room): (Vec<_>, _) =
        (players.iter().map(|player| player.positions()).collect(), ByRole::new(|_| length.games));
    spread_over_the_positions(&mut games, room);
    for (player, games) in players.into_iter().zip(games) {
        let listed = player.positions();
        let games = ByRole::new(|role| games[role].min(MODEL.tables.most_moved * listed[role]));
        let back = player.games_in_lineup() / games.total();
        player.set_positions(games.map(|count| count * back));
        room = ByRole::new(|role| room[role] - player.positions()[role]);
    }
    room
}
