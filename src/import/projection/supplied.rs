//! A forecast from someone else's projections.
//!
//! Their rates are taken as they are. Where their playing time adds up to a season, each regular keeps his, and the depth
//! chart fills the rest. Where they give every minor leaguer a full year, the depth chart decides it all.

use super::model::MODEL;
use super::players::{clear_playing_time, positions};
use super::supplied_clubs::{fill_out, is_a_starter, is_made_up, keep_the_best};
use crate::baseball::{ByRole, FULL_GAME_INNINGS, LineupRole};
use crate::import::NewLeague;
use crate::import::details::Details;
use crate::import::model::MODEL as IMPORT;
use crate::import::ratings::{
    Target, estimates, first_ratings, fit, play, regress, spread_over_the_positions,
    turns_per_game, with_playing_time_of,
};
use crate::import::read_and_played::ReadAndPlayed;
use crate::import::real_season::{RealPlayer, RealSeason, RealTeam};
use crate::input::Result;
use crate::league::{Count, ForecastSettings, League, Player, Projection, Rating, Role, Team};
use crate::rules::Rules;
use crate::run::{Control, SeasonReport, Workers};

/// What a free agent's figures count for in the league's averages.
const A_TRACE: f64 = 0.001;

#[derive(Debug)]
pub struct Supplied {
    pub free_agents: Vec<RealPlayer>,
    /// Whether the clubs have far more playing time than a season does.
    pub is_overfull: bool,
}

impl Supplied {
    /// The figures must be for a season of the league's length.
    pub fn build(
        &self,
        season: &mut RealSeason,
        details: &Details,
        workers: &Workers,
        control: &Control,
    ) -> Result<NewLeague> {
        let model = &MODEL.supplied;
        season.settings.forecast = Some(ForecastSettings {
            rosters: "imported projections".to_owned(),
            ..Default::default()
        });
        season.teams.push(RealTeam { players: self.free_agents.clone(), ..RealTeam::default() });
        estimates::fill(season);
        let unsigned = season.teams.pop().unwrap_or_default();
        // Its batters and its pitchers are projected apart, so its outs say nothing of base running.
        season.counts_batters_faced = false;
        if self.is_overfull {
            season.notes.push("the clubs have far more playing time than a season does, so the depth chart says who plays".to_owned());
        }
        keep_the_best(season, self.is_overfull);
        fill_out(season);
        season.make_playable()?;
        let targets = regress(&with_team(season, unsigned.clone()), model.regression);

        // The league's averages are those of the men who play, which a first few seasons show.
        let (first, rules) =
            (self.rate(season, season, &unsigned, &targets), Rules::open("tuned")?);
        let report = play(&first, &rules, 0, model.rounds[0], workers, control)?;
        if control.is_stopped() {
            return NewLeague::new(&first, None);
        }
        let mut league =
            self.rate(season, &with_playing_time_of(season, &report), &unsigned, &targets);
        details.apply(&mut league, &[])?;
        let lost_time =
            |league: &mut League, report: &SeasonReport| fit_lost_time(league, season, report);
        fit(&mut league, season, &targets, (&model.rounds, &lost_time), workers, control)?;

        let mut check = ReadAndPlayed::new(
            &league,
            (season, &targets),
            (&|real| !is_made_up(real), 1.0),
            workers,
            control,
        )?;
        if self.is_overfull {
            check.expect_only_the_best();
        }
        Ok(NewLeague { read_and_played: Some(check), ..NewLeague::new(&league, None)? })
    }

    /// `weighted` has the same men as `season`, with the playing time that each is to count for.
    fn rate(
        &self,
        season: &RealSeason,
        weighted: &RealSeason,
        unsigned: &RealTeam,
        targets: &[Vec<Target>],
    ) -> League {
        let mut traces = unsigned.clone();
        traces.players.iter_mut().for_each(|real| real.scale(A_TRACE, A_TRACE));
        let mut league = first_ratings(&with_team(weighted, traces), targets);
        let games = f64::from(league.settings.schedule.games);
        for (team, real) in league.teams.iter_mut().zip(season.teams.iter().chain([unsigned])) {
            team.players
                .iter_mut()
                .zip(&real.players)
                .for_each(|(player, real)| leave_to_the_chart(player, real, games));
            team.relief_games = None;
        }
        league.free_agents = league.teams.pop().map(|team| team.players).unwrap_or_default();
        for index in league.indices().filter(|_| !self.is_overfull) {
            let has_designated_hitter = league.has_designated_hitter(index);
            give_regulars_their_games(
                &mut league.teams[index.get()],
                &season.teams[index.get()],
                games,
                has_designated_hitter,
            );
        }
        league
    }
}

fn with_team(season: &RealSeason, team: RealTeam) -> RealSeason {
    let mut season = season.clone();
    season.teams.push(team);
    season
}

fn is_a_catcher(player: &Player) -> bool {
    player.main_role() == LineupRole::CATCHER
}

/// His projected share of a fit regular's season: at bat, or else on the mound.
fn share_of_a_season(player: &Player, real: &RealPlayer, games: f64) -> f64 {
    let full = &MODEL.full_season;
    if real.is_mainly_a_pitcher() {
        let starts = real.get(Count::PitchingStarts);
        (starts / full.starts + (real.get(Count::GamesPitched) - starts) / full.relief) / games
    } else {
        real.counts.plate_appearances()
            / games
            / if is_a_catcher(player) { full.catchers_turns } else { full.turns }
    }
}

fn is_a_regular(player: &Player, real: &RealPlayer, games: f64) -> bool {
    !is_made_up(real) && share_of_a_season(player, real, games) >= MODEL.supplied.regular_from
}

