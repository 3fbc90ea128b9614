//! Estimates for the counts that a source lacks.

use crate::baseball::{Keyword, Position};
use crate::import::model::MODEL;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::league::{Count, Counts};

/// Fills every count that the ratings need, and notes each that most players lacked.
pub fn fill(season: &mut RealSeason) {
    forget_stray_counts(season);
    let mut gaps = Gaps::default();
    let league = season.total();
    season.counts_batters_faced = league.get(Count::BattersFaced) > league.get(Count::Outs);
    let turns = league.plate_appearances();
    let per_turn = |count, otherwise| league[count].map_or(otherwise, |total| total / turns);
    let batting = |player: &RealPlayer| player.counts.plate_appearances();
    let pitching = |player: &RealPlayer| player.get(Count::BattersFaced);
    let (usual, unrecorded, model) = (&MODEL.per_turn, &MODEL.unrecorded, &MODEL.estimates);
    gaps.estimate(
        season,
        Count::HitByPitch,
        per_turn(Count::HitBatters, usual.hit_by_pitch),
        batting,
    );
    gaps.estimate(
        season,
        Count::Strikeouts,
        per_turn(Count::StrikeoutsThrown, usual.strikeouts),
        batting,
    );
    gaps.estimate(season, Count::Bunts, usual.bunts, batting);
    gaps.estimate(season, Count::Steals, usual.steals, batting);
    // A league that counts sacrifice flies is modern enough to steal as 2025 did.
    let modern =
        league[Count::SacrificeFlies].is_some() || season.settings.year >= model.modern_from;
    gaps.estimate(
        season,
        Count::CaughtStealing,
        if modern { model.modern_caught_per_steal } else { unrecorded.caught_per_steal },
        |player| player.get(Count::Steals),
    );
    let power = |player: &RealPlayer| {
        player.get(Count::Doubles) + model.home_run_in_doubles * player.get(Count::HomeRuns)
    };
    let all_power = season.players().map(power).sum::<f64>().max(1.0);
    gaps.estimate(
        season,
        Count::IntentionalWalks,
        unrecorded.intentional_walks_per_turn * turns / all_power,
        power,
    );
    let double_plays = league[Count::DoublePlays].map_or(usual.double_plays, |total| {
        unrecorded.grounded_share_of_double_plays * total / turns
    });
    gaps.estimate(season, Count::GroundedIntoDoublePlays, double_plays, batting);
    gaps.estimate(season, Count::PinchHits, model.pinch_hit_share, |player| {
        (player.get(Count::Games)
            - batting(player) / model.turns_per_game
            - player.get(Count::GamesPitched))
        .max(0.0)
    });

    gaps.estimate(season, Count::BattersFaced, model.batters_per_out_hit_or_walk, |player| {
        player.get(Count::Outs) + player.get(Count::HitsAllowed) + player.get(Count::WalksAllowed)
    });
    let league = season.total();
    let like_batters = |count| league.get(count) / league.plate_appearances();
    gaps.estimate(season, Count::HomeRunsAllowed, like_batters(Count::HomeRuns), pitching);
    gaps.estimate(season, Count::HitBatters, like_batters(Count::HitByPitch), pitching);
    gaps.estimate(
        season,
        Count::IntentionalWalksAllowed,
        like_batters(Count::IntentionalWalks),
        pitching,
    );
    gaps.estimate(season, Count::CompleteGames, model.complete_games_per_start, |player| {
        player.get(Count::PitchingStarts)
    });
    gaps.estimate(season, Count::WildPitches, usual.wild_pitches, pitching);
    if season.is_amateur {
        let caught = |player: &RealPlayer| player.fielding[Position::Catcher].games;
        let all = model.passed_balls_per_wild_pitch * season.total().get(Count::WildPitches);
        gaps.estimate(
            season,
            Count::PassedBalls,
            all / season.players().map(caught).sum::<f64>().max(1.0),
            caught,
        );
    }
    gaps.estimate(season, Count::Balks, usual.balks, pitching);
    if !gaps.0.is_empty() {
        season.notes.push(format!(
            "these totals are not given, and are assumed from the other figures: {}",
            gaps.0.join(", ")
        ));
    }
}

