//! Plays the forecast a few times, and moves whole groups' ratings until they play as they are projected to.
//!
//! A projection is of what a man will do against the men he really meets. A rating is for a neutral opponent, so
//! left-handed batters' and relievers' must be lower than their projections. The league as a whole is brought to
//! last year's rates. No one man's rating is fitted, and neither are runs or wins.

use super::career::league_lines;
use super::model::MODEL;
use super::players::rates;
use crate::baseball::{Bats, ByWork, Component, Event, Hand, Rates, Work};
use crate::import::era::Sacrifices;
use crate::import::model::MODEL as IMPORT;
use crate::import::ratings::{
    attempts, correction, fit_averages, fit_team_habits, pitching_component, scale, scale_rates,
    scale_steal_odds, set_usual_outings, shortfall, usual_lengths,
};
use crate::import::real_season::{RealSeason, RealTeam};
use crate::input::Result;
use crate::league::{Count, Counts, League, Player, Rating, Role};
use crate::rules::Rules;
use crate::run::{Control, SeasonReport, Workers, play_seasons};
use crate::scoring::{Pitching, PlayerStats};
use crate::season::{Conditions, prepare};

/// A man as he is projected, and what he did in a round.
type Played<'a> = (&'a Player, &'a PlayerStats);

/// `seasons` has the latest first. Gives the last round's report, unless it was stopped.
pub fn calibrate(
    league: &mut League,
    seasons: &[RealSeason],
    workers: &Workers,
    control: &Control,
) -> Result<Option<SeasonReport>> {
    let (rules, projected, last) = (Rules::open("tuned")?, league.clone(), &seasons[0]);
    let sacrifices = Sacrifices::of(last.settings.year, &last.total());
    let mut latest = None;
    control.progress.set_length(MODEL.calibration.rounds.iter().sum());
    for (seed, &length) in (0..).zip(&MODEL.calibration.rounds) {
        let prepared = workers.run(|| prepare(league, &rules, &Conditions::default()))?;
        let report = play_seasons(&prepared, seed, 0..length, workers, control);
        if control.is_stopped() {
            return Ok(None);
        }
        let rosters = projected.teams.iter().zip(&report.teams);
        let men: Vec<_> = rosters
            .flat_map(|(team, played)| team.players.iter().zip(&played.totals.player_stats))
            .collect();
        fit_batters(league, &men, last, sacrifices);
        fit_pitchers(league, &men, last);
        fit_habits(league, seasons, &report);
        let played = sacrifices.score(&report.stats(), 1);
        fit_averages(&mut league.settings.averages, last, &report, (&last.total(), &played));
        set_usual_outings(&mut league.settings.averages, &prepared.league.teams);
        latest = Some(report);
    }
    Ok(latest)
}