fn has_starts(real: &RealPlayer) -> bool {
    real.pitched()
        && real.get(Count::PitchingStarts)
            >= MODEL.supplied.swingman_from * real.get(Count::GamesPitched)
}

fn leave_to_the_chart(player: &mut Player, real: &RealPlayer, games: f64) {
    (player.positions, player.turns_per_start) = (positions(real), None);
    clear_playing_time(player);
    player.role =
        real.pitched().then(|| match real.get(Count::Saves) >= MODEL.jobs.closer_from * games {
            _ if is_a_starter(real) => Role::Long,
            true => Role::Closer,
            false => Role::Middle,
        });
    let (sample, share) = if is_made_up(real) {
        (Some(0.0), 1.0)
    } else {
        (None, share_of_a_season(player, real, games))
    };
    // A part-timer is not hurt for the rest of the year: he is on the bench, or in the minors.
    let lost_time = if is_a_regular(player, real, games) {
        1.0 - share
    } else {
        MODEL.supplied.usual_lost_time
    };
    player.projection = Projection {
        sample: sample.filter(|_| !real.is_mainly_a_pitcher()),
        pitching_sample: sample.filter(|_| real.pitched()),
        lost_time: Some(MODEL.lost_time.limits.clamp(lost_time)),
        chart_sets_starts: !real.is_mainly_a_pitcher(),
        chart_sets_pitching: real.pitched(),
    };
}

fn give_regulars_their_games(
    team: &mut Team,
    real: &RealTeam,
    games: f64,
    has_designated_hitter: bool,
) {
    let (model, mut batters) = (&MODEL.supplied, Vec::new());
    let mut regulars: Vec<_> = team
        .players
        .iter_mut()
        .zip(&real.players)
        .filter(|(player, real)| is_a_regular(player, real, games))
        .collect();
    regulars.sort_by(|a, b| {
        share_of_a_season(b.0, b.1, games).total_cmp(&share_of_a_season(a.0, a.1, games))
    });
    let (mut pitching_left, mut batting_left) =
        (games, (8.0 + f64::from(has_designated_hitter)) * games);
    // The games of a man who is fit, and the time that he must then lose. Once they run out, the rest stand in.
    let when_fit = |projected: f64, lost: f64, most: f64, left: &mut f64| {
        let fit = (projected / (1.0 - lost)).min(most * games).min(*left);
        (fit >= model.regular_from * projected).then(|| {
            *left -= fit;
            (fit, Some(model.lost_time.clamp(1.0 - projected / fit)))
        })
    };
    // Starters who are projected for nearly all the games have less time to lose.
    let all_starts: f64 = regulars
        .iter()
        .filter(|regular| has_starts(regular.1))
        .map(|regular| regular.1.get(Count::PitchingStarts))
        .sum();
    let starters_lose = (1.0 - all_starts / games).clamp(0.0, model.usual_lost_time);
    for (player, real) in regulars {
        let starts = real.get(Count::PitchingStarts);
        if has_starts(real)
            && let Some(time) =
                when_fit(starts, starters_lose, MODEL.full_season.starts, &mut pitching_left)
        {
            (player[Rating::PitchingStarts], player.projection.lost_time) = time;
            player[Rating::ReliefGames] =
                (real.get(Count::GamesPitched) - starts) / (1.0 - time.1.unwrap_or(0.0));
            player.role = Some(Role::Long);
            player.projection.chart_sets_pitching = false;
        }
        let projected = real.counts.plate_appearances() / IMPORT.first_ratings.turns_per_start;
        let most = if is_a_catcher(player) {
            model.most_catchers_starts.max(projected / games)
        } else {
            1.0
        };
        if !real.is_mainly_a_pitcher()
            && let Some(time) = when_fit(
                projected,
                model.usual_lost_time,
                most.min(model.most_starts),
                &mut batting_left,
            )
        {
            (player[Rating::Starts], player.projection.lost_time) = time;
            (player.projection.chart_sets_starts, player.turns_per_start) =
                (false, turns_per_game(real, FULL_GAME_INNINGS));
            player.positions[LineupRole::DH] += model.as_the_dh;
            batters.push(player);
        }
    }
    let starts = |player: &&mut Player| {
        player.positions.map(|share| share * player[Rating::Starts] / player.positions.total())
    };
    let (mut starts, mut room): (Vec<_>, _) =
        (batters.iter().map(starts).collect(), ByRole::new(|_| games));
    room[LineupRole::DH] *= f64::from(has_designated_hitter);
    spread_over_the_positions(&mut starts, room);
    for (player, starts) in batters.into_iter().zip(starts) {
        // A roster file keeps whole games, and he still knows a position that he is not to play.
        player.positions = starts.map(f64::ceil);
    }
}

/// One step toward each regular's projected playing time, unless a better man has his job.
fn fit_lost_time(league: &mut League, projected: &RealSeason, report: &SeasonReport) {
    let (model, games) = (&MODEL.supplied, f64::from(league.settings.schedule.games));
    let played = report.teams.iter().flat_map(|team| &team.totals.player_stats);
    let players = league.teams.iter_mut().flat_map(|team| &mut team.players);
    for ((player, real), stats) in players.zip(projected.players()).zip(played) {
        let played = stats.counts(report.seasons);
        let [wanted, played] =
            [&real.counts, &played].map(|line| match real.is_mainly_a_pitcher() {
                true => line.get(Count::PitchingStarts),
                false => line.plate_appearances(),
            });
        let is_followed = !real.is_mainly_a_pitcher() || has_starts(real);
        if is_followed && is_a_regular(player, real, games) && played > model.regular_from * wanted
        {
            let step =
                |lost: f64| model.lost_time.clamp(1.0 - (1.0 - lost) * (wanted / played).sqrt());
            player.projection.lost_time = player.projection.lost_time.map(step);
        }
    }
}
