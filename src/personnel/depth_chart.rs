//! Depth charts: from an organisation of any size, the regulars, the bench, the rotation and the bullpen.
//!
//! A chart is made for each stretch of the season in which the club has the same men. Together they give each
//! man the games that he is to have if nobody is hurt, which are then planned as a replay's real games are.

use super::assignment::assign;
use super::playing_time::{designated_hitter_share, games_a_turn, starts_by_role};
use super::roster_places::RosterPlaces;
use super::stints::{GameDays, Stint, availability};
use super::worth;
use crate::baseball::{ByRole, LineupRole, PlayerIndex, PlayerSet, Position};
use crate::league::{League, Player, Rating, Role, Team};
use crate::rules::Rules;
use crate::rules::forecast::DepthChartModel;

/// A bench has a man for each of these before it takes the best bats.
pub const BACKUPS: [Position; 3] = [Position::Catcher, Position::Shortstop, Position::CenterField];
/// The games at a position that a man knows and is not to play, so that he still knows it.
const STILL_KNOWN: f64 = 0.01;

/// One man's work, for each of his club's games.
#[derive(Clone, Copy, Default)]
struct Job {
    starts: ByRole<f64>,
    pinch_hits: f64,
    pitching_starts: f64,
    relief_games: f64,
    closes: bool,
    sets_up: bool,
}

impl Job {
    fn add(&mut self, other: &Job, games: f64) {
        self.starts = ByRole::new(|role| self.starts[role] + games * other.starts[role]);
        self.pinch_hits += games * other.pinch_hits;
        self.pitching_starts += games * other.pitching_starts;
        self.relief_games += games * other.relief_games;
        self.closes |= other.closes;
        self.sets_up |= other.sets_up;
    }

    /// The games that his row gives, over those for which he is there.
    fn given(player: &Player, games_here: f64) -> Job {
        let pace = |games: f64| games / games_here.max(player[Rating::Starts]).max(1.0);
        Job {
            starts: starts_by_role(player).map(pace),
            pitching_starts: pace(player[Rating::PitchingStarts]),
            relief_games: pace(player[Rating::ReliefGames]),
            ..Job::default()
        }
    }

    fn write_to(&self, player: &mut Player) {
        if player.projection.chart_sets_starts {
            let total = player.positions.total().max(1e-9);
            // A start out of position does not teach him the position.
            let games = |role| match player.positions[role] / total {
                0.0 if role != LineupRole::DH => 0.0,
                share => self.starts[role] + STILL_KNOWN * share,
            };
            player.positions = ByRole::new(games);
            player[Rating::Starts] = self.starts.total();
            player[Rating::PinchHits] = player[Rating::PinchHits].max(self.pinch_hits);
        }
        if player.projection.chart_sets_pitching {
            player[Rating::PitchingStarts] = self.pitching_starts;
            player[Rating::ReliefGames] = self.relief_games;
            player.role = match player.role {
                _ if self.closes => Some(Role::Closer),
                _ if self.sets_up => Some(Role::SetUp),
                Some(Role::Closer) => Some(Role::Middle),
                role => role,
            };
        }
    }
}

/// Fills in the games and the bullpen roles that the rosters leave to the manager.
pub fn make_depth_charts(league: &mut League, stints: &[Vec<Stint>], rules: &Rules) {
    for index in league.indices() {
        let team = league.team(index);
        if !team.has_a_depth_chart() {
            continue;
        }
        let (days, model) = (GameDays::of_the_roster(league, index), &rules.forecast.depth_chart);
        let games = availability(&team.players, &stints[index.get()], &days, PlayerSet::NONE);
        let given = |(index, player)| {
            Job::given(player, games.iter().filter(|game| game.here.has(index)).count() as f64)
        };
        let relievers_a_game = (team.relief_games)
            .map_or(model.relievers_a_game.0, |calls| calls / games.len() as f64);
        let needs = Needs {
            designated_hitter: designated_hitter_share(league, team),
            games_a_turn: games_a_turn(&league.settings.customs, &rules.manager.rotation),
            relievers_a_game,
            most_relief_games: rules.manager.playing_time.most_relief_games.0,
            places: RosterPlaces::new(
                league.settings.roster,
                relievers_a_game,
                &rules.manager.roster,
            )[0],
        };
        let mut season = vec![Job::default(); team.players.len()];
        for stretch in games.chunk_by(|a, b| a.here == b.here) {
            let jobs = team.roster().map(given).collect();
            let mut chart = Chart { team, here: stretch[0].here, needs: &needs, model, jobs };
            chart.fill_the_lineup();
            chart.fill_the_staff();
            for player in chart.here.players() {
                season[player.get()].add(&chart.jobs[player.get()], stretch.len() as f64);
            }
        }
        let players = &mut league.teams[index.get()].players;
        players.iter_mut().zip(season).for_each(|(player, job)| job.write_to(player));
    }
}