fn total(men: &[Played<'_>], test: impl Fn(&Player) -> bool) -> PlayerStats {
    PlayerStats::sum(men.iter().filter(|(player, _)| test(player)).map(|&(_, stats)| stats))
}

/// Moves one group's rates, as batters or as pitchers. `step` is given the group's projected share of what `all` of them
/// have of a component, and the group's line as played.
fn fit_group(
    league: &mut League,
    men: &[Played<'_>],
    work: Work,
    [is_one, all]: [&dyn Fn(&Player) -> bool; 2],
    step: &dyn Fn(f64, &Counts, Component) -> f64,
) {
    let line = total(men, is_one).counts(1);
    let factors = Rates::new(|component| {
        let projected = |&(player, stats): &Played<'_>| match work {
            Work::Batting => player.batting[component] * stats.plate_appearances() as f64,
            Work::Pitching => player.pitching[component] * stats.batters_faced() as f64,
        };
        let sum = |test: &dyn Fn(&Player) -> bool| {
            men.iter().filter(|man| test(man.0)).map(projected).sum::<f64>()
        };
        step(sum(is_one) / sum(all).max(1e-9), &line, component)
    });
    for player in league.everyone_mut().filter(|player| is_one(player)) {
        let rates = if work == Work::Batting { &mut player.batting } else { &mut player.pitching };
        scale_rates(rates, |component| factors[component]);
    }
}

fn bats(player: &Player) -> bool {
    player.projection.chart_sets_starts
}

fn fit_batters(league: &mut League, men: &[Played<'_>], last: &RealSeason, sacrifices: Sacrifices) {
    let (ByWork([real, real_pitchers]), model) = (league_lines(last.players()), &IMPORT.fit);
    let (stats, wanted) = (total(men, bats), rates(&real));
    let played = sacrifices.score(&stats, 1);
    let turns = played.plate_appearances();
    for side in [Bats::Left, Bats::Right, Bats::Switch] {
        let is_one = |player: &Player| bats(player) && player.bats == side;
        fit_group(league, men, Work::Batting, [&is_one, &bats], &|share, line, component| {
            correction(
                share * wanted[component] * turns,
                rates(line)[component] * line.plate_appearances(),
            )
        });
    }
    let steals = correction(attempts(&real) / real.plate_appearances() * turns, attempts(&played));
    let success =
        shortfall(&real, &played, Count::Steals) / shortfall(&real, &played, Count::CaughtStealing);
    let double_plays = shortfall(&real, &played, Count::GroundedIntoDoublePlays);
    // Only the true bunts answer to the rating, whatever else the era counted with them.
    let bunts = |real: &Counts, stats: &PlayerStats| {
        let (played, bunts) = (sacrifices.score(stats, 1), stats[Event::SacrificeBunt] as f64);
        let wanted = real.get(Count::Bunts) / real.plate_appearances() * played.plate_appearances();
        let is_known = real.plate_appearances() >= IMPORT.pitchers_batting.least_league_turns;
        if is_known {
            correction((wanted - played.get(Count::Bunts) + bunts).max(0.0), bunts)
        } else {
            1.0
        }
    };
    let bunts = [bunts(&real_pitchers, &total(men, |player| !bats(player))), bunts(&real, &stats)];
    for player in league.everyone_mut() {
        scale(player, Rating::Steal, steals, model.most_steal);
        scale(player, Rating::DoublePlay, double_plays, model.most_double_play);
        scale(player, Rating::Bunt, bunts[usize::from(bats(player))], model.most_bunt);
        scale_steal_odds(player, success);
    }
}

fn fit_pitchers(league: &mut League, men: &[Played<'_>], last: &RealSeason) {
    let (pitches, model) = (|player: &Player| player.role.is_some(), &IMPORT.fit);
    let group = |player: &Player| player.role.map(|role| (player.throws, role == Role::Long));
    let count = |line: &Counts, component| {
        let intentional =
            line.get(Count::IntentionalWalksAllowed) * f64::from(component == Component::Walk);
        pitching_component(line, component) - intentional
    };
    let stats = total(men, pitches);
    let played = stats.counts(1);
    for own in [Hand::Left, Hand::Right].into_iter().flat_map(|hand| [(hand, false), (hand, true)])
    {
        let is_one = |player: &Player| group(player) == Some(own);
        fit_group(league, men, Work::Pitching, [&is_one, &pitches], &|share, line, component| {
            correction(share * count(&played, component), count(line, component))
        });
    }
    let (real, starts) = (last.total(), played.get(Count::PitchingStarts));
    let stamina =
        correction(usual_lengths(last).0 * starts, stats[Pitching::FacedAsStarter] as f64);
    let per_start = |count| real.get(count) / real.get(Count::PitchingStarts).max(1.0) * starts;
    let finish =
        libm::cbrt(correction(per_start(Count::CompleteGames), played.get(Count::CompleteGames)));
    let relief_length = correction(
        played.get(Count::GamesPitched) - starts,
        per_start(Count::GamesPitched) - starts,
    );
    for player in league.everyone_mut().filter(|player| pitches(player)) {
        scale(player, Rating::Stamina, stamina, model.most_stamina);
        scale(player, Rating::Finish, finish, model.most_finish);
        scale(player, Rating::ReliefLength, relief_length, model.most_relief_length);
    }
}

/// Clubs with a DH, and those without, follow the latest year that had such clubs.
fn fit_habits(league: &mut League, seasons: &[RealSeason], report: &SeasonReport) {
    for designated_hitter in [false, true] {
        let line = |season: &RealSeason| {
            let is_like = |team: &&RealTeam| {
                season.settings.rules.designated_hitter.contains(&team.league) == designated_hitter
            };
            Counts::sum(
                &season.teams.iter().filter(is_like).map(RealTeam::total).collect::<Vec<_>>(),
            )
        };
        let real = seasons
            .iter()
            .map(line)
            .find(|line| line.plate_appearances() > 0.0)
            .unwrap_or_default();
        let teams: Vec<_> = league
            .indices()
            .filter(|&team| league.has_designated_hitter(team) == designated_hitter)
            .collect();
        let played = Counts::sum(
            &teams
                .iter()
                .map(|team| report.teams[team.get()].stats().counts(1))
                .collect::<Vec<_>>(),
        );
        teams
            .iter()
            .for_each(|team| fit_team_habits(&mut league.teams[team.get()], &real, &played));
    }
}
