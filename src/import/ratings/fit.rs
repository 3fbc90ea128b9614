//! Plays the league over and over, moving each rating toward the count that it governs:
//!
//! new rating = old rating x (wanted + k) / (played + k)
//!
//! where a few events of doubt, k, keep a rare count from being chased.
//!
//! This is what takes a player's park, opponents, defence and platoon mix out of his rating: the
//! simulation puts them back. It never looks at wins, runs or earned runs.

use super::corrections::{
    attempts, correction, correction_toward, scale, scale_rates, scale_steal_odds, shortfall,
    take_part_of_the_step,
};
use super::group_fit::{fit_groups, take_out_intentional_walks};
use super::league_fit::{fit_averages, fit_team_habits, set_usual_outings};
use super::playing_time::{counts_starts, fit_relief_games, fit_saves, fit_starts};
use super::rate::{batting_component, pitching_component};
use super::targets::Target;
use crate::baseball::{Component, Event};
use crate::import::era::Sacrifices;
use crate::import::model::MODEL;
use crate::import::real_season::{RealSeason, RealTeam};
use crate::input::Result;
use crate::league::{Count, Counts, League, Player, Rating};
use crate::rules::Rules;
use crate::run::{Control, SeasonReport, Workers, play_seasons};
use crate::scoring::{Pitching, PlayerStats};
use crate::season::{Conditions, prepare};

/// Places among a round's `target_factors`, after the components'.
const SACRIFICES: usize = Component::RATED.len();
const STEAL_ATTEMPTS: usize = SACRIFICES + 1;
const TARGET_FACTORS: usize = STEAL_ATTEMPTS + 1;

/// A further step after each round, for a forecast.
type FitPlayingTime<'a> = dyn Fn(&mut League, &SeasonReport) + 'a;

