//! Usage: the games that each man is to get, once the roster's figures are made to fit one season.
//!
//! If they add up to too many, the weakest men lose theirs. If to too few, those with days to spare get more.
//! Men whose games are blank have what the others leave, and so are the first to lose or gain any.

use super::spot::games_from_weights;
use super::talent::Talent;
use crate::baseball::{ByRole, ByWork, LineupRole, Position, Work};
use crate::league::{Customs, League, Player, Rating, Team};
use crate::rules::manager::{ManagerModel, RotationModel};

/// Given games that come to this share of a season leave none. A man with blank games is then a newcomer to a full club.
const FULL: f64 = 0.995;

#[derive(Clone, Copy, Debug, Default)]
pub struct PlayingTime {
    pub starts: ByRole<f64>,
    pub pitching_starts: f64,
    pub relief_games: f64,
    /// The team's games for which he is available.
    pub games_here: f64,
    /// Those for which he is active: as a batter, in the rotation, and in the bullpen.
    pub games_as_batter: f64,
    pub games_in_rotation: f64,
    pub games_in_bullpen: f64,
}

impl PlayingTime {
    pub fn all_starts(&self) -> f64 {
        self.starts.total()
    }

    pub fn games_active(&self) -> f64 {
        self.games_as_batter.max(self.games_in_rotation + self.games_in_bullpen)
    }
}

/// What a team's figures are fitted to.
pub struct Season<'a> {
    pub league: &'a League,
    pub team: &'a Team,
    pub talents: &'a [Talent],
    pub games: f64,
    /// By player.
    pub games_here: &'a [f64],
    pub model: &'a ManagerModel,
}