/// What a club must fill in each game.
struct Needs {
    designated_hitter: f64,
    games_a_turn: f64,
    relievers_a_game: f64,
    most_relief_games: f64,
    places: RosterPlaces,
}

struct Chart<'a> {
    team: &'a Team,
    here: PlayerSet,
    needs: &'a Needs,
    model: &'a DepthChartModel,
    /// By player. They begin as the games that the roster gives.
    jobs: Vec<Job>,
}

impl Chart<'_> {
    fn best_first(
        &self,
        test: impl Fn(&Player) -> bool,
        worth: impl Fn(&Player) -> f64,
    ) -> Vec<PlayerIndex> {
        let mut men = worth::best_first(self.team, test, worth);
        men.retain(|&player| self.here.has(player));
        men
    }

    fn total(&self, figure: impl Fn(&Job) -> f64) -> f64 {
        self.here.players().map(|player| figure(&self.jobs[player.get()])).sum()
    }

    fn count(&self, test: impl Fn(&Job) -> bool) -> usize {
        self.here.players().filter(|player| test(&self.jobs[player.get()])).count()
    }

    fn starts_left(&self, role: LineupRole) -> f64 {
        let needed = if role == LineupRole::DH { self.needs.designated_hitter } else { 1.0 };
        (needed - self.total(|job| job.starts[role])).max(0.0)
    }

    fn worth_at(&self, player: PlayerIndex, role: LineupRole) -> f64 {
        worth::as_a_batter(self.team.player(player), role, self.model)
    }

    fn fill_the_lineup(&mut self) {
        let mut free = self.best_first(
            |player| player.projection.chart_sets_starts,
            |player| worth::as_a_batter(player, LineupRole::DH, self.model),
        );
        let regulars = self.regulars(&free);
        for &(player, role) in &regulars {
            let most = if role == LineupRole::CATCHER {
                self.model.catchers_share
            } else {
                self.model.regulars_share
            };
            self.jobs[player.get()].starts[role] = self.starts_left(role).min(most.0);
            free.retain(|&other| other != player);
        }
        let taken = self.count(|job| job.starts.most() > 0.0);
        let bench = self.bench(free, self.needs.places.batters().saturating_sub(taken));
        bench
            .iter()
            .for_each(|player| self.jobs[player.get()].pinch_hits = self.model.pinch_hits.0);
        for role in LineupRole::WITH_A_DH {
            let left = self.starts_left(role);
            let knows = |player: &PlayerIndex| match role {
                LineupRole::DH => self.team.player(*player).main_role() != LineupRole::CATCHER,
                _ => self.team.player(*player).positions[role] > 0.0,
            };
            let mut backups: Vec<_> = bench.iter().copied().filter(knows).collect();
            if backups.is_empty() {
                backups.extend(
                    regulars.iter().filter(|regular| regular.1 == role).map(|regular| regular.0),
                );
            }
            let each = left / backups.len().max(1) as f64;
            backups.iter().for_each(|player| self.jobs[player.get()].starts[role] += each);
        }
    }

    /// The men who are worth the most together, with each one's position.
    fn regulars(&self, free: &[PlayerIndex]) -> Vec<(PlayerIndex, LineupRole)> {
        let is_open =
            |&role: &LineupRole| self.starts_left(role) >= self.model.least_for_a_regular.0;
        // The best catcher catches, even if the club would score more with him as the DH.
        let catchers = free.iter().filter(|&&player| {
            is_open(&LineupRole::CATCHER)
                && self.team.player(player).main_role() == LineupRole::CATCHER
        });
        let catcher = catchers.copied().max_by(|&a, &b| {
            self.worth_at(a, LineupRole::CATCHER).total_cmp(&self.worth_at(b, LineupRole::CATCHER))
        });
        let free: Vec<_> = free.iter().copied().filter(|&player| Some(player) != catcher).collect();
        let roles = LineupRole::DH_LAST
            .into_iter()
            .filter(|role| is_open(role) && (*role != LineupRole::CATCHER || catcher.is_none()));
        let roles: Vec<_> = roles.take(free.len()).collect();
        let weights = |&player: &PlayerIndex| {
            let worth = |&role| (1e6 * self.worth_at(player, role)) as i64;
            std::array::from_fn::<_, { LineupRole::DH_LAST.len() }, _>(|job| {
                roles.get(job).map_or(0, worth)
            })
        };
        let chosen = assign(&free.iter().map(weights).collect::<Vec<_>>(), roles.len());
        let rest = chosen.into_iter().map(|player| free[player]).zip(roles);
        rest.chain(catcher.map(|player| (player, LineupRole::CATCHER))).collect()
    }

    /// `free` has the best bat first.
    fn bench(&self, mut free: Vec<PlayerIndex>, places: usize) -> Vec<PlayerIndex> {
        let mut bench = Vec::new();
        for at in BACKUPS {
            let knows = |player: &PlayerIndex| self.team.player(*player).positions[at] > 0.0;
            if !bench.iter().any(knows) {
                bench.extend(free.iter().position(knows).map(|place| free.remove(place)));
            }
        }
        // A third catcher would seldom play.
        free.sort_by_key(|&player| self.team.player(player).main_role() == LineupRole::CATCHER);
        bench.into_iter().chain(free).take(places).collect()
    }

    fn fill_the_staff(&mut self) {
        let (team, model) = (self.team, self.model);
        let is_free = |player: &Player| player.projection.chart_sets_pitching;
        for player in self.best_first(is_free, |player| worth::as_a_starter(player, model)) {
            let (left, turn) =
                (1.0 - self.total(|job| job.pitching_starts), 1.0 / self.needs.games_a_turn);
            if left > model.least_part_of_a_turn.0 * turn {
                self.jobs[player.get()].pitching_starts = left.min(turn);
            }
        }
        let pitchers = self.here.and(team.players_where(Player::is_a_pitcher));
        let has_work = |player: &PlayerIndex| {
            let job = &self.jobs[player.get()];
            job.pitching_starts + job.relief_games > 0.0
        };
        let mut bullpen = self.best_first(
            |player| is_free(player) && player.is_a_pitcher(),
            |player| worth::as_a_reliever(player, model),
        );
        bullpen.retain(|player| !has_work(player));
        bullpen.truncate(
            self.needs.places.pitchers.saturating_sub(pitchers.players().filter(has_work).count()),
        );
        let calls = (self.needs.relievers_a_game - self.total(|job| job.relief_games)).max(0.0);
        let each = (calls / bullpen.len().max(1) as f64).min(self.needs.most_relief_games);
        bullpen.iter().for_each(|player| self.jobs[player.get()].relief_games = each);

        let is_a_closer = |player: PlayerIndex| team.player(player).role == Some(Role::Closer);
        let is_named = |player: PlayerIndex| is_a_closer(player) && !is_free(team.player(player));
        if !bullpen.is_empty() && !self.here.players().any(is_named) {
            let place = bullpen.iter().position(|&player| is_a_closer(player)).unwrap_or(0);
            self.jobs[bullpen.remove(place).get()].closes = true;
        }
        let set_up_men = (bullpen.len() / 2).min(model.set_up_men.0.into());
        bullpen[..set_up_men].iter().for_each(|player| self.jobs[player.get()].sets_up = true);
    }
}
