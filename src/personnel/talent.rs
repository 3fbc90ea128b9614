//! What a manager thinks of a player: his whole season, with a short one counting for little.
//!
//! talent = (n x his wOBA + k x a spare player's) / (n + k), where n is his plate appearances.

use serde::Serialize;

use super::stints::Stint;
use crate::league::{League, Player, Rating, Team};
use crate::rules::manager::TalentModel;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Talent {
    /// wOBA, at bat and allowed.
    pub batting: f64,
    pub pitching: f64,
    /// His playing time for all his teams.
    pub starts: f64,
    pub pitching_starts: f64,
    pub relief_games: f64,
    /// His plate appearances in a start, less his team-mates'. Zero if they are not known.
    pub extra_turns: f64,
    /// From 0 to 1, by how many starts that rests on.
    pub trust_in_turns: f64,
}

impl Talent {
    pub fn new(
        league: &League,
        team: &Team,
        player: &Player,
        stint: &Stint,
        model: &TalentModel,
    ) -> Talent {
        let rows = || stint.rows.iter().map(|&(team, index)| league.team(team).player(index));
        let total = |rating| rows().map(|row| row[rating]).sum();
        let regressed = |sample: &dyn Fn(&Player) -> [f64; 2], spare: f64, weight: f64| {
            let (sum, turns) =
                rows().map(sample).fold((weight * spare, weight), |sums, [woba, turns]| {
                    (sums.0 + woba * turns, sums.1 + turns)
                });
            sum / turns
        };
        let batted = |row: &Player| {
            [
                row.batting.woba(),
                model.turns_a_start.0 * row[Rating::Starts] + row[Rating::PinchHits],
            ]
        };
        let pitched = |row: &Player| {
            let in_starts = row[Rating::PitchingStarts] * row[Rating::Stamina];
            [row.pitching.woba(), in_starts + row[Rating::ReliefGames] * row[Rating::ReliefLength]]
        };
        let (average, worse) =
            (league.settings.averages.rates().woba(), model.spare_player_worse_by.0);
        let known = || {
            team.players
                .iter()
                .filter_map(|each| Some((each.turns_per_start?, each[Rating::Starts])))
        };
        let usual_turns = known().map(|(turns, starts)| turns * starts).sum::<f64>()
            / known().map(|each| each.1).sum::<f64>().max(1.0);
        let starts = player.turns_per_start.map_or(0.0, |_| player[Rating::Starts]);
        // A projection is regressed already.
        let is_projected = team.has_a_depth_chart();
        Talent {
            extra_turns: player.turns_per_start.map_or(0.0, |turns| turns - usual_turns),
            trust_in_turns: starts / (starts + model.starts_for_half_trust.0),
            batting: match player.is_a_pitcher() || is_projected {
                true => player.batting.woba(),
                false => regressed(&batted, average - worse, model.batting_turns.0),
            },
            pitching: match is_projected {
                true => player.pitching.woba(),
                false => regressed(&pitched, average + worse, model.pitching_turns.0),
            },
            starts: total(Rating::Starts),
            pitching_starts: total(Rating::PitchingStarts),
            relief_games: total(Rating::ReliefGames),
        }
    }
}
