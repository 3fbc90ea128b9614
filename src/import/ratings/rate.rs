//! First ratings, straight from each player's components. The fit then refines them.

use super::chart_ratings;
use super::fielders::for_a_season;
use super::playing_time::set_playing_time;
use super::targets::Target;
use crate::baseball::{Bats, ByPosition, ByWork, Component, Hand, LineupRole, Position, Rates};
use crate::import::model::{MODEL, Regression};
use crate::import::real_season::{RealFielding, RealPlayer, RealSeason, RealTeam};
use crate::input::Between;
use crate::league::{
    Averages, Count, Counts, FieldingRuns, League, ParkEvents, Player, Rating, Role, Team,
};

/// A line's count of a component.
pub fn batting_component(line: &Counts, component: Component) -> f64 {
    match component {
        Component::Single => (line.get(Count::Hits)
            - line.get(Count::Doubles)
            - line.get(Count::Triples)
            - line.get(Count::HomeRuns))
        .max(0.0),
        Component::Double => line.get(Count::Doubles),
        Component::Triple => line.get(Count::Triples),
        Component::HomeRun => line.get(Count::HomeRuns),
        Component::Walk => line.get(Count::Walks),
        Component::HitByPitch => line.get(Count::HitByPitch),
        Component::Strikeout | Component::InPlayOut => line.get(Count::Strikeouts),
    }
}

/// Sources do not give a pitcher's doubles and triples, so his three lesser hits move together.
pub fn pitching_component(line: &Counts, component: Component) -> f64 {
    match component {
        Component::Single | Component::Double | Component::Triple => {
            (line.get(Count::HitsAllowed) - line.get(Count::HomeRunsAllowed)).max(0.0)
        }
        Component::HomeRun => line.get(Count::HomeRunsAllowed),
        Component::Walk => line.get(Count::WalksAllowed),
        Component::HitByPitch => line.get(Count::HitBatters),
        Component::Strikeout | Component::InPlayOut => line.get(Count::StrikeoutsThrown),
    }
}

/// Of a line with so many plate appearances, or batters faced. A pitcher's lesser hits count as singles.
pub fn woba(line: &Counts, trials: f64, is_pitching: bool) -> f64 {
    let count = |component| match component {
        _ if !is_pitching => batting_component(line, component),
        Component::Double | Component::Triple => 0.0,
        _ => pitching_component(line, component),
    };
    Rates::new(|component| count(component) / trials.max(1e-9)).woba()
}

/// Leaves room for outs in play.
pub fn within_bounds(rates: Rates) -> Rates {
    let excess = (rates.0.iter().sum::<f64>() / MODEL.first_ratings.most_rates).max(1.0);
    Rates(rates.0.map(|rate| rate / excess))
}

pub fn first_ratings(season: &RealSeason, targets: &[Vec<Target>]) -> League {
    let (total, mut settings) = (season.total(), season.settings.clone());
    let averages = &mut settings.averages;
    averages.set_rates(within_bounds(Rates::new(|component| {
        batting_component(&total, component) / total.plate_appearances()
    })));
    averages.steal_success =
        Between(success(total.get(Count::Steals) + 0.7, total.get(Count::CaughtStealing) + 0.3));
    let error_rates = ByPosition::new(|at| {
        let sum = |part: fn(&RealFielding) -> f64| {
            season.players().map(|player| part(&player.fielding[at])).sum::<f64>()
        };
        sum(|at| at.errors) / sum(|at| at.games).max(1.0)
    });
    let catcher_games: f64 =
        season.players().map(|player| player.fielding[Position::Catcher].games).sum();
    let passed_balls = total.get(Count::PassedBalls) / catcher_games.max(1.0);
    let rater = Rater {
        total,
        averages: &settings.averages,
        games: f64::from(settings.schedule.games),
        error_rates,
        passed_balls,
        is_a_forecast: settings.forecast.is_some(),
    };
    let model = &MODEL.first_ratings;
    let bunts_per_game =
        model.turns_per_team_game * total.get(Count::Bunts) / total.plate_appearances();
    let team = |(team, targets): (&RealTeam, &Vec<Target>)| {
        let mut players: Vec<_> = team
            .players
            .iter()
            .zip(targets)
            .map(|(player, target)| rater.rate(player, target))
            .collect();
        set_playing_time(season, team, &mut players);
        assign_roles(team, &mut players, rater.games, season.settings.customs.two_way_players);
        Team {
            abbreviation: team.id.clone(),
            id: team.id.clone(),
            retro_id: team.retro_id.clone(),
            name: team.name.clone(),
            league: team.league.clone(),
            division: team.division.clone(),
            park: team.park.clone(),
            park_factor: team.park_factor.unwrap_or(100.0),
            park_events: ParkEvents::default(),
            // Eras that bunt more are taken to hit and run more.
            habits: [
                (bunts_per_game / model.bunts_per_game_at_usual_hit_and_run)
                    .sqrt()
                    .min(model.most_hit_and_run),
                1.0,
                1.0,
                1.0,
            ],
            relief_games: Some(players.iter().map(|player| player[Rating::ReliefGames]).sum()),
            runs_factors: ByWork([1.0; 2]),
            players,
        }
    };
    let teams = season.teams.iter().zip(targets).map(team).collect();
    let mut league = League::new(settings, teams);
    chart_ratings::assign(&mut league, season, targets);
    super::ground_balls::estimate(&mut league, season);
    league
}

fn success(steals: f64, caught: f64) -> f64 {
    MODEL.first_ratings.steal_success.clamp((steals + 1e-9) / (steals + caught + 2e-9))
}

struct Rater<'a> {
    total: Counts,
    averages: &'a Averages,
    games: f64,
    /// Per game: errors by position, and a catcher's passed balls.
    error_rates: ByPosition<f64>,
    passed_balls: f64,
    is_a_forecast: bool,
}