/// A league that did not keep a count still shows it for a few men, or zeros for those who never played.
fn forget_stray_counts(season: &mut RealSeason) {
    let mut totals = std::collections::BTreeMap::<String, Counts>::new();
    for team in &season.teams {
        let total = totals.entry(team.league.clone()).or_default();
        *total = Counts::sum([&*total, &team.total()]);
    }
    // Each with what it must come near, if it was kept. The Negro Leagues have a few batters' strikeouts, and all the pitchers'.
    let counts = [
        (Count::IntentionalWalks, None),
        (Count::IntentionalWalksAllowed, None),
        (Count::CaughtStealing, Some((Count::Steals, 0.1))),
        (Count::SacrificeFlies, None),
        (Count::GroundedIntoDoublePlays, None),
        (Count::Strikeouts, Some((Count::StrikeoutsThrown, 1.0))),
        (Count::HomeRunsAllowed, Some((Count::HomeRuns, 1.0))),
        (Count::Starts, Some((Count::PitchingStarts, 8.0))),
        (Count::BattersFaced, Some((Count::Outs, 1.0))),
    ];
    for (count, other) in counts {
        let work = if count >= Count::GamesPitched { Count::Outs } else { Count::AtBats };
        let is_blank =
            |player: &RealPlayer| player.counts[count].is_none() && player.get(work) > 0.0;
        for (league, total) in &totals {
            let least = other.map_or(0.0, |(other, share)| share * total.get(other))
                * MODEL.estimates.least_share_recorded;
            let mut men: Vec<_> = season
                .teams
                .iter_mut()
                .filter(|team| team.league == *league)
                .flat_map(|team| &mut team.players)
                .collect();
            if total.get(count) <= least && men.iter().any(|player| is_blank(player)) {
                men.iter_mut().for_each(|player| player.counts[count] = None);
            }
        }
    }
}

/// Each count that most players lacked, with the total that was assumed.
#[derive(Default)]
struct Gaps(Vec<String>);

impl Gaps {
    /// Gives each player who lacks the count his `basis` times the rate of those who have it, or
    /// times `otherwise` if too few do.
    fn estimate(
        &mut self,
        season: &mut RealSeason,
        count: Count,
        otherwise: f64,
        basis: impl Fn(&RealPlayer) -> f64,
    ) {
        // The count, and the basis of those who have it, and of everyone.
        let sums = |team: &RealTeam| {
            team.players.iter().fold([0.0; 3], |[sum, known, all], player| {
                match player.counts[count] {
                    Some(own) => [sum + own, known + basis(player), all + basis(player)],
                    None => [sum, known, all + basis(player)],
                }
            })
        };
        let teams: Vec<_> = season.teams.iter().map(sums).collect();
        let known_basis: f64 = teams.iter().map(|team| team[1]).sum();
        // Where only a few of a team have it they are its best, as with 1916's base stealers, and no guide to the rest.
        let whole_teams = teams
            .iter()
            .filter(|[_, known, all]| *known >= MODEL.estimates.least_share_of_a_team * all);
        let (sum, sample) =
            whole_teams.fold((0.0, 0.0), |(sum, sample), team| (sum + team[0], sample + team[1]));
        let all_basis: f64 = season.players().map(&basis).sum();
        let rate = if sample > MODEL.estimates.least_known_share * all_basis {
            sum / sample
        } else {
            otherwise
        };
        if known_basis < 0.9 * all_basis {
            let whom = if known_basis > 0.0 { " for some players" } else { "" };
            let name = count.word().replace("p_", "pitchers' ");
            self.0.push(format!("{:.0} {name}{whom}", rate * (all_basis - known_basis)));
        }
        for player in season
            .teams
            .iter_mut()
            .flat_map(|team| &mut team.players)
            .filter(|player| player.counts[count].is_none())
        {
            player.counts[count] = Some(rate * basis(player));
        }
    }
}
