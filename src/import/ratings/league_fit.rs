//! Fits the numbers that are no one player's: base running, errors, managers' habits and the usual outings.

use super::corrections::{correction, shortfall};
use crate::baseball::{ByPosition, Position};
use crate::import::era::Sacrifices;
use crate::import::model::MODEL;
use crate::import::real_season::RealSeason;
use crate::input::Between;
use crate::league::{Averages, Count, Counts, Habit, Rating, Team};
use crate::run::SeasonReport;
use crate::scoring::Fielding;

/// One step, from the whole league's line: real, and as the report has it.
pub fn fit_averages(
    averages: &mut Averages,
    season: &RealSeason,
    report: &SeasonReport,
    (real, played): (&Counts, &Counts),
) {
    let (stats, model) = (report.stats(), &MODEL.fit);
    let short = |count| shortfall(real, played, count);
    // Outs on the bases are in no column, but the plate appearances for each out show how many there were.
    // Until the 1920s batters faced often left out sacrifices, so the batters' own count is used if it can be.
    let is_closed = (real.get(Count::Hits) / real.get(Count::HitsAllowed) - 1.0).abs()
        < model.closed_league_within;
    let outs = |line: &Counts| {
        line.get(Count::Outs)
            / if is_closed { line.plate_appearances() } else { line.get(Count::BattersFaced) }
    };
    // Outs at bat are the ratings' to match, and would drive `daring` astray while those are still off.
    let at_bat = |line: &Counts| {
        let reached = line.get(Count::Hits) + line.get(Count::Walks) + line.get(Count::HitByPitch);
        1.0 - reached / line.plate_appearances()
    };
    let on_the_bases = |line: &Counts| outs(line) - at_bat(line);
    if season.counts_batters_faced {
        let more = (on_the_bases(real) - on_the_bases(played)) / model.outs_per_daring;
        averages.daring.scale(model.daring_step.clamp(1.0 + more / averages.daring.0));
    }
    averages.wild_pitch.scale(short(Count::WildPitches));
    averages.balk.scale(short(Count::Balks));
    averages.passed_ball.scale(short(Count::PassedBalls));
    // Professionals keep within what the First Roll gives.
    let [most_errors, most_loose_balls] =
        if season.is_amateur { [2.0, f64::MAX] } else { [1.0; 2] };
    averages.wild_pitch.0 = averages.wild_pitch.0.min(most_loose_balls);
    averages.passed_ball.0 = averages.passed_ball.0.min(most_loose_balls);
    if Sacrifices::of(season.settings.year, real) == Sacrifices::Separate {
        averages.tagging.scale(short(Count::SacrificeFlies));
    }
    if real.get(Count::Errors) > 0.0 {
        let scale = played.plate_appearances() / real.plate_appearances();
        let real = ByPosition::new(|at| {
            scale * season.players().map(|player| player.fielding[at].errors).sum::<f64>()
        });
        let played = ByPosition::new(|at| stats[(at, Fielding::Errors)] as f64);
        let stuck = |at: &Position| {
            !(model.least_error_chance..most_errors).contains(&averages.errors[*at as usize].0)
        };
        let free: f64 = Position::ALL.into_iter().filter(|at| !stuck(at)).map(|at| real[at]).sum();
        // The errors that one position's few chances cannot carry are passed on to the rest.
        let spill = 1.0
            + Position::ALL.into_iter().filter(stuck).map(|at| real[at] - played[at]).sum::<f64>()
                / free.max(1.0);
        for (at, chance) in Position::ALL.into_iter().zip(&mut averages.errors.0) {
            let fixed =
                f64::from(at <= Position::Catcher) * model.fixed_battery_errors * averages.daring.0;
            let wanted = (chance.0 + fixed) * correction(real[at] * spill, played[at]);
            chance.0 = (wanted - fixed).clamp(0.0, most_errors);
        }
    }
}

/// One step toward the real line.
pub fn fit_team_habits(team: &mut Team, real: &Counts, played: &Counts) {
    let habits = [
        (Habit::IntentionalWalk, Count::IntentionalWalksAllowed),
        (Habit::PinchHit, Count::PinchHits),
        (Habit::PinchRun, Count::PinchRuns),
    ];
    for (habit, count) in habits {
        let habit = &mut team.habits[habit as usize];
        *habit = MODEL.fit.habit.clamp(*habit * shortfall(real, played, count));
    }
}

/// What a blank stamina, finish or relief length will mean in this league.
pub fn set_usual_outings(averages: &mut Averages, teams: &[Team]) {
    let mean = |rating, weight| {
        let pitchers =
            teams.iter().flat_map(|team| &team.players).filter(|player| player.role.is_some());
        let sums = pitchers.fold((0.0, 0.0), |(sum, total), player| {
            (sum + player[rating] * (player[weight] + 1e-6), total + player[weight] + 1e-6)
        });
        sums.0 / sums.1
    };
    let usual = (
        mean(Rating::Stamina, Rating::PitchingStarts),
        mean(Rating::Finish, Rating::PitchingStarts),
        mean(Rating::ReliefLength, Rating::ReliefGames),
    );
    (averages.stamina, averages.finish, averages.relief_length) =
        (Between(usual.0), Between(usual.1), Between(usual.2));
}