impl Rater<'_> {
    fn rate(&self, real: &RealPlayer, target: &Target) -> Player {
        let mut player = Player::average(&real.id, &real.name, self.averages);
        (player.retro_id, player.stint) = (real.retro_id.clone(), real.stint.max(1));
        (player.bats, player.throws) =
            (real.bats.unwrap_or(Bats::Right), real.throws.unwrap_or(Hand::Right));
        self.rate_batter(real, &target.rates, &mut player);
        self.rate_fielder(real, &mut player);
        if real.pitched() {
            self.rate_pitcher(target, &mut player);
        }
        player
    }

    fn rate_batter(&self, real: &RealPlayer, rates: &Counts, player: &mut Player) {
        player.batting = within_bounds(Rates::new(|component| batting_component(rates, component)));
        let model = &MODEL.first_ratings;
        player[Rating::Steal] = ((rates.get(Count::Steals) + rates.get(Count::CaughtStealing))
            / model.steal_attempts)
            .min(model.most_steal);
        player[Rating::Bunt] = (rates.get(Count::Bunts)
            / if real.is_mainly_a_pitcher() {
                model.pitchers_bunts
            } else {
                Rating::BUNTS_PER_TURN
            })
        .clamp(0.01, model.most_bunt);
        player[Rating::DoublePlay] = (rates.get(Count::GroundedIntoDoublePlays)
            / model.double_plays)
            .min(model.most_double_play);
        player[Rating::StealSuccess] =
            success(rates.get(Count::Steals), rates.get(Count::CaughtStealing));
        let walked = self.total.get(Count::IntentionalWalks) / self.total.plate_appearances();
        player[Rating::Feared] =
            ((rates.get(Count::IntentionalWalks) + 1e-5) / (walked + 1e-5)).min(model.most_feared);
        player.positions = real.positions();
        // A man who only ever batted may be missing from the table that counts games as the DH.
        if !player.plays_the_field() && !real.pitched() && real.counts[Count::Starts].is_none() {
            player.positions[LineupRole::DH] = real.get(Count::Games);
        }
    }

    fn rate_fielder(&self, real: &RealPlayer, player: &mut Player) {
        let (model, Regression { errors, steal_attempts, .. }) =
            (&MODEL.first_ratings, &MODEL.regression);
        let regressed = |made: f64, expected: f64| {
            ((made + errors) / (expected + errors)).min(model.most_errors)
        };
        let expected =
            real.fielding.0.iter().zip(self.error_rates.0).map(|(at, rate)| at.games * rate).sum();
        player[Rating::Errors] =
            regressed(real.fielding.0.iter().map(|at| at.errors).sum(), expected);
        let runs = |at: RealFielding| Some(for_a_season(at.runs?, at.games, self.is_a_forecast));
        player.set_fielding_runs(FieldingRuns(real.fielding.map(runs)));
        let catching = real.fielding[Position::Catcher];
        player[Rating::PassedBall] =
            regressed(real.get(Count::PassedBalls), catching.games * self.passed_balls);
        let league = self.averages.steal_success.0;
        let success = (catching.steals_allowed + steal_attempts * league)
            / (catching.steals_allowed + catching.caught_stealing + steal_attempts);
        player[Rating::ThrowsOut] =
            model.throws_out.clamp(league / (1.0 - league) * (1.0 - success) / success);
    }

    fn rate_pitcher(&self, target: &Target, player: &mut Player) {
        let (league, faced) = (self.averages.rates(), self.total.get(Count::BattersFaced).max(1.0));
        let model = &MODEL.first_ratings;
        let relative = |his: f64, all: f64| (his + 1e-6) / (all / faced + 1e-6);
        let component = |c| {
            league[c]
                * relative(pitching_component(&target.rates, c), pitching_component(&self.total, c))
        };
        (player.pitching, player.role) = (within_bounds(Rates::new(component)), Some(Role::Middle));
        for (rating, count) in
            [(Rating::WildPitch, Count::WildPitches), (Rating::Balk, Count::Balks)]
        {
            player[rating] =
                relative(target.rates.get(count), self.total.get(count)).min(model.most_wild_pitch);
        }
        player[Rating::Stamina] = target.start_length
            * (1.0 - model.stamina_lost_to_finishing * target.complete_games.min(1.0));
        player[Rating::Finish] =
            model.least_finish + model.finish_gained * target.complete_games.min(1.0);
        player[Rating::ReliefLength] = target.relief_length;
    }
}

fn assign_roles(team: &RealTeam, players: &mut [Player], games: f64, has_two_way_players: bool) {
    let (saves, model) = (team.total().get(Count::Saves), &MODEL.roles);
    let mut middle = Vec::new();
    for (real, player) in team.players.iter().zip(players).filter(|(real, _)| real.pitched()) {
        let (starts, relief) = (player[Rating::PitchingStarts], player[Rating::ReliefGames]);
        if real.get(Count::Saves)
            >= (model.closers_share_of_saves * saves).max(model.closers_saves_per_game * games)
        {
            player.role = Some(Role::Closer);
        } else if starts > model.long_starts_per_relief * relief {
            player.role = Some(Role::Long);
        } else if !(real.is_mainly_a_pitcher() || has_two_way_players)
            || relief < model.mopup_below * games
        {
            player.role = Some(Role::MopUp);
        } else if relief >= model.setup_from * games {
            middle.push(player);
        }
    }
    middle.sort_by(|a, b| a.pitching.woba().total_cmp(&b.pitching.woba()));
    let set_up = (middle.len() / 2).min(model.most_setup_men);
    middle.into_iter().take(set_up).for_each(|player| player.role = Some(Role::SetUp));
}