impl Season<'_> {
    /// How many times as long as this one is the season that the roster's figures are for. A man who is added
    /// or taken away does not change it.
    pub fn length_of_the_figures(&self) -> f64 {
        if self.takes_what_is_left(Work::Batting).contains(&true) {
            return 1.0;
        }
        let (model, starts) = (
            &self.model.playing_time,
            self.team.players.iter().map(|player| starts_by_role(player).0).collect::<Vec<_>>(),
        );
        let mut by_position: Vec<_> = Position::BEHIND_THE_PITCHER
            .iter()
            .map(|&at| starts.iter().map(|man| ByRole(*man)[at]).sum::<f64>() / self.games)
            .collect();
        by_position.sort_by(f64::total_cmp);
        let rough = f64::midpoint(by_position[3], by_position[4]);
        let pitching: f64 =
            self.team.players.iter().map(|player| player[Rating::PitchingStarts]).sum();
        let exact = (total(&starts) / self.roles().total()).min(pitching / self.games);
        // Positions that were only estimated can look short in a roster whose starts are all there.
        let is_full = rough < model.shortest_season.0 && exact >= model.shortest_season.0;
        let length = if is_full || (exact - rough).abs() <= model.length_within.0 * rough {
            exact
        } else {
            rough
        };
        if length < model.shortest_season.0 { length.max(0.01) } else { length.max(1.0) }
    }

    /// By player, whether his starts in this job are blank, and the given ones leave him some.
    fn takes_what_is_left(&self, job: Work) -> Vec<bool> {
        let (rating, needed) = match job {
            Work::Batting => (Rating::Starts, self.roles().total()),
            _ => (Rating::PitchingStarts, self.games),
        };
        let players = || self.team.players.iter();
        let given: f64 =
            players().filter(|man| !man.games_are_assumed[job]).map(|man| man[rating]).sum();
        players()
            .map(|man| man.games_are_assumed[job] && man[rating] > 0.0 && given < FULL * needed)
            .collect()
    }

    /// The starts to be filled.
    fn roles(&self) -> ByRole<f64> {
        let share = designated_hitter_share(self.league, self.team);
        ByRole::new(|role| self.games * if role == LineupRole::DH { share } else { 1.0 })
    }

    /// By player, with the games on the roster still to be set.
    pub fn playing_time(&self) -> Vec<PlayingTime> {
        let (players, model, roles) = (&self.team.players, self.model, self.roles().0);
        let alone = |rating| players.iter().map(|player| [player[rating]]).collect::<Vec<_>>();
        let (mut starts, mut pitching, mut relief) = (
            self.starts_wanted().into_iter().map(|man| man.0).collect::<Vec<_>>(),
            alone(Rating::PitchingStarts),
            alone(Rating::ReliefGames),
        );
        let (length, is_real) =
            (self.length_of_the_figures(), self.league.settings.counts_real_games());
        // A home-made roster may have its pitchers' games right, and two regulars at every position.
        let last = ByWork::new(|job| self.takes_what_is_left(job));
        let for_pitchers = match last[Work::Pitching].contains(&true) {
            true => 1.0,
            false => (total(&pitching) / self.games).clamp(length.min(1.0), length.max(1.0)),
        };
        let calls = self.team.relief_games.unwrap_or(total(&relief)) / for_pitchers;
        if !is_real {
            relief = games_from_weights(self.team, self.games, &model.bullpen)
                .into_iter()
                .map(|games| [games])
                .collect();
        }
        self.keep_to_his_days(&mut starts, length, 1.0);
        self.keep_to_his_days(
            &mut pitching,
            for_pitchers,
            model.playing_time.most_pitching_starts.0,
        );
        self.keep_to_his_days(&mut relief, for_pitchers, model.playing_time.most_relief_games.0);
        if is_real {
            let (batters, pitchers) = (
                self.best_first(&last[Work::Batting], |talent| talent.batting),
                self.best_first(&last[Work::Pitching], |talent| -talent.pitching),
            );
            take_from_the_weakest(&mut starts, roles, &batters);
            take_from_the_weakest(&mut pitching, [self.games], &pitchers);
            take_from_the_weakest(&mut relief, [calls], &pitchers);
        } else {
            take_from_everyone(&mut starts, roles);
            take_from_everyone(&mut pitching, [self.games]);
        }
        let turn = games_a_turn(&self.league.settings.customs, &model.rotation);
        for anyone in [false, true] {
            let most = |job: Work, player: usize| {
                self.games_here[player] * f64::from(anyone || last[job][player])
            };
            share_what_is_left(&mut starts, roles, |player| most(Work::Batting, player));
            share_what_is_left(&mut pitching, [self.games], |player| {
                most(Work::Pitching, player) / if anyone { turn } else { 1.0 }
            });
        }

        let wait = |player: usize| {
            let in_relief = relief[player][0] / (relief[player][0] + pitching[player][0]).max(1e-9);
            turn * (1.0
                + model.rotation.slower_for_a_reliever.0
                    * self.league.settings.customs.short_rest.0
                    * in_relief)
        };
        let time = |player: usize| PlayingTime {
            starts: ByRole(starts[player]),
            pitching_starts: pitching[player][0],
            relief_games: relief[player][0],
            games_here: self.games_here[player],
            games_in_rotation: (wait(player) * pitching[player][0]).min(self.games_here[player]),
            ..PlayingTime::default()
        };
        (0..players.len()).map(time).collect()
    }

    /// By player. With no DH, a man whose job that was asks for his games at whichever of his positions has the weakest bats.
    fn starts_wanted(&self) -> Vec<ByRole<f64>> {
        let mut starts: Vec<_> = self.team.players.iter().map(starts_by_role).collect();
        let is_out_of_a_job = |man: &(usize, &Player)| {
            man.1.main_role() == LineupRole::DH && self.roles()[LineupRole::DH] == 0.0
        };
        for (index, player) in self.team.players.iter().enumerate().filter(is_out_of_a_job) {
            let bats = |at: Position| {
                let games = || starts.iter().map(|man| man[at]);
                games().zip(self.talents).map(|(games, talent)| games * talent.batting).sum::<f64>()
                    / games().sum::<f64>().max(1e-9)
            };
            let his = Position::BEHIND_THE_PITCHER
                .iter()
                .copied()
                .filter(|&at| player.positions[at] > 0.0);
            let weakest = |a: &Position, b: &Position| bats(*a).total_cmp(&bats(*b));
            if let Some(at) = his
                .min_by(weakest)
                .or(Position::FOR_A_DESIGNATED_HITTER.into_iter().min_by(weakest))
            {
                starts[index][at] += std::mem::take(&mut starts[index][LineupRole::DH]);
            }
        }
        starts
    }

    /// Scales figures for a season `length` times as long, and cuts those that a man is not there long enough for.
    fn keep_to_his_days<const N: usize>(
        &self,
        games: &mut [[f64; N]],
        length: f64,
        most_a_game: f64,
    ) {
        for (own, &here) in games.iter_mut().zip(self.games_here) {
            let wanted = own.iter().sum::<f64>() / length;
            // A first start needs no rest before it.
            let most = (here * most_a_game.max(wanted / self.games) + 1.0).min(here);
            *own = own.map(|games| games / length * (most / wanted.max(1e-9)).min(1.0));
        }
    }

    /// With those who are marked as `last` after all the others.
    fn best_first(&self, last: &[bool], worth: impl Fn(&Talent) -> f64) -> Vec<usize> {
        let mut players: Vec<_> = (0..self.talents.len()).collect();
        players.sort_by(|&a, &b| worth(&self.talents[b]).total_cmp(&worth(&self.talents[a])));
        players.sort_by_key(|&player| last[player]);
        players
    }
}

