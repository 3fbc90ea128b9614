//! What the figures show of their league: its length, its calendar, and whether it has all its own games.

use crate::baseball::{FULL_GAME_INNINGS, LONGEST_ORDER, ORDER_LENGTH};
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::input::Fault;
use crate::league::{Batters, Count, Settings};

/// How long a season the figures are for.
pub struct Played {
    pub games: f64,
    /// Whether its clubs have far more innings than any season does.
    pub is_overfull: bool,
}

impl Played {
    pub fn of(season: &RealSeason, innings: f64) -> Played {
        let model = &MODEL.tables;
        let games = season.total().get(Count::Outs)
            / (model.outs_per_inning * innings)
            / season.teams.len() as f64;
        // Where batters seldom make an out, each has more turns in a game.
        let places = ORDER_LENGTH as f64 * games * season.teams.len() as f64;
        let turns =
            (season.total().plate_appearances() / places).max(MODEL.estimates.turns_per_game);
        let own = |player: &RealPlayer| {
            player.counts[Count::Games].unwrap_or(player.counts.plate_appearances() / turns)
        };
        let most = season.players().map(own).fold(0.0, f64::max);
        Played {
            // Games that end early leave the innings short.
            games: if most <= model.games_over_innings * games { games.max(most) } else { games },
            is_overfull: games > (model.overfull_from * most).max(model.longest_season),
        }
    }

    pub fn whole_games(&self) -> u16 {
        (self.games.round() as u16).clamp(1, Settings::MOST_GAMES)
    }
}

/// Whether what its batters did is what its pitchers allowed.
pub fn is_closed(season: &RealSeason) -> bool {
    let total = season.total();
    let pairs = [
        (Count::Hits, Count::HitsAllowed),
        (Count::Walks, Count::WalksAllowed),
        (Count::Strikeouts, Count::StrikeoutsThrown),
    ];
    pairs.into_iter().all(|(batters, pitchers)| {
        total[batters].is_none_or(|batted| {
            (batted - total.get(pitchers)).abs() <= MODEL.tables.closed_within * batted
        })
    })
}

/// A leadoff man has about half a turn a game more than the order's average, which shows how long that is.
pub fn batters(season: &RealSeason, games: f64, innings: u16) -> Batters {
    let model = &MODEL.tables;
    let games_of = |player: &RealPlayer| player.counts[Count::Games].unwrap_or(games);
    let length = |team: &RealTeam| {
        let regulars = team.players.iter().filter(|player| 2.0 * games_of(player) >= games);
        let leadoff = regulars
            .map(|player| player.counts.plate_appearances() / games_of(player))
            .fold(0.0, f64::max);
        if leadoff > 1.0 {
            team.total().plate_appearances() / games / (leadoff - model.leadoff_turns)
        } else {
            0.0
        }
    };
    let teams = season.teams.len() as f64;
    let length = season.teams.iter().map(length).sum::<f64>() / teams;
    let needs_more_proof = innings >= FULL_GAME_INNINGS || season.total()[Count::Games].is_none();
    let batters = season.players().filter(|player| player.counts.plate_appearances() > 0.0);
    match batters.map(games_of).sum::<f64>() / games / teams {
        there if length.min(there) < model.long_order_from + f64::from(needs_more_proof) => {
            Batters::NINE
        }
        there if there <= length + 1.0 => Batters::All,
        _ => Batters::Exactly(length.round().min(LONGEST_ORDER as f64) as u8),
    }
}

pub fn has_two_way_players(season: &RealSeason, games: f64) -> bool {
    let batters = season.players().filter(|player| {
        player.games_in_lineup() > 0.0
            && player.counts.plate_appearances() >= MODEL.tables.regulars_turns * games
    });
    batters.map(|player| player.get(Count::Outs)).sum::<f64>()
        >= MODEL.tables.two_way_share * season.total().get(Count::Outs)
}

/// Amateurs play a few times a week, so a small staff needs a longer calendar than the usual one.
pub fn days_needed(season: &RealSeason, games: f64) -> f64 {
    let model = &MODEL.tables;
    let days = |player: &RealPlayer| {
        let starts = player.get(Count::PitchingStarts);
        starts * model.days_a_start
            + (player.get(Count::GamesPitched) - starts) * model.days_an_outing
    };
    let a_game =
        if season.settings.rules.are_for_amateurs() { model.days_an_amateur_game } else { 0.0 };
    season.players().map(days).fold(a_game * games, f64::max)
}

/// For a short season: how far a regular's on-base percentage may be from his true one.
pub fn note_small_samples(season: &RealSeason, games: f64) -> Option<String> {
    let turns = season.players().map(|player| player.counts.plate_appearances());
    let regulars: Vec<_> =
        turns.filter(|&turns| turns >= MODEL.tables.regulars_turns * games).collect();
    let (turns, total) = (regulars.iter().sum::<f64>() / regulars.len() as f64, season.total());
    let on_base = (total.get(Count::Hits) + total.get(Count::Walks) + total.get(Count::HitByPitch))
        / total.plate_appearances();
    let margin = 1.96 * (on_base * (1.0 - on_base) / turns).sqrt();
    (turns < MODEL.tables.small_sample).then(|| format!(
        "a regular here has about {turns:.0} plate appearances, which tell little: a true on-base percentage of {on_base:.3} shows as anything from {:.3} to {:.3}",
        (on_base - margin).max(0.0),
        (on_base + margin).min(1.0)
    ))
}

/// Nobody plays far more games than his team, whose number of games shows in its innings or its
/// plate appearances.
pub fn check_games(team: &RealTeam, innings: f64) -> Result<(), Fault> {
    let total = team.total();
    let played =
        (total.get(Count::Outs) / (3.0 * innings)).max(total.plate_appearances() / (4.0 * innings));
    let games = |player: &RealPlayer| player.get(Count::Games).max(player.get(Count::GamesPitched));
    let Some(player) = team.players.iter().find(|player| games(player) > 3.0 * played + 10.0)
    else {
        return Ok(());
    };
    let message = format!(
        "{} of {} has {} games, but the team's figures come to about {played:.0}",
        player.name,
        team.name,
        games(player)
    );
    Err(Fault::new(message).help("correct his `G`, or add the team's missing rows"))
}
