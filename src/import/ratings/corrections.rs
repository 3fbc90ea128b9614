//! How far a rating should move, given what was played and what is wanted.

use super::rate::within_bounds;
use crate::baseball::{Component, Keyword, Rates};
use crate::import::model::MODEL;
use crate::league::{Count, Counts, Player, Rating, Team};

/// The factor that would bring what was played to what is wanted.
pub fn correction(wanted: f64, played: f64) -> f64 {
    correction_toward(wanted, played, 1.0)
}

/// As [`correction`], for a player who in case of doubt should move as the whole league must.
pub fn correction_toward(wanted: f64, played: f64, league: f64) -> f64 {
    let model = &MODEL.fit;
    model.step.clamp((wanted + model.doubt * league) / (played + model.doubt))
}

/// The same for a count per plate appearance. A count that is unknown is left alone.
pub fn shortfall(real: &Counts, played: &Counts, count: Count) -> f64 {
    real[count].map_or(1.0, |total| {
        correction(total * played.plate_appearances() / real.plate_appearances(), played.get(count))
    })
}

pub fn attempts(line: &Counts) -> f64 {
    line.get(Count::Steals) + line.get(Count::CaughtStealing)
}

pub fn scale(player: &mut Player, rating: Rating, factor: f64, most: f64) {
    player[rating] =
        (player[rating] * factor).min(most).clamp(*rating.range().start(), *rating.range().end());
}

pub fn scale_rates(rates: &mut Rates, factor: impl Fn(Component) -> f64) {
    *rates = within_bounds(Rates::new(|component| rates[component] * factor(component)));
}

pub fn scale_steal_odds(player: &mut Player, factor: f64) {
    let odds = factor * player[Rating::StealSuccess] / (1.0 - player[Rating::StealSuccess]);
    player[Rating::StealSuccess] = MODEL.fit.steal_success.clamp(odds / (1.0 + odds));
}

/// Leaves each player's ratings only this share of the way from where they were, so that earlier rounds' seasons count too.
pub fn take_part_of_the_step(before: &[Team], after: &mut [Team], share: f64) {
    let between = |before: f64, after: f64| before + share * (after - before);
    for (before, team) in before.iter().zip(after) {
        for (before, player) in before.players.iter().zip(&mut team.players) {
            Rating::values()
                .for_each(|rating| player[rating] = between(before[rating], player[rating]));
            player.batting = Rates::new(|each| between(before.batting[each], player.batting[each]));
            player.pitching =
                Rates::new(|each| between(before.pitching[each], player.pitching[each]));
        }
        if let Some((before, after)) = before.relief_games.zip(team.relief_games.as_mut()) {
            *after = between(before, *after);
        }
    }
}