/// `rounds` has the seasons that each plays.
pub fn fit(
    league: &mut League,
    season: &RealSeason,
    targets: &[Vec<Target>],
    (rounds, fit_playing_time): (&[u64], &FitPlayingTime<'_>),
    workers: &Workers,
    control: &Control,
) -> Result<()> {
    let (rules, model) = (Rules::open("tuned")?, &MODEL.fit);
    let sacrifices = Sacrifices::of(league.settings.year, &season.total());
    let by_groups = season.played_other_clubs || league.is_forecast();
    let can_tell_clubs_apart =
        !season.played_other_clubs && league.teams.len() >= model.fewest_teams;
    let size = (league.teams.len() as u64 * u64::from(league.settings.schedule.games))
        .max(model.fewest_games_counted);
    let rounds: Vec<_> =
        rounds.iter().map(|seasons| (seasons * model.usual_games).div_ceil(size)).collect();
    control.progress.set_length(rounds.iter().sum());
    let first_starts: Vec<Vec<_>> = league
        .teams
        .iter()
        .map(|team| team.players.iter().map(|player| player[Rating::Starts]).collect())
        .collect();
    if by_groups {
        take_out_intentional_walks(league, targets);
    }
    let mut target_factors = [1.0; TARGET_FACTORS];
    let mut seasons_pooled = 0;
    for (seed, seasons) in (0..).zip(rounds) {
        let report = play(league, &rules, seed, seasons, workers, control)?;
        if control.is_stopped() {
            break;
        }
        seasons_pooled = if seed > model.pooled_from { seasons_pooled + seasons } else { seasons };
        let share = seasons as f64 / seasons_pooled as f64;
        let (is_forecast, before) = (league.is_forecast(), league.teams.clone());
        let as_played = is_forecast.then(|| with_playing_time_of(season, &report));
        let season = as_played.as_ref().unwrap_or(season);
        let real = season.total();
        fit_playing_time(league, &report);
        let saves_over_the_real =
            report.stats()[Pitching::Saves] as f64 / real.get(Count::Saves).max(1.0);
        let mut round = Round {
            target_factors,
            real,
            played: sacrifices.score(&report.stats(), 1),
            sacrifices,
        };
        if seed >= model.settled_from {
            target_factors = round.corrected_target_factors(share);
            round.target_factors = target_factors;
        }
        for ((((team, real), targets), played), first_starts) in league
            .teams
            .iter_mut()
            .zip(&season.teams)
            .zip(targets)
            .zip(&report.teams)
            .zip(&first_starts)
        {
            let league_errors =
                (can_tell_clubs_apart && !by_groups).then(|| league_errors(season, &report, real));
            let totals = (real.total(), sacrifices.score(&played.stats(), 1));
            for (((player, real), target), stats) in team
                .players
                .iter_mut()
                .zip(&real.players)
                .zip(targets)
                .zip(&played.totals.player_stats)
            {
                if !by_groups {
                    round.fit_batters_rates(player, target, stats);
                }
                round.fit_tactics(player, target, stats);
                if real.pitched() {
                    if let Some(league_errors) = &league_errors {
                        fit_pitchers_rates(player, target, stats, league_errors);
                    }
                    round.fit_outings(player, target, stats);
                }
            }
            let (stats, games) = (&played.totals.player_stats, season.games_of(real));
            if !is_forecast {
                fit_saves(&mut team.players, real, stats, saves_over_the_real);
            }
            if season.settings.customs.two_way_players {
                fit_relief_games(team, real, stats, games);
            } else if !counts_starts(real) && !is_forecast {
                fit_starts(&mut team.players, real, stats, first_starts, games);
            }
            fit_team_habits(team, &totals.0, &totals.1);
        }
        if by_groups {
            fit_groups(league, targets, &report, can_tell_clubs_apart);
        }
        fit_averages(&mut league.settings.averages, season, &report, (&real, &round.played));
        take_part_of_the_step(&before, &mut league.teams, share);
    }
    set_usual_outings(&mut league.settings.averages, &league.teams);
    Ok(())
}

/// The league with its ratings as they now are.
pub fn play(
    league: &League,
    rules: &Rules,
    seed: u64,
    seasons: u64,
    workers: &Workers,
    control: &Control,
) -> Result<SeasonReport> {
    let prepared = workers.run(|| prepare(league, rules, &Conditions::default()))?;
    Ok(play_seasons(&prepared, seed, 0..seasons, workers, control))
}

/// Each man's figures at the playing time that he had, since a projection's need not add up to a season.
pub fn with_playing_time_of(season: &RealSeason, report: &SeasonReport) -> RealSeason {
    let mut season = season.clone();
    let played = report.teams.iter().flat_map(|team| &team.totals.player_stats);
    for (player, stats) in season.teams.iter_mut().flat_map(|team| &mut team.players).zip(played) {
        // One more, so that a man who never played keeps a trace.
        let factor =
            |played: u64, given: f64| (played + 1) as f64 / report.seasons as f64 / given.max(1.0);
        let batting = factor(stats.plate_appearances(), player.counts.plate_appearances());
        let pitching = factor(stats.batters_faced(), player.get(Count::BattersFaced));
        player.scale(batting, pitching);
    }
    season
}

/// Played over real, by [`Component::RATED`].
type LeagueErrors = [f64; Component::RATED.len()];

/// What a team's whole league is off by. That is the batters' to mend, or both sides would, and overshoot.
/// Two leagues that never meet are each off by their own amount.
fn league_errors(season: &RealSeason, report: &SeasonReport, team: &RealTeam) -> LeagueErrors {
    let leagues_meet = season.settings.schedule.interleague_games > 0;
    let own = season
        .teams
        .iter()
        .zip(&report.teams)
        .filter(|(other, _)| leagues_meet || other.league == team.league);
    let (real, played): (Vec<_>, Vec<_>) =
        own.map(|(real, played)| (real.total(), played.stats().counts(1))).unzip();
    let (real, played) = (Counts::sum(&real), Counts::sum(&played));
    Component::RATED.map(|component| {
        let rate = |line: &Counts| {
            (pitching_component(line, component) + 1e-3) / line.get(Count::BattersFaced).max(1.0)
        };
        rate(&played) / rate(&real)
    })
}

fn fit_pitchers_rates(
    player: &mut Player,
    target: &Target,
    stats: &PlayerStats,
    league_errors: &LeagueErrors,
) {
    let played = stats.counts(1);
    scale_rates(&mut player.pitching, |c| {
        let wanted = pitching_component(&target.rates, c) * played.get(Count::BattersFaced);
        correction(wanted * league_errors[c as usize], pitching_component(&played, c))
    });
}

/// The league's lines: real, and summed over this round's seasons.
struct Round {
    real: Counts,
    played: Counts,
    sacrifices: Sacrifices,
    /// Multiply everyone's targets, by [`Component::RATED`] and then for sacrifices and steal attempts.
    target_factors: [f64; TARGET_FACTORS],
}

impl Round {
    /// The step toward `factor` times his target.
    fn step(
        &self,
        target: &Target,
        played: &Counts,
        factor: f64,
        count: &dyn Fn(&Counts) -> f64,
    ) -> f64 {
        let wanted = factor * count(&target.rates) * played.plate_appearances();
        correction_toward(wanted, count(played), self.league_correction(count))
    }

    fn fit_batters_rates(&self, player: &mut Player, target: &Target, stats: &PlayerStats) {
        let played = self.sacrifices.score(stats, 1);
        let step = |c: Component| {
            self.step(target, &played, self.target_factors[c as usize], &|line| {
                batting_component(line, c)
            })
        };
        scale_rates(&mut player.batting, step);
    }

    fn fit_tactics(&self, player: &mut Player, target: &Target, stats: &PlayerStats) {
        let (played, model) = (self.sacrifices.score(stats, 1), &MODEL.fit);
        let turns = played.plate_appearances();
        let toward = |count: &dyn Fn(&Counts) -> f64| self.step(target, &played, 1.0, count);
        scale(
            player,
            Rating::Steal,
            self.step(target, &played, self.target_factors[STEAL_ATTEMPTS], &attempts),
            model.most_steal,
        );

        let wanted =
            attempts(&played) * target.rates.get(Count::Steals) / attempts(&target.rates).max(1e-9);
        let factor = correction(wanted, played.get(Count::Steals))
            / correction(attempts(&played) - wanted, played.get(Count::CaughtStealing));
        scale_steal_odds(player, factor);

        // Only the true bunts answer to the rating, whatever else the era counted with them.
        let bunts = stats[Event::SacrificeBunt] as f64;
        let wanted = (self.target_factors[SACRIFICES] * target.rates.get(Count::Bunts) * turns
            - (played.get(Count::Bunts) - bunts))
            .max(0.0);
        scale(player, Rating::Bunt, correction(wanted, bunts), model.most_bunt);
        scale(
            player,
            Rating::DoublePlay,
            toward(&|line| line.get(Count::GroundedIntoDoublePlays)),
            model.most_double_play,
        );
        scale(
            player,
            Rating::Feared,
            toward(&|line| line.get(Count::IntentionalWalks))
                / shortfall(&self.real, &self.played, Count::IntentionalWalks),
            model.most_feared,
        );
    }

    fn league_correction(&self, count: &dyn Fn(&Counts) -> f64) -> f64 {
        correction(
            count(&self.real) * self.played.plate_appearances() / self.real.plate_appearances(),
            count(&self.played),
        )
    }

    /// The charts give some players more than they really had, whatever their ratings: LD fielders
    /// turn doubles into triples. The others must make up for it.
    fn corrected_target_factors(&self, share: f64) -> [f64; TARGET_FACTORS] {
        std::array::from_fn(|place| {
            let count = |line: &Counts| match place {
                SACRIFICES => line.get(Count::Bunts),
                STEAL_ATTEMPTS => attempts(line),
                _ => batting_component(line, Component::RATED[place]),
            };
            let step = libm::pow(self.league_correction(&count), share / 2.0);
            MODEL.fit.target_factor.clamp(self.target_factors[place] * step)
        })
    }

    fn fit_outings(&self, player: &mut Player, target: &Target, stats: &PlayerStats) {
        let (played, model) = (stats.counts(1), &MODEL.fit);
        let faced = played.get(Count::BattersFaced);
        let (starts, as_starter) =
            (played.get(Count::PitchingStarts), stats[Pitching::FacedAsStarter] as f64);
        let relief = |line: &Counts| {
            (line.get(Count::GamesPitched) - line.get(Count::PitchingStarts)).max(0.0)
        };
        scale(
            player,
            Rating::Stamina,
            correction(target.start_length * starts, as_starter),
            model.most_stamina,
        );
        // By the odds, since a staff that finishes most of its games has far to go for a few more.
        // They rise with about the cube of the rating, and a longer step would overshoot.
        let (wanted, finished) = (
            target.complete_games.min(model.most_complete_games) * starts,
            played.get(Count::CompleteGames),
        );
        let league = shortfall(&self.real, &self.played, Count::CompleteGames);
        scale(
            player,
            Rating::Finish,
            libm::cbrt(
                correction_toward(wanted, finished, league)
                    / correction(starts - wanted, starts - finished),
            ),
            model.most_finish,
        );
        // A starter who only relieves in an emergency stays in because nobody is left.
        if player[Rating::ReliefGames] > 0.0 || player.projection.chart_sets_pitching {
            scale(
                player,
                Rating::ReliefLength,
                correction(target.relief_length * relief(&played), faced - as_starter),
                model.most_relief_length.min(model.most_times_his_relief * target.relief_length),
            );
        }
    }
}