/// The team's games from one start to the next, for a man who never misses a turn.
pub fn games_a_turn(customs: &Customs, model: &RotationModel) -> f64 {
    (model.games_a_turn.0 - model.fewer_games_on_short_rest.0 * customs.short_rest.0).max(1.0)
}

/// Of its games. The host's league decides.
pub fn designated_hitter_share(league: &League, own: &Team) -> f64 {
    let shape = &league.settings.schedule;
    let has_one = |team| f64::from(u8::from(league.has_designated_hitter(team)));
    let mean = |is_own: bool| {
        let teams =
            || league.indices().filter(|&team| (league.team(team).league == own.league) == is_own);
        teams().map(has_one).sum::<f64>() / teams().count().max(1) as f64
    };
    let is_alone = league.teams.iter().all(|team| team.league == own.league);
    let abroad = if is_alone {
        0.0
    } else {
        f64::from(shape.interleague_games) / f64::from(shape.games) / 2.0
    };
    mean(true) * (1.0 - abroad) + mean(false) * abroad
}

fn total<const N: usize>(games: &[[f64; N]]) -> f64 {
    games.as_flattened().iter().sum()
}

pub fn starts_by_role(player: &Player) -> ByRole<f64> {
    let (total, roles) = (player.positions.total(), LineupRole::WITH_A_DH.len());
    player.positions.map(|games| {
        player[Rating::Starts] * if total > 0.0 { games / total } else { 1.0 / roles as f64 }
    })
}

fn take_from_everyone<const N: usize>(games: &mut [[f64; N]], needed: [f64; N]) {
    let factor = (needed.iter().sum::<f64>() / total(games)).min(1.0);
    games.as_flattened_mut().iter_mut().for_each(|games| *games *= factor);
}

/// Each man in turn takes his games from those that are left. If his position is full he takes them at
/// another of his own. In all, no more are lost than the team has too many.
fn take_from_the_weakest<const N: usize>(
    games: &mut [[f64; N]],
    mut left: [f64; N],
    best_first: &[usize],
) {
    let excess = total(games) - left.iter().sum::<f64>();
    if excess <= 0.0 {
        return;
    }
    let mut given = vec![[0.0; N]; games.len()];
    for &player in best_first {
        let (wanted, given) = (games[player], &mut given[player]);
        let mut take = |role: usize, most: f64| {
            let taken = most.min(left[role]);
            left[role] -= taken;
            given[role] += taken;
            most - taken
        };
        let mut short: f64 = (0..N).map(|role| take(role, wanted[role])).sum();
        let mut roles: Vec<_> = (0..N).filter(|&role| wanted[role] > 0.0).collect();
        roles.sort_by(|&a, &b| wanted[b].total_cmp(&wanted[a]));
        roles.into_iter().for_each(|role| short = take(role, short));
    }
    let share = excess / (total(games) - total(&given)).max(excess);
    for (games, given) in games.as_flattened_mut().iter_mut().zip(given.as_flattened()) {
        *games += share * (given - *games);
    }
}

/// Games that nobody claims go to the men who play there, in proportion to the room that they have for more.
fn share_what_is_left<const N: usize>(
    games: &mut [[f64; N]],
    needed: [f64; N],
    most: impl Fn(usize) -> f64,
) {
    for _ in 0..3 {
        let short: [f64; N] = std::array::from_fn(|role| {
            (needed[role] - games.iter().map(|man| man[role]).sum::<f64>()).max(0.0)
        });
        let share =
            (needed.iter().sum::<f64>() - total(games)) / short.iter().sum::<f64>().max(1e-9);
        for role in (0..N).filter(|_| share > 0.0) {
            let room =
                |player: usize, own: &[f64; N]| (most(player) - own.iter().sum::<f64>()).max(0.0);
            let claims: f64 =
                games.iter().enumerate().map(|(player, man)| man[role] * room(player, man)).sum();
            for (player, own) in games.iter_mut().enumerate() {
                let room = room(player, own);
                own[role] += room * (share * short[role] * own[role] / claims.max(1e-9)).min(1.0);
            }
        }
    }
}
